import asyncio
import logging
import math
import sqlite3
import threading
from contextlib import closing, suppress

import pytest
from sqlalchemy.exc import IntegrityError

from parlour.server.refusals import Unavailable
from parlour.server.store import engines, notifications
from parlour.server.store import store as store_module
from parlour.server.store.database import Database
from parlour.server.store.rows import Lease, Renewal, Row
from parlour.server.store.store import Store
from tests.server.helpers import PATIENCE

pytestmark = pytest.mark.anyio

NEW = Row("ABCDEF", 0, None, "lobby", 100.0, "{}", "head", 0, ())


def after(row, *entries, **changes):
    length = row.length + len(entries)
    return row._replace(revision=row.revision + 1, length=length, entries=entries, **changes)


def read(store, query, *arguments):
    return store.read(lambda database: query(database, *arguments))


def write(store, change, *arguments):
    return store.write(lambda database: change(database, *arguments))


@pytest.fixture
async def store(database):
    opened = Store(database.location, lambda revisions: None)
    await write(opened, Database.create, NEW)
    yield opened
    await opened.close()


async def test_a_room_comes_back_as_saved_with_the_entries_asked_for(store):
    first = after(NEW, "a", "b")
    second = after(first, "c", head="later", wake_at=1_800_000_000.125)
    assert [await store.save(first), await store.save(second)] == [True, True]
    assert await read(store, Database.load, "ABCDEF", 0) == second._replace(entries=("a", "b", "c"))
    assert await read(store, Database.load, "ABCDEF", 2) == second
    assert await read(store, Database.load, "ABCDEF", 3) == second._replace(entries=())
    assert await read(store, Database.load, "ZZZZZZ", 0) is None


async def test_a_code_is_taken_once(store):
    assert not await write(store, Database.create, NEW._replace(head="another"))
    assert (await read(store, Database.load, "ABCDEF", 0), await store.read(Database.count)) == (
        NEW,
        1,
    )


async def test_of_two_saves_over_one_revision_only_the_first_leaves_a_trace(store):
    mine, yours = after(NEW, "mine", head="mine"), after(NEW, "yours", "too", head="yours")
    assert await asyncio.gather(store.save(mine), store.save(yours)) == [True, False]
    assert not await store.save(yours)
    assert await read(store, Database.load, "ABCDEF", 0) == mine


async def test_saves_that_wait_together_share_a_commit(store, monkeypatch):
    batches, save = [], Database.save
    monkeypatch.setattr(Database, "save", lambda *a: batches.append(len(a[1])) or save(*a))
    rooms = [NEW._replace(code=code) for code in "XYZ"]
    for room in rooms:
        await write(store, Database.create, room)
    assert await asyncio.gather(*(store.save(after(room)) for room in rooms)) == [True] * 3
    assert batches == [3]


async def test_a_row_that_the_database_refuses_fails_alone_and_its_head_is_not_quoted(store):
    other = NEW._replace(code="OTHERS")
    await write(store, Database.create, other)
    await read(store, Database.load, "ABCDEF", 0)
    saves = store.save(after(NEW, None, head="secret")), store.save(after(other, "fine"))
    error, is_written = await asyncio.gather(*saves, return_exceptions=True)
    assert (type(error), is_written) == (IntegrityError, True)
    assert "secret" not in str(error)
    assert await read(store, Database.load, "ABCDEF", 0) == NEW


async def test_a_poll_gives_revisions_due_rooms_and_leases(store):
    await store.save(after(NEW, wake_at=49.0, presence='{"old":[1]}'))
    await write(store, Database.create, NEW._replace(code="SLEEPY", wake_at=49.5))
    for server, now in [("old", 47.0), ("renewed", 47.0), ("renewed", 49.0)]:
        await write(store, Database.renew, Renewal(server, now, 3, 3))
    poll = await read(store, Database.poll, 50.0)
    assert (poll.revisions, poll.due, poll.leases) == (
        {"ABCDEF": 1},
        ["ABCDEF"],
        {"old": Lease(50.0, False), "renewed": Lease(52.0, False)},
    )


async def test_a_sweep_takes_an_expired_room_with_its_log(store, database):
    await store.save(after(NEW, "entry"))
    assert (
        await write(store, Database.add_running_time, 0, 99),
        await write(store, Database.sweep),
    ) == (99, [])
    assert (
        await write(store, Database.add_running_time, 99, 1),
        await write(store, Database.sweep),
    ) == (100, ["ABCDEF"])
    assert database.query("SELECT * FROM entries") == []


async def test_a_sweep_takes_the_leases_that_lapsed_an_hour_before_the_latest(store):
    for server, now in [("old", 0), ("behind", 1), ("live", 3600)]:
        await write(store, Database.renew, Renewal(server, now, 3, math.inf))
    await write(store, Database.sweep)
    assert set(await store.read(Database.leases)) == {"behind", "live"}


async def test_an_outage_is_logged_once_and_mends_itself(store, database, caplog):
    caplog.set_level(logging.INFO, "parlour")
    with database.down():
        for _ in range(2):
            with pytest.raises(Unavailable):
                await store.save(after(NEW))
    assert await store.save(after(NEW))
    lost, back = (each.message for each in caplog.records if each.name == store_module.__name__)
    assert lost.startswith(f"Rooms are unavailable. The database, {database.location}: ")
    assert back == "Rooms are available again"


async def test_postgresql_tells_of_a_save_even_after_an_outage(postgresql):
    heard = asyncio.Queue()
    store = Store(postgresql.location, heard.put_nowait)
    await write(store, Database.create, row := NEW)
    with postgresql.down():
        pass
    # Saves go on until the listener is back, since those before that go unheard.
    async with asyncio.timeout(PATIENCE):
        while heard.empty():
            with suppress(Unavailable):
                row = after(row) if await store.save(after(row)) else row
    ((code, revision),) = heard.get_nowait().items()
    assert (code, 0 < revision <= row.revision) == ("ABCDEF", True)
    await store.close()


async def test_other_servers_are_notified_only_once_the_save_is_committed(postgresql, monkeypatch):
    seen = []

    def notify(database, payload):
        seen.append((payload, postgresql.query("SELECT revision FROM rooms")))
        raise Unavailable("a lost notification loses no save")

    monkeypatch.setattr(Database, "notify", notify)
    store = Store(postgresql.location, print)
    await write(store, Database.create, NEW)
    assert await store.save(after(NEW))
    await write(store, Database.count)
    assert seen == [("ABCDEF 1", [(1,)])]
    await store.close()


def test_any_number_of_saves_fit_in_notifications():
    rows = [NEW._replace(code=f"{number:06}", revision=2**31 - 1) for number in range(1000)]
    payloads = list(notifications.payloads_of(rows))
    assert max(map(len, payloads)) < 8000
    assert notifications.revisions_in(",".join(payloads)) == {r.code: r.revision for r in rows}


async def test_a_row_that_lost_its_race_does_not_stop_those_saved_with_it(store):
    other = NEW._replace(code="OTHERS")
    await write(store, Database.create, other)
    saves = store.save(after(other, "kept")), store.save(after(after(NEW), "lost"))
    assert await asyncio.gather(*saves) == [True, False]
    assert await read(store, Database.load, "OTHERS", 0) == after(other, "kept")
    assert await read(store, Database.load, "ABCDEF", 0) == NEW


async def test_a_file_that_another_program_has_locked_is_unavailable(sqlite, monkeypatch):
    monkeypatch.setattr(engines, "LOCK_SECONDS", 0)
    store = Store(sqlite.location, print)
    await write(store, Database.create, NEW)
    with closing(sqlite3.connect(sqlite.location.file)) as backup:
        backup.execute("BEGIN EXCLUSIVE")
        with pytest.raises(Unavailable, match="locked"):
            await store.save(after(NEW))
    assert await store.save(after(NEW))
    await store.close()


async def test_a_database_that_hangs_is_given_up_on(store, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(Database, "count", lambda self: released.wait())
    monkeypatch.setattr(store_module, "TIMEOUT_SECONDS", 0)
    with pytest.raises(Unavailable, match="no answer"):
        await store.read(Database.count)
    released.set()
