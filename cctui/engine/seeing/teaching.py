"""The narration of all that teaches or is taken down, as against what is played."""

from collections.abc import Iterator

from cctui.engine.mechanics import ideas, quiz
from cctui.engine.seeing import responses, wording
from cctui.engine.sight import Sight
from cctui.engine.values import events as ev
from cctui.engine.values.exercise import Listing, Rating
from cctui.engine.values.state import State
from cctui.engine.values.verbs import VERBS, verbs_of
from cctui.engine.values.words import role_of, seat_label
from cctui.plaintext import counted, listed, sentence


def in_play(event: ev.Event, state: State, sees: Sight) -> Iterator[str]:
    match event:
        case ev.Explained():
            yield from _what_would_stop_it(state)
        case ev.IdeaRaised() if state.outcome or sees.is_inside(role_of(event.seat).side):
            yield f"{seat_label(event.seat)}'s idea, kept for the debrief: {sentence(event.text)}"
            yield _nearest(event)
        case ev.Noted() if sees.im:
            yield f"Noted: {sentence(event.text)}"
        case ev.Reworded(listing=Listing.NOTE) | ev.Struck(listing=Listing.NOTE) if not sees.im:
            pass
        case ev.Listed(listing=Listing.GAP) | ev.GapSet():
            yield f"The gap in our organisation: {sentence(event.text)}"
        case ev.Listed():
            yield f"{event.listing.capitalize()} {len(state.lines(event.listing))}: {sentence(event.text)}"
        case ev.Reworded():
            yield f"{event.listing.capitalize()} {event.number} is now: {sentence(event.text)}"
        case ev.Struck():
            yield f"{event.listing.capitalize()} {event.number} is dropped."
        case ev.DetailSet():
            yield f"{event.detail.label}: {sentence(event.text or 'not set')}"
        case ev.FirmSet():
            yield sentence(f"This game now uses the details of {event.firm.name or 'your organisation'}")


def _what_would_stop_it(state: State) -> Iterator[str]:
    """E2. The controls and what they hinder are public, so this tells nothing of the script."""
    hop = state.hops[-1]
    verb = VERBS[hop.verb]
    stopping = [control for control in state.case.controls if hop.verb in control.stops]
    stopping.sort(key=lambda control: (control.id != hop.answer, control.id in state.controls))
    if not stopping:
        yield f"No control in this case stops {verb.label}. What would, where you work?"
        return
    first, *others = stopping
    right = "The table was right. " * (first.id == hop.answer)
    also = f" So does {listed([each.name for each in others], 'or')}." * bool(others)
    yield f"{right}{verb.label} is to {verb.about}. {first.name} stands in its way.{also}"
    closers = listed([wording.whose(closer) for closer in first.closed_by], "or")
    how = "It is in place, and the cell got past it." if first.id in state.controls else ""
    how = how or f"{closers} puts it in place." * bool(closers)
    if first.about or how:
        yield f"{f'Why: {sentence(first.about)} ' * bool(first.about)}{how}".strip()


def _nearest(event: ev.IdeaRaised) -> str:
    role = role_of(event.seat)
    if found := ideas.nearest(event.text, role):
        return f"Nearest: {'; or '.join(f'{wording.whose(verb.id)}, to {verb.about}' for verb in found)}."
    own = listed([verb.label for verb in verbs_of(role)], "or")
    return f"Which verb is it closest to{f': {own}' * bool(own)}? If none fits, which role would own it?"


def in_the_debrief(event: ev.Event, state: State, sees: Sight) -> Iterator[str]:
    match event:
        case ev.MomentSet():
            yield f"The moment that mattered: {sentence(event.text)}"
        case ev.ActionPlanned(number, action):
            yield wording.action(number, action)
            if event.overdue:
                yield f"Warning: {action.due} has already passed. If that is a slip, change action {number}'s date."
        case ev.ActionDropped():
            yield f"Action {event.number} is taken off the plan."
        case ev.ControlRated(rating):
            yield _rating(state, rating)
        case ev.Remarked(remark) if remark.text:
            yield f"On question {remark.question}: {sentence(remark.text)}"
        case ev.Remarked(remark):
            yield f"An answer to question {remark.question} is withdrawn."
        case ev.Quizzed(hands):
            count = sum(quiz.totals(state.hands, hands.sitting, hands.question))
            yield f"Quiz question {hands.question} has {counted(count, 'answer')}, {hands.sitting} the game."
        case ev.QuizClosed():
            yield from map(wording.quiz_result, responses.quiz_results(state))


def _rating(state: State, rating: Rating) -> str:
    rated = next(each for each in responses.ratings(state) if each.control.id == rating.control)
    return f"Do we really have it? {rated.control.name}: {wording.verdict(rated)}. {sentence(rating.note)}".strip()
