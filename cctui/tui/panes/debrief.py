"""The debrief: one revealed step at a time, and at the end the commitments."""

import re

from cctui.engine.values.words import DebriefStep
from cctui.presenter import organisation, pages
from cctui.tui import ink
from cctui.tui.ink import Row
from cctui.tui.panes.base import Showing, ViewPane
from cctui.tui.panes.reader import Prose, Reader, Text, headed, text

_SHORT = 700
"""Characters in a step that can be set out with a blank row between its paragraphs."""
_THREAD = re.compile(r'(.+? \([^()]+\))\. (.+?) (Story: ".+?") (Record: .+?) (The story .+)')


def _set_out(paragraph: str) -> tuple[str, ...]:
    """A thread gets a heading, and a paragraph for each of its steps."""
    steps = _THREAD.fullmatch(paragraph)
    return (pages.Heading(steps[1]), *steps.groups()[1:]) if steps else (paragraph,)


class DebriefPane(Prose, ViewPane[Text]):
    def part_of(self, showing: Showing) -> Text | None:
        view, reader = showing.view, self.query_ancestor(Reader)
        if not view.debrief or not view.debrief.sections:
            return None
        section = view.debrief.sections[showing.debrief_step]
        title = f"Debrief {showing.debrief_step + 1}/{view.debrief.steps}: {section.title}"
        reader.read(showing.debrief_step, ink.plain(title, "title"))
        paragraphs = section.paragraphs
        if section.chapter is DebriefStep.COMMITMENTS:
            talk, agreed = organisation.discussion(view.debrief), pages.commitments(view)
            return text([*headed("To discuss", talk), *headed("Agreed", agreed), pages.Heading(view.debrief.closing)])
        if section.chapter is DebriefStep.CONTROLS:
            ours = map(organisation.rating, view.debrief.ratings)
            return text(headed("In our own organisation", ours) + headed("In the story", paragraphs))
        if section.chapter is DebriefStep.DECOYS:
            paragraphs = tuple([pages.Heading(each) if each.startswith("Hire ") else each for each in paragraphs])
        if section.chapter is DebriefStep.DECOYS or any(map(_THREAD.fullmatch, paragraphs)):
            return text(part for each in paragraphs for part in _set_out(each))
        return text(paragraphs, spaced=sum(len(each) + 50 for each in paragraphs) < _SHORT)


class CaseOver(ViewPane[str]):
    def part_of(self, showing: Showing) -> str:
        return (
            "The debrief reveals the rest, a step at a time: the ending, the operator, the logs, the other two hires "
            "and the controls. Then the table says what it will change."
        )

    def labels(self, part: str) -> tuple[Row, Row]:
        return ink.plain("The case is over", "title"), []

    def rows(self, part: str, width: int, height: int | None) -> list[Row]:
        return ink.paragraph(part, width)
