"""Section J."""

import pytest
from attrs import evolve, fields

from cctui.engine.seeing import debrief
from cctui.engine.values.case import Endings, Grades
from cctui.engine.values.rules import Rules
from cctui.engine.values.words import DebriefStep
from tests.engine.table import drill, play

OVER = "next; next"


def grades(name):
    return Grades(*(f"{name} {grade}" for grade in ("low", "mid", "high", "full")))


@pytest.mark.parametrize(
    ("value", "grade"), [(0, "low"), (2, "low"), (3, "mid"), (5, "mid"), (6, "high"), (8, "high"), (9, "full")]
)
def test_j1_the_ending_goes_by_the_cut_and_payoff_and_its_last_line_by_exposure(value, grade):
    case = evolve(drill(), ending=Endings(grades("cut"), grades("free"), grades("exposure")))
    free = play(OVER, "both", start=6, case=case).state
    cut = evolve(free, hires=(evolve(free.hires[0], gone=True), *free.hires[1:]))
    for name, state in (("free", free), ("cut", cut)):
        ending = debrief.section(evolve(state, payoff=value, exposure=value), DebriefStep.ENDING)
        assert ending.paragraphs[1:] == (f"{name} {grade}", f"exposure {grade.replace('full', 'high')}")


def test_j1_the_debrief_comes_after_the_case_a_step_at_a_time():
    play(
        f"""
        !J1 reveal
        !J1 moment too soon
        {OVER}
        !J1 hr verify-id 1
        !J1 call company
        !J1 @hr roll
        reveal
        = table:operator absent
        reveal
        = table:operator 1, table:holder absent
        reveal; reveal; reveal
        ~ It is a joint account.
        reveal; reveal
        = table:holder handler, table:payoff_total absent
        !J1 reveal
        """,
        "both",
        start=6,
    )


def test_j1_commitments_can_be_added_changed_and_dropped():
    play(
        f"""
        {OVER}; moment The payee; gap No call-back
        action Ring back owner=Finance and Legal due=2030-01-31; action Check IDs
        ! action Later due=2030-02-30
        !J1 action owner=HR
        !J1 action drop 3
        action edit 2 owner=HR; action drop 1
        = debrief.plan [{{"text":"Check IDs","owner":"HR","due":""}}], debrief.gap "No call-back"
        """,
        "both",
        start=6,
    )


def test_j2_the_hop_log_lists_each_score_with_its_cover_and_answer():
    play(
        """
        next; worker use-key cover; handler cash-out; roll 20 cover=20; answer least-privilege; roll 20
        = hop_log.0 {"round":2,"verb":"use-key","answer":"least-privilege","seat":"worker","covered":true}
        = hop_log.1.covered false, company:hop_log.1 {"round":2,"verb":"cash-out","answer":""}
        """,
        "both",
        start=2,
    )


SCORE = "next; worker use-key; worker use-key; roll 20; roll 20"
CUT = "secops pull-log 2; secops pull-log 2 topic=pay-route"
SETTINGS = {
    "payoff_track": (2, f"{SCORE}; skip; next\n= outcome.payoff 2"),
    "exposure_track": (1, f"call company; close-vote; {SCORE}; skip; next; next; skip; next\n= exposure 1"),
    "easy": (3, "hr search 1; hr search 1; it scope 1\n= queue.0.target 3"),
    "standard": (10, "hr search 1; it scope 1\n= queue.0.target 10"),
    "hard": (20, "it scope 1\n= queue.0.target 20"),
    "cover_target": (5, "next; worker use-key cover; roll 20 cover=5\n= tier noisy"),
    "actions": (1, "hr search 1\n!A5 hr search 1"),
    "rolls": (1, "it scope 1; it scope 2\n= over_cap [2]"),
    "lookups": (0, "!G1 hr search 1"),
    "meeting_questions": (1, "call company; vote 1 1 1 1 1; meet other\n!H4 meet other"),
    "gate_process_or_device": (2, f"{CUT}\n= hires.1.gate false"),
    "gate_money": (0, "secops pull-log 2\n= hires.1.gate true"),
    "call_payoff": (2, f"{SCORE}; call company\n= payoff 0"),
    "call_exposure": (0, "call company\n= exposure 0"),
    "extra_closing_exposure": (3, f"{SCORE}; skip; next; secops isolate; secops isolate; roll 8; roll 8\n= exposure 3"),
    "passivity_exposure": (4, f"{SCORE}; skip; next; next; skip; next\n= exposure 4"),
    "wrongful_cut_exposure": (5, f"{CUT}; call company; vote 2 2 2 2 2; cut live-id\n= exposure 6"),
    "scripted_cover_can_fail": (True, "next; next; roll 20; next; roll 20 cover=1\n= tier clean"),
}


@pytest.mark.parametrize("name", [key.name for key in fields(Rules)])
def test_j3_every_setting_changes_the_game(name):
    value, script = SETTINGS[name]
    play(script, start=3, **{name: value})
    with pytest.raises(AssertionError):
        play(script, start=3)


def test_j1_a_control_is_not_missed_for_a_fact_that_never_came_on_file():
    state = play(OVER, "both", start=6).state
    control = state.case.control("least-privilege")
    assert debrief.signs_for(state, control) == ["Sign in"]
    assert debrief.signs_for(evolve(state, round=4), control) == []


def test_a8_the_list_of_players_can_be_put_right_after_the_case():
    table = play(f"{OVER}; seat add scribe; seat remove handler", "both", start=6)
    assert [seat.id for seat in table.state.seats][-3:] == ["scribe", "worker", "facilitator"]


def test_j1_a_video_oddity_that_the_operator_has_when_innocent_too_is_no_warning_sign():
    state = play(OVER, "both", start=6, operator=2).state
    assert {fact.topic for fact in state.hire(2).facts} - {fact.topic for fact in debrief.warning_signs(state)} == {
        "camera"
    }
    assert debrief.signs_for(state, state.case.control("live-id")) == ["Id check"]
    told = debrief.section(state, DebriefStep.OPERATOR).paragraphs
    assert "Never found, and harmless: The camera dropped out twice." in told
