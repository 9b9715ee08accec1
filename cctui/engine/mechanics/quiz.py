"""House rule: the optional check of three questions. Nobody is ever told who chose what."""

from cctui.engine.mechanics import seats
from cctui.engine.refusal import Refusal
from cctui.engine.step import Step
from cctui.engine.values import events as ev
from cctui.engine.values.commands import Choose, CloseQuiz, Quiz, ShowHands
from cctui.engine.values.quiz import LETTERS, QUESTIONS, Hands, Sitting
from cctui.engine.values.state import State

HANDS_LIMIT = 500


def sitting(state: State) -> Sitting | None:
    """Which sitting takes answers now."""
    if state.outcome:
        return None if state.quiz_closed else Sitting.AFTER
    return Sitting.BEFORE if state.round == 1 else None


def totals(hands: tuple[Hands, ...], when: Sitting | None, question: int) -> tuple[int, ...]:
    counts = [each.counts for each in hands if (each.sitting, each.question) == (when, question)]
    return tuple(sum(each[choice] for each in counts) for choice in range(len(LETTERS)))


def take(step: Step, command: Quiz) -> None:
    state, when = step.state, sitting(step.state)
    if state.quiz_closed:
        raise Refusal("The answers have been given out, so the quiz is closed: read them with quiz.")
    if isinstance(command, CloseQuiz):
        if not state.outcome:
            raise Refusal("The same questions come again after the case: give the answers out then.")
        step.emit(ev.QuizClosed())
        return
    if not when:
        raise Refusal("The quiz is taken before round 2, and again after the case: play on.")
    if not 1 <= command.question <= len(QUESTIONS):
        raise Refusal(f"The quiz has no question {command.question}: use 1 to {len(QUESTIONS)}.")
    step.emit(ev.Quizzed(_hands(state, when, command)))


def _hands(state: State, when: Sitting, command: ShowHands | Choose) -> Hands:
    if isinstance(command, Choose):
        if command.choice not in LETTERS:
            raise Refusal("That is not one of the choices: use a, b or c.")
        seat = seats.find_seat(state, command.seat, players_only=True)
        return Hands(when, command.question, tuple(int(each == command.choice) for each in LETTERS), seat.id)
    if len(command.counts) != len(LETTERS) or not all(0 <= count <= HANDS_LIMIT for count in command.counts):
        raise Refusal(f"A show of hands is three numbers from 0 to {HANDS_LIMIT}: give one each for a, b and c.")
    return Hands(when, command.question, command.counts)
