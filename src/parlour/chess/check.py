"""Whether a King is in check."""

from parlour.chess.piece import Piece
from parlour.chess.position import Position
from parlour.chess.square_sets import only
from parlour.chess.squares import NOWHERE, Side, Square, heading, opponent, shifted


def is_in_check(position: Position, side: Side) -> bool:
    king = position.king_of(side)
    if king == NOWHERE:
        return False
    throne = only(king)
    for piece in position.roster(opponent(side)):
        # Most pieces are ruled out at once: their own pattern never reaches that far.
        if piece.threats & throne and _gives_check(position, piece, king):
            return True
    return False


def checkers(position: Position, side: Side) -> list[Piece]:
    """The pieces that check the side's King."""
    king = position.king_of(side)
    if king == NOWHERE:
        return []
    return [piece for piece in position.army(opponent(side)) if _gives_check(position, piece, king)]


def pattern_threatens(position: Position, piece: Piece, king: Square) -> bool:
    """Whether the piece's pattern would capture on the King's square."""
    fan, throne = position.fan_of(piece), only(king)
    if fan.jumped & throne and position.is_free(shifted(king, heading(piece.square, king)), piece):
        return True
    return fan.attacks(position.occupied | position.walls(piece)) & throne != 0


def _gives_check(position: Position, piece: Piece, king: Square) -> bool:
    hook = piece.form.threatens
    reaches = (
        pattern_threatens(position, piece, king) if hook is None else hook(position, piece, king)
    )
    return reaches and not position.is_held(piece) and not position.is_pacified(piece)
