"""The value of a position, by principal variation search."""

from typing import Final

from parlour.chess.ai import pruning, ranks
from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.evaluation import Evaluator
from parlour.chess.ai.line import MAX_PLY, Line, Node
from parlour.chess.ai.meter import Meter
from parlour.chess.ai.ordering import Orderer
from parlour.chess.ai.oversight import Oversight
from parlour.chess.ai.pruning import PRUNING_DEPTH, SKIP, SKIP_THE_REST
from parlour.chess.ai.ranks import Ranked, action_in
from parlour.chess.ai.scores import DECISIVE, WIN, expected
from parlour.chess.ai.tactics import tactics
from parlour.chess.ai.transpositions import AT_LEAST, AT_MOST, Entry, Transpositions, key_of
from parlour.chess.core.actions import NO_ACTION, Action
from parlour.chess.core.check import is_in_check
from parlour.chess.core.native import i64
from parlour.chess.core.position import Position
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import has_legal_action, null_move, outcomes

_NONE_LISTED: Final = 0
_TACTICS_LISTED: Final = 1
_KILLERS_LISTED: Final = 2
_ALL_LISTED: Final = 3

_LUCK_REDUCTION: Final = 4
_FIRST_GUESS_DEPTH: Final = 4
_TACTIC_PLIES: Final = 8
_DELTA: Final = 130
"""The most that a tactic is expected to win besides material."""
_FULL_EVAL_MARGIN: Final = 50
"""For each ply left, how far outside the window a position is still evaluated in full."""


class Tree:
    def __init__(
        self,
        line: Line,
        table: Transpositions,
        appraiser: Appraiser,
        meter: Meter,
        oversight: Oversight | None,
    ) -> None:
        self._line, self._table, self._appraiser = line, table, appraiser
        self._meter, self._oversight = meter, oversight
        self._evaluator = Evaluator(appraiser)
        self._orderer = Orderer(appraiser, self._evaluator)
        self._depth: i64 = 0
        self._is_weighing = False

    def first_actions(self, root: Position) -> list[Ranked]:
        queue = tactics(root, self._appraiser)
        self._orderer.add_the_rest(queue, root, self._line.root, MAX_PLY, False)
        return queue

    def begin(self, root: Position, depth: int) -> None:
        self._depth, self._is_weighing = depth, False
        self._evaluator.evaluate(root)
        self._line.root.positional = self._evaluator.positional

    def value_of(
        self, action: Action, after: Position, depth: i64, alpha: i64, beta: i64, node: Node
    ) -> i64:
        """Of an action that is already played, to the side that played it."""
        self._meter.count()
        node.lead_to(after, action)
        return self._value_after(after, depth, alpha, beta, node)

    def weigh(
        self,
        position: Position,
        action: Action,
        typical: Position,
        score: i64,
        depth: i64,
        node: Node,
    ) -> i64:
        """An action's score over every outcome of chance, given its score with the typical one.

        A shallower search shows how far each outcome is from that. A win or a loss gets a full one.
        """
        if typical.has_lost_a_king or typical.chaser != NOBODY:
            return score
        self._is_weighing, is_decisive = True, not -DECISIVE < score < DECISIVE
        depth = depth if is_decisive else max(1, depth - _LUCK_REDUCTION)
        base = score if is_decisive else self.value_of(action, typical, depth, -WIN, WIN, node)
        scores: list[tuple[float, int]] = []
        for odds, after in outcomes(position, action):
            value = self.value_of(action, after, depth, -WIN, WIN, node)
            is_comparable = -DECISIVE < base < DECISIVE and -DECISIVE < value < DECISIVE
            scores.append((odds, score + value - base if is_comparable else value))
        self._is_weighing = False
        return expected(scores)

    def _value_after(self, after: Position, depth: i64, alpha: i64, beta: i64, node: Node) -> i64:
        """To the side that has just acted. A follow-up costs no depth."""
        if after.chaser != NOBODY:
            return self._value(after, depth, alpha, beta, node.child)
        return -self._value(after, depth - 1, -beta, -alpha, node.child)

    def _scout(
        self, after: Position, depth: i64, alpha: i64, beta: i64, node: Node, less: i64
    ) -> i64:
        """The same for a later action, which must first show promise with `less` plies fewer."""
        score = self._value_after(after, depth - less, alpha, alpha + 1, node)
        if score > alpha and less:
            score = self._value_after(after, depth, alpha, alpha + 1, node)
        return self._value_after(after, depth, alpha, beta, node) if alpha < score < beta else score

    def _value(self, position: Position, depth: i64, alpha: i64, beta: i64, node: Node) -> i64:
        if position.has_lost_a_king:
            return node.turns - WIN
        if node.ply >= MAX_PLY:
            return self._evaluator.evaluate(position)
        if WIN - node.turns - 1 <= alpha:  # A quicker win is already known.
            return alpha
        is_free = position.chaser == NOBODY
        in_check = is_free and is_in_check(position, position.turn)
        node.key = key_of(position)
        if is_free and self._line.is_drawn(position, node, in_check):
            return 0
        if in_check and depth >= 0 and node.ply <= 2 * self._depth:
            depth += 1
        node.static_eval, node.may_prune, node.is_improving = WIN, False, False
        node.positional, node.is_principal = node.parent.positional, beta - alpha > 1
        is_calm = is_free and not in_check
        if is_calm and depth <= 0:
            return self._quiesce(position, depth, alpha, beta, node)
        entry = self._table.find(node.key) or self._table.add(node.key)
        if not node.is_principal and entry.settles(max(depth, 0), alpha, beta, node.turns):
            return entry.score(node.turns)
        if is_calm:
            self._evaluate_statically(position, depth, alpha, beta, node, entry)
            if node.static_eval >= beta and self._is_far_ahead(position, depth, beta, node):
                return beta
        # With no idea of what to try first, a shallower search finds one sooner.
        depth -= i64(entry.action == NO_ACTION and depth >= _FIRST_GUESS_DEPTH)
        return self._try_all(position, depth, alpha, beta, node, entry)

    def _evaluate_statically(
        self, position: Position, depth: i64, alpha: i64, beta: i64, node: Node, entry: Entry
    ) -> None:
        if entry.static_eval != WIN:
            node.static_eval, node.positional = entry.static_eval, entry.positional
        else:
            margin = _FULL_EVAL_MARGIN * depth
            node.static_eval = self._estimate(position, alpha - margin, beta + margin, node)
            if self._evaluator.is_exact:
                entry.static_eval, entry.positional = node.static_eval, node.positional
        earlier = node.parent.parent.static_eval
        node.is_improving = earlier == WIN or node.static_eval > earlier
        # With little left, having to move can be the very trouble.
        node.may_prune = alpha > -DECISIVE and beta < DECISIVE and _has_non_pawns(position)

    def _estimate(self, position: Position, alpha: i64, beta: i64, node: Node) -> i64:
        score = self._evaluator.estimate(position, alpha, beta, node.positional)
        node.positional = self._evaluator.positional
        return score

    def _is_far_ahead(self, position: Position, depth: i64, beta: i64, node: Node) -> bool:
        """Whether the side would reach beta even by doing little or nothing."""
        if node.is_principal or not node.may_prune:
            return False
        lead = node.static_eval - beta
        if pruning.is_safely_ahead(node, lead, depth):
            return True
        if depth < 2 or node.last == NO_ACTION:
            return False
        after = null_move(position)
        after.quiet_turns = 0
        left = max(1, depth - 3 - depth // 4 - min(lead // 200, 2))
        return self.value_of(NO_ACTION, after, left, beta - 1, beta, node) >= beta

    def _try_all(
        self, position: Position, depth: i64, alpha: i64, beta: i64, node: Node, entry: Entry
    ) -> i64:
        """The table's action, the promising tactics, then the rest: each listed only if needed."""
        first = best_action = entry.action
        best: i64 = -WIN
        bounds: i64 = AT_MOST
        stage: i64 = _NONE_LISTED
        queue = [] if first == NO_ACTION else [ranks.ranked(ranks.tactic(0), first)]
        tried: list[Action] = []
        while queue or stage < _ALL_LISTED:
            if not queue or (stage == _TACTICS_LISTED and not ranks.is_promising(queue[-1])):
                floor = alpha if best > -DECISIVE else i64(-WIN)
                stage = self._list_more(queue, stage, position, depth, floor, node)
                continue
            ranked = queue.pop()
            action = action_in(ranked)
            if stage != _NONE_LISTED and action == first:
                continue
            less: i64 = 0
            if best > -DECISIVE:
                less = pruning.plan(
                    position, node, ranked, depth, alpha, len(tried), self._appraiser
                )
            if less == SKIP_THE_REST:
                break
            after = None if less == SKIP else self._play(position, action, node)
            if after is None:
                continue
            needs_weighing = node.child.is_guess and self._weighs_luck_at(node)
            if tried:
                score = self._scout(after, depth, alpha, beta, node, less)
            else:
                score = self._value_after(after, depth, alpha, beta, node)
            if needs_weighing and (score > alpha or ranks.is_promising(ranked)):
                score = self.value_of(action, after, depth, -WIN, WIN, node)
                score = self.weigh(position, action, after, score, depth, node)
            tried.append(action)
            best = max(best, score)
            if score > alpha:
                alpha, bounds, best_action = score, AT_LEAST | AT_MOST, action
            if alpha >= beta:
                bounds = AT_LEAST
                self._orderer.note_cutoff(position, tried, node, max(depth, 0))
                break
        if best == -WIN:
            return self._without_moves(position, node)
        entry.note(best_action, max(depth, 0), bounds, best, node.turns)
        return best

    def _list_more(
        self,
        queue: list[Ranked],
        stage: i64,
        position: Position,
        depth: i64,
        alpha: i64,
        node: Node,
    ) -> i64:
        """Returns the stage that it has reached. `alpha` is -WIN until something doesn't lose."""
        if stage == _NONE_LISTED:
            queue += tactics(position, self._appraiser)
            return _TACTICS_LISTED
        if depth <= 1 and pruning.is_hopeless(node, depth, alpha):
            return _ALL_LISTED
        if stage == _TACTICS_LISTED:
            self._orderer.add_killers(queue, position, node)
            return _KILLERS_LISTED
        surprises_only = depth <= PRUNING_DEPTH and pruning.is_hopeless(node, depth, alpha)
        self._orderer.add_the_rest(queue, position, node, depth, surprises_only)
        return _ALL_LISTED

    def _quiesce(self, position: Position, depth: i64, alpha: i64, beta: i64, node: Node) -> i64:
        """Past its depth the search follows only tactics, and a side may stand pat."""
        best = standing = self._estimate(position, alpha, beta, node)
        if best >= beta or depth <= -_TACTIC_PLIES:
            return best
        queue = tactics(position, self._appraiser)
        while queue and best < beta and ranks.is_promising(queue[-1]):
            ranked = queue.pop()
            hope = standing + ranks.gain_in(ranked) + _DELTA
            if hope <= alpha:
                return max(best, hope)
            after = self._play(position, action_in(ranked), node)
            if after is not None:
                score = self._value_after(after, depth, max(alpha, best), beta, node)
                best = max(best, score)
        return best

    def _play(self, position: Position, action: Action, node: Node) -> Position | None:
        """None if it is illegal, or a reply that this player overlooks."""
        oversight = self._oversight
        if oversight is not None and node.turns & 1 and oversight.misses(action, node.last):
            return None
        after = self._line.play(position, action, node)
        if after is not None:
            self._meter.count()
        return after

    def _weighs_luck_at(self, node: Node) -> bool:
        """The opponent's first reply is weighed too, where it is the one expected."""
        return node.turns <= 1 and node.is_principal and not self._is_weighing

    def _without_moves(self, position: Position, node: Node) -> i64:
        if self._oversight is not None and has_legal_action(position):
            return self._evaluator.evaluate(position)
        return node.turns - WIN if is_in_check(position, position.turn) else 0


def _has_non_pawns(position: Position) -> bool:
    for piece in position.pieces_of(position.turn):
        if not (piece.kind.royal or piece.kind.pawnlike):
            return True
    return False
