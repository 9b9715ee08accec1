"""Reads a folder of saves for a command, saying how far it has got if that takes a while."""

import sys
import time
from pathlib import Path

from cctui.languages import Language
from cctui.messages import say
from cctui.programme import shelf

_EVERY = {True: 0.5, False: 5.0}
"""Seconds between reports, on a terminal and in a log."""


def read_shelf(language: Language, folder: Path | None = None) -> shelf.Shelf:
    live, last, shown = sys.stderr.isatty(), time.monotonic(), ""

    def progress(done: int, total: int) -> None:
        nonlocal last, shown
        if time.monotonic() - last >= _EVERY[live]:
            last, shown = (
                time.monotonic(),
                language(
                    say("Reading save {done:,} of {total:,}. Next time will be quick.", done=done + 1, total=total)
                ),
            )
            print(shown, end="\r" if live else "\n", file=sys.stderr, flush=True)

    try:
        return shelf.read(folder, progress)
    finally:
        if live and shown:
            print(" " * len(shown), end="\r", file=sys.stderr, flush=True)
