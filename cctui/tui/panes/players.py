"""Who sits where, for a larger window."""

from cctui.engine.seeing.view_types import SeatView
from cctui.engine.values.words import seat_label
from cctui.messages import say
from cctui.tui import ink
from cctui.tui.ink import Row
from cctui.tui.panes.base import Showing, ViewPane


class PlayersPane(ViewPane[tuple[SeatView, ...]]):
    """Each player's name, and how often they have acted, where this view may know."""

    def part_of(self, showing: Showing) -> tuple[SeatView, ...]:
        return showing.view.seats

    def labels(self, part: tuple[SeatView, ...]) -> tuple[Row, Row]:
        return ink.plain(say("Players and moves"), "title"), []

    def rows(self, part: tuple[SeatView, ...], width: int, height: int | None) -> list[Row]:
        rows = []
        for seat in part:
            acted = "" if seat.acted is None else f" {seat.acted} "
            rows.append(
                ink.spread(
                    ink.plain(f" {ink.words(seat_label(seat.id))}  {seat.name}".rstrip()), ink.plain(acted), width
                )
            )
        return ink.list_to(rows, height)
