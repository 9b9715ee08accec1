"""What it takes to add a command or a verb."""

import shutil
import subprocess
import sys
from typing import get_args

import attrs
import pytest

import cctui
from cctui.engine.command_spec import SPECS, Usage, define
from cctui.engine.decide import decide
from cctui.engine.dice import SeededDice
from cctui.engine.language import notation
from cctui.engine.refusal import Refusal
from cctui.engine.sight import sight
from cctui.engine.values import commands as cmd
from cctui.engine.values import events as ev
from cctui.engine.values.words import Audience, Mode
from cctui.messages import say
from tests.engine.table import DRILL, Table


def test_every_command_has_one_definition():
    classes = {kind for kind in vars(cmd).values() if isinstance(kind, type) and kind.__module__ == cmd.__name__}
    assert classes == set(get_args(cmd.Command)) == set(SPECS)


@pytest.mark.parametrize("mode", Mode)
def test_a_new_command_is_the_ims_alone_to_send_and_to_hear_of(mode, monkeypatch):
    @attrs.frozen
    class Whisper:
        text: str

    monkeypatch.setitem(SPECS, Whisper, None)
    usage = Usage("whisper TEXT", say("is new"), lambda words: Whisper(words.text()))
    define(Whisper, lambda step, command: step.emit(ev.Noted(command.text)), usage)
    state, command = Table(mode).state, Whisper("psst")
    assert decide(state, command, SeededDice(0)).events == [ev.Noted("psst")]
    heard = {audience: notation.as_seen(command, state, sight(mode, audience)) for audience in Audience}
    assert heard == dict.fromkeys(Audience) | {Audience.IM: "whisper psst"}
    with pytest.raises(Refusal, match="Only the IM"):
        decide(state, command, SeededDice(0), state.seats[0].id)


ROW = '    Verb("visit", Role.HR, _INFORMS, _PROCESS, "z", "visit", say("call on a hire"), keywords="doorstep*"),\n'
GAME = """
import sys, cctui
from cctui.tui.keymap import Keymap
game = cctui.start(sys.argv[1], seed=1)
print(*game.send("hr idea I would doorstep them"), *game.send("hr visit 2"), *game.send("roll 20"))
print(*game.send("rules visit"), "key:", Keymap({})["visit"], game.report(), len(game.report("html")))
"""


def test_a_verb_is_one_row(tmp_path):
    shutil.copytree(cctui.__path__[0], tmp_path / "cctui", ignore=shutil.ignore_patterns("__pycache__"))
    table = tmp_path / "cctui/engine/values/verbs.py"
    table.write_text(table.read_text("utf-8").replace('    Verb("verify-id"', f'{ROW}    Verb("verify-id"'), "utf-8")
    done = subprocess.run([sys.executable, "-c", GAME, DRILL], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    for words in ("Nearest: HR's Visit, to call on a hire", "HR's Visit on hire 2: 20", "Visit: HR's verb", "key: z"):
        assert words in done.stdout
