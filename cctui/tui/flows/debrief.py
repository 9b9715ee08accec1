"""Gathering the commitments, the report and the replay."""

from cctui.engine.language.grammar import Query
from cctui.engine.refusal import Refusal
from cctui.engine.values import commands as cmd
from cctui.engine.values.exercise import Listing
from cctui.engine.values.state import Action
from cctui.tui.flows.forms import Field, form
from cctui.tui.flows.particulars import change_line
from cctui.tui.flows.ratings import usual_date
from cctui.tui.questions import Choice, Confirm, Entry, Flow, Option, Picker, lettered
from cctui.tui.replay import ReplayScene
from cctui.tui.table_state import TableState


def moment(table: TableState) -> Flow:
    assert table.view.debrief
    if text := (yield Entry("The moment that mattered:", table.view.debrief.moment)):
        table.send(cmd.Moment(text))


def gap(table: TableState) -> Flow:
    if text := (yield Entry("A gap in our organisation:")):
        table.send(cmd.Gap(text))


def add_action(table: TableState) -> Flow:
    yield from _write(table, Action(""), None)


def _write(table: TableState, action: Action, number: int | None) -> Flow:
    usual = usual_date()
    fields = (
        Field("What will be done:", action.text, required=True),
        Field("Who owns it:", action.owner, limit=80),
        Field(f"By when (such as 30 April; blank for {usual}):", action.due, limit=20),
    )
    yield from form(fields, lambda text, owner, due: table.send(cmd.PlanAction(text, owner, due or usual, number)))


def turn_step(table: TableState, arrow: str) -> None:
    assert table.view.debrief
    last = max(0, len(table.view.debrief.sections) - 1)
    table.debrief_step = max(0, min(table.debrief_step + (1 if arrow == "right" else -1), last))


def change_action(table: TableState) -> Flow:
    assert table.view.debrief
    plan, gaps = table.view.debrief.plan, table.view.debrief.gaps
    if not plan and not gaps:
        table.notify(f"The plan has no action yet: press {table.keymap['action']} to add one.", "warn")
        return
    choices = [(action.text, number, action.owner) for number, action in enumerate(plan, 1)]
    choices += [(f"Gap: {text}", -number, "") for number, text in enumerate(gaps, 1)]
    number = yield Picker("Which action or gap?" if gaps else "Which action?", lettered(choices))
    if number < 0:
        yield from change_line(table, Listing.GAP, -number, gaps[-number - 1])
    elif (yield Choice(f"Action {number}:", [Option("c", "change it", True), Option("x", "remove it", False)])):
        yield from _write(table, plan[number - 1], number)
    else:
        table.send(cmd.DropAction(number))


def report(table: TableState) -> None:
    try:
        saved = " ".join(table.console.answer(Query("report"), table.viewer.audience))
        table.notify(f"{saved} When you are done, {table.keymap['quit']} quits.", "good")
    except Refusal as refusal:
        table.refuse(refusal)


def replay(table: TableState) -> Flow:
    if table.view.offers.reveal and not table.im_tab:
        yield Confirm("The replay shows what the debrief has not revealed yet.", "show it")
    try:
        table.shell.open(ReplayScene(table.shell, table.chair.replay(), back=table))
    except Refusal as refusal:
        table.refuse(refusal)
