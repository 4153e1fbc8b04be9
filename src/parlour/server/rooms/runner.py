"""One room on one server: its copy of the room, its members' sockets, and one step at a time.

A step is taken on the copy, saved on condition that the stored revision hasn't moved, and only
then sent. If another server saved first, the room is read again and the step is taken afresh.
"""

import asyncio
import json
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Final

from parlour.protocol.messages import Ask, Join, Refusal, Request
from parlour.rooms.room import Outcome, Room, Save
from parlour.rooms.summary import Summary
from parlour.server.clock import Clock
from parlour.server.connection import Connection
from parlour.server.limits import Busy, Limits
from parlour.server.rooms.leases import ServerLeases
from parlour.server.store.rows import Row, Unavailable
from parlour.server.store.store import Store
from parlour.tables import codec
from parlour.tables.table import Seeds
from parlour.text import Message

Presence = dict[str, list[int]]
"""The members who are connected through each server."""

_MOST_RACES: Final = 10
_LOST_EVERY_RACE: Final = "other servers kept changing the room"


class Missing(Exception):
    """There is no such room, or it has expired."""


class RoomRunner:
    """Its coroutines raise Missing and Unavailable. After any error, it reopens the room."""

    def __init__(
        self,
        code: str,
        store: Store,
        leases: ServerLeases,
        clock: Clock,
        limits: Limits,
        seeds: Seeds,
    ) -> None:
        self.code = code
        self._store = store
        self._leases = leases
        self._clock = clock
        self._limits = limits
        self._seeds = seeds
        self._lock = asyncio.Lock()
        self._members: dict[Connection, int] = {}
        self._here: list[int] = []
        """The same members, as the presence lists them."""
        self._copy: tuple[Room, Row] | None = None
        self._presence: Presence = {}
        self._stored_revision: float = 0
        """The latest revision of the row that the store is known to have."""
        self._sent_revision = 0
        """The room's revision that the members here have been sent."""
        self.is_listed = False
        """Whether the stored room may say that someone is connected through this server."""

    @property
    def has_members(self) -> bool:
        return bool(self._members)

    async def join(self, connection: Connection, join: Join) -> int | None:
        """The member, or None if the room refused and the page has been told why."""
        async with self._locked():
            await self._leases.renew()
            # The page may have seen more, through another server, than this one knows of.
            await self._reload()
            # Whoever was on a server that has died was away, and must be seen to come back.
            await self._get_up_to_date()
            outcome = await self._step(lambda room, now: room.join(join, now))
            if outcome.reply:
                connection.send(outcome.reply)
            if outcome.member is not None:
                pages = list(self._members.values()).count(outcome.member)
                if pages >= self._limits.sockets_per_member:
                    raise Busy(Message("limit-pages"))
                room, _ = await self._open()
                self._members[connection] = outcome.member
                self._here = sorted(set(self._members.values()))
                connection.send(room.sync(outcome.member, self._clock.now()))
            return outcome.member

    async def receive(self, connection: Connection, member: int, message: Request | Ask) -> float:
        """Returns the seconds of work that it took."""
        work = 0.0

        def act(room: Room, now: float) -> Outcome:
            nonlocal work
            began = self._clock.work()
            outcome = room.receive(member, message, now)
            work += self._clock.work() - began
            return outcome

        async with self._locked():
            outcome = await self._step(act)
            # A refusal writes nothing, so no lost race would show that the copy was out of date.
            if isinstance(message, Request) and outcome.save is None:
                sent = self._sent_revision
                await self._reload()
                if self._sent_revision != sent:
                    outcome = await self._step(act)
            if outcome.reply:
                connection.send(outcome.reply)
        return work

    def leave(self, connection: Connection) -> None:
        self._members.pop(connection, None)
        self._here = sorted(set(self._members.values()))

    async def summary(self) -> Summary:
        async with self._locked():
            await self._reload()
            await self._get_up_to_date()
            room, _ = await self._open()
            return room.summary()

    def note_revision(self, revision: int | None) -> None:
        """The store has this revision. None means that the room may have gone."""
        latest = math.inf if revision is None else revision
        self._stored_revision = max(self._stored_revision, latest)

    def is_behind(self, now: float) -> bool:
        """Whether `advance` has anything to do."""
        if self._copy is None:
            return self.is_listed or self.has_members
        row = self._copy[1]
        is_stale = self._stored_revision > row.revision or self._is_presence_stale()
        return is_stale or _is_due(row, now)

    async def advance(self) -> None:
        """Reads other servers' steps, notes who has come or gone, and wakes the room if due."""
        async with self._locked():
            if _is_due(await self._get_up_to_date(), self._clock.now()):
                await self._step(Room.wake)
                await self._get_up_to_date()

    async def _get_up_to_date(self) -> Row:
        for _ in range(_MOST_RACES):
            _, row = await self._catch_up()
            if not self._is_presence_stale():
                return row
            await self._save_presence()
        raise Unavailable(_LOST_EVERY_RACE)

    def _is_presence_stale(self) -> bool:
        listed = self._presence.get(self._leases.name, [])
        return listed != self._here or not self._leases.are_alive(self._presence.keys())

    @asynccontextmanager
    async def _locked(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                yield
            except Missing:
                self._copy, self.is_listed = None, False
                for connection in self._members:
                    connection.close(Refusal(None, "missing", Message("room-expired")))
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
                here = {*presence.get(self._leases.name, ()), outcome.member}
                presence = {**presence, self._leases.name: sorted(here)}
            # Every join renews the room's life, which the page counts from its sync.
            must_write = outcome.save is not None or outcome.member is not None
            if not must_write or await self._commit(outcome.save, presence):
                return outcome
        raise Unavailable(_LOST_EVERY_RACE)

    async def _save_presence(self) -> None:
        room, _ = await self._open()
        dead = await self._leases.dead_among(self._presence.keys())
        everyone = {**self._presence, self._leases.name: self._here}
        presence = {name: ids for name, ids in everyone.items() if ids and name not in dead}
        if self._members:
            await self._leases.renew()
        connected = {member for ids in presence.values() for member in ids}
        save = room.set_connected(connected, self._clock.now()).save
        if save is not None or presence != self._presence:
            await self._commit(save, presence)

    async def _commit(self, save: Save | None, presence: Presence) -> bool:
        """Saves, and only then tells the members. False if another server got there first."""
        room, last = await self._open()
        entries = save.entries if save else ()
        row = Row(
            self.code,
            last.revision + 1,
            room.wake_at,
            room.phase,
            room.lifetime,
            codec.encode(presence),
            save.head if save else last.head,
            last.length + len(entries),
            entries,
            obsolete=save.obsolete if save else 0,
        )
        self.is_listed |= self._leases.name in presence
        if not await self._store.save(row):
            self._copy = None
            return False
        self._adopt(room, row, presence)
        return True

    async def _open(self) -> tuple[Room, Row]:
        return self._copy or await self._reload()

    async def _catch_up(self) -> tuple[Room, Row]:
        while self._copy is None or self._stored_revision > self._copy[1].revision:
            await self._reload()
        return self._copy

    async def _reload(self) -> tuple[Room, Row]:
        self._stored_revision = 0
        row = await self._store.load(self.code, self._copy[1].length if self._copy else 0)
        if row is None:
            raise Missing
        if self._copy is None:
            room = Room.open(row.head, row.entries, self._seeds)
        else:
            room, last = self._copy
            if row.head != last.head:
                room.catch_up(row.head, row.entries)
        return self._adopt(room, row, json.loads(row.presence))

    def _adopt(self, room: Room, row: Row, presence: Presence) -> tuple[Room, Row]:
        """Takes the room as the one that is stored, and sends its latest step to the members."""
        self._copy = room, replace(row, entries=())
        self._presence, self.is_listed = presence, self._leases.name in presence
        if self._members and room.revision != self._sent_revision:
            for connection, member in self._members.items():
                connection.send(room.update(member))
        self._sent_revision = room.revision
        return self._copy


def _is_due(row: Row, now: float) -> bool:
    return row.wake_at is not None and row.wake_at <= now
