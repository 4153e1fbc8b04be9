import sqlite3
import subprocess
import sys

import psycopg
import pytest

from parlour.server.refusals import Unavailable
from parlour.server.store.engines import open_engine
from parlour.server.store.location import locate

READ_ONLY_FOR_A_WHILE = """
import asyncio, os, sys, tempfile
from parlour.server.refusals import Unavailable
from parlour.server.store.database import Database
from parlour.server.store.location import locate
from parlour.server.store.rows import Renewal
from parlour.server.store.store import Store

async def write_in_each_mode(location):
    store = None
    for mode in (0o400, 0o600):
        location.file.chmod(mode)
        store = store or Store(location, print)
        try:
            print(await store.write(lambda database: database.renew(Renewal("server", 1, 3, 3))))
        except Unavailable as error:
            print(os.path.basename(str(error)))
    await store.close()

Database(locate(sys.argv[1])).close()
# Root may write anything. By now all that is needed has been imported.
if os.geteuid() == 0:
    os.setuid(65534)
with tempfile.TemporaryDirectory() as folder:
    location = locate(f"sqlite:///{folder}/rooms.db")
    Database(location).close()
    asyncio.run(write_in_each_mode(location))
"""


def test_a_file_that_was_read_only_for_a_while_is_written_again(sqlite):
    command = [sys.executable, "-c", READ_ONLY_FOR_A_WHILE, sqlite.url]
    assert subprocess.check_output(command, text=True) == "rooms.db is read-only\n0.0\n"


@pytest.mark.filterwarnings("error::DeprecationWarning")
def test_sqlite_waits_for_a_lock_and_syncs_a_commit_all_the_way_to_the_disk(sqlite):
    engine = open_engine(sqlite.location)
    with engine.connect() as connection:
        pragmas = ("busy_timeout", "synchronous", "fullfsync")
        found = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas]
    engine.dispose()
    assert found == [3000, 2, 1]


@pytest.mark.anyio
async def test_an_old_sqlite_is_named_in_the_log_at_start_and_no_file_is_made(
    world, monkeypatch, caplog
):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    node = await world.start()
    await world.wait(0)
    assert "this Python has SQLite 3.34.1, and rooms need 3.35 or later" in caplog.text
    assert (await node.post()).status == 503
    assert not world.database.location.file.exists()


def test_a_postgresql_database_in_sql_ascii_is_refused_by_name(cluster):
    with psycopg.connect(cluster.url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE ascii ENCODING SQL_ASCII TEMPLATE template0")
    with pytest.raises(Unavailable, match="its encoding is SQL_ASCII, and Parlour needs UTF8"):
        open_engine(locate(cluster.url.removesuffix("postgres") + "ascii"))
