"""Which database to use. It imports no driver until a URL needs one, so the server starts fast."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

from platformdirs import user_data_path

_FORMS: Final = "sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME"


@dataclass(frozen=True, slots=True)
class SQLite:
    file: Path

    def __str__(self) -> str:
        return str(self.file)


@dataclass(frozen=True, slots=True)
class PostgreSQL:
    settings: dict[str, str] = field(repr=False)
    """libpq's connection parameters, the password among them."""

    def __str__(self) -> str:
        host, port, name = (self.settings.get(key, "") for key in ("host", "port", "dbname"))
        return f"postgresql://{host}{port and ':'}{port}/{name}"


Location = SQLite | PostgreSQL


def locate(url: str | None) -> Location:
    """Raises ValueError, with a message that never repeats the URL, as it may hold a password."""
    if url is None:
        return SQLite(user_data_path("parlour", appauthor=False) / "rooms.sqlite3")
    # SQLAlchemy's users name a driver after a plus.
    parts = re.fullmatch(r"(sqlite|postgres|postgresql)(?:\+\w+)?://(.*)", url.strip(), re.I)
    if parts is None:
        raise ValueError(f"the database's URL should be {_FORMS}.")
    return _sqlite(parts[2]) if parts[1].lower() == "sqlite" else _postgresql(parts[2])


def _sqlite(rest: str) -> SQLite:
    if not rest.startswith("/") or rest in ("/", "/:memory:"):
        raise ValueError(
            "an SQLite URL names a file: sqlite:///rooms.db, or sqlite:////a/full/path.db."
        )
    file = Path(rest[1:])
    return SQLite(file.expanduser() if rest.startswith("/~/") else file.absolute())


def _postgresql(rest: str) -> PostgreSQL:
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        raise ValueError(
            "PostgreSQL needs its driver: run `pipx install --force '.[postgresql]'` "
            "in Parlour's folder."
        ) from None
    unreadable = ValueError(
        "the PostgreSQL URL can't be read. Check its options, "
        "and in a password write @ as %40, / as %2F and % as %25."
    )
    try:
        settings = conninfo_to_dict(f"postgresql://{rest}")
    except ProgrammingError:
        raise unreadable from None
    # A stray @ or / spills the password into the parts that are logged.
    if any("@" in str(settings.get(key)) for key in ("host", "port", "dbname")):
        raise unreadable
    return PostgreSQL({key: str(value) for key, value in settings.items()})
