"""It lets nobody else in."""

import asyncio
import json
import math
import socket
import stat
import subprocess
import sys
import time

import pytest

from cctui.engine.refusal import Refusal
from cctui.files import places
from cctui.game import Game
from cctui.host import codes, limits, sockets, table_file
from cctui.host.doors import TableDoors
from cctui.host.ssh.guesses import Guesses
from cctui.host.ssh.library import asyncssh
from tests.host.hall import connect, until

WRONG = "0000-0000-0000-0000-0000"


@pytest.fixture
def short_waits(monkeypatch):
    monkeypatch.setattr(limits, "FIRST_WAIT", 0.01)
    monkeypatch.setattr(limits, "LONGEST_WAIT", 0.02)


async def refused(port, seat, code):
    try:
        (await connect(port, seat, code)).abort()
    except (asyncssh.PermissionDenied, asyncssh.ConnectionLost):
        return True
    return False


def test_codes_use_every_digit_in_every_place_and_hold_over_sixty_bits():
    made = [codes.new_code().replace("-", "") for _ in range(1000)]
    assert len(set(made)) == 1000
    assert sum(math.log2(len(set(place))) for place in zip(*made, strict=True)) > 60


def test_a_code_matches_however_it_is_spaced_and_nothing_else_does():
    code = "1234-5678-9012-3456-7890"
    assert all(codes.matches(typed, code) for typed in (code, code.replace("-", ""), f" {code.replace('-', ' ')} "))
    assert not any(codes.matches(typed, code) for typed in ("", code[:-1], f"{code}0", WRONG, "\udc80é" * 9999))
    assert not any(codes.matches(typed, None) for typed in ("", WRONG))


def test_wrong_guesses_slow_and_cap_their_own_address_until_it_is_forgiven():
    now = 0
    guesses, waits = Guesses(lambda: now), []
    for _ in range(limits.GUESSES):
        waits.append(guesses.wait("a"))
        assert guesses.tries("a") == 3
        guesses.wrong("a")
    assert waits[:5] == [0, 0.5, 1, 2, 2]
    assert (guesses.tries("a"), guesses.tries("b"), guesses.wait("b")) == (1, 3, 0)
    now = limits.FORGIVEN_SECONDS
    assert (guesses.tries("a"), guesses.wait("a")) == (3, 0)


async def test_a_code_opens_its_own_seat_and_no_other(hall, short_waits):
    port = hall.open().port
    assert len({invited.code for invited in hall.table.invitations()}) == 10
    for seat, code in [("im", hall.code("hr")), ("hr", hall.code("im")), ("hr", ""), ("root", WRONG), ("scribe", "")]:
        assert await refused(port, seat, code)
    assert "You sit as HR." in (await hall.join("hr")).text
    assert not await refused(port, "IT", hall.code("it"))
    assert await asyncssh.get_server_auth_methods("127.0.0.1", port, "im", config=None) == ["password"]


async def test_a_connection_gets_three_slow_guesses(hall, monkeypatch):
    monkeypatch.setattr(limits, "FIRST_WAIT", 0.05)
    port, tries = hall.open().port, []

    class Forgetful(asyncssh.SSHClient):
        def password_auth_requested(self):
            tries.append(time.monotonic())
            return WRONG if len(tries) <= 3 else hall.code("hr")

    with pytest.raises(asyncssh.PermissionDenied, match="ask the IM"):
        await connect(port, "hr", None, client_factory=Forgetful)
    assert len(tries) == 3
    assert time.monotonic() - tries[0] >= 0.2


async def test_wrong_guesses_from_the_same_address_lock_nobody_out(hall, short_waits):
    port = hall.open().port
    seated = await hall.join("hr")
    assert all(await asyncio.gather(*(refused(port, "hr", WRONG) for _ in range(limits.GUESSES + 5))))
    assert "HR holds" in await seated.ask("hr hold")
    assert "You sit as HR." in (await hall.join("hr")).text


async def test_idle_connections_are_capped_and_keep_nobody_out(hall, monkeypatch):
    monkeypatch.setattr(limits, "WAITING", 4)
    port = hall.open().port
    seated = await hall.join("hr")
    idle = [await asyncio.open_connection("127.0.0.1", port) for _ in range(8)]
    await asyncio.wait_for(asyncio.gather(*(reader.read() for reader, _ in idle[:4])), 30)
    assert "You sit as IT." in (await hall.join("it")).text
    assert "HR holds" in await seated.ask("hr hold")
    for _, writer in idle:
        writer.close()


async def test_a_connection_that_takes_no_seat_is_closed_but_a_seat_is_not(hall, monkeypatch):
    port = hall.open().port
    monkeypatch.setattr(limits, "SIGN_IN_SECONDS", 1.0)
    seated, lingering = await hall.join("hr"), await connect(port, "it", hall.code("it"))
    await asyncio.wait_for(lingering.wait_closed(), 30)
    assert "HR holds" in await seated.ask("hr hold")


async def test_bytes_that_are_not_ssh_end_only_their_own_connection(hall):
    reader, writer = await asyncio.open_connection("127.0.0.1", hall.open().port)
    writer.write(b"SSH-2.0-x\r\n" + bytes(range(255, 0, -1)) * 8)
    await asyncio.wait_for(reader.read(), 30)
    writer.close()
    assert "You sit as HR." in (await hall.join("hr")).text


@pytest.mark.parametrize("seat", ["hr", "im"])
async def test_there_is_no_command_file_transfer_or_forwarding(hall, home, seat):
    port = hall.open().port
    seated = await hall.join(seat)
    async with connect(port, seat, hall.code(seat)) as connection:
        assert "runs no commands" in (await connection.run(f"touch {home}/made")).stderr
        for attempt in (
            lambda: connection.start_sftp_client(),
            lambda: connection.open_connection("127.0.0.1", port),
            lambda: connection.open_unix_connection(table_file.load(hall.game.journal.path).socket),
            lambda: connection.forward_remote_port("127.0.0.1", 0, "127.0.0.1", port),
            lambda: connection.forward_remote_path(str(home / "made"), str(home / "other")),
        ):
            with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                await attempt()
    assert not await seated.channel._make_request(b"auth-agent-req@openssh.com")
    with pytest.raises(asyncssh.ChannelOpenError):
        await seated.connection.create_session(asyncssh.SSHClientSession)
    assert not (home / "made").exists()
    assert "The tier is" in await seated.ask("status")


async def test_a_seat_sends_only_what_is_its_own(hall, home):
    hall.open()
    player, projector = await hall.join("hr"), await hall.join("table")
    lines = ["it hold", "next", "undo", "note x", "seat add it", "vote 1 1", "im", "view comrades", "invite"]
    for line in [*lines, "revoke it", "host", "report"]:
        assert "(Rule K" in await player.ask(line), line
    for line in [*lines, "hr hold", "call company"]:
        assert "(Rule K" in await projector.ask(line), line
    assert "Only the IM" in await player.ask("end table")
    assert hall.commands() == []
    assert hall.table.is_open
    assert not list(home.glob("*.html"))


async def test_the_im_ends_the_table_from_afar_and_everyone_is_told(hall):
    port = hall.open().port
    im, player = await hall.join("im"), await hall.join("hr")
    im.type("end table\n")
    await asyncio.wait_for(hall.table.serve(), 30)
    assert "closed the table" in await player.farewell()
    assert player.channel.get_exit_status() == 0
    with pytest.raises(OSError):
        await connect(port, "hr", WRONG)


async def test_a_new_code_drops_the_holder_and_anyone_half_way_in(hall, short_waits):
    table = hall.open()
    old, player, other = hall.code("hr"), await hall.join("hr"), await hall.join("it")
    half_way = await connect(table.port, "hr", old)
    table.reissue("hr")
    assert "changed this seat's code" in await player.farewell()
    await asyncio.wait_for(half_way.wait_closed(), 30)
    assert await refused(table.port, "hr", old)
    assert "You sit as HR." in (await hall.join("hr")).text
    assert "IT holds" in await other.ask("it hold")
    assert table_file.load(hall.game.journal.path).codes["hr"] == hall.code("hr")


async def test_seats_that_come_and_go_get_and_lose_their_codes(hall, home, short_waits):
    table = hall.open(codes=home / "codes.json")
    hall.play("seat add it")
    code, player = hall.code("it2"), await hall.join("it2")
    assert json.loads((home / "codes.json").read_text())["seats"]["it2"] == code
    hall.play("seat remove it2")
    assert "removed this seat" in await player.farewell()
    hall.play("seat add it")
    assert await refused(table.port, "it2", code)


async def test_codes_are_in_private_files_and_nowhere_else(hall, home):
    table = hall.open(codes=home / "codes.json")
    players = [await hall.join(seat) for seat in ("im", "table", "hr", "worker")]
    await players[0].ask("revoke it")
    for player in players:
        await player.ask("status")
    await players[0].ask("report")
    holders = {
        path
        for path in home.rglob("*")
        if path.is_file() and any(invited.code.encode() in path.read_bytes() for invited in table.invitations())
    }
    assert list(home.glob("*.html"))
    assert holders == {home / "codes.json", table_file.path_for(hall.game.journal.path)}
    assert {stat.S_IMODE(path.stat().st_mode) for path in [*holders, places.state_dir() / "host_key"]} == {0o600}
    assert not any(invited.code in player.text for invited in table.invitations() for player in players)
    assert hall.code("hr") in await players[0].ask("invite hr")


async def test_the_private_socket_is_its_owners_alone_and_goes_with_the_table(hall):
    hall.open()
    path = type(hall.home)(table_file.load(hall.game.journal.path).socket)
    assert [stat.S_IMODE(each.stat().st_mode) for each in (path, path.parent)] == [0o600, 0o700]
    await hall.table.close()
    assert not path.exists()


async def test_an_invitation_names_loopback_and_the_key_that_the_server_shows(hall):
    table = hall.open()
    invited = table.invitations()[2]
    key = await asyncssh.get_server_host_key("127.0.0.1", table.port, config=None)
    assert (invited.command, invited.fingerprint) == (f"ssh -C -p {table.port} hr@127.0.0.1", key.get_fingerprint())
    assert "Verify-ID" in invited.role_card
    assert table.opening.is_local
    assert hall.open().invitations()[0].fingerprint == invited.fingerprint


def test_a_table_on_every_address_invites_to_the_one_that_the_im_came_by(monkeypatch):
    assert sockets.reachable_at("0.0.0.0", "0.0.0.0") not in ("0.0.0.0", "")
    monkeypatch.setenv("SSH_CONNECTION", "198.51.100.7 50000 192.0.2.10 22")
    assert sockets.reachable_at("0.0.0.0", "0.0.0.0") == "192.0.2.10"
    assert sockets.reachable_at("table.example", "192.0.2.11") == "table.example"


async def test_a_busy_port_is_refused_with_the_fix_and_the_table_opens_once_it_is_free(hall):
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = holder.getsockname()[1]
        with pytest.raises(Refusal, match=rf"Port {port} is in use.*--port"):
            hall.open(port=port)
        assert not hall.table.is_open
    hall.table.open()
    assert hall.table.port == port


async def test_an_address_picked_on_opening_is_kept(hall):
    table = TableDoors(game := hall.deal(), port=0)
    table.open("localhost")
    await table.close()
    assert hall.open(game).invitations()[0].command.endswith("im@localhost")


async def test_the_default_port_gives_way_if_it_is_busy(hall, monkeypatch):
    monkeypatch.setattr(sockets, "DEFAULT_PORT", hall.open().port)
    assert hall.open(port=None).port != sockets.DEFAULT_PORT


@pytest.mark.parametrize("name", ["game0.toml", ".", "missing/codes.json"])
async def test_the_file_of_codes_never_replaces_another_file(hall, home, name):
    with pytest.raises(Refusal, match="name another"):
        hall.open(codes=home / name)
    assert Game.read(home / "game0.toml").revision == 1
    assert table_file.load(home / "game0.toml") is None


async def test_a_new_game_under_an_old_name_gets_new_codes(hall):
    hall.open()
    old, path = hall.code("im"), hall.game.journal.path
    await hall.table.close()
    path.unlink()
    hall.open(Game.start(hall.deal(seed=2).setup, path=path))
    assert hall.code("im") != old


@pytest.mark.parametrize("damage", [b"", b"[1]", b"\xff{", b'{"port": 1}'])
async def test_a_damaged_record_of_the_table_means_new_codes(hall, damage):
    hall.open()
    old = hall.code("im")
    await hall.table.close()
    table_file.path_for(hall.game.journal.path).write_bytes(damage)
    hall.open(hall.game)
    assert hall.code("im") != old


async def test_a_table_can_be_ended_and_opened_again_with_the_same_invitations(hall):
    table = hall.open()
    before = table.invitations()
    table.end()
    assert table.invitations() == ()
    table.open()
    assert table.invitations() == before
    await hall.join("hr")
    await until(lambda: table.connected == {"hr"})


def test_doors_that_stay_shut_cost_no_ssh_library(hall):
    TableDoors(hall.deal())
    assert not table_file.folder().exists()
    code = "import sys, cctui.host.doors, cctui.cli.hosting; sys.exit(bool({'asyncssh', 'textual'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
