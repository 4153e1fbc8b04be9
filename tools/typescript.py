"""Writes the client's types from the protocol's dataclasses. `make types` runs it."""

import json
from pathlib import Path
from types import NoneType
from typing import Any, Final, Literal, get_args

from parlour.tables import protocol
from parlour.tables.codec import (
    Shape,
    fields_of,
    is_struct,
    is_union,
    members_of,
    origin_of,
    tag_of,
)
from parlour.tables.games import TABLES
from parlour.tables.online import commands, room, view
from parlour.tables.online import protocol as online

OUTPUT: Final = Path(__file__).resolve().parent.parent / "web" / "src" / "generated"

_HEADER: Final = "// Generated from the Python dataclasses by `make types`. Do not edit.\n"
_PLAIN: Final = {str: "string", int: "number", bool: "boolean", Any: "unknown", NoneType: "null"}


class _Module:
    def __init__(self) -> None:
        self._structs: dict[str, Shape] = {}
        self._declarations: list[str] = []

    def declare(self, name: str, shape: Shape) -> None:
        expression = "never" if shape is None else self._expression(shape)
        if expression != name:
            members = expression.replace(" | (", "\n  | (")
            self._declarations.append(f"export type {name} =\n  | {members};\n")

    def text(self) -> str:
        return "\n".join([_HEADER, *self._declarations])

    def _expression(self, shape: Shape) -> str:
        arguments = get_args(shape)
        if is_struct(shape):
            return self._interface(shape)
        if is_union(shape) and NoneType in arguments:
            return " | ".join(map(self._expression, arguments))
        if is_union(shape):
            return " | ".join(map(self._tagged, members_of(shape)))
        if origin_of(shape) is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin_of(shape) is tuple and arguments[-1] is Ellipsis:
            return f"ReadonlyArray<{self._expression(arguments[0])}>"
        if origin_of(shape) is tuple:
            return f"readonly [{', '.join(map(self._expression, arguments))}]"
        return _PLAIN[shape]

    def _tagged(self, struct: Shape) -> str:
        rest = f" & {self._interface(struct)}" if fields_of(struct) else ""
        return f'({{ readonly type: "{tag_of(struct)}" }}{rest})'

    def _interface(self, struct: Shape) -> str:
        name: str = struct.__name__
        if name not in self._structs:
            self._structs[name] = struct
            fields = "".join(
                f"  readonly {field}: {self._expression(shape)};\n"
                for field, shape in fields_of(struct).items()
            )
            self._declarations.append(f"export interface {name} {{\n{fields}}}\n")
        elif self._structs[name] is not struct:
            raise TypeError(f"Two of the protocol's types are called {name}.")
        return name


def _online() -> str:
    module = _Module()
    module.declare("ClientMessage", online.ClientMessage)
    module.declare("ServerMessage", online.ServerMessage)
    module.declare("RoomCommand", commands.Command)
    module.declare("Summary", view.Summary)
    return f"{module.text()}\nexport const PROTOCOL = {online.VERSION};\n"


def modules() -> dict[str, str]:
    """The text of each generated file, by its name."""
    shared = _Module()
    shared.declare("ClientMessage", protocol.ClientMessage)
    shared.declare("HostMessage", protocol.HostMessage)
    files = {"protocol.ts": f"{shared.text()}\nexport const PROTOCOL = {protocol.VERSION};\n"}
    for game, table in TABLES.items():
        module = _Module()
        for part in ("command", "event", "view", "guide", "query", "answer"):
            module.declare(part.title(), getattr(table.schema, part))
        schema = room.GAMES[game].schema
        module.declare("OnlineCommand", room.command_shape(game))
        module.declare("Shared", schema.view)
        files[f"{game}.ts"] = module.text()
    files["online.ts"] = _online()
    return files


if __name__ == "__main__":
    OUTPUT.mkdir(exist_ok=True)
    for name, text in modules().items():
        (OUTPUT / name).write_text(text, encoding="utf-8")
