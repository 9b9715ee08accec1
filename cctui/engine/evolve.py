"""Folds events into the state."""

from cctui.engine.values.events import Event
from cctui.engine.values.state import State


def evolve(state: State, event: Event) -> State:
    return event.fold(state)
