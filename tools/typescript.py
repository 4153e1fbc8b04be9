"""Writes the client's types from the protocol's. `make types` runs it."""

import dataclasses
import json
from datetime import date
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Final, Literal, Union, get_args, get_origin, get_type_hints

from parlour.local.session import local_game, temporary_game
from parlour.protocol import messages
from parlour.protocol.messages import GameName
from parlour.rooms import commands, past_games, standings, summary
from parlour.rooms.room import LOBBIES
from parlour.tables.chess.table import ChessTable
from parlour.tables.codec import Data, Shape, Tagged, encode, tag_of
from parlour.tables.ludo.table import LudoTable
from parlour.tables.table import Schema
from parlour.text import Message

OUTPUT: Final = Path(__file__).resolve().parent.parent / "web" / "src" / "generated"

_HEADER: Final = "// Generated from the Python types by `make types`. Do not edit.\n"
_PLAIN: Final = {
    str: "string",
    date: "string",
    int: "number",
    bool: "boolean",
    Any: "unknown",
    NoneType: "null",
}


class _Module:
    def __init__(self) -> None:
        self._structs: dict[str, Shape] = {}
        self._declarations: list[str] = []

    def declare(self, name: str, *shapes: Shape) -> None:
        """The union of the shapes. Every event is tagged as it is sent."""
        members = [each for shape in shapes if shape for each in _members(shape)]
        spell = self._event if name == "Event" else self._expression
        if (lines := [*dict.fromkeys(map(spell, members))] or ["never"]) != [name]:
            union = "".join(f"\n  | {line}" for line in lines)
            self._declarations.append(f"export type {name} ={union};\n")

    def define_defaults(self, name: str, struct: Shape) -> None:
        self._declarations.append(
            f"export const {name}: {self._interface(struct)} = {encode(struct())};\n"
        )

    def text(self) -> str:
        return "\n".join([_HEADER, *self._declarations])

    def _event(self, shape: Shape) -> str:
        if issubclass(shape, Tagged):
            return self._interface(shape)
        return f'({{ readonly type: "{tag_of(shape.__name__)}" }} & {self._interface(shape)})'

    def _expression(self, shape: Shape) -> str:
        origin: object = get_origin(shape)
        arguments = get_args(shape)
        if origin in (Union, UnionType):
            return " | ".join(map(self._expression, arguments))
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin is dict:
            return f"{{ readonly [name: string]: {self._expression(arguments[1])} }}"
        if origin is list or (origin is tuple and arguments[-1] is Ellipsis):
            return f"ReadonlyArray<{self._expression(arguments[0])}>"
        if origin is tuple:
            return f"readonly [{', '.join(map(self._expression, arguments))}]"
        return _PLAIN.get(shape) or self._interface(shape)

    def _interface(self, struct: Shape) -> str:
        name: str = struct.__name__
        if not (dataclasses.is_dataclass(struct) or issubclass(struct, Data)):
            raise TypeError(f"{name} isn't written as a JSON object.")
        if name not in self._structs:
            self._structs[name] = struct
            fields = {"type": f'"{tag_of(name)}"'} if issubclass(struct, Tagged) else {}
            fields |= {key: self._expression(each) for key, each in get_type_hints(struct).items()}
            body = "".join(f"  readonly {key}: {spelt};\n" for key, spelt in fields.items())
            self._declarations.append(f"export interface {name} {{\n{body}}}\n")
        elif self._structs[name] is not struct:
            raise TypeError(f"Two of the protocol's types are called {name}.")
        return name


def _members(shape: Shape) -> tuple[Shape, ...]:
    origin: object = get_origin(shape)
    return get_args(shape) if origin in (Union, UnionType) else (shape,)


def _protocol() -> str:
    module = _Module()
    module.declare("Message", Message)
    module.declare("PageMessage", messages.PageMessage)
    module.declare("BackendMessage", messages.BackendMessage)
    return module.text()


def _rooms() -> str:
    module = _Module()
    module.declare("RoomCommand", commands.Command)
    module.declare("RoomQuery", past_games.Query, standings.ExportStandings)
    module.declare("RoomAnswer", past_games.Answer)
    module.declare("Summary", summary.Summary)
    return module.text()


def _game(name: GameName, table: Schema) -> str:
    local, room = local_game(name).schema, LOBBIES[name].schema
    temporary = temporary_game(name).schema
    module = _Module()
    module.declare("Command", table.command, local.command, temporary.command, room.command)
    module.declare("Query", table.query, local.query)
    module.declare("Answer", table.answer, local.answer)
    module.declare("Event", table.event, local.event)
    module.declare("View", table.view)
    module.declare("PrivateView", table.private_view)
    module.declare("Guide", table.guide)
    module.declare("Report", table.report)
    module.declare("LocalView", local.view)
    module.declare("RoomOptions", room.options)
    # A room's page may have no profile to take them from.
    module.define_defaults("DEFAULT_PREFERENCES", get_type_hints(local.view)["preferences"])
    return module.text()


def modules() -> dict[str, str]:
    """The text of each generated file, by its name."""
    return {
        "protocol.ts": _protocol(),
        "rooms.ts": _rooms(),
        "ludo.ts": _game("ludo", LudoTable.schema),
        "chess.ts": _game("chess", ChessTable.schema),
    }


if __name__ == "__main__":
    for name, text in modules().items():
        (OUTPUT / name).write_text(text, encoding="utf-8")
