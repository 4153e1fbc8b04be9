"""What the safety of a side's King is worth. Both sides' attacks must be mapped."""

from typing import Final

from parlour.chess.ai.side_eval import SideEval, entry
from parlour.chess.ai.terms import Pair, Terms
from parlour.chess.core.patterns import slides
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import forward, only, sideways, size_of, spread
from parlour.chess.core.squares import EVERY_WAY

_LINES: Final = slides(EVERY_WAY)


def king_safety(position: Position, own: SideEval, enemy: SideEval, terms: Terms) -> Pair:
    king = position.king_of(own.side)
    ring, front = spread(only(king)), forward(own.side, only(king) | sideways(only(king)))
    beyond = forward(own.side, front)
    score = entry(terms.shelter, size_of(own.pawns & front))
    score += entry(terms.far_shelter, size_of(own.pawns & beyond))
    score += entry(terms.storm, size_of(enemy.pawns & (beyond | forward(own.side, beyond))))
    score += entry(terms.attackers, enemy.king_attackers)
    score += entry(terms.bare_files, size_of((only(king) | sideways(only(king))) & ~own.pawn_files))
    score += entry(terms.flights, size_of(ring & ~enemy.attacks & ~position.squares_of(own.side)))
    score += entry(terms.near_pawns, size_of(spread(ring) & (own.pawns | enemy.pawns)))
    if enemy.slow_pieces:
        score += entry(terms.intruders, size_of(spread(ring) & enemy.slow_pieces))
    # Without a heavy piece, or a crowd, an attack seldom comes to anything.
    is_dangerous = enemy.heavy_victims != 0 or enemy.king_attackers > 2
    if is_dangerous:
        open_lines = _LINES.fan(own.side, king).attacks(position.squares_of(own.side) | enemy.pawns)
        score += entry(terms.exposure, size_of(open_lines) >> 1)
        score += entry(terms.weak_squares, size_of(ring & enemy.attacks & ~own.doubly_attacked))
        if enemy.king_attackers > 1:
            score += entry(terms.siege, enemy.king_attacks)
    unguarded = ~own.attacks | (ring & enemy.doubly_attacked & ~own.doubly_attacked)
    safe = unguarded & ~position.squares_of(enemy.side)
    if enemy.light_checks & safe:
        score += terms.light_check
    if enemy.medium_checks & safe:
        score += terms.medium_check
    if enemy.heavy_checks & safe:
        score += terms.heavy_check
    return score
