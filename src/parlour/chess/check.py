"""Whether a King is in check."""

from parlour.chess.patterns import BY_JUMP, BY_LINE
from parlour.chess.piece import Piece
from parlour.chess.position import Position
from parlour.chess.squares import NOWHERE, Side, Square, between, heading, opponent, shifted


def is_in_check(position: Position, side: Side) -> bool:
    king = position.kings[side]
    return king != NOWHERE and is_threatened(position, king, opponent(side))


def is_threatened(position: Position, square: Square, enemy: Side) -> bool:
    """Whether the piece on the square would be in check, were it a King."""
    for piece in position.roster(enemy):
        # Most pieces are ruled out by one look-up: their own pattern never reaches that far.
        if piece.threats[square] and _gives_check(position, piece, square):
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
    way = position.reach_of(piece).threats[piece.side][piece.square][king]
    if way & BY_JUMP and position.is_free(shifted(king, heading(piece.square, king)), piece):
        return True
    if not way & BY_LINE:
        return False
    walls = position.walls(piece)
    for square in between(piece.square, king):
        if position.board[square] is not None or (len(walls) > 0 and square in walls):
            return False
    return True


def _gives_check(position: Position, piece: Piece, king: Square) -> bool:
    hook = piece.form.threatens
    reaches = (
        pattern_threatens(position, piece, king) if hook is None else hook(position, piece, king)
    )
    return reaches and not position.is_held(piece) and not position.is_pacified(piece)
