"""J1, J2: the ending and the debrief, in words. Only the steps that the IM has revealed are built."""

import re
from collections.abc import Callable, Iterator

from cctui.engine.mechanics import commitments, seats
from cctui.engine.mechanics.clues import on_file
from cctui.engine.seeing import responses, solution, wording
from cctui.engine.seeing.view_types import Debrief, Section
from cctui.engine.values.case import Control, Endings, Fact, Grades
from cctui.engine.values.state import CutMade, State, TierChange
from cctui.engine.values.verbs import VERBS
from cctui.engine.values.words import DebriefStep, Reason, Record, TierCause, Verdict, seat_label
from cctui.plaintext import listed, sentence

_FALLBACK = Endings(
    cut=Grades(
        "The keys were pulled before much had gone.",
        "The keys were pulled, though real money and access had gone by then.",
        "The keys were pulled late, and the cell kept most of what it came for.",
        "The keys were pulled at the last moment, with everything already taken.",
    ),
    free=Grades(
        "The operator still has the job, but the cell has got little from it.",
        "The operator still has the job, and the wages are still moving.",
        "The operator still has the job, and the cell has done well from it.",
        "The cell took all it came for, and the operator still has the job.",
    ),
    exposure=Grades(
        "Few people outside the room ever hear of it.",
        "There are questions from staff and from customers.",
        "It gets out, and trust will take a long time to mend.",
    ),
)
_HOW_IT_ENDED = {
    Reason.OPERATOR_CUT: "The operator was cut in round {round}.",
    Reason.WRONGFUL_CUT: "An innocent hire was cut in the last stage, and the operator was not.",
    Reason.PAYOFF: "Payoff filled its track in round {round}, with the operator not cut.",
    Reason.TIME: "The first month ended with the operator not cut.",
}


def has_shown(state: State, chapter: DebriefStep) -> bool:
    return chapter in state.shown


def so_far(state: State, sender: str = "") -> Debrief:
    sections = tuple(section(state, chapter) for chapter in state.shown)
    operator = state.setup.operator if has_shown(state, DebriefStep.OPERATOR) else None
    holder = seats.holder(state) if has_shown(state, DebriefStep.HOP_LOG) else None
    rating, last = has_shown(state, DebriefStep.CONTROLS) or state.ratings, has_shown(state, DebriefStep.COMMITMENTS)
    return Debrief(
        sections,
        operator,
        holder,
        state.moment,
        state.gap,
        state.plan,
        steps=len(commitments.steps(state)),
        gaps=state.gaps,
        ratings=responses.ratings(state, sender) if rating else (),
        discussion=responses.discussion(state, sender) if last else (),
        ideas=state.ideas if last else (),
        closing=closing(state) if last else "",
    )


def section(state: State, chapter: DebriefStep) -> Section:
    title, say, write = _STEPS[chapter]
    return Section(chapter, title, say, tuple(text for text in write(state) if text))


def _grade(texts: Grades, fallback: Grades, value: int, track: int, *, full: bool) -> str:
    """House rule: the text goes by thirds of the track (0-2, 3-5, 6-8), and Payoff has one more for a full track."""
    name = "full" if full and value >= track else ("low", "mid", "high")[min(2, value * 3 // track)]
    return str(getattr(texts, name) or getattr(fallback, name))


def how_it_ended(state: State) -> str:
    assert state.outcome
    return _HOW_IT_ENDED[state.outcome.reason].format(round=state.round)


def _ending(state: State) -> Iterator[str]:
    rules, own = state.rules, state.case.ending
    yield f"{how_it_ended(state)} Payoff {state.payoff}, Exposure {state.exposure}."
    texts = (own.cut, _FALLBACK.cut) if state.operator_cut else (own.free, _FALLBACK.free)
    yield _grade(*texts, state.payoff, rules.payoff_track, full=True)
    yield from solution.aftermath(state)
    yield _grade(own.exposure, _FALLBACK.exposure, state.exposure, rules.exposure_track, full=False)


def _operator(state: State) -> Iterator[str]:
    hire = state.hire(state.setup.operator)
    card = state.case.hires[hire.number - 1]
    yield f"The operator was hire {hire.number}: {sentence(card.job)}"
    yield card.truth
    if state.case.threads:
        yield from solution.laid_out(state, hire)
        return
    for fact in hire.facts:
        fate = "Found" if fact.topic in hire.clues else "Never found" if on_file(state, fact.topic) else "Still to come"
        yield f"{fate}{', and harmless' * is_noise(state, fact)}: {sentence(fact.text)}"


def tier_cause(change: TierChange, *, company: bool = True) -> str:
    """Why the tier moved. Without `company`, whose lookup it was stays hidden."""
    if change.cause is TierCause.WRONGFUL_CUT:
        return "a wrongful cut"
    if change.cause is TierCause.LOOKUP and not company:
        return "a lookup"
    move = f"{seat_label(change.seat)}'s {VERBS[change.verb].label}"
    return move if change.cause is TierCause.LOOKUP else f"{move} {'failed' if change.failed else 'scored'}"


def _tier_log(state: State) -> Iterator[str]:
    for change in state.tier_log:
        whose = {TierCause.LOOKUP: "a lookup, ", TierCause.MOVE: "the "}.get(change.cause, "")
        bare = " with no cover" if change.cause is TierCause.MOVE else ""
        yield f"Round {change.round}, to {change.tier}: {whose}{tier_cause(change)}{bare}."
    if not state.tier_log:
        yield "The tier stayed noisy from start to finish."


def _hop_log(state: State) -> Iterator[str]:
    names = {control.id: control.name for control in state.case.controls}
    for hop in state.hops:
        move = f"{seat_label(hop.seat)}, {VERBS[hop.verb].label}, {'under cover' if hop.covered else 'no cover'}"
        answer = f" You said: {sentence(names.get(hop.answer, hop.answer))}" if hop.answer else ""
        yield f"Round {hop.round}: {move}.{answer}"
    if not state.hops:
        yield "The cell never scored."


def _decoys(state: State) -> Iterator[str]:
    for hire, card in zip(state.hires, state.case.hires, strict=True):
        if hire.number != state.setup.operator:
            yield f"Hire {hire.number}, {card.job}, was innocent{' and was cut' if hire.gone else ''}."
            yield card.human_cost if hire.gone else ""
            if state.case.threads:
                yield from solution.laid_out(state, hire)
                continue
            for fact in hire.facts:
                reason = without_yes_or_no(fact.answer)
                yield f'{sentence(fact.text)} "{reason}"' if reason else sentence(fact.text)
    yield solution.marks(state)


def without_yes_or_no(answer: str) -> str:
    """A card line's yes or no makes no sense away from its question."""
    return re.sub(r"^(Yes|No)\. +", "", answer)


def warning_signs(state: State) -> list[Fact]:
    """The operator's facts that came on file and were part of the pattern."""
    facts = state.hire(state.setup.operator).facts
    return [fact for fact in facts if on_file(state, fact.topic) and not is_noise(state, fact)]


def is_noise(state: State, fact: Fact) -> bool:
    """A story that was true, or a bench or video oddity that the operator has when innocent too (H5)."""
    if strand := state.hire(state.setup.operator).strand(fact.topic):
        return strand.verdict is Verdict.HOLDS
    plain = fact in state.case.hires[state.setup.operator - 1].facts
    return plain and state.case.topic(fact.topic).record in (Record.BENCH, Record.VIDEO)


def signs_for(state: State, control: Control) -> list[str]:
    """The labels of the warning signs that the case lists `control` for."""
    case = state.case
    return [case.label(fact) for fact in warning_signs(state) if case.topic(fact.topic).control == control.id]


def missed_controls(state: State) -> list[tuple[Control, list[str], list[str]]]:
    """The controls never put in place that bore on this game, each with the signs and the scores that it would meet."""
    missed = []
    for control in state.case.controls:
        signs = signs_for(state, control)
        verbs = list(dict.fromkeys(VERBS[hop.verb].label for hop in state.hops if hop.verb in control.stops))
        if (signs or verbs) and control.id not in state.controls:
            missed.append((control, signs, verbs))
    return missed


def cut_matched(state: State, cut: CutMade) -> bool:
    """H6: whether the control named for a cut is the one that the case lists for one of that hire's clues."""
    return any(state.case.topic(topic).control == cut.control for topic in state.hire(cut.hire).clues)


def _controls(state: State) -> Iterator[str]:
    closed = [state.case.control(control).name for control in state.controls]
    yield f"In place: {'; '.join(closed)}." if closed else "No control was put in place."
    for control, signs, verbs in missed_controls(state):
        quoted = [f'"{sign}"' for sign in signs]
        uses = [f"caught {listed(quoted)}"] * bool(signs) + [f"hindered {listed(verbs)}"] * bool(verbs)
        yield f"Missed: {control.name}. It would have {', and '.join(uses)}."
    for cut in state.cuts:
        if cut.control:
            fit = "matched a clue" if cut_matched(state, cut) else "matched none of the clues"
            yield f'The cut of hire {cut.hire} named "{state.case.control(cut.control).name}", which {fit}.'
    yield f"The lesson: {state.case.lesson}" if state.case.lesson else ""


def _commitments(state: State) -> Iterator[str]:
    yield from commitments.questions(state)
    yield from map(wording.idea, state.ideas)


def closing(state: State) -> str:
    if tell := state.exercise.who_to_tell:
        return f"If you ever suspect this for real, do not confront anyone. Who to tell here: {sentence(tell)}"
    return "If you ever suspect this for real, do not confront anyone. Who would you tell here? Agree on it now."


_STEPS: dict[DebriefStep, tuple[str, str, Callable[[State], Iterator[str]]]] = {
    DebriefStep.ENDING: ("The ending", "This is how it ended.", _ending),
    DebriefStep.OPERATOR: ("The operator", "Here is who it was, and what was there to find.", _operator),
    DebriefStep.TIER_LOG: ("The tier log", "Here is why the tier moved, each time.", _tier_log),
    DebriefStep.HOP_LOG: ("The hop log", "Here is every step that paid the cell.", _hop_log),
    DebriefStep.DECOYS: ("The other two", "These two were not the operator, whatever else they hid.", _decoys),
    DebriefStep.CONTROLS: ("The controls", "Which of these do we really have?", _controls),
    DebriefStep.REAL_WORLD: ("In the real world", "The firm was invented. The scheme is real.", solution.real_world),
    DebriefStep.COMMITMENTS: ("Our commitments", "Now about us. Which moment mattered most?", _commitments),
}
