"""A3, A4, C6, E4, E5: how turns, rounds, stages and the case begin and end."""

from collections.abc import Iterable

from cctui.engine.mechanics import clues, seats, tracks
from cctui.engine.step import Step
from cctui.engine.values import events as ev
from cctui.engine.values.state import Move
from cctui.engine.values.words import ROUNDS, Reason, Side, stage_of


def start_round(step: Step, number: int) -> None:
    state = step.state
    new_stage = stage_of(number) != state.stage
    if new_stage:
        step.emit(ev.StageStarted(stage_of(number), state.rules.lookups, seats.holder(state) if state.round else None))
    step.emit(ev.RoundStarted(number))
    if new_stage:
        clues.show_by_tier(step)
    step.emit(ev.TurnStarted(Side.COMPANY))


def lapse(step: Step, moves: Iterable[Move]) -> None:
    doomed = list(moves)
    for side in Side:
        if numbers := tuple(move.number for move in doomed if move.side is side):
            step.emit(ev.MovesLapsed(side, numbers))


def end_turn(step: Step) -> None:
    """C6: moves that were not rolled wait for the side's next turn, once. H9: after the cut there is none."""
    state, side = step.state, step.state.turn
    assert side
    if state.operator_cut:
        step.emit(ev.CaseEnded(Reason.OPERATOR_CUT))
        return
    lapse(step, (move for move in state.moves_of(side) if move.carried or state.round == ROUNDS))
    if numbers := tuple(move.number for move in step.state.moves_of(side)):
        step.emit(ev.MovesCarried(side, numbers))
    if side is Side.COMPANY:
        step.emit(ev.TurnStarted(Side.COMRADES))
        return
    if stage_of(state.round + 1) != state.stage:
        tracks.charge_passivity(step)
    end_round(step, state.round + 1)


def end_round(step: Step, then: int) -> None:
    """E4, J1: a full Payoff track ends the case, and so does the last round."""
    if step.state.payoff >= step.state.rules.payoff_track:
        step.emit(ev.CaseEnded(Reason.PAYOFF))
    elif then > ROUNDS:
        step.emit(ev.CaseEnded(Reason.TIME))
    else:
        start_round(step, then)
