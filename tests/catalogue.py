"""Extracts every message with Babel. `python -m tests.catalogue > cctui.pot` writes the template for a translator."""

import sys
import tomllib
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from cctui.version import __version__

SOURCE = Path(__file__).parents[1] / "cctui"
KEYWORDS = {"say": (1,), "heading": (1,), "unfilled": (1,), "plural": (1, 2), "term": ((1, "c"), 2)}


def _rulebook(file, *_, **__):
    for chapter in tomllib.load(file)["chapter"]:
        texts = (text for rule in chapter["rule"] for text in (rule["title"], *rule["text"]))
        yield from ((1, "say", text, []) for text in (chapter["title"], *texts))


def catalogue():
    found = Catalog(project="cctui", version=__version__)
    jinja = "jinja2.ext:babel_extract"
    methods = [
        ("**.py", "python"),
        ("**.html", jinja),
        ("**.css", jinja),
        ("**.js", "javascript"),
        ("**/rulebook.toml", _rulebook),
    ]
    loud = {pattern: {"silent": "no"} for pattern, method in methods if method == jinja}
    for file, line, text, _, context in extract_from_dir(SOURCE, methods, loud, KEYWORDS):
        found.add(text, locations=[(file, line)], context=context)
    return found


if __name__ == "__main__":
    write_po(sys.stdout.buffer, catalogue())
