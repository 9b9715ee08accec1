"""Drives the real app from tests that are not async: a key, then its frame."""

import asyncio
from functools import cache
from pathlib import Path

from attrs import evolve
from textual.events import Key, Paste

from cctui.chair import Chair
from cctui.engine.language.grammar import parse
from cctui.engine.setup import deal
from cctui.engine.values.words import IM, Mode
from cctui.files.cases import load_case
from cctui.files.settings import Settings
from cctui.game import Game
from cctui.languages import ENGLISH
from cctui.link.terminal import Terminal
from cctui.link.wire import Wire
from cctui.tui.app import TableApp
from tests.engine.table import HANDS, threads
from tests.engine.table import hands as dealt

DRILL = Path(__file__).parents[1] / "data" / "drill.toml"
case_named = cache(load_case)


def new_game(mode="company", case=DRILL, *, seed=1, operator=2, practice=None, **table):
    case = case_named(case) if isinstance(case, str | Path) else case
    return Game.start(
        deal(case, seed=seed, operator=operator, mode=Mode(mode), **table), saved=False, practice=practice
    )


def submit(game, commands, sender=IM):
    """Plays commands, separated by semicolons, behind every screen's back."""
    for line in commands.split(";"):
        game.submit(parse(line)[0], sender)
    return game


def played(game):
    """A game's state without its id, which the command line draws afresh for each new game."""
    state = game.state
    setup = evolve(state.setup, exercise=evolve(state.setup.exercise, id=""))
    return evolve(state, setup=setup, exercise=evolve(state.exercise, id=""))


def commands(game):
    return [entry.record.command for entry in game.done[1:]]


_open = []


@cache
def _loop():
    return asyncio.new_event_loop()


def close_screens():
    while _open:
        _open.pop().close()


def threads_game(setup="", mode="company", *, operator=1, hands=HANDS, **table):
    """The format 2 sample, with a known deal."""
    start = evolve(deal(threads(), seed=1, operator=operator, mode=Mode(mode), **table), deal=dealt(hands))
    game = Game.start(start, saved=False)
    return submit(game, setup) if setup else game


class Screen:
    """An app on a wire. `first` is a game, a chair, or a function from the shell to a scene."""

    def __init__(self, first, sender=IM, *, size=(80, 24), settings=None, terminal=None, theme=None, language=ENGLISH):
        self.game = first if isinstance(first, Game) else None
        if self.game:
            first = Chair(first, sender, remote=sender != IM)
        self.sent, self._unacknowledged = bytearray(), []
        self.wire = Wire(self.sent.extend, size)
        options = {"settings": settings or Settings(), "theme": theme, "acknowledge": self._unacknowledged.append}
        self.app = TableApp(terminal or Terminal(), first, wire=self.wire, language=language, **options)
        self._task = _loop().create_task(self.app.run_async())
        _open.append(self)
        _loop().run_until_complete(self._until(lambda: self.sent))
        self.wait()

    async def _until(self, condition):
        async with asyncio.timeout(30):
            while not condition() and not self._task.done():
                await asyncio.sleep(0)
        if self.app.crash:
            raise self.app.crash

    def _do(self, action):
        """Does something in the loop, and waits until the app has drawn what came of it."""

        async def do():
            action()
            handled = []
            self.app.call_later(handled.append, True)
            await self._until(lambda: handled and not (self.app._frame_due or self.app._exit))

        _loop().run_until_complete(do())
        return self

    def wait(self, seconds=0):
        _loop().run_until_complete(asyncio.sleep(seconds))
        return self._do(lambda: None)

    def close(self):
        _loop().call_soon(self.wire.close)
        _loop().run_until_complete(self._task)

    @property
    def has_left(self):
        return self._task.done()

    @property
    def scene(self):
        return self.app.scene

    @property
    def look(self):
        return self.app.look

    @property
    def size(self):
        return self.wire.size

    def resize(self, width, height):
        return self._do(lambda: self.wire.resize(width, height))

    def press(self, keys):
        for key in keys.split():
            self._do(lambda key=key: self.app.post_message(Key(key, key if len(key) == 1 else None)))
        return self

    def burst(self, keys):
        """All of them before the app has a turn."""
        return self._do(lambda: [self.app.post_message(Key(key, key if len(key) == 1 else None)) for key in keys])

    def feed(self, data):
        """Bytes, as a terminal sends them."""
        return self._do(lambda: self.wire.feed(data.encode()))

    def paste(self, text):
        return self._do(lambda: self.app.post_message(Paste(text)))

    def type(self, text):
        return self.press(" ".join("space" if character == " " else character for character in text))

    def command(self, line):
        return self.press(":").type(line).press("enter")

    def hear(self, *, arrived=True):
        """Draws what other seats have done. Until that frame has `arrived`, keys were chosen from an older one."""
        self.wait()
        while arrived and self._unacknowledged:
            self._unacknowledged.pop(0)()
        return self

    @property
    def rows(self):
        return self.app.shown.rows

    @property
    def lines(self):
        return [line.rstrip() for line in self.app.screen_lines()]

    def text_of(self, pane):
        """What one widget shows, as a single line."""
        x, y, width, height = self.app.query_one(pane).region
        return " ".join(" ".join(line[x : x + width].strip("│") for line in self.lines[y : y + height]).split())

    @property
    def keys_row(self):
        return self.lines[-1]

    def __repr__(self):
        return "\n".join(self.lines)

    def shows(self, text):
        """Whether `text` is on the screen, even if it wraps."""
        return text in " ".join(" ".join(line.strip("│ ") for line in self.lines).split())
