"""One room on one server: its copy of the room, its members' sockets, and one step at a time.

A step is taken on the copy, saved on condition that the stored revision hasn't moved, and only
then sent. If another server saved first, the room is read again and the step is taken afresh.
"""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Final

from parlour.protocol.messages import Answer, Ask, Join, Refusal, Request
from parlour.rooms.outages import Drop
from parlour.rooms.past_games import GameRow
from parlour.rooms.room import Outcome, Room, Save, Ticket
from parlour.rooms.summary import Summary
from parlour.server.clock import Clock
from parlour.server.connection import Connection
from parlour.server.limits import Limits
from parlour.server.refusals import Busy, Missing, Unavailable
from parlour.server.rooms.leases import ServerLeases
from parlour.server.rooms.presence import Presence
from parlour.server.rooms.room_time import RoomTime
from parlour.server.store.rows import Row
from parlour.server.store.store import Store
from parlour.tables.table import Seeds
from parlour.text import Message

_INSTANT: Final = 0.001
_MOST_RACES: Final = 10
_LOST_EVERY_RACE: Final = "other servers kept changing the room"

_log = logging.getLogger(__name__)


class RoomRunner:
    """Its coroutines raise Missing and Unavailable. After any error, it reopens the room."""

    _room: Room
    _row: Row
    """What the store has of that copy. Both hold only while `_is_open`."""

    def __init__(
        self,
        code: str,
        store: Store,
        time: RoomTime,
        leases: ServerLeases,
        clock: Clock,
        limits: Limits,
        seeds: Seeds,
    ) -> None:
        self.code = code
        self._store = store
        self._time = time
        self._server = time.server
        self._leases = leases
        self._clock = clock
        self._limits = limits
        self._seeds = seeds
        self._lock = asyncio.Lock()
        self._members: dict[Connection, Ticket] = {}
        self._is_open = False
        self._presence = Presence({})
        self._stored_revision: float = 0
        """The latest revision of the row that the store is known to have."""
        self._sent_revision = 0
        """The room's revision that the members here have been sent."""
        self._failed_at: float | None = None
        """Since when the store has been failing this room."""
        self._owes_sync = False
        self.wake_at = math.inf
        """That of the room as it was last stored."""
        self.is_listed = False
        """Whether the stored room may say that someone is connected through this server."""

    async def join(self, connection: Connection, join: Join) -> int | None:
        """The member, or None if the room refused and the page has been told why."""
        async with self._locked():
            await self._time.renew()
            # The page may have seen more, through another server, than this one knows of.
            await self._reload()
            # Whoever was on a server that has died was away, and must be seen to come back.
            await self._get_up_to_date()
            outcome = await self._step(lambda room, now: room.join(join, now))
            if outcome.reply:
                connection.send(outcome.reply)
            if (ticket := outcome.joined) is None:
                return None
            if list(self._members.values()).count(ticket) >= self._limits.sockets_per_member:
                raise Busy(Message("limit-pages"))
            self._members[connection] = ticket
            connection.send(self._room.sync(ticket.member, self._time.now()))
            return ticket.member

    async def receive(self, connection: Connection, member: int, message: Request | Ask) -> float:
        """Returns the seconds of work that it took."""
        work = 0.0

        def act(room: Room, now: float) -> Outcome:
            nonlocal work
            # It may have been dismissed while the message waited.
            if connection not in self._members:
                return Outcome()
            began = self._clock.work()
            outcome = room.receive(member, message, now)
            work += self._clock.work() - began
            return outcome

        async with self._locked():
            if isinstance(message, Request):
                await self._time.renew()
                # Whoever has been dropped is excused before a flag can fall against them.
                await self._get_up_to_date()
            outcome = await self._step(act)
            # A refusal writes nothing, so no lost race would show that the copy was out of date.
            if isinstance(message, Request) and outcome.save is None:
                sent = self._sent_revision
                await self._reload()
                if self._sent_revision != sent:
                    outcome = await self._step(act)
            if outcome.reply:
                connection.send(outcome.reply)
        if lookup := outcome.lookup:
            wanted = self.code, lookup.numbers, lookup.needs_links
            games = await self._store.read(lambda database: database.games(*wanted))
            began = self._clock.work()
            connection.send(Answer(message.id, lookup.answer(games)))
            work += self._clock.work() - began
        return work

    def leave(self, connection: Connection) -> None:
        self._members.pop(connection, None)

    def note_outage(self) -> None:
        """The pages' clocks and countdowns have run on through it, and must be set back."""
        self._owes_sync = True

    async def summary(self) -> Summary:
        async with self._locked():
            await self._reload()
            await self._get_up_to_date()
            return self._room.summary(await self._time.read())

    def note_revision(self, revision: int | None) -> None:
        """The store has this revision. None means that the room may have gone."""
        latest = math.inf if revision is None else revision
        self._stored_revision = max(self._stored_revision, latest)

    def is_behind(self) -> bool:
        """Whether `advance` has anything to do."""
        if not self._is_open:
            return self.is_listed or bool(self._members)
        is_stale = self._is_copy_stale() or self._is_presence_stale()
        return is_stale or self._owes_sync or self._is_due()

    async def advance(self) -> None:
        """Reads other servers' steps, notes who has come or gone, and wakes the room if due."""
        async with self._locked():
            await self._time.renew()
            await self._get_up_to_date()
            if self._is_due():
                await self._step(Room.wake)
                await self._get_up_to_date()
            if self._owes_sync:
                self._owes_sync = False
                for connection, ticket in self._members.items():
                    connection.send(self._room.sync(ticket.member, self._time.now()))

    async def _get_up_to_date(self) -> None:
        for _ in range(_MOST_RACES):
            await self._catch_up()
            if not self._is_presence_stale():
                self._failed_at = None
                return
            await self._save_presence()
        raise Unavailable(_LOST_EVERY_RACE)

    def _here(self) -> set[int]:
        return {ticket.member for ticket in self._members.values()}

    def _is_copy_stale(self) -> bool:
        return not self._is_open or self._stored_revision > self._row.revision

    def _is_presence_stale(self) -> bool:
        is_true_here = self._presence.through(self._server) == self._here()
        return not (is_true_here and self._leases.are_alive(self._presence.servers))

    def _is_due(self) -> bool:
        return self.wake_at <= self._time.now() and self.wake_at <= self._now()

    def _now(self) -> float:
        """A player's own server lets their flag fall. If it has died, they get their time back."""
        now, flag = self._time.now(), self._room.flag
        if flag is None or now < flag.at:
            return now
        servers = self._presence.servers_of(flag.member)
        return flag.at - _INSTANT if servers and self._server not in servers else now

    @asynccontextmanager
    async def _locked(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                yield
            except Missing:
                self._is_open = self.is_listed = False
                for connection in self._members:
                    connection.close(Refusal(None, "missing", Message("room-expired")))
                raise
            except Busy:
                raise
            except BaseException as error:
                if isinstance(error, Unavailable) and self._failed_at is None:
                    self._failed_at = self._time.now()
                # The copy may be half changed, or ahead of the store.
                self._is_open = False
                raise

    async def _step(self, act: Callable[[Room, float], Outcome]) -> Outcome:
        for _ in range(_MOST_RACES):
            await self._catch_up()
            outcome = act(self._room, self._now())
            if outcome.is_deleted:
                await self._delete()
                continue
            presence = self._presence
            if outcome.joined:
                here = presence.through(self._server) | {outcome.joined.member}
                presence = presence.changed(self._server, here)
            # Every join renews the room's life, which the page counts from its sync.
            must_write = outcome.save is not None or outcome.joined is not None
            if not must_write or await self._commit(outcome.save, presence):
                return outcome
        raise Unavailable(_LOST_EVERY_RACE)

    async def _delete(self) -> None:
        """Raises Missing, unless another server has changed the room meanwhile."""
        revision, self._is_open = self._row.revision, False
        if await self._store.write(lambda database: database.delete(self.code, revision)):
            _log.info("Room %s was deleted by its host", self.code)
            for connection in self._members:
                connection.close(Refusal(None, "missing", Message("room-deleted")))
            raise Missing

    async def _save_presence(self) -> None:
        await self._time.renew()
        dead = await self._leases.dead_among(self._presence.servers)
        presence, now = self._presence.changed(self._server, self._here(), dead), self._time.now()
        faults = {server: Drop(at, at) for server, at in dead.items() if at is not None}
        if own := [at for at in (self._failed_at, self._time.held_up_since) if at is not None]:
            faults[self._server] = Drop(min(own), now)
        drops = self._presence.drops(presence, faults)
        save = self._room.set_connected(presence.members, drops, now).save
        if save is not None or presence != self._presence:
            await self._commit(save, presence)

    async def _commit(self, save: Save | None, presence: Presence) -> bool:
        """Saves, and only then tells the members. False if another server got there first."""
        room, last, save = self._room, self._row, save or Save(self._row.head)
        game = save.game
        row = Row(
            self.code,
            last.revision + 1,
            room.wake_at,
            room.phase,
            room.lifetime(self._time.now()),
            presence.text(),
            save.head,
            last.length + len(save.entries),
            save.entries,
            save.obsolete,
            game and GameRow(game.number, self._clock.now(), game.result, game.link),
        )
        self.is_listed |= self._server in presence.servers
        if is_saved := await self._store.save(row):
            self._adopt(row, presence)
        self._is_open = is_saved
        return is_saved

    async def _catch_up(self) -> None:
        while self._is_copy_stale():
            await self._reload()

    async def _reload(self) -> None:
        self._stored_revision, known = 0, self._row.length if self._is_open else 0
        row = await self._store.read(lambda database: database.load(self.code, known))
        if row is None:
            raise Missing
        if not self._is_open:
            self._room, self._is_open = Room.open(row.head, row.entries, self._seeds), True
        elif row.head != self._row.head:
            self._room.catch_up(row.head, row.entries)
        self._adopt(row, Presence.read(row.presence))

    def _adopt(self, row: Row, presence: Presence) -> None:
        """Takes the copy as the one that is stored, and sends its latest step to the members."""
        self._row, self.wake_at = row._replace(entries=(), game=None), row.wake_at or math.inf
        self._presence, self.is_listed = presence, self._server in presence.servers
        if self._room.revision != self._sent_revision:
            for connection, ticket in list(self._members.items()):
                if refusal := self._room.dismissal(ticket):
                    self.leave(connection)
                    connection.close(refusal)
                else:
                    connection.send(self._room.update(ticket.member))
        self._sent_revision = self._room.revision
