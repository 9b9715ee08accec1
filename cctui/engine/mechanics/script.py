"""I1: the moves of the side that the IM plays."""

from cctui.engine.command_spec import Usage, define, public, the_turn
from cctui.engine.mechanics import clues, moves
from cctui.engine.refusal import Refusal
from cctui.engine.step import Step
from cctui.engine.values import events as ev
from cctui.engine.values.case import CellMove, CompanyMove, Round
from cctui.engine.values.commands import Declare, Skip
from cctui.engine.values.state import State
from cctui.engine.values.words import Mode, Side
from cctui.messages import say


def of_round(mode: Mode, round_: Round) -> tuple[CellMove | CompanyMove, ...]:
    return round_.cell if mode is Mode.COMPANY else round_.company if mode is Mode.COMRADES else ()


def remaining(state: State) -> tuple[CellMove | CompanyMove, ...]:
    """This round's scripted moves that are still to come. H9: none once the operator is cut."""
    if state.script_over or state.operator_cut or state.turn is None:
        return ()
    return of_round(state.mode, state.case.rounds[state.round - 1])[state.script_at :]


def is_ims_turn(state: State) -> bool:
    return state.turn is not None and not state.mode.seats(state.turn)


def play(step: Step) -> None:
    """Declares the next scripted move, or its reserve. If both are blocked, the round's script ends."""
    state = step.state
    assert state.turn
    first = remaining(state)[0]
    cover = False
    blocked_by: tuple[str, ...] = ()
    scripted: CellMove | CompanyMove | None = first
    while scripted:
        cover = cover or (isinstance(scripted, CellMove) and scripted.cover is not None)
        if events := _attempt(step, scripted, cover=cover):
            for event in (ev.ScriptAdvanced(scripted is not first, blocked_by), *events):
                step.emit(event)
            return
        blocked_by = tuple(dict.fromkeys(blocked_by + _in_the_way(state, scripted)))
        scripted = scripted.reserve
    step.emit(ev.ScriptBlocked(state.turn, blocked_by))


def _in_the_way(state: State, scripted: CellMove | CompanyMove) -> tuple[str, ...]:
    return tuple([each for each in state.controls if isinstance(scripted, CellMove) and each in scripted.blocked_by])


def _attempt(step: Step, scripted: CellMove | CompanyMove, *, cover: bool) -> list[ev.Event]:
    """The events of declaring a scripted move, or none if a control or a rule blocks it."""
    state = step.state
    hire = clues.leaders(state)[0] if isinstance(scripted.hire, str) else scripted.hire
    if isinstance(scripted, CompanyMove):
        command = Declare(scripted.role, scripted.verb, hire, scripted.topic or None, scripted.control or None)
    elif _in_the_way(state, scripted):
        return []
    else:
        cover = cover and moves.can_be_covered(scripted.verb)
        command = Declare(scripted.role, scripted.verb, hire, band=scripted.band, cover=cover)
    trial = Step(state, step.dice)
    try:
        moves.declare(trial, command, scripted=True, tell=scripted.tell if isinstance(scripted, CellMove) else "")
    except Refusal:
        return []
    return trial.events


def skip(step: Step) -> None:
    """Accepted even with nothing left to skip, since a refusal would give the script's length away."""
    state = step.state
    if state.mode is Mode.BOTH:
        raise Refusal(say("Both sides have players, so there is no script to skip: end the turn with next."), "I1")
    side = Side.COMRADES if state.mode is Mode.COMPANY else Side.COMPANY
    if state.turn is not side:
        raise Refusal(say("The script runs in the {whose} turn: skip it then.", whose=side.possessive), "I1")
    step.emit(ev.ScriptSkipped(side))


define(
    Skip,
    lambda step, _: skip(step),
    Usage("skip", say("leaves out the rest of this round's script"), lambda words: words.end(Skip())),
    stale_with=the_turn,
    heard_as=public,
)
