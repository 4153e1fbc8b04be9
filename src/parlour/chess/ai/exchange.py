"""What a piece stands to lose on a square, if both sides go on capturing there while it pays."""

from typing import Final

from parlour.chess.ai.appraisal import Appraiser, attacks_of, is_plain_victim
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import SquareSet, only
from parlour.chess.core.squares import Side, Square, opponent

_A_KING: Final = 20_000


def risk(appraiser: Appraiser, position: Position, piece: Piece, target: Square) -> int:
    standing = position.occupied & ~piece.squares & ~only(target)
    stake = _stake(appraiser, piece)
    return _winnings(appraiser, position, opponent(piece.side), only(target), stake, standing)


def _stake(appraiser: Appraiser, piece: Piece) -> int:
    if piece.kind.royal:
        return _A_KING
    return appraiser.worth(piece) if is_plain_victim(piece) else 0


def _winnings(
    appraiser: Appraiser,
    position: Position,
    side: Side,
    target: SquareSet,
    prize: int,
    standing: SquareSet,
) -> int:
    """What the side makes of a prize on the target, taking it with its cheapest piece."""
    if prize == 0:
        return 0
    captor: Piece | None = None
    least = _A_KING + 1
    for piece in position.pieces_of(side):
        if not piece.squares & standing or (piece.form.aim is None and not piece.threats & target):
            continue
        stake = _stake(appraiser, piece)
        if stake < least and _can_strike(position, piece, target, standing):
            captor, least = piece, stake
    if captor is None:
        return 0
    standing &= ~captor.squares
    return max(0, prize - _winnings(appraiser, position, opponent(side), target, least, standing))


def _can_strike(position: Position, piece: Piece, target: SquareSet, standing: SquareSet) -> bool:
    if not attacks_of(position, piece, standing) & target:
        return False
    return not position.is_held(piece) and not position.is_pacified(piece)
