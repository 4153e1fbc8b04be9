"""Alembic's scripts. They only go forward: a database is never taken back to an older schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection

from parlour.server.refusals import Unavailable


def upgrade(connection: Connection) -> None:
    """Runs in the caller's transaction, which must keep other servers out."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise Unavailable(f"a newer Parlour, or another program, made it ({error})") from None
