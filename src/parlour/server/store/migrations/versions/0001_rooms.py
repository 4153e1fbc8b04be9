"""Rooms, their logs, and the servers' leases."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        Column("code", Text, primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("wake_at", Double, index=True),
        Column("expires_at", Double, nullable=False),
        Column("length", Integer, nullable=False),
        Column("presence", Text, nullable=False),
        Column("head", Text, nullable=False),
    )
    op.create_table(
        "entries",
        Column("code", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("entry", Text, nullable=False),
    )
    op.create_table(
        "servers",
        Column("name", Text, primary_key=True),
        Column("alive_until", Double, nullable=False),
    )
