"""Every term of the game in a sentence or two, for the help's search and the facilitator's pack."""

import re

from attrs import frozen

from cctui.engine.values.verbs import VERBS
from cctui.engine.values.words import Effect
from cctui.plaintext import sentence


@frozen
class Term:
    name: str
    meaning: str
    rule: str = ""
    also: tuple[str, ...] = ()
    """Other words that ask for it."""


def _term(names: str, rule: str, meaning: str) -> Term:
    name, *also = names.split(", ")
    return Term(name, meaning, rule, tuple(also))


# fmt: off
TERMS = (
    _term("Action", "A5", "One thing that a player does in a round. In the debrief, a line of the improvement plan."),
    _term("Aftermath", "L9", "What the operator could still do after the cut, given the controls in place."),
    _term("Band, easy, standard, hard", "C1", "How hard a roll is: Easy, Standard or Hard."),
    _term("Cell, comrade, fraudster", "A1", "The fraudsters, also called the Comrades: the worker and two helpers."),
    _term("Check", "L5", "Testing a hire's story against a record, usually by another role's verb."),
    _term("Chollima", "", "A winged horse of legend and an emblem of North Korea. It is only in the game's title."),
    _term("Close, closing, in place", "E3", "To put a control in place. It takes 1 off Payoff."),
    _term("Clue, oddity, fact, sign", "G2", "An oddity on a hire's file that the Company has found. It is no proof."),
    _term("Company", "A1", "The invented firm's staff, who are looking for the operator."),
    _term("Control, safeguard", "E6", "A safeguard, such as ringing back before bank details are changed."),
    _term("Cover, holder", "D1", "An extra roll, once a stage, that can keep one of the cell's scores unnoticed."),
    _term("Cut, fire, offboarding", "H6", "To end a hire's job and access. Cutting an innocent hire is wrongful."),
    _term("D20, die, dice", "C1", "A die with twenty sides. The app throws one if you have none."),
    _term("Debrief", "J1", "The talk after the case: what really happened, and what you will change at work."),
    _term("Decoy", "A2", "One of the two innocent hires. They have oddities too."),
    _term("Exposure", "E1", "The harm to the firm's good name. It never ends the game, but it colours the ending."),
    _term("Facilitator", "B", "In the cell, the helper who hosts the laptop. In a report, whoever ran the game."),
    _term("Gap", "", "Something missing from your own organisation's defences, as named in the debrief."),
    _term("Gate, cut gate", "H5", "What a cut needs on one hire: a money clue, and a process or device clue."),
    _term("Handler", "B", "The member of the cell who moves the money."),
    _term("Hire", "A2", "One of the three new remote workers. They have numbers and jobs, never names or faces."),
    _term("Hop, hop log", "J2", "One score of the cell. The hop log lists them for the debrief."),
    _term("IM, incident master", "A1", "The Incident Master, who runs the game and plays any side without players."),
    _term("Inform", "G4", "What most checks do on a success: bring one new clue or record."),
    _term("Lookup, look up", "G1", "A question, a search or a pulled log. It needs no roll, and raises the tier."),
    _term("Mark, holds, fails", "L2", "The table's own view of a story: it holds (is true) or it fails (is false)."),
    _term("Meeting", "H4", "A few yes or no questions to the suspect after a vote, ending in a cut or a release."),
    _term("Nationality, accent, tell", "G8", "Never a sign: the workers use borrowed names, and claim any country."),
    _term("No doubt", "C7", "The IM lets a plainly sensible move succeed without a roll."),
    _term("North Korea, dprk, scheme, threat, it worker", "", "The state behind the real scheme. Its IT workers "
          "take remote jobs under borrowed identities and hand over most of the pay."),
    _term("Operator", "A2", "The one hire who works for the cell, under a stolen or borrowed identity."),
    _term("Payoff", "E1", "What the cell has gained. A round that ends with the track full ends the game."),
    _term("Queue, cap", "C5", "The moves that wait for a die. Those over the cap on rolls wait for the next round."),
    _term("Rating", "", "Whether your own organisation has a control: yes, partly, no or don't know."),
    _term("Record", "L1", "What a check of a story finds. The table judges whether the two agree."),
    _term("Record type, process, device, money, video", "H5", "What a clue is about: process (paperwork), device "
          "(equipment), money, bench (a work test) or video. The last two never count towards a cut."),
    _term("Release", "H7", "To end a meeting without a cut."),
    _term("Round, turn", "A4", "The Company's turn, and then the cell's. There are six."),
    _term("Sanction", "", "A legal ban on dealing with a state. Paying a North Korean IT worker can break one."),
    _term("Score", "E2", "A success that pays the cell. It adds 1 to Payoff."),
    _term("Scribe", "A8", "An extra player at a big table, who keeps the tracks and votes."),
    _term("Script, reserve", "I1", "The case's moves for the side that the IM plays. A blocked one has a reserve."),
    _term("SecOps", "B", "Security operations: the people who watch the logs and the alerts."),
    _term("Stage", "A3", "Two rounds: Interview, Onboarding or First Month."),
    _term("Stop the line, call", "H1", "To halt play and vote on a suspect. Each table may, once a stage, at a cost."),
    _term("Story", "L1", "A hire's own reason for an oddity. It may be true or false."),
    _term("Target", "C1", "The number that a roll must reach."),
    _term("Thread", "L1", "An oddity, the hire's story about it, and the record that tests the story."),
    _term("Tier, noisy, partial, clean", "F1", "How clear the picture is: noisy, partial or clean. The clearer it is, "
          "the easier the Company's rolls."),
    _term("Trace", "L7", "A further oddity that one of the cell's moves puts on a hire's file."),
    _term("Track", "E1", "One of the two running totals, Payoff and Exposure."),
    _term("Verb, move", "B", "One of the three moves that a role can make."),
    _term("Worker", "B", "The member of the cell who does the job, as the operator."),
)
# fmt: on
_VERBS = tuple(
    Term(
        verb.label,
        sentence(f"{verb.role.full_name if verb.role else 'Any Company role'}'s verb, to {verb.about}")
        + " It is a lookup." * (verb.effect is Effect.LOOKUP),
        "B",
    )
    for verb in VERBS.values()
)


def _key(words: str) -> str:
    asked = re.sub(r"^(what|who)('s| is| are| does| do)? (an? |the )?| mean$", "", words.lower().strip(" ?."))
    return re.sub(r"[\W_]+", "", asked).removesuffix("s")


def define(words: str) -> list[Term]:
    """The terms that `words` name, as in `tiers` or `what is a lookup?`. For `glossary`, all of them."""
    key = _key(words)
    if key in ("glossary", "term"):
        return list(TERMS)
    return [term for term in (*TERMS, *_VERBS) if key in map(_key, (term.name, *term.also))]


def entry(term: Term) -> str:
    return f"{term.name}: {term.meaning}" + f" See {term.rule}." * bool(term.rule)
