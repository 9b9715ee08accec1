"""A view as the data of a page. It is worded here, so the page only lays it out."""

import re
from collections.abc import Sequence

from cctui.chair import JoinLink
from cctui.engine.seeing import wording
from cctui.engine.seeing.narration import Line
from cctui.engine.seeing.view_types import CallView, Evidence, HireView, ThrownView, View
from cctui.engine.values import events as ev
from cctui.engine.values.state import Action
from cctui.engine.values.verbs import VERBS, verbs_of
from cctui.engine.values.words import (
    OTHER_TOPIC,
    ROUNDS,
    STAGE_NAMES,
    Audience,
    CallStep,
    DebriefStep,
    Role,
    Side,
    Verdict,
    role_of,
    seat_label,
    seat_name,
)
from cctui.host import limits
from cctui.host.web.feed import Page
from cctui.host.web.forms import forms
from cctui.plaintext import capital, counted, sentence
from cctui.presenter import evidence, now, opening, organisation, pages, terms
from cctui.presenter.terms import FIRST_TERMS, SCRIBE, SIDES, verb_use
from cctui.viewer import Viewer

_LINES_KEPT, _LINES_DROPPED = 1000, 200
"""A page has the last of a very long history. Older lines go in blocks, so that most updates only add."""
_ADDRESSED = re.compile(r", to the \S+ table:")


class Pages:
    """Draws what a whole audience sees once for each revision, however many seats it has."""

    def __init__(self) -> None:
        self._shared: dict[Audience, tuple[int, Page]] = {}

    def _of_the_audience(self, viewer: Viewer) -> Page:
        revision, page = self._shared.get(viewer.audience, (-1, {}))
        if revision != viewer.chair.revision:
            fresh = _table(viewer.view, viewer.lines, list(viewer.chair.history(viewer.audience)))
            # A part that is as it was stays the same object, which each seat's feed then skips at a glance.
            page = {key: page[key] if page.get(key) == part and key in page else part for key, part in fresh.items()}
            self._shared[viewer.audience] = (viewer.chair.revision, page)
        return page

    def player(self, viewer: Viewer, offered: Action | None, declined: bool) -> Page:
        view = viewer.view
        due = now.what_now(view)
        assert due
        heading, is_due = due.heading, due.is_due
        text: list[str] = [due.text, *due.more]
        text += ["New here? The story and the rules are under Role."] * (view.round == 1 and not view.news)
        role = role_of(view.sender)
        name = next(seat.name for seat in view.seats if seat.id == view.sender)
        return self._of_the_audience(viewer) | {
            "kind": "seat",
            "rev": viewer.chair.shown_revision,
            "me": {"role": seat_name(view.sender), "name": name, "side": SIDES[role.side], "verbs": _VERBS[role]},
            "now": {"heading": heading, "text": text, "due": is_due},
            "forms": list(forms(view)),
            "commitment": _commitment(offered, declined) if view.debrief else None,
        }

    def room(self, viewer: Viewer, link: JoinLink) -> Page:
        shown = {key: part for key, part in self._of_the_audience(viewer).items() if key not in _NOT_FOR_THE_ROOM}
        view = viewer.view
        is_starting = view.round == 1 and view.turn is Side.COMPANY and not (view.queue or view.thrown or view.call)
        rows = ["".join("01"[dark] for dark in row) for row in link.modules]
        return shown | {
            "kind": "room",
            "join": {"url": link.url, "rows": rows},
            "starting": is_starting and not view.news,
        }


_NOT_FOR_THE_ROOM = ("log", "chat", "guide", "controls", "secrets")
_VERBS = {role: [[verb.label, verb_use(verb)] for verb in verbs_of(role)] for role in Role} | {
    Role.SCRIBE: [[Role.SCRIBE.label, capital(SCRIBE)]]
}


def _recent(lines: list[str]) -> list[str]:
    return lines[max(0, len(lines) - _LINES_KEPT) // _LINES_DROPPED * _LINES_DROPPED :]


def _table(view: View, latest: Sequence[Line], history: Sequence[tuple[int, Line]]) -> Page:
    rules, told = view.rules, _latest(view, latest, history)
    besides = [line.text for line in told if not _is_on_the_newest_card(view, line)]
    return {
        "title": view.case.title,
        "when": f"{STAGE_NAMES[view.stage - 1]}, round {view.round} of {ROUNDS}",
        "turn": _turn(view),
        "event": [sentence(text) for text in (view.event, view.scenario_card) if text and view.turn],
        "tracks": [
            {"name": "Payoff", "value": view.payoff, "of": rules.payoff_track},
            {"name": "Exposure", "value": view.exposure, "of": rules.exposure_track},
            {"name": "Lookups", "value": view.lookups, "of": rules.lookups},
        ],
        "tier": {"name": view.tier.capitalize(), "target": None if view.cell else view.company_target},
        "latest": besides,
        "roll": _thrown(view, view.thrown[-1]) if view.thrown and not view.call else None,
        "rolled": any(line.about in (ev.Rolled, ev.Granted) for line in latest),
        "queue": [f"{now.move_name(view, move)} needs {move.target} or higher." for move in view.queue]
        + [f"{now.move_name(view, move)} has no roll in this round." for move in view.over_cap],
        "call": _call(view, view.call) if view.call else None,
        "vote": _vote(view, history),
        "hires": [_hire(view, hire) for hire in view.hires],
        "newest": view.news[-1] if view.news else None,
        "fresh": len(besides) < len(told),
        "controls": [view.case.control_name(control) for control in view.controls],
        "secrets": [*evidence.cell_file(view), now.cover(view)] if view.cell else [],
        "guide": {
            "brief": list(opening.story(view)),
            "rules": [*pages.aims(view), terms.FAIR_PLAY],
            "terms": [(each.name, each.meaning) for each in FIRST_TERMS],
        },
        "debrief": _debrief(view),
        "chat": _recent([_ADDRESSED.sub(":", line.text, 1) for _, line in history if line.about is ev.Talked]),
        "log": _recent([line.text for _, line in history if line.about not in (ev.Talked, ev.Revealed)]),
    }


def _turn(view: View) -> str:
    if view.call:
        return f"Meeting with hire {view.call.suspect}" if view.call.suspect else "The line is stopped"
    return f"{SIDES[view.turn]}'s turn" if view.turn else "The debrief"


def _latest(view: View, latest: Sequence[Line], history: Sequence[tuple[int, Line]]) -> list[Line]:
    """What the page does not show in a place of its own. Table talk leaves the last of it standing."""
    if latest and latest[0].about is ev.Talked:
        latest = [line for _, line in history if line.about is not ev.Talked][-1:]
    apart = (ev.Revealed, ev.RoundStarted, ev.TurnStarted, ev.VoteShown, ev.Rolled if view.thrown else ev.Talked)
    in_the_call = (ev.FingerIn, ev.QuestionAnswered, *[ev.QuestionPut] * (not view.call.waiting)) if view.call else ()
    return [line for line in latest if line.about not in (*apart, *in_the_call)]


def _is_on_the_newest_card(view: View, line: Line) -> bool:
    if not view.news or line.about not in (ev.ClueFound, ev.Questioned, ev.StoryHeard, ev.RecordFound):
        return False
    hire, topic = view.news[-1]
    return view.hire(hire).evidence_on(topic).is_quoted_in(line.text)


def _vote(view: View, history: Sequence[tuple[int, Line]]) -> list[str]:
    """The last count of fingers, until the table has moved on."""
    result: list[str] = []
    for _, line in reversed(history):
        if line.about is ev.VoteShown:
            result.insert(0, line.text)
        elif result or line.about in (ev.CallMade, ev.TurnStarted, ev.MoveDeclared, ev.Revealed):
            break
    return result


def _thrown(view: View, throw: ThrownView) -> Page:
    whose = f"{seat_label(throw.seat)}'s" if view.mode.seats(role_of(throw.seat).side) else f"{_side_of(throw)}'s"
    what = f"{whose} {VERBS[throw.verb].label}{f' on hire {throw.hire}' * bool(throw.hire)}"
    how = f"needed {throw.target}" if throw.die else "no doubt, no roll"
    result = f"{'Success' if throw.success else 'Failure'}: {how}"
    return {"die": throw.die, "what": what, "result": result, "success": throw.success}


def _side_of(throw: ThrownView) -> str:
    return SIDES[role_of(throw.seat).side]


def _call(view: View, call: CallView) -> Page:
    names = now.short_names(view)
    if not call.suspect:
        heading = "A tie: vote again" if call.step is CallStep.REVOTE else "A sealed vote"
        voters = [[names.get(voter, seat_label(voter)), voter in call.voted] for voter in call.voters]
        return {"heading": heading, "text": [call.reason] * bool(call.reason), "voters": voters}
    left = counted(view.rules.meeting_questions - len(call.asked), "question")
    answers = [said for said in view.hire(call.suspect).said if said.in_meeting]
    answered = answers[max(0, len(answers) - len(call.asked) + call.waiting) :]
    text = [f'{_question(view, said.topic)} "{said.text}"' for said in answered]
    text += [f"{capital(left)} left.", call.no_cut or "There is enough on the card for a cut."]
    return {
        "heading": f"Hire {call.suspect}, {view.hire(call.suspect).job}, is in the meeting",
        "text": text,
        "voters": [],
    }


def _hire(view: View, hire: HireView) -> Page:
    told = [each.topic for each in hire.evidence if each.story]
    said = [[_question(view, each.topic), each.text] for each in hire.said if each.topic not in told]
    return {
        "number": hire.number,
        "job": hire.job,
        "card": sentence(hire.card),
        "gate": evidence.gate(hire).text,
        "state": "gone" if hire.gone else "met" if hire.gate else "",
        "operator": hire.number == view.known_operator,
        "threads": [_thread(view, hire, each) for each in hire.evidence],
        "said": said,
    }


def _question(view: View, topic: str) -> str:
    known = view.case.topic(topic) if topic != OTHER_TOPIC else None
    return known.question if known else "Something else"


def _thread(view: View, hire: HireView, evidence: Evidence) -> Page:
    check, has_threads = evidence.check, view.case.has_threads
    mark = f"mark {hire.number} {evidence.topic}"
    marks = [
        [f"It {verdict}", f"{mark} {'clear' if verdict is evidence.mark else verdict}", verdict is evidence.mark]
        for verdict in Verdict
    ]
    if evidence.story is None:
        step = "Nobody has asked for their story yet."
    else:
        step = "" if evidence.found else wording.to_test(check, view.round)
    return {
        "topic": evidence.topic,
        "label": evidence.label,
        "kind": evidence.record,
        "text": sentence(evidence.text),
        "story": evidence.story,
        "source": check.what if check and evidence.found else None,
        "record": evidence.found,
        "next": step if has_threads else "",
        "progress": _PROGRESS.get(word := wording.progress(evidence), f"check in {word}") if has_threads else "",
        "marks": marks if view.offers.mark and evidence.story and has_threads else [],
    }


_PROGRESS = {
    "ask": "to ask",
    "check": "to check",
    "checked": "checked",
    "heard": "heard",
    "holds": "marked: holds",
    "fails": "marked: fails",
}


def _debrief(view: View) -> Page | None:
    if not view.debrief:
        return None
    debrief = view.debrief
    rated = [organisation.rating(each) for each in debrief.ratings if each.have or each.votes]
    texts = {
        DebriefStep.CONTROLS: ["In our own organisation:", *rated] if rated else [],
        DebriefStep.COMMITMENTS: [*organisation.discussion(debrief), debrief.closing],
    }
    sections = [{"title": each.title, "text": texts.get(each.chapter) or each.paragraphs} for each in debrief.sections]
    is_time = len(sections) == view.debrief.steps or view.debrief.plan
    return {"sections": sections, "plan": list(organisation.commitments(view.debrief)) if is_time else []}


def _commitment(offered: Action | None, declined: bool) -> Page:
    waiting = f"{sentence(offered.text)}{f' By {offered.due}.' * bool(offered.due)}" if offered else ""
    return {"waiting": waiting, "declined": declined, "longest": limits.TEXT}
