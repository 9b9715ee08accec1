"""C6, I1, I2: `next` does whichever is due: a scripted move, the IM-Company's call, or the end of the turn."""

from cctui.engine.command_spec import Usage, When, define, public, the_call
from cctui.engine.mechanics import meeting, rolls, script, traces, turns, votes
from cctui.engine.refusal import Refusal
from cctui.engine.step import Step
from cctui.engine.values.commands import Next, NoDoubt
from cctui.engine.values.words import CallStep, Mode, Side
from cctui.messages import say


def go_on(step: Step, command: Next) -> None:
    state = step.state
    if state.call:
        if state.call.step is not CallStep.MEETING or state.mode is not Mode.COMRADES:
            raise votes.line_is_stopped(state.call)
        meeting.conclude(step)
    elif queue := rolls.queue(state):
        message = say(
            "Move {move} is still in the queue: roll it, or put it off with wait {move}.", move=queue[0].number
        )
        raise Refusal(message, "C6", private_to=state.turn)
    elif script.is_ims_turn(state) and script.remaining(state):
        script.play(step)
    else:
        if spare := traces.spare_move(state):
            rolls.adjust(step, NoDoubt(spare.number))
        if state.turn is Side.COMRADES and votes.company_must_call(step.state):
            votes.call_for_company(step)
        else:
            turns.end_turn(step)


define(
    Next,
    go_on,
    Usage("next", say("plays the next scripted move, or else ends the turn"), lambda words: words.end(Next())),
    when=When.IN_THE_CASE,
    stale_with=lambda state, _: (the_call(state), state.called, state.script_at, state.script_over, state.spent),
    heard_as=public,
)
