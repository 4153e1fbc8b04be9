"""What Parlour has to say, as keys with values. The catalogues beside this file hold the words."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

_LONGEST_QUOTE: Final = 200


@dataclass(frozen=True, slots=True, init=False)
class Message:
    """A key of the catalogue, and the values that its sentence needs."""

    key: str
    values: dict[str, str | int | Message | tuple[str | Message, ...]] = field(hash=False)

    def __init__(self, key: str, /, **values: int | Text | tuple[Text, ...]) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "values", values)


Text = str | Message
"""A string is shown as it is, in every language: it is a player's own text, or a square."""


def quoted(value: object) -> str:
    """Bad input, for a message to show. It may be megabytes long, and is cut short."""
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
