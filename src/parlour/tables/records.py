"""A table's saved form. It opens from its snapshot, so mending a rule never breaks a save."""

from collections.abc import Callable
from typing import Annotated, Any, Final, Generic, NamedTuple, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from parlour import chance
from parlour.errors import InvalidData
from parlour.tables import codec
from parlour.tables.codec import Data, Json, Shape
from parlour.text import Message

FORMAT: Final = 2
"""Of everything that is stored: records, profiles, files and rooms."""
LARGEST_HEAD: Final = 200_000
"""In bytes, of a record up to its log's first entry. Every step goes over that part."""

Seed = Annotated[str, Meta(pattern=rf"\A[0-9a-f]{{{2 * chance.SEED_BYTES}}}\Z")]
Scenario = TypeVar("Scenario")
Snapshot = TypeVar("Snapshot")
Entry = TypeVar("Entry")


class Record(Data, Generic[Scenario, Snapshot, Entry], frozen=True):
    format: int
    game: str
    rules: int
    seed: Seed
    scenario: Scenario
    snapshot: Snapshot
    """The whole of the present. It doesn't grow as the game goes on."""
    log: list[Entry]
    """The actions so far, with what chance made of them."""


AnyRecord = Record[Any, Any, Any]


class RecordFormat(NamedTuple):
    """How one game's records are made and read."""

    game: str
    rules: int
    """Goes up when a rule changes, after which an older log may not replay."""
    shape: Shape
    from_format_1: Callable[[Json], Json]
    """The upgrade. It is given unchecked JSON, and raises InvalidData if that makes no sense."""

    def make(
        self, seed: int, scenario: Scenario, snapshot: Snapshot, log: list[Entry]
    ) -> Record[Scenario, Snapshot, Entry]:
        return Record(FORMAT, self.game, self.rules, chance.as_text(seed), scenario, snapshot, log)

    def read(self, data: Json) -> AnyRecord:
        """Reads any released format. Raises InvalidData, naming the cause."""
        header = codec.convert(data, dict[str, Json], "record")
        is_old = format_of(data) == 1
        if header.get("game", self.game) != self.game:
            raise InvalidData(Message("data-of-another-game"))
        refuse_newer(data, "rules", self.rules)
        upgraded = self.from_format_1(data) if is_old else data
        record: AnyRecord = codec.convert(upgraded, self.shape, "record")
        if codec.size(replace(record, log=record.log[:1])) > LARGEST_HEAD:
            raise InvalidData(Message("data-head-too-large"))
        return record


def game_id(seed: int) -> str:
    """It is the same on every device, and doesn't give the seed away."""
    return chance.as_text(chance.derive(seed, "name", 0))[:12]


def format_of(data: Json) -> Json:
    """Raises InvalidData if it is newer than this Parlour's."""
    refuse_newer(data, "format", FORMAT)
    return data.get("format") if isinstance(data, dict) else None


def refuse_newer(data: Json, field: str, known: int) -> None:
    """Comes before decoding, so that newer data is called newer and not damaged."""
    version = data.get(field) if isinstance(data, dict) else None
    if isinstance(version, int) and version > known:
        raise InvalidData(Message("data-newer"))
