"""A game as text to paste: `PDC2:`, its JSON compressed and in Base64, and a full stop."""

import base64
import binascii
import re
import zlib
from typing import Final

from parlour.errors import IllegalAction, InvalidData
from parlour.tables import codec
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


def unpack(text: str) -> Json:
    """Forgives line breaks, spaces, a mail's quote marks, and words before and after.

    Raises IllegalAction if it isn't such text or is newer, and InvalidData if it is damaged.
    """
    found = _TEXT.search(re.sub(r"[\s>\u200b\u00ad\ufeff]", "", text))
    if found is None:
        raise IllegalAction(Message("paste-foreign", format=FORMAT))
    if int(found[1]) > FORMAT:
        raise IllegalAction(Message("paste-newer"))
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.b64decode(f"{found[2].rstrip('=')}=="), LARGEST_GAME)
        if inflater.unconsumed_tail:
            raise InvalidData(Message("paste-too-large", megabytes=LARGEST_GAME // 1_000_000))
        if not inflater.eof:
            raise InvalidData(Message("paste-cut-short"))
        return codec.parse(data.decode())
    except (binascii.Error, zlib.error, UnicodeDecodeError):
        raise InvalidData(Message("paste-damaged")) from None
