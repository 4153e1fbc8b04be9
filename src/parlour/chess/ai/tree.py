"""The value of a position, by principal variation search."""

from collections.abc import Callable, Sequence
from math import log
from typing import Final

from parlour.chess.actions import BUY, MOVE, NO_ACTION, Action, origin_of, target_of, verb_of
from parlour.chess.ai import ordering
from parlour.chess.ai import transpositions as table
from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.evaluation import Evaluator
from parlour.chess.ai.exchange import risk
from parlour.chess.ai.ordering import Orderer, Ranked, action_in
from parlour.chess.ai.terms import Pair
from parlour.chess.ai.transpositions import AT_LEAST, AT_MOST, DECISIVE, WIN, Transpositions, key_of
from parlour.chess.check import is_in_check
from parlour.chess.endings import QUIET_TURNS, digest
from parlour.chess.moves import EVERYTHING, NO_LUXURIES
from parlour.chess.position import Position
from parlour.chess.square_sets import only
from parlour.chess.squares import opponent
from parlour.chess.status import NOBODY
from parlour.chess.turn import advance, has_legal_action, passed

_MAX_PLY: Final = 96
_NODES_BETWEEN_LOOKS: Final = 256
_PLIES_WITH_LUXURIES: Final = 2
_PLIES_WITH_HISTORY: Final = 2
"""How deep the game's own past is consulted. Its digests are too slow to go further."""
_SHORTEST_CYCLE: Final = 4
_TACTIC_PLIES: Final = 8

_PRUNING_DEPTH: Final = 6
_DELTA: Final = 150
# These four are for each ply left.
_SAFE_LEAD: Final = 90
_FUTILITY: Final = 110
_BEARABLE_LOSS: Final = 90
_CARE: Final = 60
_PATIENCE: Final = 4
_REDUCTION_SCALE: Final = 45
_REDUCTIONS: Final = [
    int(0.6 + log(max(depth, 1)) * log(max(tried, 1)) * _REDUCTION_SCALE / 100)
    for depth in range(32)
    for tried in range(32)
]

# What `_plan` can say of an action, besides how many plies less to give it.
_SKIP: Final = -1
_SKIP_THE_REST: Final = -2


class OutOfBudget(Exception):
    pass


class _Node:
    """What is known of the position at one ply of the line being searched."""

    def __init__(self) -> None:
        self.key = 0
        self.last: Action = NO_ACTION
        self.outlook = WIN
        """How it looks, or WIN if it is in check or in the midst of a turn."""
        self.finer: Pair = 0
        self.is_improving = False
        self.is_principal = False
        self.may_prune = False


class Tree:
    def __init__(
        self,
        root: Position,
        seen: Sequence[str],
        appraiser: Appraiser,
        should_stop: Callable[[], bool],
    ) -> None:
        self.nodes = 0
        self._appraiser = appraiser
        self._seen = set(seen)
        self._should_stop = should_stop
        self._depth = self._most_nodes = 0
        self._next_look = _NODES_BETWEEN_LOOKS
        self._evaluator = Evaluator(appraiser)
        self._orderer = Orderer(appraiser, _MAX_PLY)
        self._table = Transpositions()
        self._was_seen: dict[int, bool] = {}
        self._line = [_Node() for _ in range(_MAX_PLY + 1)]
        self._line[0].key = key_of(root)
        if not root.has_lost_a_king:
            self._evaluator.evaluate(root)
            self._line[0].finer = self._evaluator.finer

    def first_actions(self, root: Position) -> list[Ranked]:
        ranked = self._orderer.tactics(root)
        self._orderer.add_the_rest(ranked, root, EVERYTHING, NO_ACTION, 0)
        return ranked

    def begin(self, depth: int, most_nodes: int) -> None:
        self._depth, self._most_nodes = depth, most_nodes

    def scout(
        self,
        position: Position,
        action: Action,
        after: Position,
        depth: int,
        alpha: int,
        beta: int,
        ply: int,
        reduction: int,
        is_first: bool,
    ) -> int:
        """An action's value. A later one must first show, cheaply, that it might be the best."""
        self._line[ply + 1].last = action
        if not is_first:
            score = self._child(position, after, depth - reduction, alpha, alpha + 1, ply)
            if score > alpha and reduction:
                score = self._child(position, after, depth, alpha, alpha + 1, ply)
            if score <= alpha or score >= beta:
                return score
        return self._child(position, after, depth, alpha, beta, ply)

    def _child(
        self, position: Position, after: Position, depth: int, alpha: int, beta: int, ply: int
    ) -> int:
        """The value of `after` to the side that moved. A follow-up is part of the same ply."""
        if after.turn == position.turn:
            return self._value(after, depth, alpha, beta, ply + 1)
        return -self._value(after, depth - 1, -beta, -alpha, ply + 1)

    def _value(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> int:
        if position.has_lost_a_king:
            return ply - WIN
        if ply >= _MAX_PLY:
            return self._evaluator.evaluate(position)
        node, is_free = self._line[ply], position.chaser == NOBODY
        in_check = is_free and is_in_check(position, position.turn)
        node.key = key_of(position)
        if is_free and self._is_drawn(position, node.key, ply, in_check):
            return 0
        if in_check and depth >= 0 and ply <= 2 * self._depth:
            depth += 1
        entry, node.is_principal = self._table.entry(node.key), beta - alpha > 1
        if not node.is_principal and table.settles(entry, depth, alpha, beta, ply):
            return table.score_of(entry, ply)
        node.outlook, node.may_prune, node.is_improving = WIN, False, False
        node.finer = self._line[ply - 1].finer
        if is_free and not in_check:
            if depth <= 0:
                return self._quiesce(position, depth, alpha, beta, ply)
            self._look(position, depth, alpha, beta, ply)
            if self._is_far_ahead(position, depth, beta, ply):
                return beta
        favourite = table.action_of(entry)
        if favourite == NO_ACTION and depth >= 4:
            # With no idea of what to try first, a shallower search finds one sooner.
            depth -= 1
        return self._try_all(position, depth, alpha, beta, ply, favourite)

    def _is_drawn(self, position: Position, key: int, ply: int, in_check: bool) -> bool:
        """A position that comes round once could come round again, so it counts as a draw."""
        if position.quiet_turns >= QUIET_TURNS:
            return not in_check or has_legal_action(position)
        for earlier in range(max(0, ply - position.quiet_turns), ply - 1):
            if self._line[earlier].key == key:
                return True
        if ply == 1 and not in_check and not has_legal_action(position):
            return True
        if ply > _PLIES_WITH_HISTORY or position.quiet_turns < _SHORTEST_CYCLE:
            return False
        if key not in self._was_seen:
            self._was_seen[key] = digest(position) in self._seen
        return self._was_seen[key]

    def _look(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> None:
        node, margin = self._line[ply], _CARE * depth
        node.outlook = self._evaluator.estimate(position, alpha - margin, beta + margin, node.finer)
        node.finer = self._evaluator.finer
        earlier = self._line[ply - 2].outlook if ply >= 2 else WIN
        node.is_improving = earlier == WIN or node.outlook > earlier
        # With little left, having to move can be the very trouble.
        has_officers = self._evaluator.has_officers(position.turn)
        node.may_prune = has_officers and alpha > -DECISIVE and beta < DECISIVE

    def _is_far_ahead(self, position: Position, depth: int, beta: int, ply: int) -> bool:
        """Whether the side would reach beta even by doing little or nothing."""
        node = self._line[ply]
        lead = node.outlook - beta
        if lead < 0 or node.is_principal or not node.may_prune:
            return False
        needed = _SAFE_LEAD * depth - (_SAFE_LEAD // 2 if node.is_improving else 0)
        if depth <= _PRUNING_DEPTH and lead >= needed:
            return True
        if depth < 2 or node.last == NO_ACTION:
            return False
        after = passed(position)
        after.quiet_turns = 0
        self.nodes += 1
        self._line[ply + 1].last = NO_ACTION
        left = max(0, depth - 4 - depth // 4 - min(lead // 200, 2))
        return -self._value(after, left, -beta, 1 - beta, ply + 1) >= beta

    def _try_all(
        self, position: Position, depth: int, alpha: int, beta: int, ply: int, favourite: Action
    ) -> int:
        """The favourite, then the promising tactics, then the rest: each listed only if needed."""
        node, first = self._line[ply], favourite
        best, bounds, stage = -WIN, AT_MOST, 0
        queue = [] if first == NO_ACTION else [ordering.as_urgent(first)]
        tried: list[Action] = []
        while queue or stage < 2:
            if stage < 2 and not (queue and ordering.is_promising(queue[-1])):
                stage += 1
                queue = self._list(position, queue, stage, depth, alpha, ply, best)
                continue
            ranked = queue.pop()
            action = action_in(ranked)
            reduction = 0
            if best > -DECISIVE:
                reduction = self._plan(position, ranked, depth, alpha, ply, len(tried))
            if reduction == _SKIP_THE_REST:
                break
            if reduction == _SKIP or (stage > 0 and action == first):
                continue
            after = self._enter(position, action)
            if after is None:
                continue
            is_first = not tried
            score = self.scout(
                position, action, after, depth, alpha, beta, ply, reduction, is_first
            )
            best = max(best, score)
            if score > alpha:
                alpha, bounds, favourite = score, AT_LEAST | AT_MOST, action
            if alpha >= beta:
                bounds = AT_LEAST
                self._orderer.note_cutoff(position, action, tried, node.last, max(depth, 0), ply)
                break
            tried.append(action)
        if best == -WIN:
            return self._without_moves(position, ply)
        self._table.store(node.key, favourite, max(depth, 0), bounds, best, ply)
        return best

    def _list(
        self,
        position: Position,
        queue: list[Ranked],
        stage: int,
        depth: int,
        alpha: int,
        ply: int,
        best: int,
    ) -> list[Ranked]:
        if stage == 1:
            return self._orderer.tactics(position)
        node = self._line[ply]
        is_hopeless = depth <= 1 and node.may_prune and node.outlook + _FUTILITY <= alpha
        if not (is_hopeless and best > -DECISIVE):
            scope = EVERYTHING if ply < _PLIES_WITH_LUXURIES else NO_LUXURIES
            self._orderer.add_the_rest(queue, position, scope, node.last, ply)
        return queue

    def _plan(
        self, position: Position, ranked: Ranked, depth: int, alpha: int, ply: int, tried: int
    ) -> int:
        """How many plies less a later action deserves, unless it is to be skipped."""
        node, action = self._line[ply], action_in(ranked)
        may_skip = node.may_prune and depth <= _PRUNING_DEPTH
        if ordering.is_sacrifice(ranked):
            is_dear = ordering.loss_in(ranked) > _BEARABLE_LOSS * (depth + 1)
            return _SKIP if depth <= 0 or (may_skip and is_dear) else 1 if depth > 2 else 0
        if not ordering.is_quiet(ranked):
            return 0
        if depth <= 0:
            return _SKIP_THE_REST if position.chaser == NOBODY else 0
        reduction = _REDUCTIONS[32 * min(depth, 31) + min(tried + 1, 31)]
        reduction -= (ordering.history_in(ranked) + 25) // 50
        reduction += (0 if node.is_improving else 1) - (1 if node.is_principal else 0)
        if node.outlook == WIN or _may_surprise(position, action):
            reduction -= 1
        elif may_skip and _is_idle(node, depth, alpha, tried, reduction):
            return _SKIP_THE_REST if depth == 1 else _SKIP
        if may_skip and self._gives_away(position, action, _BEARABLE_LOSS * depth):
            return _SKIP
        return max(0, min(reduction, depth - 2))

    def _gives_away(self, position: Position, action: Action, bearable: int) -> bool:
        if verb_of(action) != MOVE:
            return False
        appraiser, piece = self._appraiser, position.piece_at(origin_of(action))
        if appraiser.worth(piece) <= bearable:
            return False
        return risk(appraiser, position, piece, target_of(action)) > bearable

    def _quiesce(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> int:
        """Past its depth the search follows only tactics, and a side may stand pat."""
        node = self._line[ply]
        best = standing = self._evaluator.estimate(position, alpha, beta, node.finer)
        node.finer = self._evaluator.finer
        if best >= beta or depth <= -_TACTIC_PLIES:
            return best
        for ranked in reversed(self._orderer.tactics(position)):
            if not ordering.is_promising(ranked):
                break
            hope = standing + ordering.gain_in(ranked) + _DELTA
            if hope <= alpha:
                return max(best, hope)
            after = self._enter(position, action_in(ranked))
            if after is not None:
                self._line[ply + 1].last = action_in(ranked)
                best = max(best, self._child(position, after, depth, max(alpha, best), beta, ply))
                if best >= beta:
                    break
        return best

    def _without_moves(self, position: Position, ply: int) -> int:
        if has_legal_action(position):
            # Only a purchase or a power is left, and those aren't searched this deep.
            return self._evaluator.evaluate(position)
        return ply - WIN if is_in_check(position, position.turn) else 0

    def _enter(self, position: Position, action: Action) -> Position | None:
        after = advance(position, action)
        if after is not None:
            self.nodes += 1
            if self.nodes >= self._next_look:
                if self.nodes >= self._most_nodes or self._should_stop():
                    raise OutOfBudget
                self._next_look = self.nodes + _NODES_BETWEEN_LOOKS
        return after


def _is_idle(node: _Node, depth: int, alpha: int, tried: int, reduction: int) -> bool:
    """Whether a quiet move comes too late in the list, or has too far to go."""
    patience = _PATIENCE + depth * depth * (2 if node.is_improving else 1)
    return tried >= patience or node.outlook + _FUTILITY * max(1, depth - reduction + 1) <= alpha


def _may_surprise(position: Position, action: Action) -> bool:
    """Whether a quiet action uses a power, gives check, or moves what acts by standing there."""
    if verb_of(action) != MOVE:
        return verb_of(action) != BUY
    piece = position.piece_at(origin_of(action))
    if piece.form.freezes or (piece.form.upkeep is not None and piece.form.period > 0):
        return True
    throne = only(position.king_of(opponent(piece.side)))
    fan = position.pattern_of(piece).fan(piece.side, target_of(action))
    return fan.threats & throne != 0 and fan.attacks(position.occupied) & throne != 0
