"""What Parlour has to say, as keys with values. The catalogues beside this file hold the words."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final, TypeVar, cast

LONGEST_LINE: Final = 200
"""In characters. No refusal or preview repeats more of any input than this."""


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
Value = TypeVar("Value", bound=int | Text | tuple[Text, ...])


def quoted(value: object) -> str:
    """Bad input, for a message to show. It may be megabytes long, and is cut short."""
    text = repr(value[:LONGEST_LINE] if isinstance(value, str) else value)
    return text if len(text) <= LONGEST_LINE else f"{text[: LONGEST_LINE - 1]}…"


def one_line(text: str) -> str:
    """Long text loses its middle, since msgspec quotes a value and then names the field."""
    if len(text) > LONGEST_LINE:
        half = LONGEST_LINE // 2
        text = f"{text[:half]}…{text[1 - half :]}"
    return " ".join(text.splitlines())


def shortened(value: Value) -> Value:
    """With every string in it cut to one line."""
    short: object = value
    if isinstance(value, str):
        short = one_line(value)
    elif isinstance(value, tuple):
        short = tuple(map(shortened, value))
    elif isinstance(value, Message):
        short = Message(value.key, **{name: shortened(each) for name, each in value.values.items()})
    return cast(Value, short)
