"""The one strict codec between JSON and typed dataclasses, for messages and saved data alike.

A union of dataclasses is told apart by a "type" field: the class's name in kebab case.
"""

import dataclasses
import inspect
import json
import re
import reprlib
from collections.abc import Callable
from functools import cache
from json.encoder import encode_basestring_ascii
from types import NoneType, UnionType
from typing import Any, Final, Literal, NoReturn, Union, get_args, get_origin, get_type_hints

Json = Any
"""A field of this type is passed through, for whoever knows its shape to decode."""
Shape = Any
"""A type annotation."""

MAX_DEPTH: Final = 24
_MAX_INTEGER: Final = 2**53 - 1
_NOUNS: Final = {str: "text", int: "a whole number", bool: "true or false"}


class Malformed(ValueError):
    """The data isn't what it should be. The message says where, and how."""


class Written(str):
    """JSON text, which `write` puts in a `Json` field as it is."""

    __slots__ = ()


def as_clause(error: ValueError) -> str:
    """An error's message, made to follow a colon and end the sentence."""
    text = str(error).rstrip(".")
    return f"{text[:1].lower()}{text[1:]}."


def parse(text: str) -> Json:
    try:
        data = json.loads(text, parse_constant=_refuse_constant)
    except RecursionError:
        raise Malformed(f"it is nested more than {MAX_DEPTH} deep") from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Malformed(f"it isn't valid JSON from {where}") from None
    except ValueError as error:
        raise Malformed(f"it isn't valid JSON ({error})") from None
    level = [data]
    for _ in range(MAX_DEPTH):
        groups = [item.values() if type(item) is dict else item for item in level if _nests(item)]
        level = [child for group in groups for child in group]
    if any(map(_nests, level)):
        raise Malformed(f"it is nested more than {MAX_DEPTH} deep")
    return data


def dump(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"))


def encode(value: object, shape: Shape) -> Json:
    return _encoder(shape)(value)


def write(value: object, shape: Shape) -> str:
    """The text of `dump(encode(value, shape))`, with no data built on the way."""
    return _writer(shape)(value)


def decode(data: Json, shape: Shape, where: str) -> Any:
    """Raises Malformed for any field that is missing, unknown or of another type."""
    if shape is Any:
        return data
    if is_union(shape):
        return _decode_union(data, shape, where)
    if is_struct(shape):
        return _decode_struct(data, shape, where)
    if origin_of(shape) is tuple:
        return _decode_tuple(data, get_args(shape), where)
    if origin_of(shape) is Literal:
        if type(data) is not str or data not in get_args(shape):
            _refuse(data, where, f"one of {', '.join(get_args(shape))}")
    elif type(data) is not shape or (shape is int and abs(data) > _MAX_INTEGER):
        _refuse(data, where, _NOUNS[shape])
    return data


def origin_of(shape: Shape) -> object:
    """`tuple` for `tuple[int, ...]`, and so on."""
    return get_origin(shape)


def is_union(shape: Shape) -> bool:
    return origin_of(shape) in (Union, UnionType)


def is_struct(shape: Shape) -> bool:
    """A dataclass or a named tuple."""
    return isinstance(shape, type) and (
        dataclasses.is_dataclass(shape) or hasattr(shape, "_fields")
    )


@cache
def fields_of(struct: Shape) -> dict[str, Shape]:
    return get_type_hints(struct)


def members_of(union: Shape) -> list[Shape]:
    """The union's members other than None."""
    return [member for member in get_args(union) if member is not NoneType]


def tag_of(struct: type) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", struct.__name__).lower()


def _nests(item: Json) -> bool:
    return type(item) in (dict, list)


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")


def _refuse(data: Json, where: str, expected: str) -> NoReturn:
    raise Malformed(f"{where} should be {expected}, not {reprlib.repr(data)}")


def _same(value: object) -> object:
    return value


@cache
def _encoder(shape: Shape) -> Callable[[Any], Json]:
    """Built once for each shape, since every reply encodes a whole view."""
    if is_union(shape):
        return _union_encoder(members_of(shape))
    if is_struct(shape):
        fields = [(name, _encoder(field)) for name, field in fields_of(shape).items()]
        return lambda value: {name: each(getattr(value, name)) for name, each in fields}
    if origin_of(shape) is tuple:
        items = [_encoder(item) for item in get_args(shape) if item is not Ellipsis]
        if len(items) == 1:
            return lambda value: list(map(items[0], value))
        return lambda value: [each(item) for each, item in zip(items, value, strict=True)]
    return _same


def _union_encoder(members: list[Shape]) -> Callable[[Any], Json]:
    if len(members) == 1:
        only = _encoder(members[0])
        return lambda value: None if value is None else only(value)
    tags = {member: tag_of(member) for member in members}
    return lambda value: {"type": tags[type(value)], **encode(value, type(value))}


@cache
def _writer(shape: Shape, tag: str = "") -> Callable[[Any], str]:
    if is_struct(shape):
        fields = [(name, _writer(field)) for name, field in fields_of(shape).items()]
        parts = [f'"type":"{tag}"'] * bool(tag) + [f'"{name}":%s' for name, _ in fields]
        form = f"{{{','.join(parts)}}}"
        return lambda value: form % tuple([each(getattr(value, name)) for name, each in fields])
    if is_union(shape) and NoneType in get_args(shape):
        only = _writer(*members_of(shape))
        return lambda value: "null" if value is None else only(value)
    if is_union(shape):
        writers = {member: _writer(member, tag_of(member)) for member in members_of(shape)}
        return lambda value: writers[type(value)](value)
    if origin_of(shape) is tuple and get_args(shape)[-1] is Ellipsis:
        item = _writer(get_args(shape)[0])
        return lambda value: f"[{','.join(map(item, value))}]"
    if shape is str or origin_of(shape) is Literal:
        return encode_basestring_ascii
    if shape is int:
        return str
    if shape is bool:
        return ("false", "true").__getitem__
    return lambda value: value if type(value) is Written else dump(encode(value, shape))


@cache
def _tagged(union: Shape) -> dict[str, Shape]:
    return {tag_of(member): member for member in members_of(union)}


def _decode_union(data: Json, union: Shape, where: str) -> Any:
    if NoneType in get_args(union):
        (member,) = members_of(union)
        return None if data is None else decode(data, member, where)
    if type(data) is not dict:
        _refuse(data, where, "an object")
    members, tag = _tagged(union), data.get("type")
    if type(tag) is not str or tag not in members:
        _refuse(tag, f"{where}.type", f"one of {', '.join(members)}")
    fields = {name: value for name, value in data.items() if name != "type"}
    return _decode_struct(fields, members[tag], where)


@cache
def _required(struct: Shape) -> list[str]:
    parameters = inspect.signature(struct).parameters.values()
    return [each.name for each in parameters if each.default is inspect.Parameter.empty]


def _decode_struct(data: Json, struct: Shape, where: str) -> Any:
    if type(data) is not dict:
        _refuse(data, where, "an object")
    fields = fields_of(struct)
    for name in data:
        if name not in fields:
            raise Malformed(f"{where} has an unknown field, {reprlib.repr(name)}")
    for name in _required(struct):
        if name not in data:
            raise Malformed(f"{where}.{name} is missing")
    return struct(**{name: decode(data[name], fields[name], f"{where}.{name}") for name in data})


def _decode_tuple(data: Json, items: tuple[Shape, ...], where: str) -> tuple[Any, ...]:
    if type(data) is not list:
        _refuse(data, where, "a list")
    if items[-1] is Ellipsis:
        items = items[:1] * len(data)
    elif len(data) != len(items):
        _refuse(data, where, f"a list of {len(items)}")
    return tuple(decode(data[i], item, f"{where}[{i}]") for i, item in enumerate(items))
