"""Opening the table to players' own devices, and answering those who knock."""

from cctui.chair import JOIN
from cctui.engine.language.grammar import Query
from cctui.engine.refusal import Refusal
from cctui.messages import say, sentences
from cctui.text import hosting
from cctui.tui.joining import Joining
from cctui.tui.questions import Choice, Confirm, Flow, Option, Picker, lettered
from cctui.tui.table_state import TableState

_EVERY_ADDRESS = "0.0.0.0"
_PLACES = (Option("1", say("this machine"), None), Option("2", say("the network"), _EVERY_ADDRESS))


def host(table: TableState) -> Flow:
    key = table.keymap["im-pane"]
    try:
        doors = table.console.doors()
        if not doors.is_open:
            place = yield Choice(
                say("Let players join. By SSH from"), [*_PLACES, Option("3", say("or by phone too"), JOIN)]
            )
            doors.open(_EVERY_ADDRESS if place else None, web=place == JOIN)
            if doors.join_link:
                yield from join(table)
            else:
                table.notify(
                    say("The table is open. The invitations are secret: press {key}, then tab to Seats.", key=key),
                    "good",
                )
            return
        choices = [
            (
                say("{seat}: connected", seat=each.seat) if each.connected else say("{seat}: away", seat=each.seat),
                each.seat,
                say("revoke its invitation, and make another"),
            )
            for each in doors.invitations()
        ]
        lead = [say("The invitations are in the IM pane ({key}). Pick a seat to give it a new one.", key=key)]
        more = [Option("+", say("Let phones join"), JOIN), Option("!", say("End the table"), None)]
        seat = yield Picker(say("Hosting"), [*lettered(choices), *more], lead=lead)
        if seat == JOIN:
            yield from join(table)
        elif seat:
            table.notify(sentences(*table.console.answer(Query("revoke", seat), table.viewer.audience)))
        else:
            yield Confirm(say("Disconnect everyone and quit? The game is saved."), say("end the table"))
            doors.end()
            table.shell.leave()
    except Refusal as refusal:
        table.refuse(refusal)


def join(table: TableState) -> Flow:
    try:
        doors = table.console.doors()
        if not doors.join_link:
            place = yield Choice(say("Let browsers join. From where? Phones need the network."), _PLACES)
            doors.open(place or "127.0.0.1", web=True)
        page = Joining(doors, table.keymap["join"], can_draw=not table.shell.look.ascii)
        while answer := (yield page):
            page.done = False
            if answer == page.TO_THE_NETWORK:
                yield Confirm(say("Let anyone on this network reach the page?"), say("open it"))
                doors.open(_EVERY_ADDRESS, web=True)
            elif answer == page.RENEW:
                yield Confirm(say("Make a new join link? Those who are waiting must scan again."), say("renew it"))
                doors.reissue(JOIN)
            elif answer[0] in [each.word for each in doors.player_requests()]:
                page.said = hosting.settle(doors, answer[0], agree=answer[1])
                if table.view.debrief and not doors.player_requests():
                    return
    except Refusal as refusal:
        table.refuse(refusal)
