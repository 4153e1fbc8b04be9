"""One piece on the board. It never changes: positions share it, and a change makes a new one."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, NamedTuple

from parlour.chess.kinds import Kind
from parlour.chess.patterns import Geometry, Pattern
from parlour.chess.squares import (
    AROUND,
    AROUND_BLOCK,
    BLOCKS,
    NEUTRAL,
    SIDE_NAMES,
    SINGLES,
    SQUARE_NAMES,
    Side,
    SideName,
    Square,
)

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
    lunches: int = 0
    link: PieceId = NOBODY
    """The piece that dies with this one."""
    target: PieceId = NOBODY
    """The piece that it has locked on to."""


@dataclass(frozen=True, slots=True)
class PieceState:
    """A piece as plain data."""

    id: PieceId
    side: SideName
    kind: str
    form: str
    square: str
    status: Status
    geometry: Geometry | None
    """Its pattern, if that has outgrown its form's."""


class Piece:
    """`kind` is what it is and `form` what it acts as: they differ only under a disguise."""

    __slots__ = ("form", "id", "is_restless", "kind", "pattern", "side", "square", "status")

    def __init__(
        self,
        id: PieceId,
        side: Side,
        kind: Kind,
        form: Kind,
        square: Square,
        status: Status,
        pattern: Pattern,
    ) -> None:
        self.id = id
        self.side = side
        self.kind = kind
        self.form = form
        self.square = square
        self.status = status
        self.pattern = pattern
        self.is_restless = form.is_restless or status.stun + status.curse + status.cooldown > 0

    def __repr__(self) -> str:
        return f"<{SIDE_NAMES[self.side]} {self.kind.key} {SQUARE_NAMES[self.square]}>"

    @property
    def footprint(self) -> tuple[Square, ...]:
        return footprint(self.kind, self.square)

    @property
    def surroundings(self) -> tuple[Square, ...]:
        return AROUND_BLOCK[self.square] if self.kind.large else AROUND[self.square]

    @property
    def is_charged(self) -> bool:
        return self.status.charge >= self.form.period

    @property
    def is_for_sale(self) -> bool:
        return not (self.kind.loyal or self.kind.large)

    def is_enemy_of(self, other: Piece) -> bool:
        return self.side != other.side and self.side != NEUTRAL and other.side != NEUTRAL

    def may_capture(self, other: Piece) -> bool:
        return other.side != self.side and not other.kind.royal and not other.kind.buys

    def at(self, square: Square) -> Piece:
        return Piece(self.id, self.side, self.kind, self.form, square, self.status, self.pattern)

    def on_side(self, side: Side) -> Piece:
        return Piece(self.id, side, self.kind, self.form, self.square, self.status, self.pattern)

    def with_status(self, status: Status) -> Piece:
        return Piece(self.id, self.side, self.kind, self.form, self.square, status, self.pattern)

    def with_pattern(self, pattern: Pattern) -> Piece:
        return Piece(self.id, self.side, self.kind, self.form, self.square, self.status, pattern)

    def turned_into(self, kind: Kind, form: Kind) -> Piece:
        """A change of kind or form keeps shield, stun, curse and link, and resets all else."""
        old = self.status
        status = Status(old.shield, old.stun, old.curse, lives=form.lives, link=old.link)
        return Piece(self.id, self.side, kind, form, self.square, status, form.pattern)

    def state(self) -> PieceState:
        geometry = self.pattern.geometry
        return PieceState(
            self.id,
            SIDE_NAMES[self.side],
            self.kind.key,
            self.form.key,
            SQUARE_NAMES[self.square],
            self.status,
            None if geometry == self.form.pattern.geometry else geometry,
        )


def new_piece(id: PieceId, side: Side, kind: Kind, square: Square) -> Piece:
    return Piece(id, side, kind, kind, square, Status(lives=kind.lives), kind.pattern)


def footprint(kind: Kind, square: Square) -> tuple[Square, ...]:
    """The squares that a kind would fill there. Empty if it would leave the board."""
    return BLOCKS[square] if kind.large else SINGLES[square]


def in_board_order(pieces: list[Piece]) -> list[Piece]:
    return sorted(pieces, key=lambda piece: piece.square)
