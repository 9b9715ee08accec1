import random
from pathlib import Path

import pytest
from attrs import evolve

from cctui.bots import BOTS, make_bot
from cctui.bots.evidence import details
from cctui.bots.odds import Reader, odds
from cctui.cli import parser
from cctui.engine.decide import decide
from cctui.engine.dice import SeededDice
from cctui.engine.evolve import evolve as fold
from cctui.engine.mechanics import rolls
from cctui.engine.refusal import Refusal
from cctui.engine.seeing.views import view
from cctui.engine.setup import begin, deal
from cctui.engine.values import commands as cmd
from cctui.engine.values import events as ev
from cctui.engine.values.rules import Rules
from cctui.engine.values.words import Audience, Mode, Side
from cctui.files.cases import load_case
from tests.engine.table import HANDS, dealt, threads

DRILL = load_case(Path(__file__).parents[1] / "data" / "drill.toml")
PAYDAY = load_case(Path(__file__).parents[1] / "data" / "payday-format-1.toml")
THREADS = load_case("fire-them")
TABLES = {
    "usual": {},
    "alone": {"company": ["hr"], "cell": ["handler"]},
    "scribe": {"company": ["scribe"], "cell": ["worker", "worker"]},
    "crowd": {"company": ["scribe", "hr", "manager", "it", "it", "secops", "finance"]},
    "mean rules": {"rules": Rules(rolls=1, lookups=0, actions=1, meeting_questions=0, payoff_track=2)},
    "no gate": {"rules": Rules(rolls=5, lookups=9, gate_money=0, gate_process_or_device=0)},
}


def ask(name, side, state, seed=1):
    return make_bot(name, side, seed, state.case).decide(view(state, Audience(side)))


def after(state, *commands):
    for command in commands:
        state = decide(state, command, SeededDice(state.setup.seed)).state
    return state


def game(setup, names, meddle=None):
    """Each bot's command with the state it was chosen in. As in solo practice, both are asked at every step."""
    state = begin(setup).state
    for _ in range(2000):
        if state.outcome:
            return
        if meddle:
            state = meddle(state)
        for side in Side:
            if command := ask(names[side], side, state, setup.seed):
                yield state, side, command
                break
        else:
            command = cmd.Roll() if rolls.queue(state) and not state.call else cmd.Next()
        state = state if state.outcome else after(state, command)
    pytest.fail("The game did not end.")


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("name", BOTS)
def test_a_bot_plays_to_the_end_with_commands_that_are_its_own_and_are_accepted(name, mode, table):
    for seed, case in enumerate((DRILL, THREADS)):
        setup = deal(case, seed=seed, mode=mode, **TABLES[table])
        for state, side, command in game(setup, dict.fromkeys(Side, name)):
            assert not isinstance(command, cmd.Roll | cmd.Next)
            assert getattr(command, "seat", None) in (None, *(seat.id for seat in state.table(side)))


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("name", BOTS)
def test_a_bot_copes_with_an_im_who_meddles_and_with_any_opponent(name, mode):
    lot, accepted = random.Random(3), []
    meddling = [cmd.Wait(1), cmd.Drop(2), cmd.NoDoubt(1), cmd.Meet("payee", seat="hr"), *map(cmd.Call, Side)]

    def meddle(state):
        if lot.random() < 0.2:
            try:
                state = after(state, command := lot.choice(meddling))
            except Refusal:
                return state
            accepted.append(command)
        return state

    for seed, other in enumerate(BOTS):
        list(game(deal(DRILL, seed=seed, mode=mode), {Side.COMPANY: name, Side.COMRADES: other}, meddle))
    assert accepted


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_plays_a_case_that_has_no_controls(name):
    bare = evolve(DRILL, controls=(), topics=tuple(evolve(topic, control="") for topic in DRILL.topics))
    for seed in range(4):
        for _, _, command in game(deal(bare, seed=seed, mode=Mode.BOTH), {Side.COMPANY: name, Side.COMRADES: "hasty"}):
            assert getattr(command, "control", None) is None


@pytest.mark.parametrize("name", ["careful", "hasty", "random"])
@pytest.mark.parametrize("case", [DRILL, THREADS], ids=["facts", "threads"])
def test_one_bot_gives_the_same_commands_when_the_game_is_undone_step_by_step(name, case):
    steps = list(game(deal(case, seed=5, mode=Mode.BOTH), dict.fromkeys(Side, name)))
    bots = {side: make_bot(name, side, 5, case) for side in Side}
    assert len(steps) > 20
    for state, side, command in reversed(steps):
        assert bots[side].decide(view(state, Audience(side))) == command


def test_between_them_the_bots_send_every_kind_of_command_that_a_table_needs():
    sent = {
        type(command)
        for name in BOTS
        for seed in range(3)
        for _, _, command in game(deal(DRILL, seed=seed, mode=Mode.BOTH), dict.fromkeys(Side, name))
    }
    assert sent == {cmd.Declare, cmd.Call, cmd.Finger, cmd.Meet, cmd.Reply, cmd.Cut, cmd.Release, cmd.Answer}


def test_the_idle_bot_only_folds_its_arms_when_someone_else_calls():
    setup = deal(DRILL, seed=1, company=["hr", "it"])
    assert list(game(setup, dict.fromkeys(Side, "idle"))) == []
    state = after(begin(setup).state, cmd.Call(Side.COMPANY), cmd.Finger("hr", 2))
    assert ask("idle", Side.COMPANY, state) == cmd.Finger("it", cmd.FOLD)
    assert ask("idle", Side.COMPANY, after(state, cmd.Finger("it", cmd.FOLD))) == cmd.Release()


def test_a_bot_waits_for_the_die_and_leaves_the_ims_side_to_the_script():
    state = after(begin(deal(DRILL, seed=1)).state, cmd.Declare("hr", "verify-id", 1))
    assert ask("careful", Side.COMPANY, state) is None
    assert ask("careful", Side.COMRADES, after(state, cmd.Roll(), cmd.Next())) is None


def meeting_on_hire_one(operator):
    """The last stage of Payday, with every fact out, and the meeting's questions asked."""
    state = begin(deal(PAYDAY, seed=1, operator=operator)).state
    state = evolve(state, round=5)
    for hire in state.hires:
        for fact in hire.facts:
            state = fold(state, ev.ClueFound(hire.number, fact.topic))
    return after(state, cmd.Call(Side.COMPANY), cmd.Vote((1,) * 5), *[cmd.Meet("other")] * 3)


def test_with_the_counts_level_the_careful_bot_cuts_only_the_hire_whose_details_link_up():
    assert ask("careful", Side.COMPANY, meeting_on_hire_one(operator=1)) == cmd.Cut("payee-match")
    assert ask("careful", Side.COMPANY, meeting_on_hire_one(operator=2)) == cmd.Release()


def test_the_hasty_bot_cuts_whoever_meets_the_gate():
    assert isinstance(ask("hasty", Side.COMPANY, meeting_on_hire_one(operator=2)), cmd.Cut)


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize("case", [DRILL, THREADS], ids=["facts", "threads"])
def test_nothing_that_a_company_sees_a_cell_bot_do_depends_on_who_the_operator_is(name, case):
    def visible(command):
        is_quiet = case.threads and isinstance(command, cmd.Declare) and command.verb in ("misdirect", "blend-in")
        return None if is_quiet and name != "random" else command

    for seed in range(3):
        for state, side, command in game(
            deal(case, seed=seed, mode=Mode.BOTH), {Side.COMPANY: "hasty", Side.COMRADES: name}
        ):
            for other in (hire.number for hire in state.hires if not hire.gone and side is Side.COMRADES):
                twin = evolve(state, setup=evolve(state.setup, operator=other))
                assert state.operator_cut or visible(ask(name, side, twin, seed)) == visible(command)


@pytest.mark.parametrize("name", ["careful", "hasty", "greedy"])
@pytest.mark.parametrize("case", [DRILL, THREADS], ids=["facts", "threads"])
def test_a_thinking_cell_moves_no_money_before_anyone_is_hired(name, case):
    steps = game(deal(case, seed=1, mode=Mode.COMRADES), dict.fromkeys(Side, name))
    verbs = {command.verb for state, _, command in steps if state.stage == 1 and isinstance(command, cmd.Declare)}
    assert verbs and not verbs & {"swap-payee", "route-wage", "cash-out"}


def test_the_careful_bot_misreads_one_record_in_ten_and_always_the_same_way():
    readers = [Reader.of(THREADS, seed) for seed in range(100)]
    wrong = [each.fails(thread.holds) or not each.fails(thread.fails) for each in readers for thread in THREADS.threads]
    assert 0.16 < sum(wrong) / len(wrong) < 0.22  # Either of two records: 19%.
    assert {readers[0].fails(THREADS.threads[0].fails) for _ in range(20)} in ({True}, {False})


def test_the_odds_need_a_false_story_on_both_sides_of_the_gate():
    def chance(deal_, *topics):
        state = begin(dealt(case=threads(), deal=deal_)).state
        for topic in topics:
            for event in (ev.ClueFound, ev.StoryHeard, ev.RecordFound):
                state = fold(state, event(1, topic))
        reader = Reader(failing=frozenset(each.fails for each in threads().threads))
        reader = next(each for seed in range(99) if not misreads(each := evolve(reader, seed=seed)))
        return odds(view(state, Audience.COMPANY), reader)[1]

    def misreads(reader):
        return any(reader.fails(each.holds) or not reader.fails(each.fails) for each in threads().threads)

    one_side = HANDS.replace("company!", "company")
    assert chance(HANDS) == pytest.approx(1 / 3)
    assert chance(one_side, "id-check", "payee") < 1 / 3 < chance(HANDS, "id-check") < 0.6
    assert chance(HANDS, "id-check", "payee") > 0.8


def test_the_skimmer_never_fetches_a_record():
    for seed in range(4):
        *_, (state, _, _) = game(deal(THREADS, seed=seed), dict.fromkeys(Side, "skimmer"))
        assert any(hire.clues for hire in state.hires)
        assert not any(hire.checked for hire in state.hires)


def test_a_detail_is_a_name_or_a_long_number_but_not_a_sentences_first_word():
    text = "Pay goes to Halyard Ltd of Cinder Street on Friday. The ID ends in 3318, at desk 12."
    assert details(text) == {"Halyard", "Cinder", "3318"}


def test_an_unknown_bot_is_refused_with_a_suggestion():
    with pytest.raises(Refusal, match="did you mean careful"):
        make_bot("carefull", Side.COMPANY, 1)


def test_the_command_line_offers_every_bot():
    # The parser has its own list, so that --help need not import the engine.
    assert parser.BOTS == BOTS
