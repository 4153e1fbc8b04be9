"""The store's SQL. Every method blocks, and is one transaction."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Final

from sqlalchemy import (
    Connection,
    Engine,
    Select,
    Text,
    bindparam,
    cast,
    delete,
    func,
    insert,
    null,
    select,
    update,
)
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError

from parlour.rooms.history import MOST_GAMES
from parlour.rooms.past_games import GameRow
from parlour.server.refusals import Unavailable
from parlour.server.store import engines, notifications
from parlour.server.store.location import Location, PostgreSQL
from parlour.server.store.rows import NOBODY_PRESENT, Lease, Poll, Renewal, Row, Timers
from parlour.server.store.schema import (
    DOWNTIME,
    ENTRIES,
    GAMES,
    IS_OCCUPIED,
    ROOMS,
    RUNNING_TIME,
    SERVERS,
)

GRACE_SECONDS: Final = 1
"""How long a room that is due is left to the servers that its members are on."""

_MOST_DUE: Final = 100
"""In one poll, so that a server that starts after a long gap catches up by degrees."""
_MOST_EXPIRED: Final = 50
"""In one sweep, since saves wait behind it."""
_MOST_SKEW: Final = 3600
"""In seconds. A lease that seems to have lapsed may be that of a server whose clock is behind."""

_COLUMNS: Final = ("revision", "wake_at", "phase", "lifetime", "length", "presence", "head")
_RUNNING_TIME: Final = select(RUNNING_TIME.c.seconds).scalar_subquery()
_KEPT_UNTIL: Final = _RUNNING_TIME + bindparam("lifetime")
_CREATE: Final = insert(ROOMS).values(kept_until=_KEPT_UNTIL)
_SAVE: Final = (
    update(ROOMS)
    .where(ROOMS.c.code == bindparam("room"), ROOMS.c.revision == bindparam("previous"))
    .values(kept_until=_KEPT_UNTIL)
)
_APPEND: Final = insert(ENTRIES)
_TRIM: Final = delete(ENTRIES).where(
    ENTRIES.c.code == bindparam("room"), ENTRIES.c.number < bindparam("first")
)
_NOTIFY: Final = select(func.pg_notify(notifications.CHANNEL, bindparam("payload")))
_IS_NEW_ENTRY: Final = (ENTRIES.c.code == ROOMS.c.code) & (ENTRIES.c.number >= bindparam("known"))
_LOAD: Final = (
    select(ROOMS, (ROOMS.c.kept_until - _RUNNING_TIME).label("lifetime"), ENTRIES.c.entry)
    .outerjoin(ENTRIES, _IS_NEW_ENTRY)
    .where(ROOMS.c.code == bindparam("room"))
    .order_by(ENTRIES.c.number)
)
_TIMERS: Final = select(
    select(ROOMS.c.code).exists(),
    select(func.min(ROOMS.c.wake_at)).where(ROOMS.c.wake_at.is_not(None)).scalar_subquery(),
)
# Each row that is fetched hands over the interpreter's lock, so thousands come as one.
_REVISIONS: Final = select(
    func.aggregate_strings(ROOMS.c.code + " " + cast(ROOMS.c.revision, Text), ",")
).where(IS_OCCUPIED)


class Database:
    """Making one migrates the schema. That, and every method, may raise Unavailable."""

    def __init__(self, location: Location) -> None:
        try:
            self._engine = engines.open_engine(location)
        except OSError as error:
            raise Unavailable(f"{error.strerror}: {error.filename}") from None
        except DBAPIError as error:
            raise Unavailable(_cause(error)) from None
        # One statement needs no BEGIN and COMMIT, each of which is a round trip.
        isolation = {"isolation_level": "AUTOCOMMIT"} if isinstance(location, PostgreSQL) else {}
        self._one_statement = self._engine.execution_options(**isolation)

    def close(self) -> None:
        self._engine.dispose()

    def count(self) -> int:
        with self._transaction() as connection:
            return connection.execute(select(func.count()).select_from(ROOMS)).scalar_one()

    def create(self, row: Row) -> bool:
        """Stores a room that has no log yet. False if the code is taken."""
        try:
            with self._transaction() as connection:
                connection.execute(_CREATE, {"code": row.code, **_columns(row)})
        except IntegrityError:
            return False
        return True

    def save(self, rows: Sequence[Row]) -> list[bool]:
        """Writes each row only over the revision just before it, and says which were written."""
        # Every server locks rooms in the same order, so none can deadlock with another.
        order = sorted(range(len(rows)), key=lambda index: rows[index].code)
        updates = [_update_of(rows[index]) for index in order]
        written = [True] * len(rows)
        with self._transaction() as connection:
            if connection.execute(_SAVE, updates).rowcount < len(rows):
                # A race was lost, which is rare, and the count doesn't say by which row.
                connection.rollback()
                for index, values in zip(order, updates, strict=True):
                    written[index] = connection.execute(_SAVE, values).rowcount == 1
            saved = [row for row, is_written in zip(rows, written, strict=True) if is_written]
            entries = [
                {"code": row.code, "number": number, "entry": entry}
                for row in saved
                for number, entry in enumerate(row.entries, row.length - len(row.entries))
            ]
            trims = [{"room": row.code, "first": row.obsolete} for row in saved if row.obsolete]
            if entries:
                connection.execute(_APPEND, entries)
            if trims:
                connection.execute(_TRIM, trims)
            for row in saved:
                if row.game:
                    _keep_game(connection, row.code, row.game)
        return written

    def delete(self, code: str, revision: int) -> bool:
        """False if the room has moved on from that revision."""
        is_current = (ROOMS.c.code == code) & (ROOMS.c.revision == revision)
        with self._transaction() as connection:
            return connection.execute(delete(ROOMS).where(is_current)).rowcount == 1

    def games(self, code: str, numbers: range, with_links: bool) -> list[GameRow]:
        """Those of them that are still kept, the latest first."""
        link, number = GAMES.c.link if with_links else null(), GAMES.c.number
        query = select(number, GAMES.c.ended_at, GAMES.c.result, link).order_by(number.desc())
        is_wanted = (GAMES.c.code == code) & (number >= numbers.start) & (number < numbers.stop)
        with self._transaction(self._one_statement) as connection:
            return [GameRow(*each) for each in connection.execute(query.where(is_wanted)).all()]

    def notify(self, payload: str) -> None:
        """Apart from any save: its lock is shared by all servers, and is held until the commit."""
        with self._transaction(self._one_statement) as connection:
            connection.execute(_NOTIFY, {"payload": payload})

    def load(self, code: str, known: int) -> Row | None:
        """The room, with the entries of its log after the first `known`."""
        with self._transaction(self._one_statement) as connection:
            found = connection.execute(_LOAD, {"room": code, "known": known}).all()
        entries = tuple(each.entry for each in found if each.entry is not None)
        return Row(code, **_columns(found[0]), entries=entries) if found else None

    def poll(self, now: float) -> Poll:
        is_overdue = ROOMS.c.wake_at <= now - GRACE_SECONDS
        # The latest come first, so that rooms which can't be woken never crowd out the rest.
        due = select(ROOMS.c.code).where(is_overdue).order_by(ROOMS.c.wake_at.desc())
        with self._transaction(self._one_statement) as connection:
            return Poll(
                notifications.revisions_in(connection.scalar(_REVISIONS) or ""),
                list(connection.scalars(due.limit(_MOST_DUE))),
                _leases(connection),
            )

    def timers(self) -> Timers:
        with self._transaction(self._one_statement) as connection:
            return Timers(*connection.execute(_TIMERS).one())

    def leases(self) -> dict[str, Lease]:
        with self._transaction(self._one_statement) as connection:
            return _leases(connection)

    def renew(self, renewal: Renewal) -> float:
        """Renews a server's lease, and counts any outage before it. Returns all the downtime."""
        with self._transaction() as connection:
            # An update that changes nothing reads the row under a lock, on either database.
            locking = update(DOWNTIME).values(seconds=DOWNTIME.c.seconds)
            found = connection.execute(locking.returning(*DOWNTIME.c)).one()
            downtime, last = found.seconds, found.renewed_at
            gap = 0 if last is None else renewal.now - last
            gap -= min(max(0, gap), renewal.rested_seconds)
            if abs(gap) > renewal.outage_seconds and (gap > 0 or renewal.was_set_back):
                downtime, last = downtime + gap, renewal.now
                running = SERVERS.c.alive_until > renewal.now - downtime
                connection.execute(update(SERVERS).where(running).values(is_ended=True))
            latest = max(renewal.now, last or 0)
            connection.execute(update(DOWNTIME).values(seconds=downtime, renewed_at=latest))
            until = renewal.now - downtime + renewal.lease_seconds
            lease = {"alive_until": until, "is_ended": renewal.is_last}
            own = update(SERVERS).where(SERVERS.c.name == renewal.server)
            if connection.execute(own.values(lease)).rowcount == 0:
                connection.execute(insert(SERVERS).values(name=renewal.server, **lease))
            return float(downtime)

    def add_running_time(self, since: float, seconds: float) -> float:
        """A server has run for `seconds` from when the total was `since`. Returns the total.

        Time in which another server ran too counts once.
        """
        total = RUNNING_TIME.c.seconds
        # A total below `since` is a restored backup's. With no rooms, the disk is left to rest.
        is_behind = (total >= since) & (total < since + seconds) & select(ROOMS.c.code).exists()
        with self._transaction() as connection:
            connection.execute(
                update(RUNNING_TIME).where(is_behind).values(seconds=since + seconds)
            )
            return float(connection.execute(select(total)).scalar_one())

    def make_space(self) -> list[str]:
        """Deletes the empty lobby that would expire first, or else such a finished game's room.

        A room with results is never given up.
        """
        has_results = select(GAMES.c.code).where(GAMES.c.code == ROOMS.c.code).exists()
        spare = (
            select(ROOMS.c.code)
            .where(ROOMS.c.phase != "playing", ROOMS.c.presence == NOBODY_PRESENT, ~has_results)
            .order_by(ROOMS.c.phase != "lobby", ROOMS.c.kept_until)
        )
        with self._transaction() as connection:
            return _delete(connection, spare.limit(1))

    def sweep(self) -> list[str]:
        """Deletes long-lapsed leases and expired rooms, whose codes it returns."""
        latest = select(func.max(SERVERS.c.alive_until)).correlate(None).scalar_subquery()
        expired = select(ROOMS.c.code).where(ROOMS.c.kept_until <= _RUNNING_TIME)
        with self._transaction() as connection:
            connection.execute(delete(SERVERS).where(SERVERS.c.alive_until <= latest - _MOST_SKEW))
            return _delete(connection, expired.limit(_MOST_EXPIRED))

    @contextmanager
    def _transaction(self, engine: Engine | None = None) -> Iterator[Connection]:
        try:
            with (engine or self._engine).connect() as connection:
                yield connection
                connection.commit()
        except (DataError, IntegrityError):
            # The row is at fault, and not the database.
            raise
        except DBAPIError as error:
            raise Unavailable(_cause(error)) from None


def _columns(row: object) -> dict[str, Any]:
    """Of one of our rows, or of SQLAlchemy's."""
    return {name: getattr(row, name) for name in _COLUMNS}


def _update_of(row: Row) -> dict[str, Any]:
    return {"room": row.code, "previous": row.revision - 1, **_columns(row)}


def _keep_game(connection: Connection, code: str, game: GameRow) -> None:
    own, number = delete(GAMES).where(GAMES.c.code == code), GAMES.c.number
    connection.execute(own.where(number == game.number))
    connection.execute(own.where(number <= game.number - MOST_GAMES))
    connection.execute(insert(GAMES).values(code=code, **game._asdict()))


def _leases(connection: Connection) -> dict[str, Lease]:
    servers = connection.execute(select(SERVERS))
    return {each.name: Lease(each.alive_until, each.is_ended) for each in servers}


def _delete(connection: Connection, codes: Select[tuple[str]]) -> list[str]:
    # A room that is locked is being saved, or deleted by another server.
    is_chosen = ROOMS.c.code.in_(codes.with_for_update(skip_locked=True).correlate(None))
    return list(connection.scalars(delete(ROOMS).where(is_chosen).returning(ROOMS.c.code)))


def _cause(error: DBAPIError) -> str:
    """The first line alone, since PostgreSQL's details can quote a row."""
    return str(error.orig).partition("\n")[0]
