"""What to do and say now. It reads a view and nothing else, so on a public screen it uses public facts only."""

from collections.abc import Iterator
from datetime import timedelta

from attrs import evolve

from cctui.engine.language import notation
from cctui.engine.seeing.narration import WHICH_CONTROL
from cctui.engine.seeing.view_types import CallView, Evidence, Lead, MoveView, View
from cctui.engine.values.verbs import VERBS
from cctui.engine.values.words import (
    KINDS,
    MONEY_STAGE,
    ROUNDS,
    STAGES,
    CallStep,
    Effect,
    Kind,
    Mode,
    Role,
    Side,
    role_of,
    seat_label,
)
from cctui.plaintext import counted, listed
from cctui.presenter import cues, pages, schedule
from cctui.presenter.cues import Cue as Cue

_PROMPTS = {
    Side.COMPANY: (
        "What do we really know about these three, and who can check it?",
        "Which hire do we know least about?",
        "Money records are open now. Where is the pay going?",
        "Which stories have we checked, and which have we only been told?",
        "What could we close today, even without a suspect?",
        "Last round. If you had to sign the cut, what would you write?",
    ),
    Side.COMRADES: (
        "Do you earn early, or stay quiet and keep the tier low?",
        "Is this the move to spend your cover on?",
        "Money records are open now. Whose card should look worst?",
        "Which control would hurt you most if they closed it?",
        "How close are they to the gate, and how much more can you take?",
        "Last round. What is still worth the risk?",
    ),
}
_SUCCESS = {
    Effect.INFORMS: "A success informs.",
    Effect.CLOSES: "A success closes.",
    Effect.SCORES: "A success scores.",
    Effect.SETS_UP: "A success sets up.",
}


def cue(view: View, *, scored: bool = False, showing: tuple[int, str] | None = None) -> Cue:
    """`scored` is whether the last thing told was a scoring success, which has a question of its own (E2).

    `showing` is the hire and topic of the thread on the screen, whose next step comes before any other's.
    """
    if view.debrief:
        quiz = view.quiz
        is_due = quiz.begun and not quiz.closed and not any(each.answered for each in quiz.questions)
        return cues.in_the_debrief(view.debrief, quiz_is_due=is_due)
    return cues.for_the_room(view, _in_play(view, showing, scored=scored))


def _in_play(view: View, showing: tuple[int, str] | None, *, scored: bool) -> Cue:
    if view.call:
        return _in_a_call(view, view.call)
    assert view.turn
    if view.queue:
        # The IM's own view shows which scripted move is covered, and the Company is listening.
        first = evolve(view.queue[0], cover=False) if view.mode is Mode.COMPANY else view.queue[0]
        do = f"For move {first.number}, {VERBS[first.verb].label}, type roll, or roll and the number on a real die."
        if _is_plain_sailing(view, first):
            do += f" If they say exactly what they will look for, type no-doubt {first.number}."
            return Cue("Roll", f"{target(view, first)} Or say just how you would check, for no doubt.", do)
        return Cue("Roll", target(view, first), do)
    if scored and view.hops and not view.hops[-1].answer:
        return Cue("Ask", WHICH_CONTROL, "Type answer and their words, explain to show which, or next.")
    if view.operator_cut and view.turn is Side.COMRADES:
        return Cue("Wrap up", "The cell has no more moves, so the case ends here.", "Type next.")
    if view.operator_cut:
        return Cue("Wrap up", "Any last move, before we end the case?", "Type next.")
    if not view.follows_turn:
        return Cue(
            "Wait",
            f"{view.turn.label}, tell me when your turn is done.",
            f"To follow this turn, type view {view.turn}, or view im if nobody else can read this.",
        )
    if view.ims_turn:
        whose = "the cell" if view.turn is Side.COMRADES else "the Company"
        return Cue("Their turn", f"Now for {whose}.", "Type next, until the turn ends.")
    return _for_the_table(view, view.turn, showing)


def target(view: View, move: MoveView) -> str:
    cover = f"Cover first, {view.rules.cover_target} or higher. Then " if move.cover else ""
    return f"{cover}{move.band.capitalize()}, {move.target} or higher. {_SUCCESS[move.effect]}"


def _for_the_table(view: View, side: Side, showing: tuple[int, str] | None) -> Cue:
    declare = "Type next to end the turn."
    for offer in [offer for offer in view.offers.verbs if offer.verb.id != "question"][:1]:
        example = " ".join(map(str, (offer.seats[0], offer.verb.id, *offer.hires[:1])))
        declare = f"Declare a move, such as {example}, or type next to end the turn."
    seats = [seat for seat in view.table(side) if seat.role is not Role.SCRIBE]
    if side is Side.COMPANY and (now := _judge(view) or _over_the_cap(view)):
        return now
    if not view.offers.verbs and not any(seat.actions for seat in seats):
        return Cue("Turn over", "That is every action spent.", "Type next.")
    if view.company_may_call:
        return Cue("Company", "The Company is ready to stop the line. Make your moves count.", declare)
    if side is Side.COMPANY and (now := _follow_up(view, showing)):
        return now
    if all(seat.actions == view.rules.actions for seat in seats) and not view.rolls:
        return Cue("Discuss", f"The tier is {view.tier}. {_PROMPTS[side][view.round - 1]}", declare)
    if view.rolls >= view.rules.rolls:
        lookups = f" You still have {counted(view.lookups, 'lookup')}." * bool(side is Side.COMPANY and view.lookups)
        return Cue("Rolls used", f"That was the last roll of the round.{lookups}", declare)
    quiet = quiet_seat(view, side)
    return Cue("Act", f"{quiet}, what will you do?" if quiet else "Who acts next?", declare)


def _is_plain_sailing(view: View, move: MoveView) -> bool:
    """C7: fetching a named record is specific and in role. It is rolled all the same if it could decide a cut."""
    hire = view.hire(move.hire) if move.hire and move.effect is Effect.INFORMS else None
    if not hire or not view.mode.seats(Side.COMPANY) or not (tested := hire.prospect(move.verb).evidence):
        return False
    return tested.due and not (hire.gate and KINDS[tested.record] is not Kind.SOFT)


def _judge(view: View) -> Cue | None:
    """L2: a record that has only just been read is the table's to judge."""
    for number, topic in view.news[-1:]:
        evidence = view.hire(number).evidence_on(topic)
        last = view.thrown[-1] if view.thrown else None
        fetched = (
            last and evidence.check and (last.verb, last.hire, last.success) == (evidence.check.verb, number, True)
        )
        if fetched and evidence.found and not evidence.mark:
            do = f"Type mark {number} {topic} holds, or fails, if they want to. Then declare a move, or type next."
            return Cue("Judge", "Does that record bear the story out?", do)
    return None


def _over_the_cap(view: View) -> Cue | None:
    for move in view.over_cap[-1:]:
        if move.effect is Effect.INFORMS and not move.put_off:
            do = f"If it is specific and plausible, type no-doubt {move.number}. If not, next carries it over."
            return Cue("No roll left", f"{seat_label(move.seat)}, what exactly would you check?", do)
    return None


def best_lead(view: View, showing: tuple[int, str] | None = None) -> tuple[Lead, Evidence] | None:
    """L1: the thread that is showing comes first, then a story that can be checked, then the newest clue."""
    steps = []
    for lead in view.leads if view.case.has_threads else ():
        place = lead.hire, lead.topic
        evidence = view.hire(lead.hire).evidence_on(lead.topic)
        is_lookup = not evidence.check or VERBS[evidence.check.verb].effect is Effect.LOOKUP
        if is_lookup or view.rolls < view.rules.rolls:
            steps.append(((place == showing, bool(evidence.check), view.news.index(place)), (lead, evidence)))
    return max(steps, key=lambda step: step[0])[1] if steps else None


def _follow_up(view: View, showing: tuple[int, str] | None) -> Cue | None:
    if not (best := best_lead(view, showing)):
        return None
    lead, evidence = best
    do = f"If so, type {notation.write(lead.command)}. Or declare another move, or type next to end the turn."
    if evidence.check:
        return Cue("Check", f"{seat_label(str(lead.command.seat))}, will you check hire {lead.hire}'s story?", do)
    return Cue("Ask", f"Hire {lead.hire}: {evidence.label}. Will you spend a lookup to hear their story?", do)


def _in_a_call(view: View, call: CallView) -> Cue:
    # A call shows one side's own view only to someone who speaks for that side alone, as in solo practice.
    alone = view.own_side
    order = listed([seat_label(voter) for voter in call.voters if alone in (None, role_of(voter).side)])
    vote = f"Type vote, then on the same line a hire's number or fold for each of {order}."
    if call.step is CallStep.VOTE:
        return Cue("Vote", "Judge process and money, never the person. On three, point or fold.", vote)
    if call.step is CallStep.REVOTE:
        return Cue("Vote again", "Tied pointers, one sentence each. Then again; folded arms stay folded.", vote)
    by_the_im = view.mode is Mode.COMRADES
    ending = "next" if by_the_im else "release" if call.no_cut else "release, cut human-cost, or cut and a control"
    left = view.rules.meeting_questions - len(call.asked)
    if call.waiting:
        return Cue("Meeting", "Comrades, answer for the suspect: yes or no?", "Type reply yes, or reply no.")
    if left:
        meet = "meet and a topic" if view.mode is Mode.COMPANY or alone else "meet, a topic and the cell's yes or no"
        who = "The Company has" if by_the_im else "You have"
        say = f"Hire {call.suspect} is listening. {who} {counted(left, 'yes or no question')} left."
        return Cue("Meeting", say, f"Type {meet}; topics lists them. To end it, type {ending}.")
    if call.no_cut:
        return Cue("Release", "There is not enough for a cut, so the hire goes back to work.", f"Type {ending}.")
    say = (
        "The gate is met, and the Company cuts."
        if by_the_im
        else "Cut or release? To cut, name a control or the human cost."
    )
    return Cue("Decide", say, f"Type {ending}.")


def quiet_seat(view: View, side: Side) -> str | None:
    """The player with an action left who has acted least, once someone has acted more."""
    seats = [seat for seat in view.table(side) if seat.acted is not None and seat.role is not Role.SCRIBE]
    able = [seat for seat in seats if seat.actions]
    quiet = min(able, key=lambda seat: seat.acted or 0, default=None)
    if quiet and any((seat.acted or 0) > (quiet.acted or 0) for seat in seats):
        return quiet.name or seat_label(quiet.id)
    return None


def advice(view: View) -> Iterator[str]:
    """The coach's longer notes, for the IM pane and the `coach` command."""
    now = cue(view)
    yield f'{now.step}. {now.how}: "{now.say}"'
    if view.call and not view.call.suspect:
        yield pages.FAIR_PLAY
    if view.call and view.call.no_cut:
        yield view.call.no_cut
    if not view.turn or view.call:
        return
    for side in (side for side in Side if view.mode.seats(side) and view.table(side)[0].actions is not None):
        if now.step != "Discuss" and side is view.turn:
            yield f'If talk stalls, ask: "{_PROMPTS[side][view.round - 1]}"'
        if quiet := quiet_seat(view, side):
            yield f"{quiet} has acted least. Invite them in."
        rollers = [seat for seat in view.table(side) if seat.rolled]
        if len(rollers) == 1 and (rollers[0].rolled or 0) > 1 and len(view.table(side)) > 1:
            yield f"{pages.player(rollers[0])} has had every roll. Offer the next one to another role."
    if view.round % 2 == 0 and view.scored and not view.closings and view.rules.passivity_exposure:
        yield "The stage ends with this round. Unless the Company closes something, Exposure rises."


def call_checklist(view: View) -> Iterator[str]:
    """What a call would cost as the tracks stand, and what it could lead to."""
    rules = view.rules
    payoff, exposure = (
        max(0, view.payoff - rules.call_payoff),
        min(rules.exposure_track, view.exposure + rules.call_exposure),
    )
    # A shown Payoff at the top may hide a full track, so the result is not promised there.
    at_top = view.payoff == rules.payoff_track - 1
    change = f"Payoff down {rules.call_payoff}" if at_top else f"Payoff {view.payoff} to {payoff}"
    change = change if view.payoff else "Payoff stays 0"
    yield f"The cost: {change}, Exposure {view.exposure} to {exposure}, and this stage's one call."
    met = [hire.number for hire in view.hires if hire.gate and not hire.gone]
    if view.stage < MONEY_STAGE:
        yield "Nobody can be cut before stage 2, so this would be a meeting only."
    elif met:
        cost = f"Exposure +{rules.wrongful_cut_exposure}, and the {'case' if view.stage == STAGES else 'stage'} ends"
        yield f"Gate met: hire{'s' * (len(met) > 1)} {listed(met)}. A wrongful cut: {cost}."
        if view.case.has_threads and view.mode.seats(Side.COMPANY):
            yield "Has a money story failed, and a process or device one too? One alone is not proof."
    else:
        yield "No hire meets the cut gate, so this would be a meeting only."


def pace(view: View, played: timedelta) -> str:
    """Whether the table is ahead or behind. It is asked for, never shown ticking."""
    minutes = int(played.total_seconds() // 60)
    if view.call:
        return "The meeting has no timer. Look at the pace when the call is settled."
    if view.pace is None:
        return f"{counted(minutes, 'minute')} played. No length is set: choose 45, 60 or 90 minutes."
    start = schedule.round_starts(view.pace, view.round if view.turn else ROUNDS + 1)
    end = schedule.round_starts(view.pace, view.round + 1) if view.turn else view.pace
    start = 0 if view.round == 1 else start
    used = f"{minutes} of {view.pace} minutes used"
    if minutes - end >= 1:
        tip = "Grant no-doubt where you can, and keep talk short" if view.turn else "Go straight to the commitments"
        return f"Behind by {counted(int(minutes - end), 'minute')}: {used}. {tip}."
    if start - minutes >= 1:
        return f"Ahead by {counted(int(start - minutes), 'minute')}: {used}. There is time to discuss."
    return f"On pace: {used}. Aim to end {'this round' if view.turn else 'the debrief'} by minute {round(end)}."
