"""What happened, in order. Each event's `piece` is as the event left it.

A `how` and a `cause` are keys, which a kind may add to: the log tells them by the catalogue's
`story-HOW` and `cause-CAUSE`.
"""

from dataclasses import dataclass
from typing import Literal

from parlour.chess.core.status import PieceState

Loss = Literal["shield", "life"]


@dataclass(frozen=True, slots=True)
class Moved:
    piece: PieceState
    origin: str
    how: str


@dataclass(frozen=True, slots=True)
class Rearranged:
    """Several pieces moved at once."""

    moves: tuple[Moved, ...]


@dataclass(frozen=True, slots=True)
class Used:
    """A piece began its ability or power on a square, or on the `target` there."""

    piece: PieceState
    ability: str
    square: str
    target: PieceState | None
    is_announced: bool


@dataclass(frozen=True, slots=True)
class Attacked:
    """A capture, eat or shot began. The next event tells how the target fared."""

    piece: PieceState
    cause: str
    target: PieceState


@dataclass(frozen=True, slots=True)
class Splashed:
    piece: PieceState
    cause: str
    squares: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Survived:
    """A shield or a spare life took a hit."""

    piece: PieceState
    lost: Loss
    cause: str
    by: PieceState


@dataclass(frozen=True, slots=True)
class Destroyed:
    piece: PieceState
    cause: str
    by: PieceState


@dataclass(frozen=True, slots=True)
class Spawned:
    """A piece was spawned or bought."""

    piece: PieceState
    how: str


@dataclass(frozen=True, slots=True)
class Sold:
    piece: PieceState
    square: str
    points: int


@dataclass(frozen=True, slots=True)
class Transformed:
    """A piece changed its kind or form."""

    piece: PieceState
    how: str
    before: PieceState


@dataclass(frozen=True, slots=True)
class Changed:
    """A piece's status, pattern or side changed. A mere count has no `how`."""

    piece: PieceState
    how: str
    target: PieceState | None


Event = (
    Moved
    | Rearranged
    | Used
    | Attacked
    | Splashed
    | Survived
    | Destroyed
    | Spawned
    | Sold
    | Transformed
    | Changed
)
