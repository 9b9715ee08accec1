"""The owner of a game. It takes commands one at a time: decide, write the save, then tell the viewers."""

from __future__ import annotations

import os
from bisect import bisect_right
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path

import attrs
from attrs import field, frozen

from cctui.engine import setup
from cctui.engine.decide import decide
from cctui.engine.dice import SeededDice
from cctui.engine.evolve import evolve
from cctui.engine.language import grammar, notation
from cctui.engine.language.grammar import Redo, Undo
from cctui.engine.mechanics import senders
from cctui.engine.refusal import Refusal
from cctui.engine.seeing.narration import Line, narrate
from cctui.engine.seeing.views import view
from cctui.engine.sight import sight
from cctui.engine.values import commands as cmd
from cctui.engine.values.state import Setup, State
from cctui.engine.values.words import IM, Audience, seat_label
from cctui.files import journal, saves
from cctui.files.journal import Journal, TakenOver
from cctui.files.saves import Kind, Practice, Record, Save
from cctui.messages import quoted, say

BREAK = timedelta(minutes=15)
"""A longer gap between commands is taken for a break, and counts as this much play."""


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(7))


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


@frozen
class Entry:
    """An accepted command, with the game before and after it."""

    record: Record
    before: State
    after: State
    _lines: dict[Audience, tuple[Line, ...]] = field(factory=dict, init=False, eq=False)

    def lines(self, audience: Audience) -> tuple[Line, ...]:
        if audience not in self._lines:
            self._lines[audience] = narrate(self.before, self.record.events, audience)
        return self._lines[audience]


@frozen
class Reversal:
    """An undo or a redo. It names the command only to those who heard of it."""

    kind: Kind
    entry: Entry

    def lines(self, audience: Audience) -> tuple[Line, ...]:
        entry, sender = self.entry, self.entry.record.sender
        heard = entry.lines(audience)
        if not heard:
            return ()
        command = _read_back(entry.record.command)
        words = command and notation.as_seen(command, entry.before, sight(entry.before.mode, audience))
        what = quoted(words) if words else say("a step")
        if words and sender != IM:
            what = say("{seat}'s {command}", seat=seat_label(sender), command=what)
        named = Line(
            say("Took back {what}.", what=what) if self.kind is Kind.UNDO else say("Put back {what}.", what=what)
        )
        told = Line(say("That was: {line}", line=heard[0].text), minor=True)
        return (named, told) if not words or isinstance(command, cmd.Roll | cmd.Next) else (named,)


def _read_back(words: str) -> cmd.Command | None:
    """None if free text from a screen's dialog happens not to read as the command that carried it."""
    try:
        command, _ = grammar.parse(words)
    except Refusal:
        return None
    return command if isinstance(command, cmd.Command) else None


News = Entry | Reversal


class Game:
    """Holds every secret, so screens and seats get a `chair.Chair` instead."""

    def __init__(self, save: Save, writer: Journal | None = None, clock: Callable[[], datetime] = _now) -> None:
        self.setup, self.practice, self.journal, self.clock = save.setup, save.practice, writer, clock
        self.notes: list[str] = []
        """What the IM should know about how the game was opened."""
        self.taken_over = False
        self.records: list[Record] = []
        self.done: list[Entry] = []
        """The commands that stand, after the opening."""
        self.undone: list[Entry] = []
        self._news: list[News] = []
        self._heard: dict[Audience, list[int]] = {}
        self._states = [setup.blank(save.setup)]
        self._listeners: list[Callable[[], None]] = []
        for record in save.records:
            self._take(record)

    @classmethod
    def start(
        cls,
        dealt: Setup,
        *,
        path: Path | None = None,
        saved: bool = True,
        practice: Practice | None = None,
        clock: Callable[[], datetime] = _now,
    ) -> Game:
        opening = Record(Kind.COMMAND, IM, clock(), "", tuple(setup.begin(dealt).events))
        writer = journal.start(path, dealt.case.id) if saved else None
        if writer:
            writer.append(saves.header_text(dealt, practice) + saves.record_text(0, opening))
        return cls(Save(dealt, practice, (opening,)), writer, clock)

    @classmethod
    def read(cls, path: Path) -> Game:
        """A saved game to look at. Its file is not touched, and whoever is playing it goes on."""
        save = saves.load_save(path)
        game = cls._replayed(save, path)
        game.notes = [say("The save's last command was torn in saving, and is left out.")] * save.torn
        return game

    @classmethod
    def resume(cls, path: Path) -> Game:
        """A saved game to go on with, taken over from any process that still holds it."""
        games: list[Game] = []
        writer, _, notes = journal.resume(path, lambda save: games.append(cls._replayed(save, path)))
        games[-1].journal, games[-1].notes = writer, notes
        return games[-1]

    @classmethod
    def _replayed(cls, save: Save, path: Path) -> Game:
        game = cls(Save(save.setup, save.practice, ()))
        try:
            for record in save.records:
                game._take(record)
                game._news[-1].lines(Audience.IM)
            view(game.state, Audience.IM)
        except (ArithmeticError, AssertionError, AttributeError, LookupError, Refusal, TypeError, ValueError):
            number = len(game.records) - 1
            raise saves.does_not_fit(path, number) from None
        return game

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def revision(self) -> int:
        """Goes up with every command, undo and redo. It counts secret ones too, so no screen shows it."""
        return len(self._states) - 1

    def revision_for(self, audience: Audience) -> int:
        """A revision that is safe to show: it counts only what `audience` has been told of."""
        return self._counts(audience)[-1]

    def true_revision(self, shown: int, audience: Audience) -> int:
        """The latest revision at which `revision_for` gave `shown`, or else 0, which is always stale."""
        counts = self._counts(audience)
        return bisect_right(counts, shown) - 1 if shown <= counts[-1] else 0

    def _counts(self, audience: Audience) -> list[int]:
        counts = self._heard.setdefault(audience, [0])
        for news in self._news[len(counts) - 1 :]:
            counts.append(counts[-1] + bool(news.lines(audience)))
        return counts

    @property
    def unsaved(self) -> str | None:
        """Why the latest commands are not on disk, if they are not."""
        return self.journal.trouble if self.journal else None

    @property
    def is_saved(self) -> bool:
        """Whether every accepted command is on disk, as far as this process can still vouch for it."""
        return bool(self.journal) and not self.unsaved and not self.taken_over

    def submit(self, request: cmd.Command | Undo | Redo, sender: str = IM, revision: int | None = None) -> News:
        """Carries out a command, or raises `Refusal` with nothing changed."""
        try:
            if self.taken_over:
                raise TakenOver
            record, after = self._decide(request, sender, revision)
            if self.journal:
                self.journal.append(saves.record_text(len(self.records), record))
        except TakenOver:
            self.taken_over = True
            raise Refusal(say("This game has been resumed elsewhere: quit here, and go on there.")) from None
        self._take(record, after)
        self.announce()
        return self._news[-1]

    def _decide(
        self, request: cmd.Command | Undo | Redo, sender: str, revision: int | None
    ) -> tuple[Record, State | None]:
        state, is_stale = self.state, revision is not None and revision != self.revision
        if not isinstance(request, Undo | Redo):
            if revision is not None and is_stale:
                senders.authorise(state, request, sender)
                if not 1 <= revision < self.revision:
                    raise senders.stale()
                senders.check_fresh(self._states[revision], state, request)
            request = notation.tidied(request)
            if isinstance(request, cmd.PlanAction | cmd.Fix):
                # An undone action's id is not given out again: it may have been marked done elsewhere.
                state = attrs.evolve(state, planned=max(each.planned for each in self._states))
            now = self.clock()
            step = decide(state, request, SeededDice(self.setup.seed), sender, now.date())
            return Record(Kind.COMMAND, sender, now, notation.write(request), tuple(step.events)), step.state
        if sender != IM:
            raise Refusal(say("Only the IM can undo and redo: ask them."), "K")
        if is_stale:
            raise senders.stale()
        if isinstance(request, Undo) and len(self.done) == 1:
            raise Refusal(say("There is nothing to undo: this is the start of the game."))
        if isinstance(request, Redo) and not self.undone:
            raise Refusal(say("There is nothing to redo: it follows only an undo."))
        return Record(Kind.UNDO if isinstance(request, Undo) else Kind.REDO, sender, self.clock()), None

    def _take(self, record: Record, after: State | None = None) -> None:
        self.records.append(record)
        news: News
        if record.kind is Kind.COMMAND:
            if after is None:
                after = self.state
                for event in record.events:
                    after = evolve(after, event)
            news = Entry(record, self.state, after)
            self.done.append(news)
            self.undone.clear()
        else:
            source, target = (self.done, self.undone) if record.kind is Kind.UNDO else (self.undone, self.done)
            target.append(source.pop())
            news = Reversal(record.kind, target[-1])
        self._states.append(self.done[-1].after)
        self._news.append(news)

    def latest(self, audience: Audience) -> tuple[Line, ...]:
        """The last thing that `audience` was told."""
        return next((lines for news in reversed(self._news) if (lines := news.lines(audience))), ())

    def since(self, revision: int, audience: Audience) -> tuple[Line, ...]:
        return tuple(line for news in self._news[revision:] for line in news.lines(audience))

    def history(self, audience: Audience) -> Iterable[tuple[int, Line]]:
        """All that `audience` has been told of the commands that stand, with the round of each."""
        return [(entry.after.round, line) for entry in self.done for line in entry.lines(audience)]

    def time_played(self, *, until_now: bool = False) -> timedelta:
        times = [record.time for record in self.records] + ([self.clock()] if until_now else [])
        gaps = (later - earlier for earlier, later in pairwise(times))
        return sum((min(max(gap, timedelta()), BREAK) for gap in gaps), timedelta())

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Calls `listener` after every change, until the function returned is called."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def announce(self) -> None:
        for listener in tuple(self._listeners):
            listener()

    def close(self) -> None:
        """Tries once more to write what the save lacks, and lets go of the file."""
        if self.journal:
            if not self.taken_over:
                try:
                    self.journal.mend()
                except TakenOver:
                    self.taken_over = True
            self.journal.close()
