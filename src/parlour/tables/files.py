"""The saved file of either game. Local play and rooms write it, and local/files.py reads it."""

from typing import Annotated, Final

from msgspec import Meta

from parlour.tables import codec, records
from parlour.tables.codec import Data, Json, Tagged

MARKS: Final = {"ludo": "ludo-loop", "chess": "point-draft-chess"}
MOST_SAVED_GAMES: Final = 50
"""More than any game stores. It bounds what a page or a file can make a backend read."""


class GameInFile(Data, frozen=True):
    record: Json
    code: str | None = None


class Document(Data, frozen=True, omit_defaults=True):
    """As it is read, each record and the profile is unchecked, and may be of any format."""

    parlour: str
    format: int
    hash: str | None = None
    """That of a Ludo game's seed."""
    game: Json = None
    """The record of the game on the table. A file that only brings back a custom piece has none."""
    code: str | None = None
    """That game's, if it is between two people at one device."""
    profile: Json = None
    """A shared game has none."""
    others: Annotated[tuple[GameInFile, ...], Meta(max_length=MOST_SAVED_GAMES)] = ()


class ExportFile(Tagged, frozen=True):
    is_shared: bool = False
    """Whether the file is for someone else, and so holds the game alone."""


class Exported(Tagged, frozen=True):
    text: str


def write(name: str, **fields: Json) -> str:
    """Takes the game's name, and the fields of a `Document`."""
    return f"{codec.encode(Document(MARKS[name], records.FORMAT, **fields))}\n"
