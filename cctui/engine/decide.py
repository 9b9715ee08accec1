"""The engine's front door: a command in, its events out."""

from datetime import date

from cctui.engine.dice import Dice
from cctui.engine.mechanics import (
    commitments,
    ideas,
    meeting,
    moves,
    particulars,
    quiz,
    rolls,
    script,
    seats,
    senders,
    threads,
    traces,
    tracks,
    turns,
    votes,
)
from cctui.engine.refusal import Refusal
from cctui.engine.step import Step
from cctui.engine.values import commands as cmd
from cctui.engine.values import events as ev
from cctui.engine.values.state import State
from cctui.engine.values.words import IM, CallStep, Mode, Side

PACES = (45, 60, 90)

_TAKEN_DOWN = cmd.Answer | cmd.Mark | cmd.Suggest | cmd.Particular | cmd.Quiz | cmd.Commitment
_ANY_TIME = _TAKEN_DOWN | cmd.Free | cmd.Explain | cmd.NameSeat | cmd.SetPace | cmd.Reveal
_DURING_A_CALL = cmd.Call | cmd.InVote | cmd.InMeeting


def decide(state: State, command: cmd.Command, dice: Dice, sender: str = IM, today: date = date.min) -> Step:
    """The events that `command` causes and the state after them. Raises `Refusal` if the rules forbid it."""
    senders.authorise(state, command, sender)
    if isinstance(command, cmd.Declare) and command.verb == "approve-cut":
        sender, command = command.seat, _as_cut(state, command)
    _check_moment(state, command)
    step = Step(state, dice)
    match command:
        case cmd.Declare():
            moves.declare(step, command)
        case cmd.Roll():
            rolls.roll(step, command)
        case cmd.Next():
            _next(step)
        case cmd.Answer():
            tracks.answer(step, command)
        case cmd.Explain():
            tracks.explain(step)
        case cmd.Mark():
            threads.mark(step, command)
        case cmd.Vote() | cmd.Finger() | cmd.CloseVote():
            votes.vote(step, command)
        case cmd.Call():
            votes.call(step, command)
        case cmd.Meet():
            meeting.ask(step, command, sender)
        case cmd.Reply():
            meeting.reply(step, command)
        case cmd.Cut():
            meeting.cut(step, command, sender)
        case cmd.Release():
            meeting.release(step)
        case cmd.Pick() | cmd.Wait() | cmd.Drop() | cmd.NoDoubt() | cmd.SetBand() | cmd.Steer():
            rolls.adjust(step, command)
        case cmd.Suggest():
            ideas.suggest(step, command)
        case cmd.Ask() if ideas.is_idea(command, seats.find_seat(state, command.seat).role):
            ideas.suggest(step, cmd.Suggest(command.seat, command.text))
        case cmd.Ask() | cmd.Look() | cmd.Hold() | cmd.Say():
            moves.act_freely(step, command)
        case cmd.Skip():
            script.skip(step)
        case cmd.PickHolder():
            seats.pick_holder(step, command)
        case cmd.AddSeat():
            seats.add(step, command)
        case cmd.RemoveSeat():
            seats.remove(step, command)
        case cmd.NameSeat():
            seats.name(step, command)
        case _ if isinstance(command, cmd.Particular):
            particulars.record(step, command)
        case cmd.ShowHands() | cmd.Choose() | cmd.CloseQuiz():
            quiz.take(step, command)
        case cmd.SetPace() if command.minutes not in PACES:
            raise Refusal("A session is paced for 45, 60 or 90 minutes: give one of those.")
        case cmd.SetPace():
            step.emit(ev.PaceSet(command.minutes))
        case cmd.Reveal():
            commitments.reveal(step)
        case _:
            commitments.commit(step, command, today)
    return step


def _as_cut(state: State, command: cmd.Declare) -> cmd.Cut:
    """H8: Approve-cut is the cut itself."""
    seat = seats.find_seat(state, command.seat)
    moves.check_verb(state, seat, command.verb)
    suspect = state.call and state.call.suspect
    if suspect and command.hire not in (None, suspect):
        raise Refusal(f"Only the suspect, hire {suspect}, can be cut: leave the number out, or release.", "H8")
    return cmd.Cut(command.control)


def _check_moment(state: State, command: cmd.Command) -> None:
    """H1: all other play waits for a call. J1: after the case there is only the debrief."""
    if (not state.call and not state.outcome) or isinstance(command, _ANY_TIME):
        return
    if not state.call and isinstance(command, cmd.Seating):
        return
    if not state.call:
        raise Refusal("The case is over: use reveal to go on with the debrief.", "J1")
    in_meeting = state.call.step is CallStep.MEETING
    ends_meeting = in_meeting and isinstance(command, cmd.Next) and state.mode is Mode.COMRADES
    if not ends_meeting and not isinstance(command, _DURING_A_CALL):
        first = "end the meeting with a cut or a release" if in_meeting else "finish the vote"
        raise Refusal(f"The line is stopped and all other play waits: {first}.", "H1")


def _next(step: Step) -> None:
    """The next scripted move, the IM-Company's call or the end of the turn, whichever is due (C6, I1, I2)."""
    state = step.state
    if state.call:
        meeting.conclude(step)
    elif queue := rolls.queue(state):
        number = queue[0].number
        message = f"Move {number} is still in the queue: roll it, or put it off with wait {number}."
        raise Refusal(message, "C6", private_to=state.turn)
    elif script.is_ims_turn(state) and script.remaining(state):
        script.play(step)
    else:
        if spare := traces.spare_move(state):
            rolls.adjust(step, cmd.NoDoubt(spare.number))
        if state.turn is Side.COMRADES and votes.company_must_call(step.state):
            votes.call_for_company(step)
        else:
            turns.end_turn(step)
