"""What a link's fragment holds: JSON, compressed with zlib, in URL-safe Base64."""

import base64
import binascii
import re
import zlib
from typing import Any, Final, Literal

from parlour.errors import IllegalAction, InvalidData
from parlour.tables import codec, records
from parlour.tables.codec import Shape, Tagged
from parlour.tables.files import MOST_DIGITS
from parlour.text import Message

LONGEST_CODE: Final = 30_000
LARGEST_CONTENT: Final = 200_000
"""In bytes, once it is unpacked."""

Name = Literal["game", "position", "challenge"]

_FRAGMENT: Final = re.compile(r"(?:game|position|challenge)=([\w-]*)", re.ASCII)
_LONGEST_READ: Final = 2 * LONGEST_CODE
"""Of typed text, which may have an address and line breaks too."""


class ShareGame(Tagged, frozen=True):
    """Asks for the link of a finished game."""

    side: str | None = None
    """In chess, the colour from whose side it is shown."""


class Shared(Tagged, frozen=True):
    fragment: str
    """Such as `game=CODE`."""
    id: str = ""
    """A game's. It stays the same if the game is taken back and finished again."""
    summary: tuple[Message, ...] = ()


def pack(name: Name, game: str, content: object) -> str:
    """Raises IllegalAction rather than give a fragment that couldn't be opened."""
    json = codec.encode({"format": records.FORMAT, "game": game, "content": content}).encode()
    packed = zlib.compress(json, 9)
    # The zeros make it end in a letter. A chat would leave a last "-" or "=" out of the link.
    code = base64.urlsafe_b64encode(packed + bytes(3 - len(packed) % 3)).decode()
    if len(code) > LONGEST_CODE or len(json) > LARGEST_CONTENT:
        raise IllegalAction(Message("link-too-long-to-make"))
    return f"{name}={code}"


def unpack(typed: str, game: str, shape: Shape) -> Any:
    """Takes a link or its fragment, with any words around it. Raises InvalidData."""
    if len(typed) > _LONGEST_READ:
        raise InvalidData(Message("link-too-long"))
    found = _FRAGMENT.findall("".join(typed.replace(">", "").split()))
    if not found:
        raise InvalidData(Message("link-foreign"))
    data = codec.parse(_inflated(found[-1]), MOST_DIGITS)
    records.format_of(data)
    envelope = codec.convert(data, dict[str, Any], "link")
    if envelope.get("game") != game:
        raise InvalidData(Message("link-of-another-game", game=game))
    return codec.convert(envelope.get("content"), shape, "link")


def _inflated(code: str) -> str:
    stream = zlib.decompressobj()
    try:
        # Words that follow a link may have run into it, and the stream ends before them.
        packed = base64.urlsafe_b64decode(code[: len(code) - len(code) % 4])
        json = stream.decompress(packed, LARGEST_CONTENT + 1)
        if len(json) > LARGEST_CONTENT:
            raise InvalidData(Message("link-too-long"))
        if not stream.eof:
            raise InvalidData(Message("link-cut-short"))
        return json.decode()
    except (binascii.Error, zlib.error, UnicodeError):
        raise InvalidData(Message("link-damaged")) from None
