"""How each kind of database is opened, with its schema brought up to date."""

import os
import sqlite3
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Final

from sqlalchemy import Engine, QueuePool, create_engine

from parlour.server.refusals import Unavailable
from parlour.server.store import migrations
from parlour.server.store.location import Location, PostgreSQL, SQLite

LOCK_SECONDS: Final = 3
"""How long to wait while another program has an SQLite file locked."""

_MIGRATION_LOCK: Final = int.from_bytes(b"parlour")
_POSTGRESQL_DEFAULTS: Final = {
    "application_name": "parlour",
    # A database that has vanished from the network must fail soon, and not hang.
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
    "tcp_user_timeout": "5000",
}

_alembic: Final = threading.Lock()
"""Alembic keeps a migration's context in globals."""


def open_engine(location: Location) -> Engine:
    if isinstance(location, SQLite):
        _refuse_old_sqlite()
        location.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # The file holds the seeds of running games.
        with suppress(FileExistsError):
            location.file.touch(mode=0o600, exist_ok=False)
        dialect, connect = "sqlite://", partial(_connect_to_sqlite, location)
        lock = "BEGIN IMMEDIATE"
    else:
        dialect, connect = "postgresql+psycopg://", partial(connect_to_postgresql, location)
        lock = f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
    # Parameters are left out of errors, which are logged: a head holds a seed.
    engine = create_engine(dialect, creator=connect, poolclass=QueuePool, hide_parameters=True)
    try:
        with _alembic, engine.begin() as connection:
            connection.exec_driver_sql(lock)
            migrations.upgrade(connection)
    except BaseException:
        engine.dispose()
        raise
    return engine


def connect_to_postgresql(location: PostgreSQL) -> Any:
    import psycopg

    settings = psycopg.conninfo.make_conninfo("", **_POSTGRESQL_DEFAULTS | location.settings)
    connection = psycopg.connect(settings)
    if connection.info.parameter_status("server_encoding") == "SQL_ASCII":
        connection.close()
        raise Unavailable(
            "its encoding is SQL_ASCII, and Parlour needs UTF8. Make a database with "
            "`createdb --encoding=UTF8 --template=template0 NAME`"
        )
    # A server that freezes halfway through a write must not keep its rooms locked.
    connection.execute("SET idle_in_transaction_session_timeout = '10s'")
    connection.commit()
    return connection


def _refuse_old_sqlite() -> None:
    """3.35 is the first with RETURNING."""
    if sqlite3.sqlite_version_info < (3, 35):
        found = ".".join(map(str, sqlite3.sqlite_version_info))
        raise Unavailable(
            f"this Python has SQLite {found}, and rooms need 3.35 or later. "
            "Use a newer Python, or PostgreSQL"
        )


def _connect_to_sqlite(location: SQLite) -> sqlite3.Connection:
    # SQLite would open it for reading only, and stay so. The files that it makes would too.
    for file in (Path(f"{location.file}{suffix}") for suffix in ("", "-wal", "-shm")):
        if file.exists() and not os.access(file, os.W_OK):
            raise Unavailable(f"{file} is read-only")
    connection = sqlite3.connect(location.file, timeout=LOCK_SECONDS, check_same_thread=False)
    try:
        # The mode stays with the file, so it is no matter if another server is just setting it.
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS an ordinary sync leaves a commit in the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")
    except sqlite3.Error:
        connection.close()
        raise
    return connection
