"""The IM's commands for a hosted table, and the words for who is asking to join it."""

from collections.abc import Iterator

from cctui.chair import JOIN, Doors, Invitation, JoinLink, PlayerRequest
from cctui.engine.language.grammar import Query
from cctui.engine.refusal import Refusal, unknown
from cctui.engine.values.words import seat_name
from cctui.messages import heading, say, sentences

QUERIES = ("host", "end", "invite", "revoke", "join", "waiting", "admit", "accept", "decline")
_NO_BROWSERS = say("The table is not open to browsers: open it to them with host web.")


def answer(doors: Doors, query: Query) -> list[str]:
    if query.name == "host":
        return _open(doors, query.about.split())
    if not doors.is_open:
        raise Refusal(say("The table is not open to players: open it with host."))
    if query.name == "end":
        doors.end()
        return [say("The table is closed to players. The game is saved, and can go on.")]
    if query.name == "invite" or (query.name == "revoke" and query.about != JOIN):
        return _for_a_seat(doors, query)
    if not (link := doors.join_link):
        raise Refusal(_NO_BROWSERS)
    match query.name:
        case "join" if query.about not in ("", "qr"):
            raise Refusal(say("Type join for the link, or join qr for its QR code too."))
        case "join":
            return [*(qr_rows(link) if query.about else ()), *join_words(link)]
        case "waiting":
            return [player_request(each, typed=True) for each in doors.player_requests()] or [
                say("Nobody is waiting for an answer.")
            ]
        case "revoke":
            doors.reissue(JOIN)
            return [
                say("The old join link no longer works, and those who have a seat keep it. Type join for the new one.")
            ]
    if not query.about:
        raise Refusal(say("Say whose request: type {query} and its word. Type waiting for the list.", query=query.name))
    return [settle(doors, query.about, agree=query.name != "decline")]


def _open(doors: Doors, words: list[str]) -> list[str]:
    addresses = [word for word in words if word != "web"]
    if len(addresses) > 1:
        raise Refusal(say("That is more than one address: type host, then an address, web, or both."))
    doors.open(next(iter(addresses), None), web="web" in words)
    opened = say("The table is open to players. The invitations are for the IM alone: see the IM pane, or type invite.")
    return [opened, *(join_words(doors.join_link) if doors.join_link else ())]


def _for_a_seat(doors: Doors, query: Query) -> list[str]:
    invitations = {invited.seat: invited for invited in doors.invitations()}
    if (query.about or query.name == "revoke") and query.about not in invitations:
        raise unknown(say("seat"), query.about, invitations)
    if query.name == "revoke":
        doors.reissue(query.about)
        link = say("Nor does its link, or any browser that had the seat.") if invitations[query.about].link else None
        return [
            sentences(
                say("The old code for {seat} no longer works.", seat=query.about),
                link,
                say("Its new one is with the invitations."),
            )
        ]
    chosen = [invitations[query.about]] if query.about else invitations.values()
    return [paragraph for invited in chosen for paragraph in invitation(invited)]


def invitation(invited: Invitation) -> Iterator[str]:
    if invited.connected:
        yield heading("Seat {seat}: connected.", seat=invited.seat)
    else:
        yield heading("Seat {seat}: not connected.", seat=invited.seat)
    if invited.link:
        yield say("Open: {link}", link=invited.link)
    yield say("Run: {command}", command=invited.command)
    yield say("Password: {code}", code=invited.code)
    yield say("Host key: {fingerprint}", fingerprint=invited.fingerprint)
    yield invited.role_card


def settle(doors: Doors, word: str, *, agree: bool) -> str:
    """Answers a request, and says what has been done."""
    asked = next((each for each in doors.player_requests() if each.word == word), None)
    (doors.accept if agree else doors.decline)(word)
    assert asked
    if asked.commitment and agree:
        return say("{player}'s commitment is in the plan.", player=_who(asked))
    if asked.commitment:
        return say("{player}'s commitment is sent back.", player=_who(asked))
    if agree:
        return say("{player} has the seat of {seat}.", player=asked.name, seat=seat_name(asked.seat))
    return say("{player} is turned away.", player=asked.name)


def _who(asked: PlayerRequest) -> str:
    return asked.name or seat_name(asked.seat)


def player_request(asked: PlayerRequest, *, typed: bool = False) -> str:
    """With `typed`, the commands that answer it follow."""
    if action := asked.commitment:
        text = say("{player} offers for the plan: {text}.", player=_who(asked), text=action.text)
        more = action.due and say("Due: {due}.", due=action.due)
    else:
        text = say(
            "{player} asks to play {seat}, with the word {word}.",
            player=asked.name,
            seat=seat_name(asked.seat),
            word=asked.word,
        )
        more = say("That seat has a player, who would lose it.") if asked.held else ""
    how = say("Type {agree} {word}, or decline {word}.", agree="accept" if action else "admit", word=asked.word)
    return sentences(text, more, how if typed else None)


def join_words(link: JoinLink) -> Iterator[str]:
    yield say("To ask for a seat, players open {url}", url=link.url)
    if link.warning:
        yield link.warning


def qr_rows(link: JoinLink, border: int = 2, scale: int = 1) -> list[str]:
    """The QR code, two of its rows to a line. The ink is the light part, as on a dark terminal."""
    side, end = (len(link.modules) + 2 * border) * scale, len(link.modules)

    def is_light(x: int, y: int) -> bool:
        column, row = x // scale - border, y // scale - border
        return y < side and not (0 <= column < end and 0 <= row < end and link.modules[row][column])

    return ["".join(" ▀▄█"[is_light(x, y) + 2 * is_light(x, y + 1)] for x in range(side)) for y in range(0, side, 2)]
