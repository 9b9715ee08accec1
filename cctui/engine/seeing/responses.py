"""What the table has said of the real organisation, added up. No rating or answer is shown with its seat."""

from functools import lru_cache

from cctui.engine.mechanics import commitments, quiz
from cctui.engine.seeing.view_types import Discussion, QuizQuestion, QuizView, Rated, Score
from cctui.engine.values.case import Control
from cctui.engine.values.exercise import Have
from cctui.engine.values.quiz import LETTERS, QUESTIONS, Hands, Sitting
from cctui.engine.values.state import State


def ratings(state: State, sender: str = "") -> tuple[Rated, ...]:
    """One for each of the case's controls, rated or not."""
    return tuple(_rated(state, control, sender) for control in state.case.controls)


def _rated(state: State, control: Control, sender: str) -> Rated:
    given = sorted((each for each in state.ratings if each.control == control.id), key=lambda each: bool(each.seat))
    votes = [each.have for each in given if each.seat]
    return Rated(
        control=control,
        have=commitments.agreed(state, control.id),
        notes=tuple(each.note for each in given if each.note),
        votes=tuple((have, votes.count(have)) for have in Have if have in votes),
        policy=state.exercise.firm.policy(control.id),
        own=next((each for each in given if each.seat == _seat(state, sender)), None),
        action=next((place for place, action in enumerate(state.plan, 1) if action.control == control.id), None),
    )


def _seat(state: State, sender: str) -> str:
    """What the IM takes down is the table's, and has no seat."""
    return sender if any(seat.id == sender for seat in state.seats) else ""


def discussion(state: State, sender: str = "") -> tuple[Discussion, ...]:
    found = []
    for number, question in enumerate(commitments.questions(state), 1):
        given = sorted((each for each in state.remarks if each.question == number), key=lambda each: bool(each.seat))
        own = next((each.text for each in given if each.seat == _seat(state, sender)), "")
        found.append(Discussion(number, question, tuple(each.text for each in given), own))
    return tuple(found)


def quiz_view(state: State, sender: str) -> QuizView:
    return _quiz(state.hands, quiz.sitting(state), state.quiz_closed, sender)


def quiz_results(state: State) -> tuple[QuizQuestion, ...]:
    return _quiz(state.hands, None, True, "").questions


@lru_cache(maxsize=64)
def _quiz(hands: tuple[Hands, ...], when: Sitting | None, closed: bool, sender: str) -> QuizView:
    questions = []
    for number, question in enumerate(QUESTIONS, 1):
        own = [each for each in hands if (each.sitting, each.question, each.seat) == (when, number, sender)]
        chosen = next((letter for each in own for letter, n in zip(LETTERS, each.counts, strict=True) if n), None)
        asked = (number, question.text, question.choices, sum(quiz.totals(hands, when, number)), chosen)
        if closed:
            counts = [quiz.totals(hands, each, number) for each in Sitting]
            before, after = (Score(each[question.right], sum(each)) for each in counts)
            questions.append(QuizQuestion(*asked, LETTERS[question.right], question.why, before, after))
        else:
            questions.append(QuizQuestion(*asked))
    return QuizView(when, tuple(questions), any(any(each.counts) for each in hands), closed)
