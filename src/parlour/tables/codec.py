"""Reads and writes JSON with msgspec, for messages and saved data alike."""

import re
from typing import Any, Final, TypeVar, overload

import msgspec

from parlour.errors import InvalidData
from parlour.names import without_direction_marks
from parlour.text import Message

T = TypeVar("T")
Json = Any
"""Passed through, for whoever knows its shape. To be written, it may also hold typed values."""
Shape = Any
"""A type annotation."""

_LONGEST_DETAIL: Final = 200
_ESCAPES: Final = re.compile(r"(\\\\|\\u(?![0-9a-fA-F]{4}).*)|\\u(?:202[a-eA-E]|206[6-9])", re.S)
"""What stays, or else an escaped direction mark. An escaped backslash stays, and so does all that
follows half an escape, which dropping a mark could make whole."""


def tag_of(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name.rpartition(".")[2]).lower()


class Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Anything that is sent or stored."""


class Tagged(Data, frozen=True, tag=tag_of):
    """A member of a union. Its "type" field is its class's name in kebab case."""


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def encoded(value: object) -> msgspec.Raw:
    """Encodes a value now, so that any number of messages can hold it at no further cost."""
    return msgspec.Raw(msgspec.json.encode(value))


def tagged(event: object) -> Json:
    """An event with its "type". The rules' own are plain dataclasses, which have none."""
    return {"type": tag_of(type(event).__name__), **msgspec.to_builtins(event)}


def parse(text: str) -> Json:
    """Text loses its direction marks, whoever supplied it. Raises InvalidData."""
    try:
        return msgspec.json.decode(_ESCAPES.sub(r"\1", without_direction_marks(text)))
    except RecursionError:
        raise InvalidData(Message("data-too-deep")) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InvalidData(Message("data-not-json", detail=_detail(error))) from None


@overload
def convert(data: Json, shape: type[T], part: str) -> T: ...
@overload
def convert(data: Json, shape: Shape, part: str) -> Any: ...
def convert(data: Json, shape: Shape, part: str) -> Any:
    """Raises InvalidData, naming the `part` and the field that is missing, unknown or mistyped."""
    try:
        return msgspec.convert(data, shape)
    except RecursionError:
        raise InvalidData(Message("data-too-deep")) from None
    except msgspec.ValidationError as error:
        raise InvalidData(Message("data-wrong-shape", part=part, detail=_detail(error))) from None


def _detail(error: Exception) -> str:
    """msgspec quotes the value, which may be megabytes long, and names the field at the end."""
    text, half = str(error), _LONGEST_DETAIL // 2
    return text if len(text) <= _LONGEST_DETAIL else f"{text[:half]}…{text[-half:]}"
