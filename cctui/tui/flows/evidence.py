"""Following up the thread that is showing, and marking its story."""

from cctui.engine.seeing import wording
from cctui.engine.seeing.view_types import Evidence
from cctui.engine.values import commands as cmd
from cctui.engine.values.verbs import VERBS
from cctui.engine.values.words import IM, Side, Verdict
from cctui.messages import say, sentences
from cctui.presenter import coach
from cctui.tui import threads
from cctui.tui.flows.verbs import is_out_of_sight
from cctui.tui.questions import Choice, Flow, Option
from cctui.tui.table_state import TableState


def follow(table: TableState) -> None:
    """Asks for the story, or checks it, as the role that can. If this thread has no step, shows one that has."""
    view, place = table.view, table.thread.place
    evidence = threads.evidence_at(view, place)
    if not place or not evidence or table.im_tab or not view.turn:
        return
    if not view.call and is_out_of_sight(table):
        return
    if lead := threads.lead_at(view, place):
        table.send(lead.command)
    elif best := coach.best_lead(view):
        table.thread.place = best[0].hire, best[0].topic
    elif evidence.story is None or evidence.due:
        _explain(table, place[0], evidence)
    elif evidence.check and evidence.found is None:
        table.notify(sentences(say("Not yet."), wording.to_test(evidence.check, view.round)), "warn")
    else:
        table.notify(say("That clue has been followed as far as it goes. The arrow keys show the others."))


def _explain(table: TableState, hire: int, evidence: Evidence) -> None:
    """Has the engine say why the step cannot be taken."""
    view = table.view
    verb = evidence.check.verb if evidence.check else "question"
    if any(move.verb == verb and move.hire == hire for move in view.queue + view.over_cap):
        table.notify(say("That check is declared already, and waits for its die."))
        return
    seats = sorted(view.table(Side.COMPANY), key=lambda seat: -(seat.actions or 0))
    able = [seat.id for seat in seats if VERBS[verb].role in (None, seat.role)] or [view.asker]
    command = cmd.Declare(able[0] if view.sender == IM else view.sender, verb, hire, evidence.topic)
    if refusal := table.chair.why_not(command, table.viewer.audience):
        table.refuse(refusal)
    else:
        table.notify_idle()


def mark(table: TableState) -> Flow:
    place = table.thread.place
    evidence = threads.evidence_at(table.view, place)
    if not place or not evidence or evidence.story is None or not table.view.turn:
        table.notify(say("Only a story can be marked: choose one with the arrow keys."), "warn")
        return
    options = [Option(verdict[0], wording.marked(verdict), verdict) for verdict in Verdict]
    options += [Option("x", say("rub out the mark"), None)] * bool(evidence.mark)
    verdict = yield Choice(say("What does the table make of hire {hire}'s story?", hire=place[0]), options)
    table.send(cmd.Mark(*place, verdict))
