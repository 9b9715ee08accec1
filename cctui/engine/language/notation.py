"""Writes a command as the words that `grammar.parse` reads back, whole or as far as an audience may see it."""

from typing import Any

from attrs import evolve

from cctui.engine.language.grammar import LINE_LIMIT, too_long
from cctui.engine.sight import Sight
from cctui.engine.values import commands as cmd
from cctui.engine.values.exercise import Listing
from cctui.engine.values.state import State
from cctui.engine.values.words import role_of
from cctui.plaintext import clean

_NAMES: dict[type, str] = {
    cmd.NoDoubt: "no-doubt",
    cmd.SetBand: "band",
    cmd.CloseVote: "close-vote",
    cmd.PickHolder: "holder",
    cmd.SetPace: "pace",
    cmd.AddSeat: "seat add",
    cmd.RemoveSeat: "seat remove",
    cmd.NameSeat: "seat name",
    cmd.DropAction: "action drop",
    cmd.Suggest: "idea",
    cmd.SetDetail: "exercise",
    cmd.CloseQuiz: "quiz close",
}


def write(command: cmd.Command) -> str:
    return " ".join(str(word) for word in _words(command) if word is not None and word != "")


def tidied(command: cmd.Command) -> cmd.Command:
    """The command with its text as clean and short as a typed line's. A screen's dialog does not go through `parse`."""
    texts = {name: text for name in command.__match_args__ if type(text := getattr(command, name)) is str}
    if sum(map(len, texts.values())) > LINE_LIMIT:
        raise too_long()
    changes: dict[str, Any] = {name: clean(text) for name, text in texts.items() if clean(text) != text}
    return evolve(command, **changes) if changes else command


def _option(name: str, value: object) -> str:
    return f"{name}={value}" if value else ""


def _yes(answer: bool | None) -> str:
    return "" if answer is None else "yes" if answer else "no"


def _words(command: cmd.Command) -> tuple[object, ...]:
    name = _NAMES.get(type(command), type(command).__name__.lower())
    match command:
        case cmd.Declare(seat, verb, hire, topic, control, band, cover):
            asked = (
                topic if verb == "question" and hire is not None and "=" not in str(topic) else _option("topic", topic)
            )
            return seat, verb, hire, asked, _option("control", control), _option("band", band), "cover" * cover
        case cmd.Ask(seat, detail) | cmd.Say(seat, detail) | cmd.Suggest(seat, detail):
            return seat, name, detail
        case cmd.Look(seat, looked_at):
            return seat, name, looked_at
        case cmd.Hold(seat):
            return seat, name
        case cmd.Finger(seat, finger):
            return seat, "vote", finger or "-"
        case cmd.Vote(fingers):
            return name, *(finger or "-" for finger in fingers)
        case cmd.Roll():
            return name, command.die, _option("cover", command.cover), _option("move", command.move)
        case cmd.NoDoubt(number, force):
            return name, number, "force" * force
        case cmd.Meet():
            return command.seat, name, command.topic, _yes(command.answer)
        case cmd.Mark():
            return name, command.hire, command.topic, command.verdict or "clear"
        case cmd.Reply():
            return name, _yes(command.answer)
        case cmd.Cut(human_cost=str(text)):
            return name, "human-cost", text
        case cmd.PlanAction(text, owner, due):
            edit = "" if command.number is None else f"edit {command.number}"
            return "action", edit, text, _option("owner", owner), _option("due", due)
        case cmd.Fix(control, owner, due):
            return name, control, _option("owner", owner), _option("due", due)
        case cmd.Rate():
            return command.seat, name, command.control, command.have, command.note
        case cmd.Discuss():
            return command.seat, name, command.question, command.text
        case cmd.Reword():
            return command.listing, "edit", command.number, command.text
        case cmd.Strike():
            return command.listing, "drop", command.number
        case cmd.ShowHands():
            return "quiz", command.question, *command.counts
        case cmd.Choose():
            return command.seat, "quiz", command.question, command.choice
        case cmd.UseFirm():
            return "firm", "load"
    return name, *(getattr(command, field) for field in command.__match_args__)


def as_seen(command: cmd.Command, before: State, sees: Sight) -> str | None:
    """The command's words without the parts that are secret from `sees`, or None if all of it is."""
    match command:
        case cmd.Finger():
            return f"{command.seat} vote"
        case cmd.Choose() | cmd.Rate(seat=str()) | cmd.Discuss(seat=str()):
            return None
        case _ if sees.im:
            return write(command)
        case cmd.Declare() | cmd.Ask() | cmd.Look() | cmd.Hold() | cmd.Say() | cmd.Suggest():
            if not sees.is_inside(role_of(command.seat).side):
                return None
            steered = isinstance(command, cmd.Declare) and command.verb != "question"
            return write(evolve(command, topic=None) if isinstance(command, cmd.Declare) and steered else command)
        case cmd.Roll():
            return write(command if sees.cell else evolve(command, cover=None)) if sees.follows(before.turn) else None
        case cmd.Pick() | cmd.Wait() | cmd.Drop() | cmd.NoDoubt() | cmd.SetBand():
            return write(command) if sees.follows(before.turn) else None
        case cmd.PickHolder():
            return write(command) if sees.cell else None
        case cmd.Mark():
            return write(command) if sees.company else None
        case cmd.Note() | cmd.Steer() | cmd.Reword(listing=Listing.NOTE) | cmd.Strike(listing=Listing.NOTE):
            return None
    return write(command)
