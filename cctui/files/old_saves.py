"""Brings the events of a format 1 or 2 save up to date. Those formats kept a sentence of ours without its facts."""

import re

from attrs import evolve

from cctui.engine.values import events as ev
from cctui.engine.values.exercise import Have
from cctui.engine.values.state import Told

# These are the old formats' own words, and must not follow ours when those change.
_ANSWER = re.compile(r"(?:Not on file until stage (\d)\.|(The file does not say\.)|(.*))", re.DOTALL)
_YES_OR_NO = re.compile(r"(Yes|No)\.(?: (.+))?", re.DOTALL)
_FIXES = {
    "Put in place": Have.NO,
    "Finish putting in place": Have.PARTLY,
    "Find out whether we have": Have.UNKNOWN,
    "Test": Have.YES,
}


def with_facts(event: ev.Event, *, cell_answers: bool) -> ev.Event:
    """`cell_answers` is whether the cell has players, whose yes or no then opens each answer in a meeting."""
    if isinstance(event, ev.ActionPlanned) and event.action.control:
        return evolve(event, rated=_FIXES.get(event.action.text.partition(": ")[0]))
    if not isinstance(event, ev.Questioned | ev.QuestionAnswered):
        return event
    yes, rest = None, event.answer
    lead = _YES_OR_NO.fullmatch(rest) if isinstance(event, ev.QuestionAnswered) else None
    if lead and (cell_answers or not lead[2]):
        yes, rest = lead[1] == "Yes", lead[2] or ""
    found = _ANSWER.fullmatch(rest)
    assert found
    return evolve(event, told=Told(found[3] or "", yes, bool(found[2]), int(found[1] or 0)))
