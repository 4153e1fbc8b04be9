"""What a piece stands to lose on a square, if both sides go on capturing there while it pays."""

from typing import Final

from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.core.native import i64
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import SquareSet, around, only
from parlour.chess.core.squares import Square, opponent

_A_KING: Final = 20_000


def attacks_of(position: Position, piece: Piece, blocked: SquareSet) -> SquareSet:
    """Roughly where it could strike, were it neither held nor pacified."""
    if piece.kind.large:
        return around(piece.squares)
    fan = position.fan_of(piece)
    attacks = fan.attacks(blocked) | fan.jumped
    if piece.form.aim is not None:
        attacks |= piece.form.aim.fan(piece.side, piece.square).attacks(blocked)
    return attacks


def is_plain_victim(piece: Piece) -> bool:
    """Whether capturing it simply wins it."""
    if piece.form.hooks.acts_on_death:
        return False
    return piece.is_ordinary or not (piece.status.shield or piece.status.lives)


def risk(appraiser: Appraiser, position: Position, piece: Piece, target: Square) -> i64:
    return _loss(appraiser, position, piece, only(target), position.occupied & ~only(target))


def _stake(appraiser: Appraiser, piece: Piece) -> i64:
    if piece.kind.royal:
        return _A_KING
    return appraiser.worth(piece) if is_plain_victim(piece) else i64(0)


def _loss(
    appraiser: Appraiser, position: Position, victim: Piece, target: SquareSet, standing: SquareSet
) -> i64:
    """What the victim's side loses once it is on the target, if the cheapest enemy takes it."""
    prize = _stake(appraiser, victim)
    if prize == 0:
        return 0
    standing &= ~victim.squares
    captor: Piece | None = None
    least: i64 = _A_KING + 1
    for piece in position.pieces_of(opponent(victim.side)):
        if not piece.squares & standing or (piece.form.aim is None and not piece.threats & target):
            continue
        if attacks_of(position, piece, standing) & target and position.may_strike(piece):
            stake = _stake(appraiser, piece)
            if stake < least:
                captor, least = piece, stake
    if captor is None:
        return 0
    return max(0, prize - _loss(appraiser, position, captor, target, standing))
