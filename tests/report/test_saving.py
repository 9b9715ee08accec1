import errno
import json
import os
import subprocess
import sys

import pytest

from cctui.cli import main
from cctui.files import places
from cctui.files.errors import FileError
from cctui.files.journal import recent_saves
from cctui.report import FORMATS, save_all
from tests.report.games import DRILL, finish, send, start


@pytest.fixture
def game(tmp_path):
    (tmp_path / "games").mkdir()
    game = send(start(path=tmp_path / "games" / "monday.toml"), "seat name hr Zoë", "note Hush")
    yield game
    game.close()


def report(game, *flags):
    return main(["report", str(game.journal.path), *map(str, flags)])


def test_all_four_files_go_beside_the_save_for_the_owner_alone(game):
    paths = save_all(game)
    names = ["monday-report.html", "monday-report.md", "monday-report.json", "monday-plan.csv"]
    assert paths == [game.journal.path.with_name(name) for name in names]
    assert {path.stat().st_mode & 0o777 for path in paths} == {0o600}
    assert sorted(os.listdir(paths[0].parent)) == sorted([*names, "monday.toml"])
    assert not any(b"Hush" in path.read_bytes() for path in paths)


def test_saving_again_replaces_the_earlier_report(game):
    save_all(game)
    paths = save_all(send(finish(game), "action Ring the café"))
    assert all("Ring the café" in path.read_text("utf-8") for path in paths)
    assert paths[-1].read_bytes().startswith(b'\xef\xbb\xbf"Number"')


def test_a_game_with_no_save_reports_above_the_saves_folder():
    assert {path.parent for path in save_all(start())} == {places.saves_dir().parent}
    assert recent_saves() == []


def test_nothing_is_written_if_another_file_has_one_of_the_names(game):
    game.journal.path.with_name("monday-plan.csv").write_text("my,own")
    with pytest.raises(FileError, match=r"monday-plan\.csv: This file is not a cctui report.*Move it away"):
        save_all(game)
    assert sorted(os.listdir(game.journal.path.parent)) == ["monday-plan.csv", "monday.toml"]


def test_a_markdown_report_whose_byline_was_rewritten_is_no_longer_ours_to_replace(game):
    path = next(path for path in save_all(game) if path.suffix == ".md")
    path.write_text(path.read_text("utf-8").replace("was written by cctui", "was written by Audit"), "utf-8")
    with pytest.raises(FileError, match="not a cctui report"):
        save_all(game)


def test_a_full_disk_leaves_the_earlier_report_whole(game, monkeypatch):
    before = {path: path.read_bytes() for path in save_all(game)}
    send(game, "seat name it Sam")

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match=r"No space left on device\. Check the folder and the disk"):
        save_all(game)
    assert {path: path.read_bytes() for path in game.journal.path.parent.iterdir() if path.suffix != ".toml"} == before


def test_the_command_prints_markdown_and_leaves_the_game_with_its_player(game, capsys):
    before = game.journal.path.read_bytes()
    assert main(["report"]) == 0
    assert capsys.readouterr().out.startswith("# After-action report: ")
    assert game.journal.path.read_bytes() == before
    assert not send(game, "next").taken_over


@pytest.mark.parametrize(("flags", "notes"), [((), None), (("--secrets",), [{"round": 1, "text": "Hush"}])])
def test_the_command_tells_secrets_only_on_request(game, capsys, flags, notes):
    assert report(game, "--format", "json", *flags) == 0
    assert json.loads(capsys.readouterr().out)["notes"] == notes


@pytest.mark.parametrize(
    ("name", "flags", "opening"),
    [("r.HTML", (), "<!doctype"), ("r.csv", (), "\ufeff"), ("r", (), "# After"), ("r.md", ("--format", "json"), "{")],
)
def test_the_format_goes_by_the_flag_and_then_by_the_name(game, tmp_path, name, flags, opening):
    (tmp_path / name).touch()
    assert report(game, "--out", tmp_path / name, *flags) == 0
    assert (tmp_path / name).read_text("utf-8").startswith(opening)
    assert (tmp_path / name).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("name", FORMATS)
def test_out_never_overwrites_what_is_not_a_report(game, tmp_path, capsys, name):
    files = {
        "case.txt": DRILL.read_bytes(),
        "save.bak": game.journal.path.read_bytes(),
        "mine.md": b"# After-action report: my own\n",
        "mine.html": b"<!doctype html><p>Mine",
        "mine.json": b"{}",
        "photo": b"\xff\xd8\x00",
    }
    for file, data in files.items():
        (tmp_path / file).write_bytes(data)
    (tmp_path / "link.md").symlink_to(game.journal.path)
    for path in (*(tmp_path / file for file in files), tmp_path / "link.md", game.journal.path):
        before = path.read_bytes()
        assert report(game, "--format", name, "--out", path) == 1
        assert "Name another file" in capsys.readouterr().err
        assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("games", "This is a folder"),
        ("pipe", "not an ordinary file"),
        ("new.toml", "would be taken for a save"),
        ("nowhere/r.md", "No such file or directory"),
        ("x" * 300, "File name too long"),
        ("filed.md", "read-only"),
    ],
)
def test_a_place_that_cannot_take_a_report_is_named_with_the_reason(game, tmp_path, capsys, name, problem):
    os.mkfifo(tmp_path / "pipe")
    report(game, "--out", tmp_path / "filed.md")
    (tmp_path / "filed.md").chmod(0o400)
    assert report(game, "--out", tmp_path / name) == 1
    assert problem in capsys.readouterr().err


def test_piped_output_is_utf8_in_any_locale_and_only_html_loads_jinja2(game):
    code = "import sys; from cctui.cli import main; main(['report']); assert 'jinja2' not in sys.modules"
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert (
        "Zoë" in subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, check=True).stdout.decode()
    )


def test_a_name_that_promises_a_format_we_lack_is_refused(game, tmp_path, capsys):
    assert report(game, "--out", tmp_path / "report.PDF") == 2
    assert "use .html and print that" in capsys.readouterr().err
    assert not (tmp_path / "report.PDF").exists()
