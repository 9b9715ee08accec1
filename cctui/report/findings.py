"""Strengths and areas for improvement. Each is a fact of the game just played, and judges the process, not a player."""

from collections.abc import Iterator

from cctui.engine.mechanics import clues, meeting
from cctui.engine.seeing import debrief
from cctui.engine.values import events as ev
from cctui.engine.values.state import State
from cctui.engine.values.words import STAGE_NAMES, Side, TrackCause
from cctui.plaintext import capital, counted, listed, sentence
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
    return f"round{'s' * (len(distinct) > 1)} {listed(distinct)}"


def _cuts(state: State, *, secrets: bool) -> _Judged:
    for cut in state.cuts:
        found = counted(len(state.hire(cut.hire).clues), "clue")
        fact = f"Hire {cut.hire} was cut in round {cut.round}, on {found}."
        if cut.hire != state.setup.operator:
            cost = state.case.hires[cut.hire - 1].human_cost if secrets else ""
            yield False, "An innocent hire was cut", f"{fact} {cost}".strip()
            continue
        grounds = f'The cut named "{state.case.control(cut.control).name}"' if cut.control and secrets else ""
        matched = debrief.cut_matched(state, cut)
        yield (
            True,
            "The operator was found and cut",
            fact + f" {grounds}, which fits the evidence." * bool(grounds and matched),
        )
        if grounds and not matched:
            yield False, "The grounds did not fit the evidence", f"{grounds}, which the case lists for no clue found."


def _releases(history: History) -> _Judged:
    """Only a release that was a choice is to anyone's credit."""
    for event, state in history.each(ev.Released):
        assert state.call
        barred = meeting.why_not_cut(state, state.call, event.hire)
        fact = f"Hire {event.hire} was called to a meeting in round {state.round}"
        if event.hire != state.setup.operator and not barred:
            yield True, "An innocent hire was heard and kept", f"{fact} and released, though the rules allowed a cut."
        elif event.hire != state.setup.operator:
            yield False, "A call fell on an innocent hire", f"{fact}, before the rules allowed a cut."
        elif barred:
            yield False, "The operator was accused too soon", f"{fact}, before the rules allowed a cut."
        else:
            yield False, "The operator was released", f"{fact} and kept the job, though the rules allowed a cut."


def _hunt(history: History) -> _Judged:
    state, operator = history.state, history.state.setup.operator
    if state.operator_cut:
        return
    states = (each.after for each in history.happenings)
    ready = next((s.round for s in states if clues.gate(s.case, s.rules, s.stage, s.hire(operator))[0]), None)
    evidence = f"were enough for a cut from round {ready}" if ready else "were never enough for a cut"
    silent = "" if history.each(ev.CallMade) else ", and nobody stopped the line"
    yield False, "The operator kept the job", f"The clues on hire {operator} {evidence}{silent}."
    offered, used = sum(event.lookups for event, _ in history.each(ev.StageStarted)), len(history.each(ev.LookedUp))
    if used < offered:
        yield False, "Lookups went unused", f"The Company made {used} of the {offered} open to it."


def _signs(state: State) -> _Judged:
    """A fact that never came on file could not have been found, so it is not counted."""
    hire = state.hire(state.setup.operator)
    facts = debrief.warning_signs(state)
    unseen = [state.case.label(fact) for fact in facts if fact.topic not in hire.clues]
    found = len(facts) - len(unseen)
    count = f"{found} of the {len(facts)} on file for hire {hire.number} came to light."
    if found > len(unseen):
        # The hire's card may hold more: oddities that were harmless, or still to come.
        whole = len(hire.clues) == len(hire.facts)
        most = "Most of the" if unseen else "All of the" if whole else ""
        title = f"{most} operator's warning signs were found" if most else "Every warning sign on file was found"
        yield True, title, count
    elif unseen:
        yield False, "Warning signs were left on file", f"{count} {sentence(f'Not found: {listed(unseen)}')}"


def _controls(history: History) -> _Judged:
    state = history.state
    if closed := [state.case.control(control).name for control in state.controls]:
        title = f"The invented firm brought in {counted(len(closed), 'control')}"
        yield True, title, sentence("; ".join(closed))
    blocked = [at.round for event, at in history.each(ev.ScriptBlocked) if event.side is Side.COMRADES]
    for event, at in history.each(ev.ScriptAdvanced):
        if event.blocked_by or (history.sees.im and event.reserve and at.turn is Side.COMRADES):
            blocked.append(at.round)
    if blocked:
        yield True, "Controls got in the cell's way", f"They blocked a planned move in {_rounds(blocked)}."
    if state.outcome and (missed := [control.name for control, *_ in debrief.missed_controls(state)]):
        title = f"The invented firm never brought in {counted(len(missed), 'control')} that would have helped it"
        yield False, title, sentence("; ".join(missed))
    rises = history.each(ev.ExposureSet)
    if idle := [STAGE_NAMES[at.stage - 1] for event, at in rises if event.cause is TrackCause.PASSIVITY]:
        stages = f"{listed(idle)} stage{'s' * (len(idle) > 1)}"
        yield False, "The cell scored unopposed", f"The Company closed nothing in the {stages}."


def _scores(state: State) -> _Judged:
    hops = state.hops
    if hops:
        moves = tallied([DEEDS[hop.verb] for hop in hops])
        yield False, f"The cell scored {times(len(hops))}", sentence(capital(moves))
    elif state.outcome:
        yield True, "The cell never scored", "None of its moves paid."
    stops = {control.id: control.stops for control in state.case.controls}
    fitting = sum(hop.verb in stops.get(hop.answer, ()) for hop in hops)
    if fitting * 2 > len(hops):
        detail = f"For {fitting} of {counted(len(hops), 'score')} it named a control that hinders the move."
        yield True, "The table saw what would have helped", detail
