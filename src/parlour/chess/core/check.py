"""Whether a King is in check, and whether enough is left to mate one."""

from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import DARK, SquareSet, only, size_of
from parlour.chess.core.squares import NOWHERE, Side, Square, heading, opponent, shifted


def is_in_check(position: Position, side: Side) -> bool:
    king = position.king_of(side)
    if king == NOWHERE:
        return False
    target = only(king)
    for piece in position.pieces_of(opponent(side)):
        # Most pieces are ruled out at once: their own pattern never reaches that far.
        if piece.threats & target and _gives_check(position, piece, king):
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
    fan, target = position.fan_of(piece), only(king)
    if fan.jumped & target and position.is_free(shifted(king, heading(piece.square, king)), piece):
        return True
    return fan.attacks(position.occupied | position.walls(piece)) & target != 0


def lacks_material(position: Position) -> bool:
    """A search asks this of every position, so the first piece that could mate answers it."""
    minors: SquareSet = 0
    harmless: SquareSet = 0
    are_colour_bound = True
    for side in range(2):
        for piece in position.pieces_of(side):
            if piece.kind.minor:
                minors |= piece.squares
                are_colour_bound = are_colour_bound and piece.kind.colour_bound
            elif piece.kind.harmless:
                harmless |= piece.squares
            elif not piece.kind.royal:
                return False
    if position.credits != (0, 0):
        return False
    if minors | harmless and position.traders:
        return False
    if not minors:
        return True
    is_one_colour = are_colour_bound and (not minors & DARK or not minors & ~DARK)
    return not harmless and (is_one_colour or size_of(minors) == 1)


def _gives_check(position: Position, piece: Piece, king: Square) -> bool:
    hook = hooks_of(piece.form).threatens
    if hook is None:
        return pattern_threatens(position, piece, king) and position.may_strike(piece)
    return hook(position, piece, king) and position.may_strike(piece)
