"""The roll queue, with this turn's thrown rolls, and the tier log."""

from typing import NamedTuple

from cctui.engine.seeing.view_types import MoveView, ThrownView, TierEntry
from cctui.engine.values.verbs import VERBS
from cctui.engine.values.words import IM, PROJECTOR, seat_label
from cctui.presenter import now
from cctui.tui import ink
from cctui.tui.ink import Hint, Row
from cctui.tui.panes.base import Showing, ViewPane


class Queue(NamedTuple):
    title: str
    thrown: tuple[ThrownView, ...] = ()
    waiting: tuple[MoveView, ...] = ()
    over_cap: tuple[MoveView, ...] = ()
    keys: tuple[Hint, ...] = ()
    when_empty: str = ""


def _named(lead: str, move: MoveView | ThrownView, fates: list[str], width: int) -> Row:
    """The fullest wording that fits, of the move and of what stands at its right."""
    verb, seat = VERBS[move.verb], seat_label(move.seat)
    aim = f" #{move.hire}" * bool(move.hire) + " +cover" * (isinstance(move, MoveView) and move.cover)
    names = [f"{seat} {verb.label}"] * (width > 40) + [f"{seat} {verb.short}"] * (width > 32) + [verb.short]
    ways = [(f"{lead}{move.number} {name}{aim}", f" {fate}") for fate in fates for name in names]
    name, fate = next((way for way in ways if len("".join(way)) <= width), ways[-1])
    return ink.spread(ink.plain(name), ink.plain(fate), width)


def _thrown(move: ThrownView, width: int) -> Row:
    fates = ["no doubt", "given"] if move.die is None else [f"{move.die} vs {move.target}", f"{move.die}"]
    fates = [f"{fates[0]}, a {'success' if move.success else 'failure'}"] * (width > 40) + fates
    return [("✓", "good") if move.success else ("✗", "text"), *_named("", move, fates, width - 1)]


def _waiting(move: MoveView, mark: str, width: int) -> Row:
    fates = [f"{move.effect} on {move.target}+"] * (width > 40) + [f"needs {move.target}+", f"{move.target}+"]
    return _named(mark, move, ["put off"] if move.put_off else ["over cap", "waits"] if mark == "-" else fates, width)


class RollQueue(ViewPane[Queue]):
    def part_of(self, showing: Showing) -> Queue:
        view, hint = showing.view, showing.keymap.hint
        if view.turn and not view.follows_turn:
            return Queue("Roll queue", when_empty="Hidden from this view.")
        title = "Roll queue (no cap)" if view.ims_turn else f"Roll queue {view.rolls}/{view.rules.rolls} used"
        keys = [hint("no-doubt")] * (view.sender == IM) + [hint("adjust", "adjust")] * (view.sender != PROJECTOR)
        empty = "Press a verb's key." if view.offers.verbs and not view.ims_turn else "No move yet."
        return Queue(title, view.thrown, view.queue, view.over_cap, tuple(keys), empty)

    def labels(self, part: Queue) -> tuple[Row, Row]:
        return ink.plain(part.title, "title"), []

    def rows(self, part: Queue, width: int, height: int | None) -> list[Row]:
        """What waits comes before what is thrown, if both do not fit."""
        thrown = [_thrown(move, width) for move in part.thrown]
        waiting = [_waiting(move, " " if place else ">", width) for place, move in enumerate(part.waiting)]
        waiting += [_waiting(move, "-", width) for move in part.over_cap]
        if height is None or not (thrown or waiting):
            return thrown + waiting or [ink.plain(f" {part.when_empty}", "muted")]
        if len(waiting) > height > 1:
            left_out = len(waiting) - height + 1
            more = f" +{left_out} {'over the cap' if left_out <= len(part.over_cap) else 'more'}  "
            return [*waiting[: height - 1], [(more, "warn"), *ink.hints(part.keys, width - len(more))]]
        rows = thrown[max(0, len(thrown) + len(waiting) - height) :] + waiting
        if part.over_cap or (waiting and height > 6):
            rows.append([(" ", "text"), *ink.hints(part.keys, width - 1)])
        return rows


def _cause(detail: str, width: int) -> str:
    """Such as `Worker's Use-key scored`. The seat gives way first."""
    return detail if len(detail) <= width else detail.partition("'s ")[2] or detail


class TierLog(ViewPane[tuple[TierEntry, ...]]):
    """The latest changes of tier."""

    def part_of(self, showing: Showing) -> tuple[TierEntry, ...]:
        return showing.view.tier_log

    def labels(self, part: tuple[TierEntry, ...]) -> tuple[Row, Row]:
        return ink.plain("Tier log", "title"), []

    def rows(self, part: tuple[TierEntry, ...], width: int, height: int | None) -> list[Row]:
        if height == 1:
            latest = [", ".join(f"R{each.round} {each.tier}" for each in part[-count:]) for count in (2, 1)]
            return [
                ink.longest_fit(
                    [[(" Tier log ", "title"), (text or "no change yet", "text")] for text in latest], width
                )
            ]
        rows = [ink.plain(f" R{each.round} {each.tier:7} {_cause(each.detail, width - 12)}") for each in part]
        about = "No change yet. A lookup raises the tier, and so does a slip by the cell."
        return rows[-(height or 0) :] or ink.paragraph(about, width, "muted", lead=ink.plain(" "))


class BehindTheScreen(ViewPane[tuple[str, ...]]):
    """For the replay: what only the IM knew."""

    def part_of(self, showing: Showing) -> tuple[str, ...] | None:
        view = showing.view
        causes = [f"R{entry.round} {entry.tier}: {entry.detail}" for entry in view.tier_log]
        return (f"True Payoff {view.im.payoff_total}. {now.cover(view)}", *causes) if view.im else None

    def labels(self, part: tuple[str, ...]) -> tuple[Row, Row]:
        return ink.plain("Behind the screen", "title"), []

    def rows(self, part: tuple[str, ...], width: int, height: int | None) -> list[Row]:
        first = ink.prose(part[:1], width)
        return first + ink.prose(part[1:], width)[-max(1, (height or 0) - len(first)) :]
