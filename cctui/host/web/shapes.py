"""The shape of a form, which is a command with blanks in it. Each step fills one in.

On the wire a form has a `group` that says where it goes, a `label` and a `note`. A step has a question in `ask`, and
`options` of word, label and note, or a `field`. The page sends back `send`, followed by one answer from each step.
Those words all come from `notation.write`, so nothing here knows how a command is spelt.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from attrs import evolve, frozen

from cctui.engine.language import notation
from cctui.engine.values import commands as cmd
from cctui.host import limits
from cctui.host.web.feed import Page

BLANK: Any = ""
"""For a part of a command that a step is to fill in."""
_TYPED = "\0"


@frozen
class Option:
    label: str
    fills: Mapping[str, object]
    note: str = ""


@frozen
class Field:
    label: str
    fills: str
    input: Page


@frozen(eq=False)
class Step:
    ask: str
    options: Iterable[Option] = ()
    lead: Iterable[str] = ()
    field: Field | None = None


def words(label: str, fills: str = "text", *, most: int = limits.TEXT, needed: bool = True) -> Field:
    return Field(label, fills, {"type": "text", "maxlength": most, "required": needed})


@lru_cache(maxsize=2048, typed=True)
def _added(command: cmd.Command, **fills: Any) -> str:
    """The words that `command` gains when these blanks are filled in."""
    filled = notation.write(evolve(command, **fills)).split(" ")
    for word in notation.write(command).split(" "):
        filled.remove(word)
    return " ".join(filled)


def form(group: str, label: str, command: cmd.Command, *steps: Step, note: str = "", chosen: bool = False) -> Page:
    def typed(field: Field) -> Page:
        before = _added(command, **{field.fills: _TYPED}).removesuffix(_TYPED)
        return {"label": field.label, "before": before, "input": field.input}

    send = notation.write(command)
    shown = tuple(
        {
            "ask": step.ask,
            "lead": tuple(step.lead),
            "options": tuple([(_added(command, **each.fills), each.label, each.note) for each in step.options]),
            "field": step.field and typed(step.field),
        }
        for step in steps
    )
    return {"group": group, "label": label, "note": note, "send": send, "steps": shown, "chosen": chosen}
