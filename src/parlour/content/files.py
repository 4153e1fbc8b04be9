"""Reads the data files beside this one."""

import pkgutil
from typing import TypeVar

import msgspec

T = TypeVar("T")


def tables_in(name: str, array: str, shape: type[T]) -> tuple[T, ...]:
    """The entries of a TOML file's array of tables."""
    entries = msgspec.toml.decode(contents_of(name))[array]
    return tuple(msgspec.convert(entry, shape) for entry in entries)


def contents_of(name: str) -> bytes:
    """In an export it is inside a zip. importlib.resources would take far longer to import."""
    data = pkgutil.get_data("parlour.content", name)
    assert data is not None
    return data
