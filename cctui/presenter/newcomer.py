"""The game's terms, for a player who has never met them."""

from cctui.engine.seeing.view_types import HireView
from cctui.engine.values.verbs import Verb
from cctui.engine.values.words import Effect, Side, role_of
from cctui.plaintext import capital, counted

SIDES = {Side.COMPANY: "The Company", Side.COMRADES: "The cell"}
SUCCESS = {
    Effect.INFORMS: "A success finds something out.",
    Effect.CLOSES: "A success closes a gap, which pushes Payoff back.",
    Effect.SCORES: "A success raises Payoff.",
    Effect.SETS_UP: "A success prepares the ground for later.",
}
TERMS = (
    ("Payoff", "What the cell has gained so far. If it fills up, the cell has won."),
    ("Exposure", "What the hunt has cost the Company in noise and in trust."),
    ("Lookups", "Checks that need no roll. The Company shares a few in each stage."),
    ("Tier", "How clear the evidence is: noisy, partial or clean. The clearer, the lower the Company needs to roll."),
    ("Control", "A safeguard that the Company can put in place, to hinder the cell."),
    ("Cut gate", "The clues that a hire must have before they can be cut, which means dismissed."),
)
SCRIBE = ("Scribe", "Keep the tracks, the lookups and the finger counts, and vote", "nothing")
_PLAINER = {
    "search": "Look a hire up, which makes later rolls easier",
    "question": "Put a question to a hire",
    "pull-log": "Pull a hire's logs",
    "review": "Put a control in place, or review a hire's file",
    "scope": "Put a control in place, or go over a hire's access",
    "misdirect": "Draw attention to a hire",
}


def seat_name(seat: str) -> str:
    role = role_of(seat)
    return f"{role.full_name} {seat.removeprefix(role)}".strip()


def gate(hire: HireView) -> str:
    if hire.gone or hire.gate:
        return "Gone." if hire.gone else "Enough clues for a cut."
    short = ((hire.lacks_paper, "process or device clue"), (hire.lacks_money, "money clue"))
    needs = [f"a {kind}" if number == 1 else counted(number, kind) for number, kind in short if number]
    return f"A cut needs {' and '.join(needs) or 'stage 2'}."


def verb_use(verb: Verb) -> str:
    return _PLAINER.get(verb.id) or capital(verb.about)
