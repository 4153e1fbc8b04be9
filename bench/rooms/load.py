"""Rooms of both games, really played on real servers."""

import asyncio
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass
from statistics import mean
from tempfile import TemporaryFile
from typing import Final

import psutil

from bench.rooms.pace import keep_pace
from bench.rooms.pair import Pair
from parlour import chance
from parlour.rooms.room import Room
from parlour.server.store.database import Database
from parlour.server.store.location import locate
from tools.serving import Server

_AT_ONCE: Final = 16
"""How many rooms are set up together."""


@dataclass(frozen=True, slots=True)
class Load:
    delays: list[float]
    lost: int
    """Actions that didn't reach the opponent, or that the database doesn't hold exactly once."""
    bytes_a_room: float
    server_seconds: float
    """Processor time for each action, of all the servers together."""
    generator_seconds: float
    update_length: int


async def measure(database: str, servers: int, rooms: int, rounds: int, head_start: int) -> Load:
    """Before the timing starts, each room plays some number of actions below `head_start`."""
    with ExitStack() as stack:
        log = stack.enter_context(TemporaryFile("w+"))
        running = [stack.enter_context(Server(database=database, log=log)) for _ in range(servers)]
        processes = [psutil.Process(server.pid) for server in running]
        # One room of each game loads all that isn't a cost of each further room.
        for number in (0, 1):
            await (await _warm_up(number, running, 6)).leave()
        empty = sum(process.memory_info().rss for process in processes)

        turns = asyncio.Semaphore(_AT_ONCE)

        async def set_up(number: int) -> Pair:
            async with turns:
                return await _warm_up(number, running, number // 2 * 7 % head_start)

        pairs = await asyncio.gather(*map(set_up, range(rooms)))
        spent, generating = _processor_time(processes), time.process_time()
        delays = await keep_pace([pair.act for pair in pairs], rounds)
        spent, generating = _processor_time(processes) - spent, time.process_time() - generating
        full = sum(process.memory_info().rss for process in processes)

        # They are killed, so only what they had stored before answering is counted as kept.
        for server in running:
            server.kill()
        await asyncio.gather(*(pair.leave() for pair in pairs))
        log.seek(0)
        print(*(line for line in log if " INFO " not in line), sep="", end="")
    actions = rooms * rounds
    lost = actions - len(delays) + _misstored(database, pairs)
    length = round(mean(pair.update_length for pair in pairs))
    return Load(delays, lost, (full - empty) / rooms, spent / actions, generating / actions, length)


async def _warm_up(number: int, servers: list[Server], actions: int) -> Pair:
    pair = await Pair.begin(number, servers)
    for _ in range(actions):
        await pair.act()
    return pair


def _processor_time(processes: list[psutil.Process]) -> float:
    return sum(times.user + times.system for times in map(psutil.Process.cpu_times, processes))


def _misstored(url: str, pairs: list[Pair]) -> int:
    wrong = 0
    with closing(Database(locate(url))) as database:
        for pair in pairs:
            row = database.load(pair.code, 0)
            revision = Room.open(row.head, row.entries, chance.new_seed).revision if row else 0
            wrong += abs(revision - pair.revision)
    return wrong
