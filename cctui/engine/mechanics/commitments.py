"""J1: stepping through the debrief, and what the table commits to in it."""

from datetime import date

from attrs import evolve

from cctui.engine import dates
from cctui.engine.mechanics import particulars, seats
from cctui.engine.refusal import Refusal, unknown
from cctui.engine.step import Step
from cctui.engine.values import events as ev
from cctui.engine.values.case import Control
from cctui.engine.values.commands import Commitment, Discuss, DropAction, Fix, Gap, Moment, PlanAction, Rate
from cctui.engine.values.exercise import Have, Listing, Rating, Remark
from cctui.engine.values.state import Action, State
from cctui.engine.values.words import FORMAT_1_STEPS, DebriefStep

PLAN_LIMIT = 50
_QUESTIONS = (
    "Which moment mattered most?",
    "What gap did it show in our own organisation?",
    "What will we do about it, who owns that, and by when?",
)
_FIXES = {Have.PARTLY: "Finish putting in place", Have.UNKNOWN: "Find out whether we have", Have.YES: "Test"}


def _check_over(state: State) -> None:
    if not state.outcome:
        raise Refusal("The debrief comes after the case: play on, and keep a thought for it with note.", "J1")


def steps(state: State) -> tuple[DebriefStep, ...]:
    """The debrief's steps: those shown, then those that come after them. One that a game has passed stays out."""
    own = [chapter for chapter in DebriefStep if chapter in FORMAT_1_STEPS or state.case.threads]
    return (*state.shown, *own[own.index(state.shown[-1]) + 1 if state.shown else 0 :])


def reveal(step: Step) -> None:
    _check_over(step.state)
    done, chapters = step.state.revealed, steps(step.state)
    if done >= len(chapters):
        raise Refusal("Everything is revealed: gather the table's commitments, then save the report.", "J1")
    step.emit(ev.Revealed(done + 1, chapters[done]))


def commit(step: Step, command: Commitment, today: date) -> None:
    _check_over(step.state)
    match command:
        case Moment():
            step.emit(ev.MomentSet(command.text))
        case Gap():
            particulars.add(step, Listing.GAP, command.text)
        case DropAction():
            _existing(step.state, command.number)
            step.emit(ev.ActionDropped(command.number))
        case PlanAction():
            _plan(step, command, today)
        case Rate():
            control = _control(step.state, command.control)
            step.emit(ev.ControlRated(Rating(control.id, command.have, command.note, _seat(step.state, command.seat))))
        case Fix():
            _fix(step, command, today)
        case Discuss():
            _discuss(step, command)


def _seat(state: State, seat: str | None) -> str:
    return seats.find_seat(state, seat, players_only=True).id if seat else ""


def _control(state: State, control: str) -> Control:
    if control not in (known := [each.id for each in state.case.controls]):
        raise unknown("control", control, known, "J1")
    return state.case.control(control)


def agreed(state: State, control: str) -> Have | None:
    """House rule: the table's rating stands. Without one, the players' does, if all those who know agree."""
    given = {each.seat: each.have for each in state.ratings if each.control == control}
    known = set(given.values()) - {Have.UNKNOWN} or set(given.values())
    return given.get("") or (known.pop() if len(known) == 1 else None)


def _fix(step: Step, command: Fix, today: date) -> None:
    state = step.state
    control = _control(state, command.control)
    for number, action in enumerate(state.plan, 1):
        if action.control == control.id:
            raise Refusal(f"Action {number} is for that control already: change that one.", "J1")
    text = f"{_FIXES.get(agreed(state, control.id) or Have.NO, 'Put in place')}: {control.name}"
    # A control that is everybody's still needs one owner, and the table must name them.
    usual = "" if control.owner.lower() == "all" else state.exercise.firm.owner(control.owner)
    _plan(step, PlanAction(text, command.owner or usual, command.due), today, control.id)


def questions(state: State) -> tuple[str, ...]:
    return state.case.debrief or _QUESTIONS


def _discuss(step: Step, command: Discuss) -> None:
    state = step.state
    if DebriefStep.COMMITMENTS not in state.shown:
        raise Refusal("The questions come with the debrief's last step: wait until it is revealed.", "J1")
    if not 1 <= command.question <= len(questions(state)):
        raise Refusal(f"The debrief has no question {command.question}: use 1 to {len(questions(state))}.", "J1")
    step.emit(ev.Remarked(Remark(command.question, command.text, _seat(state, command.seat))))


def _existing(state: State, number: int) -> Action:
    if not 1 <= number <= len(state.plan):
        fix = f"use 1 to {len(state.plan)}" if state.plan else "add one first"
        raise Refusal(f"The plan has no action {number}: {fix}.", "J1")
    return state.plan[number - 1]


def _plan(step: Step, command: PlanAction, today: date, control: str = "") -> None:
    plan = step.state.plan
    new = Action("", control=control, id=step.state.planned + 1)
    old = new if command.number is None else _existing(step.state, command.number)
    if command.number is None and len(plan) >= PLAN_LIMIT:
        raise Refusal(f"The plan holds at most {PLAN_LIMIT} actions: drop one first.", "J1")
    if not command.text and not old.text:
        raise Refusal("An action needs words: say what will be done.", "J1")
    due = dates.read_day(command.due, today, ahead=True).isoformat() if command.due else ""
    action = evolve(old, text=command.text or old.text, owner=command.owner or old.owner, due=due or old.due)
    step.emit(ev.ActionPlanned(command.number or len(plan) + 1, action, "" < due < today.isoformat()))
