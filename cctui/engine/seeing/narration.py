"""Words each event for an audience. Whoever may not know of an event gets no line at all."""

from collections.abc import Callable, Iterable, Iterator

from attrs import field

from cctui.engine.evolve import evolve
from cctui.engine.mechanics import rolls, threads, traces
from cctui.engine.seeing import debrief, teaching, wording
from cctui.engine.sight import Sight, sight
from cctui.engine.values import events as ev
from cctui.engine.values.commands import FOLD
from cctui.engine.values.state import Move, State
from cctui.engine.values.value import frozen
from cctui.engine.values.verbs import VERBS
from cctui.engine.values.words import (
    OTHER_TOPIC,
    ROUNDS,
    STAGE_NAMES,
    Audience,
    Effect,
    Side,
    TierCause,
    TrackCause,
    role_of,
    seat_label,
)
from cctui.plaintext import counted, listed, sentence


@frozen
class Line:
    text: str
    minor: bool = False
    """The screen shows this elsewhere too, so it is the first to go when room is short."""
    about: type | None = field(default=None, eq=False, repr=False)
    """The class of the event that it tells of, for a page that sets some apart."""


Lines = Iterator[Line | str]

WHICH_CONTROL = "Which control would have stopped that?"

_EXPOSURE_CAUSES = {
    TrackCause.CLOSING: "A further closing in one stage is noticed",
    TrackCause.CALL: "Stopping the line is noticed",
    TrackCause.PASSIVITY: "The cell scored in this stage and nothing was closed",
    TrackCause.WRONGFUL_CUT: "It is a wrongful offboarding",
}


def narrate(state: State, events: Iterable[ev.Event], audience: Audience) -> tuple[Line, ...]:
    """What `audience` is told of `events`, which follow on from `state`."""
    sees, hops = sight(state.mode, audience), len(state.hops)
    lines: list[Line] = []
    for event in events:
        before, state = state, evolve(state, event)
        lines += map(Line, _of_changes(event, before, state, sees))
        for tell in _TELLERS:
            lines += [_about(event, line) for line in tell(event, state, sees)]
    if len(state.hops) > hops:
        lines.append(_minor(WHICH_CONTROL))
    return tuple(lines)


def _about(event: ev.Event, line: Line | str) -> Line:
    return Line(line.text, line.minor, type(event)) if isinstance(line, Line) else Line(line, False, type(event))


def _minor(text: str) -> Line:
    return Line(text, minor=True)


def _named(state: State, move: Move, sees: Sight) -> str:
    """Such as `HR's Verify-ID on hire 2`."""
    verb = VERBS[move.verb].label
    if not sees.is_inside(move.side):
        return f"The cell's {verb}"
    control = f' of "{state.case.control(move.control).name}"' if move.control else ""
    return f"{seat_label(move.seat)}'s {verb}{control or (f' on hire {move.hire}' if move.hire else '')}"


def _goes(old: int, new: int) -> str:
    return f"{'rises to' if new > old else 'falls to' if new < old else 'stays at'} {new}"


def _of_changes(event: ev.Event, before: State, state: State, sees: Sight) -> Iterator[str]:
    match event:
        case ev.PayoffSet():
            hidden = f", with a true total of {event.total}" if sees.im and event.total > state.shown_payoff else ""
            yield f"Payoff {_goes(before.shown_payoff, state.shown_payoff)}{hidden}."
        case ev.ExposureSet():
            yield f"{_EXPOSURE_CAUSES[event.cause]}: Exposure {_goes(before.exposure, event.total)}."
        case ev.MovesCarried(side, numbers) | ev.MovesLapsed(side, numbers) if sees.follows(side):
            names = [_named(before, move, sees) for move in before.moves_of(side) if move.number in numbers]
            which, s = (names[0], "s") if len(names) == 1 else (f"{len(names)} of the {side.possessive} moves", "")
            if isinstance(event, ev.MovesCarried):
                yield f"{which} wait{s} for the next round, already paid for."
            else:
                yield f"{which} lapse{s} without a roll."


def _of_turns(event: ev.Event, state: State, sees: Sight) -> Lines:
    match event:
        case ev.StageStarted():
            lookups = counted(event.lookups, "lookup")
            yield f"Stage {event.stage} begins: {STAGE_NAMES[event.stage - 1]}, with {lookups}."
        case ev.RoundStarted():
            round_ = state.case.rounds[event.round - 1]
            yield _minor(f"Round {event.round}. The tier is {state.tier}.")
            if round_.event:
                yield _minor(sentence(round_.event))
            if round_.card:
                yield f"Scenario card: {sentence(round_.card)}"
        case ev.TurnStarted():
            yield _minor(f"It is the {event.side.possessive} turn.")
        case ev.CaseEnded():
            yield f"The case is over. {debrief.how_it_ended(state)}"
        case ev.ScriptAdvanced() | ev.ScriptBlocked() if event.blocked_by:
            # K: the Company hears which of its own controls worked, and nothing of the move that it turned away.
            names = listed([f'"{state.case.control(control).name}"' for control in event.blocked_by])
            then = "something else" if isinstance(event, ev.ScriptAdvanced) else "nothing more in this round"
            yield f"A move of the cell is blocked by {names}, which you put in place. It tries {then}."
        case ev.ScriptAdvanced(reserve=True) if sees.im:
            yield "The scripted move is blocked, so its reserve is played."
        case ev.ScriptBlocked(side=Side.COMRADES):
            yield "The cell's next move is blocked by a control in place. It tries nothing more in this round."
        case ev.ScriptBlocked():
            yield "The Company's next move is blocked. It tries nothing more in this round."
        case ev.ScriptSkipped():
            yield "The rest of this round's script, if there is any, is left out."
        case ev.Revealed():
            section = debrief.section(state, state.shown[-1])
            yield from map(_minor, (f"{section.title}.", *section.paragraphs))


def _of_moves(event: ev.Event, state: State, sees: Sight) -> Lines:
    move: Move | None = getattr(event, "move", None)
    if move and not sees.follows(move.side):
        return
    match event:
        case ev.MoveDeclared(move):
            if move.tell:
                yield sentence(move.tell)
            yield from _declared(state, move, sees)
            finds = state.case.threads and move.side is Side.COMPANY and rolls.finds_facts(move)
            if finds and move.hire and threads.is_futile(state, move.hire, move.verb):
                yield f"The cards show that it can find nothing now. Dropping move {move.number} returns the action."
        case ev.MovePicked(move):
            fits = move.number in [each.number for each in rolls.queue(state)]
            yield f"{_named(state, move, sees)} goes to the front{'' if fits else ', but has no roll left'}."
        case ev.MovePutOff(move):
            yield f"{_named(state, move, sees)} is put off: {_fate(state, move)}."
        case ev.MoveDropped(move):
            yield f"{_named(state, move, sees)} is withdrawn{', and its action returned' if event.refund else ''}."
        case ev.BandSet(move):
            yield f"{_named(state, move, sees)} is set to {event.band.capitalize()}."
        case ev.MoveSteered(move) if sees.im:
            yield f"{_named(state, move, sees)} will look first at: {state.case.topic(event.topic).name}."
        case ev.HolderPicked() if sees.cell:
            yield f"{event.role.label} holds cover in this stage."


def _declared(state: State, move: Move, sees: Sight) -> Lines:
    name = _named(state, move, sees) + (", under cover," if move.cover and sees.cell else "")
    if move in rolls.queue(state):
        band = rolls.band(state, move)
        yield f"{name} is move {move.number}: {band.capitalize()}, {state.rules.target(band)} or higher."
        against = [f'"{c.name}"' for c in map(state.case.control, state.controls) if move.verb in c.stops]
        if not move.band and len(against) > 1:
            yield f"It is harder because {listed(against)} are in place."
        return
    yield f"{name} is move {move.number}, over the cap of {counted(state.rules.rolls, 'roll')}: {_fate(state, move)}."
    if move.effect is not Effect.SCORES and not traces.is_spare(state, move, rolls.queue(state)):
        lookups = ", and lookups need no roll" if move.side is Side.COMPANY and state.lookups else ""
        yield f"The IM may grant it with no-doubt{lookups}."


def _fate(state: State, move: Move) -> str:
    """C6: what becomes of a move that gets no roll in this turn."""
    if traces.is_spare(state, move, rolls.queue(state)):
        return "as this turn's one quiet move, it will succeed when the turn ends"
    if move.carried:
        return "it has waited once already, so it will lapse"
    return "no round is left, so it will lapse" if state.round == ROUNDS or state.operator_cut else "it waits a round"


def _of_dice(event: ev.Event, state: State, sees: Sight) -> Lines:
    match event:
        case ev.CoverThrown() if sees.cell:
            throw = f"{event.holder.label} throws cover: {event.die} against {state.rules.cover_target}"
            scripted = event.held and event.die < state.rules.cover_target
            result = "but a scripted cover holds" if scripted else "and it holds" if event.held else "and it fails"
            yield f"{throw}, {result}."
            if event.held and state.has_traces:
                yield "No score leaves a trace for the rest of this stage."
        case ev.Rolled(move) if sees.follows(move.side):
            result = "a success" if event.success else "a failure"
            yield f"{_named(state, move, sees)}: {event.die} against {event.target}, {result}."
        case ev.Granted(move) if sees.follows(move.side):
            yield f"{_named(state, move, sees)} succeeds: no doubt, no roll{', forced by the IM' * event.forced}."
        case ev.Scored():
            yield _minor("The cell scores.") if sees.tells else f"The cell scores with {VERBS[event.verb].label}."
        case ev.Closed(control=None):
            yield "The Company closes a gap, with no new control to put in place."
        case ev.Closed(control=str(control)):
            yield f"Now in place: {sentence(state.case.control(control).name)}"
        case ev.Blended() if sees.cell:
            yield "The cell's next scoring move is one band easier."
        case ev.HopAnswered():
            names = {control.id: control.name for control in state.case.controls}
            yield f"Kept for the debrief: {sentence(names.get(event.answer, event.answer))}"


def _question(state: State, topic: str) -> str:
    return "something that is not on the list" if topic == OTHER_TOPIC else f'"{state.case.topic(topic).question}"'


def _of_clues(event: ev.Event, state: State, sees: Sight) -> Lines:
    match event:
        case ev.TierSet(cause=TierCause.MOVE) if sees.cell:
            yield f"The tier is now {event.tier}, since that {'failed' if event.failed else 'scored'} with no cover."
        case ev.TierSet():
            yield f"The tier is now {event.tier}."
        case ev.LookedUp():
            who = f"{seat_label(event.seat)} uses {VERBS[event.verb].label} on hire {event.hire}"
            left = f"{counted(state.lookups, 'lookup')} left" if state.lookups else "no lookups left"
            yield f"{who if sees.company else 'The Company makes a lookup'}: {left}."
        case ev.NotOnFile() if sees.company:
            yield f"{seat_label(event.seat)} checks hire {event.hire}'s pay. Not on file until stage 2."
        case ev.NotOnFile():
            yield f"Hire {event.hire}'s pay: not on file until stage 2."
        case ev.Questioned():
            yield _minor(sentence(f"Hire {event.hire} is asked {_question(state, event.topic)}"))
            yield f'Hire {event.hire}: "{event.answer}"'
        case ev.ClueFound() | ev.Scouted() if sees.cell or isinstance(event, ev.ClueFound):
            fact, record = state.hire(event.hire).fact(event.topic), state.case.topic(event.topic).record
            assert fact
            what = f"New {record} clue on" if isinstance(event, ev.ClueFound) else f"Scouted, a {record} fact on"
            yield f"{what} hire {event.hire}: {sentence(fact.text)}"
        case ev.NothingFound(side=Side.COMPANY) if state.case.threads:
            yield from _in_order(event, state, sees)
        case ev.NothingFound() if event.side is Side.COMPANY or sees.cell:
            probe = "Inconsistencies: none. " if event.verb == "probe-interview" and sees.company else ""
            yield f"{probe}Nothing further on file for hire {event.hire}."


def _in_order(event: ev.NothingFound, state: State, sees: Sight) -> Lines:
    """L6: what was looked at. A verb that looks everywhere is not worth a list."""
    topics = [state.case.topic(topic) for topic in event.in_order]
    named = [topic for topic in topics if event.verb in topic.checks] or topics
    what = "the rest of the file" if len(named) > 4 else listed([f'"{topic.name}"' for topic in named])
    yield f"Nothing new on hire {event.hire}." + f" Looked at, and in order: {what}." * bool(named)
    for thread in threads.waiting(state.hire(event.hire), event.verb)[:1] if sees.company else ():
        yield f"Not on file until round {thread.check.round}: {sentence(thread.check.what)}"


def _of_threads(event: ev.Event, state: State, sees: Sight) -> Lines:
    match event:
        case ev.StoryHeard():
            strand = state.hire(event.hire).strand(event.topic)
            yield wording.to_test(strand.thread.check if strand else None, state.round)
        case ev.RecordFound():
            strand = state.hire(event.hire).strand(event.topic)
            assert strand
            yield f'Hire {event.hire} had said: "{strand.thread.story}"'
            yield wording.record(strand.thread.check, strand.record)
        case ev.Marked() if sees.company:
            fact = state.hire(event.hire).fact(event.topic)
            assert fact
            reading = f"is marked: it {event.verdict}" if event.verdict else "has no mark now"
            yield f"""Hire {event.hire}'s story about "{fact.label}" {reading}."""
        case ev.TraceLeft() if sees.cell:
            yield f"A trace goes on hire {event.hire}'s file, unseen so far: {state.case.trace(event.trace).label}."
        case ev.TraceWiped() if sees.cell:
            yield f"""The trace on "{state.case.topic(event.topic).name}" is wiped from hire {event.hire}'s file."""


def _of_calls(event: ev.Event, state: State, sees: Sight) -> Lines:
    match event:
        case ev.CallMade():
            verb = "stops" if event.side is Side.COMPANY else "stop"
            yield sentence(f"The {event.side.label} {verb} the line{f': {event.reason}' if event.reason else ''}")
            if event.suspect:
                why = "drawn from those tied on clues" if event.drawn else "who has the most clues"
                yield f"It accuses hire {event.suspect}, {why}."
        case ev.CallHeld():
            yield f"The {event.side.possessive} call is held, unpaid, until this one is settled."
        case ev.CallVoided():
            yield f"The {event.side.possessive} call is void, and costs nothing."
        case ev.FingerIn():
            yield f"{seat_label(event.seat)} has voted."
        case ev.VoteShown():
            yield from _vote(event)
        case ev.QuestionPut():
            yield sentence(f"The Company asks {_question(state, event.topic)}")
        case ev.QuestionAnswered():
            yield f'Hire {event.hire}: "{event.answer}"'
        case ev.Released():
            yield f"Hire {event.hire} is released, and play goes on."
        case ev.HireCut():
            cost = f"the human cost ({event.human_cost})" if event.human_cost else "the human cost"
            grounds = f'"{state.case.control(event.control).name}"' if event.control else cost
            yield f"Hire {event.hire} is cut, on the grounds of {grounds}."
            yield "That was the operator. Payoff is frozen." if state.operator_cut else "That hire was innocent."


def _vote(event: ev.VoteShown) -> Lines:
    counts = [f"{event.fingers.count(hire)} for hire {hire}" for hire in sorted(set(event.fingers) - {FOLD})]
    folded = [f"{event.fingers.count(FOLD)} folded"] if FOLD in event.fingers else []
    yield f"Fingers: {listed(counts + folded)}."
    if event.suspect:
        yield f"Hire {event.suspect} is called to a meeting."
    elif event.tied:
        yield f"Hires {listed(event.tied)} are tied, so the vote runs again."
    else:
        yield f"{'A second tie' if counts else 'Nobody points'}: there is no accusation, and play goes on."


def _of_the_table(event: ev.Event, state: State, sees: Sight) -> Lines:
    if isinstance(event, ev.Asked | ev.Looked | ev.Held | ev.Talked) and not sees.is_inside(role_of(event.seat).side):
        return
    match event:
        case ev.Asked():
            yield sentence(f"{seat_label(event.seat)} asks{f': {event.text}' if event.text else ', which is free'}")
        case ev.Looked():
            hire, card = state.hire(event.hire), state.case.hires[event.hire - 1]
            yield f"{seat_label(event.seat)} reads hire {hire.number}'s card. {card.job}: {sentence(card.card)}"
            yield from (sentence(fact.text) for topic in hire.clues if (fact := hire.fact(topic)))
        case ev.Held():
            yield f"{seat_label(event.seat)} holds, and spends nothing."
        case ev.Talked():
            yield f"{seat_label(event.seat)}, to the {role_of(event.seat).side.possessive} table: {event.text}"
        case ev.SeatAdded():
            yield f"A player joins as {seat_label(event.seat)}."
        case ev.SeatRemoved():
            yield f"{seat_label(event.seat)} leaves the table."
        case ev.SeatNamed():
            yield sentence(f"{seat_label(event.seat)} is played by {event.name or 'a player with no name given'}")
        case ev.PaceSet():
            yield f"The session is paced for {event.minutes} minutes."


_TELLERS: tuple[Callable[[ev.Event, State, Sight], Lines], ...] = (
    *(_of_turns, _of_moves, _of_dice, _of_clues, _of_threads, _of_calls, _of_the_table),
    *(teaching.in_play, teaching.in_the_debrief),
)
