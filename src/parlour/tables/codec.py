"""The one strict codec between JSON and typed dataclasses, for messages and saved data alike.

A union of dataclasses is told apart by a "type" field: the class's name in kebab case.
Text loses its direction marks as it is read, whoever supplied it.
"""

import dataclasses
import inspect
import json
import re
import reprlib
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import chain, cycle
from json.encoder import encode_basestring_ascii
from types import NoneType, UnionType
from typing import Any, Final, Literal, NoReturn, Union, get_args, get_origin, get_type_hints

from parlour.names import without_direction_marks

Json = Any
"""A field of this type is passed through, for whoever knows its shape to decode."""
Shape = Any
"""A type annotation."""
_Writer = Callable[[Any], str]
_Reader = Callable[[Json], Any]

MAX_DEPTH: Final = 24
_MAX_INTEGER: Final = 2**53 - 1
_REMEMBERED: Final = 4096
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
    for _ in range(MAX_DEPTH + 1):
        if not (nests := [item for item in level if type(item) in (dict, list)]):
            return data
        level = [*chain(*[nest.values() if type(nest) is dict else nest for nest in nests])]
    raise Malformed(f"it is nested more than {MAX_DEPTH} deep")


def dump(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"))


def write(value: object, shape: Shape) -> str:
    """A value of that shape, as JSON text."""
    return _writer(shape)(value)


def encode(value: object, shape: Shape) -> Json:
    return json.loads(write(value, shape))


def decode(data: Json, shape: Shape, where: str) -> Any:
    """Raises Malformed for any field that is missing, unknown or of another type."""
    try:
        return _reader(shape)(data)
    except _Misfit as misfit:
        raise Malformed(f"{where}{misfit.path} {misfit.complaint}") from None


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


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")


# Writing. Each struct's writer is generated, as dataclasses' methods are: it is one f-string,
# three times quicker than a loop over the fields, and every reply writes a whole view.


@cache
def _writer(shape: Shape, tag: str = "") -> _Writer:
    scope: dict[str, Any] = {"text": encode_basestring_ascii, "commas": ",".join}
    if not is_struct(shape):
        body = _expression("value", shape, scope)
    else:
        fields = [f'"type":"{tag}"'] if tag else []
        for name, field in fields_of(shape).items():
            fields.append(f'"{name}":{{{_expression(f"value.{name}", field, scope)}}}')
        body = f"f'''{{{{{','.join(fields)}}}}}'''"
    writer: _Writer = eval(f"lambda value: {body}", scope)
    # Named tuples are small, quick to hash, and mostly alike.
    return lru_cache(_REMEMBERED)(writer) if hasattr(shape, "_fields") else writer


def _expression(value: str, shape: Shape, scope: dict[str, Any]) -> str:
    """Python that gives a value's JSON. It puts whatever it calls in `scope`."""

    def named(function: _Writer) -> str:
        scope[name := f"write_{len(scope)}"] = function
        return name

    items = get_args(shape)
    if shape is str or origin_of(shape) is Literal:
        return f"text({value})"
    if shape is int:
        return f'"%d" % {value}'
    if shape is bool:
        return f'("true" if {value} else "false")'
    if is_struct(shape):
        return f"{named(_writer(shape))}({value})"
    if is_union(shape) and NoneType in items:
        (member,) = members_of(shape)
        return f'("null" if {value} is None else {_expression(value, member, scope)})'
    if is_union(shape):
        writers = {member: _writer(member, tag_of(member)) for member in items}
        return f"{named(lambda each: writers[type(each)](each))}({value})"
    if origin_of(shape) is tuple and items[-1] is Ellipsis:
        each = "text" if items[0] is str else named(_writer(items[0]))
        return f'("[%s]" % commas(map({each}, {value})) if {value} else "[]")'
    if origin_of(shape) is tuple:
        parts = [_expression(f"{value}[{i}]", item, scope) for i, item in enumerate(items)]
        return f'"[%s]" % commas([{", ".join(parts)}])'
    return f"{named(_pass_through)}({value})"


def _pass_through(data: Json) -> str:
    return data if type(data) is Written else dump(data)


# Reading


class _Misfit(Exception):
    """It gathers its path on the way out, so that sound data pays for none."""

    def __init__(self, complaint: str, path: str = "") -> None:
        self.complaint = complaint
        self.path = path


def _refuse(data: Json, expected: str, path: str = "") -> NoReturn:
    raise _Misfit(f"should be {expected}, not {reprlib.repr(data)}", path)


@cache
def _reader(shape: Shape) -> _Reader:
    if shape is Any:
        return lambda data: data
    if is_union(shape) and NoneType in get_args(shape):
        only = _reader(*members_of(shape))
        return lambda data: None if data is None else only(data)
    if is_union(shape):
        return _union_reader({tag_of(member): _reader(member) for member in members_of(shape)})
    if is_struct(shape):
        return _struct_reader(shape)
    if origin_of(shape) is tuple:
        return _tuple_reader(get_args(shape))
    if origin_of(shape) is Literal:
        words = get_args(shape)
        expected = f"one of {', '.join(words)}"
        return lambda data: data if type(data) is str and data in words else _refuse(data, expected)
    noun = _NOUNS[shape]
    if shape is int:
        return lambda n: n if type(n) is int and abs(n) <= _MAX_INTEGER else _refuse(n, noun)
    if shape is str:
        return lambda s: without_direction_marks(s) if type(s) is str else _refuse(s, noun)
    return lambda data: data if type(data) is shape else _refuse(data, noun)


def _union_reader(members: dict[str, _Reader]) -> _Reader:
    def read(data: Json) -> object:
        if type(data) is not dict:
            _refuse(data, "an object")
        tag = data.get("type")
        if type(tag) is not str or tag not in members:
            _refuse(tag, f"one of {', '.join(members)}", ".type")
        return members[tag]({name: value for name, value in data.items() if name != "type"})

    return read


def _struct_reader(struct: Shape) -> _Reader:
    fields = {name: _reader(field) for name, field in fields_of(struct).items()}
    parameters = inspect.signature(struct).parameters.values()
    required = [each.name for each in parameters if each.default is inspect.Parameter.empty]

    def read(data: Json) -> object:
        if type(data) is not dict:
            _refuse(data, "an object")
        if data.keys() != fields.keys():
            for name in (name for name in data if name not in fields):
                raise _Misfit(f"has an unknown field, {reprlib.repr(name)}")
            for name in (name for name in required if name not in data):
                raise _Misfit("is missing", f".{name}")
        values = {}
        try:
            for name, value in data.items():
                values[name] = fields[name](value)
        except _Misfit as misfit:
            misfit.path = f".{name}{misfit.path}"
            raise
        return struct(**values)

    return read


def _tuple_reader(shapes: tuple[Shape, ...]) -> _Reader:
    is_open = shapes[-1] is Ellipsis
    readers = [_reader(shape) for shape in shapes if shape is not Ellipsis]

    def read(data: Json) -> tuple[object, ...]:
        if type(data) is not list:
            _refuse(data, "a list")
        if not is_open and len(data) != len(readers):
            _refuse(data, f"a list of {len(readers)}")
        values: list[object] = []
        try:
            for each, item in zip(cycle(readers), data):
                values.append(each(item))
        except _Misfit as misfit:
            misfit.path = f"[{len(values)}]{misfit.path}"
            raise
        return tuple(values)

    return read
