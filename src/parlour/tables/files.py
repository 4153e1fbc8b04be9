"""The saved file of either game. Local play and rooms write it, and local/files.py reads it."""

from typing import Annotated, Final

from msgspec import Meta

from parlour.errors import IllegalAction, InvalidData
from parlour.tables import codec, json_limits, records
from parlour.tables.codec import Data, Json, Tagged
from parlour.text import Message

MARKS: Final = {"ludo": "ludo-loop", "chess": "point-draft-chess"}
MOST_SAVED_GAMES: Final = 50
"""More than any game stores. It bounds what a page or a file can make a backend read."""
LARGEST_FILE: Final = 6_000_000
"""In bytes. In Base64, it must fit in a message."""
MOST_DIGITS: Final = 15
"""A page couldn't store a longer number exactly."""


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
    """Takes the game's name, and the fields of a `Document`.

    Raises IllegalAction, naming the cause, rather than write a file that couldn't be loaded.
    """
    text = f"{codec.encode(Document(MARKS[name], records.FORMAT, **fields))}\n"
    if len(json := text.encode()) > LARGEST_FILE:
        key = "save-too-large-with-others" if fields.get("others") else "save-too-large"
        raise IllegalAction(Message(key, megabytes=LARGEST_FILE // 1_000_000))
    try:
        json_limits.check_nesting(json)
        json_limits.check_numbers(json, MOST_DIGITS)
    except InvalidData as error:
        raise IllegalAction(Message("save-unreadable", cause=error.message)) from None
    return text
