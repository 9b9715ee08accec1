"""Declaring a move (A4 to A7, C5, E6, G5), and the free actions."""

from cctui.engine.mechanics import clues, seats, tracks
from cctui.engine.refusal import Refusal, unknown
from cctui.engine.step import Step
from cctui.engine.values import events as ev
from cctui.engine.values.commands import Ask, Declare, Free, Hold, Look
from cctui.engine.values.state import Move, Seat, State
from cctui.engine.values.verbs import SIDE_VERBS, VERBS, Verb, verbs_of
from cctui.engine.values.words import HIRES, MONEY_STAGE, Effect, Record, Role, Side
from cctui.plaintext import listed


def cover_is_free(state: State) -> bool:
    """D1: one cover roll a stage, which a move in the list may have claimed already."""
    return not state.cover_thrown and not any(move.cover for move in state.moves)


def can_be_covered(verb: str) -> bool:
    return VERBS[verb].effect is Effect.SCORES


def declare(step: Step, command: Declare, *, scripted: bool = False, tell: str = "") -> None:
    state = step.state
    seat = seats.find_seat(state, command.seat)
    verb = check_verb(state, seat, command.verb)
    _check_turn(state, seat)
    effect = _effect(state, verb, command)
    _check_details(state, verb, effect, command)
    # D4: the case's marked move is covered, even if the IM has spent this stage's cover on another.
    if command.cover and not scripted and not cover_is_free(state):
        raise Refusal("This stage's one cover roll is taken: declare the move without.", "D1", private_to=verb.side)
    is_player = state.mode.seats(seat.side)
    if is_player and state.actions_left(seat) < 1:
        message = f"{seat.label} has no actions left in this round: let another player act, or end the turn."
        raise Refusal(message, "A5", private_to=seat.side)

    if is_player:
        step.emit(ev.ActionSpent(seat.id))
    hire = command.hire
    if hire and effect is Effect.LOOKUP:
        clues.look_up(step, seat.id, verb.id, hire, command.topic)
    elif hire and verb.records == (Record.MONEY,) and state.stage < MONEY_STAGE:
        step.emit(ev.NotOnFile(seat.id, verb.id, hire))
    else:
        control = command.control if effect is Effect.CLOSES else None
        details = (hire, command.topic, control, command.band, command.cover, scripted, tell)
        step.emit(ev.MoveDeclared(Move(state.numbered + 1, seat.side, seat.id, verb.id, effect, *details)))


def check_verb(state: State, seat: Seat, verb_id: str) -> Verb:
    """B, A7, A8: the verb, if this seat may use it."""
    if verb_id not in VERBS:
        raise unknown("verb", verb_id, (verb.id for verb in SIDE_VERBS[seat.side]), "B")
    verb = VERBS[verb_id]
    if seat.role is Role.SCRIBE:
        raise Refusal("The Scribe keeps the tracks and votes, but has no verbs: let another player act.", "A8")
    if verb.side is seat.side and (verb.role in (None, seat.role) or seats.may_borrow(state, seat.side)):
        return verb
    fix = f"{seat.label} can use {listed([each.id for each in verbs_of(seat.role)], 'or')}"
    if verb.role and verb.side is seat.side:
        raise Refusal(f"{verb.label} is {verb.role.label}'s verb and every role is seated: {fix}.", "A7")
    raise Refusal(f"{verb.label} belongs to the {verb.side.label}: {fix}.", "B")


def _check_turn(state: State, seat: Seat) -> None:
    assert state.turn
    if state.turn is not seat.side:
        raise Refusal(f"It is the {state.turn.possessive} turn: make that move once it has ended.", "A4")
    if seat.side is Side.COMRADES and state.operator_cut:
        raise Refusal("The operator is cut, so the cell makes no more moves: end the turn.", "H9")


def _effect(state: State, verb: Verb, command: Declare) -> Effect:
    """E6: Scope and Review close only when they name a control that the case lists for them."""
    if command.control is None:
        return verb.effect
    if verb.effect is not Effect.CLOSES and not verb.can_close:
        raise Refusal(f"{verb.label} closes no control: leave it out, or use a verb that closes.", "E6")
    controls = {control.id: control for control in state.case.controls}
    if command.control not in controls:
        raise unknown("control", command.control, controls, "E6")
    control = controls[command.control]
    choices = [each.id for each in tracks.open_controls(state, verb.id)]
    fix = f"name {listed(choices, 'or')}" if choices else "name a hire instead" if verb.can_close else "leave it out"
    if control.id in state.controls:
        raise Refusal(f'"{control.name}" is in place already: {fix}.', "E6")
    if verb.id in control.closed_by:
        return Effect.CLOSES
    if verb.can_close and command.hire is not None:
        return Effect.INFORMS
    raise Refusal(f'{verb.label} cannot close "{control.name}": {fix}.', "E6")


def _check_details(state: State, verb: Verb, effect: Effect, command: Declare) -> None:
    finds = bool(verb.records) and effect is not Effect.CLOSES
    if command.hire is not None:
        if not finds and effect is not Effect.CLOSES:
            raise Refusal(f"{verb.label} is not aimed at a hire: leave the number out.", "B")
        clues.check_hire(state, command.hire)
    elif finds:
        control = ", or name a control" if verb.can_close else ""
        raise Refusal(f"{verb.label} needs a hire: add {listed(clues.present(state), 'or')}{control}.", "B")

    if command.topic is not None:
        if not finds:
            raise Refusal(f"This {verb.label} reveals no fact: leave the topic out.", "G4")
        clues.check_topic(state, command.topic, asking=verb.id == "question")
    elif verb.id == "question":
        raise Refusal(f"A question needs a topic: add one from topics, such as {state.case.topics[0].id}.", "G7")
    if command.hire and effect is Effect.LOOKUP:
        clues.check_lookup(state, verb.id, command.hire)

    if command.band and verb.side is Side.COMPANY:
        raise Refusal("The tier sets the Company's target: leave the band out.", "C2")
    if command.cover and not can_be_covered(verb.id):
        raise Refusal("Only a scoring move of the cell can be covered: declare this one without.", "D1")


def act_freely(step: Step, command: Free) -> None:
    """A6: Ask, Look and Hold cost nothing, and nor does a word to your own table."""
    seat = seats.find_seat(step.state, command.seat)
    if isinstance(command, Ask):
        step.emit(ev.Asked(seat.id, command.text))
    elif isinstance(command, Look):
        if command.hire not in HIRES:
            clues.check_hire(step.state, command.hire)
        step.emit(ev.Looked(seat.id, command.hire))
    elif isinstance(command, Hold):
        step.emit(ev.Held(seat.id))
    else:
        step.emit(ev.Talked(seat.id, command.text))
