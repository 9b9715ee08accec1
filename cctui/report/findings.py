"""Strengths and areas for improvement. Each is a fact of the game just played, and judges the process, not a player."""

from collections.abc import Iterator

from cctui.engine.mechanics import clues, meeting
from cctui.engine.seeing import debrief
from cctui.engine.values import counts
from cctui.engine.values import events as ev
from cctui.engine.values.state import State
from cctui.engine.values.words import STAGE_NAMES, Side, TrackCause
from cctui.messages import all_of, capital, full_stop, plural, say, semicolons, sentences
from cctui.report.history import History
from cctui.report.model import Finding
from cctui.report.plain_words import DEEDS, tallied, times

_Judged = Iterator[tuple[bool, str, str]]
"""Whether it is a strength, its title, and what shows it."""


def findings(history: History) -> tuple[tuple[Finding, ...], tuple[Finding, ...]]:
    """The strengths, and the areas for improvement. What was never done is judged only once the game is over."""
    judged = [*_cuts(history.state, secrets=history.sees.im)]
    if history.sees.im:
        judged += _releases(history)
    if history.state.outcome:
        judged += [*_hunt(history), *_signs(history.state)]
    judged += [*_controls(history), *_scores(history.state)]
    return (
        tuple(Finding(title, detail) for good, title, detail in judged if good),
        tuple(Finding(title, detail) for good, title, detail in judged if not good),
    )


def _rounds(numbers: list[int]) -> str:
    distinct = sorted(set(numbers))
    return plural("round {rounds}", "rounds {rounds}", len(distinct), rounds=all_of(distinct))


def _cuts(state: State, *, secrets: bool) -> _Judged:
    for cut in state.cuts:
        found = counts.clues(len(state.hire(cut.hire).clues))
        fact = say("Hire {hire} was cut in round {round}, on {found}.", hire=cut.hire, round=cut.round, found=found)
        if cut.hire != state.setup.operator:
            cost = state.case.hires[cut.hire - 1].human_cost if secrets else ""
            yield False, say("An innocent hire was cut"), sentences(fact, cost)
            continue
        named = state.case.control(cut.control).name if cut.control and secrets else ""
        matched = debrief.cut_matched(state, cut)
        fits = say('The cut named "{control}", which fits the evidence.', control=named) if named and matched else None
        yield True, say("The operator was found and cut"), sentences(fact, fits)
        if named and not matched:
            misfit = say('The cut named "{control}", which the case lists for no clue found.', control=named)
            yield False, say("The grounds did not fit the evidence"), misfit


def _releases(history: History) -> _Judged:
    """Only a release that was a choice is to anyone's credit."""
    for event, state in history.each(ev.Released):
        assert state.call
        barred = meeting.why_not_cut(state, state.call, event.hire)
        when = {"hire": event.hire, "round": state.round}
        early = say("Hire {hire} was called to a meeting in round {round}, before the rules allowed a cut.", **when)
        if event.hire != state.setup.operator and not barred:
            yield (
                True,
                say("An innocent hire was heard and kept"),
                say(
                    "Hire {hire} was called to a meeting in round {round} and released, though the rules allowed "
                    "a cut.",
                    **when,
                ),
            )
        elif event.hire != state.setup.operator:
            yield False, say("A call fell on an innocent hire"), early
        elif barred:
            yield False, say("The operator was accused too soon"), early
        else:
            yield (
                False,
                say("The operator was released"),
                say(
                    "Hire {hire} was called to a meeting in round {round} and kept the job, though the rules allowed "
                    "a cut.",
                    **when,
                ),
            )


def _hunt(history: History) -> _Judged:
    state, operator = history.state, history.state.setup.operator
    if state.operator_cut:
        return
    states = (each.after for each in history.happenings)
    ready = next((s.round for s in states if clues.gate(s.case, s.rules, s.stage, s.hire(operator))[0]), None)
    evidence = (
        say("The clues on hire {hire} were enough for a cut from round {round}", hire=operator, round=ready)
        if ready
        else say("The clues on hire {hire} were never enough for a cut", hire=operator)
    )
    if not history.each(ev.CallMade):
        evidence = say("{evidence}, and nobody stopped the line", evidence=evidence)
    yield False, say("The operator kept the job"), full_stop(evidence)
    offered, used = sum(event.lookups for event, _ in history.each(ev.StageStarted)), len(history.each(ev.LookedUp))
    if used < offered:
        yield (
            False,
            say("Lookups went unused"),
            say("The Company made {used} of the {offered} open to it.", used=used, offered=offered),
        )


def _signs(state: State) -> _Judged:
    """A fact that never came on file could not have been found, so it is not counted."""
    hire = state.hire(state.setup.operator)
    facts = debrief.warning_signs(state)
    unseen = [state.case.label(fact) for fact in facts if fact.topic not in hire.clues]
    found = len(facts) - len(unseen)
    count = say(
        "{found} of the {total} on file for hire {hire} came to light.", found=found, total=len(facts), hire=hire.number
    )
    if found > len(unseen):
        # The hire's card may hold more: oddities that were harmless, or still to come.
        whole = len(hire.clues) == len(hire.facts)
        title = (
            say("Most of the operator's warning signs were found")
            if unseen
            else say("All of the operator's warning signs were found")
            if whole
            else say("Every warning sign on file was found")
        )
        yield True, title, count
    elif unseen:
        yield (
            False,
            say("Warning signs were left on file"),
            sentences(count, say("Not found: {signs}.", signs=all_of(unseen))),
        )


def _controls(history: History) -> _Judged:
    state = history.state
    if closed := [state.case.control(control).name for control in state.controls]:
        title = plural(
            "The invented firm brought in {count} control", "The invented firm brought in {count} controls", len(closed)
        )
        yield True, title, full_stop(semicolons(closed))
    blocked = [at.round for event, at in history.each(ev.ScriptBlocked) if event.side is Side.COMRADES]
    for event, at in history.each(ev.ScriptAdvanced):
        if event.blocked_by or (history.sees.im and event.reserve and at.turn is Side.COMRADES):
            blocked.append(at.round)
    if blocked:
        yield (
            True,
            say("Controls got in the cell's way"),
            say("They blocked a planned move in {rounds}.", rounds=_rounds(blocked)),
        )
    if state.outcome and (missed := [control.name for control, *_ in debrief.missed_controls(state)]):
        title = plural(
            "The invented firm never brought in {count} control that would have helped it",
            "The invented firm never brought in {count} controls that would have helped it",
            len(missed),
        )
        yield False, title, full_stop(semicolons(missed))
    rises = history.each(ev.ExposureSet)
    if idle := [STAGE_NAMES[at.stage - 1] for event, at in rises if event.cause is TrackCause.PASSIVITY]:
        yield (
            False,
            say("The cell scored unopposed"),
            plural(
                "The Company closed nothing in the {stages} stage.",
                "The Company closed nothing in the {stages} stages.",
                len(idle),
                stages=all_of(idle),
            ),
        )


def _scores(state: State) -> _Judged:
    hops = state.hops
    if hops:
        moves = tallied([DEEDS[hop.verb] for hop in hops])
        yield False, say("The cell scored {times}", times=times(len(hops))), full_stop(capital(moves))
    elif state.outcome:
        yield True, say("The cell never scored"), say("None of its moves paid.")
    stops = {control.id: control.stops for control in state.case.controls}
    fitting = sum(hop.verb in stops.get(hop.answer, ()) for hop in hops)
    if fitting * 2 > len(hops):
        detail = plural(
            "For {some} of {count} score it named a control that hinders the move.",
            "For {some} of {count} scores it named a control that hinders the move.",
            len(hops),
            some=fitting,
        )
        yield True, say("The table saw what would have helped"), detail
