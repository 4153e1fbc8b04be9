"""The value of a position, by principal variation search."""

from collections.abc import Collection
from typing import Final

from parlour.chess.ai import ordering
from parlour.chess.ai import transpositions as table
from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.evaluation import Evaluator
from parlour.chess.ai.expectation import expected, with_typical_form
from parlour.chess.ai.meter import Meter
from parlour.chess.ai.ordering import Orderer, Ranked, action_in
from parlour.chess.ai.oversight import Oversight
from parlour.chess.ai.pruning import SKIP, SKIP_THE_REST, Node
from parlour.chess.ai.transpositions import AT_LEAST, AT_MOST, DECISIVE, WIN, Transpositions, key_of
from parlour.chess.core.actions import NO_ACTION, Action
from parlour.chess.core.check import is_in_check, lacks_material
from parlour.chess.core.digests import digest
from parlour.chess.core.endings import QUIET_TURNS
from parlour.chess.core.luck import has_wanderers
from parlour.chess.core.moves import EVERYTHING, NO_SHOP_OR_POWERS, candidates
from parlour.chess.core.position import Position
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import has_legal_action, next_turn, null_move, outcomes, until_chance

_MAX_PLY: Final = 96
_LUCK_REDUCTION: Final = 4
_PLIES_WITH_EVERYTHING: Final = 2
_SHORTEST_CYCLE: Final = 4
_TACTIC_PLIES: Final = 8
_DELTA: Final = 150
"""The most that a tactic is expected to win besides material."""
_FULL_EVAL_MARGIN: Final = 40
"""For each ply left, how far outside the window a position is still evaluated in full."""


class Tree:
    def __init__(
        self,
        root: Position,
        seen: Collection[str],
        appraiser: Appraiser,
        meter: Meter,
        megabytes: int,
        oversight: Oversight | None,
    ) -> None:
        self.has_guessed = has_wanderers(root)
        """Whether any line has met chance, so that a win which it finds may need luck."""
        self.table = Transpositions(megabytes)
        self._seen, self._appraiser = frozenset(seen), appraiser
        self._meter, self._oversight = meter, oversight
        self._depth = 0
        self._is_weighing = False
        self._evaluator = Evaluator(appraiser)
        self._orderer = Orderer(appraiser, _MAX_PLY)
        self._was_seen: dict[int, bool] = {}
        self._line = [Node(appraiser) for _ in range(_MAX_PLY + 1)]
        self._line[0].key = key_of(root)
        self._evaluator.evaluate(root)
        self._line[0].positional = self._evaluator.positional

    def first_actions(self, root: Position) -> list[Ranked]:
        ranked = self._orderer.tactics(root)
        self._orderer.add_the_rest(ranked, root, EVERYTHING, NO_ACTION, 0)
        return ranked

    def begin(self, depth: int) -> None:
        self._depth, self._is_weighing = depth, False

    def best_action(self, position: Position) -> Action:
        """As far as the table remembers."""
        return table.action_of(self.table.entry(key_of(position)))

    def line_from(self, position: Position, depth: int, score: int) -> list[Action]:
        """What follows a first action that has that score, as far as the table remembers."""
        turns = WIN - abs(score) if abs(score) > DECISIVE else depth
        line: list[Action] = []
        while turns > int(position.chaser == NOBODY):
            action = self.best_action(position)
            after = (
                self.guess_after(position, action, 0) if action in candidates(position) else None
            )
            if after is None:
                break
            line.append(action)
            turns -= int(position.chaser == NOBODY)
            position = after
        return line

    def guess_after(self, position: Position, action: Action, ply: int) -> Position | None:
        """As `advance`, but a change of kind gives the typical one, and a wanderer stands still."""
        after = until_chance(position, action, None)
        if after is None:
            return None
        node = self._line[ply + 1]
        node.is_guess = after.chaser == NOBODY and after.fate is not None
        if node.is_guess and not after.has_lost_a_king:
            self.has_guessed, after = True, with_typical_form(after, self._appraiser)
        self._step(action, after, ply)
        return after if after.chaser != NOBODY else next_turn(after, None)

    def is_guess(self, ply: int) -> bool:
        """Whether chance changed a kind on the way to that ply."""
        return self._line[ply].is_guess

    def start_with(self, action: Action, after: Position) -> None:
        """Name the first action of the lines that are searched next."""
        self._meter.count()
        self._step(action, after, 0)

    def _step(self, action: Action, after: Position, ply: int) -> None:
        node = self._line[ply + 1]
        node.last, node.turns = action, self._line[ply].turns + int(after.chaser == NOBODY)

    def weigh(
        self,
        position: Position,
        action: Action,
        typical: Position,
        score: int,
        depth: int,
        ply: int,
    ) -> int:
        """An action's score over every outcome of chance, given its score with the typical one.

        A shallower search shows how far each outcome is from that. A win or a loss gets a full one.
        """
        ends = outcomes(position, action)
        if typical.has_lost_a_king or typical.chaser != NOBODY:
            return score
        self._is_weighing, is_decisive = True, abs(score) > DECISIVE
        depth = depth if is_decisive else max(1, depth - _LUCK_REDUCTION)
        base = score if is_decisive else self._outcome(action, typical, depth, ply)
        scores: list[tuple[float, int]] = []
        for odds, after in ends:
            value = self._outcome(action, after, depth, ply)
            is_comparable = max(abs(base), abs(value)) < DECISIVE
            scores.append((odds, score + value - base if is_comparable else value))
        self._is_weighing = False
        return expected(scores)

    def _outcome(self, action: Action, after: Position, depth: int, ply: int) -> int:
        self._meter.count()
        self._step(action, after, ply)
        return self.value_after(after, depth, -WIN, WIN, ply)

    def value_after(self, after: Position, depth: int, alpha: int, beta: int, ply: int) -> int:
        """To the side that has just acted. A follow-up is part of the same ply."""
        if after.chaser != NOBODY:
            return self._value(after, depth, alpha, beta, ply + 1)
        return -self._value(after, depth - 1, -beta, -alpha, ply + 1)

    def scout(self, after: Position, depth: int, alpha: int, beta: int, ply: int, less: int) -> int:
        """The same for a later action, which must first show promise with `less` plies fewer."""
        score = self.value_after(after, depth - less, alpha, alpha + 1, ply)
        if score > alpha and less:
            score = self.value_after(after, depth, alpha, alpha + 1, ply)
        return self.value_after(after, depth, alpha, beta, ply) if alpha < score < beta else score

    def _value(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> int:
        if position.has_lost_a_king:
            return self._line[ply].turns - WIN
        if ply >= _MAX_PLY:
            return self._evaluator.evaluate(position)
        node, is_free = self._line[ply], position.chaser == NOBODY
        in_check = is_free and is_in_check(position, position.turn)
        node.key = key_of(position)
        if is_free and self._is_drawn(position, node.key, ply, in_check):
            return 0
        if in_check and depth >= 0 and ply <= 2 * self._depth:
            depth += 1
        node.static_eval, node.may_prune, node.is_improving = WIN, False, False
        node.positional, node.is_principal = self._line[ply - 1].positional, beta - alpha > 1
        is_calm = is_free and not in_check
        if is_calm and depth <= 0:
            return self._quiesce(position, depth, alpha, beta, ply)
        entry = self.table.entry(node.key)
        if not node.is_principal and table.settles(entry, depth, alpha, beta, node.turns):
            return table.score_of(entry, node.turns)
        if is_calm:
            self._evaluate_statically(position, depth, alpha, beta, ply)
            if self._is_far_ahead(position, depth, beta, ply):
                return beta
        table_action = table.action_of(entry)
        if table_action == NO_ACTION and depth >= 4:
            # With no idea of what to try first, a shallower search finds one sooner.
            depth -= 1
        return self._try_all(position, depth, alpha, beta, ply, table_action)

    def _is_drawn(self, position: Position, key: int, ply: int, in_check: bool) -> bool:
        """A position that comes round once could come round again, so it counts as a draw."""
        if position.quiet_turns >= QUIET_TURNS or lacks_material(position):
            return not in_check or has_legal_action(position)
        for earlier in range(max(0, ply - position.quiet_turns), ply - 1):
            if self._line[earlier].key == key:
                return True
        if ply == 1 and not in_check and not has_legal_action(position):
            return True
        # The game's own past is kept as digests, which are too slow for more than these.
        is_near = ply == 1 or (ply == 2 and self._line[1].is_principal)
        if not is_near or position.quiet_turns < _SHORTEST_CYCLE:
            return False
        if key not in self._was_seen:
            self._was_seen[key] = digest(position) in self._seen
        return self._was_seen[key]

    def _evaluate_statically(
        self, position: Position, depth: int, alpha: int, beta: int, ply: int
    ) -> None:
        node, margin = self._line[ply], _FULL_EVAL_MARGIN * depth
        low, high = alpha - margin, beta + margin
        node.static_eval = self._evaluator.estimate(position, low, high, node.positional)
        node.positional = self._evaluator.positional
        earlier = self._line[ply - 2].static_eval if ply >= 2 else WIN
        node.is_improving = earlier == WIN or node.static_eval > earlier
        # With little left, having to move can be the very trouble.
        has_non_pawns = self._evaluator.has_non_pawns(position.turn)
        node.may_prune = has_non_pawns and alpha > -DECISIVE and beta < DECISIVE

    def _is_far_ahead(self, position: Position, depth: int, beta: int, ply: int) -> bool:
        """Whether the side would reach beta even by doing little or nothing."""
        node = self._line[ply]
        lead = node.static_eval - beta
        if lead < 0 or node.is_principal or not node.may_prune:
            return False
        if node.is_safely_ahead(depth, beta):
            return True
        if depth < 2 or node.last == NO_ACTION:
            return False
        after = null_move(position)
        after.quiet_turns = 0
        self._meter.count()
        self._step(NO_ACTION, after, ply)
        left = max(0, depth - 4 - depth // 4 - min(lead // 200, 2))
        return -self._value(after, left, -beta, 1 - beta, ply + 1) >= beta

    def _try_all(
        self, position: Position, depth: int, alpha: int, beta: int, ply: int, table_action: Action
    ) -> int:
        """The table's action, the promising tactics, then the rest: each listed only if needed."""
        node, first = self._line[ply], table_action
        best, bounds, stage = -WIN, AT_MOST, 0
        queue = [] if first == NO_ACTION else [ordering.as_first(first)]
        tried: list[Action] = []
        while queue or stage < 2:
            if stage < 2 and not (queue and ordering.is_promising(queue[-1])):
                stage += 1
                if stage == 1:
                    queue = self._orderer.tactics(position)
                elif depth > 1 or best <= -DECISIVE or not node.is_hopeless(depth, alpha):
                    scope = EVERYTHING if ply < _PLIES_WITH_EVERYTHING else NO_SHOP_OR_POWERS
                    self._orderer.add_the_rest(queue, position, scope, node.last, ply)
                continue
            ranked = queue.pop()
            action, may_reduce = action_in(ranked), best > -DECISIVE
            reduction = node.plan(position, ranked, depth, alpha, len(tried)) if may_reduce else 0
            if reduction == SKIP_THE_REST:
                break
            is_skipped = reduction == SKIP or (stage > 0 and action == first)
            is_skipped = is_skipped or (len(tried) > 0 and self._misses(action, node))
            after = None if is_skipped else self._enter(position, action, ply)
            if after is None:
                continue
            if tried:
                score = self.scout(after, depth, alpha, beta, ply, reduction)
            else:
                score = self.value_after(after, depth, alpha, beta, ply)
            tried.append(action)
            best = max(best, score)
            if score > alpha:
                alpha, bounds, table_action = score, AT_LEAST | AT_MOST, action
            if alpha >= beta:
                bounds = AT_LEAST
                self._orderer.note_cutoff(position, tried, node.last, max(depth, 0), ply)
                break
        if best == -WIN:
            return self._without_moves(position, ply)
        self.table.store(node.key, table_action, max(depth, 0), bounds, best, node.turns)
        return best

    def _quiesce(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> int:
        """Past its depth the search follows only tactics, and a side may stand pat."""
        node = self._line[ply]
        best = standing = self._evaluator.estimate(position, alpha, beta, node.positional)
        node.positional = self._evaluator.positional
        if best >= beta or depth <= -_TACTIC_PLIES:
            return best
        for ranked in reversed(self._orderer.tactics(position)):
            if not ordering.is_promising(ranked):
                break
            hope = standing + ordering.gain_in(ranked) + _DELTA
            if hope <= alpha:
                return max(best, hope)
            after = self._enter(position, action_in(ranked), ply)
            if after is not None:
                best = max(best, self.value_after(after, depth, max(alpha, best), beta, ply))
                if best >= beta:
                    break
        return best

    def _without_moves(self, position: Position, ply: int) -> int:
        if has_legal_action(position):
            # Only a purchase or a power is left, and those aren't searched this deep.
            return self._evaluator.evaluate(position)
        return self._line[ply].turns - WIN if is_in_check(position, position.turn) else 0

    def _enter(self, position: Position, action: Action, ply: int) -> Position | None:
        after = self.guess_after(position, action, ply)
        if after is not None:
            self._meter.count()
        return after

    def _misses(self, action: Action, node: Node) -> bool:
        oversight = self._oversight
        return oversight is not None and node.turns % 2 == 1 and oversight.misses(action, node.last)
