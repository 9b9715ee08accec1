"""The four formats: how each is written, and how a file in it is known again."""

import json
import re
from datetime import datetime
from typing import Any, Protocol

from attrs import asdict, frozen

from cctui import languages
from cctui.languages import ENGLISH, Language
from cctui.messages import say
from cctui.plaintext import clean
from cctui.report import markdown, outline, page
from cctui.report.cells import csv_text
from cctui.report.model import Report

_JSON_HEAD = {"generator": "cctui", "format": 1}
_CSV_HEAD = ("Number", "Action", "Owner", "Due", "Exercise", "Exercise date")  # not prose
# What `cctui actions` and `cctui programme` write is known again by its opening too.
PROGRAMME = say("Exercise programme")
ACTIONS_HEAD = ("Id", "Status", "Action", "Owner", "Due", "Team", "Agreed", "Control", "Marked", "Note")
PROGRAMME_HEAD = (
    "Record",
    "Date",
    "Team",
    "Subject",
    "Who",
    "Status",
    "Due",
    "Marked",
    "Note",
    "NIST CSF 2.0",
    "ISO/IEC 27001",
    "Id",
)
CALENDAR_MAKER = "-//cctui//actions//EN"


def _json(report: Report, language: Language = ENGLISH) -> str:
    def plain(_owner: Any, _field: Any, value: Any) -> Any:
        if isinstance(value, datetime):
            return value.isoformat()
        return clean(value) if isinstance(value, str) else value

    data: dict[str, Any] = _JSON_HEAD | asdict(report, value_serializer=plain) | {"credit": outline.CREDIT}
    # A line of the plan keeps the three fields that it has always had.
    data["plan_ids"] = [action.id for action in report.plan]
    data["plan"] = [{key: action[key] for key in ("text", "owner", "due")} for action in data["plan"]]
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def _csv(report: Report, language: Language = ENGLISH) -> str:
    exercise = report.title, f"{report.started:%Y-%m-%d}"
    rows = ((str(number), each.text, each.owner, each.due, *exercise) for number, each in enumerate(report.plan, 1))
    return csv_text(_CSV_HEAD, rows)


class _Renderer(Protocol):
    def __call__(self, report: Report, language: Language = ..., /) -> str: ...


@frozen
class Format:
    suffixes: tuple[str, ...]
    render: _Renderer
    """Scripts read JSON and CSV, so those are in English whatever the language."""
    encoding: str = "utf-8"
    """Of a file. Excel reads a CSV file as UTF-8 only if it begins with a byte order mark."""


FORMATS = {
    "html": Format((".html", ".htm"), page.render),
    "md": Format((".md", ".markdown"), markdown.render),
    "json": Format((".json",), _json),
    "csv": Format((".csv",), _csv, "utf-8-sig"),
}


def _is_markdown(text: str, language: Language) -> bool:
    credit = f"\n---\n\n{markdown.escape(language(outline.CREDIT))}"
    # A translation may put the byline's parts in any order, so only the English one can be looked for.
    byline = f" {outline.BYLINE}" if language is ENGLISH else ""
    ends = {PROGRAMME: credit, outline.KIND: credit + byline}
    return any(text.startswith(f"# {language(kind)}: ") and end in text for kind, end in ends.items())


def is_report(text: str) -> bool:
    """Whether cctui wrote this. It goes by the opening, since a save or a case can hold any words further in."""
    heads = (",".join(f'"{name}"' for name in head) for head in (_CSV_HEAD, ACTIONS_HEAD, PROGRAMME_HEAD))
    return (
        any(_is_markdown(text, languages.load(code)) for code in languages.codes())
        or (text.startswith("BEGIN:VCALENDAR") and f"PRODID:{CALENDAR_MAKER}" in text[:100])
        or bool(re.match(r'\[(?:\]\s*$|\{"id": "\w+-\d+", "status": )', text))
        or (text.startswith("<!doctype html>") and page.MARK in text[:200])  # not prose
        or text.startswith(('{\n  "generator": "cctui",', *heads))
    )
