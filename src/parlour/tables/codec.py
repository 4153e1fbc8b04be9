"""Reads and writes JSON with msgspec, for messages and saved data alike."""

import re
from functools import cache
from types import UnionType
from typing import Any, Final, TypeVar, get_args, overload

import msgspec

from parlour.errors import InvalidData
from parlour.names import without_direction_marks
from parlour.tables import json_limits
from parlour.text import Message

T = TypeVar("T")
Json = Any
"""Passed through, for whoever knows its shape. To be written, it may also hold typed values."""
Shape = Any
"""A type annotation."""

_MOST_DIGITS: Final = 20
"""msgspec would take thousands, and a reply repeats the id that it answers."""
_ESCAPED_MARK: Final = re.compile(r"\\u20(?:2[a-eA-E]|6[6-9])")
_HALF_AN_ESCAPE: Final = re.compile(r"\\u(?![0-9a-fA-F]{4})")


@cache
def tag_of(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name.rpartition(".")[2]).lower()


class Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """Anything that is sent or stored. It holds no cycle, so the garbage collector skips it."""


class Tagged(Data, frozen=True, tag=tag_of):
    """A member of a union. Its "type" field is its class's name in kebab case."""


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def encoded(value: object) -> msgspec.Raw:
    """Encodes a value now, so that any number of messages can hold it at no further cost."""
    return msgspec.Raw(msgspec.json.encode(value))


def as_json(value: object) -> Json:
    """As it would be read back."""
    return msgspec.json.decode(msgspec.json.encode(value))


def size(value: object) -> int:
    """Of its JSON, in bytes."""
    return len(msgspec.json.encode(value))


def tagged(event: object) -> Json:
    """An event with its "type". The rules' own are plain dataclasses, which have none."""
    return {"type": tag_of(type(event).__name__), **msgspec.to_builtins(event)}


def parse(text: str, most_digits: int = _MOST_DIGITS) -> Json:
    """Text loses its direction marks, whoever supplied it. Raises InvalidData."""
    try:
        json = _without_escaped_marks(without_direction_marks(text)).encode()
        json_limits.check_nesting(json)
        data = msgspec.json.decode(json)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InvalidData(Message("data-not-json", detail=str(error))) from None
    json_limits.check_numbers(json, most_digits)
    return data


def parse_own(text: str) -> Json:
    """For what a server wrote itself, which needs none of those checks. Raises InvalidData."""
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError as error:
        raise InvalidData(Message("data-not-json", detail=str(error))) from None


@overload
def convert(data: Json, shape: type[T], part: str) -> T: ...
@overload
def convert(data: Json, shape: Shape, part: str) -> Any: ...
def convert(data: Json, shape: Shape, part: str) -> Any:
    """Raises InvalidData, naming the `part` and the field that is missing, unknown or mistyped."""
    try:
        return msgspec.convert(data, _narrowed(shape, data))
    except RecursionError:
        raise InvalidData(Message("data-too-deep")) from None
    except msgspec.ValidationError as error:
        raise InvalidData(Message("data-wrong-shape", part=part, detail=str(error))) from None


def _narrowed(shape: Shape, data: Json) -> Shape:
    """msgspec keeps what it has worked out about a struct, but studies a union at every call."""
    tag = data.get("type") if isinstance(shape, UnionType) and isinstance(data, dict) else None
    return _members_by_tag(shape).get(tag, shape) if isinstance(tag, str) else shape


@cache
def _members_by_tag(union: UnionType) -> dict[str, Shape]:
    structs = (each for each in get_args(union) if isinstance(each, type))
    return {tag_of(each.__name__): each for each in structs if issubclass(each, Tagged)}


def _without_escaped_marks(text: str) -> str:
    if not _ESCAPED_MARK.search(text):
        return text
    # With an escaped backslash spelt another way, every backslash begins an escape.
    spelt_out = text.replace("\\\\", "\\u005c")
    # Dropping a mark could make half an escape whole.
    return text if _HALF_AN_ESCAPE.search(spelt_out) else _ESCAPED_MARK.sub("", spelt_out)
