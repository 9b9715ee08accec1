"""The game's panes again, for a step of the replay."""

from textual.app import ComposeResult

from cctui.messages import say, term
from cctui.tui import threads
from cctui.tui.boards import table
from cctui.tui.boards.base import Board
from cctui.tui.panes.base import Showing
from cctui.tui.panes.messages import Keys
from cctui.tui.panes.queue import BehindTheScreen
from cctui.tui.replay import ReplayScene


class ReplayBoard(Board[ReplayScene]):
    def compose(self) -> ComposeResult:
        yield from table.panes(BehindTheScreen())

    def states(self) -> list[str]:
        return table.states(self.scene.steps[self.scene.at][0])

    def show(self) -> None:
        steps, at = self.scene.steps, self.scene.at
        view, lines = steps[at]
        showing = Showing(
            view,
            self.scene.keymap,
            lines,
            threads.newest(view),
            lambda: [(then.round, line) for then, told in steps[: at + 1] for line in told],
            warning=say("REPLAY {step}/{steps}", step=at + 1, steps=len(steps)),
            has_keys=False,
        )
        self.hand_out(showing)

    def keys(self) -> Keys:
        return Keys(
            [
                ("← →", term("a key", "step")),
                ("↑ ↓", term("a key", "round")),
                ("esc", term("a key", "leave")),
                ("home end", say("first, last")),  # not prose
            ]
        )
