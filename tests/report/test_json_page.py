"""docs/report.md lists every key of the JSON."""

import json
import re
from pathlib import Path

import attrs

from cctui import report
from cctui.game import Game
from cctui.report import model
from tests.engine.table import DATA

PAGE = (Path(__file__).parents[2] / "docs" / "report.md").read_text()


def keys(value):
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return set(value if isinstance(value, dict) else ()).union(*map(keys, inner))


def test_every_key_is_on_the_page():
    data = json.loads(report.FORMATS["json"].render(report.build(Game.read(DATA / "formats" / "save-2.toml"))))
    fields = {field.name for kind in (model.RuleChange, model.ControlRecord) for field in attrs.fields(kind)}
    assert (keys(data) | fields) - set(re.findall(r"`(\w+)`", PAGE[PAGE.index("## The JSON") :])) == set()
