"""The one error that the rules raise."""

from collections.abc import Iterable

from cctui.engine.values.words import Side
from cctui.messages import any_of, say
from cctui.plaintext import clipped, suggest


class Refusal(Exception):
    """A command that is not carried out. One sentence gives the reason and what to do instead."""

    def __init__(self, message: str, rule: str = "", *, private_to: Side | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.rule = rule
        self.private_to = private_to
        """Set when the reason gives away what only that side's table may see."""


def unknown(kind: str, word: str, known: Iterable[str], rule: str = "") -> Refusal:
    choices = list(known)
    args = {"kind": kind, "word": clipped(word)}
    if meant := suggest(word, choices):
        return Refusal(say('There is no {kind} "{word}": did you mean {meant}?', **args, meant=str(meant)), rule)
    if choices:
        return Refusal(say('There is no {kind} "{word}": use {choices}.', **args, choices=any_of(choices)), rule)
    return Refusal(say('There is no {kind} "{word}": leave it out.', **args), rule)
