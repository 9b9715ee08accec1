"""The wrong kind of file, a slip whose meaning is plain, and a Windows path."""

import re

import pytest
from attrs import evolve

from cctui.cli import main
from cctui.engine.values.words import Audience
from cctui.files import places
from cctui.files.cases import load_case
from cctui.files.check import check_file
from cctui.files.errors import FileError
from cctui.files.rules import load_rules
from cctui.files.settings import load_settings, remember
from cctui.game import Game
from cctui.presenter import now
from cctui.report import FORMATS as REPORTS
from cctui.report import build
from tests.engine.table import Table
from tests.files.editing import FORMATS, SAMPLE, written

SAVE = FORMATS / "save-1.toml"
KINDS = {
    "cctui save": (SAVE, "cctui resume "),
    "case": (SAMPLE, "cctui play "),
    "theme": (FORMATS / "theme-1.toml", "--theme "),
    "rules file": (FORMATS / "rules-1.toml", "--rules "),
    "settings file": (FORMATS / "settings-1.toml", "settings.toml"),
}
TAKERS = [
    ("case", "play"),
    ("case", "simulate"),
    ("cctui save", "resume"),
    ("cctui save", "report"),
    ("theme", "play first-day --theme"),
    ("rules file", "play first-day --rules"),
]


def complaint(capsys, command, path):
    assert main([*command.split(), str(path)]) == 1
    message = capsys.readouterr().err
    assert message.count("\n") == 1
    return message


@pytest.mark.parametrize(("wanted", "command"), TAKERS)
def test_a_file_of_another_kind_is_named_with_what_takes_it(capsys, wanted, command):
    for kind in KINDS.keys() - {wanted}:
        path, use = KINDS[kind]
        assert re.search(f"This is a {kind}, not a {wanted}.*{use}", complaint(capsys, command, path))


@pytest.mark.parametrize("command", ["check", "play", "play first-day --rules"])
@pytest.mark.parametrize("end", ["", '[record.99]\nkind = "co', "#" * 2**20], ids=["whole", "torn", "large"])
def test_a_save_is_known_in_any_state(capsys, tmp_path, command, end):
    path = written(tmp_path / "my game.toml", SAVE.read_text() + end)
    assert f"cctui resume '{path}'" in complaint(capsys, command, path)


@pytest.mark.parametrize("form", REPORTS)
def test_a_report_is_known(capsys, tmp_path, form):
    path = tmp_path / f"out.{form}"
    path.write_text(REPORTS[form].render(build(Game.read(SAVE))), encoding=REPORTS[form].encoding)
    for command in ("check", "play", "resume"):
        assert "This is a report" in complaint(capsys, command, path)


def test_a_case_with_a_stray_key_of_another_kind_is_still_a_case(tmp_path):
    with pytest.raises(FileError, match="lookups: There is no such key"):
        load_case(written(tmp_path / "case.toml", "lookups = 4\n" + SAMPLE.read_text()))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r"\b(stage|format) = (\d)", r'\1 = "\2"'),
        (r"\bstage = (\d)", r'stage = " \1 "'),
        (r"\bstage = (\d)", r"stage = \1.0"),
        (r"(?m)^(\w+) = ", "\\1\u00a0=\u202f"),
        (r"(?m)^(\w+) = ", "\u3000\u200b\\1 = "),
        (r"(?m)^(\[.*\])$", "\ufeff\\1\u00a0"),
    ],
)
def test_a_slip_whose_meaning_is_plain_reads_as_meant(tmp_path, old, new):
    text, slips = re.subn(old, new, SAMPLE.read_text())
    path = written(tmp_path / "case.toml", text)
    assert slips > 3
    assert (load_case(path), check_file(path).faults) == (load_case(SAMPLE), ())


def test_mending_leaves_texts_and_lines_alone(tmp_path):
    text = re.sub(r"(?m)^title = .*", "title\u00a0= 'True \"#\" \u200dFALSE'", SAMPLE.read_text())
    assert load_case(written(tmp_path / "a.toml", text)) == evolve(load_case(SAMPLE), title='True "#" \u200dFALSE')
    with pytest.raises(FileError, match=r"line 2, lookups: -1 is out of range"):
        load_rules(written(tmp_path / "b.toml", 'easy\u00a0= "5"\nlookups\u00a0= "-1"'))


def test_mended_settings_can_still_be_changed_from_the_screen():
    written(places.settings_path(), 'coach\u00a0= False\nascii = "TRUE"\n')
    assert remember(theme="dark") == load_settings() == evolve(load_settings(), theme="dark", coach=False, ascii=True)


@pytest.mark.parametrize(
    ("value", "level", "escape"),
    [
        (r'"CORP\bsmith C:\temp\new"', "faults", r"\b"),
        (r'"saved in C:\temp"', "faults", r"\t"),
        (r'"""in d:\reports"""', "faults", r"\r"),
        (r'"\\nas\finance"', "faults", r"\f"),
        (r'"CORP\nancy"', "warnings", r"\n"),
        (r'"%TEMP%\run.exe"', "warnings", r"\r"),
        (r'"CORP\u123456"', "warnings", r"\u"),
        (r"'CORP\bsmith C:\temp'", None, ""),
        (r'"CORP\\bsmith C:\\temp"', None, ""),
        (r'"Plan A:\nGo.\n\nthen\nat caf\u00e9 \"now\""', None, ""),
    ],
)
def test_check_names_a_windows_path_that_would_lose_letters(tmp_path, value, level, escape):
    lines = SAMPLE.read_text().split("\n")
    at = [number for number, line in enumerate(lines) if line.startswith("card = ")][1]
    lines[at] = f"card = {value}"
    path = written(tmp_path / "case.toml", "\n".join(lines))
    report = check_file(path)
    found = [
        (name, fault.line, fault.place, fault.problem[:2])
        for name in ("faults", "warnings")
        for fault in getattr(report, name)
        if "single quotes" in fault.fix
    ]
    assert found == ([(level, at + 1, "hire 2, card", escape)] if level else [])
    assert load_case(path).id == load_case(SAMPLE).id, "a case that opened before must still open"


def test_two_players_of_one_name_can_be_told_apart():
    table = Table(company="hr,it,it,finance,secops").run(
        "seat name hr Sam; seat name it2 sam; seat name finance IT; seat name secops Jo"
    )
    assert list(now.short_names(table.chair.view(Audience.TABLE)).values()) == [
        "HR (Sam)",
        "IT",
        "IT 2 (sam)",
        "Finance (IT)",
        "Jo",
    ]
    assert re.search(r"HR \(Sam\).*IT 2 \(sam\)", REPORTS["md"].render(build(table.game)), re.DOTALL)
