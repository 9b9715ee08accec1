"""What happened in each round and at each call, told only as far as the report's reader may know it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from attrs import evolve

from cctui.engine.seeing import wording
from cctui.engine.sight import Sight
from cctui.engine.values import events as ev
from cctui.engine.values.commands import FOLD
from cctui.engine.values.state import Move, State
from cctui.engine.values.words import OTHER_TOPIC, Effect, Side, TrackCause, seat_label
from cctui.messages import commas, labelled, say
from cctui.report.history import Happening, History
from cctui.report.model import Ballot, CallRecord, MeetingQuestion, RoundRecord
from cctui.report.plain_words import DEEDS, tallied
from cctui.report.plain_words import times as times

_FAILED = say("Failed")


def rounds(history: History) -> Iterator[RoundRecord]:
    for number, group in groupby(history.happenings, lambda each: each.after.round):
        if not number:
            continue
        happenings = list(group)
        end = happenings[-1].after
        deeds = [deed for each in happenings for deed in _deeds(each.event, each.before, history.sees)]
        yield RoundRecord(
            round=number,
            stage=end.stage,
            minute=happenings[0].minute,
            event=end.case.rounds[number - 1].event,
            company=_gathered([deed[1:] for deed in deeds if deed[0] is Side.COMPANY]),
            cell=_gathered([deed[1:] for deed in deeds if deed[0] is Side.COMRADES]),
            table=(*_clues(happenings), *(text for each in happenings for text in _turning_points(each))),
            payoff=end.payoff if history.sees.im else end.shown_payoff,
            exposure=end.exposure,
            tier=end.tier,
        )


def _gathered(deeds: list[tuple[str, str]]) -> tuple[str, ...]:
    """One sentence for each kind of result, the failures last. Deeds that may not be named are counted."""
    kinds = defaultdict(list)
    for kind, name in sorted(deeds, key=lambda deed: deed[0] is _FAILED):
        kinds[kind].append(name)
    return tuple(labelled(kind, tallied(names) if all(names) else str(len(names))) for kind, names in kinds.items())


def _named(verb: str, hire: int | None) -> str:
    return say("{deed} (hire {hire})", deed=DEEDS[verb], hire=hire) if hire else DEEDS[verb]


def _move(move: Move, sees: Sight) -> str:
    return _named(move.verb, move.hire if sees.is_inside(move.side) else None)


def _deeds(event: ev.Event, state: State, sees: Sight) -> Iterator[tuple[Side, str, str]]:
    match event:
        case ev.Rolled(move, success=False) if sees.follows(move.side):
            yield move.side, _FAILED, _move(move, sees)
        case ev.Rolled(move) if sees.follows(move.side) and move.effect is not Effect.SCORES:
            yield move.side, say("Succeeded"), _move(move, sees)
        case ev.Granted(move) if sees.follows(move.side):
            yield (
                move.side,
                say("Forced by the IM") if event.forced else say("Granted without a roll"),
                _move(move, sees),
            )
        case ev.Scored():
            deed = DEEDS[event.verb]
            yield (
                Side.COMRADES,
                say("Scored"),
                say("{deed} under cover", deed=deed) if sees.cell and event.covered else deed,
            )
        case ev.LookedUp():
            yield Side.COMPANY, say("Lookups"), _named(event.verb, event.hire) if sees.company else ""
        case ev.NotOnFile():
            yield Side.COMPANY, say("Not yet on file"), say("hire {hire}'s pay", hire=event.hire)
        case ev.Closed(control=str(control)):
            yield Side.COMPANY, say("Put in place"), state.case.control(control).name
        case ev.ScriptBlocked(side=Side.COMRADES):
            yield Side.COMRADES, say("Blocked by a control"), say("its next move")
        case ev.ScriptAdvanced(reserve=True) if event.blocked_by or (sees.im and state.turn is Side.COMRADES):
            yield Side.COMRADES, say("Blocked by a control"), say("its first choice of move")


def _clues(happenings: list[Happening]) -> Iterator[str]:
    found = defaultdict(list)
    for each in happenings:
        if isinstance(event := each.event, ev.ClueFound):
            fact = each.after.hire(event.hire).fact(event.topic)
            case = each.after.case
            found[event.hire].append(case.label(fact) if fact else case.topic(event.topic).name)
    for hire in sorted(found):
        yield say("New on hire {hire}: {clues}.", hire=hire, clues=commas(found[hire]))


def _turning_points(happening: Happening) -> Iterator[str]:
    match event := happening.event:
        case ev.RecordFound() if fact := happening.after.hire(event.hire).fact(event.topic):
            yield say('A record was read on hire {hire}: "{label}".', hire=event.hire, label=fact.label)
        case ev.CallMade():
            yield say("The {side} stopped the line.", side=event.side.label)
        case ev.VoteShown(suspect=None, tied=()):
            yield say("Nobody was accused.")
        case ev.Released():
            yield say("Hire {hire} was released.", hire=event.hire)
        case ev.HireCut() if happening.after.operator_cut:
            yield say("Hire {hire} was cut, and was the operator.", hire=event.hire)
        case ev.HireCut():
            yield say("Hire {hire} was cut, and was innocent.", hire=event.hire)
        case ev.ExposureSet(cause=TrackCause.PASSIVITY):
            yield say("The stage ended with a score and nothing closed, which cost Exposure.")
        case ev.ExposureSet(cause=TrackCause.CLOSING):
            yield say("A further closing in one stage cost Exposure.")


def calls(history: History, *, by_seat: bool = False) -> tuple[CallRecord, ...]:
    """Sealed fingers are not read: a vote is in the report once it has been shown."""
    made: list[CallRecord] = []
    for each in history.happenings:
        if isinstance(event := each.event, ev.CallMade):
            made.append(CallRecord(each.before.round, event.side, event.reason, suspect=event.suspect))
        elif each.before.call:
            made[-1] = _followed(made[-1], event, each.before)
    return tuple(made if by_seat else (evolve(call, votes=tuple(map(_unsigned, call.votes))) for call in made))


def _unsigned(vote: tuple[Ballot, ...]) -> tuple[Ballot, ...]:
    """Sorted, since the order of the seats would tell whose each finger was."""
    return tuple(Ballot(None, hire) for hire in sorted((each.hire for each in vote), key=lambda hire: hire or 0))


def _followed(call: CallRecord, event: ev.Event, state: State) -> CallRecord:
    assert state.call
    match event:
        case ev.VoteShown():
            fingers = zip(state.call.voters, event.fingers, strict=True)
            vote = tuple(Ballot(seat_label(seat), None if hire == FOLD else hire) for seat, hire in fingers)
            result = "open" if event.suspect or event.tied else "no-accusation"
            return evolve(call, votes=(*call.votes, vote), suspect=event.suspect, result=result)
        case ev.QuestionAnswered():
            asked = say("Not on the list.") if event.topic == OTHER_TOPIC else state.case.topic(event.topic).question
            return evolve(call, questions=(*call.questions, MeetingQuestion(asked, event.facts.words)))
        case ev.Released():
            return evolve(call, result="released")
        case ev.HireCut():
            cost = wording.human_cost(event.human_cost)
            return evolve(call, result="cut", grounds=state.case.control(event.control).name if event.control else cost)
    return call
