"""A room with ten times the usual history, and a server with many idle slow games.

`python -m bench.rooms.history` runs it alone.
"""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Final

import psutil
from websockets.sync.client import ClientConnection, connect

from bench.game import Figure
from bench.report import report
from parlour.protocol.messages import Join, Request
from parlour.rooms.past_games import GameRow
from parlour.rooms.room import Outcome, Room
from parlour.server.store.database import Database
from parlour.server.store.location import SQLite
from parlour.server.store.rows import NOBODY_PRESENT, Row
from parlour.tables.codec import Json
from tools.guests import SEATS, Guest
from tools.serving import Server

_USUAL: Final = (6, 100)
_LARGE: Final = (24, 1000)
"""People and games. A room holds no more people than that."""
_ACTIONS: Final = 60
_REPEATS: Final = 21
_IDLE_ROOMS: Final = 9_000
_IDLE_SECONDS: Final = 60
_CODE: Final = "BCDFGH"


class _Club:
    """Plays chess in a room with no server, since a server would limit its pace."""

    def __init__(self, people: int) -> None:
        self.now = time.time()
        self.room, save = Room.new("chess", _CODE, self.now, count(1).__next__)
        self.head, self.games = save.head, list[GameRow]()
        self.guests = [Guest(f"Member {number:02} of the club", number) for number in range(people)]
        for guest in self.guests:
            joined = self._keep(self.room.join(Join("", guest.token, guest.name), self.now)).joined
            guest.member = joined.member if joined else None

    def play(self, game: int) -> None:
        """Between the next two people. After so many actions, one resigns."""
        host, pair = self.guests[0], [self.guests[(game + n) % len(self.guests)] for n in (0, 1)]
        for guest, colour in zip(pair, SEATS["chess"], strict=True):
            self.tell(guest, {"type": "sit", "colour": colour})
        self.tell(host, {"type": "start"})
        for _ in range(4 + _ACTIONS):
            mover = next(filter(self._is_wanted, pair))
            if self.room.phase == "playing":
                self.tell(mover, mover.choose())
        if self.room.phase == "playing":
            self.tell(pair[game % 2], {"type": "resign"})
        self.tell(host, {"type": "adjourn"})
        for guest in pair:
            self.tell(guest, {"type": "stand"})

    def tell(self, guest: Guest, command: Json) -> None:
        self._is_wanted(guest)
        request = guest.request(command)
        message = Request(request["id"], request["revision"], command)
        if reply := self._keep(self.room.receive(guest.member or 0, message, self.now)).reply:
            raise RuntimeError(reply)

    def store(self, file: Path, copies: int = 1) -> None:
        """With everyone gone. Copies differ only in the code under which they are stored."""
        self._keep(self.room.set_connected((), {}, self.now - 60))
        self._keep(self.room.wake(self.now))
        room = self.room
        state = room.wake_at, room.phase, room.lifetime(self.now), NOBODY_PRESENT, self.head
        row = Row(_CODE, 1, *state, 0, ())
        with closing(Database(SQLite(file))) as database:
            for copy in range(copies):
                database.create(row._replace(code=f"{_CODE}{copy or ''}"))
            for revision, game in enumerate(self.games, 2):
                database.save([row._replace(revision=revision, game=game)])

    def _is_wanted(self, guest: Guest) -> bool:
        guest.take(self.room.update(guest.member or 0))
        return guest.is_wanted

    def _keep(self, outcome: Outcome) -> Outcome:
        if save := outcome.save:
            self.head = save.head
            if game := save.game:
                self.games.append(GameRow(game.number, self.now, game.result, game.link))
        return outcome


def figures(
    sizes: tuple[tuple[int, int], ...] = (_USUAL, _LARGE),
    idle_rooms: int = _IDLE_ROOMS,
    idle_seconds: int = _IDLE_SECONDS,
) -> Iterator[tuple[str, Figure]]:
    for people, games in sizes:
        yield from ((f"{games} past games", figure) for figure in _of_history(people, games))
    for rooms in (1, idle_rooms):
        yield from ((f"{rooms} idle rooms", figure) for figure in _of_idling(rooms, idle_seconds))


def _of_history(people: int, games: int) -> Iterator[Figure]:
    club = _Club(people)
    for game in range(games):
        club.play(game)
    guest = club.guests[0]
    with _serving(club) as (server, kilobytes):
        yield Figure("Database", kilobytes, None, "kB")
        path = f"ws://127.0.0.1:{server.port}/api/rooms/{_CODE}/socket"

        def join() -> None:
            with connect(path) as socket:
                _exchange(socket, guest, guest.join())

        yield _timed("Joining", join)
        with connect(path) as socket:
            _exchange(socket, guest, guest.join())
            stay = {"type": "stay"}
            yield _timed("A command", lambda: _exchange(socket, guest, guest.request(stay)))
            yield Figure(
                "An update", len(json.dumps(guest.latest, separators=(",", ":"))) / 1000, None, "kB"
            )

            def asking(**query: Json) -> Callable[[], None]:
                return lambda: _exchange(socket, guest, {"type": "ask", "id": 1, "query": query})

            yield _timed("A page of past games", asking(type="list-games"))
            yield _timed("All of one's results", asking(type="list-results", after=0))
            yield _timed("The standings as CSV", asking(type="export-standings"))


def _of_idling(rooms: int, seconds: int) -> Iterator[Figure]:
    """Each waits for a draft, and so has a time at which it must be woken."""
    club = _Club(2)
    for guest, colour in zip(club.guests, SEATS["chess"], strict=True):
        club.tell(guest, {"type": "sit", "colour": colour})
    club.tell(club.guests[0], {"type": "set-pace", "days_a_move": 3})
    club.tell(club.guests[0], {"type": "start"})
    with _serving(club, rooms) as (server, _):
        process = psutil.Process(server.pid)
        # Its start, with the imports and the first sweep, isn't counted.
        time.sleep(seconds / 6)
        before = sum(process.cpu_times()[:2])
        time.sleep(seconds)
        yield Figure("Processor", 1000 * (sum(process.cpu_times()[:2]) - before), None, "ms")
        yield Figure("Memory", process.memory_info().rss / 1_000_000, None, "MB")


@contextmanager
def _serving(club: _Club, copies: int = 1) -> Iterator[tuple[Server, float]]:
    with TemporaryDirectory(prefix="parlour-history-") as folder, TemporaryFile("w") as log:
        file = Path(folder, "rooms.sqlite3")
        club.store(file, copies)
        kilobytes = file.stat().st_size / 1000
        with Server(database=f"sqlite:///{file}", log=log) as server:
            yield server, kilobytes


def _exchange(socket: ClientConnection, guest: Guest, message: Json) -> None:
    socket.send(json.dumps(message))
    while (reply := guest.take(socket.recv()))["type"] not in ("sync", "answer"):
        if reply["type"] == "refusal":
            raise RuntimeError(reply)
        if guest.is_answer(reply, {"id": message.get("id", -1)}):
            return


def _timed(name: str, work: Callable[[], None]) -> Figure:
    seconds = []
    for _ in range(_REPEATS):
        began = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - began)
    return Figure(f"{name}, median", 1000 * median(seconds), 100, "ms")


if __name__ == "__main__":
    sys.exit(report(list(figures())))
