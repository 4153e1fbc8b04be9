"""Which actions deserve less of the search's time, or none."""

from math import log
from typing import Final

from parlour.chess.ai import ranks
from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.exchange import risk
from parlour.chess.ai.line import Node
from parlour.chess.ai.ranks import Ranked
from parlour.chess.ai.scores import WIN
from parlour.chess.core.actions import MOVE, Action, origin_of, target_of, verb_of
from parlour.chess.core.native import i64
from parlour.chess.core.position import Position
from parlour.chess.core.status import NOBODY

# What `plan` can say of an action, besides how many plies less to give it.
SKIP: Final = -1
SKIP_THE_REST: Final = -2

PRUNING_DEPTH: Final = 6
# These three are for each ply left.
_SAFE_LEAD: Final = 70
_FUTILITY: Final = 125
_BEARABLE_LOSS: Final = 70
_LATE_MOVE_COUNT: Final = 4
_REDUCTIONS: Final = bytes(
    [
        int(0.6 + log(max(depth, 1)) * log(max(tried, 1)) * 0.56)
        for depth in range(32)
        for tried in range(32)
    ]
)


def is_safely_ahead(node: Node, lead: i64, depth: i64) -> bool:
    """Never just after a first action, or a shallow search would miss every quiet threat."""
    needed = _SAFE_LEAD * depth - (_SAFE_LEAD // 2 if node.is_improving else i64(0))
    return depth <= PRUNING_DEPTH and lead >= needed and node.ply > 1


def is_hopeless(node: Node, depth: i64, alpha: i64) -> bool:
    """Whether a quiet action, looked at that deeply, has too far to go."""
    return node.may_prune and node.static_eval + _FUTILITY * max(1, depth) <= alpha


def plan(
    position: Position,
    node: Node,
    ranked: Ranked,
    depth: i64,
    alpha: i64,
    tried: i64,
    appraiser: Appraiser,
) -> i64:
    """How many plies less an action deserves, once another is found that doesn't lose."""
    action, may_skip = ranks.action_in(ranked), node.may_prune and depth <= PRUNING_DEPTH
    if ranks.is_sacrifice(ranked):
        is_dear = ranks.loss_in(ranked) > _BEARABLE_LOSS * (depth + 1)
        return SKIP if depth <= 0 or (may_skip and is_dear) else 1 if depth > 2 else 0
    if not ranks.is_quiet(ranked):
        return 0
    if ranks.is_spare(ranked) or (depth <= 0 and position.chaser == NOBODY):
        return SKIP_THE_REST
    if depth <= 0:
        return 0
    reduction: i64 = _REDUCTIONS[32 * min(depth, 31) + min(tried + 1, 31)]
    reduction -= (ranks.history_in(ranked) + 25) // 50
    reduction += (0 if node.is_improving else 1) - (1 if node.is_principal else 0)
    is_late = tried >= _LATE_MOVE_COUNT + depth * depth * (2 if node.is_improving else 1)
    if node.static_eval == WIN or ranks.may_surprise(ranked):
        reduction -= 1
    elif may_skip and (is_late or is_hopeless(node, depth - reduction + 1, alpha)):
        return SKIP_THE_REST if depth == 1 else SKIP
    if may_skip and _gives_away(position, action, _BEARABLE_LOSS * depth, appraiser):
        return SKIP
    return max(0, min(reduction, depth - 2))


def _gives_away(position: Position, action: Action, bearable: i64, appraiser: Appraiser) -> bool:
    if verb_of(action) != MOVE:
        return False
    piece = position.piece_at(origin_of(action))
    is_dear = appraiser.worth(piece) > bearable
    return is_dear and risk(appraiser, position, piece, target_of(action)) > bearable
