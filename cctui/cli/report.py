"""`cctui report`."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from cctui import report
from cctui.cli import output, setup
from cctui.engine.refusal import Refusal
from cctui.game import Game
from cctui.messages import any_of, say
from cctui.report.nameless import without_names
from cctui.report.saving import save_text


def run(args: argparse.Namespace) -> int:
    game = Game.read(setup.save_from(args))
    for note in game.notes:
        output.complain(args.language, note)
    made = report.build(game, secrets=args.secrets, notes=args.notes, by_seat=args.by_seat)
    form = report.FORMATS[format_of(args, tuple(report.FORMATS), "md")]
    deliver(form.render(without_names(made) if args.no_names else made, args.language), args.out, form.encoding)
    return 0


def deliver(text: str, out: Path | None, encoding: str = "utf-8") -> None:
    """To the file named by --out, or else to standard output."""
    if out:
        save_text(text, Path(os.path.expanduser(out)), encoding)
    elif sys.stdout.isatty():
        output.write(text)
    else:
        # A report is UTF-8 whatever the locale: the HTML page says that it is.
        sys.stdout.buffer.write(text.encode())


def format_of(args: argparse.Namespace, offered: Sequence[str], usual: str) -> str:
    """--format, or else what the name of --out says. With no `usual` format, a file's name must say."""
    if args.format or not args.out:
        return str(args.format or usual)
    suffix = args.out.suffix.lower()
    named = next((name for name, form in report.FORMATS.items() if suffix in form.suffixes), suffix[1:])
    if named in offered:
        return str(named)
    if usual and suffix in (".pdf", ".doc", ".docx", ".odt", ".xls", ".xlsx"):
        raise Refusal(
            say(
                "A report cannot be written as {suffix}: use .html and print that, or .csv for a spreadsheet.",
                suffix=suffix,
            )
        )
    if not usual:
        raise Refusal(
            say(
                "That name does not say which format: end it in {endings}.",
                endings=any_of(f".{name}" for name in offered),
            )
        )
    return usual
