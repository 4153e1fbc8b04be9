"""The tables as they are today. Every change here needs a migration, and a test compares them."""

from typing import Final

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
)

from parlour.server.store.rows import NOBODY_PRESENT

METADATA: Final = MetaData()

IS_OCCUPIED: Final = text(f"presence != '{NOBODY_PRESENT}'")
"""A query must have these very words, to use their index."""

ROOMS: Final = Table(
    "rooms",
    METADATA,
    Column("code", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("wake_at", Double, index=True),
    # On the scale of RUNNING_TIME, and not a time of day.
    Column("kept_until", Double, nullable=False, index=True),
    Column("length", Integer, nullable=False),
    Column("presence", Text, nullable=False),
    Column("head", Text, nullable=False),
    Column("phase", Text, nullable=False, server_default="playing"),
    Index("ix_rooms_occupied", "code", sqlite_where=IS_OCCUPIED, postgresql_where=IS_OCCUPIED),
)

ENTRIES: Final = Table(
    "entries",
    METADATA,
    Column("code", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("entry", Text, nullable=False),
)

GAMES: Final = Table(
    "games",
    METADATA,
    Column("code", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    # The time of day.
    Column("ended_at", Double, nullable=False),
    Column("result", Text, nullable=False),
    Column("link", Text),
)

SERVERS: Final = Table(
    "servers",
    METADATA,
    Column("name", Text, primary_key=True),
    Column("alive_until", Double, nullable=False),
    Column("is_ended", Boolean, nullable=False, server_default=false()),
)

DOWNTIME: Final = Table(
    "downtime", METADATA, Column("seconds", Double, nullable=False), Column("renewed_at", Double)
)
"""One row: how far the rooms' time is behind the time of day, and the time of day at which any
server last renewed its lease. `wake_at` and `alive_until` are in the rooms' time."""

RUNNING_TIME: Final = Table("running_time", METADATA, Column("seconds", Double, nullable=False))
"""One row: for how long any server has been running on this database."""
