"""A piece as plain data. It is never compiled, since msgspec reads its annotations."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final, NamedTuple

from parlour.chess.core.geometry import Geometry
from parlour.chess.core.squares import SideName

PieceId = int
"""Counts from 1, and is never used twice in a game."""
NOBODY: Final = 0


class Status(NamedTuple):
    """What a piece remembers. Stun, curse and cooldown count its side's turns left."""

    shield: bool = False
    stun: int = 0
    curse: int = 0
    cooldown: int = 0
    charge: int = 0
    lives: int = 0
    counter: int = 0
    """The value of the counter that its form declares."""
    link: PieceId = NOBODY
    """The piece that dies with this one."""
    target: PieceId = NOBODY
    """The piece that it has locked on to."""


@dataclass(frozen=True, slots=True)
class StatusState:
    """A `Status` as it is stored and sent. A search keeps the tuple, which is quicker to make."""

    shield: bool
    stun: int
    curse: int
    cooldown: int
    charge: int
    lives: int
    counter: int
    link: PieceId
    target: PieceId


@lru_cache(maxsize=1024)
def status_state(status: Status) -> StatusState:
    """Every event needs one, and few of them differ."""
    return StatusState(*status)


@dataclass(frozen=True, slots=True)
class PieceState:
    id: PieceId
    side: SideName
    kind: str
    form: str
    square: str
    status: StatusState
    geometry: Geometry | None
    """Its pattern, if that has outgrown its form's."""
