"""The join page's question: the link for the room, and a key for each person who is waiting."""

from itertools import cycle

from cctui.chair import Doors, PlayerRequest
from cctui.messages import say, term
from cctui.tui.ink import Hint
from cctui.tui.questions import Question

DIGITS = "123456789"


class Joining(Question):
    """Its answer is a key of `RENEW` or `TO_THE_NETWORK`, a word with whether to agree, or None to close."""

    RENEW, TO_THE_NETWORK, _TURN_AWAY = "r", "w", "x"

    def __init__(self, doors: Doors, toggle: str, *, can_draw: bool) -> None:
        super().__init__()
        self.doors, self.can_draw, self._toggle = doors, can_draw, toggle
        self.said = ""
        self.refusing = False
        self._keys: dict[str, PlayerRequest] = {}
        self._digits = cycle(DIGITS)

    def waiting(self, most: int = len(DIGITS) - 1) -> dict[str, PlayerRequest]:
        """A person keeps their digit, and a freed one comes round last, so a late key never lets in someone else."""
        now = self.doors.player_requests()
        self._keys = {key: each for key, each in self._keys.items() if each in now}
        for each in now:
            if each not in self._keys.values() and len(self._keys) < most:
                self._keys[next(digit for digit in self._digits if digit not in self._keys)] = each
        return dict(self._keys)

    def key(self, key: str) -> bool:
        refusing, self.refusing = self.refusing, key == self._TURN_AWAY and not self.refusing
        if key in self._keys:
            self.finish((self._keys[key].word, not refusing))
        elif key == self.RENEW or (key == self.TO_THE_NETWORK and self._is_local):
            self.finish(key)
        elif key in ("enter", "space", self._toggle):
            self.finish()
        return True

    @property
    def _is_local(self) -> bool:
        return bool(self.doors.join_link and self.doors.join_link.is_local)

    def hints(self) -> list[Hint]:
        if self.refusing:
            return [("", say("Say no to whom? Press their number.")), (self._TURN_AWAY, term("a key", "nobody"))]
        answers = [("1-9", say("say yes")), (self._TURN_AWAY, say("say no"))] * bool(self.doors.player_requests())
        opening = [(self.TO_THE_NETWORK, say("open to the network"))] * self._is_local
        return [*answers, *opening, (self.RENEW, say("new link")), ("esc", term("a key", "close"))]
