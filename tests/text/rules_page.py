"""Writes docs/rules.md from the rules at hand. Run: python -m tests.text.rules_page"""

import textwrap
from itertools import groupby
from pathlib import Path

from attrs import fields

from cctui.engine.values.rules import Rules
from cctui.presenter.rulebook import HOUSE, RULES

PAGE = Path(__file__).parents[2] / "docs" / "rules.md"

OPENING = """\
<!-- Made from cctui/presenter/rulebook.toml by: python -m tests.text.rules_page -->
# The rules

*Comrades & Chollimas* is its authors' game. This page retells, in our words and with our numbering, the rules of its
chapters "Running the session" and "Stop the Line". A paragraph marked **House rule** is cctui's own: it settles a
point that those two chapters leave open, and may differ from the rest of the book.

In a game, `rules WORDS` searches this text and `why` opens the rule behind the last refusal. The numbers here are the
defaults; a [rules file](#rules-files) changes them. A refused command changes nothing and costs nothing.
"""

RULES_FILES = """\
## Rules files

A rules file is TOML with any of the keys below. The targets must keep their order, Easy lowest.

```toml
lookups = 4
hard = 15
```

Save that as `gentle.toml`, and add `--rules gentle.toml` to `cctui play`, `host`, `practice` or `simulate`.

| Key | Default | Range | Sets |
|---|---|---|---|"""


def page():
    parts = [OPENING]
    for chapter, rules in groupby(RULES, lambda rule: rule.chapter):
        rules = list(rules)
        parts.append(f"## {rules[0].id[0]}. {chapter}\n")
        for rule in rules:
            parts.append(f"### {rule.id}. {rule.title}\n")
            marked = (text.replace(HOUSE, f"**{HOUSE}**") for text in rule.paragraphs)
            parts += [textwrap.fill(text, 120, break_on_hyphens=False) + "\n" for text in marked]
    parts.append(RULES_FILES)
    for key in fields(Rules):
        span = " to ".join(map(str, key.metadata.get("range", ()))) or "true or false"
        parts.append(f"| `{key.name}` | {str(key.default).lower()} | {span} | {key.metadata['about']} |")
    return "\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page())
