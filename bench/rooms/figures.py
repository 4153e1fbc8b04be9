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

_ROOMS: Final = 500
_FEW_ROOMS: Final = 50
_ROUNDS: Final = 15
_HEAD_START: Final = 60


def figures(
    rooms: int = _ROOMS, rounds: int = _ROUNDS, head_start: int = _HEAD_START
) -> Iterator[tuple[str, Figure]]:
    allow_open_files()
    lengths = []
    for count in (rooms, min(rooms, _FEW_ROOMS)):
        with TemporaryDirectory(prefix="parlour-load-") as folder:
            url = f"sqlite:///{folder}/rooms.sqlite3"
            result = asyncio.run(load.measure(url, 1, count, rounds, head_start))
        lengths.append(result.update_length)
        yield from ((f"{count} rooms", figure) for figure in _of_load(result, has_budgets=True))

    with Cluster() as cluster:
        result = asyncio.run(load.measure(cluster.url, 2, rooms, rounds, head_start))
    name = f"{rooms} rooms, two servers"
    yield from ((name, figure) for figure in _of_load(result, has_budgets=False))

    delays = asyncio.run(echo.measure(rooms, rounds, lengths[0]))
    yield from (("bare echo", figure) for figure in _of_delays(delays, None))


def _of_load(result: Load, has_budgets: bool) -> Iterator[Figure]:
    yield from _of_delays(result.delays, 100 if has_budgets else None)
    yield Figure("Actions lost", result.lost, 0)
    yield Figure("Memory a room", result.bytes_a_room / 1000, 300 if has_budgets else None, "kB")
    yield Figure("Processor, of one core", 100 * result.busy, None, "%")


def _of_delays(seconds: list[float], budget: float | None) -> Iterator[Figure]:
    yield Figure("Delay, median", 1000 * median(seconds), None, "ms")
    yield Figure("Delay, 99th percentile", 1000 * quantiles(seconds, n=100)[-1], budget, "ms")
