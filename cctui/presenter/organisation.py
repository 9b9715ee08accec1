"""The pages about what is real: the exercise, the organisation, its ratings and commitments, and the quiz."""

from collections.abc import Iterator

from cctui.engine.seeing import wording
from cctui.engine.seeing.view_types import Debrief, Rated, View
from cctui.engine.values.exercise import Detail, Have
from cctui.engine.values.quiz import LETTERS, Sitting
from cctui.engine.values.words import ROLES, Side
from cctui.plaintext import counted, sentence


def exercise(view: View) -> Iterator[str]:
    real = view.exercise
    for detail in Detail:
        text = real.who_to_tell if detail is Detail.TELL else getattr(real, detail)
        yield f"{detail.label}: {sentence(text or 'not set')}"
    kind = "Objective" if real.objectives else "Usual objective"
    yield from (f"{kind} {number}: {sentence(text)}" for number, text in enumerate(real.aims, 1))
    yield from (f"Attendee {number}: {sentence(text)}" for number, text in enumerate(real.attendees, 1))


def firm(view: View) -> Iterator[str]:
    own = view.exercise.firm
    if own == type(own)():
        yield "This game has no firm file. To make one, run cctui firm; then type firm load here."
        return
    yield f"The organisation: {sentence(own.name or 'not named')}"
    for role in filter(own.own_name, ROLES[Side.COMPANY]):
        yield sentence(f"{role.full_name} is called {own.own_name(role)}")
    for each in own.controls:
        name = view.case.control_name(each.id)
        where = " (not in this case)" * all(control.id != each.id for control in view.case.controls)
        yield sentence(f"On our list: {name}{where}{f', under {each.policy}' * bool(each.policy)}")
    yield f"{Detail.TELL.label}: {sentence(view.exercise.who_to_tell or 'not set')}"


def on_paper(rated: Rated) -> str:
    """What the firm file says of a control, if it lists it."""
    return "" if rated.policy is None else sentence(f"On paper we have it{f': {rated.policy}' * bool(rated.policy)}")


def rating(rated: Rated, *, with_id: bool = False) -> str:
    action = f"See action {rated.action}." * bool(rated.action)
    parts = (f"{wording.verdict(rated)}.", *map(sentence, rated.notes), on_paper(rated), action)
    return f"{rated.control.name}{f' ({rated.control.id})' * with_id}: {' '.join(filter(None, parts))}"


def unfixed(debrief: Debrief) -> Rated | None:
    """The next control to make an action of: a no, or failing that a partly."""
    waiting = (each for have in (Have.NO, Have.PARTLY) for each in debrief.ratings if each.have is have)
    return next((each for each in waiting if not each.action), None)


def ratings(view: View) -> Iterator[str]:
    if not view.debrief or not view.debrief.ratings:
        yield "The controls are rated in the debrief, after the step that lists them."
        return
    yield "Does our own organisation really have these?"
    yield from (rating(rated, with_id=True) for rated in view.debrief.ratings)


def commitments(view: View) -> Iterator[str]:
    debrief = view.debrief
    assert debrief
    yield f"The moment that mattered: {sentence(debrief.moment) or 'not recorded yet.'}"
    if len(debrief.gaps) < 2:
        yield f"The gap in our organisation: {sentence(debrief.gap) or 'not recorded yet.'}"
    else:
        yield from (f"Gap {number} in our organisation: {sentence(gap)}" for number, gap in enumerate(debrief.gaps, 1))
    yield from (wording.action(number, action) for number, action in enumerate(debrief.plan, 1))


def discussion(debrief: Debrief) -> Iterator[str]:
    for asked in debrief.discussion:
        yield f"{asked.number}. {asked.question}" + "".join(f' "{answer}"' for answer in asked.answers)
    yield from map(wording.idea, debrief.ideas)


def quiz(view: View) -> Iterator[str]:
    if not view.quiz.sitting and not view.quiz.closed:
        yield "The quiz is taken before round 2, and again after the case."
        return
    for question in view.quiz.questions:
        pairs = zip(LETTERS, question.choices, strict=True)
        choices = " ".join(f"{letter}) {sentence(text)}" for letter, text in pairs)
        choices *= not question.right
        so_far = f" {counted(question.answered, 'answer')} so far." * bool(question.answered)
        yield f"Question {question.number}. {question.text} {choices}{so_far}".strip()
        if question.right:
            yield wording.quiz_result(question)
    if view.quiz.sitting and any(seat.id == view.sender for seat in view.seats):
        yield "To answer, type quiz, the question's number and a letter. Only totals are ever shown."
    elif view.quiz.sitting:
        close = " Then quiz close gives out the answers." * (view.quiz.sitting is Sitting.AFTER)
        yield f"Count the hands for a, b and c, and type them after the question's number, as in quiz 1 2 3 0.{close}"
