"""Measures JSON as text, so that junk is refused quickly and without being built."""

from array import array
from itertools import accumulate
from typing import Final

from parlour.errors import InvalidData
from parlour.text import Message

DEEPEST: Final = 100
"""Under Pyodide, deep nesting kills the worker before a parser can raise RecursionError."""
BYTES_PER_CONTAINER: Final = 12
"""A list or an object takes up to 200 bytes of memory. Parlour's own average over 20 of text."""
FREE_CONTAINERS: Final = 4000

_STEPS: Final = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
"""As signed bytes, 1 for a bracket that opens and -1 for one that closes."""
_DIGITS_AS_ZEROS: Final = bytes.maketrans(b"123456789", b"0" * 9)
_NOT_IN_UTF_8: Final = b"\xff"


def check_nesting(json: bytes) -> None:
    """Takes UTF-8. Raises InvalidData if its lists and objects are too deep, or too many."""
    if json.count(b"[") + json.count(b"{") <= DEEPEST:
        return
    steps = _outside_strings(json, b"[{]}").translate(_STEPS)
    most = FREE_CONTAINERS + len(json) // BYTES_PER_CONTAINER
    if max(accumulate(array("b", steps[: 2 * most])), default=0) > DEEPEST:
        raise InvalidData(Message("data-too-deep"))
    if steps.count(1) > most or len(steps) > 2 * most:
        raise InvalidData(Message("data-too-dense"))


def check_numbers(json: bytes, most_digits: int) -> None:
    """Takes UTF-8. Raises InvalidData if a number is longer."""
    marked = json.translate(_DIGITS_AS_ZEROS).replace(b"0" * (most_digits + 1), _NOT_IN_UTF_8)
    if _NOT_IN_UTF_8 in marked and _outside_strings(marked, _NOT_IN_UTF_8):
        raise InvalidData(Message("data-number-too-long", digits=most_digits))


def _outside_strings(json: bytes, wanted: bytes) -> bytes:
    """Each of the wanted bytes that stands outside a string, in order."""
    unescaped = json.replace(b"\\\\", b"").replace(b'\\"', b"") if b"\\" in json else json
    kept = unescaped.translate(None, bytes(range(256)).translate(None, wanted + b'"'))
    # Most strings are now empty, and dropping those first is many times quicker.
    # They are split as text, since joining bytes takes 80 bytes of memory for each part.
    parts = kept.replace(b'""', b"").decode("latin-1").split('"')
    return "".join(parts[::2]).encode("latin-1")
