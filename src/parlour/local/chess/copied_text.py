"""A game as text to paste: `PDC2:`, its JSON compressed and in Base64, and a full stop."""

import base64
import binascii
import re
import zlib
from typing import Final

from parlour.errors import IllegalAction, InvalidData
from parlour.local import files
from parlour.tables.codec import Json
from parlour.tables.records import FORMAT
from parlour.text import Message

LARGEST_GAME: Final = 6_000_000
"""In bytes, once unpacked."""
DAMAGED_TEXT: Final = "damaged_text"
"""The field in which a stored record keeps text that couldn't be unpacked."""

_TEXT: Final = re.compile(r"PDC(\d{1,3}):([A-Za-z0-9+/=]*)")


def pack(json: str) -> str:
    return f"PDC{FORMAT}:{base64.b64encode(zlib.compress(json.encode())).decode()}."


def find(text: str) -> str:
    """The Base64. Forgives line breaks, spaces, a mail's quote marks, and words around it."""
    found = _TEXT.search(re.sub(r"[\s>\u200b\u00ad\ufeff]", "", text))
    if found is None:
        raise IllegalAction(Message("paste-foreign", format=FORMAT))
    if int(found[1]) > FORMAT:
        raise IllegalAction(Message("paste-newer"))
    return f"{found[2].rstrip('=')}=="


def unpack(packed: str) -> Json:
    """Takes what `find` gave. Raises InvalidData if it is damaged."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.b64decode(packed), LARGEST_GAME)
        if inflater.unconsumed_tail:
            raise InvalidData(Message("paste-too-large", megabytes=LARGEST_GAME // 1_000_000))
        if not inflater.eof:
            raise InvalidData(Message("paste-cut-short"))
        return files.parse(data, "chess")
    except (binascii.Error, zlib.error):
        raise InvalidData(Message("paste-damaged")) from None
