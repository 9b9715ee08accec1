"""Writes the tables of keys in docs/keys-and-settings.md from the keymap: `python -m tests.keys_page`."""

import re
from pathlib import Path

from cctui.tui.keymap import ACTIONS, Scope

PAGE = Path(__file__).parents[1] / "docs" / "keys-and-settings.md"


def updated():
    tables = [
        f"### {scope.heading}\n\n| Key | Id | Does |\n|---|---|---|\n"
        + "".join(f"| `{each.key}` | `{each.id}` | {each.about} |\n" for each in ACTIONS if each.scope is scope)
        for scope in Scope
    ]
    return re.sub(r"(?s)(?<=<!-- keys -->\n).*(?=<!-- /keys -->)", lambda _: "\n".join(tables), PAGE.read_text())


if __name__ == "__main__":
    PAGE.write_text(updated())
