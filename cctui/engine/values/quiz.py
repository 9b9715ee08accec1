"""The check of three questions, before and after. Saves know questions and choices by place, so never reorder them."""

from enum import StrEnum

from cctui.engine.values.value import frozen

LETTERS = ("a", "b", "c")


class Sitting(StrEnum):
    BEFORE = "before"
    AFTER = "after"


@frozen
class QuizItem:
    text: str
    choices: tuple[str, str, str]
    right: int
    why: str


@frozen
class Hands:
    """How many chose each answer to a question."""

    sitting: Sitting
    question: int
    counts: tuple[int, ...]
    seat: str = ""
    """Kept only so that a player is counted once. Empty for a show of hands."""


QUESTIONS = (
    QuizItem(
        "Which of these is a real warning sign in a remote hire?",
        (
            "An accent that does not fit the CV",
            "A laptop sent to an address that is not on the contract",
            "A name that is hard to find on social media",
        ),
        1,
        "The signs are in process and money. Names, faces, accents and nationality tell you nothing.",
    ),
    QuizItem(
        "A new hire gives a good reason for changing their bank details. What next?",
        (
            "Ask them to confirm the reason in writing",
            "Stop their pay and their access, to be safe",
            "Check the reason against a record that they do not control",
        ),
        2,
        "Honest people and impostors both have good reasons. Only a record can tell them apart.",
    ),
    QuizItem(
        "You suspect that a colleague is not who they claim to be. What comes first?",
        (
            "Report it, and keep what you saw",
            "Ask them about it yourself, to be fair",
            "Wait until you have proof",
        ),
        0,
        "Another department may hold the other half of the picture, and a warning gives an impostor time to take data.",
    ),
)
