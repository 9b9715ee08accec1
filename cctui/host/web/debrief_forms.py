"""The forms by which a player gives their own ratings, answers and ideas."""

from collections.abc import Iterator

from cctui.engine.seeing.view_types import Debrief, View
from cctui.engine.values.exercise import Have
from cctui.engine.values.quiz import LETTERS, Sitting
from cctui.host.web.feed import Page
from cctui.host.web.shapes import form, step, words
from cctui.plaintext import capital
from cctui.presenter.organisation import on_paper


def forms(view: View) -> Iterator[Page]:
    if view.debrief:
        yield from _ratings(view.debrief, view.sender)
        for asked in view.debrief.discussion:
            ask = step(asked.question, field=words("Your answer"), lead=["It is shown and reported without your name."])
            note = f"You said: {asked.own}" * bool(asked.own)
            send = f"{view.sender} discuss {asked.number}"
            yield form("more" if asked.own else "now", asked.question, send, ask, note=note)
    elif not view.call:
        lead = ["You will be told which move is nearest. It costs nothing, and is kept for the debrief."]
        ask = step("What would you do at work?", lead=lead, field=words("Your idea"))
        yield form("more", "I have another idea", f"{view.sender} idea", ask)
    yield from _quiz(view)


def _ratings(debrief: Debrief, seat: str) -> Iterator[Page]:
    """The next one to rate stands at the top, and those that are done can be changed further down."""
    waiting = [each for each in debrief.ratings if not each.own]
    for rated in (*waiting[:1], *(each for each in debrief.ratings if each.own)):
        name, lead = rated.control.name, filter(None, (rated.control.about, on_paper(rated)))
        options = [(each, capital(each.label), "") for each in Have]
        have = step(f"{name}: do you really have this at work?", options, lead)
        note = step("Anything to add?", field=words("A note, if you like. It has no name on it", needed=False))
        send = f"{seat} rate {rated.control.id}"
        if rated.own:
            yield form("more", name, send, have, note, note=f"You said: {rated.own.have.label}")
        else:
            yield form("now", f"Rate: {name}", send, have, note, note=f"Do you have it at work? {len(waiting)} to go.")


def _quiz(view: View) -> Iterator[Page]:
    """It is optional, so it comes to the top only once somebody has begun this sitting."""
    quiz = view.quiz
    if not quiz.sitting or view.call or (quiz.sitting is Sitting.AFTER and not quiz.begun):
        return
    group = "now" if any(each.answered for each in quiz.questions) else "more"
    for question in [each for each in quiz.questions if not each.own][:1]:
        ask = step(question.text, [(letter, text, "") for letter, text in zip(LETTERS, question.choices, strict=True)])
        label, send = f"Quiz: question {question.number} of 3", f"{view.sender} quiz {question.number}"
        yield form(group, label, send, ask, note="If you are asked to. Only totals are ever shown.")
