"""Reads a saved file of either game. A playable copy or a backup loads as one too."""

import base64
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Final

from parlour.errors import IllegalAction, InvalidData, ParlourError
from parlour.protocol.messages import MAX_MESSAGE, GameName
from parlour.protocol.saves import Index
from parlour.tables import codec, records
from parlour.tables.codec import Json, Tagged
from parlour.tables.files import MARKS, Document, GameInFile
from parlour.text import Message

LARGEST_FILE: Final = 6_000_000
"""In bytes."""
LARGEST_COPY: Final = 30_000_000

COPY_MARK: Final = b'<meta name="parlour-host"'
"""Near the start of an exported file, and so of a playable copy."""
EMBEDDED_SAVES: Final = b'<script type="application/json" id="parlour-cargo">'
"""How web/src/storage/embeddedSaves.ts begins a playable copy's games."""

_COPY_FORMAT: Final = 3
_LARGEST_PROFILE: Final = (MAX_MESSAGE - LARGEST_FILE) // 2
"""One message must carry it beside the largest game, with room for it to grow."""
_MOST_DIGITS: Final = 15
_DEEPEST: Final = 100
_ALL_BUT_BRACKETS: Final = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++')
"""A string matches whole, with any brackets in it, and so does one that is never closed."""


class LoadFile(Tagged, frozen=True):
    content: str
    """The file's bytes, in Base64."""


class PreviewFile(Tagged, frozen=True):
    content: str


class Previewed(Tagged, frozen=True):
    """What loading the file would do."""

    lines: tuple[Message, ...]


def from_base64(content: str) -> bytes:
    try:
        return base64.b64decode(content, validate=True)
    except ValueError:
        raise IllegalAction(Message("file-refused", cause=Message("file-not-base64"))) from None


@contextmanager
def reading(raw: bytes, name: GameName) -> Iterator[Document]:
    """An error in the block refuses the file too. Raises IllegalAction, naming the cause."""
    is_copy = COPY_MARK in raw[:1000]
    if len(raw) > (LARGEST_COPY if is_copy else LARGEST_FILE):
        raise IllegalAction(Message("file-too-large", megabytes=LARGEST_FILE // 1_000_000))
    with refusing("file-refused"):
        yield _document_in(parse(_embedded_in(raw) if is_copy else raw, name), name)


@contextmanager
def refusing(key: str) -> Iterator[None]:
    """An error in the block becomes the `cause` of an IllegalAction with that key."""
    try:
        yield
    except ParlourError as error:
        raise IllegalAction(Message(key, cause=error.message)) from None


def refuse_if_too_large(profile: object, cause: Message) -> None:
    if len(codec.encode(profile)) > _LARGEST_PROFILE:
        raise IllegalAction(Message("file-refused", cause=cause))


def _embedded_in(page: bytes) -> bytes:
    _, opening, rest = page.rpartition(EMBEDDED_SAVES)
    if not opening or not rest.startswith(b"{"):
        raise InvalidData(Message("file-is-blank-copy"))
    return rest.partition(b"<")[0]


def parse(raw: bytes, name: GameName) -> Json:
    """The JSON of a file or of copied text. Raises InvalidData, naming the cause."""
    try:
        # Unlike msgspec, `json` reads UTF-16, and says on which line the damage is.
        data = json.loads(raw, cls=_ShallowDecoder, parse_int=_safe_integer)
    except UnicodeError:
        raise InvalidData(Message("file-not-text")) from None
    except json.JSONDecodeError as error:
        if not (text := error.doc.strip()):
            raise InvalidData(Message("file-is-empty")) from None
        if not text.startswith("{"):
            raise InvalidData(Message("file-is-foreign", game=name)) from None
        raise InvalidData(Message("file-damaged", line=error.lineno, column=error.colno)) from None
    return codec.parse(json.dumps(data))


class _ShallowDecoder(json.JSONDecoder):
    """Under Pyodide, deep nesting kills the worker before a parser can raise RecursionError."""

    def raw_decode(self, s: str, idx: int = 0) -> tuple[Json, int]:
        depths = accumulate(1 if each in "[{" else -1 for each in _ALL_BUT_BRACKETS.sub("", s))
        if any(depth > _DEEPEST for depth in depths):
            raise InvalidData(Message("data-too-deep"))
        return super().raw_decode(s, idx)


def _safe_integer(digits: str) -> int:
    """A page couldn't store a longer number exactly."""
    if len(digits) > _MOST_DIGITS:
        raise InvalidData(Message("file-number-too-long", digits=_MOST_DIGITS))
    return int(digits)


def _document_in(data: Json, name: GameName) -> Document:
    if isinstance(data, dict) and "slots" in data and "parlour" not in data:
        return _document_in_copy(data, name)
    if not isinstance(data, dict) or data.get("parlour") != MARKS[name]:
        raise InvalidData(Message("file-is-foreign", game=name))
    records.format_of(data)
    return codec.convert(data, Document, "file")


def _document_in_copy(saves: Json, name: GameName) -> Document:
    """A copy holds each game as a browser stores it: one record, or an index of many."""
    records.refuse_newer(saves, "format", _COPY_FORMAT)
    slot = codec.convert(saves["slots"], dict[str, dict[str, Json]], "copy").get(name)
    if slot is None:
        raise InvalidData(Message("file-lacks-game", game=name))
    mark, profile = MARKS[name], slot.get("profile")
    if "index" not in slot:
        return Document(mark, records.FORMAT, game=slot.get("record"), profile=profile)
    records.format_of(slot["index"])
    index = codec.convert(slot["index"], Index, "index")
    stored = codec.convert(slot.get("records"), dict[str, Json], "records")
    others = tuple(GameInFile(stored.get(game.id), game.code) for game in index.games)
    return Document(mark, records.FORMAT, None, stored.get(index.open), index.code, profile, others)
