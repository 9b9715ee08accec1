"""`cctui print`."""

import argparse
import os
import stat
import sys
from pathlib import Path

from cctui.cli.output import tell
from cctui.cli.setup import exercise_from, setup_from
from cctui.engine.refusal import Refusal
from cctui.files.errors import refusal, shown_path
from cctui.files.writing import write_whole
from cctui.handouts import facilitator, pack
from cctui.messages import say


def run(args: argparse.Namespace) -> int:
    fixed = args.seed is not None
    if not args.im and (fixed or args.operator or args.firm):
        raise Refusal(say("--seed, --operator and --firm are for the facilitator's pack: add --im, or leave them out."))
    if args.operator and not fixed:
        raise Refusal(say("The seed deals the rest of the case: give --seed too, or leave out --operator."))
    dealt = exercise_from(args) if args.im else setup_from(args)
    language = args.language
    page = (
        facilitator.render(dealt, args.case, fixed=fixed, language=language)
        if args.im
        else pack.render(dealt, language)
    ).encode()
    if not args.out and not sys.stdout.isatty():
        sys.stdout.buffer.write(page)
        return 0
    path = Path(os.path.expanduser(args.out or f"{dealt.case.id}-{'im-' * args.im}pack.html"))
    if path.suffix.lower() not in (".html", ".htm"):
        raise Refusal(say("The pack is a web page: give --out a name that ends in .html, and print it from a browser."))
    try:
        if _holds_something_else(path):
            raise refusal(path, "This is not a pack of cctui's, so it is never overwritten", "Name another with --out.")
        write_whole(Path(os.path.realpath(path)), page, mode=0o600 if args.im else 0o644)
    except OSError as error:
        problem = f"The pack cannot be written here: {error.strerror}"  # not prose
        raise refusal(path, problem, "Check the folder and the disk, or name another file.") from None
    tell(
        language,
        say(
            "Wrote {path}. Open it in a browser, and print it on one side of A4 or Letter paper.", path=shown_path(path)
        ),
    )
    return 0


def _holds_something_else(path: Path) -> bool:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            return True
        with path.open("rb") as file:
            start = file.read(1000)
    except FileNotFoundError:
        return False
    return bool(start) and pack.MARK.encode() not in start
