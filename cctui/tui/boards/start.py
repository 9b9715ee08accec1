"""The start screen. All but its top row is the questions of its flow."""

from textual.app import ComposeResult

from cctui.messages import say
from cctui.tui.boards.base import Board
from cctui.tui.panes.status import Bar, Header
from cctui.tui.scene import Scene
from cctui.version import __version__


class StartBoard(Board[Scene]):
    keeps_page = True

    def compose(self) -> ComposeResult:
        header = Header()
        header.show(Bar((say("Comrades & Chollimas"),), (f"cctui {__version__}",)))
        yield header
