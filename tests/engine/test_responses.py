"""What a game records about the real organisation, and what it teaches on the way."""

from datetime import UTC, datetime

import pytest
from attrs import evolve

from cctui.chair import Chair
from cctui.engine.mechanics.ideas import nearest
from cctui.engine.values.exercise import Exercise, Firm, Policy, RoleNames
from cctui.engine.values.words import Audience, Role
from cctui.game import Game
from tests.engine.table import DATA, Table, dealt, drill, play, with_round
from tests.engine.test_secrecy import CELL, COMPANY, twins

FIRM = Firm("Acme", "Security, on 4444", RoleNames(hr="People Team"), (Policy("live-id", "HR-04"),))


def over(script="", steps=7, **flags):
    return play("next; skip; next" + "; reveal" * steps + "\n" + script, start=6, **flags)


def rated(table, control="live-id"):
    return next(each for each in table.view("table").debrief.ratings if each.control.id == control)


@pytest.mark.parametrize(
    ("script", "have"),
    [
        ("", None),
        ("rate live-id no; rate live-id Partly Staff only", "partly"),
        ("rate live-id don't know", "unknown"),
        ("@hr rate live-id yes; @it rate live-id ?", "yes"),
        ("@hr rate live-id yes; @it rate live-id no", None),
        ("@hr rate live-id yes; @it rate live-id no; @it rate live-id yes", "yes"),
        ("rate live-id no; @hr rate live-id yes; @it rate live-id yes", "no"),
    ],
)
def test_the_tables_rating_stands_and_else_that_of_the_players_who_know(script, have):
    assert rated(over(script)).have == have


def test_a_rating_is_told_without_its_seat_and_only_after_the_case():
    over("@hr rate live-id no; @it rate live-id yes\n~ not agreed (1 yes, 1 no)\n!J1 rate live no\n! rate live-id")
    for script in ("@hr rate live-id no", "@hr rate live-id no; undo", "@hr discuss 1 Mine; undo; redo"):
        assert "hr" not in over(script).told("im").lower()
    over("!K @hr it rate live-id no\n!K @hr fix live-id\n!K @table rate live-id no")
    play("!J1 rate live-id no\n!J1 gap None")


def test_a_no_becomes_one_action_for_the_firms_own_department():
    case = evolve(drill(), controls=tuple(evolve(each, owner="HR") for each in drill().controls))
    game = Game.start(evolve(dealt(case=case), exercise=Exercise(firm=FIRM)), saved=False)
    table = over("rate live-id no; fix live-id\n!J1 fix live-id\naction edit 1 due=2999-01-01", game=game)
    (action,) = table.state.plan
    assert (action.text, action.owner) == (f"Put in place: {case.control('live-id').name}", "People Team")
    assert (rated(table).action, rated(table).policy) == (1, "HR-04")
    assert table.view().debrief.closing.endswith("Who to tell here: Security, on 4444.")


def test_gaps_add_up_and_gap_is_the_latest():
    over('gap A; gap B; gap C; gap edit 1 a; gap drop 3\n= debrief.gaps ["a","B"], debrief.gap "B"\n! gap drop 3')


def test_each_question_takes_an_answer_from_the_table_and_from_each_player():
    over("!J1 discuss 1 Too soon", steps=6)
    table = over("@hr discuss 1 Mine; discuss 1 Ours; @hr discuss 1 Better; @it discuss 1 No; @it discuss 1")
    table.run('= debrief.discussion.0.answers ["Ours","Better"]\n!J1 discuss 9 None')


def test_an_action_keeps_its_id_through_edits_drops_undo_and_a_reload(tmp_path):
    game = Game.start(dealt(), path=tmp_path / "game.toml")
    over("action A; action B; action drop 1; action edit 1 b; action C; undo; action D", game=game)
    game.close()
    for each in (game, Game.read(tmp_path / "game.toml")):
        assert [(action.text, action.id) for action in each.state.plan] == [("b", 2), ("D", 4)]
    old = Game.read(DATA / "formats" / "save-1.toml").state
    assert ([action.id for action in old.plan], len(old.gaps)) == ([1], 1)


@pytest.mark.parametrize(("due", "warned"), [("2029-12-31", True), ("2030-01-01", False)])
@pytest.mark.parametrize("command", ["action A", "action B; action edit 1", "fix live-id"])
def test_a_date_that_has_passed_is_taken_with_a_warning(command, due, warned):
    game = Game.start(dealt(), saved=False, clock=lambda: datetime(2030, 1, 1, tzinfo=UTC))
    table = over(f"{command} due={due}", game=game)
    assert (table.state.plan[0].due, "has already passed" in table.told()) == (due, warned)


def test_the_particulars_are_set_at_the_start_changed_later_and_saved(tmp_path):
    game = Game.start(evolve(dealt(), exercise=Exercise("Payroll", "Sam", firm=FIRM)), path=tmp_path / "game.toml")
    table = Table(game=game).run("exercise team Audit; exercise facilitator; attendee A; attendee B; attendee drop 1")
    table.run(f"objective Learn\n!K @hr exercise team Mine\n! exercise team {'x' * 81}\n! exercise colour red")
    game.close()
    wanted = Exercise("Audit", objectives=("Learn",), attendees=("B",), firm=FIRM)
    assert Game.read(tmp_path / "game.toml").state.exercise == wanted


def test_the_quiz_gives_totals_and_only_once_it_is_closed():
    table = play("quiz 1 9 9 9; quiz 1 2 1 0; @hr quiz 1 a; @hr quiz 1 b\n~ has 4 answers, before\n! quiz close")
    table.go_to(2).run("! quiz 1 1 1 1\n! @hr quiz 1 a").go_to(6).run("next; skip; next; quiz 1 0 4 1")
    assert table.view().quiz.questions[0].right is None
    table.run("! quiz 4 1 1 1\n! @hr quiz 1 d\n!K @hr quiz close\n!K @hr quiz 1 1 1 1")
    table.run("quiz close\n~ Right before: 2 of 4. After: 4 of 5.\n! @hr quiz 1 b")


def test_nobody_else_learns_a_players_answer_to_the_quiz():
    twins("{it quiz 1 a|it quiz 1 b}", "both", (*COMPANY, *CELL, ("im", Audience.IM)))


def test_a_note_is_reworded_or_dropped_and_never_reaches_the_debrief_or_the_replay():
    twins("{note a, note b, note edit 1 c, note drop 2|}; hr hold", "company", COMPANY)
    table = play("note first; note second; note edit 2 zebra; note drop 1\n! note drop 2")
    assert table.go_to(2).state.notes == ((1, "zebra"),)
    table = over(game=table.game)
    public = table.view("table"), list(table.chair.history(Audience.TABLE)), Chair(table.game).replay()
    assert "zebra" not in repr(public)
    assert "zebra" in repr(table.view("im"))


def test_explain_names_the_controls_that_hinder_the_latest_score():
    table = play("!E2 explain\nnext; next; roll 20\n!K @hr explain\nexplain")
    verb = table.state.hops[-1].verb
    assert [each.name in table.told() for each in drill().controls] == [verb in each.stops for each in drill().controls]
    right = next(each.id for each in drill().controls if verb in each.stops)
    table.run(f"answer {right}; explain\n~ The table was right")


@pytest.mark.parametrize("reserve", [True, False])
def test_the_table_hears_which_of_its_controls_blocked_a_move_and_nothing_of_the_move(reserve):
    spare = evolve(drill().rounds[0].cell[0], blocked_by=(), reserve=None)
    move = evolve(spare, verb="cash-out", role=Role.HANDLER, blocked_by=("least-privilege",))
    case = with_round(1, cell=(evolve(move, reserve=spare if reserve else None),))
    told = play("it scope least-privilege; roll 20; next; next", case=case).told()
    assert f'blocked by "{case.control("least-privilege").name}"' in told
    assert "Cash-out" not in told


@pytest.mark.parametrize(
    ("idea", "role", "verb"),
    [
        ("Can I ring the agency?", "hr", "call-reference"),
        ("look them up on LinkedIn", "it", "search"),
        ("could we freeze their salary", "hr", "hold-payment"),
        ("ask the courier who signed", "finance", "trace-shipment"),
        ("Make them turn the camera on", "secops", "video-check"),
        ("blame hire 2", "worker", "misdirect"),
    ],
)
def test_an_idea_gets_its_nearest_verb(idea, role, verb):
    assert nearest(idea, Role(role))[0].id == verb


def test_an_idea_is_its_own_tables_until_the_debrief():
    table = play("@hr ask Can I ring the agency?\n~ HR's Call-reference\n@it ask Can I roll twice?")
    table.run("@it idea Bake a cake\n~ closest to: Scope\n= actions.it 2")
    over(game=table.game).run('= debrief.ideas.*.text ["Can I ring the agency?","Bake a cake"]')
    twins("{worker idea Blame hire 2|}; hr hold", "both", COMPANY)


def test_those_who_follow_a_move_of_the_cell_hear_which_controls_make_it_harder():
    table = play("it scope least-privilege; roll 20; next; worker use-key", "both")
    assert "harder" not in table.told("comrades")
    table.run("drop 1; next; secops isolate block-remote-tools; roll 20; next; worker use-key")
    assert all(f'"{drill().control(each).name}"' in table.told("comrades") for each in table.state.controls)
    assert table.told("company") == ""
