"""Opening the table to players' own devices, and answering those who knock."""

from cctui.chair import JOIN
from cctui.engine.language.grammar import Query
from cctui.engine.refusal import Refusal
from cctui.text import hosting
from cctui.tui.joining import Joining
from cctui.tui.questions import Choice, Confirm, Flow, Option, Picker, lettered
from cctui.tui.table_state import TableState

_EVERY_ADDRESS = "0.0.0.0"
_PLACES = (Option("1", "this machine", None), Option("2", "the network", _EVERY_ADDRESS))


def host(table: TableState) -> Flow:
    pane = table.keymap["im-pane"]
    try:
        doors = table.console.doors()
        if not doors.is_open:
            place = yield Choice("Let players join. By SSH from", [*_PLACES, Option("3", "or by phone too", JOIN)])
            doors.open(_EVERY_ADDRESS if place else None, web=place == JOIN)
            if doors.join_link:
                yield from join(table)
            else:
                table.notify(f"The table is open. The invitations are secret: press {pane}, then tab to Seats.", "good")
            return
        choices = [
            (
                f"{each.seat}: {'connected' if each.connected else 'away'}",
                each.seat,
                "revoke its invitation, and make another",
            )
            for each in doors.invitations()
        ]
        lead = [f"The invitations are in the IM pane ({pane}). Pick a seat to give it a new one."]
        more = [Option("+", "Let phones join", JOIN), Option("!", "End the table", None)]
        seat = yield Picker("Hosting", [*lettered(choices), *more], lead=lead)
        if seat == JOIN:
            yield from join(table)
        elif seat:
            table.notify(" ".join(table.console.answer(Query("revoke", seat), table.viewer.audience)))
        else:
            yield Confirm("Disconnect everyone and quit? The game is saved.", "end the table")
            doors.end()
            table.shell.leave()
    except Refusal as refusal:
        table.refuse(refusal)


def join(table: TableState) -> Flow:
    try:
        doors = table.console.doors()
        if not doors.join_link:
            place = yield Choice("Let browsers join. From where? Phones need the network.", _PLACES)
            doors.open(place or "127.0.0.1", web=True)
        page = Joining(doors, table.keymap["join"], can_draw=not table.shell.look.ascii)
        while answer := (yield page):
            page.done = False
            if answer == page.TO_THE_NETWORK:
                yield Confirm("Let anyone on this network reach the page?", "open it")
                doors.open(_EVERY_ADDRESS, web=True)
            elif answer == page.RENEW:
                yield Confirm("Make a new join link? Those who are waiting must scan again.", "renew it")
                doors.reissue(JOIN)
            elif answer[0] in [each.word for each in doors.player_requests()]:
                page.said = hosting.settle(doors, answer[0], agree=answer[1])
                if table.view.debrief and not doors.player_requests():
                    return
    except Refusal as refusal:
        table.refuse(refusal)
