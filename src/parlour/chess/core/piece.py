"""One piece on the board. It never changes: positions share it, and a change makes a new one."""

from __future__ import annotations

from random import Random
from typing import Final

from parlour.chess.core import squares
from parlour.chess.core.kinds import Kind
from parlour.chess.core.native import i64, mypyc_attr
from parlour.chess.core.patterns import Pattern
from parlour.chess.core.square_sets import BOARD, SquareSet, around, block, only
from parlour.chess.core.squares import NEUTRAL, SIDE_NAMES, SQUARE_NAMES, SQUARES, Side, Square
from parlour.chess.core.status import PieceId, PieceState, Status, status_state

_LOW_BITS: Final = 2**30 - 1
_AS_IT_IS: Final = -1
_SALTS: Final = [Random(square).getrandbits(30) | 1 for square in SQUARES]


@mypyc_attr(acyclic=True, free_list_len=1)
class Piece:
    """`kind` is what it is and `form` what it acts as: they differ only under a disguise."""

    def __init__(
        self,
        id: PieceId,
        side: Side,
        kind: Kind,
        form: Kind,
        square: Square,
        status: Status,
        pattern: Pattern,
        twin: Piece | None = None,
    ) -> None:
        """`twin` is the same piece on another square, from which all else can be copied."""
        self.id = id
        self.side = side
        self.kind = kind
        self.form = form
        self.square = square
        self.status = status
        self.pattern = pattern
        self.squares: SquareSet = block(square) if kind.large else only(square)
        self.fan = pattern.fan(side, square)
        self.threats: SquareSet = self.fan.threats
        """It certainly gives no check on any other square."""
        if form.has_odd_reach:
            self.threats = around(self.squares) if form.close_range else BOARD
        if twin is None:
            self.is_counting: bool = status.stun + status.curse + status.cooldown > 0
            self.is_charged: bool = form.period == 0 or status.charge >= form.period
            self.needs_upkeep: bool = form.needs_upkeep or self.is_counting
            has_outgrown = pattern is not form.pattern
            self.is_ordinary: bool = not (
                has_outgrown or status.shield or status.lives or status.stun or status.link
            )
            """Whether it is worth, and dies, just as any other in its form."""
            self.is_stunned: bool = status.stun > 0
            self.is_cursed: bool = status.curse > 0
            parts = (side, kind.number, form.number, status, pattern.fingerprint)
            self.fingerprint: i64 = hash(parts) & _LOW_BITS
            """Tells it from other pieces, its square and its id aside, within one process."""
        else:
            self.needs_upkeep, self.fingerprint = twin.needs_upkeep, twin.fingerprint
            self.is_counting, self.is_charged = twin.is_counting, twin.is_charged
            self.is_ordinary = twin.is_ordinary
            self.is_stunned, self.is_cursed = twin.is_stunned, twin.is_cursed
        self.key: i64 = self.fingerprint * i64(_SALTS[square])
        """The same, with its square."""
        self._more_charged: Piece | None = None
        self._state: PieceState | None = None

    def __repr__(self) -> str:
        return f"<{SIDE_NAMES[self.side]} {self.kind.key} {SQUARE_NAMES[self.square]}>"

    @property
    def footprint(self) -> tuple[Square, ...]:
        return footprint(self.kind, self.square)

    @property
    def surroundings(self) -> tuple[Square, ...]:
        return squares.AROUND_BLOCK[self.square] if self.kind.large else squares.AROUND[self.square]

    @property
    def is_for_sale(self) -> bool:
        return not (self.kind.loyal or self.kind.large)

    def is_beside(self, square: Square) -> bool:
        return around(self.squares) & only(square) != 0

    def is_enemy_of(self, other: Piece) -> bool:
        return self.side != other.side and self.side != NEUTRAL and other.side != NEUTRAL

    def may_capture(self, other: Piece) -> bool:
        return other.side != self.side and not other.kind.royal and not other.kind.buys

    def status_with(
        self,
        *,
        shield: bool | None = None,
        stun: int = _AS_IT_IS,
        curse: int = _AS_IT_IS,
        cooldown: int = _AS_IT_IS,
        charge: int = _AS_IT_IS,
        lives: int = _AS_IT_IS,
        counter: int = _AS_IT_IS,
        link: PieceId = _AS_IT_IS,
        target: PieceId = _AS_IT_IS,
    ) -> Status:
        """As `status._replace` would give, but natively once compiled."""
        old = self.status
        fields = (
            old.shield if shield is None else shield,
            old.stun if stun < 0 else stun,
            old.curse if curse < 0 else curse,
            old.cooldown if cooldown < 0 else cooldown,
            old.charge if charge < 0 else charge,
            old.lives if lives < 0 else lives,
            old.counter if counter < 0 else counter,
            old.link if link < 0 else link,
            old.target if target < 0 else target,
        )
        return tuple.__new__(Status, fields)

    def at(self, square: Square) -> Piece:
        return Piece(
            self.id, self.side, self.kind, self.form, square, self.status, self.pattern, self
        )

    def on_side(self, side: Side) -> Piece:
        return Piece(self.id, side, self.kind, self.form, self.square, self.status, self.pattern)

    def with_status(self, status: Status) -> Piece:
        return Piece(self.id, self.side, self.kind, self.form, self.square, status, self.pattern)

    def more_charged(self) -> Piece:
        """A turn nearer to being ready. It is kept, since a search asks after every action."""
        if self._more_charged is None:
            self._more_charged = self.with_status(self.status_with(charge=self.status.charge + 1))
        return self._more_charged

    def with_pattern(self, pattern: Pattern) -> Piece:
        return Piece(self.id, self.side, self.kind, self.form, self.square, self.status, pattern)

    def turned_into(self, kind: Kind, form: Kind) -> Piece:
        """A change of kind or form keeps shield, stun, curse and link, and resets all else."""
        old = self.status
        status = Status(old.shield, old.stun, old.curse, lives=form.lives, link=old.link)
        return Piece(self.id, self.side, kind, form, self.square, status, form.pattern)

    def state(self) -> PieceState:
        """It is kept, since every view and every save asks for that of each piece."""
        if self._state is None:
            self._state = PieceState(
                self.id,
                SIDE_NAMES[self.side],
                self.kind.key,
                self.form.key,
                SQUARE_NAMES[self.square],
                status_state(self.status),
                None if self.pattern.is_like(self.form.pattern) else self.pattern.geometry,
            )
        return self._state


def new_piece(id: PieceId, side: Side, kind: Kind, square: Square) -> Piece:
    return Piece(id, side, kind, kind, square, Status(lives=kind.lives), kind.pattern)


def footprint(kind: Kind, square: Square) -> tuple[Square, ...]:
    """The squares that a kind would fill there. Empty if it would leave the board."""
    return squares.BLOCKS[square] if kind.large else squares.SINGLES[square]


def is_near_promotion(piece: Piece) -> bool:
    return piece.form.promotion is not None and squares.own_rank(piece.side, piece.square) == 6


def is_due_to_promote(piece: Piece) -> bool:
    return piece.form.promotes and squares.own_rank(piece.side, piece.square) == 7


def insert_in_order(pieces: list[Piece], piece: Piece) -> None:
    place = len(pieces)
    pieces.append(piece)
    while place > 0 and pieces[place - 1].square > piece.square:
        pieces[place] = pieces[place - 1]
        place -= 1
        pieces[place] = piece
