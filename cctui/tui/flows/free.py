"""What costs no action: Ask, Look, Hold, a player's idea, and the table's answer to a score."""

from cctui.engine.values import commands as cmd
from cctui.engine.values.verbs import VERBS
from cctui.engine.values.words import IM
from cctui.messages import say, term
from cctui.presenter import now
from cctui.tui.flows.aiming import HireChoice, Who, control_options
from cctui.tui.questions import Asking, Entry, Flow, Option, Picker, lettered
from cctui.tui.table_state import TableState


def answer(table: TableState) -> Flow:
    view = table.view
    if not view.hops:
        table.send(cmd.Answer(""))
        return
    controls = control_options(view.case.controls, "t")
    own = Option("t", say("Type their own words"), None)
    chosen = yield Picker(
        say("Which control would have stopped {verb}?", verb=VERBS[view.hops[-1].verb].label), [*controls, own]
    )
    if text := chosen or (yield Entry(say("The table's answer:"))):
        table.send(cmd.Answer(text))


def _speaker(table: TableState, who: str) -> Asking:
    view = table.view
    if view.sender != IM:
        return view.sender
    seats = [seat for seat in view.seats if seat.actions is not None] or list(view.seats)
    options = [Option(str(number % 10), now.player(seat), seat.id) for number, seat in enumerate(seats[:10], 1)]
    return (yield Picker(who, options + lettered([(now.player(s), s.id, "") for s in seats[10:]])))


def ask(table: TableState) -> Flow:
    seat = yield from _speaker(table, say("Who asks?"))
    table.send(cmd.Ask(seat, (yield Entry(say("The question, if you want it kept:")))))


def idea(table: TableState) -> Flow:
    seat = yield from _speaker(table, say("Who has an idea?"))
    if text := (yield Entry(say("In their own words:"))):
        table.send(cmd.Suggest(seat, text))


def look(table: TableState) -> Flow:
    view = table.view
    seats = [seat.id for seat in sorted(view.seats, key=lambda seat: seat.actions is None)]
    who = Who(term("a free action", "Look"), seats if view.sender == IM else [view.sender])
    hire = yield HireChoice(who, say("read a card aloud"), {hire.number: hire.job for hire in view.hires})
    table.send(cmd.Look(who.seats[0], hire))


def hold(table: TableState) -> Flow:
    table.send(cmd.Hold((yield from _speaker(table, say("Who holds?")))))
