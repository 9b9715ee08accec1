"""Who may send which command, and whether a command chosen from an older view still means the same."""

from cctui.engine.mechanics import rolls, seats
from cctui.engine.refusal import Refusal
from cctui.engine.values import commands as cmd
from cctui.engine.values.state import Seat, State
from cctui.engine.values.words import HIRES, IM, PROJECTOR, Role, Side

_THE_IMS = "Only the IM can do that: ask them."


def authorise(state: State, command: cmd.Command, sender: str) -> None:
    """The IM may send anything, the projector nothing, and a player what is their own."""
    if sender == IM:
        return
    if sender == PROJECTOR:
        raise Refusal("This screen only shows the table: act from a player's seat or the IM's.", "K")
    seat = seats.find_seat(state, sender, players_only=True)
    if reason := _why_not(state, command, seat):
        raise Refusal(reason, "K")


def _why_not(state: State, command: cmd.Command, seat: Seat) -> str | None:
    named = getattr(command, "seat", None)
    if named not in (None, seat.id) and not isinstance(command, cmd.Seating):
        return f"You sit as {seat.label}: act for your own seat only."
    match command:
        case cmd.Declare() if command.band or (command.topic and not _may_name(state, command)):
            return "Only the IM sets a band or a topic: declare the move without."
        case cmd.Declare() if command.verb == "approve-cut":
            return _why_not(state, cmd.Cut(), seat)
        case cmd.Declare() | cmd.Ask() | cmd.Look() | cmd.Hold() | cmd.Say() | cmd.Finger() | cmd.Answer():
            return None
        case cmd.Suggest() | cmd.Choose():
            return None
        case cmd.Rate() | cmd.Discuss():
            return None if named else f"Only the IM speaks for the whole table: put your seat first, as {seat.id}."
        case cmd.NameSeat():
            return None if named == seat.id else _THE_IMS
        case cmd.Roll() | cmd.Drop() if state.call or state.outcome:
            return None  # It is refused to everyone, with a better reason.
        case cmd.Roll() | cmd.Drop() if state.turn is not seat.side:
            return "It is not your side's turn: wait for it."
        case cmd.Roll():
            first = rolls.queue(state)[:1]
            return (
                "The first move in the queue is not yours: wait for it." if first and first[0].seat != seat.id else None
            )
        case cmd.Drop():
            is_own = rolls.find_move(state, command.move).seat == seat.id
            return None if is_own else "That move is another player's: drop only your own."
        case cmd.Vote():
            return f"Only the IM gives every finger at once: give your own, as in {seat.id} vote 2."
        case cmd.Call():
            return None if command.side is seat.side else f"That is the other side's call: use call {seat.side}."
        case cmd.Mark():
            return None if seat.side is Side.COMPANY else "The marks are the Company's: leave them to it."
        case cmd.Meet() if seat.side is Side.COMPANY:
            return None if command.answer is None else "The answer is not the Company's to give: name the topic alone."
        case cmd.Meet() | cmd.Reply() | cmd.PickHolder():
            return None if seat.side is Side.COMRADES else "That is for the cell to say: leave it to them."
        case cmd.Cut():
            return (
                None
                if seat.role is Role.FINANCE
                else "Only Finance & Legal or the IM can make the cut: leave it to them."
            )
    return _THE_IMS


def _may_name(state: State, command: cmd.Declare) -> bool:
    """G7, L5: a player names the topic of a question, or a story that has been heard."""
    heard = state.hire(command.hire).heard if command.hire and command.hire in HIRES else ()
    return command.verb == "question" or command.topic in heard


def check_fresh(seen: State, now: State, command: cmd.Command) -> None:
    """Refuses a command if what it names has changed since the state that its sender saw."""
    if _subject(seen, command) != _subject(now, command):
        raise stale()


def stale() -> Refusal:
    return Refusal("The table changed before that arrived, so nothing was done: look again, then repeat it.")


def _subject(state: State, command: cmd.Command) -> object:
    turn = (state.round, state.turn)
    call = state.call and (state.call.by, state.call.step, state.call.suspect)
    match command:
        case cmd.Declare(verb="approve-cut"):
            return turn, call
        case cmd.Declare() | cmd.Skip():
            return turn
        case cmd.Roll():
            return turn, [(move.number, move.seat, move.verb, move.hire, move.cover) for move in rolls.queue(state)[:1]]
        case cmd.Pick() | cmd.Wait() | cmd.Drop() | cmd.NoDoubt() | cmd.SetBand() | cmd.Steer():
            named = [move for move in state.moves_of(state.turn) if move.number == command.move]
            return turn, [(move.seat, move.verb, move.hire) for move in named]
        case cmd.Next():
            return turn, call, state.called, state.script_at, state.script_over, state.spent
        case cmd.Reply():
            return turn, call, state.call and state.call.asked
        case cmd.Vote() | cmd.Finger() | cmd.CloseVote() | cmd.Meet() | cmd.Cut() | cmd.Release():
            return turn, call
        case cmd.Call() | cmd.PickHolder():
            return state.stage
        case cmd.Reword() | cmd.Strike():
            return state.lines(command.listing)
        case cmd.ShowHands() | cmd.Choose():
            return bool(state.outcome)
        case cmd.Answer() | cmd.Explain():
            return len(state.hops)
        case cmd.Reveal():
            return state.revealed
        case cmd.DropAction() | cmd.PlanAction(number=int()):
            return state.plan
    return None
