"""The rooms that one server has open, and the background work that keeps them going."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from typing import Final

from parlour.protocol.messages import GameName
from parlour.rooms.room import Room
from parlour.server import logs
from parlour.server.clock import Clock
from parlour.server.limits import Limits
from parlour.server.refusals import Busy, Missing, Unavailable
from parlour.server.rooms import codes
from parlour.server.rooms.expiry import Expiry
from parlour.server.rooms.leases import ServerLeases
from parlour.server.rooms.room_time import RENEWAL_SECONDS, RoomTime
from parlour.server.rooms.runner import RoomRunner
from parlour.server.store.location import Location
from parlour.server.store.rows import NOBODY_PRESENT, Row
from parlour.server.store.store import Store
from parlour.tables.table import Seeds
from parlour.text import Message

TICK_SECONDS: Final = 0.1
POLL_SECONDS: Final = 1
_RETRY_AFTER_ERROR_SECONDS: Final = 10
_SOON_SECONDS: Final = 3 * 3600
"""A server rests unless a room falls due within this. So it never does while a live clock runs."""

_log = logging.getLogger(__name__)


class RoomRegistry:
    def __init__(self, location: Location, clock: Clock, limits: Limits, seeds: Seeds) -> None:
        self._clock = clock
        self._limits = limits
        self._seeds = seeds
        self._store = Store(location, self._on_saves)
        self._time = RoomTime(self._store, clock, self._on_outage)
        self._leases = ServerLeases(self._store, self._time)
        self._expiry = Expiry(self._store, clock)
        self._runners: dict[str, RoomRunner] = {}
        self._users: Counter[str] = Counter()
        self._advancing: dict[str, asyncio.Task[None]] = {}
        self._retry_at: dict[str, float] = {}
        """For each room that failed to advance, the uptime at which to try again."""

    async def stop(self) -> None:
        """Call it before the sockets are closed, so that nobody is taken to have walked away."""
        await self._time.stop()

    async def aclose(self) -> None:
        await self.settle()
        await self._store.close()

    async def create(self, game: GameName) -> str:
        """The new room's code. Raises Busy and Unavailable."""
        if await self._store.read(lambda database: database.count()) >= self._limits.rooms:
            if not (deleted := await self._store.write(lambda database: database.make_space())):
                raise Busy(Message("limit-rooms"), retry_after=60)
            _log.info("Room %s was deleted to make space", *deleted)
        room, save = Room.new(game, codes.new_code(), self._time.now(), self._seeds)
        lifetime = self._limits.unvisited_seconds
        row = Row(room.code, 1, None, room.phase, lifetime, NOBODY_PRESENT, save.head, 0, ())
        if not await self._store.write(lambda database: database.create(row)):
            return await self.create(game)
        _log.info("Room %s was made for %s", room.code, game)
        return room.code

    @contextmanager
    def use(self, code: str) -> Iterator[RoomRunner]:
        """A runner is kept while it is in use, and until the store knows its members have left."""
        if code not in self._runners:
            shared = self._store, self._time, self._leases, self._clock, self._limits, self._seeds
            self._runners[code] = RoomRunner(code, *shared)
        runner = self._runners[code]
        self._users[code] += 1
        try:
            yield runner
        finally:
            self._users[code] -= 1
            if not self._users[code]:
                del self._users[code]
                if not runner.is_listed:
                    del self._runners[code]

    def advance(self, code: str) -> None:
        """In the background, if the room has anything to do."""
        runner = self._runners.get(code)
        if runner and runner.is_behind():
            self._start_advancing(code)

    async def tick(self) -> None:
        """Advances each open room that is due, without asking the store."""
        uptime, now = self._clock.uptime(), self._time.now()
        self._retry_at = {code: at for code, at in self._retry_at.items() if at > uptime}
        for code, runner in self._runners.items():
            if runner.wake_at <= now:
                self.advance(code)

    async def poll(self) -> None:
        """Asks the store about other servers' steps and deaths, and for rooms that are overdue."""
        timers = None if self._runners else await self._store.read(lambda db: db.timers())
        soon = self._time.now() + _SOON_SECONDS
        if timers is None or (timers.first_wake_at or inf) <= soon:
            await self._time.renew(within=RENEWAL_SECONDS)
            await self._poll_rooms()
        elif not self._runners:
            await self._time.rest(timers.has_rooms)
        await self._expiry.sweep_if_due()

    async def _poll_rooms(self) -> None:
        runners, now = dict(self._runners), self._time.now()
        poll = await self._store.read(lambda database: database.poll(now))
        self._leases.learn(poll.leases)
        for code, runner in runners.items():
            runner.note_revision(poll.revisions.get(code))
            self.advance(code)
        for code in poll.due:
            if code not in self._runners:
                self._start_advancing(code)

    async def settle(self) -> None:
        """Waits for the rooms that are being advanced."""
        while self._advancing:
            await asyncio.wait(self._advancing.values())

    def _on_outage(self) -> None:
        for code, runner in self._runners.items():
            runner.note_outage()
            self.advance(code)

    def _on_saves(self, revisions: dict[str, int]) -> None:
        for code, revision in revisions.items():
            if runner := self._runners.get(code):
                runner.note_revision(revision)
                self.advance(code)

    def _start_advancing(self, code: str) -> None:
        if code not in self._advancing and code not in self._retry_at:
            self._advancing[code] = asyncio.create_task(self._advance(code))

    async def _advance(self, code: str) -> None:
        try:
            with self.use(code) as runner, suppress(Missing):
                await runner.advance()
        except Unavailable:
            self._retry_at[code] = self._clock.uptime() + POLL_SECONDS
        except Exception as error:
            logs.failure(f"Room {code}", error)
            self._retry_at[code] = self._clock.uptime() + _RETRY_AFTER_ERROR_SECONDS
        finally:
            del self._advancing[code]
