"""The terms that only the special pieces bring to the evaluation."""

from parlour.chess.ai.tally import Tally
from parlour.chess.ai.terms import KindTerms, Pair, Terms
from parlour.chess.core.native import i64
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import around, size_of, spread


def hold(position: Position, piece: Piece, value: i64, enemy: Tally, terms: Terms) -> Pair:
    """What being held costs. A side can end its own aura's hold at will."""
    holders = enemy.freezers & around(piece.squares)
    if piece.kind.royal:
        return terms.king_frozen_by_enemy if holders else terms.held_king
    if holders & ~position.auras.frozen:
        return value // 100 * terms.frozen_by_enemy
    if holders:
        return value // 100 * terms.frozen_by_frozen
    return value // 100 * (terms.stunned if piece.status.stun else terms.frozen_by_friend)


def frozen_pawns(position: Position, own: Tally, enemy: Tally, terms: Terms) -> Pair:
    frozen = own.pawns & position.auras.frozen
    if not frozen:
        return 0
    by_enemy = frozen & around(enemy.freezers)
    return size_of(frozen) * terms.held_pawn + size_of(by_enemy) * terms.pawn_frozen_by_enemy


def surroundings(
    position: Position, piece: Piece, kind: KindTerms, enemy: Tally, terms: Terms
) -> Pair:
    near, form = around(piece.squares), piece.form
    friends, enemies = near & position.squares_of(piece.side), position.squares_of(enemy.side)
    score = size_of(friends) * kind.friends
    score += size_of(near & ~(position.occupied | enemy.pawn_attacks)) * kind.room
    if (form.harms_neighbours or form.friendly_fire) and friends & position.kings:
        score += terms.danger_at_home
    far = spread(near) & ~(near | piece.squares) & enemies
    if far:
        score += size_of(far) * kind.far_enemies + enemy.classes_in(far) * kind.far_prey
        score += kind.at_the_king if far & position.kings else i64(0)
    near &= enemies
    if near:
        score += size_of(near) * kind.enemies + enemy.classes_in(near) * kind.prey
        score += 2 * kind.at_the_king if near & position.kings else i64(0)
    return score
