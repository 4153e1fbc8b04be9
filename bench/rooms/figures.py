"""The three loads and the echo, one after another."""

import asyncio
from collections.abc import Iterator
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Final

from bench.game import Figure
from bench.rooms import echo, load
from bench.rooms.load import Load
from parlour.server.process import allow_open_files
from tools.postgresql import Cluster

_ROOMS: Final = 1500
_ROUNDS: Final = 15
_HEAD_START: Final = 60
_SLOW_COMMIT_MILLISECONDS: Final = 10


def figures(
    rooms: int = _ROOMS, rounds: int = _ROUNDS, head_start: int = _HEAD_START
) -> Iterator[tuple[str, Figure]]:
    allow_open_files()
    with TemporaryDirectory(prefix="parlour-load-") as folder:
        url = f"sqlite:///{folder}/rooms.sqlite3"
        alone = asyncio.run(load.measure(url, 1, rooms, rounds, head_start))
    yield from ((f"{rooms} rooms", figure) for figure in _of_load(alone, 100, kilobytes=300))

    fewer = max(2, rooms // 3)
    with Cluster() as cluster:
        for name, delay in (("", 0), (", slow disk", _SLOW_COMMIT_MILLISECONDS)):
            cluster.empty()
            cluster.delay_commits(delay)
            shared = asyncio.run(load.measure(cluster.url, 2, fewer, rounds, head_start))
            yield from ((f"{fewer} rooms, two servers{name}", f) for f in _of_load(shared, 150))

    delays = asyncio.run(echo.measure(rooms, rounds, alone.update_length))
    yield from (("bare echo", figure) for figure in _of_delays(delays, None))


def _of_load(result: Load, delay: float, kilobytes: float | None = None) -> Iterator[Figure]:
    yield from _of_delays(result.delays, delay)
    yield Figure("Actions lost", result.lost, 0)
    yield Figure("Memory a room", result.bytes_a_room / 1000, kilobytes, "kB")
    yield Figure("Processor an action, servers", 1000 * result.server_seconds, None, "ms")
    yield Figure("Processor an action, generator", 1000 * result.generator_seconds, None, "ms")


def _of_delays(seconds: list[float], budget: float | None) -> Iterator[Figure]:
    yield Figure("Delay, median", 1000 * median(seconds), None, "ms")
    yield Figure("Delay, 99th percentile", 1000 * quantiles(seconds, n=100)[-1], budget, "ms")
