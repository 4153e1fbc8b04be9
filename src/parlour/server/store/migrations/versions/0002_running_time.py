"""Rooms expire by the servers' running time, and those with a game are kept for longer."""

from alembic import op
from sqlalchemy import Column, Double, Text

revision = "0002"
down_revision = "0001"

_DAY = 24 * 3600


def upgrade() -> None:
    running_time = op.create_table("running_time", Column("seconds", Double, nullable=False))
    op.bulk_insert(running_time, [{"seconds": 0}])
    # With the old name, an older server that still runs would find every room expired.
    op.execute("ALTER TABLE rooms RENAME COLUMN expires_at TO kept_until")
    op.add_column("rooms", Column("phase", Text, nullable=False, server_default="playing"))
    op.execute(f"UPDATE rooms SET kept_until = {30 * _DAY}")
    # A quote in a player's text is escaped, so only a head's own fields can match.
    op.execute(
        f"""UPDATE rooms SET phase = 'lobby', kept_until = {_DAY}
        WHERE head LIKE '%"game"\\:null%' OR head LIKE '%"is_started"\\:false%'"""
    )
