"""How a backend keeps the browser's storage up to date. A page looks inside none of it."""

from typing import Annotated

from msgspec import Meta

from parlour.tables.codec import Data, Json
from parlour.tables.files import MOST_SAVED_GAMES
from parlour.text import Text


class IndexEntry(Data, frozen=True):
    id: str
    """The name under which its record is stored."""
    summary: Text
    code: str | None = None
    """That of a game between two people at this device."""


class Index(Data, frozen=True):
    """The stored records of one game, which says enough to list them without reading any."""

    format: int
    open: str
    """The id of the one that is on the table."""
    games: Annotated[tuple[IndexEntry, ...], Meta(max_length=MOST_SAVED_GAMES)] = ()
    """The others."""
    code: str | None = None
    """The open game's, if it is between two people at this device."""


class RecordChange(Data, frozen=True):
    """It spares a move from sending the whole log again."""

    id: str
    head: Json
    """The record, with an empty log."""
    keep: int
    """How many of the stored log's entries still hold."""
    append: tuple[Json, ...]


class Replaced(Data, frozen=True):
    """What a command threw away. The page keeps it, and brings it back by loading the file."""

    summary: Text
    file: str
    """The text of an ordinary saved file."""
    notice: Text
    """What the page says beside its Undo."""


class Save(Data, frozen=True):
    """The page stores all of it or none."""

    records: tuple[RecordChange, ...]
    deleted: tuple[str, ...]
    index: Index | None
    """Null if it hasn't changed, and so is the profile."""
    profile: Json
    replaced: Replaced | None
    temporary: Json = None
    """At a temporary table, what the next hello needs beside the record."""
