"""It must survive: seats that read lines."""

import asyncio
import json
import time

import pytest

from cctui.engine.language.grammar import LINE_LIMIT
from cctui.host import limits
from cctui.host.terminals.line_reader import LineReader
from cctui.text.plain import PlainSession
from tests.host.hall import until

SMALL = {"company": ["hr", "it", "finance"], "cell": ["worker"]}


async def test_a_dropped_player_comes_back_to_the_same_vote(hall):
    hall.open(hall.deal(**SMALL))
    hr, it = await hall.join("hr"), await hall.join("it")
    await hr.ask("call company")
    await hr.ask("hr vote 2")
    for player in (hr, it):
        player.connection.abort()
    await until(lambda: not hall.table.connected)
    hr, it = await hall.join("hr"), await hall.join("it")
    assert "Still to vote: IT, Finance and Worker." in hr.text
    assert "Your vote" in it.text and "Type it vote" in it.text
    await it.ask("it vote 2")
    hall.play("close-vote")
    assert ("it", "it vote 2") in hall.commands()
    await hr.reads("folded")


async def test_a_new_connection_replaces_a_dead_one_and_the_im_sees_who_is_there(hall):
    hall.open()
    heard = []
    hall.game.listen(lambda: heard.append({each.seat for each in hall.table.invitations() if each.connected}))
    dead = await hall.join("hr")
    dead.stall()
    fresh = await hall.join("hr")
    dead.type("hr look 1\n")
    assert "HR holds" in await fresh.ask("hr hold")
    dead.recover()
    await dead.farewell()
    assert hall.commands() == [("hr", "hr hold")]
    assert heard[-1] == {"hr"}
    fresh.type("quit\n")
    await until(lambda: heard[-1] == set())


async def test_the_table_view_takes_several_viewers_and_then_drops_the_oldest(hall):
    hall.open()
    viewers = [await hall.join("table") for _ in range(limits.VIEWERS + 1)]
    assert "another terminal" in await viewers[0].farewell()
    hall.play("call company")
    for viewer in viewers[1:]:
        await viewer.reads("stop")


async def test_two_players_who_act_at_once_both_land(hall):
    hall.open()
    hr, it = await hall.join("hr"), await hall.join("it")
    hr.type("hr verify-id 1\n")
    it.type("it scope control=least-privilege\n")
    await until(lambda: len(hall.commands()) == 2)
    assert {sender for sender, _ in hall.commands()} == {"hr", "it"}


async def test_of_two_calls_at_once_the_later_is_told_why_not(hall):
    hall.open()
    hr, it = await hall.join("hr"), await hall.join("it")
    hr.type("call company\n")
    it.type("call company\n")
    await until(lambda: "(Rule H" in hr.text + it.text)
    assert len(hall.commands()) == 1


async def test_a_line_typed_before_the_news_came_never_acts_on_something_else(hall):
    hall.open()
    hall.play("hr verify-id 1; hr probe-interview 2")
    hr = await hall.join("hr")
    hr.stall()
    hall.play("roll 20")
    hr.type("roll 1\n")
    await asyncio.sleep(0.05)
    hr.recover()
    await hr.reads("The table changed before that arrived")
    assert [sender for sender, _ in hall.commands()] == ["im"] * 3
    await hr.ask("roll 1")
    assert hall.commands()[-1] == ("hr", "roll 1")


async def test_lines_typed_ahead_follow_from_each_other_down_to_the_last(hall):
    hall.open()
    hr = await hall.join("hr")
    hr.type("\ufeffhr verify-id 1\r\nroll 5\rhr probe-interview 2\nroll 6")
    hr.channel.write_eof()
    await hr.farewell()
    assert len(hall.commands()) == 4
    assert "6 against" in hr.text
    assert hr.channel.get_exit_status() == 0


async def test_undo_names_the_sender_only_to_those_who_may_know(hall):
    hall.open()
    hall.play("next")
    hall.play("worker forge-doc", "worker")
    hr, handler = await hall.join("hr"), await hall.join("handler")
    before = hr.data
    hall.play("undo")
    await handler.reads('Took back Worker\'s "worker forge-doc"')
    await hr.settle()
    assert hr.data == before


@pytest.mark.parametrize("how", ["stalls", "stops reading"])
async def test_a_reader_who_falls_behind_holds_up_nobody_and_misses_nothing(hall, how):
    hall.open()
    slow, quick = await hall.join("it", window=1024), await hall.join("hr")
    slow.stall() if how == "stalls" else slow.channel.pause_reading()
    for number in range(30):
        assert f"line {number}" in await quick.ask(f"hr say {'and so on ' * 20} line {number}")
    frontend = next(each.frontend for each in hall.table.opening.ssh._connections if each.seat == "it")
    assert frontend.behind
    assert frontend._sent < 2 * limits.OUTPUT_AHEAD
    slow.recover() if how == "stalls" else slow.channel.resume_reading()
    await slow.reads("line 29")
    assert slow.text.count("and so on line") == 30


async def test_an_idle_projector_stays_and_a_dead_link_is_found_out(hall, monkeypatch):
    monkeypatch.setattr(limits, "KEEPALIVE_SECONDS", 0.1)
    hall.open()
    projector, dead = await hall.join("table"), await hall.join("hr")
    before = projector.data
    dead.stall()
    await until(lambda: "hr" not in hall.table.connected)
    await asyncio.sleep(0.5)
    assert hall.table.connected == {"table"}
    assert projector.data == before


async def test_a_flood_of_lines_is_taken_at_the_stated_pace_and_others_go_first(hall):
    hall.open()
    flooder, other = await hall.join("it"), await hall.join("hr")
    began = time.monotonic()
    flooder.type("log\n" * 200_000)
    assert "HR holds" in await other.ask("hr hold")
    await asyncio.sleep(0.2)
    allowed = (time.monotonic() - began + limits.BURST_SECONDS) * limits.LINES_PER_SECOND + 1
    assert 0 < flooder.text.count("The tier has not moved") <= allowed
    assert flooder.channel.get_write_buffer_size() > 500_000


async def test_an_overlong_line_is_refused_and_the_next_one_works(hall):
    hall.open()
    hr = await hall.join("hr")
    assert "at most 2,000 characters" in await hr.ask("hr say " + "x" * 300_000)
    assert "HR holds" in await hr.ask("hr hold")


async def test_nothing_typed_reaches_another_terminal_as_a_control(hall):
    hall.open()
    hr, it = await hall.join("hr"), await hall.join("it")
    nasty = "a\x1b[2Jb\x1b]0;title\x07c\x9b31md\x08\x0e\u202ee"
    for line in (f"hr say {nasty}", f"seat name hr {nasty}", f"hr ask {nasty}", f"call company {nasty}"):
        await hr.ask(line)
    await it.ask("status")
    assert it.text.count("abcde") >= 4
    assert it.text.replace("\n", "").isprintable()


async def test_a_dumb_pty_gets_plain_lines_with_echo_and_erasing(hall):
    hall.open()
    hr = await hall.join("hr", term="dumb")
    hr.type("nonsense\x15hr hxx\x7f\x7f\x1b[Ao")
    await hr.reads("hr hxx\b \b\b \bo")
    hall.play("it hold")
    await until(lambda: "IT holds" in hr.text and hr.text.endswith("\r\nhr ho"))
    hr.type("ld\r")
    await hr.reads("HR holds")
    hr.type("\x04")
    await hr.farewell()
    assert "\x1b" not in hr.text
    assert hr.text.count("\n") == hr.text.count("\r\n")


@pytest.mark.parametrize("step", [1, 2, 3, 1000])
def test_lines_are_the_same_however_the_bytes_are_split(step):
    data = f"é one\r\n\rtwo\n{'x' * 3000}\n".encode()
    for echo in (None, lambda _: None):
        reader, lines, at = LineReader(echo), [], 0
        while at < len(data):
            used, line = reader.take(data[at : at + step])
            at, lines = at + used, lines + [line] * (line is not None)
        assert lines == ["é one", "", "two", "x" * (LINE_LIMIT + 1)]


async def test_a_seat_that_asks_for_json_gets_its_own_view_alone(hall):
    hall.open()
    hr = await hall.join("hr", env={"CCTUI_JSON": "1"})
    answer = json.loads(await hr.ask("hr hold"))
    assert answer["ok"]
    assert list(answer["views"]) == list(answer["told"]) == ["company"]


async def test_a_fault_closes_one_seat_and_tells_it_no_detail(hall, monkeypatch):
    hall.open()
    hr, it = await hall.join("hr"), await hall.join("it")
    catch_up = PlainSession.catch_up

    def failing(session):
        if session.chair.sender == "it":
            raise KeyError("hire 2 is the operator")
        catch_up(session)

    monkeypatch.setattr(PlainSession, "catch_up", failing)
    assert "HR holds" in await hr.ask("hr hold")
    assert "A fault in cctui" in await it.farewell()
    assert b"hire 2 is" not in it.data + it.errors
    assert isinstance(hall.faults.pop()["exception"], KeyError)


async def test_a_player_need_not_name_their_own_seat_or_side(hall):
    hall.open(hall.deal(company=["hr"], cell=["worker"]))
    hr, worker, im = await hall.join("hr"), await hall.join("worker"), await hall.join("im")
    for player, line in (
        (hr, "Verify-ID 2"),
        (worker, "call too quiet"),
        (hr, "vote 2"),
        (worker, "vote -"),
        (im, "meet payee"),
        (worker, "no"),
    ):
        await player.ask(line)
    assert hall.commands() == [
        ("hr", "hr verify-id 2"),
        ("worker", "call comrades too quiet"),
        ("hr", "hr vote 2"),
        ("worker", "worker vote -"),
        ("im", "hr meet payee"),
        ("worker", "reply no"),
    ]


async def test_an_im_who_reads_in_private_can_follow_both_tables(hall):
    hall.open(hall.deal(**SMALL))
    im = await hall.join("im")
    await im.ask("view im")
    hall.play("next")
    hall.play("worker use-key cover", "worker")
    await im.reads("under cover")
    assert 'Worker\'s "worker use-key cover"' in await im.ask("undo")
    await im.ask("view table")
    assert "operator" not in await im.ask("status")
