"""The pages that come before a seat. Anyone with the join link can read them, so they name no player."""

from collections.abc import Collection

from cctui.chair import PlayerRequest
from cctui.engine.mechanics.seats import NAME_LIMIT
from cctui.engine.seeing.view_types import View
from cctui.engine.values.words import Side, role_of, seat_name
from cctui.host.web.feed import Page
from cctui.messages import say
from cctui.presenter.terms import SIDES

DEAD_LINK = (
    say("You need a link to join"),
    say("There is none here, or it no longer works. Scan the code on the shared screen, or ask whoever runs the game."),
)
ASLEEP = (say("Open in another tab"), say("This seat is open in several newer tabs. Go on there, or reload this one."))
TURNED_AWAY = say("The IM has not given you that seat. Have a word with them, and ask again.")


def notice(heading: str, text: str) -> Page:
    return {"kind": "notice", "title": heading, "text": text}


def threshold(view: View, seat: str) -> Page:
    """All that a private link shows until a person takes the seat."""
    role, side = seat_name(seat), role_of(seat).side
    text = (
        say("You are invited to play {role}, for the Company.", role=role)
        if side is Side.COMPANY
        else say("You are invited to play {role}, for the cell.", role=role)
    )
    return {"kind": "threshold", "title": view.case.title, "role": role, "side": SIDES[side], "text": text}


def seats(view: View, present: Collection[str], taken: Collection[str], *, refused: bool) -> Page:
    groups = []
    for side in Side:
        free = [seat.id for seat in view.table(side) if seat.id not in present and seat.id not in taken]
        groups.append({"title": SIDES[side], "seats": [[seat, seat_name(seat)] for seat in free]})
    away = [seat.id for seat in view.seats if seat.id in taken and seat.id not in present]
    groups.append(
        {"title": say("Or go back to a seat that was yours"), "seats": [[seat, seat_name(seat)] for seat in away]}
    )
    offered = [group for group in groups if group["seats"]]
    note = (
        TURNED_AWAY if refused else "" if offered else say("Every seat is taken. Ask whoever runs the game to add one.")
    )
    return {"kind": "join", "title": view.case.title, "groups": offered, "longest": NAME_LIMIT, "note": note}


def waiting(view: View, player_request: PlayerRequest) -> Page:
    return {
        "kind": "waiting",
        "title": view.case.title,
        "role": seat_name(player_request.seat),
        "word": player_request.word,
    }
