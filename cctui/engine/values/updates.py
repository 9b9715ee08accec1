"""A state with one part changed, for the events' folds."""

from typing import TYPE_CHECKING, Any, TypeVar

import attrs

from cctui.engine.values.exercise import Listing
from cctui.engine.values.state import Move, State
from cctui.engine.values.words import Side

_T = TypeVar("_T")

if TYPE_CHECKING:

    def updated(state: State, **changes: Any) -> State: ...

else:

    def updated(state, **changes):
        # Ten times faster than attrs.evolve on a class this wide, and simulations do little else.
        changed = object.__new__(State)
        changed.__dict__.update(state.__dict__, **changes)
        return changed


def with_hire(state: State, number: int, **changes: Any) -> State:
    hires = list(state.hires)
    hires[number - 1] = attrs.evolve(hires[number - 1], **changes)
    return updated(state, hires=tuple(hires))


def with_news(state: State, number: int, topic: str, **changes: Any) -> State:
    news = (*(each for each in state.news if each != (number, topic)), (number, topic))
    return updated(with_hire(state, number, **changes), news=news)


def with_call(state: State, **changes: Any) -> State:
    assert state.call
    return updated(state, call=attrs.evolve(state.call, **changes))


def with_move(state: State, move: Move, **changes: Any) -> State:
    return updated(state, moves=tuple(attrs.evolve(old, **changes) if old == move else old for old in state.moves))


def spliced(old: tuple[_T, ...], number: int, *new: _T) -> tuple[_T, ...]:
    """With `new` in the place of line `number`."""
    return (*old[: number - 1], *new, *old[number:])


def with_lines(state: State, listing: Listing, number: int, *texts: str) -> State:
    if listing is Listing.NOTE:
        round_ = state.notes[number - 1][0]
        return updated(state, notes=spliced(state.notes, number, *((round_, text) for text in texts)))
    lines = spliced(state.lines(listing), number, *texts)
    if listing is Listing.GAP:
        return updated(state, gaps=lines)
    return with_exercise(state, **{f"{listing}s": lines})


def with_exercise(state: State, **changes: Any) -> State:
    return updated(state, exercise=attrs.evolve(state.exercise, **changes))


def other_moves(state: State, side: Side, *numbers: int) -> tuple[Move, ...]:
    return tuple([move for move in state.moves if move.side is not side or move.number not in numbers])
