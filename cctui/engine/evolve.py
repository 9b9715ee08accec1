"""Folds events into the state. Nothing here judges: the rules have had their say by now."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, get_type_hints

import attrs

from cctui.engine.values import events as ev
from cctui.engine.values.commands import FOLD
from cctui.engine.values.exercise import Idea, Listing
from cctui.engine.values.state import (
    CutMade,
    HeldCall,
    Hop,
    Move,
    OpenCall,
    Outcome,
    Said,
    Seat,
    State,
    Throw,
    TierChange,
)
from cctui.engine.values.words import FORMAT_1_STEPS, CallStep, Effect, Side, role_of

if TYPE_CHECKING:
    from attrs import evolve as _with
else:

    def _with(state, **changes):
        # Ten times faster than attrs.evolve on a class this wide, and simulations do little else.
        changed = object.__new__(State)
        changed.__dict__.update(state.__dict__, **changes)
        return changed


_T = TypeVar("_T")
_Fold = TypeVar("_Fold", bound=Callable[[State, Any], State])
_FOLDS: dict[type, Callable[[State, Any], State]] = {}


def evolve(state: State, event: ev.Event) -> State:
    fold = _FOLDS.get(type(event))
    return fold(state, event) if fold else state


def _folds(fold: _Fold) -> _Fold:
    _FOLDS[get_type_hints(fold)["event"]] = fold
    return fold


def _hire(state: State, number: int, **changes: Any) -> State:
    hires = list(state.hires)
    hires[number - 1] = attrs.evolve(hires[number - 1], **changes)
    return _with(state, hires=tuple(hires))


def _advanced(state: State, number: int, topic: str, **changes: Any) -> State:
    news = (*(each for each in state.news if each != (number, topic)), (number, topic))
    return _with(_hire(state, number, **changes), news=news)


def _call(state: State, **changes: Any) -> State:
    assert state.call
    return _with(state, call=attrs.evolve(state.call, **changes))


def _changed(state: State, move: Move, **changes: Any) -> State:
    return _with(state, moves=tuple(attrs.evolve(old, **changes) if old == move else old for old in state.moves))


def _spliced(old: tuple[_T, ...], number: int, *new: _T) -> tuple[_T, ...]:
    """With `new` in the place of line `number`."""
    return (*old[: number - 1], *new, *old[number:])


def _relisted(state: State, listing: Listing, number: int, *texts: str) -> State:
    if listing is Listing.NOTE:
        round_ = state.notes[number - 1][0]
        return _with(state, notes=_spliced(state.notes, number, *((round_, text) for text in texts)))
    lines = _spliced(state.lines(listing), number, *texts)
    if listing is Listing.GAP:
        return _with(state, gaps=lines)
    return _exercise(state, **{f"{listing}s": lines})


def _exercise(state: State, **changes: Any) -> State:
    return _with(state, exercise=attrs.evolve(state.exercise, **changes))


def _without(state: State, side: Side, *numbers: int) -> tuple[Move, ...]:
    return tuple([move for move in state.moves if move.side is not side or move.number not in numbers])


@_folds
def _stage_started(state: State, event: ev.StageStarted) -> State:
    holders = (*state.holders, event.last_holder) if event.last_holder else state.holders
    fresh = _with(state, lookups=event.lookups, scored=False, closings=0, called=())
    return _with(fresh, cover_thrown=False, cover_held=False, picked_holder=None, holders=holders)


@_folds
def _round_started(state: State, event: ev.RoundStarted) -> State:
    return _with(state, round=event.round, spent=(), questioned=(), script_at=0, script_over=False)


@_folds
def _turn_started(state: State, event: ev.TurnStarted) -> State:
    mine = [attrs.evolve(move, number=number) for number, move in enumerate(state.moves_of(event.side), 1)]
    moves = (*mine, *(move for move in state.moves if move.side is not event.side))
    return _with(state, turn=event.side, moves=moves, numbered=len(mine), rolls=0, throws=0, swapped=False, thrown=())


@_folds
def _case_ended(state: State, event: ev.CaseEnded) -> State:
    return _with(state, turn=None, moves=(), rolls=0, outcome=Outcome(event.reason, state.payoff))


@_folds
def _action_spent(state: State, event: ev.ActionSpent) -> State:
    return _with(state, spent=(*state.spent, event.seat), acted=(*state.acted, event.seat))


@_folds
def _move_declared(state: State, event: ev.MoveDeclared) -> State:
    return _with(state, moves=(*state.moves, event.move), numbered=event.move.number)


@_folds
def _move_picked(state: State, event: ev.MovePicked) -> State:
    moves = (attrs.evolve(event.move, put_off=False), *_without(state, event.move.side, event.move.number))
    return _with(state, moves=moves, swapped=state.swapped or event.swap)


@_folds
def _move_put_off(state: State, event: ev.MovePutOff) -> State:
    return _changed(state, event.move, put_off=True)


@_folds
def _move_dropped(state: State, event: ev.MoveDropped) -> State:
    spent, acted = list(state.spent), list(state.acted)
    if event.refund:
        spent.remove(event.move.seat)
        acted.remove(event.move.seat)
    moves = _without(state, event.move.side, event.move.number)
    return _with(state, moves=moves, spent=tuple(spent), acted=tuple(acted))


@_folds
def _band_set(state: State, event: ev.BandSet) -> State:
    return _changed(state, event.move, band=event.band)


@_folds
def _move_steered(state: State, event: ev.MoveSteered) -> State:
    return _changed(state, event.move, topic=event.topic)


@_folds
def _moves_carried(state: State, event: ev.MovesCarried) -> State:
    for move in state.moves_of(event.side):
        if move.number in event.numbers:
            state = _changed(state, move, carried=True, put_off=False)
    return state


@_folds
def _moves_lapsed(state: State, event: ev.MovesLapsed) -> State:
    return _with(state, moves=_without(state, event.side, *event.numbers))


@_folds
def _script_advanced(state: State, event: ev.ScriptAdvanced) -> State:
    return _with(state, script_at=state.script_at + 1)


@_folds
def _script_blocked(state: State, event: ev.ScriptBlocked) -> State:
    return _with(state, script_over=True)


@_folds
def _script_skipped(state: State, event: ev.ScriptSkipped) -> State:
    return _with(state, script_over=True)


@_folds
def _cover_thrown(state: State, event: ev.CoverThrown) -> State:
    thrown = _with(state, cover_thrown=True, cover_held=event.held)
    return _with(thrown, picked_holder=event.holder, rolls=state.rolls + event.counts)


@_folds
def _rolled(state: State, event: ev.Rolled) -> State:
    move = event.move
    return _with(
        state,
        moves=_without(state, move.side, move.number),
        rolls=state.rolls + event.counts,
        throws=state.throws + 1,
        thrown=(*state.thrown, Throw(move, event.success, event.die, event.target)),
        rolled=(*state.rolled, move.seat),
        blended=state.blended and move.effect is not Effect.SCORES,
    )


@_folds
def _granted(state: State, event: ev.Granted) -> State:
    thrown = (*state.thrown, Throw(event.move, success=True))
    return _with(state, moves=_without(state, event.move.side, event.move.number), thrown=thrown)


@_folds
def _scored(state: State, event: ev.Scored) -> State:
    return _with(state, scored=True, hops=(*state.hops, Hop(state.round, event.seat, event.verb, event.covered)))


@_folds
def _closed(state: State, event: ev.Closed) -> State:
    controls = (*state.controls, event.control) if event.control else state.controls
    return _with(state, closings=state.closings + 1, controls=controls)


@_folds
def _blended(state: State, event: ev.Blended) -> State:
    return _with(state, blended=True)


@_folds
def _payoff_set(state: State, event: ev.PayoffSet) -> State:
    return _with(state, payoff=event.total)


@_folds
def _exposure_set(state: State, event: ev.ExposureSet) -> State:
    return _with(state, exposure=event.total)


@_folds
def _tier_set(state: State, event: ev.TierSet) -> State:
    change = TierChange(state.round, event.tier, event.cause, event.seat, event.verb, event.failed)
    return _with(state, tier=event.tier, tier_log=(*state.tier_log, change))


@_folds
def _looked_up(state: State, event: ev.LookedUp) -> State:
    return _with(state, lookups=state.lookups - 1)


@_folds
def _questioned(state: State, event: ev.Questioned) -> State:
    said = (*state.hire(event.hire).said, Said(state.round, event.topic, event.answer))
    return _with(_hire(state, event.hire, said=said), questioned=(*state.questioned, event.hire))


@_folds
def _clue_found(state: State, event: ev.ClueFound) -> State:
    return _advanced(state, event.hire, event.topic, clues=(*state.hire(event.hire).clues, event.topic))


@_folds
def _story_heard(state: State, event: ev.StoryHeard) -> State:
    return _advanced(state, event.hire, event.topic, heard=(*state.hire(event.hire).heard, event.topic))


@_folds
def _record_found(state: State, event: ev.RecordFound) -> State:
    return _advanced(state, event.hire, event.topic, checked=(*state.hire(event.hire).checked, event.topic))


@_folds
def _nothing_found(state: State, event: ev.NothingFound) -> State:
    cleared = tuple(dict.fromkeys(state.hire(event.hire).cleared + event.in_order))
    return _hire(state, event.hire, cleared=cleared) if event.in_order else state


@_folds
def _marked(state: State, event: ev.Marked) -> State:
    marks = dict(state.hire(event.hire).marks) | {event.topic: event.verdict}
    return _hire(state, event.hire, marks=tuple(mark for mark in marks.items() if mark[1]))


@_folds
def _trace_left(state: State, event: ev.TraceLeft) -> State:
    hire, trace = state.hire(event.hire), state.case.trace(event.trace)
    facts = state.case.in_order((*hire.facts, trace.fact))
    return _hire(state, event.hire, facts=facts, traces=(*hire.traces, trace.topic))


@_folds
def _trace_wiped(state: State, event: ev.TraceWiped) -> State:
    hire = state.hire(event.hire)
    facts = tuple(fact for fact in hire.facts if fact.topic != event.topic)
    return _hire(state, event.hire, facts=facts, traces=tuple(each for each in hire.traces if each != event.topic))


@_folds
def _scouted(state: State, event: ev.Scouted) -> State:
    return _hire(state, event.hire, scouted=(*state.hire(event.hire).scouted, event.topic))


@_folds
def _holder_picked(state: State, event: ev.HolderPicked) -> State:
    return _with(state, picked_holder=event.role)


@_folds
def _hop_answered(state: State, event: ev.HopAnswered) -> State:
    return _with(state, hops=(*state.hops[:-1], attrs.evolve(state.hops[-1], answer=event.answer)))


@_folds
def _call_made(state: State, event: ev.CallMade) -> State:
    step = CallStep.MEETING if event.suspect else CallStep.VOTE
    call = OpenCall(event.side, step, event.reason, event.voters, suspect=event.suspect)
    return _with(state, call=call, held_call=None, called=(*state.called, event.side))


@_folds
def _call_held(state: State, event: ev.CallHeld) -> State:
    return _with(state, held_call=HeldCall(event.side, event.reason))


@_folds
def _call_voided(state: State, event: ev.CallVoided) -> State:
    return _with(state, held_call=None)


@_folds
def _finger_in(state: State, event: ev.FingerIn) -> State:
    assert state.call
    return _call(state, fingers=tuple((dict(state.call.fingers) | {event.seat: event.hire}).items()))


@_folds
def _vote_shown(state: State, event: ev.VoteShown) -> State:
    assert state.call
    ballots = tuple(zip(state.call.voters, event.fingers, strict=True))
    if event.suspect:
        return _call(state, step=CallStep.MEETING, suspect=event.suspect, ballots=ballots, fingers=(), tied=())
    if event.tied:
        folded = tuple(ballot for ballot in ballots if ballot[1] == FOLD)
        return _call(state, step=CallStep.REVOTE, tied=event.tied, ballots=ballots, fingers=folded)
    return _with(state, call=None)


@_folds
def _question_put(state: State, event: ev.QuestionPut) -> State:
    assert state.call
    return _call(state, asked=(*state.call.asked, event.topic), waiting=True)


@_folds
def _question_answered(state: State, event: ev.QuestionAnswered) -> State:
    said = (*state.hire(event.hire).said, Said(state.round, event.topic, event.answer, in_meeting=True))
    return _call(_hire(state, event.hire, said=said), waiting=False)


@_folds
def _hire_cut(state: State, event: ev.HireCut) -> State:
    cut = CutMade(state.round, event.hire, event.control, event.human_cost)
    return _with(_hire(state, event.hire, gone=True), call=None, cuts=(*state.cuts, cut))


@_folds
def _released(state: State, event: ev.Released) -> State:
    return _with(state, call=None)


@_folds
def _seat_added(state: State, event: ev.SeatAdded) -> State:
    seats = (*state.seats, Seat(event.seat, role_of(event.seat)))
    return _with(state, seats=tuple(sorted(seats, key=lambda seat: seat.side is Side.COMRADES)))


@_folds
def _seat_removed(state: State, event: ev.SeatRemoved) -> State:
    return _with(state, seats=tuple(seat for seat in state.seats if seat.id != event.seat))


@_folds
def _seat_named(state: State, event: ev.SeatNamed) -> State:
    seats = (attrs.evolve(seat, name=event.name) if seat.id == event.seat else seat for seat in state.seats)
    return _with(state, seats=tuple(seats))


@_folds
def _noted(state: State, event: ev.Noted) -> State:
    return _with(state, notes=(*state.notes, (state.round, event.text)))


@_folds
def _pace_set(state: State, event: ev.PaceSet) -> State:
    return _with(state, pace=event.minutes)


@_folds
def _revealed(state: State, event: ev.Revealed) -> State:
    return _with(state, shown=(*state.shown, event.chapter or FORMAT_1_STEPS[event.step - 1]))


@_folds
def _moment_set(state: State, event: ev.MomentSet) -> State:
    return _with(state, moment=event.text)


@_folds
def _gap_set(state: State, event: ev.GapSet) -> State:
    return _with(state, gaps=(event.text,))


@_folds
def _action_planned(state: State, event: ev.ActionPlanned) -> State:
    # A format 1 save has no ids, so its actions take theirs in the order made.
    old = state.plan[event.number - 1 : event.number]
    action = attrs.evolve(event.action, id=old[0].id if old else event.action.id or state.planned + 1)
    return _with(state, plan=_spliced(state.plan, event.number, action), planned=max(state.planned, action.id))


@_folds
def _action_dropped(state: State, event: ev.ActionDropped) -> State:
    return _with(state, plan=_spliced(state.plan, event.number))


@_folds
def _listed(state: State, event: ev.Listed) -> State:
    return _relisted(state, event.listing, len(state.lines(event.listing)) + 1, event.text)


@_folds
def _reworded(state: State, event: ev.Reworded) -> State:
    return _relisted(state, event.listing, event.number, event.text)


@_folds
def _struck(state: State, event: ev.Struck) -> State:
    return _relisted(state, event.listing, event.number)


@_folds
def _detail_set(state: State, event: ev.DetailSet) -> State:
    return _exercise(state, **{event.detail.value: event.text})


@_folds
def _firm_set(state: State, event: ev.FirmSet) -> State:
    return _exercise(state, firm=event.firm)


@_folds
def _idea_raised(state: State, event: ev.IdeaRaised) -> State:
    return _with(state, ideas=(*state.ideas, Idea(state.round, event.seat, event.text)))


@_folds
def _control_rated(state: State, event: ev.ControlRated) -> State:
    ratings = {(each.control, each.seat): each for each in (*state.ratings, event.rating)}
    return _with(state, ratings=tuple(ratings.values()))


@_folds
def _remarked(state: State, event: ev.Remarked) -> State:
    remarks = {(each.question, each.seat): each for each in (*state.remarks, event.remark)}
    return _with(state, remarks=tuple(each for each in remarks.values() if each.text))


@_folds
def _quizzed(state: State, event: ev.Quizzed) -> State:
    hands = {(each.sitting, each.question, each.seat): each for each in (*state.hands, event.hands)}
    return _with(state, hands=tuple(hands.values()))


@_folds
def _quiz_closed(state: State, event: ev.QuizClosed) -> State:
    return _with(state, quiz_closed=True)
