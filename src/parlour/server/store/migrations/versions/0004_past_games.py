"""Rooms keep their past games, and no regular query reads an idle room."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text, text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "games",
        Column("code", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("ended_at", Double, nullable=False),
        Column("result", Text, nullable=False),
        Column("link", Text),
    )
    op.create_index("ix_rooms_kept_until", "rooms", ["kept_until"])
    occupied = text("presence != '{}'")
    op.create_index(
        "ix_rooms_occupied", "rooms", ["code"], sqlite_where=occupied, postgresql_where=occupied
    )
