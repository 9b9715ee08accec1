"""Every module and name that was released still imports from where it was."""

from importlib import import_module
from pathlib import Path

import pytest

RELEASED = [line.split() for line in (Path(__file__).parent / "data/released-names.txt").read_text().splitlines()]


@pytest.mark.parametrize("line", RELEASED, ids=lambda line: line[0])
def test_a_released_module_still_has_its_names(line):
    module = import_module(line[0])
    assert [name for name in line[1:] if not hasattr(module, name)] == []


def test_a_moved_module_is_the_same_module_at_both_places():
    from cctui.engine.state import State

    from cctui.engine import clues

    assert clues is import_module("cctui.engine.chapters.clues") is import_module("cctui.engine.mechanics.clues")
    assert State is import_module("cctui.engine.values.state").State


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ImportError):
        import_module("cctui.engine.nothing")
