"""One side of a position, as the evaluation sees it: what it has, and what it attacks."""

from __future__ import annotations

from typing import Final

from parlour.chess.ai.appraisal import CHEAP, HEAVY, LIGHT, MEDIUM, Appraisal, Appraiser
from parlour.chess.ai.exchange import attacks_of, is_plain_victim
from parlour.chess.ai.terms import KindTerms, Pair, Table
from parlour.chess.core import square_sets
from parlour.chess.core.native import i64
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import (
    DARK,
    NO_SQUARES,
    SquareSet,
    all_ahead,
    around,
    forward,
    only,
    size_of,
)
from parlour.chess.core.squares import Side, distance, opponent, own_rank

_NO_PIECES: Final[list[Piece]] = []
_IN_RANGE: Final = 6
_AT_HAND: Final = 4
"""From these many steps, nearness to the enemy's King and to its own begins to count."""


def entry(table: Table, count: i64) -> Pair:
    """The last entry stands for all beyond it."""
    return table[min(count, i64(len(table)) - 1)]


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
        self.slow_pieces: SquareSet = 0
        self.bombs: SquareSet = 0
        """Its pieces whose blast hits their friends."""
        self.freezers: SquareSet = 0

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

    def update(self, position: Position) -> None:
        """The quick part. It looks only at the pieces that differ from the last update's."""
        old, new = self._counted, position.pieces_of(self.side)
        if old is new:
            return
        self._counted, self._has_new_pawns = new, False
        for index in range(i64(0), max(len(old), len(new))):
            gone = old[index] if index < len(old) else None
            come = new[index] if index < len(new) else None
            if gone is come:
                continue
            if gone is not None and come is not None and gone.fingerprint == come.fingerprint:
                self._shift(gone, come)
                continue
            if gone is not None:
                self._enter(gone, -1)
            if come is not None:
                self._enter(come, 1)
        if self._has_new_pawns:
            self._map_pawns()

    def _shift(self, gone: Piece, come: Piece) -> None:
        """The two differ only in their square, as after most actions."""
        appraisal = self._appraiser.of(come.form)
        places, offset = appraisal.places, 64 * self.side
        self.placement += i64(places[offset + come.square]) - i64(places[offset + gone.square])
        self._mark(come, appraisal, gone.squares ^ come.squares)

    def _enter(self, piece: Piece, sign: i64) -> None:
        appraisal = self._appraiser.of(piece.form)
        self.material += sign * appraisal.value
        self.non_pawn_material += i64(0) if appraisal.is_pawn else sign * appraisal.value
        place: Pair = appraisal.places[64 * self.side + piece.square]
        if not piece.is_ordinary:
            self.material += sign * self._appraiser.extras(piece)
            place += self._protection(piece, appraisal)
        special = appraisal.special
        if special is not None and (piece.form.period or piece.form.counter is not None):
            charge, counter = i64(piece.status.charge), i64(piece.status.counter)
            place += charge * special.charge + counter * special.counter
        self.placement += sign * place
        self._mark(piece, appraisal, piece.squares)

    def _mark(self, piece: Piece, appraisal: Appraisal, squares: SquareSet) -> None:
        """Toggles those squares in each set that the piece belongs to."""
        if appraisal.is_pawn:
            self.pawns ^= squares
            self._has_new_pawns = True
        self.slow_pieces ^= squares if appraisal.is_slow else NO_SQUARES
        self.bombs ^= squares if appraisal.is_bomb else NO_SQUARES
        self.freezers ^= squares if appraisal.freezes else NO_SQUARES
        if appraisal.is_victim and (piece.is_ordinary or is_plain_victim(piece)):
            self.victims ^= squares
            self.light_victims ^= squares if appraisal.weight >= LIGHT else NO_SQUARES
            self.medium_victims ^= squares if appraisal.weight >= MEDIUM else NO_SQUARES
            self.heavy_victims ^= squares if appraisal.weight >= HEAVY else NO_SQUARES

    def _protection(self, piece: Piece, appraisal: Appraisal) -> Pair:
        score: Pair = self._terms.link if piece.status.link else i64(0)
        return score + appraisal.value // 100 * self._terms.shield if piece.status.shield else score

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
        self.doubly_attacked = self.light_attacks = self.medium_attacks = self.aimed_attacks = 0
        self.light_checks = self.medium_checks = self.heavy_checks = 0
        self.king_attackers = self.king_attacks = self.held = 0
        terms, king = self._terms, position.king_of(enemy.side)
        walls = position.walls()
        blocked, ring = position.occupied | walls, square_sets.spread(only(king))
        own_king, pawn_count = position.king_of(self.side), size_of(self.pawns)
        mobility_area = ~(enemy.pawn_attacks | self.pawns | walls | only(own_king))
        bishops: SquareSet = 0
        score: Pair = 0
        if frozen := self.pawns & position.auras.frozen:
            score += size_of(frozen) * terms.held_pawn
            score += size_of(frozen & around(enemy.freezers)) * terms.pawn_frozen_by_enemy
        for piece in position.pieces_of(self.side):
            if piece.squares & self.pawns:
                continue
            appraisal = self._appraiser.of(piece.form)
            if position.is_held(piece):
                self.held |= piece.squares
                score += self._hold(position, piece, appraisal, enemy)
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
            if appraisal.special is not None:
                score += self._neighbours(position, piece, appraisal.special, enemy)
                score += _with_pawns(piece, appraisal.special, pawn_count)
            if appraisal.is_slow:
                self._add_attacks(attacks, attacks & ring, appraisal.weight)
                continue
            # It checks from wherever its own pattern, turned about, would reach from the King.
            checks = attacks & piece.pattern.fan(enemy.side, king).attacks(blocked)
            self._add_attacks(attacks, checks, appraisal.weight)
            score += entry(appraisal.mobility, size_of(attacks & mobility_area))
            score += self._square_bonus(piece, appraisal, enemy) + pawn_count * appraisal.own_pawns
            if appraisal.is_bishop:
                bishops |= piece.squares
        return score + terms.bishop_pair if bishops & DARK and bishops & ~DARK else score

    def _hold(self, position: Position, piece: Piece, appraisal: Appraisal, enemy: SideEval) -> Pair:
        """What being held costs. A side can end its own aura's hold at will."""
        terms, holders = self._terms, enemy.freezers & around(piece.squares)
        if piece.kind.royal:
            return terms.king_frozen_by_enemy if holders else terms.held_king
        in_pawns = appraisal.value // 100
        if holders & ~position.auras.frozen:
            return in_pawns * terms.frozen_by_enemy
        if holders:
            return in_pawns * terms.frozen_by_frozen
        return in_pawns * (terms.stunned if piece.status.stun else terms.frozen_by_friend)

    def classes_in(self, squares: SquareSet) -> i64:
        """The sum of the classes of its victims there."""
        if not squares & self.light_victims:
            return 0
        dear = size_of(squares & self.medium_victims) + size_of(squares & self.heavy_victims)
        return dear + size_of(squares & self.light_victims)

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

    def _neighbours(
        self, position: Position, piece: Piece, own: KindTerms, enemy: SideEval
    ) -> Pair:
        """What a special piece's surroundings are worth to it."""
        near, form = around(piece.squares), piece.form
        friends, enemies = position.squares_of(self.side), position.squares_of(enemy.side)
        score = size_of(near & friends) * own.friends
        score += size_of(near & ~(position.occupied | enemy.pawn_attacks)) * own.room
        if square_sets.spread(near) & enemies:
            far = around(near | piece.squares)
            score += size_of(near & enemies) * own.enemies + enemy.classes_in(near) * own.prey
            score += size_of(far & enemies) * own.far_enemies + enemy.classes_in(far) * own.far_prey
            king = enemies & position.kings
            score += 2 * own.at_the_king if near & king else own.at_the_king if far & king else i64(0)
        if form.aim is not None:
            self.aimed_attacks |= form.aim.fan(piece.side, piece.square).attacks(position.occupied)
        is_a_danger = (
            form.harms_neighbours or form.friendly_fire
        ) and near & friends & position.kings != 0
        return score + self._terms.danger_at_home if is_a_danger else score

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

    def threats(self, position: Position, enemy: SideEval) -> Pair:
        """Both sides' attacks must be mapped."""
        terms, to_move = self._terms, i64(position.turn == self.side)
        loose = enemy.victims & self.attacks & ~enemy.attacks
        pushed = forward(self.side, self.pawns) & ~position.occupied & ~enemy.pawn_attacks
        pushed &= self.attacks | ~enemy.attacks
        pushed_attacks = square_sets.sideways(forward(self.side, pushed))
        by_cheap, by_light = (
            self.cheap_attacks & enemy.light_victims,
            self.light_attacks & enemy.medium_victims,
        )
        by_medium = self.medium_attacks & enemy.heavy_victims
        serious = by_cheap | by_light | by_medium | loose & enemy.light_victims
        firm = enemy.pawn_attacks | enemy.doubly_attacked
        blasted = around(enemy.bombs & self.attacks) & position.squares_of(enemy.side)
        return (
            size_of(self.attacks & enemy.attacks & ~firm) * terms.restriction
            + enemy.classes_in(loose & enemy.held) * i64(terms.held_and_loose[to_move])
            + _each(by_cheap, terms.cheap_threat, to_move)
            + _each(by_light, terms.light_threat, to_move)
            + _each(by_medium, terms.medium_threat, to_move)
            + _each(serious & (serious - 1), terms.fork, to_move)
            + _each(enemy.victims & self.doubly_attacked & ~firm, terms.pressure, to_move)
            + _each(self.aimed_attacks & enemy.light_victims, terms.aimed_threat, to_move)
            + _each(blasted, terms.blast_threat, to_move)
            + _each(pushed_attacks & enemy.light_victims, terms.push_threat, to_move)
            + _each(loose & enemy.light_victims, terms.loose_piece, to_move)
            + _each(loose & ~enemy.light_victims, terms.loose_cheap, to_move)
        )


def _with_pawns(piece: Piece, own: KindTerms, pawn_count: i64) -> Pair:
    score = min(pawn_count, 3) * own.own_pawns
    if piece.form.period and pawn_count:
        score += i64(piece.status.charge) * own.charge_with_pawns
    return score


def _each(squares: SquareSet, table: Table, index: i64) -> Pair:
    return size_of(squares) * i64(table[index]) if squares else i64(0)
