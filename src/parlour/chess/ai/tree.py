"""The value of a position, by principal variation search."""

from typing import Final

from parlour.chess.ai import pruning, ranks
from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.evaluation import Evaluator
from parlour.chess.ai.line import MAX_PLY, Line, Node
from parlour.chess.ai.meter import Meter
from parlour.chess.ai.ordering import Orderer
from parlour.chess.ai.oversight import Oversight
from parlour.chess.ai.pruning import SKIP, SKIP_THE_REST
from parlour.chess.ai.ranks import Ranked, action_in
from parlour.chess.ai.scores import DECISIVE, WIN, expected
from parlour.chess.ai.tactics import tactics
from parlour.chess.ai.transpositions import AT_LEAST, AT_MOST, Entry, Transpositions, key_of
from parlour.chess.ai.x import X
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
_TACTIC_PLIES: Final = 8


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
        self._corrections = [0] * 4096

    def first_actions(self, root: Position) -> list[Ranked]:
        queue = tactics(root, self._appraiser)
        self._orderer.add_the_rest(queue, root, self._line.root, MAX_PLY, False)
        return queue

    def begin(self, root: Position, depth: int) -> None:
        self._depth, self._is_weighing = depth, False
        self._evaluator.evaluate(root)
        node = self._line.root
        node.positional = self._evaluator.positional
        while node.child is not node:
            node.excluded, node = NO_ACTION, node.child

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
        if in_check and depth >= 0 and node.ply <= 2 * self._depth and not (X[21] and depth > 0 and node.ply > self._depth // 2 + 1):
            depth += 1
        node.static_eval, node.may_prune, node.is_improving = WIN, False, False
        node.positional, node.is_principal = node.parent.positional, beta - alpha > 1
        is_calm = is_free and not in_check
        if is_calm and depth <= 0 and not i64(X[4]):
            return self._quiesce(position, depth, alpha, beta, node, None)
        entry = self._table.find(node.key)
        if (
            entry is not None
            and not node.is_principal
            and entry.settles(max(depth, 0), alpha, beta, node.turns)
        ):
            return entry.score(node.turns)
        if is_calm and depth <= 0:
            return self._quiesce(position, depth, alpha, beta, node, entry)
        entry = entry or self._table.add(node.key)
        if is_calm:
            lead = self._evaluate_statically(position, depth, alpha, beta, node, entry) - beta
            if lead >= 0 and self._is_far_ahead(position, depth, lead, beta, node):
                return beta + (lead // 2 if i64(X[9]) else i64(0))
            if (
                i64(X[8])
                and depth <= 2
                and not node.is_principal
                and lead < -i64(X[8]) * depth
                and alpha < DECISIVE
            ):
                score = self._quiesce(position, 0, alpha, beta, node, entry)
                if score <= alpha:
                    return score
        if entry.action == NO_ACTION and depth >= 4 - i64(X[27]):
            # With no idea of what to try first, a shallower search finds one sooner.
            depth -= 1
        return self._try_all(position, depth, alpha, beta, node, entry)

    def _estimate(
        self, position: Position, alpha: i64, beta: i64, node: Node, entry: Entry | None
    ) -> i64:
        if entry is not None and entry.static_eval != WIN:
            node.positional = entry.positional
            return entry.static_eval + self._correction(position)
        evaluator, correction = self._evaluator, self._correction(position)
        score = evaluator.estimate(position, alpha - correction, beta - correction, node.positional)
        node.positional = evaluator.positional
        if evaluator.is_exact and (entry is not None or i64(X[4])):
            entry = entry or self._table.add(node.key)
            entry.static_eval, entry.positional = score, node.positional
        return score + correction

    def _correction(self, position: Position) -> i64:
        if not i64(X[7]):
            return 0
        known: i64 = self._corrections[self._evaluator.outline(position)]
        return known >> 4

    def _evaluate_statically(
        self, position: Position, depth: i64, alpha: i64, beta: i64, node: Node, entry: Entry
    ) -> i64:
        """Returns the best guess at its value."""
        margin = i64(X[17]) * depth
        guess = node.static_eval = self._estimate(
            position, alpha - margin, beta + margin, node, entry
        )
        earlier = node.parent.parent.static_eval
        node.is_improving = earlier == WIN or guess > earlier
        # With little left, having to move can be the very trouble.
        node.may_prune = alpha > -DECISIVE and beta < DECISIVE and _has_non_pawns(position)
        if i64(X[5]):
            known = entry.score(node.turns)
            if -DECISIVE < known < DECISIVE and entry.bounds & (
                AT_LEAST if known > guess else AT_MOST
            ):
                return known
        return guess

    def _is_far_ahead(
        self, position: Position, depth: i64, lead: i64, beta: i64, node: Node
    ) -> bool:
        """Whether the side would reach beta even by doing little or nothing."""
        if node.is_principal or not node.may_prune:
            return False
        if pruning.is_safely_ahead(node, lead, depth):
            return True
        if depth < 2 or node.last == NO_ACTION:
            return False
        after = null_move(position)
        after.quiet_turns = 0
        left = max(1, depth - i64(X[20]) - depth // 4 - min(lead // 200, 2))
        return self.value_of(NO_ACTION, after, left, beta - 1, beta, node) >= beta

    def _try_all(
        self, position: Position, depth: i64, alpha: i64, beta: i64, node: Node, entry: Entry
    ) -> i64:
        """The table's action, the promising tactics, then the rest: each listed only if needed."""
        first = best_action = entry.action
        best: i64 = -WIN
        bounds: i64 = AT_MOST
        stage: i64 = 0
        extra: i64 = 0
        excluded = node.excluded
        if (
            i64(X[6])
            and excluded == NO_ACTION
            and depth >= i64(X[6])
            and first != NO_ACTION
            and entry.bounds & AT_LEAST
            and entry.depth >= depth - 3
            and node.ply < 2 * self._depth
        ):
            bar = entry.score(node.turns) - 4 * depth
            if -DECISIVE < bar < DECISIVE - 500:
                node.excluded, was = first, node.is_principal
                node.is_principal = False
                others = self._try_all(position, (depth - 1) // 2, bar - 1, bar, node, entry)
                node.excluded, node.is_principal = NO_ACTION, was
                if others < bar:
                    extra = 1
                elif bar >= beta:
                    return bar
        queue = (
            []
            if first == NO_ACTION or excluded != NO_ACTION
            else [ranks.ranked(ranks.tactic(0), first)]
        )
        tried: list[Action] = []
        while queue or stage < _ALL_LISTED:
            if not queue or (stage == _TACTICS_LISTED and not ranks.is_promising(queue[-1])):
                stage = self._list_more(
                    queue, stage, position, depth, alpha if best > -DECISIVE else -WIN, node
                )
                continue
            ranked = queue.pop()
            action = action_in(ranked)
            if (stage > 0 and action == first) or self._is_overlooked(action, node):
                continue
            less: i64 = 0
            if best > -DECISIVE:
                less = pruning.plan(
                    position, node, ranked, depth, alpha, len(tried), self._appraiser
                )
            if less == SKIP_THE_REST:
                break
            after = None if less == SKIP else self._line.play(position, action, node)
            if after is None:
                continue
            self._meter.count()
            is_guess = node.child.is_guess
            if tried:
                score = self._scout(after, depth, alpha, beta, node, less)
            else:
                score = self._value_after(after, depth + extra, alpha, beta, node)
            if is_guess and node.turns <= 1 and node.is_principal and not self._is_weighing:
                if score > alpha or ranks.is_promising(ranked):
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
        if excluded != NO_ACTION:
            return best
        if best == -WIN:
            return self._without_moves(position, node)
        entry.note(best_action, max(depth, 0), bounds, best, node.turns)
        if (
            i64(X[7])
            and node.static_eval != WIN
            and -DECISIVE < best < DECISIVE
            and bounds & (AT_LEAST if best > node.static_eval else AT_MOST)
        ):
            if bounds == AT_MOST or not position.occupied >> (best_action & 63) & 1:
                index = self._evaluator.outline(position)
                known: i64 = self._corrections[index]
                error = max(-150, min(best - node.static_eval, 150))
                self._corrections[index] = max(
                    -1600, min(known + (error * min(depth, 8) * i64(X[7]) >> 3), 1600)
                )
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
        surprises_only = depth <= 6 and pruning.is_hopeless(node, depth, alpha)
        self._orderer.add_the_rest(queue, position, node, depth, surprises_only)
        return _ALL_LISTED

    def _quiesce(
        self, position: Position, depth: i64, alpha: i64, beta: i64, node: Node, entry: Entry | None
    ) -> i64:
        """Past its depth the search follows only tactics, and a side may stand pat."""
        best = standing = self._estimate(position, alpha, beta, node, entry)
        if best >= beta or depth <= -_TACTIC_PLIES:
            return best
        best_action: Action = NO_ACTION
        queue = tactics(position, self._appraiser)
        while queue and best < beta:
            ranked = queue.pop()
            hope = standing + ranks.gain_in(ranked) + i64(X[16])
            if not ranks.is_promising(ranked):
                break
            if hope <= alpha:
                best = max(best, hope)
                break
            action = action_in(ranked)
            after = (
                None
                if self._is_overlooked(action, node)
                else self._line.play(position, action, node)
            )
            if after is not None:
                self._meter.count()
                score = self._value_after(after, depth, max(alpha, best), beta, node)
                if score > best:
                    best, best_action = score, action
        if i64(X[4]) and best_action != NO_ACTION:
            entry = self._table.find(node.key) or self._table.add(node.key)
            if entry.depth <= 0:
                entry.note(
                    best_action if best > alpha else NO_ACTION,
                    0,
                    AT_LEAST if best >= beta else AT_MOST,
                    best,
                    node.turns,
                )
        return best

    def _without_moves(self, position: Position, node: Node) -> i64:
        if self._oversight is not None and has_legal_action(position):
            return self._evaluator.evaluate(position)
        return node.turns - WIN if is_in_check(position, position.turn) else 0

    def _is_overlooked(self, action: Action, node: Node) -> bool:
        oversight = self._oversight
        return oversight is not None and node.turns & 1 == 1 and oversight.misses(action, node.last)


def _has_non_pawns(position: Position) -> bool:
    for piece in position.pieces_of(position.turn):
        if not (piece.kind.royal or piece.kind.pawnlike):
            return True
    return False
