"""Reads a saved file's bytes, forgiving whatever an editor or a mail program did to them."""

import base64
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from parlour.errors import IllegalAction
from parlour.tables import codec, records
from parlour.tables.codec import Json, Malformed

LARGEST_FILE: Final = 2_500_000
"""In bytes."""
TOO_LARGE: Final = f"That file is larger than {LARGEST_FILE / 1e6:g} MB, so it isn’t a saved game."


def from_base64(content: str) -> bytes:
    try:
        return base64.b64decode(content, validate=True)
    except ValueError as error:
        raise _refusal(error) from None


@contextmanager
def reading(raw: bytes, mark: str, game: str) -> Iterator[Json]:
    """Gives the object in a file that bears the game's mark.

    A ValueError, from here or from the block, becomes an IllegalAction that names the cause.
    """
    if len(raw) > LARGEST_FILE:
        raise IllegalAction(TOO_LARGE)
    try:
        yield _document_in(raw, mark, game)
    except ValueError as error:
        raise _refusal(error) from None


def _refusal(error: ValueError) -> IllegalAction:
    return IllegalAction(f"That file can’t be loaded: {codec.as_clause(error)}")


def _document_in(raw: bytes, mark: str, game: str) -> Json:
    try:
        # Old DOS tools end a text file with a Ctrl-Z.
        text = raw.decode(json.detect_encoding(raw)).lstrip("\ufeff").strip().rstrip("\x1a")
    except UnicodeDecodeError:
        raise Malformed("it isn’t text in UTF-8 or UTF-16, or it has been cut short") from None
    if not text:
        raise Malformed("it is empty")
    try:
        data = codec.parse(text) if text.startswith("{") else {}
    except Malformed as error:
        raise Malformed(f"it is cut short or damaged: {error}") from None
    if data.get("parlour") != mark:
        raise Malformed(f"it wasn’t saved by {game}")
    records.refuse_newer(data, "format", records.FORMAT)
    return data
