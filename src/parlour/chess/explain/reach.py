"""The squares that a player picks to have a piece act."""

from parlour.chess.core.actions import USE, Action, origin_of, target_of, verb_of
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.moves import piece_actions
from parlour.chess.core.piece import Piece, footprint
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import SquareSet, only, squares_in
from parlour.chess.core.squares import NEUTRAL, Square


def squares_to_pick(position: Position, action: Action) -> tuple[Square, ...]:
    """The squares that stand for a piece's action: for a Giant, those at the far edge."""
    piece, target = position.piece_at(origin_of(action)), target_of(action)
    if verb_of(action) == USE:
        ability = hooks_of(piece.form).ability
        is_on_square = ability is not None and ability.on_square
        return (target,) if is_on_square else position.piece_at(target).footprint
    reached = footprint(piece.kind, target)
    if not piece.kind.large:
        return reached
    entered = [each for each in reached if each not in piece.footprint]
    is_stomp = len(entered) == len(reached)
    return tuple([each for each in entered if not (is_stomp and piece.is_beside(each))])


def reach_of(position: Position, piece: Piece) -> list[Square]:
    """Where it could act, were it its turn and its King safe."""
    if piece.side == NEUTRAL or position.is_held(piece):
        return []
    ability = hooks_of(piece.form).ability
    # A power that reaches the whole board would only hide how its piece moves.
    is_power = ability is not None and ability.is_power
    reach: SquareSet = 0
    for action in piece_actions(position, piece):
        if not (is_power and verb_of(action) == USE):
            for square in squares_to_pick(position, action):
                reach |= only(square)
    return squares_in(reach)
