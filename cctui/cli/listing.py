"""`cctui cases` and `cctui keys`, and what a bare `cctui` prints where there is no screen."""

import argparse
import json

from cctui.cli.output import complain, tell, write
from cctui.files import places
from cctui.files.cases import list_cases
from cctui.files.errors import shown_path
from cctui.files.settings import load_settings
from cctui.languages import Language
from cctui.messages import captioned, say, with_note
from cctui.tui.keymap import Keymap, Scope


def cases(args: argparse.Namespace) -> int:
    language = args.language
    entries, errors = list_cases()
    if args.json:
        listed = [
            {
                "id": entry.case.id,
                "title": entry.case.title,
                "difficulty": entry.case.difficulty,
                "summary": entry.case.summary,
                "bundled": entry.bundled,
                "path": str(entry.path),
            }
            for entry in entries
        ]
        write(json.dumps(listed) + "\n")
    else:
        for entry in entries:
            case = entry.case
            title = with_note(case.title, case.difficulty.label)
            line = captioned(title, case.summary) if case.summary else title
            write(f"{entry.name:12} {language(line)}\n")
        tell(language, "", say("Your own cases go in {folder}", folder=shown_path(places.user_cases_dir())))
    for error in errors:
        complain(language, say("Left out: {fault}", fault=str(error)))
    return 0


def keys(args: argparse.Namespace) -> int:
    keymap = Keymap(load_settings().keys, places.settings_path())
    tell(args.language, say("Digits pick a hire or type a real die, - folds in a vote, and escape backs out."))
    for scope in Scope:
        tell(args.language, "", scope.heading)
        for action in keymap.actions.values():
            if action.scope is scope:
                write(f"{action.key:>7}  {action.id:16} {args.language(action.about)}\n")
    how = say(
        "To rebind one, put a line such as {line} under [keys] in {path}",
        line='dossier = "F"',
        path=shown_path(places.settings_path()),
    )
    tell(args.language, "", how)
    return 0


def first_steps(language: Language) -> int:
    tell(
        language,
        say(
            "The start screen needs a terminal that can move its cursor. Every game can also be played in plain lines."
        ),
        say(
            "Start one with: cctui play CASE --plain. Go on with: cctui resume --plain. "
            "Or learn: cctui tutorial --plain."
        ),
        say("The cases are:"),
    )
    return cases(argparse.Namespace(json=False, language=language))
