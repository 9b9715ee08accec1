"""A player's own idea. The book has the IM find the closest verb, in the player's role or else in another."""

import re

from cctui.engine.command_spec import SeatUsage, When, any_player, define, own_table
from cctui.engine.mechanics import seats
from cctui.engine.refusal import Refusal
from cctui.engine.step import Step
from cctui.engine.values import events as ev
from cctui.engine.values.commands import Ask, Suggest
from cctui.engine.values.verbs import SIDE_VERBS, Verb
from cctui.engine.values.words import Role
from cctui.messages import say

_PROPOSAL = re.compile(r"(?i)((can|could|may|shall|should) (i|we)|what if (i|we)|let['\u2019]?s)\b")


def _score(verb: Verb, words: list[str]) -> int:
    def hits(keys: str) -> int:
        return sum(
            any(word.startswith(key[:-1]) if key[-1] == "*" else word == key for word in words) for key in keys.split()
        )

    strong, _, weak = verb.keywords.partition("|")
    return 2 * hits(strong) + hits(weak)


def nearest(text: str, role: Role) -> tuple[Verb, ...]:
    """Up to three verbs of the role's side, the closest first. It goes by the words alone, so it gives nothing away."""
    words = re.findall(r"[a-z]+", text.lower().replace("sign-in", "signin"))
    scores = {verb: score for verb in SIDE_VERBS[role.side] if (score := _score(verb, words))}
    ranked = sorted(scores, key=lambda verb: (-scores[verb], verb.role is not role))
    return tuple(verb for verb in ranked[:3] if 3 * scores[verb] >= scores[ranked[0]])


def suggest(step: Step, command: Suggest) -> None:
    seat = seats.find_seat(step.state, command.seat)
    if not command.text:
        raise Refusal(say("An idea needs words: say what the player would do."), "A6")
    step.emit(ev.IdeaRaised(seat.id, command.text))


def is_idea(command: Ask, role: Role) -> bool:
    """ "Can I ring the agency?" is an idea, even when it comes as a free question."""
    return bool(_PROPOSAL.match(command.text) and nearest(command.text, role))


define(
    Suggest,
    suggest,
    SeatUsage(
        "idea TEXT",
        say("keeps a player's own idea for the debrief, and names the verbs nearest to it"),
        lambda seat, words: Suggest(seat, words.text(say("the idea"))),
    ),
    words=lambda command: (command.seat, "idea", command.text),
    when=When.ANY_TIME,
    why_not_player=any_player,
    heard_as=own_table,
)
