"""`cctui firm`."""

import argparse
import os
from collections.abc import Iterator
from itertools import takewhile

from cctui.cli.output import write
from cctui.engine.values.exercise import Firm
from cctui.files.errors import shown_path
from cctui.files.firm import load_firm, save_firm
from cctui.plaintext import clean
from cctui.text import firm_questions
from cctui.text.lines import read_lines


def run(args: argparse.Namespace) -> int:
    is_new = args.file and not os.path.lexists(args.file.expanduser())
    before = firm = Firm() if is_new else load_firm(args.file)
    lines = takewhile(lambda line: clean(line).lower() != "quit", read_lines(0))
    write("Enter keeps the answer in brackets, a dash clears it, and quit keeps all the rest. No rule changes.\n")
    firm = _put(firm_questions.basics(firm), lines)
    write("Will you list the controls that you have, so that the debrief can show your policy references? [no] ")
    if clean(next(lines, "")).lower() in ("y", "yes"):
        firm = _put(firm_questions.controls(firm), lines)
    if firm == before:
        write("\nNothing was changed.\n")
        return 0
    path = shown_path(save_firm(firm, args.file))
    write(f"\nSaved {path}. {f'Use it with --firm {path}' if args.file else 'Every new game will use it'}.\n")
    return 0


def _put(questions: firm_questions.Interview, lines: Iterator[str]) -> Firm:
    question = next(questions)
    while True:
        write(f"\n{question.about}\n" * bool(question.about) + f"{question.text} ")
        write(f"[{question.now}] " * bool(question.now))
        answer = clean(next(lines, ""))
        if "\ufffd" in answer:
            write("That is not all UTF-8 text: type it again, or set your terminal to UTF-8.\n")
        elif len(answer) > question.limit:
            write(f"That has {len(answer):,} characters, and the limit is {question.limit}: shorten it.\n")
        else:
            try:
                question = questions.send("" if answer == "-" else answer or question.now)
            except StopIteration as done:
                firm: Firm = done.value
                return firm
