"""All the rooms that one server has to do with, and the rounds that keep them going."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final, Self

from parlour import chance
from parlour.server import logs
from parlour.server.clock import Clock
from parlour.server.limits import Busy, Limits
from parlour.server.network import Network
from parlour.server.rooms import codes
from parlour.server.rooms.expiry import Expiry
from parlour.server.rooms.keeper import Keeper, Missing
from parlour.server.rooms.line import Line
from parlour.server.rooms.roster import Roster
from parlour.server.store.location import Location
from parlour.server.store.rows import NOBODY_PRESENT, Row, Unavailable
from parlour.server.store.store import Store
from parlour.tables.online.room import Room
from parlour.tables.protocol import GameName

_TICK_SECONDS: Final = 0.1
_SURVEY_SECONDS: Final = 1
_REST_AFTER_ERROR_SECONDS: Final = 10

_log = logging.getLogger(__name__)


class Hall:
    def __init__(self, location: Location, clock: Clock, limits: Limits) -> None:
        self._clock = clock
        self._limits = limits
        self._store = Store(location, self._hear)
        self._roster = Roster(self._store, clock)
        self._expiry = Expiry(self._store, clock)
        self._keepers: dict[str, Keeper] = {}
        self._visitors: Counter[str] = Counter()
        self._tending: dict[str, asyncio.Task[None]] = {}
        self._resting: dict[str, float] = {}
        """Rooms that couldn't be tended, and when to try again."""
        self.lines: set[Line] = set()
        self.network = Network()

    async def __aenter__(self) -> Self:
        self._rounds = [asyncio.create_task(self._ticks()), asyncio.create_task(self._surveys())]
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.network.close()
        for task in self._rounds:
            task.cancel()
        await asyncio.wait(self._rounds)
        await self.settle()
        await self._store.close()

    async def create(self, game: GameName) -> str:
        """The new room's code. Raises Busy and Unavailable."""
        if await self._store.count() >= self._limits.rooms:
            if not (deleted := await self._store.make_space()):
                raise Busy("This server has all the rooms that it can hold. Try again later.", 60)
            _log.info("Room %s was deleted to make space", *deleted)
        while True:
            code, now = codes.new_code(), self._clock.now()
            room, save = Room.new(game, code, now, chance.new_seed)
            lifetime = self._limits.unvisited_seconds
            row = Row(code, 1, None, room.phase, lifetime, NOBODY_PRESENT, save.head, 0, ())
            if await self._store.create(row):
                _log.info("Room %s was made for %s", code, game)
                return code

    @contextmanager
    def visit(self, code: str) -> Iterator[Keeper]:
        """A keeper stays while it has visitors, and until the store knows that they have left."""
        if code not in self._keepers:
            self._keepers[code] = Keeper(code, self._store, self._roster, self._clock, self._limits)
        keeper = self._keepers[code]
        self._visitors[code] += 1
        try:
            yield keeper
        finally:
            self._visitors[code] -= 1
            if not self._visitors[code]:
                del self._visitors[code]
                if not keeper.is_listed:
                    del self._keepers[code]

    def tend(self, code: str) -> None:
        """In the background, if the room needs it."""
        keeper = self._keepers.get(code)
        if keeper and keeper.needs_tending(self._clock.now()):
            self._start_tending(code)

    def tick(self) -> None:
        """Looks over this server's sockets and rooms, without asking the store."""
        now, uptime = self._clock.now(), self._clock.uptime()
        for line in self.lines:
            line.beat(uptime)
        self._resting = {code: until for code, until in self._resting.items() if until > uptime}
        for code, keeper in self._keepers.items():
            if keeper.needs_tending(now):
                self._start_tending(code)

    async def survey(self) -> None:
        """Finds out what no hint has told: other servers' steps and deaths, and rooms left due."""
        if self.lines:
            await self._roster.renew()
        keepers = dict(self._keepers)
        survey = await self._store.survey(list(keepers), self._clock.now())
        self._roster.learn(survey.leases)
        for code, keeper in keepers.items():
            keeper.hear(survey.revisions.get(code))
        for code in survey.due:
            if code not in self._keepers:
                self._start_tending(code)
        await self._expiry.sweep_if_due()

    async def settle(self) -> None:
        """Waits for the rooms that are being tended."""
        while self._tending:
            await asyncio.wait(self._tending.values())

    def _hear(self, code: str, revision: int) -> None:
        if keeper := self._keepers.get(code):
            keeper.hear(revision)
            self.tend(code)

    def _start_tending(self, code: str) -> None:
        if code not in self._tending and code not in self._resting:
            self._tending[code] = asyncio.create_task(self._tend(code))

    async def _tend(self, code: str) -> None:
        try:
            with self.visit(code) as keeper, suppress(Missing):
                await keeper.tend()
        except Unavailable:
            self._resting[code] = self._clock.uptime() + _SURVEY_SECONDS
        except Exception as error:
            _log.error("Room %s failed\n%s", code, logs.without_secrets(error))
            self._resting[code] = self._clock.uptime() + _REST_AFTER_ERROR_SECONDS
        finally:
            del self._tending[code]

    async def _ticks(self) -> None:
        while True:
            await self._clock.sleep(_TICK_SECONDS)
            self.tick()

    async def _surveys(self) -> None:
        while True:
            await self._clock.sleep(_SURVEY_SECONDS)
            try:
                await self.survey()
            except Unavailable:
                pass
            except Exception as error:
                _log.error("The survey of rooms failed\n%s", logs.without_secrets(error))
