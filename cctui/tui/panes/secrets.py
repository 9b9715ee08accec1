"""The IM pane. It holds nothing while it is closed."""

from collections.abc import Iterable, Iterator

from cctui.chair import Doors
from cctui.engine.seeing.view_types import View
from cctui.engine.values.words import IM
from cctui.messages import Part, tagged
from cctui.plaintext import counted
from cctui.presenter import coach, im_pages, now
from cctui.presenter.im_pages import IM_PAGES
from cctui.text import hosting
from cctui.tui.ink import Row
from cctui.tui.keymap import Keymap
from cctui.tui.panes.base import Showing, ViewPane
from cctui.tui.panes.reader import Prose, Reader, Text, text
from cctui.tui.table_state import IM_TABS


class ImPane(Prose, ViewPane[Text]):
    def part_of(self, showing: Showing) -> Text | None:
        view, keymap, tab = showing.view, showing.keymap, showing.im_tab
        if not tab:
            return None
        title: Row = []
        for each in IM_TABS:
            title += [(f"[{each.upper()}]", "title") if each == tab else (each.capitalize(), "text"), ("  ", "text")]
        self.query_ancestor(Reader).read(tab, [*title, ("tab", "key"), (" next page", "text")])
        if tab == "seats":
            return text(_seats(showing.doors, keymap))
        return text(IM_PAGES[tab](view) if tab in IM_PAGES else _now(view, keymap, coached=showing.coached))


def _now(view: View, keymap: Keymap, *, coached: bool) -> Iterator[str]:
    yield from im_pages.summary(view)
    yield " ".join(
        f"Hire {hire.number}: {'gone' if hire.gone else counted(len(hire.clues), 'clue') + ', gate met' * hire.gate}."
        for hire in view.hires
    )
    if any(move.hire for move in view.queue + view.over_cap):
        yield f"To choose the fact that a success reveals, press {keymap['adjust']}, then c."
    if coached:
        advice: Iterable[str] = list(coach.advice(view))[1:]
        yield from advice
        if view.offers.calls and not view.call:
            yield f"If they call. {' '.join(now.call_checklist(view))}"


def _seats(doors: Doors | None, keymap: Keymap) -> Iterator[str]:
    if not doors or not doors.is_open:
        how = f"Press {keymap['host']} to let players join." if doors else "cctui host starts a game that is."
        yield f"This game is not open to remote seats. {how}"
        return
    seats = doors.invitations()
    # The IM's own comes last: it is the one that nobody is waiting for.
    invitations = sorted(seats, key=lambda each: each.seat == IM)
    yield f"Connected: {', '.join(each.seat for each in seats if each.connected) or 'nobody'}."
    yield f"Players run: {invitations[0].command.replace(f'{invitations[0].seat}@', 'SEAT@')}"
    yield f"Host key: {invitations[0].fingerprint}"
    yield from (f"{each.seat}: {each.code}{' (connected)' * each.connected}" for each in invitations)
    if link := doors.join_link:
        yield from hosting.join_words(link)
    yield tagged(Part.HEADING, f"{keymap['host']} reissues a code. Each seat's invitation, to paste:")
    yield from (paragraph for each in invitations for paragraph in hosting.invitation(each))
