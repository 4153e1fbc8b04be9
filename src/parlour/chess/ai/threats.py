"""What a side's threats are worth. Both sides' attacks must be mapped."""

from parlour.chess.ai.side_eval import SideEval
from parlour.chess.ai.terms import Pair, Table, Terms
from parlour.chess.core import square_sets
from parlour.chess.core.native import i64
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import (
    SquareSet,
    around,
    forward,
    size_of,
)


def threats(position: Position, own: SideEval, enemy: SideEval, terms: Terms) -> Pair:
    to_move = i64(position.turn == own.side)
    loose = enemy.victims & own.attacks & ~enemy.attacks
    pushed = forward(own.side, own.pawns) & ~position.occupied & ~enemy.pawn_attacks
    pushed &= own.attacks | ~enemy.attacks
    pushed_attacks = square_sets.sideways(forward(own.side, pushed))
    by_cheap, by_light = (
        own.cheap_attacks & enemy.light_victims,
        own.light_attacks & enemy.medium_victims,
    )
    by_medium = own.medium_attacks & enemy.heavy_victims
    serious = by_cheap | by_light | by_medium | loose & enemy.light_victims
    firm = enemy.pawn_attacks | enemy.doubly_attacked
    blasted = around(enemy.bombs & own.attacks) & position.squares_of(enemy.side)
    return (
        size_of(own.attacks & enemy.attacks & ~firm) * terms.restriction
        + enemy.classes_in(loose & enemy.held) * i64(terms.held_and_loose[to_move])
        + _each(by_cheap, terms.cheap_threat, to_move)
        + _each(by_light, terms.light_threat, to_move)
        + _each(by_medium, terms.medium_threat, to_move)
        + _each(serious & (serious - 1), terms.fork, to_move)
        + _each(enemy.victims & own.doubly_attacked & ~firm, terms.pressure, to_move)
        + _each(own.aimed_attacks & enemy.light_victims, terms.aimed_threat, to_move)
        + _each(blasted, terms.blast_threat, to_move)
        + _each(pushed_attacks & enemy.light_victims, terms.push_threat, to_move)
        + _each(loose & enemy.light_victims, terms.loose_piece, to_move)
        + _each(loose & ~enemy.light_victims, terms.loose_cheap, to_move)
    )


def _each(squares: SquareSet, table: Table, index: i64) -> Pair:
    return size_of(squares) * i64(table[index]) if squares else i64(0)
