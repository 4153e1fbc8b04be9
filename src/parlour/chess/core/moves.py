"""The actions that a side could try, before asking whether its King would be safe."""

from functools import lru_cache

from parlour.chess.core.actions import (
    BUY,
    END,
    JUMP,
    MOVE,
    USE,
    Action,
    pack,
    target_of,
    unpack,
    verb_of,
)
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.kinds import Kind
from parlour.chess.core.patterns import Fan, Pattern
from parlour.chess.core.piece import Piece, footprint
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import NO_SQUARES, SquareSet, block, first_in, only
from parlour.chess.core.squares import SQUARES, Side, Square, own_rank
from parlour.chess.core.status import NOBODY


def candidates(position: Position) -> list[Action]:
    if position.has_lost_a_king:
        return []
    if position.chaser != NOBODY:
        return [*follow_ups(position), END]
    actions: list[Action] = []
    for piece in position.pieces_of(position.turn):
        if not position.is_held(piece):
            _add_piece_actions(actions, position, piece)
    if position.has_credit:
        actions += purchases(position)
    return actions


def follow_ups(position: Position) -> list[Action]:
    chaser = position.find(position.chaser)
    if chaser is None or position.is_held(chaser):
        return []
    follow_up = hooks_of(chaser.form).follow_up
    return [] if follow_up is None else follow_up.actions(position, chaser)


def piece_actions(position: Position, piece: Piece) -> list[Action]:
    """Its moves, captures and ability, supposing that it isn't held."""
    actions: list[Action] = []
    _add_piece_actions(actions, position, piece)
    return actions


def pattern_actions(position: Position, piece: Piece, pattern: Pattern) -> list[Action]:
    actions: list[Action] = []
    _add_fan_actions(actions, position, piece, pattern.fan(piece.side, piece.square))
    return actions


def ability_actions(position: Position, piece: Piece) -> list[Action]:
    ability = hooks_of(piece.form).ability
    if ability is None or not piece.is_charged:
        return []
    return [pack(USE, piece.square, target) for target in ability.targets(position, piece)]


def free_squares(position: Position, piece: Piece, fan: Fan) -> SquareSet:
    """Where it can make a quiet move."""
    stops = position.occupied | position.walls(piece)
    return fan.moves(stops) & ~stops


def taken_squares(position: Position, piece: Piece, fan: Fan) -> SquareSet:
    """Where it can capture, jumps aside, or be sold."""
    others = position.occupied & ~position.squares_of(piece.side)
    traders = position.traders if piece.is_for_sale else NO_SQUARES
    if not fan.threats & others and not traders:
        return 0
    walls = position.walls(piece)
    stops = position.occupied | walls
    found = fan.moves(stops) & traders if traders else NO_SQUARES
    if not position.is_pacified(piece):
        found |= fan.attacks(stops) & others & ~(position.traders | position.kings)
    return found & ~walls


def _add_piece_actions(actions: list[Action], position: Position, piece: Piece) -> None:
    hooks = hooks_of(piece.form)
    if hooks.moves is not None:
        actions += hooks.moves(position, piece)
    else:
        _add_fan_actions(actions, position, piece, position.fan_of(piece))
    if hooks.ability is not None:
        actions += ability_actions(position, piece)


def _add_fan_actions(actions: list[Action], position: Position, piece: Piece, fan: Fan) -> None:
    targets = free_squares(position, piece, fan) | taken_squares(position, piece, fan)
    while targets:
        actions.append(pack(MOVE, piece.square, first_in(targets)))
        targets &= targets - 1
    if fan.jumped & position.occupied:
        actions += jumps(position, piece, fan)


def jumps(position: Position, piece: Piece, fan: Fan) -> list[Action]:
    actions: list[Action] = []
    for over, landing in fan.jumps:
        for other in position.within_aim(piece, only(over)):
            if piece.may_capture(other) and position.is_free(landing, piece):
                actions.append(pack(JUMP, piece.square, landing))
    return actions


def is_capture(position: Position, piece: Piece, action: Action) -> bool:
    """Of a move or a jump by the piece. It says sooner what `victims` would."""
    target = target_of(action)
    entered = block(target) & ~piece.squares if piece.kind.large else only(target)
    return verb_of(action) == JUMP or entered & position.occupied & ~position.traders != 0


def victims(position: Position, action: Action) -> list[Piece]:
    """The pieces that a move or a jump would capture."""
    verb, origin, target = unpack(action)
    if verb == JUMP:
        return [position.piece_at((origin + target) // 2)]
    if verb != MOVE:
        return []
    piece = position.piece_at(origin)
    if piece.kind.large:
        entered = position.pieces_on(footprint(piece.kind, target))
        return [other for other in entered if other is not piece]
    other = position.occupant(target)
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


def vacancies(position: Position, side: Side, kind: Kind) -> list[Square]:
    """The kind's home squares on which no piece is in its way."""
    return [s for s in home_squares(side, kind) if not position.pieces_on(footprint(kind, s))]


def is_at_limit(position: Position, side: Side, kind: Kind) -> bool:
    return kind.unique and any(piece.kind is kind for piece in position.pieces_of(side))


def purchases(position: Position) -> list[Action]:
    """Those that the side to move can afford, supposing that it has a credit."""
    side, actions = position.turn, list[Action]()
    taken = position.occupied | position.walls()
    for index, kind in enumerate(position.rulebook.shops[side]):
        is_affordable = position.rulebook.price(kind) <= position.points[side]
        if is_affordable and not is_at_limit(position, side, kind):
            for square in home_squares(side, kind):
                if not taken & (block(square) if kind.large else only(square)):
                    actions.append(pack(BUY, index, square))
    return actions
