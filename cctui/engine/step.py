"""The scratch pad on which one command is worked out."""

from datetime import date

from attrs import define, field

from cctui.engine.dice import Dice
from cctui.engine.values.events import Event
from cctui.engine.values.state import State
from cctui.engine.values.words import IM


@define
class Step:
    """Gathers a command's events, keeping the state current for the rule that runs next. A refusal discards it."""

    state: State
    dice: Dice
    events: list[Event] = field(factory=list)
    sender: str = IM
    today: date = date.min

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = event.fold(self.state)
