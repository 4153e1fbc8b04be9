"""Reads a saved file of either game. A playable copy or a backup loads as one too."""

import base64
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Final, Self

from parlour.errors import IllegalAction, InvalidData, ParlourError
from parlour.protocol.messages import GameName
from parlour.protocol.saves import Index
from parlour.tables import codec, records
from parlour.tables.codec import Json, Tagged
from parlour.tables.files import LARGEST_FILE, MARKS, MOST_DIGITS, Document, GameInFile
from parlour.text import Message, shortened

LARGEST_COPY: Final = 30_000_000
"""In bytes."""

COPY_MARK: Final = b'<meta name="parlour-host"'
"""Near the start of an exported file, and so of a playable copy."""
EMBEDDED_SAVES: Final = b'<script type="application/json" id="parlour-cargo">'
"""How web/src/storage/embeddedSaves.ts begins a playable copy's games."""

_COPY_FORMAT: Final = 3


class LoadFile(Tagged, frozen=True):
    content: str
    """The file's bytes, in Base64."""


class PreviewFile(Tagged, frozen=True):
    content: str


class Previewed(Tagged, frozen=True):
    """What loading the file would do."""

    lines: tuple[Message, ...]

    @classmethod
    def of(cls, lines: Iterable[Message]) -> Self:
        """A line may quote the file, whose text can be of any length."""
        return cls(tuple(map(shortened, lines)))


def from_base64(content: str) -> bytes:
    try:
        return base64.b64decode(content, validate=True)
    except ValueError:
        raise IllegalAction(Message("file-refused", cause=Message("file-not-base64"))) from None


@contextmanager
def reading(raw: bytes, name: GameName) -> Iterator[Document]:
    """An error in the block refuses the file too. Raises IllegalAction, naming the cause."""
    is_copy = COPY_MARK in raw[:1000]
    if len(raw) > (largest := LARGEST_COPY if is_copy else LARGEST_FILE):
        raise IllegalAction(Message("file-too-large", megabytes=largest // 1_000_000))
    with refusing("file-refused"):
        yield _document_in(parse(_embedded_in(raw) if is_copy else raw, name), name)


@contextmanager
def refusing(key: str) -> Iterator[None]:
    """An error in the block becomes the `cause` of an IllegalAction with that key."""
    try:
        yield
    except ParlourError as error:
        raise IllegalAction(Message(key, cause=error.message)) from None


def _embedded_in(page: bytes) -> bytes:
    _, opening, rest = page.rpartition(EMBEDDED_SAVES)
    if not opening or not rest.startswith(b"{"):
        raise InvalidData(Message("file-is-blank-copy"))
    return rest.partition(b"<")[0]


def parse(raw: bytes, name: GameName) -> Json:
    """The JSON of a file or of copied text. Raises InvalidData, naming the cause."""
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeError:
        raise InvalidData(Message("file-not-text")) from None
    if not (start := text.lstrip()[:1]):
        raise InvalidData(Message("file-is-empty"))
    if start != "{":
        raise InvalidData(Message("file-is-foreign", game=name))
    try:
        return codec.parse(text, MOST_DIGITS)
    except InvalidData as error:
        if isinstance(error.message, Message) and error.message.key == "data-not-json":
            _locate_damage(text)
        raise


def _locate_damage(text: str) -> None:
    """Raises InvalidData with the line and the column, which msgspec doesn't give."""
    try:
        json.loads(text, parse_int=float)
    except json.JSONDecodeError as error:
        raise InvalidData(Message("file-damaged", line=error.lineno, column=error.colno)) from None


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
