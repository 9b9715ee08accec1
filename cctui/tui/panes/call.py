"""The middle of the table while the line is stopped: the vote, then the meeting."""

from cctui.engine.seeing.view_types import CallView, View
from cctui.engine.values.commands import FOLD
from cctui.engine.values.words import HIRES, CallStep, Mode, seat_label
from cctui.plaintext import listed
from cctui.presenter import now
from cctui.tui import ink
from cctui.tui.ink import Row
from cctui.tui.panes.base import Showing, ViewPane

Call = tuple[View, str | None]
"""With the seat whose finger is typed next."""


class CallPane(ViewPane[Call]):
    def part_of(self, showing: Showing) -> Call | None:
        return (showing.view, showing.voter) if showing.view.call else None

    def labels(self, part: Call) -> tuple[Row, Row]:
        view, call = part[0], part[0].call
        assert call
        held = ". A call waits" if call.held else ""
        if call.suspect:
            gate = ("no cut is possible", "warn") if call.no_cut else ("the cut gate is met", "good")
            title = f"Meeting with hire {call.suspect}: {len(call.asked)} of {view.rules.meeting_questions} questions"
            return [(f"{title}, ", "title"), gate, (held, "text")], []
        question = "whom do you accuse?" if view.mode is Mode.COMRADES else "who is the operator?"
        title = f"Vote again: hires {listed(call.tied)} tied." if call.step is CallStep.REVOTE else f"Vote: {question}"
        return [(title, "title"), (f" {len(call.voted)} of {len(call.voters)} are in, sealed{held}", "text")], []

    def rows(self, part: Call, width: int, height: int | None) -> list[Row]:
        view, voter = part
        assert view.call
        if view.call.suspect:
            return _meeting(view, view.call, width, height or 1)
        return _vote(view, view.call, voter, width, height or 1)


def _short(name: str, width: int) -> str:
    """Keeps the number that tells two players of one role apart."""
    if len(name) > width:
        name = name.partition(" (")[0]
    stem, _, number = name.rpartition(" ")
    return f"{ink.shorten(stem, width - len(number))}{number}" if number.isdigit() and len(name) > width else name


def _vote(view: View, call: CallView, voter: str | None, width: int, height: int) -> list[Row]:
    names = now.short_names(view)
    ballots = dict(call.ballots)
    fewest = 2 if width < 70 else 3
    columns = max(fewest, min(-(-len(call.voters) // height), width // 19))
    room = width // columns
    wide, cells = min(max(map(len, names.values())) + 2, room - 8), []
    for seat in call.voters:
        state = "voted" if seat in call.voted else f"was {ballots[seat]}" if ballots else "..."
        if seat == view.sender and call.own_finger is not None:
            state = f"hire {call.own_finger}" if call.own_finger else "folded"
        state = "folded" if ballots.get(seat) == FOLD else state
        name = ink.fit(
            [
                (">" if seat == voter else " ", "title"),
                (_short(names[seat], wide - 1), "selected" if seat == voter else "text"),
            ],
            wide,
        )
        cells.append(ink.fit([*name, (f" {state}", "good" if seat in call.voted else "muted")], room))
    rows = [
        [span for cell in cells[start : start + columns] for span in cell] for start in range(0, len(cells), columns)
    ]
    if len(rows) > height:
        top = call.voters.index(voter) // columns // height * height if voter else 0
        return rows[top:]
    if voter and len(rows) + 2 <= height:
        who = "Your" if voter == view.sender else f"{names[voter]}'s"
        rows += [[], ink.plain(f" {who} finger: press a hire's number, or - for folded arms.")]
    return rows


def _meeting(view: View, call: CallView, width: int, height: int) -> list[Row]:
    assert call.suspect
    answered = len(call.asked) - call.waiting
    said = view.hire(call.suspect).said[-answered:] if answered else ()
    for in_full in (True, False):
        rows: list[Row] = []
        for place, topic_id in enumerate(call.asked):
            topic = view.case.topic(topic_id)
            question = topic.question if topic else "A question off the list."
            if place >= answered:
                rows += ink.paragraph(question, width, "title")
                continue
            asked = question if in_full else f"{topic.label if topic else 'Other'}?"
            *above, last = ink.paragraph(asked, width, "title")
            answer = f'"{said[place].text}"'
            if ink.width_of(last) + 12 > width:
                above, last = [*above, last], ink.plain(" ")
            rows += [*above, *ink.paragraph(answer, width, lead=[*last, (" ", "text")], hang=2)]
        if rows and (len(rows) <= height or not in_full):
            return rows[-height:]
    fingers = [
        f"{f'For hire {finger}' if finger else 'Folded'}: {', '.join(seats)}."
        for finger in (*HIRES, FOLD)
        if (seats := [seat_label(seat) for seat, hire in call.ballots if hire == finger])
    ]
    shown = ink.paragraph(" ".join(fingers), width)
    about = "Answers are yes or no, and are never clues. There is no timer."
    return [*shown, *ink.paragraph(about, width), *ink.paragraph(call.no_cut or "", width)]
