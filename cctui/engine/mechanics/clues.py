"""Sections F and G: the tier, lookups, and how a fact becomes a clue."""

from cctui.engine.mechanics import threads
from cctui.engine.refusal import Refusal, unknown
from cctui.engine.step import Step
from cctui.engine.values import events as ev
from cctui.engine.values.case import Case, Fact
from cctui.engine.values.rules import Rules
from cctui.engine.values.state import Hire, State, Told
from cctui.engine.values.verbs import VERBS
from cctui.engine.values.words import HIRES, LOOKS_TOPIC, MONEY_STAGE, OTHER_TOPIC, Record, Side, Tier, TierCause
from cctui.messages import any_of, say

NO_LINE = Told(is_silent=True).words
_LOOKS = frozenset({LOOKS_TOPIC, "accent", "appearance", "face", "name", "nationality"})


def present(state: State) -> tuple[int, ...]:
    return tuple([hire.number for hire in state.hires if not hire.gone])


def check_hire(state: State, number: int) -> None:
    """H7: a hire who is gone can be neither pointed at nor checked."""
    if number not in HIRES:
        raise Refusal(
            say("There is no hire {number}: pick {choices}.", number=number, choices=any_of(present(state))), "A2"
        )
    if state.hire(number).gone:
        raise Refusal(
            say("Hire {number} is gone: pick {choices}.", number=number, choices=any_of(present(state))), "H7"
        )


def check_topic(state: State, topic: str, *, asking: bool = True) -> None:
    """G8: a question about looks, accent or nationality is refused and costs nothing."""
    topics = [each.id for each in state.case.topics] + [OTHER_TOPIC] * asking
    if topic in topics:
        return
    if topic in _LOOKS:
        raise Refusal(say("Tells are process and money, never looks or origin: ask about something on the card."), "G8")
    raise unknown(say("topic"), topic, topics, "G7")


def not_on_file(stage: int) -> str:
    return Told(until_stage=stage).words


def on_file(state: State, topic: str) -> bool:
    """G3: each topic has a stage from which it is on file."""
    return topic != OTHER_TOPIC and state.case.topic(topic).stage <= state.stage


def told(state: State, hire: int, topic: str) -> Told:
    """G7, H4: what a hire says on a topic, from the card and never invented."""
    if topic == OTHER_TOPIC:
        return Told(is_silent=True)
    if not on_file(state, topic):
        return Told(until_stage=state.case.topic(topic).stage)
    fact = state.hire(hire).fact(topic)
    line = fact.answer if fact else state.case.topic(topic).ordinary_line(hire)
    return Told(line, is_silent=not line)


def card_line(state: State, hire: int, topic: str) -> str:
    return told(state, hire, topic).words


def findable(state: State, hire: int, verb: str, named: str | None = None) -> list[Fact]:
    """G4: the unrevealed facts on file that `verb` can find, the hire's next fact first.

    House rule: the topic that the IM named leads, then topics that list the verb, then the case's order.
    """
    records, card, topic = VERBS[verb].records, state.hire(hire), state.case.topic
    facts = [
        fact
        for fact in card.facts
        if fact.topic not in card.clues and on_file(state, fact.topic) and topic(fact.topic).record in records
    ]
    return sorted(facts, key=lambda fact: (fact.topic != named, verb not in topic(fact.topic).checks))


def find(step: Step, hire: int, verb: str, named: str | None) -> None:
    """Reveals the hire's next fact. A scout reads it without making it a clue.

    L5: a record that is due comes first, unless the IM has named a fact.
    """
    state, side = step.state, VERBS[verb].side
    facts = findable(state, hire, verb, named)
    if (thread := threads.due(state, hire, verb, named)) and not (facts and facts[0].topic == named):
        step.emit(ev.RecordFound(hire, thread.topic))
    elif not facts:
        step.emit(ev.NothingFound(side, verb, hire, threads.in_order(state, hire, verb) * (side is Side.COMPANY)))
    elif verb == "scout":
        step.emit(ev.Scouted(hire, facts[0].topic))
    else:
        step.emit(ev.ClueFound(hire, facts[0].topic))


def raise_tier(step: Step, cause: TierCause, seat: str, verb: str, *, failed: bool = False) -> None:
    """F1, F2, F4: one step up, as far as clean, and into the log."""
    if step.state.tier is not Tier.CLEAN:
        step.emit(ev.TierSet(step.state.tier.higher, cause, seat, verb, failed))
        show_by_tier(step)


def show_by_tier(step: Step) -> None:
    """G10: a fact marked `shown_at` is a clue once it is on file and the tier stands that high."""
    state = step.state
    for hire in state.hires:
        for fact in hire.facts:
            due = fact.shown_at and fact.shown_at.level <= state.tier.level and on_file(state, fact.topic)
            if due and not hire.gone and fact.topic not in hire.clues:
                step.emit(ev.ClueFound(hire.number, fact.topic))


def check_lookup(state: State, verb: str, hire: int) -> None:
    """G1, G7: lookups are shared and counted, and a hire takes one question a round."""
    if not state.lookups:
        raise Refusal(say("No lookups are left in this stage: use a verb that rolls instead."), "G1")
    if verb == "question" and hire in state.questioned:
        raise Refusal(
            say("Hire {hire} has been questioned in this round: ask another hire, or wait a round.", hire=hire), "G7"
        )


def look_up(step: Step, seat: str, verb: str, hire: int, topic: str | None) -> None:
    """G6, G7, G9: every lookup raises the tier. One made at clean always yields a fact, if any is left."""
    before = step.state
    step.emit(ev.LookedUp(seat, verb, hire))
    revealed = False
    if verb == "question":
        assert topic
        answer = told(before, hire, topic)
        step.emit(ev.Questioned(hire, topic, answer.words, answer))
        card = before.hire(hire)
        if on_file(before, topic) and card.fact(topic) and topic not in card.clues:
            step.emit(ev.ClueFound(hire, topic))
            revealed = True
        revealed |= threads.hear(step, hire, topic)
    if verb == "pull-log" or (before.tier is Tier.CLEAN and not revealed):
        find(step, hire, verb, topic)
    raise_tier(step, TierCause.LOOKUP, seat, verb)


def gate(case: Case, rules: Rules, stage: int, hire: Hire) -> tuple[bool, int, int]:
    """H5: whether the cut gate is met, and how many process or device clues and money clues it still needs."""
    records = [case.topic(topic).record for topic in hire.clues]
    paper = max(0, rules.gate_process_or_device - records.count(Record.PROCESS) - records.count(Record.DEVICE))
    money = max(0, rules.gate_money - records.count(Record.MONEY))
    return stage >= MONEY_STAGE and not paper and not money, paper, money


def leaders(state: State) -> tuple[int, ...]:
    """I2: the hires still present who have the most clues, of whatever type."""
    most = max(len(hire.clues) for hire in state.hires if not hire.gone)
    return tuple(hire.number for hire in state.hires if not hire.gone and len(hire.clues) == most)
