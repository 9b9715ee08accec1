import html
import re
import shlex

import pytest
from attrs import evolve

from cctui.engine.values.words import Mode
from cctui.handouts import facilitator
from cctui.presenter import opening
from tests.engine.table import DATA, Table, dealt, drill, threads
from tests.handouts.test_pack import cctui

CASE = str(DATA / "formats" / "case-2.toml")


def halves(setup, **options):
    return html.unescape(facilitator.render(setup, **options)).split('<section class="page secret"', 1)


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("case", [drill, threads])
def test_no_secret_is_on_the_pages_before_the_secret_ones(case, mode):
    rounds = tuple(evolve(each, event="OTHER", cell=(), company=()) for each in case().rounds)
    other = evolve(case(), im_notes="OTHER", lesson="OTHER", debrief=("OTHER",), rounds=rounds)
    public, secret = halves(dealt(mode, case=case()), fixed=True)
    other_public, other_secret = halves(dealt(mode, case=other, operator=3, seed=9))
    assert public == other_public and secret != other_secret
    said = (text for part in opening.opening(Table(mode, case=case()).view("table")) for text in part.paragraphs)
    assert all(text in public for text in said)


def test_without_a_seed_it_has_every_thread_and_names_no_operator():
    _, secret = halves(dealt(case=threads()))
    assert secret == halves(dealt(case=threads(), operator=2, seed=5))[1]
    assert all(thread.holds in secret and thread.fails in secret for thread in threads().threads)


def test_the_command_on_the_page_starts_the_deal_that_it_shows(tmp_path):
    page = html.unescape(cctui(tmp_path, CASE, "--im", "--seed", "7").stdout.decode())
    command = shlex.split(re.search(r"started with: <code>(.*?)</code>", page)[1])
    assert command[:4] == ["cctui", "play", CASE, "--seed=7"]
    state = Table(case=threads(), seed=7, operator=command[4][-1]).state
    assert re.findall(r"Hire (\d)[^<]*: the operator", page) == [str(state.setup.operator)]
    assert all(strand.record in page for hire in state.hires for strand in hire.strands)


def test_each_run_sheet_runs_forwards_and_ends_in_time():
    for column, pace in enumerate((45, 60, 90)):
        starts = [slot.starts[column] for slot in facilitator.run_sheet(Mode.BOTH)]
        assert starts == sorted(set(starts)) and starts[-1] < pace


def test_a_cases_text_stays_text_and_the_file_is_private(tmp_path):
    assert "<script" not in facilitator.render(dealt(case=evolve(drill(), im_notes="<script>", title="<script>")))
    assert cctui(tmp_path, CASE, "--im", "--out", "im.html").returncode == 0
    assert (tmp_path / "im.html").stat().st_mode & 0o777 == 0o600
