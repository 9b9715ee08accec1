"""Turns a seat's offers into the buttons and forms of its page, which knows no command of its own."""

from collections.abc import Iterator

from cctui.engine.language import notation
from cctui.engine.mechanics.seats import NAME_LIMIT
from cctui.engine.seeing import wording
from cctui.engine.seeing.offers import VerbOffer
from cctui.engine.seeing.view_types import CallView, View
from cctui.engine.values import commands as cmd
from cctui.engine.values.verbs import VERBS
from cctui.engine.values.words import DIE_SIDES, OTHER_TOPIC, Effect, Side, role_of
from cctui.host.web import debrief_forms
from cctui.host.web.feed import Page
from cctui.host.web.shapes import Option, form, step, words
from cctui.plaintext import capital, counted
from cctui.presenter import now
from cctui.presenter.evidence import gate
from cctui.presenter.terms import verb_use


def _hire(view: View, number: int) -> str:
    return f"Hire {number}: {view.hire(number).job}"


def _topics(view: View, ask: str) -> Page:
    options = [
        (topic.id, topic.question, f"Not on file until stage {topic.stage}" * (topic.stage > view.stage))
        for topic in view.case.topics
    ]
    return step(ask, [*options, (OTHER_TOPIC, "Something else", "")])


def _controls(view: View) -> list[Option]:
    return [(control.id, control.name, "") for control in view.case.controls]


def forms(view: View) -> Iterator[Page]:
    """All that the view's sender can do now. A form's `send` names it."""
    offers, seat = view.offers, view.sender
    if view.call:
        yield from _in_a_call(view, view.call)
    if offers.roll:
        roll, sides = f"roll move={view.queue[0].number}", {"type": "number", "min": 1, "max": DIE_SIDES}
        yield form("main", "Roll the die", roll)
        field = {"label": f"The number, 1 to {DIE_SIDES}", "before": "", "input": sides | {"required": True}}
        yield form("now", "I threw a real die", f"{roll} ", step("What did it show?", field=field))
    yield from _leads(view)
    yield from (_verb(view, offer) for offer in offers.verbs)
    for move in (*view.queue, *view.over_cap):
        if move.seat == seat and not view.call:
            yield form("more", f"Withdraw move {move.number}", f"drop {move.number}", note=now.move_name(view, move))
    if offers.answer and view.turn and not view.hops[-1].answer:
        ask = step("Which control would have stopped it?", _controls(view), field=words("Or in your own words"))
        note = f"The cell scored with {VERBS[view.hops[-1].verb].label}. The answer is kept for the debrief."
        yield form("more", "What would have stopped the last score?", "answer", ask, note=note)
    if view.cell and len(offers.holders) > 1:
        ask = step("Who holds cover in this stage?", [(role, role.full_name, "") for role in offers.holders])
        yield form("more", "Choose who holds cover", "holder", ask, note=now.cover(view))
    yield from debrief_forms.forms(view)
    for side in offers.calls:
        lead = ["Play stops, and everyone votes on which hire to call to a meeting.", *now.call_checklist(view)]
        ask = step("Stop the line?", [("", "Yes, stop the line", "")], lead)
        yield form("stop", "Stop the line", f"call {side}", ask, note="Call a vote on a suspect, once a stage.")
    ask = step("What shall the table call you?", field=words("Your name", most=NAME_LIMIT))
    yield form("role", "Set your name", f"seat name {seat}", ask)
    yield form("chat", "Send", f"{seat} say", step("", field=words("A message to your table")))


def _leads(view: View) -> Iterator[Page]:
    for lead in view.leads:
        command = lead.command
        evidence = view.hire(lead.hire).evidence_on(lead.topic)
        if isinstance(command, cmd.Meet):
            label, cost = f'Ask for their story: "{evidence.label}"', "It is one of the meeting's questions."
        elif evidence.check:
            label = f"Check hire {lead.hire}'s story: {evidence.check.what}"
            cost = f"{VERBS[command.verb].label}. {_cost(view, VERBS[command.verb].effect)}"
        else:
            label, cost = f'Ask hire {lead.hire} about "{evidence.label}"', _cost(view, Effect.LOOKUP)
        story = [f'Their story: "{evidence.story}"'] * bool(evidence.story)
        ask = step(label, [("", "Do it", cost)], [evidence.text, *story])
        yield form("now" if view.call else "lead", label, notation.write(command), ask, note=cost)


def _cost(view: View, effect: Effect) -> str:
    if effect is Effect.LOOKUP:
        return f"No roll, but one of the table's {counted(view.lookups, 'lookup')}." if view.lookups > 1 else _LAST
    if view.rolls + len(view.queue) >= view.rules.rolls:
        return "The round's rolls are all taken, so it would have to wait."
    return "It needs a roll."


_LAST = "No roll, but it is the table's last lookup."


def _verb(view: View, offer: VerbOffer) -> Page:
    verb, seat = offer.verb, view.sender
    foreseen = view.case.has_threads and verb.role and verb.side is Side.COMPANY
    aims: list[Option] = [
        (str(hire), _hire(view, hire), capital(wording.prospect(view.hire(hire).prospect(verb.id))) if foreseen else "")
        for hire in offer.hires
    ]
    aims += [(f"control={each}", view.case.control_name(each), "Put this control in place") for each in offer.controls]
    if view.offers.cover and verb.effect is Effect.SCORES:
        aims = [("", "In the open", "The tier may rise."), ("cover", "Under cover", "Uses this stage's cover roll.")]
    cost = _cost(view, verb.effect)
    if band := dict(view.cell.bands).get(verb.id) if view.cell else None:
        cost = f"{band.capitalize()} in this round. {cost}"
    steps = [step(verb_use(verb), aims or [("", "Do it", "")], [cost])]
    if verb.id == "question":
        steps.append(_topics(view, "What do you ask?"))
    group = "own" if verb.role is role_of(seat) else "borrow" if verb.role else "lookup"
    return form(group, verb_use(verb), f"{seat} {verb.id}", *steps, note=f"{verb.label}. {cost}")


def _in_a_call(view: View, call: CallView) -> Iterator[Page]:
    offers, seat = view.offers, view.sender
    if seat in offers.voters:
        for hire in (hire for hire in view.hires if not hire.gone):
            label, note = _hire(view, hire.number), f"{counted(len(hire.clues), 'clue')}. {gate(hire).text}"
            yield form("now", label, f"{seat} vote {hire.number}", note=note, chosen=call.own_finger == hire.number)
        yield form("now", "Fold my arms", f"{seat} vote -", note="Point at nobody.", chosen=call.own_finger == cmd.FOLD)
    if offers.reply:
        yield from (form("main", word.capitalize(), f"reply {word}") for word in ("yes", "no"))
    if offers.meet:
        yield form("now", "Put a question", f"{seat} meet", _topics(view, f"A question for hire {call.suspect}"))
    if offers.cut:
        lead = ["Agree it with your table first. Name the control that would have stopped them."]
        field = words("Or say who was harmed", before="human-cost ")
        yield form("cut", f"Cut hire {call.suspect}", "cut", step("On what grounds?", _controls(view), lead, field))
