"""One room on one server: its copy of the room, its members' sockets, and one step at a time."""

import asyncio
import json
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Final

from parlour import chance
from parlour.server.clock import Clock
from parlour.server.limits import Busy, Limits
from parlour.server.rooms.line import Line
from parlour.server.rooms.roster import Roster
from parlour.server.store.rows import Row, Unavailable
from parlour.server.store.store import Store
from parlour.tables import codec
from parlour.tables.codec import Json
from parlour.tables.online.protocol import Join, Refusal
from parlour.tables.online.room import Outcome, Room, Save
from parlour.tables.protocol import Ask, Request

Presence = dict[str, list[int]]
"""The members who are connected through each server."""

_MOST_RACES: Final = 10
_OUTRUN: Final = "other servers kept changing the room"
_EXPIRED: Final = Refusal(None, "missing", "This room has expired.")


class Missing(Exception):
    """There is no such room, or it has expired."""


class Keeper:
    """Its coroutines raise Missing and Unavailable. After any error, it reopens the room."""

    def __init__(
        self, code: str, store: Store, roster: Roster, clock: Clock, limits: Limits
    ) -> None:
        self.code = code
        self._store = store
        self._roster = roster
        self._clock = clock
        self._limits = limits
        self._lock = asyncio.Lock()
        self._members: dict[Line, int] = {}
        self._here: list[int] = []
        """The same members, as the presence lists them."""
        self._copy: tuple[Room, Row] | None = None
        self._presence: Presence = {}
        self._heard: float = 0
        """The latest revision of the row that the store is known to have."""
        self._told = 0
        """The room's revision that the members here have been sent."""
        self.is_listed = False
        """Whether the stored room may say that someone is connected through this server."""

    async def join(self, line: Line, join: Join) -> int | None:
        """The member, or None if the room refused and the line has been told why."""
        async with self._turn():
            await self._roster.renew()
            # The client may have seen more, through another server, than this one has heard of.
            await self._refresh()
            # Whoever was on a server that has died was away, and must be seen to come back.
            await self._get_up_to_date()
            outcome = await self._step(lambda room, now: room.join(join, now))
            if outcome.reply:
                line.send(outcome.reply)
            if outcome.member is not None:
                pages = list(self._members.values()).count(outcome.member)
                if pages >= self._limits.sockets_per_member:
                    raise Busy("You have this room open in too many pages. Close some.")
                room, _ = await self._open()
                self._members[line] = outcome.member
                self._here = sorted(set(self._members.values()))
                line.send(room.sync(outcome.member, self._clock.now()))
            return outcome.member

    async def receive(self, line: Line, member: int, message: Request | Ask) -> float:
        """Returns the seconds of work that it took."""
        work = 0.0

        def act(room: Room, now: float) -> Outcome:
            nonlocal work
            began = self._clock.work()
            outcome = room.receive(member, message, now)
            work += self._clock.work() - began
            return outcome

        async with self._turn():
            outcome = await self._step(act)
            # A refusal writes nothing, so no lost race would show that the copy was out of date.
            if isinstance(message, Request) and outcome.save is None:
                told = self._told
                await self._refresh()
                if self._told != told:
                    outcome = await self._step(act)
            if outcome.reply:
                line.send(outcome.reply)
        return work

    def leave(self, line: Line) -> None:
        self._members.pop(line, None)
        self._here = sorted(set(self._members.values()))

    async def summary(self) -> Json:
        async with self._turn():
            await self._refresh()
            await self._get_up_to_date()
            room, _ = await self._open()
            return room.summary()

    def hear(self, revision: int | None) -> None:
        """The store has this revision. None means that the room may have gone."""
        self._heard = max(self._heard, math.inf if revision is None else revision)

    def needs_tending(self, now: float) -> bool:
        if self._copy is None:
            return self.is_listed or bool(self._members)
        row = self._copy[1]
        return self._heard > row.revision or self._is_roll_in_doubt() or _is_due(row, now)

    async def tend(self) -> None:
        """Takes up other servers' steps, notes who has come or gone, and wakes the room if due."""
        async with self._turn():
            if _is_due(await self._get_up_to_date(), self._clock.now()):
                await self._step(Room.wake)
                await self._get_up_to_date()

    async def _get_up_to_date(self) -> Row:
        for _ in range(_MOST_RACES):
            _, row = await self._catch_up()
            if not self._is_roll_in_doubt():
                return row
            await self._call_the_roll()
        raise Unavailable(_OUTRUN)

    def _is_roll_in_doubt(self) -> bool:
        listed = self._presence.get(self._roster.name, [])
        return listed != self._here or self._roster.doubts(self._presence.keys())

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                yield
            except Missing:
                self._copy, self.is_listed = None, False
                for line in self._members:
                    line.hang_up(_EXPIRED)
                raise
            except Busy:
                raise
            except BaseException:
                # The copy may be half changed, or ahead of the store.
                self._copy = None
                raise

    async def _step(self, act: Callable[[Room, float], Outcome]) -> Outcome:
        for _ in range(_MOST_RACES):
            room, _ = await self._catch_up()
            outcome = act(room, self._clock.now())
            presence = self._presence
            if outcome.member is not None:
                here = {*presence.get(self._roster.name, ()), outcome.member}
                presence = {**presence, self._roster.name: sorted(here)}
            # Every join renews the room's life, which the page counts from its sync.
            is_news = outcome.save is not None or outcome.member is not None
            if not is_news or await self._commit(outcome.save, presence):
                return outcome
        raise Unavailable(_OUTRUN)

    async def _call_the_roll(self) -> None:
        room, _ = await self._open()
        dead = await self._roster.dead_among(self._presence.keys())
        everyone = {**self._presence, self._roster.name: self._here}
        presence = {name: ids for name, ids in everyone.items() if ids and name not in dead}
        if self._members:
            await self._roster.renew()
        connected = {member for ids in presence.values() for member in ids}
        save = room.attend(connected, self._clock.now()).save
        if save is not None or presence != self._presence:
            await self._commit(save, presence)

    async def _commit(self, save: Save | None, presence: Presence) -> bool:
        """Saves, and only then tells the members. False if another server got there first."""
        room, last = await self._open()
        row = Row(
            self.code,
            last.revision + 1,
            room.wake_at,
            room.phase,
            room.lifetime,
            codec.dump(presence),
            save.head if save else last.head,
            room.log_end,
            save.entries if save else (),
            obsolete=room.log_start if room.log_start == last.length else 0,
        )
        self.is_listed |= self._roster.name in presence
        if not await self._store.save(row):
            self._copy = None
            return False
        self._adopt(room, row, presence)
        return True

    async def _open(self) -> tuple[Room, Row]:
        return self._copy or await self._refresh()

    async def _catch_up(self) -> tuple[Room, Row]:
        while self._copy is None or self._heard > self._copy[1].revision:
            await self._refresh()
        return self._copy

    async def _refresh(self) -> tuple[Room, Row]:
        self._heard = 0
        row = await self._store.load(self.code, self._copy[1].length if self._copy else 0)
        if row is None:
            raise Missing
        if self._copy is None:
            room = Room.open(row.head, row.entries, chance.new_seed)
        else:
            room, last = self._copy
            if row.head != last.head:
                room.catch_up(row.head, row.entries)
        return self._adopt(room, row, json.loads(row.presence))

    def _adopt(self, room: Room, row: Row, presence: Presence) -> tuple[Room, Row]:
        self._copy = room, replace(row, entries=())
        self._presence, self.is_listed = presence, self._roster.name in presence
        if self._members and room.revision != self._told:
            update = room.update()
            for line in self._members:
                line.send(update)
        self._told = room.revision
        return self._copy


def _is_due(row: Row, now: float) -> bool:
    return row.wake_at is not None and row.wake_at <= now
