"""How good a position looks, in hundredths of a Pawn."""

from functools import lru_cache
from typing import Final

from parlour.chess.kinds import Kind
from parlour.chess.piece import Piece
from parlour.chess.position import Position
from parlour.chess.squares import (
    AROUND,
    NEUTRAL,
    PLAYERS,
    SQUARES,
    Side,
    Square,
    distance,
    file_of,
    opponent,
    own_rank,
    rank_of,
)

_SHIELD: Final = 90
_SPARE_LIFE: Final = 380
_STUNNED_TURN: Final = 30
_LEARNED_LINE: Final = 30
_SHOP_POINT: Final = 60
_ENDGAME_MATERIAL: Final = 1400
"""With less than this against it, a King is a fighter and need not hide."""
_PROMOTION_BY_RANK: Final = (0, 0, 6, 14, 28, 55, 110, 0)

_CENTRALITY: Final = tuple(
    min(file_of(square), 7 - file_of(square)) + min(rank_of(square), 7 - rank_of(square))
    for square in SQUARES
)
"""0 in a corner, and 6 in the middle."""


def worth(piece: Piece) -> int:
    status = piece.status
    value = piece.form.value + _SHIELD * status.shield + _SPARE_LIFE * status.lives
    if piece.pattern is not piece.form.pattern:
        learned = len(piece.pattern.geometry.lines) - len(piece.form.pattern.geometry.lines)
        value += _LEARNED_LINE * learned
    return value - _STUNNED_TURN * status.stun


def material(position: Position, side: Side) -> int:
    """The side's lead in pieces alone."""
    pieces = (piece for piece in position.pieces.values() if piece.side != NEUTRAL)
    return sum(worth(piece) if piece.side == side else -worth(piece) for piece in pieces)


def evaluate(position: Position) -> int:
    """For the side to move. Both Kings must be alive."""
    armies, placing = [0, 0], [0, 0]
    for piece in position.pieces.values():
        side = piece.side
        if side != NEUTRAL and not piece.kind.royal:
            armies[side] += worth(piece)
            placing[side] += _placement(piece.form)[side][piece.square]
            # Most odd pieces are slow, and matter only once they have closed in.
            placing[side] -= 4 * distance(piece.square, position.kings[opponent(side)])
    for side in PLAYERS:
        placing[side] += _king_placement(position, side, armies[side], armies[opponent(side)])
        if position.credits[side]:
            armies[side] += _SHOP_POINT * min(position.points[side], 9 * position.credits[side])
    mover, other = position.turn, opponent(position.turn)
    return armies[mover] + placing[mover] - armies[other] - placing[other]


@lru_cache(maxsize=64)
def _placement(form: Kind) -> list[list[int]]:
    def bonus(side: Side, square: Square) -> int:
        advance = _PROMOTION_BY_RANK[own_rank(side, square)] if form.on_last_rank else 0
        return advance + _CENTRALITY[square] * (3 if form.advances else 6)

    return [[bonus(side, square) for square in SQUARES] for side in PLAYERS]


def _king_placement(position: Position, side: Side, own: int, enemy: int) -> int:
    king = position.kings[side]
    if enemy >= _ENDGAME_MATERIAL:
        return _shelter(position, side, king) - 18 * own_rank(side, king)
    if own > enemy + 300:
        # To finish a won game, drive their King to the edge and walk up to it.
        theirs = position.kings[opponent(side)]
        return -22 * _CENTRALITY[theirs] - 14 * distance(king, theirs)
    return 8 * _CENTRALITY[king]


def _shelter(position: Position, side: Side, king: Square) -> int:
    score = 0
    for square in AROUND[king]:
        piece = position.board[square]
        if piece is not None:
            is_comfort = piece.side == side and piece.form.caution is None
            score += 10 if is_comfort else -45
    return score
