"""Writes a command as the words that `grammar.parse` reads back, whole or as far as an audience may see it."""

from typing import Any

from attrs import evolve

from cctui.engine.command_spec import SPECS, written
from cctui.engine.language.grammar import LINE_LIMIT, too_long
from cctui.engine.sight import Sight
from cctui.engine.values import commands as cmd
from cctui.engine.values.state import State
from cctui.messages import Message
from cctui.plaintext import clean


def write(command: cmd.Command) -> str:
    return written(command)


def tidied(command: cmd.Command) -> cmd.Command:
    """The command with its text as clean and short as a typed line's. A screen's dialog does not go through `parse`."""
    texts = {name: text for name in command.__match_args__ if type(text := getattr(command, name)) in (str, Message)}
    if sum(map(len, texts.values())) > LINE_LIMIT:
        raise too_long()
    changes: dict[str, Any] = {name: clean(text) for name, text in texts.items() if clean(text) != text}
    return evolve(command, **changes) if changes else command


def as_seen(command: cmd.Command, before: State, sees: Sight) -> str | None:
    """The command's words without the parts that are secret from `sees`, or None if all of it is."""
    return SPECS[type(command)].heard_as(command, before, sees)
