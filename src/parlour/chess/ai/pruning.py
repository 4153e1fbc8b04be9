"""Which actions deserve less of the search's time, or none."""

from math import log
from typing import Final

from parlour.chess.ai import ordering
from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.exchange import risk
from parlour.chess.ai.ordering import Ranked
from parlour.chess.ai.terms import Pair
from parlour.chess.ai.transpositions import WIN
from parlour.chess.core.actions import BUY, MOVE, NO_ACTION, Action, origin_of, target_of, verb_of
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import only
from parlour.chess.core.squares import opponent
from parlour.chess.core.status import NOBODY

# What `plan` can say of an action, besides how many plies less to give it.
SKIP: Final = -1
SKIP_THE_REST: Final = -2

_PRUNING_DEPTH: Final = 6
# These three are for each ply left.
_SAFE_LEAD: Final = 90
_FUTILITY: Final = 110
_BEARABLE_LOSS: Final = 90
_LATE_MOVE_COUNT: Final = 4
_REDUCTION_PERCENT: Final = 45
_REDUCTIONS: Final = [
    int(0.6 + log(max(depth, 1)) * log(max(tried, 1)) * _REDUCTION_PERCENT / 100)
    for depth in range(32)
    for tried in range(32)
]


class Node:
    """What is known of the position at one ply of the line being searched."""

    def __init__(self, appraiser: Appraiser) -> None:
        self._appraiser = appraiser
        self.key = 0
        self.last: Action = NO_ACTION
        """The action that led here."""
        self.turns = 0
        """How many have ended since the root."""
        self.is_guess = False
        """Whether chance changed a kind on the way here."""
        self.static_eval = WIN
        """How it looks, or WIN if it is in check or in the midst of a turn."""
        self.positional: Pair = 0
        """The evaluation's positional terms, which are the first guess for the next position's."""
        self.is_improving = False
        self.is_principal = False
        self.may_prune = False

    def is_safely_ahead(self, depth: int, beta: int) -> bool:
        needed = _SAFE_LEAD * depth - (_SAFE_LEAD // 2 if self.is_improving else 0)
        return depth <= _PRUNING_DEPTH and self.static_eval - beta >= needed

    def is_hopeless(self, depth: int, alpha: int) -> bool:
        """Whether a quiet action, looked at that deeply, has too far to go."""
        return self.may_prune and self.static_eval + _FUTILITY * max(1, depth) <= alpha

    def plan(self, position: Position, ranked: Ranked, depth: int, alpha: int, tried: int) -> int:
        """How many plies less an action deserves, once another is found that doesn't lose."""
        action, may_skip = ordering.action_in(ranked), self.may_prune and depth <= _PRUNING_DEPTH
        if ordering.is_sacrifice(ranked):
            is_dear = ordering.loss_in(ranked) > _BEARABLE_LOSS * (depth + 1)
            return SKIP if depth <= 0 or (may_skip and is_dear) else 1 if depth > 2 else 0
        if not ordering.is_quiet(ranked):
            return 0
        if depth <= 0:
            return SKIP_THE_REST if position.chaser == NOBODY else 0
        reduction = _REDUCTIONS[32 * min(depth, 31) + min(tried + 1, 31)]
        reduction -= (ordering.history_in(ranked) + 25) // 50
        reduction += (0 if self.is_improving else 1) - (1 if self.is_principal else 0)
        is_late = tried >= _LATE_MOVE_COUNT + depth * depth * (2 if self.is_improving else 1)
        if self.static_eval == WIN or _may_surprise(position, action):
            reduction -= 1
        elif may_skip and (is_late or self.is_hopeless(depth - reduction + 1, alpha)):
            return SKIP_THE_REST if depth == 1 else SKIP
        if may_skip and self._gives_away(position, action, _BEARABLE_LOSS * depth):
            return SKIP
        return max(0, min(reduction, depth - 2))

    def _gives_away(self, position: Position, action: Action, bearable: int) -> bool:
        if verb_of(action) != MOVE:
            return False
        appraiser, piece = self._appraiser, position.piece_at(origin_of(action))
        is_dear = appraiser.worth(piece) > bearable
        return is_dear and risk(appraiser, position, piece, target_of(action)) > bearable


def _may_surprise(position: Position, action: Action) -> bool:
    """Whether a quiet action uses a power, gives check, or moves what acts by standing there."""
    if verb_of(action) != MOVE:
        return verb_of(action) != BUY
    piece = position.piece_at(origin_of(action))
    if piece.form.harms_neighbours:
        return True
    king = only(position.king_of(opponent(piece.side)))
    fan = position.pattern_of(piece).fan(piece.side, target_of(action))
    return fan.threats & king != 0 and fan.attacks(position.occupied) & king != 0
