"""Reads a saved file or a playable copy, forgiving what an editor or a mail program did to it."""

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
LARGEST_COPY: Final = 30_000_000

COPY_MARK: Final = b'<meta name="parlour-host"'
"""Near the start of an exported file, and so of a playable copy."""
CARGO_OPENING: Final = b'<script type="application/json" id="parlour-cargo">'
"""How web/src/storage/embeddedSaves.ts begins a playable copy's games."""

_CARGO_FORMAT: Final = 2
_SLOTS: Final = {"ludo-loop": "ludo", "point-draft-chess": "chess"}
"""The key under which a playable copy carries the game that bears each mark."""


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
    is_copy = COPY_MARK in raw[:1000]
    if len(raw) > (LARGEST_COPY if is_copy else LARGEST_FILE):
        raise IllegalAction(TOO_LARGE)
    try:
        yield _document_in(_cargo_of(raw) if is_copy else raw, mark, game)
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
    if "slots" in data and "parlour" not in data:
        return _carried(data, mark, game)
    if data.get("parlour") != mark:
        raise Malformed(f"it wasn’t saved by {game}")
    records.refuse_newer(data, "format", records.FORMAT)
    return data


def _cargo_of(page: bytes) -> bytes:
    _, opening, rest = page.rpartition(CARGO_OPENING)
    if not opening or not rest.startswith(b"{"):
        raise Malformed("it is a copy of Parlour that holds no saved game, or it is cut short")
    return rest.partition(b"<")[0]


def _carried(cargo: Json, mark: str, game: str) -> Json:
    """One game's slot in a playable copy, as that game's saved file."""
    records.refuse_newer(cargo, "format", _CARGO_FORMAT)
    slot = cargo["slots"].get(_SLOTS[mark]) if type(cargo["slots"]) is dict else None
    if type(slot) is not dict:
        raise Malformed(f"this copy or backup was saved with no game of {game} in it")
    saved = {"game": slot.get("record"), "profile": slot.get("profile")}
    return {"parlour": mark, "format": records.FORMAT, **saved}
