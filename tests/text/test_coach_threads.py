"""The coach leads a table through find, ask and check."""

import re

from cctui.presenter.coach import cue
from tests.engine.table import HANDS, play, threads


def now(table):
    return cue(table.view("table"))


def test_doing_what_the_coach_says_takes_a_clue_to_its_story_its_record_and_a_mark():
    table = play("it trace-shipment 1; roll 20", case=threads(), deal=HANDS, start=2)
    for step, command in (("Ask", "type (.*?)\\."), ("Check", "type (.*?)\\."), ("Roll", "type (no-doubt \\d)")):
        assert now(table).step == step
        table.run(re.search(command, now(table).do)[1])
    assert now(table).step == "Judge"
    table.run(re.search("Type (.*?),", now(table).do)[1] + "\n= hires.0.marks.id-check holds")
    assert now(table).step != "Judge"


def test_no_doubt_is_not_offered_for_a_blind_search_or_for_the_record_that_could_decide_a_cut():
    table = play("hr question 1 id-check; finance check-payee 1", case=threads(), deal=HANDS, start=3)
    assert "no-doubt" not in now(table).do
    assert "no-doubt" not in now(table.run("roll 20; hr verify-id 1")).do


def test_no_doubt_is_offered_for_a_check_that_has_no_roll_left():
    script = "; ".join(f"{move}; roll 1" for move in ("hr verify-id 1", "it scope 1", "manager bench 1"))
    assert "no-doubt 4" in now(play(f"{script}; secops hunt 2", case=threads(), deal=HANDS)).do
