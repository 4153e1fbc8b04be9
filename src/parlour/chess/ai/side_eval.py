"""What one side attacks, and what its pieces' activity is worth."""

from __future__ import annotations

from typing import Final

from parlour.chess.ai import special_terms
from parlour.chess.ai.appraisal import CHEAP, LIGHT, MEDIUM, Appraisal, Appraiser
from parlour.chess.ai.exchange import attacks_of
from parlour.chess.ai.tally import Tally
from parlour.chess.ai.terms import Pair, Table
from parlour.chess.core import square_sets
from parlour.chess.core.native import i64
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import (
    DARK,
    SquareSet,
    forward,
    only,
    size_of,
)
from parlour.chess.core.squares import Side, distance, own_rank

_PAWNS_THAT_COUNT: Final = 3
_IN_RANGE: Final = 6
_AT_HAND: Final = 4
"""From these many steps, nearness to the enemy's King and to its own begins to count."""


def entry(table: Table, count: i64) -> Pair:
    """The last entry stands for all beyond it."""
    return table[min(count, i64(len(table)) - 1)]


class SideEval(Tally):
    def __init__(self, side: Side, appraiser: Appraiser) -> None:
        super().__init__(side, appraiser)
        # `map_attacks` finds these. Attacks and checks are by the class of the attacker.
        self.attacks: SquareSet = 0
        self.doubly_attacked: SquareSet = 0
        self.cheap_attacks: SquareSet = 0
        self.light_attacks: SquareSet = 0
        self.medium_attacks: SquareSet = 0
        self.aimed_attacks: SquareSet = 0
        """Those of abilities, which no recapture answers."""
        self.light_checks: SquareSet = 0
        self.medium_checks: SquareSet = 0
        self.heavy_checks: SquareSet = 0
        self.held: SquareSet = 0
        self.king_attackers: i64 = 0
        self.king_attacks: i64 = 0
        """Its attacks on the squares around the enemy King."""

    def map_attacks(self, position: Position, enemy: SideEval) -> Pair:
        """Returns what its pieces' activity is worth. Both sides must be up to date."""
        self.attacks = self.cheap_attacks = self.pawn_attacks
        self.doubly_attacked = self.light_attacks = self.medium_attacks = self.aimed_attacks = 0
        self.light_checks = self.medium_checks = self.heavy_checks = 0
        self.king_attackers = self.king_attacks = self.held = 0
        terms, king = self._terms, position.king_of(enemy.side)
        walls = position.walls()
        blocked, ring = position.occupied | walls, square_sets.spread(only(king))
        own_king = position.king_of(self.side)
        pawn_count = min(size_of(self.pawns), _PAWNS_THAT_COUNT)
        mobility_area = ~(enemy.pawn_attacks | self.pawns | walls | only(own_king))
        bishops: SquareSet = 0
        score = special_terms.frozen_pawns(position, self, enemy, terms)
        for piece in position.pieces_of(self.side):
            if piece.squares & self.pawns:
                continue
            appraisal = self._appraiser.of(piece.form)
            if position.is_held(piece):
                self.held |= piece.squares
                score += special_terms.hold(position, piece, appraisal.value, enemy, terms)
                continue
            if position.is_pacified(piece):
                score += terms.pacified
                continue
            attacks = attacks_of(position, piece, blocked)
            self.doubly_attacked |= self.attacks & attacks
            self.attacks |= attacks
            if piece.kind.royal:
                continue
            if attacks & ring:
                self.king_attackers += 1
                self.king_attacks += size_of(attacks & ring)
            score += max(0, _IN_RANGE - distance(piece.square, king)) * appraisal.attack
            score += max(0, _AT_HAND - distance(piece.square, own_king)) * appraisal.defence
            kind = appraisal.special
            if kind is not None:
                score += special_terms.surroundings(position, piece, kind, enemy, terms)
                score += pawn_count * kind.own_pawns
            if piece.form.aim is not None:
                self.aimed_attacks |= piece.form.aim.fan(self.side, piece.square).attacks(blocked)
            if appraisal.is_slow:
                self._add_attacks(attacks, attacks & ring, appraisal.weight)
                continue
            # It checks from wherever its own pattern, turned about, would reach from the King.
            checks = attacks & piece.pattern.fan(enemy.side, king).attacks(blocked)
            self._add_attacks(attacks, checks, appraisal.weight)
            score += entry(appraisal.mobility, size_of(attacks & mobility_area))
            score += self._square_bonus(piece, appraisal, enemy)
            if appraisal.is_bishop:
                bishops |= piece.squares
        return score + terms.bishop_pair if bishops & DARK and bishops & ~DARK else score

    def _add_attacks(self, attacks: SquareSet, checks: SquareSet, weight: i64) -> None:
        if weight == CHEAP:
            self.cheap_attacks |= attacks
        elif weight == LIGHT:
            self.light_attacks |= attacks
            self.light_checks |= checks
        elif weight == MEDIUM:
            self.medium_attacks |= attacks
            self.medium_checks |= checks
        else:
            self.heavy_checks |= checks

    def _square_bonus(self, piece: Piece, appraisal: Appraisal, enemy: SideEval) -> Pair:
        """What its square is worth to a piece of its role."""
        terms, square = self._terms, piece.squares
        if appraisal.is_rook and not square & self.pawn_files:
            return terms.half_open_file if square & enemy.pawn_files else terms.open_file
        if not (appraisal.is_bishop or appraisal.is_knight):
            return 0
        score: Pair = terms.behind_pawn if forward(self.side, square) & self.pawns else i64(0)
        if appraisal.is_bishop:
            return (
                score + size_of(self.pawns & (DARK if square & DARK else ~DARK)) * terms.bad_bishop
            )
        is_held_safely = square & self.pawn_attacks & ~enemy.pawn_span != 0
        return (
            score + terms.outpost
            if is_held_safely and own_rank(self.side, piece.square) >= 3
            else score
        )
