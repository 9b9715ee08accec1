"""What to do and say now. It reads a view and nothing else, so on a public screen it uses public facts only."""

from collections.abc import Iterator
from datetime import timedelta

from attrs import evolve

from cctui.engine.language import notation
from cctui.engine.seeing import wording
from cctui.engine.seeing.narration import WHICH_CONTROL
from cctui.engine.seeing.view_types import CallView, Evidence, Lead, MoveView, View
from cctui.engine.values import counts
from cctui.engine.values.verbs import VERBS
from cctui.engine.values.words import ROUNDS, CallStep, Effect, Mode, Role, Side, role_of, seat_label
from cctui.messages import Message, all_of, full_stop, say, sentences, term
from cctui.presenter import cues, now, schedule, terms
from cctui.presenter.cues import Cue as Cue

_PROMPTS = {
    Side.COMPANY: (
        say("What do we really know about these three, and who can check it?"),
        say("Which hire do we know least about?"),
        say("Money records are open now. Where is the pay going?"),
        say("Which stories have we checked, and which have we only been told?"),
        say("What could we close today, even without a suspect?"),
        say("Last round. If you had to sign the cut, what would you write?"),
    ),
    Side.COMRADES: (
        say("Do you earn early, or stay quiet and keep the tier low?"),
        say("Is this the move to spend your cover on?"),
        say("Money records are open now. Whose card should look worst?"),
        say("Which control would hurt you most if they closed it?"),
        say("How close are they to the gate, and how much more can you take?"),
        say("Last round. What is still worth the risk?"),
    ),
}
_DISCUSS, _NEXT = say("Discuss"), say("Type next.")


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
        return _roll(view, evolve(view.queue[0], cover=False) if view.mode is Mode.COMPANY else view.queue[0])
    if scored and view.hops and not view.hops[-1].answer:
        return Cue(
            say("Ask"),
            WHICH_CONTROL,
            say("Type answer and their words, explain to show which, or next."),
            is_public=True,
        )
    if view.operator_cut and view.turn is Side.COMRADES:
        return Cue(say("Wrap up"), say("The cell has no more moves, so the case ends here."), _NEXT)
    if view.operator_cut:
        return Cue(say("Wrap up"), say("Any last move, before we end the case?"), _NEXT)
    if not view.follows_turn:
        return Cue(
            say("Wait"),
            say("{side}, tell me when your turn is done.", side=view.turn.label),
            say(
                "To follow this turn, type view {side}, or view im if nobody else can read this.", side=view.turn.value
            ),
        )
    if view.ims_turn:
        words = say("Now for the cell.") if view.turn is Side.COMRADES else say("Now for the Company.")
        return Cue(say("Their turn"), words, say("Type next, until the turn ends."))
    return _for_the_table(view, view.turn, showing)


def _roll(view: View, move: MoveView) -> Cue:
    words = target(view, move)
    do = say(
        "For move {number}, {verb}, type roll, or roll and the number on a real die.",
        number=move.number,
        verb=VERBS[move.verb].label,
    )
    if view.is_beyond_doubt(move):
        words = sentences(words, say("Or say just how you would check, for no doubt."))
        do = sentences(
            do, say("If they say exactly what they will look for, type no-doubt {number}.", number=move.number)
        )
    return Cue(term("a step of the round", "Roll"), words, do)


def target(view: View, move: MoveView) -> Message:
    """C1: what the IM says before a die is thrown."""
    need = full_stop(wording.target(move.band, move.target))
    if move.cover:
        need = say("Cover first, {cover} or higher. Then {target}", cover=view.rules.cover_target, target=need)
    return sentences(need, say("A success {effect}.", effect=move.effect.label))


def _for_the_table(view: View, side: Side, showing: tuple[int, str] | None) -> Cue:
    declare = say("Type next to end the turn.")
    for offer in [offer for offer in view.offers.verbs if offer.verb.id != "question"][:1]:
        example = " ".join(map(str, (offer.seats[0], offer.verb.id, *offer.hires[:1])))
        declare = say("Declare a move, such as {example}, or type next to end the turn.", example=example)
    seats = [seat for seat in view.table(side) if seat.role is not Role.SCRIBE]
    if side is Side.COMPANY and (due := _judge(view) or _over_the_cap(view)):
        return due
    if not view.offers.verbs and not any(seat.actions for seat in seats):
        return Cue(say("Turn over"), say("That is every action spent."), _NEXT)
    if view.company_may_call:
        return Cue(Side.COMPANY.label, say("The Company is ready to stop the line. Make your moves count."), declare)
    if side is Side.COMPANY and (due := _follow_up(view, showing)):
        return due
    if all(seat.actions == view.rules.actions for seat in seats) and not view.rolls:
        return Cue(
            _DISCUSS,
            sentences(say("The tier is {tier}.", tier=view.tier.label), _PROMPTS[side][view.round - 1]),
            declare,
        )
    if view.rolls_spent:
        has_lookups = side is Side.COMPANY and view.lookups
        lookups = say("You still have {lookups}.", lookups=counts.lookups(view.lookups)) if has_lookups else None
        return Cue(say("Rolls used"), sentences(say("That was the last roll of the round."), lookups), declare)
    quiet = quiet_seat(view, side)
    return Cue(
        say("Act"), say("{player}, what will you do?", player=quiet) if quiet else say("Who acts next?"), declare
    )


def _judge(view: View) -> Cue | None:
    """L2: a record that has only just been read is the table's to judge."""
    for number, topic in view.news[-1:]:
        evidence = view.hire(number).evidence_on(topic)
        last = view.thrown[-1] if view.thrown else None
        fetched = (
            last and evidence.check and (last.verb, last.hire, last.success) == (evidence.check.verb, number, True)
        )
        if fetched and evidence.found and not evidence.mark:
            do = say(
                "Type mark {hire} {topic} holds, or fails, if they want to. Then declare a move, or type next.",
                hire=number,
                topic=topic,
            )
            return Cue(say("Judge"), say("Does that record bear the story out?"), do)
    return None


def _over_the_cap(view: View) -> Cue | None:
    for move in view.over_cap[-1:]:
        if move.effect is Effect.INFORMS and not move.put_off:
            do = say(
                "If it is specific and plausible, type no-doubt {number}. If not, next carries it over.",
                number=move.number,
            )
            return Cue(
                say("No roll left"), say("{seat}, what exactly would you check?", seat=seat_label(move.seat)), do
            )
    return None


def best_lead(view: View, showing: tuple[int, str] | None = None) -> tuple[Lead, Evidence] | None:
    """L1: the thread that is showing comes first, then a story that can be checked, then the newest clue."""
    steps = []
    for lead in view.leads if view.case.has_threads else ():
        place = lead.hire, lead.topic
        evidence = view.hire(lead.hire).evidence_on(lead.topic)
        is_lookup = not evidence.check or VERBS[evidence.check.verb].effect is Effect.LOOKUP
        if is_lookup or not view.rolls_spent:
            steps.append(((place == showing, bool(evidence.check), view.news.index(place)), (lead, evidence)))
    return max(steps, key=lambda step: step[0])[1] if steps else None


def _follow_up(view: View, showing: tuple[int, str] | None) -> Cue | None:
    if not (best := best_lead(view, showing)):
        return None
    lead, evidence = best
    do = say(
        "If so, type {command}. Or declare another move, or type next to end the turn.",
        command=notation.write(lead.command),
    )
    if evidence.check:
        words = say(
            "{seat}, will you check hire {hire}'s story?", seat=seat_label(str(lead.command.seat)), hire=lead.hire
        )
        return Cue(term("a step of the round", "Check"), words, do)
    return Cue(
        say("Ask"),
        say("Hire {hire}: {label}. Will you spend a lookup to hear their story?", hire=lead.hire, label=evidence.label),
        do,
    )


def _in_a_call(view: View, call: CallView) -> Cue:
    # A call shows one side's own view only to someone who speaks for that side alone, as in solo practice.
    order = all_of(seat_label(voter) for voter in call.voters if view.own_side in (None, role_of(voter).side))
    vote = say("Type vote, then on the same line a hire's number or fold for each of {seats}.", seats=order)
    if call.step is CallStep.VOTE:
        return Cue(
            term("a step of the round", "Vote"),
            say("Judge process and money, never the person. On three, point or fold."),
            vote,
        )
    if call.step is CallStep.REVOTE:
        return Cue(
            say("Vote again"), say("Tied pointers, one sentence each. Then again; folded arms stay folded."), vote
        )
    if call.waiting:
        return Cue(
            say("Meeting"), say("Comrades, answer for the suspect: yes or no?"), say("Type reply yes, or reply no.")
        )
    by_the_im = view.mode is Mode.COMRADES
    ending = "next" if by_the_im else "release" if call.no_cut else say("release, cut human-cost, or cut and a control")
    if call.questions_left:
        return _in_the_meeting(view, call, ending)
    do = say("Type {command}.", command=ending)
    if call.no_cut:
        return Cue(
            term("a step of the round", "Release"),
            say("There is not enough for a cut, so the hire goes back to work."),
            do,
        )
    if by_the_im:
        return Cue(say("Decide"), say("The gate is met, and the Company cuts."), do)
    return Cue(say("Decide"), say("Cut or release? To cut, name a control or the human cost."), do)


def _in_the_meeting(view: View, call: CallView, ending: str) -> Cue:
    left = counts.questions(call.questions_left)
    if view.mode is Mode.COMRADES:
        has = say("The Company has {questions} left.", questions=left)
    else:
        has = say("You have {questions} left.", questions=left)
    if view.mode is Mode.COMPANY or view.own_side:
        meet = say("Type meet and a topic; topics lists them.")
    else:
        meet = say("Type meet, a topic and the cell's yes or no; topics lists them.")
    words = sentences(say("Hire {hire} is listening.", hire=call.suspect), has)
    return Cue(say("Meeting"), words, sentences(meet, say("To end it, type {command}.", command=ending)))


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
    due = cue(view)
    yield sentences(full_stop(due.step), due.line)
    if view.call and not view.call.suspect:
        yield terms.FAIR_PLAY
    if view.call and view.call.no_cut:
        yield view.call.no_cut
    if not view.turn or view.call:
        return
    for side in (side for side in Side if view.mode.seats(side) and view.table(side)[0].actions is not None):
        if due.step is not _DISCUSS and side is view.turn:
            yield say('If talk stalls, ask: "{question}"', question=_PROMPTS[side][view.round - 1])
        if quiet := quiet_seat(view, side):
            yield say("{player} has acted least. Invite them in.", player=quiet)
        rollers = [seat for seat in view.table(side) if seat.rolled]
        if len(rollers) == 1 and (rollers[0].rolled or 0) > 1 and len(view.table(side)) > 1:
            yield say("{player} has had every roll. Offer the next one to another role.", player=now.player(rollers[0]))
    if view.passivity_is_due:
        yield say("The stage ends with this round. Unless the Company closes something, Exposure rises.")


def pace(view: View, played: timedelta) -> Message:
    """Whether the table is ahead or behind. It is asked for, never shown ticking."""
    minutes = int(played.total_seconds() // 60)
    if view.call:
        return say("The meeting has no timer. Look at the pace when the call is settled.")
    if view.pace is None:
        return say("{minutes} played. No length is set: choose 45, 60 or 90 minutes.", minutes=counts.minutes(minutes))
    start = schedule.round_starts(view.pace, view.round if view.turn else ROUNDS + 1)
    end = schedule.round_starts(view.pace, view.round + 1) if view.turn else view.pace
    start = 0 if view.round == 1 else start
    used = say("{minutes} of {length} minutes used", minutes=minutes, length=view.pace)
    if minutes - end >= 1:
        tip = (
            say("Grant no-doubt where you can, and keep talk short.")
            if view.turn
            else say("Go straight to the commitments.")
        )
        return sentences(
            say("Behind by {minutes}: {used}.", minutes=counts.minutes(int(minutes - end)), used=used), tip
        )
    if start - minutes >= 1:
        return say(
            "Ahead by {minutes}: {used}. There is time to discuss.",
            minutes=counts.minutes(int(start - minutes)),
            used=used,
        )
    if view.turn:
        return say("On pace: {used}. Aim to end this round by minute {minute}.", used=used, minute=round(end))
    return say("On pace: {used}. Aim to end the debrief by minute {minute}.", used=used, minute=round(end))
