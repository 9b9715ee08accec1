"""The IM's commands for a hosted table, and the words for who is asking to join it."""

from collections.abc import Iterator

from cctui.chair import JOIN, Doors, JoinLink, PlayerRequest
from cctui.engine.language.grammar import Query
from cctui.engine.refusal import Refusal, unknown
from cctui.plaintext import sentence
from cctui.presenter import pages
from cctui.presenter.newcomer import seat_name

QUERIES = ("host", "end", "invite", "revoke", "join", "waiting", "admit", "accept", "decline")
_NO_BROWSERS = "The table is not open to browsers: open it to them with host web."


def answer(doors: Doors, query: Query) -> list[str]:
    if query.name == "host":
        return _open(doors, query.about.split())
    if not doors.is_open:
        raise Refusal("The table is not open to players: open it with host.")
    if query.name == "end":
        doors.end()
        return ["The table is closed to players. The game is saved, and can go on."]
    if query.name == "invite" or (query.name == "revoke" and query.about != JOIN):
        return _for_a_seat(doors, query)
    if not (link := doors.join_link):
        raise Refusal(_NO_BROWSERS)
    match query.name:
        case "join" if query.about not in ("", "qr"):
            raise Refusal("Type join for the link, or join qr for its QR code too.")
        case "join":
            return [*(qr_rows(link) if query.about else ()), *join_words(link)]
        case "waiting":
            return [player_request(each, typed=True) for each in doors.player_requests()] or [
                "Nobody is waiting for an answer."
            ]
        case "revoke":
            doors.reissue(JOIN)
            return ["The old join link no longer works, and those who have a seat keep it. Type join for the new one."]
    if not query.about:
        raise Refusal(f"Say whose request: type {query.name} and its word. Type waiting for the list.")
    return [settle(doors, query.about, agree=query.name != "decline")]


def _open(doors: Doors, words: list[str]) -> list[str]:
    addresses = [word for word in words if word != "web"]
    if len(addresses) > 1:
        raise Refusal("That is more than one address: type host, then an address, web, or both.")
    doors.open(next(iter(addresses), None), web="web" in words)
    opened = "The table is open to players. The invitations are for the IM alone: see the IM pane, or type invite."
    return [opened, *(join_words(doors.join_link) if doors.join_link else ())]


def _for_a_seat(doors: Doors, query: Query) -> list[str]:
    invitations = {invited.seat: invited for invited in doors.invitations()}
    if (query.about or query.name == "revoke") and query.about not in invitations:
        raise unknown("seat", query.about, invitations)
    if query.name == "revoke":
        doors.reissue(query.about)
        link = " Nor does its link, or any browser that had the seat." * bool(invitations[query.about].link)
        return [f"The old code for {query.about} no longer works.{link} Its new one is with the invitations."]
    chosen = [invitations[query.about]] if query.about else invitations.values()
    return [paragraph for invited in chosen for paragraph in pages.invitation(invited)]


def settle(doors: Doors, word: str, *, agree: bool) -> str:
    """Answers a request, and says what has been done."""
    asked = next((each for each in doors.player_requests() if each.word == word), None)
    (doors.accept if agree else doors.decline)(word)
    assert asked
    if asked.commitment:
        return f"{_who(asked)}'s commitment {'is in the plan' if agree else 'is sent back'}."
    return f"{asked.name} has the seat of {seat_name(asked.seat)}." if agree else f"{asked.name} is turned away."


def _who(asked: PlayerRequest) -> str:
    return asked.name or seat_name(asked.seat)


def player_request(asked: PlayerRequest, *, typed: bool = False) -> str:
    """With `typed`, the commands that answer it follow."""
    if action := asked.commitment:
        text = f"{_who(asked)} offers for the plan: {sentence(action.text)}{f' Due: {action.due}.' * bool(action.due)}"
    else:
        held = " That seat has a player, who would lose it." * asked.held
        text = f"{asked.name} asks to play {seat_name(asked.seat)}, with the word {asked.word}.{held}"
    return text + f" Type {'accept' if action else 'admit'} {asked.word}, or decline {asked.word}." * typed


def join_words(link: JoinLink) -> Iterator[str]:
    yield f"To ask for a seat, players open {link.url}"
    if link.warning:
        yield link.warning


def qr_rows(link: JoinLink, border: int = 2, scale: int = 1) -> list[str]:
    """The QR code, two of its rows to a line. The ink is the light part, as on a dark terminal."""
    side, end = (len(link.modules) + 2 * border) * scale, len(link.modules)

    def is_light(x: int, y: int) -> bool:
        column, row = x // scale - border, y // scale - border
        return y < side and not (0 <= column < end and 0 <= row < end and link.modules[row][column])

    return ["".join(" ▀▄█"[is_light(x, y) + 2 * is_light(x, y + 1)] for x in range(side)) for y in range(0, side, 2)]
