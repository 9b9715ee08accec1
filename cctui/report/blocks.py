"""The parts of a document. They hold plain text only, so each renderer escapes in one place."""

from collections.abc import Sequence

from attrs import frozen


@frozen
class Text:
    """A paragraph, with an optional lead in bold."""

    text: str = ""
    lead: str = ""
    quiet: bool = False
    within: bool = False
    """It belongs to the paragraph before."""


Cell = str | tuple[Text, ...]


@frozen
class Facts:
    kind: str
    pairs: tuple[tuple[str, str], ...]


@frozen
class Table:
    kind: str
    head: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    narrative: bool = False
    """Each row is a title and several paragraphs."""


@frozen
class Bullets:
    items: tuple[Text, ...]


@frozen
class Chart:
    """Each renderer draws the tracks and the tier in its own way."""


@frozen
class Bars:
    """A stacked bar for each row, with its numbers in it."""

    subject: str
    series: tuple[tuple[str, str], ...]
    """The tone and the name of each part of a bar."""
    rows: tuple[tuple[str, tuple[int, ...]], ...]

    @property
    def longest(self) -> int:
        return max((sum(counts) for _, counts in self.rows), default=0) or 1


@frozen
class Signature:
    """Lines to fill in by hand."""

    names: tuple[str, ...]


Block = Text | Facts | Table | Bullets | Chart | Bars | Signature


def table_or(otherwise: str, kind: str, head: tuple[str, ...], rows: Sequence[tuple[Cell, ...]]) -> Block:
    return Table(kind, head, tuple(rows)) if rows else Text(otherwise, quiet=True)


@frozen
class Section:
    id: str
    title: str
    blocks: tuple[Block, ...]
    fiction: bool = False


@frozen
class Document:
    kind: str
    title: str
    subject: str
    facts: Facts
    warning: str
    sections: tuple[Section, ...]
    credit: str
