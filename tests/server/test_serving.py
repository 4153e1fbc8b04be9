"""`parlour serve` as a process, with its own clock, real sockets and PostgreSQL's notifications."""

import json
import subprocess
import sys
from contextlib import ExitStack

import pytest

from parlour.cli.serve import invitations
from parlour.server import addresses
from tests.server.helpers import PATIENCE, exchange, get, hello, open_socket, post
from tools.guests import PONG, SEATS, Guest
from tools.serving import Server


class Player:
    def __init__(self, socket, guest):
        self.socket, self.guest = socket, guest
        socket.send(json.dumps(guest.join()))
        self.until(lambda message: message["type"] == "sync")

    def until(self, is_wanted):
        while not is_wanted(message := self.guest.take(self.socket.recv(PATIENCE))):
            self.socket.send(PONG)
        return message

    def ask(self, request):
        self.socket.send(json.dumps(request))
        return self.until(lambda message: self.guest.is_answer(message, request))

    def command(self, **command):
        answer = self.ask(self.guest.request(command))
        assert answer["type"] == "update", answer
        return answer


@pytest.fixture
def join():
    with ExitStack() as stack:

        def enter(server, code, guest):
            socket = open_socket(server, path=f"/api/rooms/{code}/socket")
            return Player(stack.enter_context(socket), guest)

        yield enter


@pytest.fixture
def log(tmp_path):
    with (tmp_path / "log").open("w") as file:
        file.text = (tmp_path / "log").read_text
        yield file


def create(server, game):
    return json.loads(post(server, "/api/rooms", {"game": game}).text)["code"]


def begin(players):
    for player, colour in zip(players, SEATS["ludo"], strict=True):
        player.command(type="sit", colour=colour)
    return share(players, players[0].command(type="start"))


def share(players, update):
    for player in players:
        if player.guest.latest["revision"] < update["revision"]:
            player.until(lambda message: message.get("revision", 0) >= update["revision"])
    return next(player for player in players if player.guest.is_wanted)


def test_a_server_that_is_killed_mid_game_carries_on_when_it_is_restarted(database, join):
    with Server(database=database.url) as server:
        code = create(server, "ludo")
        players = [join(server, code, Guest(name)) for name in ("Ann", "Bob")]
        mover = begin(players)
        for _ in range(10):
            mover = share(players, mover.command(**mover.guest.choose()))
        # This one may be written or not, and the outcome must be the same.
        request = mover.guest.request(mover.guest.choose())
        mover.socket.send(json.dumps(request))
        server.restart()

        assert join(server, code, mover.guest).ask(request)["type"] in ("update", "confirmed")
        assert database.query("SELECT count(*) FROM entries") == [(11,)]


def test_two_servers_on_postgresql_share_a_game_and_log_no_password(postgresql, cluster, join, log):
    with (
        Server(database=postgresql.url, log=log) as first,
        Server(database=postgresql.url, log=log) as second,
    ):
        code = create(first, "ludo")
        assert get(second, f"/api/rooms/{code}").status == 200
        players = [join(first, code, Guest("Ann")), join(second, code, Guest("Bob"))]
        mover = begin(players)
        for _ in range(6):
            mover = share(players, mover.command(**mover.guest.choose()))
        assert players[0].guest.view == players[1].guest.view
    assert f"Rooms are kept in {postgresql.location}" in log.text()
    assert cluster.password not in log.text()


def test_a_bot_plays_by_the_servers_own_clock(server, join):
    ann = join(server, create(server, "ludo"), Guest("Ann"))
    ann.command(type="sit", colour="blue")
    ann.command(type="fill-seat", colour="red", bot="classic")
    ann.command(type="start")
    assert ann.until(lambda message: message.get("events"))["events"][0]["type"] == "rolled"


def test_a_server_that_is_stopped_records_that_it_dropped_its_players(sqlite, join):
    with Server(database=sqlite.url) as server:
        join(server, create(server, "ludo"), Guest("Ann"))
        server.stop()
    ((server_name, is_ended),) = sqlite.query("SELECT name, is_ended FROM servers")
    ((presence,),) = sqlite.query("SELECT presence FROM rooms")
    assert (is_ended, json.loads(presence)) == (True, {server_name: [1]})


def assert_only_local_play_works(server):
    with open_socket(server) as socket:
        assert exchange(socket, hello())["type"] == "sync"
    refusal = post(server, "/api/rooms", {"game": "ludo"})
    assert (refusal.status, get(server, "/healthz").status) == (503, 200)
    assert "database" in json.loads(refusal.text)["error"]


def test_local_play_needs_no_data_folder_and_rooms_come_once_there_is_one(tmp_path, log):
    (obstacle := tmp_path / "data").write_text("a file where the folder should be")
    with Server(database=f"sqlite:///{obstacle}/rooms.db", log=log) as server:
        assert_only_local_play_works(server)
        obstacle.unlink()
        assert create(server, "ludo")
    assert log.text().count("Rooms are unavailable") == 1


def test_local_play_needs_no_database_and_rooms_come_once_it_is_up(postgresql, cluster, log):
    with ExitStack() as stack:
        with postgresql.down():
            server = stack.enter_context(Server(database=postgresql.url, log=log))
            assert_only_local_play_works(server)
        assert create(server, "chess")
    assert "Rooms are unavailable" in log.text()
    assert cluster.password not in log.text()


def test_starting_does_not_wait_for_the_stores_libraries():
    script = "import sys, parlour.cli; print({'sqlalchemy', 'alembic', 'psycopg'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


@pytest.mark.parametrize("end", [Server.stop, Server.kill], ids=["terminated", "killed"])
def test_a_server_that_is_ended_after_a_search_leaves_quietly(log, end):
    with Server(log=log) as server, open_socket(server) as socket:
        exchange(socket, hello() | {"game": "chess"})
        for number, command in enumerate(("random-army", "done")):
            request = {"id": number, "revision": number, "command": {"type": command}}
            exchange(socket, {"type": "request", **request})
        assert exchange(socket, {"type": "ready", "revision": 2})["view"]["phase"] == "play"
        end(server)
    assert [line for line in log.text().splitlines() if " INFO " not in line] == []


def test_listening_everywhere_invites_the_local_network(monkeypatch):
    monkeypatch.setattr(addresses, "on_the_network", lambda host: ["192.0.2.7"])
    assert invitations("0.0.0.0", 8743, None) == ["On your network: http://192.0.2.7:8743/"]
