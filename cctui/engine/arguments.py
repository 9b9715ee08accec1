"""Takes a command's arguments one by one, and says how to write it when one does not fit."""

import re
from collections.abc import Iterable
from typing import TypeVar

from cctui.engine.refusal import Refusal
from cctui.engine.values import commands as cmd
from cctui.plaintext import clipped, suggest

_T = TypeVar("_T")


class Malformed(Refusal):
    """Words that are no command, as against a command that the rules forbid."""


class Arguments:
    """The words after a command's name, taken from left to right."""

    def __init__(self, words: list[str], usage: str) -> None:
        self.words, self.usage = list(words), usage

    def close_up_options(self) -> None:
        """Spaces do not matter, so `topic = payee` is `topic=payee`."""
        self.words = re.sub(" ?= ?", "=", " ".join(self.words)).split()

    def fault(self, problem: str) -> Malformed:
        return Malformed(f"{problem}: write {self.usage}.")

    def word(self, what: str) -> str:
        if not self.words:
            raise self.fault(f"{what.capitalize()} is missing")
        return self.words.pop(0).lower()

    def take(self, word: str) -> bool:
        found = [each for each in self.words if each.lower() == word]
        self.words = [each for each in self.words if each not in found]
        return bool(found)

    def option(self, name: str) -> str | None:
        found = [each for each in self.words if each.lower().startswith(f"{name}=")]
        if len(found) > 1 or f"{name}=" in map(str.lower, found):
            raise self.fault(f"{name}= takes one value")
        self.words = [each for each in self.words if each not in found]
        return found[0].partition("=")[2].lower() if found else None

    def to_number(self, word: str) -> int:
        if not re.fullmatch(r"[0-9]{1,6}", word):
            raise self.fault(f'"{clipped(word)}" is not a number that fits here')
        return int(word)

    def number(self, what: str) -> int:
        return self.to_number(self.word(what))

    def finger(self) -> int:
        word = self.word("the hire")
        if word not in ("-", "fold", "1", "2", "3"):
            raise self.fault(f'"{clipped(word)}" is not a hire from 1 to 3, or fold, or a dash')
        return int(word) if word.isdigit() else cmd.FOLD

    def yes(self) -> bool:
        word = self.word("the answer")
        if word not in ("yes", "no", "y", "n"):
            raise self.fault(f'"{clipped(word)}" is neither yes nor no')
        return word.startswith("y")

    def text(self, what: str = "") -> str:
        if what and not self.words:
            raise self.fault(f"{what.capitalize()} is missing")
        text, self.words = " ".join(self.words), []
        return text

    def end(self, request: _T, known: Iterable[str] = ()) -> _T:
        if self.words:
            extra = self.words[0].lower()
            if meant := suggest(extra.partition("=")[0], known):
                raise Malformed(f'"{clipped(extra)}" does not belong here: did you mean {meant}?')
            raise self.fault(f'"{clipped(extra)}" does not belong here')
        return request
