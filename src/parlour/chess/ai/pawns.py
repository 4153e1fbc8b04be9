"""What a side's Pawns are worth, by how they stand."""

from typing import Final

from parlour.chess.ai.side_eval import SideEval
from parlour.chess.ai.terms import Pair, Table, Terms
from parlour.chess.core import square_sets
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import SquareSet, all_ahead, forward, only, sideways, size_of
from parlour.chess.core.squares import WHITE, Square, distance, file_of, own_rank

_INNER_RANKS: Final[SquareSet] = square_sets.set_of(range(8, 56))
"""A Pawn that was drafted on the back rank is no part of a structure yet."""
_CENTRE: Final[SquareSet] = square_sets.set_of([s for s in range(8, 56) if 2 <= file_of(s) <= 5])


class Pawns:
    """Most actions move no Pawn, so it remembers the last structure that it saw."""

    def __init__(self, own: SideEval, enemy: SideEval, terms: Terms) -> None:
        self._own, self._enemy, self._terms = own, enemy, terms
        self._last_seen: tuple[SquareSet, SquareSet, SquareSet, SquareSet] = (0, 0, 0, 0)
        self._structure: Pair = 0
        self._passed: SquareSet = 0

    def worth(self, position: Position) -> Pair:
        """Both sides' attacks must be mapped."""
        own, enemy = self._own, self._enemy
        pawns, pawn_attacks, enemy_pawns, enemy_attacks = self._last_seen
        if (
            pawns ^ own.pawns
            | pawn_attacks ^ own.pawn_attacks
            | enemy_pawns ^ enemy.pawns
            | enemy_attacks ^ enemy.pawn_attacks
        ):
            self._last_seen = (own.pawns, own.pawn_attacks, enemy.pawns, enemy.pawn_attacks)
            self._score_structure()
        score, passed = self._structure, self._passed
        while passed:
            square = square_sets.first_in(passed)
            passed ^= only(square)
            score += self._race(position, square)
        return score

    def _score_structure(self) -> None:
        own, enemy, terms = self._own, self._enemy, self._terms
        pawns = own.pawns & _INNER_RANKS
        isolated = pawns & ~sideways(own.pawn_files)
        doubled = pawns & all_ahead(enemy.side, pawns)
        backward = pawns & ~isolated & forward(enemy.side, enemy.pawn_attacks & ~own.pawn_span)
        score = size_of(isolated) * terms.isolated + size_of(doubled) * terms.doubled
        score += size_of(backward) * terms.backward
        room = _CENTRE & all_ahead(enemy.side, pawns) & ~enemy.pawn_attacks
        score += size_of(room) * terms.space
        score += self._by_rank(pawns & own.pawn_attacks, terms.supported)
        score += self._by_rank(pawns & sideways(pawns), terms.abreast)
        self._passed = pawns & ~(doubled | enemy.pawn_span | all_ahead(enemy.side, enemy.pawns))
        self._structure = score + self._by_rank(self._passed, terms.passed)

    def _by_rank(self, pawns: SquareSet, table: Table) -> Pair:
        score: Pair = 0
        while pawns:
            square = square_sets.first_in(pawns)
            pawns ^= only(square)
            score += table[own_rank(self._own.side, square)]
        return score

    def _race(self, position: Position, square: Square) -> Pair:
        """A passed Pawn's chances of getting through."""
        side, enemy, terms = self._own.side, self._enemy, self._terms
        rank, stop = own_rank(side, square), square + (8 if side == WHITE else -8)
        pursuer = position.king_of(enemy.side)
        score = terms.escort[rank] * distance(position.king_of(side), stop)
        score += terms.pursuit[rank] * distance(pursuer, stop)
        if position.occupied & only(stop):
            return score + terms.blockaded[rank]
        run = all_ahead(side, only(square))
        if not run & (position.occupied | enemy.attacks):
            score += terms.free_run[rank]
        if enemy.non_pawn_material == 0 and not run & position.occupied:
            goal = file_of(square) + (56 if side == WHITE else 0)
            head_start = 1 if position.turn == enemy.side else 0
            if min(5, 7 - rank) < distance(pursuer, goal) - head_start:
                score += terms.unstoppable
        return score
