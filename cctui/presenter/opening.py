"""The opening: five minutes of words to say to people who know nothing of the threat or of the game.

It reads a view's public parts alone, so any screen may show it. Each term is explained where it first matters.
"""

from collections.abc import Iterator
from datetime import date

from attrs import frozen

from cctui.engine.dates import long_form
from cctui.engine.seeing.view_types import View
from cctui.engine.values import counts
from cctui.engine.values.words import ROLES, ROUNDS, Mode, Side
from cctui.messages import any_of, full_stop, plural, say, sentences
from cctui.presenter.terms import role_card

SOURCES = (
    (say("US government guidance, May 2022"), "https://ofac.treasury.gov/media/923126/download?inline"),
    (say("FBI notice on helpers who host laptops, May 2024"), "https://www.ic3.gov/PSA/2024/PSA240516"),
    (say("FBI notice on data theft and extortion, January 2025"), "https://www.ic3.gov/PSA/2025/PSA250123"),
)


@frozen
class Passage:
    title: str
    paragraphs: tuple[str, ...]
    aside: tuple[str, ...] = ()
    """To be shown, and not read aloud."""


def opening(view: View, side: Side | None = None) -> tuple[Passage, ...]:
    """For one side's table, or without `side` for all who play."""
    sides, sources = _sides(view, side), tuple(say("{label}: {url}", label=name, url=url) for name, url in SOURCES)
    parts = [Passage(say("Since last time"), tuple(_carried(view)))] if view.exercise.carried else []
    parts.append(Passage(say("The threat is real"), tuple(_threat()), sources))
    parts.append(
        Passage(say("What today is for"), (*view.exercise.aims, say("It is a game. Nobody here is being tested.")))
    )
    parts.append(Passage(say("The story: {title}", title=view.case.title), tuple(story(view, side))))
    if Side.COMPANY in sides:
        parts.append(Passage(say("How the Company wins"), tuple(_to_win(view))))
        parts.append(Passage(say("The Company's turn"), tuple(_company_turn(view))))
        parts.append(Passage(say("The Company's roles"), tuple(_roles(view, Side.COMPANY))))
    if Side.COMRADES in sides:
        parts.append(Passage(say("How the cell wins"), tuple(_to_earn(view, alone=len(sides) == 1))))
        parts.append(Passage(say("The cell's turn"), tuple(_cell_turn(view))))
        parts.append(Passage(say("The cell's roles"), tuple(_roles(view, Side.COMRADES))))
    return tuple(parts)


def _carried(view: View) -> Iterator[str]:
    carried = view.exercise.carried
    yield plural(
        "This team has {count} action still open from earlier exercises. Where have we got to?",
        "This team has {count} actions still open from earlier exercises. Where have we got to?",
        len(carried),
    )
    for each in carried:
        due = None
        if each.due:
            day = long_form(date.fromisoformat(each.due))
            due = say("It was due on {date}.", date=day) if each.overdue else say("Due on {date}.", date=day)
        yield sentences(full_stop(each.text), say("Owner: {owner}.", owner=each.owner or say("nobody yet")), due)
    yield say("Whatever is done, we will mark afterwards in the list of actions.")


def _threat() -> Iterator[str]:
    yield (
        say(
            "North Korea has thousands of IT workers in remote jobs at ordinary firms. They apply under stolen or "
            "borrowed identities. A paid helper takes in the company laptop, so that they seem to be working nearby."
        )
    )
    yield (
        say(
            "The state takes most of the wages, which help to pay for its weapons. Paying them can break sanctions, "
            "even unknowingly. Some also copy data, and demand money when they are found out."
        )
    )
    yield (
        say(
            "They claim to be from anywhere, under a real person's name. So a name, a face, an accent or a nationality "
            "tells you nothing, and guessing from those hurts honest colleagues. Judge the process, not the person: "
            "the signs are in the paperwork, the laptop and the pay."
        )
    )


def _sides(view: View, side: Side | None) -> list[Side]:
    """A side's own view has that side's opening alone."""
    side = side or view.own_side
    return [side] if side else [each for each in Side if view.mode.seats(each)]


def story(view: View, side: Side | None = None) -> Iterator[str]:
    sides, brief = _sides(view, side), view.case.brief.split("\n\n")
    if sides == [Side.COMRADES]:
        yield say("The story is invented. You are the cell: a worker under a false identity, and two helpers.")
        yield say('Your target is the Company, whose staff have been told this: "{brief}"', brief=sentences(*brief))
    else:
        company = (
            say("You are its staff: the Company.") if len(sides) == 1 else say("One table is its staff, the Company.")
        )
        yield sentences(say("From here on, the firm is invented."), company)
        yield from brief
    yield from (
        say("Hire {hire}, {job}: {text}.", hire=hire.number, job=hire.job, text=hire.card) for hire in view.hires
    )


def _tracks(view: View) -> Iterator[str]:
    yield (
        say(
            "Payoff is what the cell has gained. It starts at 0, and rises by 1 each time that one of the cell's "
            "moves earns something. If a round ends with it at {payoff_track}, the cell wins.",
            payoff_track=view.rules.payoff_track,
        )
    )
    yield (
        say(
            "Exposure is the harm to the firm's good name. It rises with an accusation, with an innocent hire cut, and "
            "with doing nothing while the cell scores. It never ends the game, but a high one makes for a worse ending."
        )
    )


def _to_win(view: View) -> Iterator[str]:
    yield (
        say(
            "One hire, the operator, works for a fraud cell, called the Comrades. You win if you cut the "
            "operator, which means ending their job and their access, within {rounds} rounds. Two tracks keep "
            "the score, and you want both low.",
            rounds=ROUNDS,
        )
    )
    yield from _tracks(view)
    if view.case.has_threads:
        yield (
            say(
                "Every hire has odd things on file. So find, ask, check: find an oddity, which is a clue; ask the "
                "hire for their story; then check the story against a record. Honest people fib too, but only the "
                "operator's stories fail both on money and on paperwork or equipment."
            )
        )
    else:
        yield say(
            "Every hire has odd things on file. Each one that you find is a clue. Look for clues that fit together."
        )
    yield (
        say(
            "Two rounds make a stage. Once a stage, anyone may stop the line, which means calling a vote on a "
            "suspect. You question them, and may cut them. The rules allow a cut on two clues: one about money, and "
            "one about process or a device, meaning paperwork or equipment. An innocent hire can have both, so be "
            "sure first. Pay records open in round 3."
        )
    )


def _company_turn(view: View) -> Iterator[str]:
    rules = view.rules
    yield (
        say(
            "Each round, you each have {actions}. Most moves need a roll of a twenty-sided die, and the table "
            "has only {rolls} a round, so choose together. You need not learn the moves: say what you would "
            "check at work.",
            actions=counts.actions(rules.actions),
            rolls=counts.rolls(rules.rolls),
        )
    )
    yield (
        say(
            "You also share {lookups} a stage, such as asking a hire for their story. A lookup takes an action "
            "and no roll. It also raises the tier, which is how clearly the whole table sees. At noisy, where "
            "you start, you must roll {hard} or more; at partial {standard}; at clean only {easy}.",
            lookups=counts.lookups(rules.lookups),
            hard=rules.hard,
            standard=rules.standard,
            easy=rules.easy,
        )
    )
    yield (
        say(
            "A control is a safeguard, such as ringing back before bank details change. Putting one in place closes a "
            "gap. That takes 1 off Payoff and can block the cell. A second in one stage is noticed, and can add "
            "Exposure."
        )
    )


def _to_earn(view: View, *, alone: bool) -> Iterator[str]:
    yield (
        say(
            "One of the three hires, the operator, is your worker, and only your table will be shown which. You "
            "win by earning from the job before the Company cuts the operator, which means ending their job. You "
            "have {rounds} rounds. You play this side to learn which checks would really hurt.",
            rounds=ROUNDS,
        )
    )
    yield from _tracks(view) if alone else ()
    if view.mode is Mode.BOTH:
        cut = say(
            "The Company can stop the line, vote on a suspect, and cut them if it has a money clue and a process or "
            "device clue."
        )
    else:
        cut = say(
            "Once the picture is clear, the Company will accuse the hire with the most clues, and cut them if it has a "
            "money clue and a process or device clue."
        )
    yield sentences(
        cut,
        say(
            "A clue is an oddity that it has found on a hire's file. In that meeting you answer for the suspect, yes "
            "or no."
        ),
    )


def _cell_turn(view: View) -> Iterator[str]:
    rules = view.rules
    yield (
        say(
            "Each round, you each have {actions}, and the table has {rolls} of a twenty-sided die. You are told "
            "the number to reach before each. A move that scores adds 1 to Payoff. A control is a safeguard: "
            "each that the Company puts in place takes 1 off.",
            actions=counts.actions(rules.actions),
            rolls=counts.rolls(rules.rolls),
        )
    )
    yield sentences(
        say(
            "The tier is how clearly the Company sees: noisy, partial or clean. Each score and each failed roll "
            "raises it, which makes the Company's dice easier."
        ),
        say("A score also leaves a trace: one more oddity on your worker's file.") if view.case.has_threads else None,
    )
    yield (
        say(
            "Once in each stage of two rounds, you may put a scoring move under cover. That costs a roll, and on "
            "{cover_target} or more the move goes unnoticed.",
            cover_target=rules.cover_target,
        )
    )
    if view.case.has_threads:
        yield (
            say(
                "Once cover has held, no score leaves a trace for the rest of that stage. Blend-in wipes a trace, and "
                "Misdirect plants one on an innocent hire. One such quiet move a turn works without a roll, if it is "
                "left over when the turn ends."
            )
        )


def _roles(view: View, side: Side) -> Iterator[str]:
    seated = list(dict.fromkeys(seat.role for seat in view.table(side)))
    empty = [role for role in ROLES[side] if role not in seated]
    yield sentences(
        say("Each role has three moves, called verbs."),
        say("Anyone can also question a hire.") if side is Side.COMPANY else None,
    )
    yield from (role_card(role, view.exercise.firm.own_name(role)) for role in (*seated, *empty))
    if seated and empty:
        yield say(
            "Nobody plays {choices}, so anyone may borrow any verb.", choices=any_of([role.full_name for role in empty])
        )
