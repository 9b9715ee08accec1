"""Every number that the book marks DEFAULT, in one value (J3)."""

from typing import Any

from attrs import field

from cctui.engine.values.value import frozen
from cctui.engine.values.words import Band
from cctui.messages import say


def _number(default: int, least: int, most: int, about: str) -> Any:
    return field(default=default, metadata={"range": (least, most), "about": about})


@frozen(cache_hash=True)
class Rules:
    payoff_track: int = _number(9, 2, 20, say("the Payoff that ends the case"))
    exposure_track: int = _number(9, 1, 20, say("the top of the Exposure track"))
    easy: int = _number(8, 1, 20, say("the Easy target"))
    standard: int = _number(12, 1, 20, say("the Standard target"))
    hard: int = _number(16, 1, 20, say("the Hard target"))
    cover_target: int = _number(12, 1, 20, say("the cover roll's target"))
    actions: int = _number(2, 1, 9, say("actions for each player in a round"))
    rolls: int = _number(3, 1, 9, say("rolls for a table in a round"))
    lookups: int = _number(3, 0, 9, say("lookups in a stage"))
    meeting_questions: int = _number(3, 0, 9, say("questions in a meeting"))
    gate_process_or_device: int = _number(1, 0, 9, say("process or device clues that the cut gate needs"))
    gate_money: int = _number(1, 0, 9, say("money clues that the cut gate needs"))
    call_payoff: int = _number(1, 0, 9, say("Payoff taken off by a call"))
    call_exposure: int = _number(1, 0, 9, say("Exposure added by a call"))
    extra_closing_exposure: int = _number(1, 0, 9, say("Exposure added by each later closing success of a stage"))
    passivity_exposure: int = _number(1, 0, 9, say("Exposure added by a stage with a score and no closing"))
    wrongful_cut_exposure: int = _number(2, 0, 9, say("Exposure added by cutting an innocent hire"))
    scripted_cover_can_fail: bool = field(default=False, metadata={"about": say("let the die decide a scripted cover")})

    def target(self, band: Band) -> int:
        return self.easy if band is Band.EASY else self.standard if band is Band.STANDARD else self.hard
