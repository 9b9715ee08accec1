"""House figures: how a session's minutes are shared out, for the pace check and the run sheet alike."""

from cctui.engine.values.words import ROUNDS

OPENING, DEBRIEF = 0.12, 0.28
"""The rounds share the rest."""


def round_starts(minutes: int, number: int) -> float:
    """The minute at which a round should begin. One past the last round is the debrief."""
    return minutes * (OPENING + (1 - OPENING - DEBRIEF) * (number - 1) / ROUNDS)
