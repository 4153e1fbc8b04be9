"""How long other tables wait while a server does each costly thing."""

import json
import multiprocessing
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle
from multiprocessing.connection import Connection
from tempfile import TemporaryFile
from typing import Final, NamedTuple

from websockets.sync.client import ClientConnection, connect

from bench import costly
from bench.costly import Load
from bench.game import Figure
from bench.player import Player, create_room
from bench.report import report
from parlour.tables.codec import Json
from tools.guests import PONG, Guest
from tools.serving import Server

_BUDGET_MS: Final = 100
_IDLE_SECONDS: Final = 2
_ROOM_PAUSE: Final = 0.03
"""In seconds. A room's socket may send 40 messages a second."""
_LOCAL_PAUSE: Final = 0.01


class Span(NamedTuple):
    """By `time.monotonic`, which all processes share."""

    start: float
    end: float


def figures(loads: Mapping[str, Load] | None = None) -> Iterator[tuple[str, Figure]]:
    loads = {"Idle": lambda _: time.sleep(_IDLE_SECONDS), **(loads or costly.loads())}
    spans, own = {}, {}
    with TemporaryFile("w+") as log, Server(log=log) as server:
        # The bystanders have a process of their own, or they would wait for this one's GIL.
        context = multiprocessing.get_context("spawn")
        pipe, far_end = context.Pipe()
        process = context.Process(target=_stand_by, args=[server.port, far_end], daemon=True)
        with far_end:
            process.start()
        pipe.recv()
        for name, load in loads.items():
            start = time.monotonic()
            own[name] = load(server) or []
            spans[name] = Span(start, time.monotonic())
        pipe.send("stop")
        in_room, local = pipe.recv()
        process.join()

    idle = slowest(in_room, spans["Idle"])
    for name, span in spans.items():
        longest = slowest(in_room, span)
        yield name, Figure("Room's slowest answer", longest, _BUDGET_MS, "ms")
        if name != "Idle":
            yield name, Figure("Against idle", longest / idle, None, "times")
        yield name, Figure("Local slowest answer", slowest(local, span), _BUDGET_MS, "ms")
        yield from ((name, figure) for figure in own[name])


def slowest(answers: list[Span], during: Span) -> float:
    """In milliseconds. If none overlaps it, the first one after it stands in."""
    later = [each for each in answers if each.end >= during.start]
    overlapping = [each for each in later if each.start <= during.end] or later[:1]
    return 1000 * max(each.end - each.start for each in overlapping)


def _stand_by(port: int, pipe: Connection) -> None:
    """Says when it has begun. Once it is told to stop, it sends the times of all its commands."""
    origin, code = f"ws://127.0.0.1:{port}", create_room(port, "ludo", {})
    with (
        connect(f"{origin}/api/rooms/{code}/socket", proxy=None) as room,
        connect(f"{origin}/socket", proxy=None) as local,
        ThreadPoolExecutor() as threads,
    ):
        guest, player = Guest("Ann"), Player(local, "ludo")
        _exchange(room, guest, guest.join())
        names, sounds = cycle(["Bea", "Ann"]), cycle([False, True])

        def rename() -> None:
            _exchange(room, guest, guest.request({"type": "rename", "name": next(names)}))

        def set_sound() -> None:
            player.command(type="set-preferences", preferences={"sound": next(sounds)})

        rename()
        pipe.send("begun")
        timed = threads.map(partial(_time, pipe), (rename, set_sound), (_ROOM_PAUSE, _LOCAL_PAUSE))
        pipe.send(list(timed))


def _time(pipe: Connection, command: Callable[[], None], pause: float) -> list[Span]:
    answers, is_last = [], False
    while not is_last:
        is_last, start = pipe.poll(pause), time.monotonic()
        command()
        answers.append(Span(start, time.monotonic()))
    return answers


def _exchange(socket: ClientConnection, guest: Guest, message: Json) -> None:
    socket.send(json.dumps(message))
    while (reply := guest.take(socket.recv()))["type"] == "ping":
        socket.send(PONG)
    if reply is not guest.latest or reply.get("id") != message.get("id"):
        raise RuntimeError(reply)


if __name__ == "__main__":
    sys.exit(report(list(figures())))
