"""The actions that a side could try, before asking whether its King would be safe."""

from functools import lru_cache
from typing import Final

from parlour.chess.core.actions import BUY, END, JUMP, MOVE, USE, Action, pack, unpack
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.kinds import Kind
from parlour.chess.core.native import i64
from parlour.chess.core.patterns import Fan, Pattern
from parlour.chess.core.piece import Piece, footprint, is_near_promotion
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import only
from parlour.chess.core.squares import SQUARES, Side, Square, own_rank
from parlour.chess.core.status import NOBODY

# How many of the candidates to list. A search has no time for all of them everywhere.
EVERYTHING: Final = 2
NO_SHOP_OR_POWERS: Final = 1
"""Purchases and powers can run to hundreds."""
TACTICS: Final = 0
"""At least the captures, the promotions, and the abilities that need no charge."""


def candidates(position: Position, scope: int = EVERYTHING) -> list[Action]:
    if position.has_lost_a_king:
        return []
    if position.chaser != NOBODY:
        return [*follow_ups(position), END]
    actions: list[Action] = []
    for piece in position.pieces_of(position.turn):
        if not position.is_held(piece):
            _add_piece_actions(actions, position, piece, scope)
    if scope == EVERYTHING and position.credits[position.turn]:
        actions += _purchases(position)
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
    _add_piece_actions(actions, position, piece, EVERYTHING)
    return actions


def pattern_actions(position: Position, piece: Piece, pattern: Pattern) -> list[Action]:
    actions: list[Action] = []
    _add_fan_actions(actions, position, piece, pattern.fan(piece.side, piece.square), True)
    return actions


def _add_piece_actions(actions: list[Action], position: Position, piece: Piece, scope: int) -> None:
    hooks = hooks_of(piece.form)
    if hooks.moves is not None:
        actions += hooks.moves(position, piece)
    else:
        quiet_too = scope != TACTICS or is_near_promotion(piece)
        _add_fan_actions(actions, position, piece, position.fan_of(piece), quiet_too)
    ability = hooks.ability
    if ability is None or not piece.is_charged:
        return
    needed = EVERYTHING if ability.is_power else NO_SHOP_OR_POWERS if piece.form.period else TACTICS
    if scope >= needed:
        for target in ability.targets(position, piece):
            actions.append(pack(USE, piece.square, target))


def _add_fan_actions(
    actions: list[Action], position: Position, piece: Piece, fan: Fan, quiet_too: bool
) -> None:
    others = position.occupied & ~position.squares_of(piece.side)
    if not quiet_too and not fan.threats & others:
        return
    walls, may_aim = position.walls(piece), not position.is_pacified(piece)
    stops, move = position.occupied | walls, pack(MOVE, piece.square, 0)
    for ray in fan.rays:
        if not quiet_too and not ray.attacks(stops) & others:
            continue
        steps, moves, square = i64(0), ray.moves if quiet_too else i64(0), piece.square
        while steps < ray.length:
            steps, square = steps + 1, square + ray.step
            if not stops & only(square):
                if steps <= moves:
                    actions.append(move | square)
                continue
            if others & ~walls & only(square):
                other = position.piece_at(square)
                is_capture = may_aim and steps <= ray.captures and piece.may_capture(other)
                if is_capture or (other.kind.buys and steps <= moves and piece.is_for_sale):
                    actions.append(move | square)
            break
    if may_aim and fan.jumped & others:
        _add_jumps(actions, position, piece, fan)


def _add_jumps(actions: list[Action], position: Position, piece: Piece, fan: Fan) -> None:
    walls = position.walls(piece)
    for over, landing in fan.jumps:
        other = position.board[over]
        is_victim = other is not None and piece.may_capture(other) and not walls & only(over)
        if is_victim and position.is_free(landing, piece):
            actions.append(pack(JUMP, piece.square, landing))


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


def vacancies(position: Position, side: Side, kind: Kind) -> list[Square]:
    """The kind's home squares on which no piece is in its way."""
    return [s for s in home_squares(side, kind) if not position.pieces_on(footprint(kind, s))]


def is_at_limit(position: Position, side: Side, kind: Kind) -> bool:
    return kind.unique and any(piece.kind is kind for piece in position.army(side))


def _purchases(position: Position) -> list[Action]:
    side = position.turn
    return [
        pack(BUY, index, square)
        for index, kind in enumerate(position.rulebook.shops[side])
        if kind.cost <= position.points[side] and not is_at_limit(position, side, kind)
        for square in home_squares(side, kind)
        if all(position.is_free(each) for each in footprint(kind, square))
    ]
