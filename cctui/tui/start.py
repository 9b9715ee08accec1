"""The start screen: continue a game, or pick a case, a mode and the seats."""

from collections.abc import Callable, Generator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, Protocol

from attrs import evolve, field, frozen
from rich.cells import cell_len

from cctui.chair import Chair
from cctui.engine.decide import PACES
from cctui.engine.mechanics.seats import NAME_LIMIT
from cctui.engine.refusal import Refusal
from cctui.engine.setup import seat_table
from cctui.engine.values.case import Case
from cctui.engine.values.state import Seat
from cctui.engine.values.words import ROLES, Mode, Role, Side
from cctui.files.cases import list_cases
from cctui.files.errors import FileError
from cctui.plaintext import counted
from cctui.presenter import terms
from cctui.programme.next_game import suggested
from cctui.programme.shelf import Shelf
from cctui.tui.flows import particulars, reading, session, shelf
from cctui.tui.ink import Hint
from cctui.tui.questions import Back, Choice, Entry, Flow, Menu, Option, Question, lettered
from cctui.tui.replay import ReplayScene
from cctui.tui.scene import Notice, Scene, Shell
from cctui.tui.table import TableScene

_WELCOME = "A Company hunts the fraudulent remote worker among three hires, while a cell earns from the job."


@frozen
class Saved:
    path: Path
    label: str
    when: datetime


@frozen
class Plan:
    """A game as the start screen has it so far."""

    case: Case
    mode: Mode = Mode.COMPANY
    plays: str | None = None
    """The one person's part, in solo practice."""
    seats: tuple[Seat, ...] = ()
    pace: int | None = None
    team: shelf.Team = field(factory=shelf.Team)


class Lobby(Protocol):
    """Opens games for the start screen, which never holds one itself."""

    def recent(self) -> list[Saved]: ...

    def resume(self, path: Path) -> Chair | None:
        """None means that the game needs this screen closed first."""

    def start(self, plan: Plan) -> Chair: ...

    def look_at(self, path: Path) -> Chair:
        """A saved game, with its file left alone."""

    def report(self, path: Path) -> list[Path]: ...

    def tutorial(self) -> Chair: ...


class _Home(Menu):
    """The games to play are the list. What else can be done has a key in the last row."""

    def __init__(self, options: list[Option], lead: list[str], at: int, others: list[Hint], quit_: Hint) -> None:
        super().__init__("Start: pick by key, or by arrows and enter", options, lead=lead, at=at)
        self.others, self.quit = others, quit_

    def key(self, key: str) -> bool:
        if key in dict(self.others):
            self.finish(dict(self.others)[key])
        return self.done or super().key(key)

    def hints(self) -> list[Hint]:
        return [*self.others, self.quit]


class StartScene(Scene):
    def __init__(self, shell: Shell, lobby: Lobby) -> None:
        super().__init__(shell)
        self.lobby = lobby
        self._cases, errors = list_cases()
        self._saved = lobby.recent()
        self._team = shelf.Team()
        if errors:
            self.notice = Notice(f"A case is left out. {errors[0]}", "warn")
        self.run(self._begin())

    def key(self, key: str) -> None:
        if key == "ctrl+c" and isinstance(self.dialog, _Home):
            self.shell.leave()
        super().key(key)

    def _begin(self) -> Flow:
        while True:
            try:
                chair, briefed = yield from self._home()
            except Back:
                continue
            except (FileError, Refusal) as error:
                self.notice = Notice(str(error), "bad")
                continue
            if chair is None:
                self.shell.leave()
                return
            table = TableScene(self.shell, chair)
            if briefed:
                table.open_on(reading.brief(table, "begin"))
            self.shell.open(table)
            return

    def _home(self) -> Generator[Question, Any, tuple[Chair | None, bool]]:
        saved = [
            Option(key, f"Continue: {game.label}", game, f"Last played {game.when:%A %d %B at %H:%M}.")
            for key, game in zip("cde", self._saved, strict=False)
        ]
        tutorial = Option("t", "Tutorial: learn to run a game in ten minutes", "tutorial", "New here? Start with this.")
        cases = [
            Option(
                str(number) * (number < 10),
                _headline(entry.case),
                entry.case,
                f"A {entry.case.difficulty} case. {' '.join(entry.case.brief.split())}",
            )
            for number, entry in enumerate(self._cases, 1)
        ]
        lead = [] if saved else [_WELCOME]
        others = [("m", "team"), *[("g", "games"), ("a", "actions")] * bool(saved), ("F", "our firm"), ("T", "theme")]
        options, at = [*saved, tutorial, *cases], 0
        if self._team.name and self._team.history:
            own = self._team.history.of(self._team.name)
            case = suggested(own, [entry.case for entry in self._cases])
            lead, at = (
                [_next_for(self._team.name, own, case)],
                [each.value for each in options].index(case or "tutorial"),
            )
        chosen = yield _Home(options, lead, at, others, self.keymap.hint("quit"))
        if chosen == "games":
            return (yield from self._from_the_list()), False
        if chosen == "actions":
            yield from self._actions()
            raise Back
        if chosen == "team":
            self._team = yield from shelf.team(self, self._team)
            raise Back
        if chosen == "theme":
            yield from session.theme(self)
            raise Back
        if chosen == "our firm":
            yield from particulars.own_firm(self)
            raise Back
        if chosen == "tutorial":
            return self.lobby.tutorial(), False
        if isinstance(chosen, Saved):
            return self.lobby.resume(chosen.path), False
        plan = yield from self._set_up(Plan(chosen))
        return self.lobby.start(plan if plan.plays else evolve(plan, team=self._team)), True

    def _actions(self) -> Flow:
        with suppress(Back):
            yield from shelf.actions(self, self._team.name)
        if self._team.history:
            self._team = evolve(self._team, history=(yield from shelf.read(self)))

    def _from_the_list(self) -> Generator[Question, Any, Chair | None]:
        game, use = yield from shelf.game(self)
        if use == "resume":
            return self.lobby.resume(game.path)
        if use == "replay":
            self.shell.open(ReplayScene(self.shell, self.lobby.look_at(game.path).replay(), back=self))
        else:
            self.notice = Notice(f"The report is saved, in four formats. Open {self.lobby.report(game.path)[0]}")
        raise Back

    def _set_up(self, plan: Plan) -> Generator[Question, Any, Plan]:
        """Escape goes back one question."""
        steps: list[Callable[[Plan], Generator[Question, Any, Plan]]] = [_mode, self._seats, self._length]
        at = 0
        while at < (1 if plan.plays and at else len(steps)):
            try:
                plan = yield from steps[at](plan)
                at += 1
            except Back:
                if not at:
                    raise
                at -= 1
        return plan

    def _seats(self, plan: Plan) -> Generator[Question, Any, Plan]:
        lead = ["Pick a seat to name or remove it. With a role unseated, the others may use its verbs."]
        while True:
            seats = list(plan.seats)
            players = [(f"{seat.label:14}{seat.name}".rstrip(), seat, terms.role_card(seat.role)) for seat in seats]
            go = Option("space", "Go on with these seats", "go", "Names are optional. They go in the report.")
            add = Option("+", "Add a player", "add", "Players can share a role. From six players, seat a Scribe.")
            about = "Optional. Name the team, to follow its actions up and to deal it something new."
            options = [go, add, *lettered(players), Option("=", f"Team: {self._team.name or 'none'}", "team", about)]
            chosen = yield Menu(f"{plan.case.title}: the seats", options, lead=lead)
            if chosen == "go":
                return plan
            try:
                if chosen == "team":
                    self._team = yield from shelf.team(self, self._team)
                    continue
                plan = evolve(plan, seats=_seated((yield from _changed(plan, seats, chosen)), plan.mode))
            except Back:
                continue
            except Refusal as refusal:
                self.notice = Notice(refusal.message, "bad")

    def _length(self, plan: Plan) -> Generator[Question, Any, Plan]:
        lead = [f"No clock ticks. In the game, {self.keymap['pace']} tells you whether the table is ahead or behind."]
        options = [Option(str(minutes)[0], f"{minutes} minutes", minutes) for minutes in PACES]
        options.append(Option("0", "No set length", None, "You can set one later."))
        return evolve(plan, pace=(yield Menu(f"{plan.case.title}: how long have you got?", options, lead=lead, at=1)))


def _next_for(team: str, own: Shelf, case: Case | None) -> str:
    still_open = counted(sum(game.open_actions for game in own.games), "open action")
    is_new = case and all(game.summary.case != case.id for game in own.games)
    why = "which it has not had" if is_new else "in a deal that it has not had"
    return f"{team} has {still_open}." + (f" Next: {case.title}, {why}." if case else "")


def _headline(case: Case) -> str:
    gap = " " * max(1, 19 - cell_len(case.title))
    return f"{case.title}{gap}{case.summary}{' (hard)' * (case.difficulty == 'hard')}".rstrip()


def _changed(plan: Plan, seats: list[Seat], chosen: Seat | str) -> Generator[Question, Any, list[Seat]]:
    if not isinstance(chosen, Seat):
        roles = [(role.full_name, role, terms.role_card(role)) for role in Role if plan.mode.seats(role.side)]
        role = yield Menu("Add a player in which role?", lettered(roles))
        return [*seats, Seat(role, role)]
    if (yield Choice(f"{chosen.label}:", [Option("e", "enter a name", True), Option("x", "remove", False)])):
        name = yield Entry(f"{chosen.label} is played by:", chosen.name, limit=NAME_LIMIT)
        return [evolve(seat, name=name) if seat is chosen else seat for seat in seats]
    return [seat for seat in seats if seat is not chosen]


def _seated(seats: list[Seat], mode: Mode) -> tuple[Seat, ...]:
    """The same players with their seat ids in order. The engine refuses an empty or overfull table."""
    seated: list[Seat] = []
    for side in filter(mode.seats, Side):
        table = [seat for seat in seats if seat.side is side]
        fresh = seat_table(side, [seat.role for seat in table])
        seated += [evolve(new, name=old.name) for new, old in zip(fresh, table, strict=True)]
    return tuple(seated)


def _mode(plan: Plan) -> Generator[Question, Any, Plan]:
    choices = (
        (
            "The Company",
            Mode.COMPANY,
            None,
            "The players hunt the operator. You play the cell, from a script. Best for a first game.",
        ),
        ("The Comrades", Mode.COMRADES, None, "The players are the cell. You play the Company, from a script."),
        ("Both, at two tables", Mode.BOTH, None, "One table of each. The screen goes blank between their turns."),
        ("Nobody: I practise as IM", Mode.COMPANY, "im", "Bots sit at the table, and you run the game."),
        ("Just me, as the Company", Mode.BOTH, "company", "You hunt the operator. A bot plays the cell."),
        ("Just me, as the cell", Mode.BOTH, "comrades", "You earn from the job. A bot plays the Company."),
    )
    options = [
        Option(str(number), label, (mode, plays), about)
        for number, (label, mode, plays, about) in enumerate(choices, 1)
    ]
    mode, plays = yield Menu(f"{plan.case.title}: who plays?", options, lead=[plan.case.summary])
    seats = [Seat(role, role) for side in Side for role in ROLES[side]]
    return evolve(
        plan, mode=mode, plays=plays, seats=plan.seats if plan.seats and mode is plan.mode else _seated(seats, mode)
    )
