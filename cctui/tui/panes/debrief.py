"""The debrief: one revealed step at a time, and at the end the commitments."""

from cctui.messages import Part, part_of, say
from cctui.presenter import debrief
from cctui.tui import ink
from cctui.tui.ink import Row
from cctui.tui.panes.base import Showing, ViewPane
from cctui.tui.panes.reader import Prose, Reader, Text, text

_SHORT = 700
"""Characters in a step that can be set out with a blank row between its paragraphs."""


class DebriefPane(Prose, ViewPane[Text]):
    def part_of(self, showing: Showing) -> Text | None:
        view, reader = showing.view, self.query_ancestor(Reader)
        if not view.debrief or not view.debrief.sections:
            return None
        section = view.debrief.sections[showing.debrief_step]
        title = say(
            "Debrief {step}/{steps}: {title}",
            step=showing.debrief_step + 1,
            steps=view.debrief.steps,
            title=section.title,
        )
        reader.read(showing.debrief_step, ink.plain(title, "title"))
        parts = debrief.step(view.debrief, section)
        has_headings = Part.HEADING in map(part_of, parts)
        return text(parts, spaced=not has_headings and sum(len(each) + 50 for each in parts) < _SHORT)


class CaseOver(ViewPane[str]):
    def part_of(self, showing: Showing) -> str:
        return say(
            "The debrief reveals the rest, a step at a time: the ending, the operator, the logs, the other two hires "
            "and the controls. Then the table says what it will change."
        )

    def labels(self, part: str) -> tuple[Row, Row]:
        return ink.plain(say("The case is over"), "title"), []

    def rows(self, part: str, width: int, height: int | None) -> list[Row]:
        return ink.paragraph(part, width)
