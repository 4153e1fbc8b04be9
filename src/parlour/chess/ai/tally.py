"""What one side has and where it stands, kept up to date from position to position."""

from typing import Final

from parlour.chess.ai.appraisal import HEAVY, LIGHT, MEDIUM, Appraisal, Appraiser
from parlour.chess.ai.exchange import is_plain_victim
from parlour.chess.ai.terms import Pair
from parlour.chess.core import square_sets
from parlour.chess.core.native import i64
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import (
    NO_SQUARES,
    SquareSet,
    all_ahead,
    size_of,
)
from parlour.chess.core.squares import Side, opponent, own_rank

_NO_PIECES: Final[list[Piece]] = []
_CHARGING: Final = 10
"""For each turn of a charge that isn't full. Without it, a power could as well wait for ever."""
_CROWNING: Final = 10
"""For each rank on the way to a crown. With only fitted weights, a Checker stays at home."""


class Tally:
    def __init__(self, side: Side, appraiser: Appraiser) -> None:
        self.side = side
        self._appraiser = appraiser
        self._terms = appraiser.terms
        self._counted = _NO_PIECES
        self._has_new_pawns = False

        self.material: i64 = 0
        self.non_pawn_material: i64 = 0
        self.placement: Pair = 0
        self.pawns: SquareSet = 0
        self.pawn_attacks: SquareSet = 0
        """Where its Pawns attack."""
        self.pawn_files: SquareSet = 0
        self.pawn_span: SquareSet = 0
        """Where its Pawns could ever attack."""
        self.victims: SquareSet = 0
        """Its pieces that fear capture. Below are those of at least each class."""
        self.light_victims: SquareSet = 0
        self.medium_victims: SquareSet = 0
        self.heavy_victims: SquareSet = 0
        self.slow_pieces: SquareSet = 0
        self.bombs: SquareSet = 0
        """Its pieces whose blast hits their friends."""
        self.freezers: SquareSet = 0

    def update(self, position: Position) -> None:
        """It looks only at the pieces that differ from the last update's."""
        old, new = self._counted, position.pieces_of(self.side)
        if old is new:
            return
        self._counted, self._has_new_pawns = new, False
        for index in range(i64(0), max(len(old), len(new))):
            gone = old[index] if index < len(old) else None
            come = new[index] if index < len(new) else None
            if gone is come:
                continue
            if gone is not None and come is not None and _has_only_moved(gone, come):
                self._shift(gone, come)
                continue
            if gone is not None:
                self._enter(gone, -1)
            if come is not None:
                self._enter(come, 1)
        if self._has_new_pawns:
            self._map_pawns()

    def _shift(self, gone: Piece, come: Piece) -> None:
        """The two differ only in their square, as after most actions."""
        appraisal = self._appraiser.of(come.form)
        places, offset = appraisal.places, 64 * self.side
        self.placement += i64(places[offset + come.square]) - i64(places[offset + gone.square])
        self._mark(come, appraisal, gone.squares ^ come.squares)

    def _enter(self, piece: Piece, sign: i64) -> None:
        appraisal = self._appraiser.of(piece.form)
        self.material += sign * appraisal.value
        self.non_pawn_material += i64(0) if appraisal.is_pawn else sign * appraisal.value
        place: Pair = appraisal.places[64 * self.side + piece.square]
        if not piece.is_ordinary:
            self.material += sign * self._appraiser.extras(piece)
            place += self._protection(piece, appraisal)
        if piece.form.period and not piece.is_charged:
            self.material += sign * _CHARGING * i64(piece.status.charge)
        if piece.form.crowned is not None:
            is_crowned = piece.pattern is not piece.form.pattern
            ranks = i64(7) if is_crowned else own_rank(piece.side, piece.square)
            self.material += sign * _CROWNING * ranks
        if piece.form.counter is not None and appraisal.special is not None:
            place += i64(piece.status.counter) * appraisal.special.counter
        self.placement += sign * place
        self._mark(piece, appraisal, piece.squares)

    def _mark(self, piece: Piece, appraisal: Appraisal, squares: SquareSet) -> None:
        """Toggles those squares in each set that the piece belongs to."""
        if appraisal.is_pawn:
            self.pawns ^= squares
            self._has_new_pawns = True
        self.slow_pieces ^= squares if appraisal.is_slow else NO_SQUARES
        self.bombs ^= squares if appraisal.is_bomb else NO_SQUARES
        self.freezers ^= squares if appraisal.freezes else NO_SQUARES
        if appraisal.is_victim and (piece.is_ordinary or is_plain_victim(piece)):
            self.victims ^= squares
            self.light_victims ^= squares if appraisal.weight >= LIGHT else NO_SQUARES
            self.medium_victims ^= squares if appraisal.weight >= MEDIUM else NO_SQUARES
            self.heavy_victims ^= squares if appraisal.weight >= HEAVY else NO_SQUARES

    def _protection(self, piece: Piece, appraisal: Appraisal) -> Pair:
        score: Pair = self._terms.link if piece.status.link else i64(0)
        return score + appraisal.value // 100 * self._terms.shield if piece.status.shield else score

    def _map_pawns(self) -> None:
        self.pawn_attacks = 0
        for piece in self._counted:
            if piece.squares & self.pawns:
                self.pawn_attacks |= piece.fan.threats
        ahead = all_ahead(self.side, self.pawns)
        self.pawn_span = square_sets.sideways(ahead)
        self.pawn_files = self.pawns | ahead | all_ahead(opponent(self.side), self.pawns)

    def classes_in(self, squares: SquareSet) -> i64:
        """The sum of the classes of its victims there."""
        if not squares & self.light_victims:
            return 0
        dear = size_of(squares & self.medium_victims) + size_of(squares & self.heavy_victims)
        return dear + size_of(squares & self.light_victims)


def _has_only_moved(gone: Piece, come: Piece) -> bool:
    """A piece that can be crowned gains worth as it advances, so it is counted afresh."""
    return gone.fingerprint == come.fingerprint and come.form.crowned is None
