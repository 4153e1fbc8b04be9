"""A room's code, which is read aloud and typed on phones."""

import secrets
import unicodedata
from typing import Final

LENGTH: Final = 6

_LETTERS: Final = "BCDFGHJKMNPQRSTVWXYZ"
"""No vowel, so that no code is a rude word, and no L, which is misread."""


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(LENGTH))


def tidy(typed: str) -> str | None:
    """Forgives case, spaces, dashes, wide letters and the punctuation of a sentence around it."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
    return code if len(code) == LENGTH and code.isascii() else None
