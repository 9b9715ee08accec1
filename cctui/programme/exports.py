"""The lists of games and actions as data: JSON, CSV and a calendar."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from typing import Any

from cctui.languages import ENGLISH, Language
from cctui.messages import say, term
from cctui.programme.marks import Status
from cctui.programme.shelf import Promise, Shelved
from cctui.report.cells import csv_text
from cctui.report.formats import ACTIONS_HEAD, CALENDAR_MAKER


def game_data(game: Shelved) -> dict[str, Any]:
    summary = game.summary
    return {
        "id": summary.id,
        "date": summary.day.isoformat(),
        "team": game.team or None,
        "facilitator": summary.facilitator or None,
        "case": summary.case,
        "title": summary.title,
        "kind": summary.kind,
        "finished": summary.finished,
        "result": summary.result,
        "open_actions": game.open_actions,
        "path": str(game.path),
    }


def action_data(promise: Promise, today: date) -> dict[str, Any]:
    last = promise.marks[-1] if promise.marks else None
    return {
        "id": promise.id,
        "status": promise.status.value,
        "overdue": promise.is_overdue(today),
        "text": promise.text,
        "owner": promise.owner,
        "due": promise.due and promise.due.isoformat(),
        "team": promise.game.team or None,
        "agreed": promise.game.summary.day.isoformat(),
        "control": promise.control or None,
        "marked": last and last.day.isoformat(),
        "note": last.note if last else "",
    }


def actions_csv(promises: Sequence[Promise], today: date) -> str:
    rows = (action_data(each, today) | {"status": each.standing(today)} for each in promises)
    keys = ("id", "status", "text", "owner", "due", "team", "agreed", "control", "marked", "note")
    return csv_text(ACTIONS_HEAD, ([row[key] or "" for key in keys] for row in rows))


def calendar(promises: Sequence[Promise], language: Language = ENGLISH) -> str:
    """An all-day event for each open action that has a date. Outlook and Google Calendar do not import to-dos."""
    import icalendar

    made = icalendar.Calendar()
    made.add("prodid", CALENDAR_MAKER)
    made.add("version", "2.0")
    for each in promises:
        if each.due and each.status is Status.OPEN:
            about = say(
                "Owner: {owner}. Team: {team}. Agreed {day}. When it is done, run: cctui actions done {id}",
                owner=each.owner or say("not set"),
                team=each.game.team or term("a team", "none"),
                day=each.game.summary.day,
                id=each.id,
            )
            event = icalendar.Event()
            event.add("uid", f"{each.id}@cctui")
            event.add("dtstamp", datetime.now(UTC))
            event.add("dtstart", each.due)
            event.add("dtend", min(each.due, date.max - timedelta(1)) + timedelta(1))
            event.add("summary", language(say("Due: {action}", action=each.text)))
            event.add("description", language(about))
            event.add("transp", "TRANSPARENT")
            made.add_component(event)
    return str(made.to_ical().decode())
