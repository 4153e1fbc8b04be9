import subprocess
import sys
from contextlib import ExitStack

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from parlour.server.refusals import Unavailable
from parlour.server.store.database import Database
from parlour.server.store.engines import open_engine
from parlour.server.store.schema import METADATA

STARTER = """
import sys
from parlour.server.store.database import Database
from parlour.server.store.location import locate
location = locate(sys.argv[1])
print(flush=True)
sys.stdin.read()
Database(location).close()
"""


def test_the_migrations_build_exactly_the_schema_that_the_code_uses(database):
    engine = open_engine(database.location)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []
    engine.dispose()


def test_servers_that_start_at_the_same_instant_all_migrate_an_empty_database(database):
    command = [sys.executable, "-c", STARTER, database.url]
    with ExitStack() as stack:
        servers = [
            stack.enter_context(
                subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            )
            for _ in range(3)
        ]
        for server in servers:
            server.stdout.readline()
        for server in servers:
            server.stdin.close()
    assert [server.returncode for server in servers] == [0, 0, 0]
    assert len(database.query("SELECT * FROM alembic_version")) == 1


def test_a_newer_database_is_called_so_and_left_alone(database):
    Database(database.location).close()
    database.query("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Unavailable, match="a newer Parlour"):
        Database(database.location)
    assert database.query("SELECT * FROM alembic_version") == [("9999",)]


def test_a_file_that_is_no_database_is_called_so_and_left_alone(sqlite):
    sqlite.location.file.write_text("A shopping list")
    with pytest.raises(Unavailable, match="not a database"):
        Database(sqlite.location)
    assert sqlite.location.file.read_text() == "A shopping list"


def test_only_its_owner_can_read_a_new_file(sqlite):
    Database(sqlite.location).close()
    assert sqlite.location.file.stat().st_mode & 0o777 == 0o600
