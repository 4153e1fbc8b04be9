"""How good a position looks for the side to move, in hundredths of a Pawn."""

from __future__ import annotations

from typing import Final

from parlour.chess.ai.appraisal import CENTRALITY, Appraisal, Appraiser, purse
from parlour.chess.piece import Piece
from parlour.chess.position import Position
from parlour.chess.squares import (
    AROUND,
    BLACK,
    DISTANCES,
    NOWHERE,
    PLAYERS,
    SQUARES,
    WHITE,
    Side,
    Square,
    ahead,
    distance,
    facing,
    file_of,
    opponent,
    own_rank,
    rank_of,
    shifted,
)

_TEMPO: Final = 12
_LAZY_MARGIN: Final = 180
"""The most that the finer terms are expected to add."""
_FULL_BOARD: Final = 5600
"""The officers' worth, both sides together, from which a game counts as wholly early."""
_MATING_LEAD: Final = 400

_PASSED: Final = (0, 4, 8, 18, 36, 65, 110, 0)
_ISOLATED: Final = 12
_DOUBLED: Final = 14
_BISHOP_PAIR: Final = 35
_HARRIED_BY_A_PAWN: Final = 35
_HELD: Final = 35
_FIERCEST_ASSAULT: Final = 220


def _bit(square: Square) -> int:
    """For sets of squares. The end ranks are left out, so that a set fits a machine word."""
    return 1 << (square - 8) if square >= 8 and square < 56 else 0


def _zones(files: tuple[int, ...], ranks: range) -> list[int]:
    """By side and square: the squares that many files aside, and that many ranks ahead."""
    return [
        sum(
            _bit(other)
            for across in files
            for up in ranks
            if (other := shifted(square, facing(side, (across, up)))) != NOWHERE
        )
        for side in PLAYERS
        for square in SQUARES
    ]


_PATHS: Final = _zones((0,), range(1, 8))
_SPANS: Final = _zones((-1, 0, 1), range(1, 8))
_BITES: Final = _zones((-1, 1), range(1, 2))
_NEIGHBOURS: Final = _zones((-1, 1), range(-7, 8))


class _Camp:
    """One side's running totals."""

    def __init__(self, side: Side, appraiser: Appraiser) -> None:
        self.side = side
        self._appraiser = appraiser
        self.early = self.late = 0
        self.material = self.officers = self.promoters = 0
        self.pawns = self.bites = 0
        self.attackers = self.assault = 0

    def count(self, position: Position) -> None:
        """The quick terms: what it has, and where that stands."""
        early = late = material = officers = promoters = pawns = bites = 0
        appraiser, offset = self._appraiser, 64 * self.side
        for piece in position.roster(self.side):
            appraisal, place = appraiser.of(piece.form), offset + piece.square
            material += appraisal.value
            if not piece.is_ordinary:
                material += appraiser.extras(piece)
            early += appraisal.early[place]
            late += appraisal.late[place]
            if appraisal.is_pawn:
                pawns |= _bit(piece.square)
                bites |= _BITES[place]
                promoters += 1
            else:
                officers += appraisal.value
        self.early, self.late, self.material = early, late, material + purse(position, self.side)
        self.officers, self.promoters, self.pawns, self.bites = officers, promoters, pawns, bites

    def refine(self, position: Position, enemy: _Camp) -> None:
        """The slow terms: structure, freedom, and the safety of the Kings."""
        self.attackers = self.assault = bonus = bishop_colours = 0
        for piece in position.roster(self.side):
            appraisal = self._appraiser.of(piece.form)
            if piece.kind.royal:
                self.early += _shelter(position, piece)
            elif appraisal.is_pawn:
                _judge_pawn(position, piece, self, enemy)
            else:
                bonus += _activity(position, piece, appraisal, self, enemy)
                if appraisal.is_bishop:
                    bishop_colours |= 1 << ((file_of(piece.square) + rank_of(piece.square)) & 1)
        if bishop_colours == 0b11:
            bonus += _BISHOP_PAIR
        if self.attackers > 1:
            self.early += min(self.assault * self.assault // 4, _FIERCEST_ASSAULT)
        self.early += bonus
        self.late += bonus


class Evaluator:
    def __init__(self, appraiser: Appraiser) -> None:
        self._white, self._black = _Camp(WHITE, appraiser), _Camp(BLACK, appraiser)

    def evaluate(self, position: Position, alpha: int, beta: int) -> int:
        """Both Kings must be alive. A score far outside the window is only a rough one."""
        self._white.count(position)
        self._black.count(position)
        rough = self._score(position)
        if rough + _LAZY_MARGIN <= alpha or rough - _LAZY_MARGIN >= beta:
            return rough
        self._white.refine(position, self._black)
        self._black.refine(position, self._white)
        return self._score(position)

    def has_officers(self, side: Side) -> bool:
        """In the position last evaluated: whether it has more than its King and Pawns."""
        return (self._white if side == WHITE else self._black).officers > 0

    def _score(self, position: Position) -> int:
        white, black = self._white, self._black
        phase = min(white.officers + black.officers, _FULL_BOARD)
        blend = (white.early - black.early) * phase
        blend += (white.late - black.late) * (_FULL_BOARD - phase)
        lead = white.material - black.material
        score = lead + blend // _FULL_BOARD
        leader, trailer = (white, black) if lead >= 0 else (black, white)
        if abs(lead) >= _MATING_LEAD and trailer.officers < 2 * _MATING_LEAD:
            chase = _chase(position, WHITE if lead >= 0 else BLACK)
            score += chase if lead >= 0 else -chase
        elif leader.promoters == 0 and leader.officers < 3 * _MATING_LEAD:
            score //= 4
        # A lead that is going nowhere fades as the fifty-move draw comes on.
        score = score * (250 - position.quiet_turns) // 250
        return _TEMPO + (score if position.turn == WHITE else -score)


def _chase(position: Position, leader: Side) -> int:
    """To finish a won game, drive their King to the edge and walk up to it."""
    own, theirs = position.kings[leader], position.kings[opponent(leader)]
    return 14 * (6 - CENTRALITY[theirs]) + 16 * (7 - distance(own, theirs))


def _shelter(position: Position, king: Piece) -> int:
    score = 0
    rank = own_rank(king.side, king.square)
    for square in AROUND[king.square]:
        piece = position.board[square]
        if piece is None:
            continue
        if piece.side != king.side or piece.form.caution is not None:
            score -= 40
        elif own_rank(king.side, square) > rank:
            score += 14 if piece.kind.advances else 7
    return score


def _judge_pawn(position: Position, pawn: Piece, own: _Camp, enemy: _Camp) -> None:
    side, square = pawn.side, pawn.square
    place = 64 * side + square
    weakness = 0 if own.pawns & _NEIGHBOURS[place] else _ISOLATED
    if own.pawns & _PATHS[place]:
        weakness += _DOUBLED
    elif not enemy.pawns & _SPANS[place]:
        stop, bonus = ahead(side, square), _PASSED[own_rank(side, square)]
        escort = 2 * distance(position.kings[opponent(side)], stop) - distance(
            position.kings[side], stop
        )
        bonus = bonus if position.board[stop] is None else bonus // 2
        own.early += bonus // 2
        own.late += bonus + bonus * escort // 10
    own.early -= weakness
    own.late -= weakness


def _activity(
    position: Position, piece: Piece, appraisal: Appraisal, own: _Camp, enemy: _Camp
) -> int:
    """Its safe squares, and its nearness to the enemy King. Adds to its side's assault too."""
    if position.is_held(piece):
        return -_HELD
    king = position.kings[opponent(piece.side)]
    board, from_king, unsafe = position.board, DISTANCES[king], enemy.bites
    squares = blows = 0
    for ray in piece.rays:
        for square in ray.squares:
            other = board[square]
            if not unsafe & _bit(square) and (other is None or other.side != piece.side):
                squares += 1
            if from_king[square] <= 1:
                blows += 1
            if other is not None:
                break
    if blows:
        own.attackers += 1
        own.assault += appraisal.aggression + 2 * blows
    bonus = appraisal.mobility * (squares - appraisal.usual_reach * 3 // 4)
    if enemy.bites & _bit(piece.square):
        bonus -= _HARRIED_BY_A_PAWN
    return bonus + appraisal.tropism * (4 - from_king[piece.square])
