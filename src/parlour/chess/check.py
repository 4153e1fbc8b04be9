"""Whether a King is in check."""

from parlour.chess.patterns import BY_JUMP, BY_LINE
from parlour.chess.piece import Piece
from parlour.chess.position import Position
from parlour.chess.squares import NOWHERE, Side, Square, between, heading, opponent, shifted


def is_in_check(position: Position, side: Side) -> bool:
    king = position.kings[side]
    if king == NOWHERE:
        return False
    enemy = opponent(side)
    for piece in position.pieces.values():
        if piece.side != enemy:
            continue
        # Most pieces are ruled out by one look-up: their own pattern never reaches that far.
        may_reach = piece.form.has_odd_reach or king in piece.pattern.threats[enemy][piece.square]
        if may_reach and _gives_check(position, piece, king):
            return True
    return False


def checkers(position: Position, side: Side) -> list[Piece]:
    """The pieces that check the side's King."""
    king = position.kings[side]
    if king == NOWHERE:
        return []
    return [piece for piece in position.army(opponent(side)) if _gives_check(position, piece, king)]


def pattern_threatens(position: Position, piece: Piece, king: Square) -> bool:
    """Whether the piece's pattern would capture on the King's square."""
    way = position.reach_of(piece).threats[piece.side][piece.square].get(king, 0)
    if way & BY_JUMP and position.is_free(shifted(king, heading(piece.square, king)), piece):
        return True
    if not way & BY_LINE:
        return False
    walls = position.walls(piece)
    for square in between(piece.square, king):
        if position.board[square] is not None or square in walls:
            return False
    return True


def _gives_check(position: Position, piece: Piece, king: Square) -> bool:
    threatens = piece.form.threatens or pattern_threatens
    return (
        threatens(position, piece, king)
        and not position.is_held(piece)
        and not position.is_pacified(piece)
    )
