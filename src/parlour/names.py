"""The one check for text that a player or a file supplies."""

import re
import unicodedata
from typing import Final

from parlour.errors import IllegalAction
from parlour.text import Message

_DIRECTION_MARKS: Final = re.compile("[\u202a-\u202e\u2066-\u2069]")
"""They set the direction of all the text that follows them, the game's own included."""
_FILLERS: Final = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
"""They show as nothing, though Unicode counts them as letters, marks or symbols."""
_CONTROL_CATEGORIES: Final = ("Cc", "Cs", "Zl", "Zp")
_LONGEST_COMPARED: Final = 200
"""Far longer than any name. Normalising takes time by the square of a run of accents."""
_MOST_COMPOSED: Final = 4
"""How many code points can become one letter."""


def without_direction_marks(text: str) -> str:
    return text if text.isascii() else _DIRECTION_MARKS.sub("", text)


def has_controls(text: str) -> bool:
    """Line breaks count, and so does half of a surrogate pair."""
    return not text.isprintable() and any(map(_is_control, set(text)))


def is_blank(text: str) -> bool:
    return not likeness(text)


def likeness(name: str) -> str:
    """The same for names that differ only in case, width, spaces or invisible marks."""
    # Case goes first too, so that any two names that are equal but for case are alike.
    folded = unicodedata.normalize("NFKC", name[:_LONGEST_COMPARED].casefold()).casefold()
    for each in set(folded):
        if unicodedata.category(each) in ("Cf", "Zs") or _FILLERS.match(each):
            folded = folded.replace(each, "")
    return folded


def tidy_name(typed: str, limit: int) -> str:
    """Gives "" for a name that shows as nothing. Raises IllegalAction, naming the cause."""
    spaced = " ".join(without_direction_marks(typed).split(maxsplit=limit))
    name = unicodedata.normalize("NFC", spaced[: _MOST_COMPOSED * limit + 1])
    if len(name) > limit:
        raise IllegalAction(Message("name-too-long", limit=limit))
    if has_controls(name):
        raise IllegalAction(Message("name-has-controls"))
    return "" if is_blank(name) else name


def printable(text: str) -> str:
    """One line that is safe to show in a terminal: control characters are written as escapes."""
    letters = without_direction_marks(text)
    if not has_controls(letters):
        return letters
    return "".join(ascii(each)[1:-1] if _is_control(each) else each for each in letters)


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in _CONTROL_CATEGORIES
