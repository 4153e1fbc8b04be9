"""A table's saved form. It opens from its snapshot, so mending a rule never breaks a save."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from types import GenericAlias
from typing import Any, Final, Generic, TypeVar

from parlour import chance
from parlour.tables import codec
from parlour.tables.codec import Json, Malformed, Shape

FORMAT: Final = 1

Snapshot = TypeVar("Snapshot")
Entry = TypeVar("Entry")

_SEED_DIGITS: Final = 2 * chance.SEED_BYTES


@dataclass(frozen=True, slots=True)
class Record(Generic[Snapshot, Entry]):
    seed: int
    snapshot: Snapshot
    """The whole of the present."""
    log: Sequence[Entry]
    """The actions so far, with what chance made of them."""


@dataclass(frozen=True, slots=True)
class _Stored:
    format: int
    game: str
    rules: int
    seed: str
    snapshot: Json
    log: Json


@dataclass(frozen=True, slots=True)
class RecordFormat:
    """How one game's records are written and read."""

    game: str
    rules: int
    """Goes up when a rule changes, after which an older log may not replay."""
    snapshot: Shape
    entry: Shape

    def head(self, record: Record[Any, Any]) -> Json:
        return {
            "format": FORMAT,
            "game": self.game,
            "rules": self.rules,
            "seed": chance.as_text(record.seed),
            "snapshot": codec.encode(record.snapshot, self.snapshot),
        }

    def entries(self, entries: Sequence[object]) -> list[Json]:
        return [codec.encode(entry, self.entry) for entry in entries]

    def write(self, record: Record[Any, Any]) -> Json:
        return {**self.head(record), "log": self.entries(record.log)}

    def read(self, data: Json) -> Record[Any, Any]:
        """Raises Malformed, naming the cause."""
        refuse_newer(data, "format", FORMAT)
        refuse_newer(data, "rules", self.rules)
        stored: _Stored = codec.decode(data, _Stored, "record")
        if stored.game != self.game:
            raise Malformed("it is a record of another game")
        if not re.fullmatch(f"[0-9a-f]{{{_SEED_DIGITS}}}", stored.seed):
            raise Malformed(f"its seed should be {_SEED_DIGITS} hexadecimal digits")
        return Record(
            int(stored.seed, 16),
            codec.decode(stored.snapshot, self.snapshot, "record.snapshot"),
            codec.decode(stored.log, GenericAlias(tuple, (self.entry, ...)), "record.log"),
        )


def refuse_newer(data: Json, field: str, known: int) -> None:
    """Comes before decoding, so that newer data is called newer and not malformed."""
    version = data.get(field) if type(data) is dict else None
    if type(version) is int and version > known:
        raise Malformed("it was saved by a newer version of Parlour")
