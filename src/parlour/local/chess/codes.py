"""The five letters that name a game for two at this device."""

import itertools
import re
from collections.abc import Container
from typing import Final

from parlour import chance
from parlour.errors import IllegalAction
from parlour.text import LONGEST_LINE, Message

_LENGTH: Final = 5
_LETTERS: Final = "ABCDEFGHJKMNPQRSTUVWXYZ"
"""Without I, L and O, which are misread."""


def is_proper(code: str) -> bool:
    return re.fullmatch(f"[A-Z]{{{_LENGTH}}}", code) is not None


def new_code(seed: int, taken: Container[str | None] = (), wanted: str | None = None) -> str:
    """It is `wanted`, if that is proper and free."""
    letters = (_LETTERS[chance.draw(seed, "room", n, len(_LETTERS))] for n in itertools.count())
    code = wanted or ""
    while code in taken or not is_proper(code):
        code = "".join(itertools.islice(letters, _LENGTH))
    return code


def tidy(typed: str) -> str:
    """A code as it is stored, from one typed in any case and with any spaces or dashes."""
    code = re.sub(r"[\s\-\u200b\ufeff]", "", typed[:LONGEST_LINE]).upper()
    if len(typed) > LONGEST_LINE or not is_proper(code):
        raise IllegalAction(Message("local-code-mistyped", length=_LENGTH))
    return code
