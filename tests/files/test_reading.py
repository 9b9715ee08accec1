import codecs
import os
import subprocess
import sys
import tomllib

import pytest

from cctui.cli import main
from cctui.files.check import check_file
from cctui.files.errors import Fault, FileError
from cctui.files.lines import with_lines
from cctui.files.reading import MEGABYTE, decode, parse_toml, read_text
from tests.files.editing import SAMPLE, written

TEXT = 'title = "Café \u2019s"\nbrief = """\none\ntwo"""\n'


def read_toml(path, *, limit=MEGABYTE):
    return parse_toml(read_text(path, limit=limit), path)


def refused(path, **options):
    with pytest.raises(FileError) as caught:
        read_toml(path, **options)
    return str(caught.value)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252"],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    path = tmp_path / "saved.toml"
    path.write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert read_toml(path) == {"title": "Café \u2019s", "brief": "one\ntwo"}


@pytest.mark.parametrize(
    "data",
    [
        'a = 1\nb = "Привет"'.encode("cp1251"),
        'a = 1\nb = "こんにちは"'.encode("shift_jis"),
        'a = 1\nb = "café"'.encode("mac_roman"),
        'a = "é"\n'.encode() + 'b = "é"'.encode("cp1252"),
        codecs.BOM_UTF16_LE + "a = 1\nb".encode("utf-16-le")[:-1],
    ],
)
def test_an_encoding_that_would_be_misread_is_refused_with_its_line(data):
    with pytest.raises(FileError, match=r"line 2: .* UTF-8\.$"):
        decode(data, "x.toml")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a = 1\ntext = \u201chidden\u201d", "line 2, text: A curly"),
        ('text = "hidden\u201d\nb = 1', "line 1, text: A curly"),
        ('a = { b = "hidden\u201d, c = "d" }', "A curly"),
        ('text = "hidden\nb = 1', "no closing quote"),
        ('text = """hidden', "ends inside a text"),
        ("text = hidden", "has no quotes"),
        ('text = "a "hidden" b"', "Something follows the value"),
        ('text = "hidden\\q"', "backslash"),
        ('text = "hidden"\ntext = "b"', "line 2, text: This key or table is set twice"),
        ("[hire]\n[hire]", "double brackets"),
        ("coach = tRUE", "Write true."),
        ('text = "hidden\\"', "before the closing quote"),
        ("a\u2028= 1", "invisible line separator"),
        ('text = "hidden\x1b[2J"', "U+001B"),
        ("```toml\na = 1\n```", "Markdown code fence"),
        ('{"text": "hidden"}', "JSON"),
        ("<<<<<<< ours\na = 1", "merge conflict"),
        ("{\\rtf1 hidden}", "rich text"),
        ("a = 1\n\0\0\0", "zero bytes"),
        pytest.param("a = " + "[" * 5000, "nested too deeply", id="deep lists"),
        pytest.param("a." * 100_000 + "a = 1", "nested too deeply", id="deep keys"),
        pytest.param("a = " + "9" * 5000, "thousands of digits", id="huge number"),
    ],
)
def test_bad_toml_is_explained_without_quoting_it(tmp_path, text, words):
    message = refused(written(tmp_path / "bad.toml", text))
    assert words in message
    assert "hidden" not in message
    assert message.isprintable()


def test_what_is_not_a_readable_file_is_named_for_what_it_is(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "a folder" in refused(tmp_path)
    assert "a pipe or a device" in refused(tmp_path / "pipe")
    assert "a pipe or a device" in refused(os.devnull)
    assert "no such file" in refused(tmp_path / "absent")
    assert "No file can have this name" in refused("a\0b")


@pytest.mark.skipif(os.geteuid() == 0, reason="root may read anything")
def test_a_file_without_permission_says_so(tmp_path):
    path = written(tmp_path / "locked.toml", "")
    path.chmod(0)
    assert "no permission" in refused(path)


def test_the_size_limit_is_exact(tmp_path):
    path = written(tmp_path / "big.toml", "#" * MEGABYTE)
    assert len(read_text(path, limit=MEGABYTE)) == MEGABYTE
    os.truncate(path, MEGABYTE + 1)
    assert "the limit is 1 MB" in refused(path)


def test_an_error_holds_no_control_characters():
    error = FileError("a\x1b[31m\nb", [Fault.at(("key\x1b]0;title\x07", 1), "Bad\x07", "Fix it")])
    assert str(error) == "a b: key 2: Bad. Fix it."


def test_an_undecodable_byte_in_a_file_s_name_stays_visible():
    assert str(FileError("caf\udce9.toml", [Fault("", "Bad", "Fix it")])) == "caf?.toml: Bad. Fix it."


def test_every_key_of_a_case_is_found_on_its_own_line():
    text = SAMPLE.read_text(encoding="utf-8")

    def places(value, keys=()):
        for key, item in enumerate(value) if isinstance(value, list) else value.items():
            yield from places(item, (*keys, key)) if isinstance(item, list | dict) else [((*keys, key), item)]

    values = dict(places(tomllib.loads(text)))
    faults = with_lines([Fault.at(keys, "", "") for keys in values], text)
    assert len(faults) == len(values) > 200
    for fault in faults:
        wanted = "brief" if fault.keys == ("brief",) else str(values[fault.keys])
        assert wanted in text.split("\n")[fault.line - 1], fault.keys


def test_reading_files_imports_no_screen_library_and_no_writer():
    modules = ", ".join(f"cctui.files.{name}" for name in ("cases", "check", "new_case", "rules", "settings", "themes"))
    code = f"import sys, {modules}; print(*{{'rich', 'textual', 'tomlkit'}} & set(sys.modules))"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=SAMPLE.parents[3])
    assert (result.stdout, result.stderr) == ("\n", "")


@pytest.mark.parametrize("text", ["£500", "é", "½ \u00d7 ¾ ±", "Zoë €5 Müller", "… €5"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16-le"])
def test_a_short_file_is_read_rightly_and_only_a_guess_is_warned_of(tmp_path, text, encoding):
    path = tmp_path / "firm.toml"
    path.write_bytes(f'tell = "{text}"'.encode(encoding))
    assert read_toml(path) == {"tell": text}
    assert ["read as Windows-1252" in str(each) for each in check_file(path).warnings] == [True] * (
        encoding == "cp1252"
    )


def test_a_game_says_which_of_its_files_was_not_unicode(tmp_path, capsys):
    path = tmp_path / "mine.toml"
    path.write_bytes(f"# £500\n{SAMPLE.read_text('utf-8')}".encode("cp1252", "replace"))
    assert main(["print", str(path), "--out", str(tmp_path / "pack.html")]) == 0
    assert "mine.toml: It is not Unicode, so it was read as Windows-1252." in capsys.readouterr().err
