"""How good a position looks for the side to move, in hundredths of a Pawn."""

from typing import Final

from parlour.chess.ai.appraisal import Appraiser, edge_distance
from parlour.chess.ai.king_safety import king_safety
from parlour.chess.ai.pawns import Pawns
from parlour.chess.ai.side_eval import SideEval
from parlour.chess.ai.terms import Pair, early_part, late_part
from parlour.chess.ai.threats import threats
from parlour.chess.core.native import i64
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import SquareSet, only, size_of, spread
from parlour.chess.core.squares import BLACK, WHITE, Side, distance, file_of, opponent, rank_of

_LAZY_MARGIN: Final[i64] = 150
"""The most that one action is expected to change the positional terms by."""
_FULL_BOARD: Final = 6400
"""The non-Pawn material, both sides together, from which a game counts as wholly early."""
_MATING_LEAD: Final = 400
_FADE: Final = 250
"""A lead that is going nowhere would be gone after this many quiet turns."""


class Evaluator:
    def __init__(self, appraiser: Appraiser) -> None:
        self._terms, self._shop = appraiser.terms, appraiser.shop
        self._white, self._black = SideEval(WHITE, appraiser), SideEval(BLACK, appraiser)
        self._white_pawns = Pawns(self._white, self._black, self._terms)
        self._black_pawns = Pawns(self._black, self._white, self._terms)
        self.positional: Pair = 0
        """The positional terms of the position last evaluated, as found or as guessed."""
        self.is_exact = False
        """Whether the last estimate found them."""

    def evaluate(self, position: Position) -> i64:
        """Both Kings must be alive."""
        placement = self._placement(position)
        self.positional = self._positional_terms(position)
        return self._score(position, placement + self.positional)

    def estimate(self, position: Position, alpha: i64, beta: i64, guess: Pair) -> i64:
        """Far outside the window, the positional terms are taken to be as guessed."""
        placement = self._placement(position)
        self.positional, self.is_exact = guess, False
        rough = self._score(position, placement + guess)
        if rough + _LAZY_MARGIN <= alpha or rough - _LAZY_MARGIN >= beta:
            return rough
        self.positional, self.is_exact = self._positional_terms(position), True
        return self._score(position, placement + self.positional)

    def all_terms(self, position: Position) -> Pair:
        """White's lead in all but material. It is linear in the weights, so they can be fitted."""
        return self._placement(position) + self._positional_terms(position)

    @property
    def opening_share(self) -> float:
        """Of the position that was last looked at."""
        return self._phase() / _FULL_BOARD

    def _phase(self) -> i64:
        non_pawn_material = self._white.non_pawn_material + self._black.non_pawn_material
        return min(non_pawn_material, _FULL_BOARD)

    def _placement(self, position: Position) -> Pair:
        self._white.update(position)
        self._black.update(position)
        tempo = self._terms.tempo if position.turn == WHITE else -self._terms.tempo
        return self._white.placement - self._black.placement + tempo

    def _positional_terms(self, position: Position) -> Pair:
        white, black = self._white, self._black
        score = white.map_attacks(position, black) - black.map_attacks(position, white)
        score += self._white_pawns.worth(position) - self._black_pawns.worth(position)
        score += king_safety(position, white, black, self._terms)
        score -= king_safety(position, black, white, self._terms)
        score += threats(position, white, black, self._terms)
        return score - threats(position, black, white, self._terms)

    def _score(self, position: Position, terms: Pair) -> i64:
        white, black, phase = self._white, self._black, self._phase()
        blend = early_part(terms) * phase + late_part(terms) * (_FULL_BOARD - phase)
        lead = white.material - black.material + self._shop.lead(position, WHITE)
        score = lead + blend // _FULL_BOARD
        leader, trailer = (white, black) if lead >= 0 else (black, white)
        margin = lead if lead >= 0 else -lead
        is_drawish = not leader.pawns and leader.non_pawn_material < 3 * _MATING_LEAD
        if margin >= _MATING_LEAD and trailer.non_pawn_material < 2 * _MATING_LEAD:
            mop_up = _mop_up(position, leader.side)
            score += mop_up if lead >= 0 else -mop_up
        elif is_drawish and (score > 0) == (lead > 0):
            score //= 4
        score = score * (_FADE - position.quiet_turns) // _FADE
        return score if position.turn == WHITE else -score


def _mop_up(position: Position, leader: Side) -> i64:
    """To finish a won game, drive their King to the edge and walk up to it."""
    own, theirs = position.king_of(leader), position.king_of(opponent(leader))
    edginess = 6 - edge_distance(file_of(theirs)) - edge_distance(rank_of(theirs))
    mop_up = 14 * edginess + 16 * (7 - distance(own, theirs))
    if len(position.pieces_of(opponent(leader))) > 1:
        return mop_up
    steps = abs(file_of(own) - file_of(theirs)) + abs(rank_of(own) - rank_of(theirs))
    cage = size_of(_cage(position, leader, only(theirs)))
    return 3 * mop_up + 20 * (14 - steps) + 8 * (64 - cage)


def _cage(position: Position, leader: Side, king: SquareSet) -> SquareSet:
    """Where a bare King could walk, if nothing else moved. Three plies can see it shrink."""
    bars: SquareSet = 0
    for piece in position.pieces_of(leader):
        bars |= position.fan_of(piece).attacks(position.occupied & ~king)
    cage, grown = king, king | spread(king) & ~bars
    while grown != cage:
        cage, grown = grown, grown | spread(grown) & ~bars
    return cage
