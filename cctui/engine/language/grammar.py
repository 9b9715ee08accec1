"""Reads the one command language of the prompt, plain mode and JSON mode. `notation` writes it back."""

import re
from collections.abc import Callable
from enum import StrEnum
from typing import TypeVar

from cctui.engine.arguments import Arguments, Malformed
from cctui.engine.refusal import unknown
from cctui.engine.values import commands as cmd
from cctui.engine.values.exercise import Detail, Have, Listing
from cctui.engine.values.value import frozen
from cctui.engine.values.verbs import SIDE_VERBS, VERBS, Verb
from cctui.engine.values.words import IM, PROJECTOR, Band, Effect, Role, Side, Verdict, is_seat, role_of
from cctui.plaintext import clean, clipped, listed, suggest

LINE_LIMIT = 2000


@frozen
class Undo:
    pass


@frozen
class Redo:
    pass


@frozen
class Query:
    """A request that changes nothing in the game."""

    name: str
    about: str = ""


Request = cmd.Command | Undo | Redo | Query


QUERIES = {
    "status": "where the game stands",
    "hires": "the three cards, with clues and answers",
    "log": "the tier log",
    "history": "all that has happened",
    "controls": "the controls, and which verb closes each",
    "topics": "what can be asked",
    "brief": "the opening, to read aloud; brief cell is the cell's own",
    "coach": "what to do and say now",
    "pace": "whether the table is ahead or behind",
    "debrief": "the debrief so far, with the commitments",
    "ratings": "whether your own organisation has each control, as rated so far",
    "quiz": "the three questions for before and after",
    "exercise": "the team, the objectives and the other particulars",
    "firm": "your organisation's details; firm load takes them from the firm file again",
    "im": "the IM's secrets",
    "view": "view im follows every secret until view table; with both chairs, also view company or comrades",
    "rules": "search the rules and the terms, as in: rules cover, or rules glossary",
    "why": "the rule behind the last refusal",
    "host": "open this game to players over SSH; add web for browsers too, and 0.0.0.0 for the network",
    "end": "close the table to remote players, as in: end table",
    "invite": "show a seat's invitation, for the IM alone",
    "revoke": "give a seat a new code and link; revoke join renews the join link",
    "join": "the link by which browsers ask for a seat; join qr draws its QR code",
    "waiting": "who is asking for a seat, or offering a commitment",
    "admit": "give a joiner their seat, by the word on their page, as in: admit maple",
    "accept": "put a player's commitment in the plan, by its word",
    "decline": "turn a joiner away, or send a commitment back, by its word",
    "report": "save the after-action report",
    "help": "these commands",
    "quit": "leave; the game is saved",
}
ABOUT = {
    "roll": "throws the first move in the queue, or takes the number on a real die",
    "next": "plays the next scripted move, or else ends the turn",
    "skip": "leaves out the rest of this round's script",
    "pick": "brings a move to the front of the queue",
    "wait": "puts a move off until the next round",
    "drop": "withdraws a move, and returns its action",
    "no-doubt": "lets a move succeed without a die",
    "band": "sets a move of the cell to easy, standard or hard",
    "steer": "chooses the topic that a move looks at first",
    "holder": "gives this stage's cover to a role",
    "answer": "keeps the table's answer to a score, for the debrief",
    "explain": "shows which control would have stopped the latest score, and why",
    "mark": "keeps the table's own reading of a story, for the debrief",
    "call": "stops the line",
    "vote": "gives every finger at once, in seat order, with fold or a dash for folded arms",
    "close-vote": "counts the sealed fingers, with the rest as folded",
    "meet": "puts a question to the suspect, with the cell's answer if a cell is seated",
    "reply": "gives the cell's answer to a question that waits",
    "cut": "cuts the suspect, on those grounds",
    "release": "ends the meeting without a cut",
    "reveal": "shows the debrief's next step",
    "seat": "changes who is at the table",
    "note": "keeps a note for the IM alone",
    "exercise": "sets who the game is for and who runs it, or who to tell about a real suspicion",
    "objective": "sets an objective of your own, in place of the usual three",
    "attendee": "records somebody who takes part without a seat",
    "quiz": "counts the hands for each answer to a question; quiz close gives out the answers",
    "pace": "sets the session's length in minutes",
    "moment": "records the moment that mattered, in the debrief",
    "gap": "records a gap in your own organisation",
    "rate": "records whether your own organisation has a control",
    "fix": "turns a control into an action of the plan",
    "discuss": "records the answer to one of the debrief's questions",
    "action": "adds to the improvement plan, or changes it",
    "undo": "takes back the last command",
    "redo": "puts it back",
}
"""What each of `COMMANDS` does."""
_TAKE_WORDS = (
    *("invite", "revoke", "host", "end", "join", "admit", "accept", "decline"),
    *("view", "rules", "help", "im", "brief", "firm"),
)
SEAT_WORDS = ("ask", "look", "hold", "say", "idea", "vote", "meet", "rate", "discuss", "quiz")
_HAVES = {"y": Have.YES, "n": Have.NO, "partial": Have.PARTLY, "?": Have.UNKNOWN, "dont-know": Have.UNKNOWN}
_RATE = "CONTROL yes|partly|no|unknown [NOTE]"

_E = TypeVar("_E", bound=StrEnum)


def too_long() -> Malformed:
    return Malformed(f"A command has at most {LINE_LIMIT:,} characters: shorten it.")


def parse(line: str, sender: str = IM) -> tuple[Request, int | None]:
    """The request in `line`, and the revision that it carries as a first or last word `rev=N`."""
    if len(line) > LINE_LIMIT:
        raise too_long()
    if "\ufffd" in line:
        raise Malformed("That line is not all UTF-8 text: type it again, or set your terminal or editor to UTF-8.")
    words = clean(line).split()
    revision = None
    for place in (0, -1):
        if words and revision is None and (found := re.fullmatch(r"(?i)rev(?:ision)?=([0-9]{1,9})", words[place])):
            revision = int(found[1])
            del words[place]
    if not words:
        raise Malformed("That line is empty: type a command, or help.")
    words = _in_full(words, sender)
    return _request(words[0].lower(), words[1:]), revision


def _in_full(words: list[str], sender: str) -> list[str]:
    """A player need not name their own seat or side, and `yes` or `no` alone is a reply."""
    head, *rest = (word.lower() for word in words)
    if head in ("yes", "no") and not rest:
        return ["reply", head]
    if sender in (IM, PROJECTOR):
        return words
    is_own = head in VERBS or head in ("ask", "look", "hold", "say", "idea", "rate", "discuss")
    if is_own or (head, len(rest)) in (("vote", 1), ("quiz", 2)):
        return [sender, *words]
    if head == "call" and not (rest and rest[0] in tuple(Side)):
        return [head, role_of(sender).side, *words[1:]]
    return words


def _request(head: str, rest: list[str]) -> Request:
    if head in COMMANDS and (rest or head not in QUERIES):
        usage, read = COMMANDS[head]
        return read(Arguments(rest, usage))
    if head in QUERIES:
        if rest and head not in _TAKE_WORDS:
            raise Malformed(f"Nothing goes after {head}: type it alone.")
        return Query(head, " ".join(rest).lower())
    if re.fullmatch(r"[a-z]+[0-9]{0,2}", head) and is_seat(head):
        return _for_seat(head, rest)
    if head in VERBS or head in SEAT_WORDS:
        role = VERBS[head].role if head in VERBS else None
        raise Malformed(f"Say who does it: put the seat first, as in {role or 'hr'} {head}.")
    if re.fullmatch(r"[0-9]{1,2}", head):
        raise Malformed(f"A number alone does nothing: for a die, write roll {head}.")
    meant = suggest(head, [*COMMANDS, *QUERIES, *Role, *VERBS])
    raise Malformed(f'There is no command "{clipped(head)}": {f"did you mean {meant}?" if meant else "type help."}')


def _member(kind: type[_E], word: str, what: str) -> _E:
    if word not in tuple(kind):
        raise Malformed(unknown(what, word, kind).message)
    return kind(word)


def _role(word: str) -> Role:
    return _member(Role, word.rstrip("0123456789") or word, "role")


def _for_seat(seat: str, rest: list[str]) -> Request:
    verbs = [verb.id for verb in SIDE_VERBS[role_of(seat).side]]
    if not rest:
        own = [verb for verb in verbs if VERBS[verb].role is role_of(seat)] or ["ask", "look"]
        raise Malformed(f"Say what {seat} does: add a verb, such as {listed(own, 'or')}.")
    verb = rest[0].lower()
    shape = {"ask": "[TEXT]", "look": "HIRE", "say": "TEXT", "vote": "HIRE|-", "meet": "TOPIC"}
    shape |= {"idea": "TEXT", "rate": _RATE, "discuss": "N TEXT", "quiz": "N a|b|c"}
    words = Arguments(rest[1:], f"{seat} {verb} {shape.get(verb) or _shape(verb)}".strip())
    match verb:
        case "ask":
            return cmd.Ask(seat, words.text())
        case "say":
            return cmd.Say(seat, words.text("what to say"))
        case "look":
            return words.end(cmd.Look(seat, words.number("the hire")))
        case "hold":
            return words.end(cmd.Hold(seat))
        case "vote":
            return words.end(cmd.Finger(seat, words.finger()))
        case "meet":
            return words.end(cmd.Meet(words.word("the topic"), seat=seat))
        case "idea":
            return cmd.Suggest(seat, words.text("the idea"))
        case "rate":
            return _rate(words, seat)
        case "discuss":
            return cmd.Discuss(words.number("the question's number"), words.text(), seat)
        case "quiz":
            return words.end(cmd.Choose(seat, words.number("the question's number"), words.word("a, b or c")))
    if verb not in VERBS and len(rest) > 2 and not any(word[0].isdigit() or "=" in word for word in rest[1:]):
        raise Malformed(f'There is no verb "{clipped(verb)}": for an idea in the player\'s own words, use {seat} idea.')
    if verb not in VERBS:
        raise Malformed(unknown("verb", verb, [*verbs, *SEAT_WORDS]).message, "B")
    words.close_up_options()
    topic, control, band = words.option("topic"), words.option("control"), words.option("band")
    hire = words.number("the hire") if words.words and words.words[0][0].isdigit() else None
    if verb == "question" and words.words and not topic:
        topic = words.word("the topic")
    cover = words.take("cover")
    if _closes(VERBS[verb]) and len(words.words) == 1 and "=" not in words.words[0] and not control:
        control = words.word("the control")
    declared = cmd.Declare(seat, verb, hire, topic, control, _member(Band, band, "band") if band else None, cover)
    return words.end(declared, ("cover", "topic=", "control=", "band="))


def _closes(verb: Verb) -> bool:
    return verb.can_close or verb.effect in (Effect.CLOSES, Effect.APPROVES)


def _shape(verb_id: str) -> str:
    """What may follow a verb."""
    verb = VERBS.get(verb_id)
    if not verb or verb_id == "question":
        return "HIRE TOPIC" if verb else ""
    parts = {
        "[HIRE] [topic=ID]" if verb.can_close else "HIRE [topic=ID]": bool(verb.records),
        "[control=ID]": _closes(verb),
        "[band=BAND]": verb.side is Side.COMRADES,
        "[cover]": verb.effect is Effect.SCORES,
    }
    return " ".join(part for part, fits in parts.items() if fits)


def _roll(words: Arguments) -> Request:
    words.close_up_options()
    cover, move = (words.to_number(word) if word else None for word in (words.option("cover"), words.option("move")))
    die = words.number("the die") if words.words and "=" not in words.words[0] else None
    return words.end(cmd.Roll(die, cover, move), ("cover=", "move="))


def _band(words: Arguments) -> Request:
    return words.end(cmd.SetBand(words.number("the move's number"), _member(Band, words.word("the band"), "band")))


def _mark(words: Arguments) -> Request:
    hire, topic, word = words.number("the hire"), words.word("the topic"), words.word("holds, fails or clear")
    return words.end(cmd.Mark(hire, topic, None if word == "clear" else _member(Verdict, word, "mark")))


def _vote(words: Arguments) -> Request:
    fingers = [words.finger()]
    while words.words:
        fingers.append(words.finger())
    return cmd.Vote(tuple(fingers))


def _cut(words: Arguments) -> Request:
    if not words.words:
        return cmd.Cut()
    grounds = words.word("the control").removeprefix("control=")
    return cmd.Cut(human_cost=words.text()) if grounds == "human-cost" else words.end(cmd.Cut(grounds))


def _seat(words: Arguments) -> Request:
    match words.word("add, remove or name"):
        case "add":
            return words.end(cmd.AddSeat(_role(words.word("the role"))))
        case "remove":
            return words.end(cmd.RemoveSeat(words.word("the seat")))
        case "name":
            return cmd.NameSeat(words.word("the seat"), words.text())
        case other:
            raise Malformed(unknown("seat command", other, ("add", "remove", "name")).message)


def _action(words: Arguments) -> Request:
    first = words.words[0].lower() if words.words else ""
    number = None
    if first in ("edit", "drop") and words.words[1:2] and words.words[1].isdigit():
        words.word(first)
        number = words.number("the action")
        if first == "drop":
            return words.end(cmd.DropAction(number))
    text, owner, due = _owned(words.text("what will be done"))
    if not (text or owner or due):
        raise words.fault("What will be done is missing")
    return cmd.PlanAction(text, owner, due, number)


def _owned(line: str) -> tuple[str, str, str]:
    """The words, the owner and the date."""
    text, *options = re.split(r"(?i)(?:^| )(owner|due)=", line)
    named = {name.lower(): value.strip() for name, value in zip(options[::2], options[1::2], strict=True)}
    return text, named.get("owner", ""), named.get("due", "")


def _fix(words: Arguments) -> Request:
    control = words.word("the control")
    text, owner, due = _owned(words.text())
    words.words = text.split()
    return words.end(cmd.Fix(control, owner, due), ("owner=", "due="))


def _rate(words: Arguments, seat: str | None = None) -> Request:
    control, word = words.word("the control"), re.sub("['\u2019]", "", words.word("the rating")).rstrip(",.:")
    if word == "dont" and words.words and words.words[0].lower().rstrip(",.:") == "know":
        word = f"{word}-{words.word('know').rstrip(',.:')}"
    return cmd.Rate(control, _HAVES.get(word) or _member(Have, word, "rating"), words.text(), seat)


def _quiz(words: Arguments) -> Request:
    if words.take("close"):
        return words.end(cmd.CloseQuiz())
    question = words.number("the question's number")
    return words.end(cmd.ShowHands(question, tuple(words.number(f"the count for {each}") for each in "abc")))


def _listed(listing: Listing, add: Callable[[str], Request]) -> tuple[str, Callable[[Arguments], Request]]:
    def read(words: Arguments) -> Request:
        match [word.lower() for word in words.words]:
            case ["drop", number] if number.isdigit():
                return cmd.Strike(listing, words.to_number(number))
            case ["edit", number, *_] if number.isdigit():
                words.word("edit")
                return cmd.Reword(listing, words.number(f"the {listing}"), words.text("the new wording"))
        return add(words.text(f"the {listing}"))

    return f"{listing} [edit N] TEXT, or {listing} drop N", read


def _detail(words: Arguments) -> Request:
    return cmd.SetDetail(_member(Detail, words.word("what to set"), "detail"), words.text())


def _bare(request: Request) -> Callable[[Arguments], Request]:
    return lambda words: words.end(request)


def _on_move(make: Callable[[int], Request]) -> Callable[[Arguments], Request]:
    return lambda words: words.end(make(words.number("the move's number")))


# fmt: off
COMMANDS: dict[str, tuple[str, Callable[[Arguments], Request]]] = {usage.split()[0]: (usage, read) for usage, read in (
    ("roll [DIE] [cover=DIE] [move=N]", _roll),
    ("next", _bare(cmd.Next())),
    ("skip", _bare(cmd.Skip())),
    ("pick N", _on_move(cmd.Pick)),
    ("wait N", _on_move(cmd.Wait)),
    ("drop N", _on_move(cmd.Drop)),
    ("no-doubt N [force]", lambda w: w.end(cmd.NoDoubt(w.number("the move's number"), w.take("force")), ["force"])),
    ("band N BAND", _band),
    ("steer N TOPIC", lambda w: w.end(cmd.Steer(w.number("the move's number"), w.word("the topic")))),
    ("holder ROLE", lambda w: w.end(cmd.PickHolder(_role(w.word("the role"))))),
    ("answer CONTROL-OR-TEXT", lambda w: cmd.Answer(w.text("the answer"))),
    ("explain", _bare(cmd.Explain())),
    ("mark HIRE TOPIC holds|fails|clear", _mark),
    ("call company|comrades [REASON]", lambda w: cmd.Call(_member(Side, w.word("the side"), "side"), w.text())),
    ("vote 2 2 - 1 3", _vote),
    ("close-vote", _bare(cmd.CloseVote())),
    ("meet TOPIC [yes|no]", lambda w: w.end(cmd.Meet(w.word("the topic"), w.yes() if w.words else None))),
    ("reply yes|no", lambda w: w.end(cmd.Reply(w.yes()))),
    ("cut CONTROL, or cut human-cost [TEXT]", _cut),
    ("release", _bare(cmd.Release())),
    ("reveal", _bare(cmd.Reveal())),
    ("seat add ROLE, seat remove SEAT, or seat name SEAT TEXT", _seat),
    _listed(Listing.NOTE, cmd.Note),
    (f"exercise {'|'.join(Detail)} [TEXT]", _detail),
    _listed(Listing.OBJECTIVE, cmd.Objective),
    _listed(Listing.ATTENDEE, cmd.Attendee),
    ("quiz N A B C, or quiz close", _quiz),
    ("pace 45|60|90", lambda w: w.end(cmd.SetPace(w.number("the length")))),
    ("moment TEXT", lambda w: cmd.Moment(w.text("the moment"))),
    _listed(Listing.GAP, cmd.Gap),
    (f"rate {_RATE}", _rate),
    ("fix CONTROL [owner=NAME] [due=YYYY-MM-DD]", _fix),
    ("discuss N TEXT", lambda w: cmd.Discuss(w.number("the question's number"), w.text())),
    ("action [edit N] TEXT owner=NAME due=YYYY-MM-DD, or action drop N", _action),
    ("undo", _bare(Undo())),
    ("redo", _bare(Redo())),
)}
# fmt: on
