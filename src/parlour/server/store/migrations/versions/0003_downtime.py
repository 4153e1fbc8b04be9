"""Rooms' clocks stand still while no server runs."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, false

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "downtime", Column("seconds", Double, nullable=False), Column("renewed_at", Double)
    )
    # Leases lasted 7 seconds, and now last 3. The last one tells when this outage began.
    op.execute("INSERT INTO downtime SELECT 0, max(alive_until) - 7 FROM servers")
    op.execute("UPDATE servers SET alive_until = alive_until - 4")
    op.add_column("servers", Column("is_ended", Boolean, nullable=False, server_default=false()))
