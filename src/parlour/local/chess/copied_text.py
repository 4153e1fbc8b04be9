"""A game as text to paste: `PDC2:`, its JSON compressed and in Base64, and a full stop."""

import base64
import binascii
import re
import string
import zlib
from typing import Final

from parlour.errors import IllegalAction, InvalidData
from parlour.local import files
from parlour.tables.codec import Json
from parlour.tables.files import LARGEST_FILE
from parlour.tables.records import FORMAT
from parlour.text import Message

DAMAGED_TEXT: Final = "damaged_text"
"""The field in which a stored record keeps text that couldn't be unpacked."""

_TEXT: Final = re.compile(r"PDC(\d{1,3}):([A-Za-z0-9+/=]*)")
_SKIPPED: Final = f"{string.whitespace}>".encode()
_STEP: Final = 256
"""These bytes inflate to at most a thousand times as many."""


class TooLarge(InvalidData):
    """Once it is unpacked."""


def pack(json: str) -> str:
    return f"PDC{FORMAT}:{base64.b64encode(zlib.compress(json.encode())).decode()}."


def find(text: str) -> str:
    """The Base64. Forgives line breaks, spaces, a mail's quote marks, and words around it."""
    found = _TEXT.search(text.encode("ascii", "ignore").translate(None, _SKIPPED).decode())
    if found is None:
        raise IllegalAction(Message("paste-foreign", format=FORMAT))
    if int(found[1]) > FORMAT:
        raise IllegalAction(Message("paste-newer"))
    return f"{found[2].rstrip('=')}=="


def unpack(packed: str) -> Json:
    """Takes what `find` gave. Raises InvalidData if it is damaged."""
    return files.parse(Inflater(LARGEST_FILE).inflate(packed), "chess")


class Inflater:
    """All that it inflates, damaged text included, may come to no more than `most` bytes."""

    def __init__(self, most: int) -> None:
        self._most = self._bytes_left = most

    def inflate(self, packed: str) -> bytes:
        """Takes what `find` gave. Raises TooLarge, or InvalidData if it is damaged."""
        stream, parts = zlib.decompressobj(), []
        try:
            compressed = base64.b64decode(packed)
            # In steps, since zlib doesn't say how much it had inflated before it met damage.
            for at in range(0, len(compressed), _STEP):
                parts.append(stream.decompress(compressed[at : at + _STEP]))
                self._bytes_left -= len(parts[-1])
                if self._bytes_left < 0:
                    raise TooLarge(Message("paste-too-large", megabytes=self._most // 1_000_000))
                if stream.eof:
                    return b"".join(parts)
        except (binascii.Error, zlib.error):
            raise InvalidData(Message("paste-damaged")) from None
        raise InvalidData(Message("paste-cut-short"))
