"""Principal variation search, deepened a ply at a time until its budget runs out."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Final

from parlour.chess.actions import Action
from parlour.chess.ai import transpositions as table
from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.evaluation import Evaluator
from parlour.chess.ai.ordering import (
    MAX_PLY,
    NO_ACTION,
    Orderer,
    action_in,
    gain_in,
    is_quiet,
    remembered,
)
from parlour.chess.ai.transpositions import AT_LEAST, AT_MOST, DECISIVE, WIN, Transpositions, key_of
from parlour.chess.check import is_in_check
from parlour.chess.endings import QUIET_TURNS, digest
from parlour.chess.moves import EVERYTHING, NO_LUXURIES
from parlour.chess.position import Position
from parlour.chess.status import NOBODY
from parlour.chess.turn import advance, has_legal_action, passed

_WHIM: Final = 8
"""The most that chance adds to a first action's score, so that games differ."""
_NODES_BETWEEN_LOOKS: Final = 256
_PLIES_WITH_LUXURIES: Final = 2
_PLIES_WITH_HISTORY: Final = 2
"""How deep the game's own past is consulted. Its digests are too slow to go further."""
_SHORTEST_CYCLE: Final = 4
_DELTA: Final = 150
_FUTILITY: Final = 110
"""For each ply left."""
_TACTIC_PLIES: Final = 8


class _Option:
    def __init__(self, action: Action, after: Position, whim: int) -> None:
        self.action = action
        self.after = after
        self.whim = whim


class _OutOfBudget(Exception):
    pass


class Search:
    """`seen` holds the digests of the game's positions. `should_stop` is asked now and then."""

    def __init__(
        self,
        position: Position,
        seen: Sequence[str],
        appraiser: Appraiser,
        random: Random,
        should_stop: Callable[[], bool],
    ) -> None:
        self.nodes = 0
        self.depth = 0
        self.score = 0
        self._root = position
        self._appraiser = appraiser
        self._seen = set(seen)
        self._should_stop = should_stop
        self._most_nodes = 0
        self._next_look = _NODES_BETWEEN_LOOKS
        self._evaluator = Evaluator(appraiser)
        self._orderer = Orderer(appraiser)
        self._table = Transpositions()
        self._was_seen: dict[int, bool] = {}
        self._path = [key_of(position)] * (MAX_PLY + 1)
        self._options: list[_Option] = []
        for ranked in reversed(self._orderer.rank(position, EVERYTHING, NO_ACTION, 0)):
            after = advance(position, action_in(ranked), None, self._middling_luck)
            if after is not None:
                self._options.append(_Option(action_in(ranked), after, random.randrange(_WHIM)))

    @property
    def best(self) -> Action:
        return self._options[0].action

    @property
    def is_settled(self) -> bool:
        """Whether thinking on could change nothing."""
        is_proved = abs(self.score) > DECISIVE and WIN - abs(self.score) <= self.depth
        return len(self._options) == 1 or is_proved

    def deepen(self, most_nodes: int) -> bool:
        """Search one ply deeper. If the budget ends first, returns False, and loses nothing."""
        self._most_nodes = most_nodes
        depth, best = self.depth + 1, -WIN
        try:
            for index, option in enumerate(self._options.copy()):
                score = self._weigh(option, depth, best)
                if score > best:
                    self.score = best = score
                    self._options.insert(0, self._options.pop(index))
        except _OutOfBudget:
            return False
        self.depth = depth
        return True

    def _middling_luck(self, outcomes: list[str]) -> int | None:
        """A change of kind is taken to give the median one. Any other chance is left out."""
        kinds = self._root.rulebook.kinds
        if outcomes[0] not in kinds:
            return None
        ranked = sorted((self._appraiser.of(kinds[key]).value, i) for i, key in enumerate(outcomes))
        return ranked[len(ranked) // 2][1]

    def _weigh(self, option: _Option, depth: int, best: int) -> int:
        whim = option.whim if abs(best) < DECISIVE or best == -WIN else 0
        floor = best - whim
        score = floor + 1
        if best > -WIN:
            score = self._child(self._root, option.after, depth, floor, floor + 1, 0)
        if score > floor:
            score = self._child(self._root, option.after, depth, floor, WIN, 0)
        return score + whim if abs(score) < DECISIVE else score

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
        if ply >= MAX_PLY:
            return self._evaluator.evaluate(position, alpha, beta)
        is_free = position.chaser == NOBODY
        in_check = is_free and is_in_check(position, position.turn)
        if depth <= 0 and is_free and not in_check and ply > _PLIES_WITH_HISTORY:
            return self._quiesce(position, depth, alpha, beta, ply)
        key = self._path[ply] = key_of(position)
        if is_free and self._is_drawn(position, key, ply, in_check):
            return 0
        if in_check and depth > 0 and ply <= 2 * self.depth:
            depth += 1
        if depth <= 0 and is_free and not in_check:
            return self._quiesce(position, depth, alpha, beta, ply)
        entry = self._table.entry(key)
        if beta - alpha == 1 and table.settles(entry, depth, alpha, beta, ply):
            return table.score_of(entry, ply)
        outlook = WIN
        if beta - alpha == 1 and is_free and not in_check and abs(beta) < DECISIVE:
            outlook = self._evaluator.evaluate(position, alpha, beta)
            if self._is_far_ahead(position, depth, outlook, beta, ply):
                return beta
        return self._try_all(position, depth, alpha, beta, ply, table.action_of(entry), outlook)

    def _is_drawn(self, position: Position, key: int, ply: int, in_check: bool) -> bool:
        """A position that comes round once could come round again, so it counts as a draw."""
        if position.quiet_turns >= QUIET_TURNS:
            return not in_check or has_legal_action(position)
        for earlier in range(max(0, ply - position.quiet_turns), ply - 1):
            if self._path[earlier] == key:
                return True
        if ply == 1 and not in_check and not has_legal_action(position):
            return True
        if ply > _PLIES_WITH_HISTORY or position.quiet_turns < _SHORTEST_CYCLE:
            return False
        if key not in self._was_seen:
            self._was_seen[key] = digest(position) in self._seen
        return self._was_seen[key]

    def _is_far_ahead(
        self, position: Position, depth: int, outlook: int, beta: int, ply: int
    ) -> bool:
        """Whether the side would reach beta even by doing little or nothing."""
        # With little left, having to move can be the very trouble.
        if outlook < beta or not self._evaluator.has_officers(position.turn):
            return False
        if depth <= 3 and outlook - _FUTILITY * depth >= beta:
            return True
        if depth < 2:
            return False
        after = passed(position)
        after.quiet_turns = 0
        self.nodes += 1
        return -self._value(after, depth - 3 - depth // 4, -beta, 1 - beta, ply + 1) >= beta

    def _try_all(
        self,
        position: Position,
        depth: int,
        alpha: int,
        beta: int,
        ply: int,
        favourite: Action,
        outlook: int,
    ) -> int:
        """`outlook` is how the position looks, or WIN where no action may be passed over."""
        scope = EVERYTHING if ply < _PLIES_WITH_LUXURIES else NO_LUXURIES
        best, bounds, tried = -WIN, AT_MOST, 0
        is_hopeless = depth <= 3 and outlook + _FUTILITY * depth <= alpha
        patience = 4 + 3 * depth * depth if outlook < WIN and depth <= 4 else WIN
        # The others are listed only if the favourite doesn't settle the matter.
        first, is_listed = favourite, False
        queue = [] if first == NO_ACTION else [remembered(first)]
        while queue or not is_listed:
            if not queue:
                queue, is_listed = self._orderer.rank(position, scope, first, ply), True
                continue
            ranked = queue.pop()
            is_dull = best > -DECISIVE and is_quiet(ranked)
            is_idle = is_dull and (is_hopeless or tried >= patience)
            if is_idle and depth <= 1:
                break
            after = self._enter(position, action_in(ranked))
            if after is None:
                continue
            tried += 1
            is_dull = is_dull and not _is_sharp(position, after)
            if is_idle and is_dull:
                continue
            reduction = _reduction(depth, tried, outlook < WIN) if is_dull else 0
            score = self._scout(position, after, depth, alpha, beta, ply, reduction, tried == 1)
            best = max(best, score)
            if score > alpha:
                alpha, bounds, favourite = score, AT_LEAST | AT_MOST, action_in(ranked)
            if alpha >= beta:
                bounds = AT_LEAST
                self._orderer.note_cutoff(position, favourite, depth, ply)
                break
        if tried == 0:
            return self._without_moves(position, ply)
        self._table.store(self._path[ply], favourite, max(depth, 0), bounds, best, ply)
        return best

    def _scout(
        self,
        position: Position,
        after: Position,
        depth: int,
        alpha: int,
        beta: int,
        ply: int,
        reduction: int,
        is_first: bool,
    ) -> int:
        """A later action must first show, cheaply, that it might beat those before it."""
        if not is_first:
            score = self._child(position, after, depth - reduction, alpha, alpha + 1, ply)
            if score > alpha and reduction:
                score = self._child(position, after, depth, alpha, alpha + 1, ply)
            if score <= alpha or score >= beta:
                return score
        return self._child(position, after, depth, alpha, beta, ply)

    def _quiesce(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> int:
        """Past its depth the search follows only tactics, and a side may stand pat."""
        best = standing = self._evaluator.evaluate(position, alpha, beta)
        if best >= beta or depth <= -_TACTIC_PLIES:
            return best
        for ranked in reversed(self._orderer.tactics(position)):
            if standing + gain_in(ranked) + _DELTA <= alpha:
                return max(best, standing + gain_in(ranked) + _DELTA)
            after = self._enter(position, action_in(ranked))
            if after is not None:
                best = max(best, self._child(position, after, depth, max(alpha, best), beta, ply))
                if best >= beta:
                    break
        return best

    def _without_moves(self, position: Position, ply: int) -> int:
        if has_legal_action(position):
            # Only a purchase or a power is left, and those aren't searched this deep.
            return self._evaluator.evaluate(position, -WIN, WIN)
        return ply - WIN if is_in_check(position, position.turn) else 0

    def _enter(self, position: Position, action: Action) -> Position | None:
        after = advance(position, action)
        if after is not None:
            self.nodes += 1
            if self.nodes >= self._next_look:
                if self.nodes >= self._most_nodes or self._should_stop():
                    raise _OutOfBudget
                self._next_look = self.nodes + _NODES_BETWEEN_LOOKS
        return after


def _is_sharp(position: Position, after: Position) -> bool:
    """Whether an action that looked quiet has given check, or may have killed in its upkeep."""
    may_have_killed = after.quiet_turns == 0 and len(position.restless) > 0
    return may_have_killed or after.has_lost_a_king or is_in_check(after, after.turn)


def _reduction(depth: int, tried: int, is_routine: bool) -> int:
    if depth < 3 or tried < 4:
        return 0
    plies = (1 if is_routine or tried > 6 else 0) + (1 if tried > 10 else 0)
    return min(depth - 2, plies + (1 if depth > 6 and tried > 6 else 0))
