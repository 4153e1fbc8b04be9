"""The one check for text that a player or a file supplies."""

import re
import unicodedata
from typing import Final, Literal

from parlour.errors import IllegalAction
from parlour.text import Message

_DIRECTION_MARKS: Final = re.compile("[\u202a-\u202e\u2066-\u2069]")
"""They set the direction of all the text that follows them, the game's own included."""
_FILLERS: Final = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
"""They show as nothing, though Unicode counts them as letters, marks or symbols."""
_CONTROL_CATEGORIES: Final = ("Cc", "Cs", "Zl", "Zp")
_LONGEST_RUN: Final = 200
"""Normalising takes time by the square of a run of accents, so longer text goes in parts."""


def without_direction_marks(text: str) -> str:
    return text if text.isascii() else _DIRECTION_MARKS.sub("", text)


def has_controls(text: str) -> bool:
    """Line breaks count, and so does half of a surrogate pair."""
    return any(map(_is_control, text))


def is_blank(text: str) -> bool:
    return not likeness(text)


def likeness(name: str) -> str:
    """The same for names that differ only in case, width, spaces or invisible marks."""
    # Case goes first too, so that any two names that are equal but for case are alike.
    letters = _FILLERS.sub("", _normalized("NFKC", name.casefold()).casefold())
    return "".join(each for each in letters if unicodedata.category(each) not in ("Cf", "Zs"))


def tidy_name(typed: str, limit: int) -> str:
    """Gives "" for a name that shows as nothing. Raises IllegalAction, naming the cause."""
    name = " ".join(_normalized("NFC", without_direction_marks(typed)).split())
    if len(name) > limit:
        raise IllegalAction(Message("name-too-long", limit=limit))
    if has_controls(name):
        raise IllegalAction(Message("name-has-controls"))
    return "" if is_blank(name) else name


def printable(text: str) -> str:
    """One line that is safe to show in a terminal: control characters are written as escapes."""
    letters = without_direction_marks(text)
    return "".join(ascii(each)[1:-1] if _is_control(each) else each for each in letters)


def _normalized(form: Literal["NFC", "NFKC"], text: str) -> str:
    parts = (text[at : at + _LONGEST_RUN] for at in range(0, len(text), _LONGEST_RUN))
    return "".join(unicodedata.normalize(form, part) for part in parts)


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in _CONTROL_CATEGORIES
