"""The actions that a side could try, before asking whether its King would be safe."""

from functools import lru_cache

from parlour.chess.actions import (
    BUY,
    END,
    JUMP,
    MOVE,
    USE,
    Action,
    origin_of,
    pack,
    target_of,
    verb_of,
)
from parlour.chess.kinds import Kind
from parlour.chess.patterns import Pattern
from parlour.chess.piece import NOBODY, Piece, footprint
from parlour.chess.position import Position
from parlour.chess.squares import SQUARES, Side, Square, own_rank


def candidates(position: Position) -> list[Action]:
    if position.has_lost_a_king:
        return []
    if position.chaser != NOBODY:
        return [*follow_ups(position), END]
    actions: list[Action] = []
    for piece in position.pieces.values():
        if piece.side == position.turn and not position.is_held(piece):
            actions += piece_actions(position, piece)
    if position.credits[position.turn]:
        actions += _purchases(position)
    return actions


def follow_ups(position: Position) -> list[Action]:
    chaser = position.pieces.get(position.chaser)
    if chaser is None or chaser.form.follow_up is None or position.is_held(chaser):
        return []
    return chaser.form.follow_up.actions(position, chaser)


def piece_actions(position: Position, piece: Piece) -> list[Action]:
    """Its moves, captures and ability, supposing that it isn't held."""
    form = piece.form
    if form.moves is not None:
        actions = form.moves(position, piece)
    else:
        actions = pattern_actions(position, piece, position.reach_of(piece))
    if form.ability is not None and piece.is_charged:
        for target in form.ability.targets(position, piece):
            actions.append(pack(USE, piece.square, target))
    return actions


def pattern_actions(position: Position, piece: Piece, pattern: Pattern) -> list[Action]:
    board, walls = position.board, position.walls(piece)
    may_aim = not position.is_pacified(piece)
    move = pack(MOVE, piece.square, 0)
    actions: list[Action] = []
    for squares, moves, captures in pattern.rays[piece.side][piece.square]:
        steps = 0
        for square in squares:
            if square in walls:
                break
            steps += 1
            other = board[square]
            if other is None:
                if steps <= moves:
                    actions.append(move | square)
                continue
            is_capture = may_aim and steps <= captures and piece.may_capture(other)
            if is_capture or (other.kind.buys and steps <= moves and piece.is_for_sale):
                actions.append(move | square)
            break
    for over, landing in pattern.jumps[piece.side][piece.square]:
        other = board[over]
        is_victim = other is not None and piece.may_capture(other) and over not in walls
        if may_aim and is_victim and position.is_free(landing, piece):
            actions.append(pack(JUMP, piece.square, landing))
    return actions


def victims(position: Position, action: Action) -> list[Piece]:
    """The pieces that a move or a jump would capture."""
    verb, origin, target = verb_of(action), origin_of(action), target_of(action)
    if verb == JUMP:
        return [position.piece_at((origin + target) // 2)]
    if verb != MOVE:
        return []
    piece = position.piece_at(origin)
    if piece.kind.large:
        entered = position.pieces_on(footprint(piece.kind, target))
        return [other for other in entered if other is not piece]
    other = position.board[target]
    return [] if other is None or other.kind.buys else [other]


@lru_cache(maxsize=128)
def home_squares(side: Side, kind: Kind) -> tuple[Square, ...]:
    """Where the kind would stand wholly on the ranks that it may be drafted or bought on."""
    return tuple(
        square
        for square in SQUARES
        if (squares := footprint(kind, square))
        and all(own_rank(side, each) < kind.home_ranks for each in squares)
    )


def is_at_limit(position: Position, side: Side, kind: Kind) -> bool:
    return kind.unique and any(piece.kind is kind for piece in position.army(side))


def _purchases(position: Position) -> list[Action]:
    side = position.turn
    return [
        pack(BUY, shelf, square)
        for shelf, kind in enumerate(position.rulebook.shops[side])
        if kind.cost <= position.points[side] and not is_at_limit(position, side, kind)
        for square in home_squares(side, kind)
        if all(position.is_free(each) for each in footprint(kind, square))
    ]
