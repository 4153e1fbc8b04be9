"""One side of a position, as the evaluation sees it: what it has, and what it attacks."""

from __future__ import annotations

from typing import Final

from parlour.chess.ai.appraisal import CHEAP, HEAVY, LIGHT, MEDIUM, Appraisal, Appraiser
from parlour.chess.ai.exchange import attacks_of, is_plain_victim
from parlour.chess.ai.terms import Pair, Table
from parlour.chess.core import square_sets
from parlour.chess.core.native import i64
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import DARK, SquareSet, all_ahead, forward, only, size_of
from parlour.chess.core.squares import Side, Square, distance, opponent, own_rank

_NO_PIECES: Final[list[Piece]] = []


def entry(table: Table, count: i64) -> Pair:
    """The last entry stands for all beyond it."""
    last: i64 = len(table) - 1
    return table[count if count < last else last]


class SideEval:
    def __init__(self, side: Side, appraiser: Appraiser) -> None:
        self.side = side
        self._appraiser = appraiser
        self._terms = appraiser.terms
        self._counted = _NO_PIECES
        self._has_new_pawns = False

        # `update` finds these.
        self.material: i64 = 0
        self.non_pawn_material: i64 = 0
        self.placement: Pair = 0
        self.pawns: SquareSet = 0
        self.pawn_attacks: SquareSet = 0
        """Where its Pawns attack."""
        self.pawn_files: SquareSet = 0
        self.pawn_span: SquareSet = 0
        """Where its Pawns could ever attack."""
        self.victims: SquareSet = 0
        """Its pieces that fear capture. Below are those of at least each class."""
        self.light_victims: SquareSet = 0
        self.medium_victims: SquareSet = 0
        self.heavy_victims: SquareSet = 0

        # `map_attacks` finds these. Attacks and checks are by the class of the attacker.
        self.attacks: SquareSet = 0
        self.doubly_attacked: SquareSet = 0
        self.cheap_attacks: SquareSet = 0
        self.light_attacks: SquareSet = 0
        self.medium_attacks: SquareSet = 0
        self.light_checks: SquareSet = 0
        self.medium_checks: SquareSet = 0
        self.heavy_checks: SquareSet = 0
        self.king_attackers: i64 = 0
        self.king_attacks: i64 = 0
        """Its attacks on the squares around the enemy King."""

    def update(self, position: Position) -> None:
        """The quick part. It looks only at the pieces that differ from the last update's."""
        old, new = self._counted, position.pieces_of(self.side)
        if old is new:
            return
        self._counted, self._has_new_pawns = new, False
        for index in range(max(len(old), len(new))):
            gone = old[index] if index < len(old) else None
            come = new[index] if index < len(new) else None
            if gone is come:
                continue
            if gone is not None:
                self._enter(gone, -1)
            if come is not None:
                self._enter(come, 1)
        if self._has_new_pawns:
            self._map_pawns()

    def _enter(self, piece: Piece, sign: i64) -> None:
        appraisal, squares = self._appraiser.of(piece.form), piece.squares
        self.material += sign * appraisal.value
        if not piece.is_ordinary:
            self.material += sign * self._appraiser.extras(piece)
        self.placement += sign * appraisal.places[64 * self.side + piece.square]
        if appraisal.is_pawn:
            self.pawns ^= squares
            self._has_new_pawns = True
        else:
            self.non_pawn_material += sign * appraisal.value
        if piece.kind.royal or not is_plain_victim(piece):
            return
        self.victims ^= squares
        if appraisal.weight >= LIGHT:
            self.light_victims ^= squares
        if appraisal.weight >= MEDIUM:
            self.medium_victims ^= squares
        if appraisal.weight >= HEAVY:
            self.heavy_victims ^= squares

    def _map_pawns(self) -> None:
        self.pawn_attacks = 0
        for piece in self._counted:
            if piece.squares & self.pawns:
                self.pawn_attacks |= piece.fan.threats
        ahead = all_ahead(self.side, self.pawns)
        self.pawn_span = square_sets.sideways(ahead)
        self.pawn_files = self.pawns | ahead | all_ahead(opponent(self.side), self.pawns)

    def map_attacks(self, position: Position, enemy: SideEval) -> Pair:
        """The slow part: maps its attacks, and returns what its pieces' activity is worth."""
        self.attacks = self.cheap_attacks = self.pawn_attacks
        self.doubly_attacked = self.light_attacks = self.medium_attacks = 0
        self.light_checks = self.medium_checks = self.heavy_checks = 0
        self.king_attackers = self.king_attacks = 0
        terms, king = self._terms, position.king_of(enemy.side)
        walls = position.walls()
        blocked, ring = position.occupied | walls, square_sets.spread(only(king))
        own_king = only(position.king_of(self.side))
        mobility_area = ~(enemy.pawn_attacks | self.pawns | walls | own_king)
        bishops: SquareSet = 0
        score: Pair = 0
        for piece in position.pieces_of(self.side):
            if piece.squares & self.pawns:
                continue
            appraisal = self._appraiser.of(piece.form)
            if position.is_held(piece):
                in_pawns = appraisal.value // 100
                score += terms.held_king if piece.kind.royal else in_pawns * terms.held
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
            if appraisal.is_slow:
                self._add_attacks(attacks, attacks & ring, appraisal.weight)
                if appraisal.approach is not None:
                    score += self._approach(position, piece, appraisal.approach, king)
                continue
            # It checks from wherever its own pattern, turned about, would reach from the King.
            checks = attacks & piece.pattern.fan(enemy.side, king).attacks(blocked)
            self._add_attacks(attacks, checks, appraisal.weight)
            score += entry(appraisal.mobility, size_of(attacks & mobility_area))
            score += self._square_bonus(piece, appraisal, enemy)
            if appraisal.is_bishop:
                bishops |= piece.squares
        return score + terms.bishop_pair if bishops & DARK and bishops & ~DARK else score

    def _add_attacks(self, attacks: SquareSet, checks: SquareSet, weight: int) -> None:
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

    def _approach(self, position: Position, piece: Piece, table: Table, king: Square) -> Pair:
        score = entry(table, distance(piece.square, king) - 1)
        is_harmful = piece.form.harms_neighbours or piece.form.friendly_fire
        is_a_danger = is_harmful and piece.is_beside(position.king_of(self.side))
        return score + self._terms.danger_at_home if is_a_danger else score

    def _square_bonus(self, piece: Piece, appraisal: Appraisal, enemy: SideEval) -> Pair:
        """What its square is worth to a piece of its role."""
        terms, square = self._terms, piece.squares
        if appraisal.is_rook and not square & self.pawn_files:
            return terms.half_open_file if square & enemy.pawn_files else terms.open_file
        if appraisal.is_bishop:
            return size_of(self.pawns & (DARK if square & DARK else ~DARK)) * terms.bad_bishop
        if appraisal.is_knight and square & self.pawn_attacks & ~enemy.pawn_span:
            return terms.outpost if own_rank(self.side, piece.square) >= 3 else 0
        return 0

    def threats(self, position: Position, enemy: SideEval) -> Pair:
        """Both sides' attacks must be mapped."""
        terms, to_move = self._terms, 1 if position.turn == self.side else 0
        loose = enemy.victims & self.attacks & ~enemy.attacks
        pushed = forward(self.side, self.pawns) & ~position.occupied & ~enemy.pawn_attacks
        pushed &= self.attacks | ~enemy.attacks
        pushed_attacks = square_sets.sideways(forward(self.side, pushed))
        return (
            _each(self.cheap_attacks & enemy.light_victims, terms.cheap_threat, to_move)
            + _each(self.light_attacks & enemy.medium_victims, terms.light_threat, to_move)
            + _each(self.medium_attacks & enemy.heavy_victims, terms.medium_threat, to_move)
            + _each(pushed_attacks & enemy.light_victims, terms.push_threat, to_move)
            + _each(loose & enemy.light_victims, terms.loose_piece, to_move)
            + _each(loose & ~enemy.light_victims, terms.loose_cheap, to_move)
        )


def _each(squares: SquareSet, table: Table, index: int) -> Pair:
    return size_of(squares) * table[index] if squares else 0
