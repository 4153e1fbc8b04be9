"""Alpha-beta search, deepened a ply at a time until its budget runs out."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Final

from parlour.chess.actions import END, USE, Action, origin_of, target_of, verb_of
from parlour.chess.ai.evaluation import evaluate, worth
from parlour.chess.check import is_in_check
from parlour.chess.endings import QUIET_TURNS, REPETITIONS, digest, lacks_material
from parlour.chess.moves import candidates, victims
from parlour.chess.piece import NOBODY
from parlour.chess.position import Position
from parlour.chess.turn import advance, successors

_WIN: Final = 1_000_000
_DECISIVE: Final = _WIN - 1000
_WHIM: Final = 12
"""The most that chance adds to a first action's score, so that games differ."""
_QUIESCENCE_PLIES: Final = 4
_TACTIC: Final = 1 << 30
"""Added to a tactic's urgency, so that all of them come before any quiet action."""


@dataclass(frozen=True, slots=True)
class Budget:
    depth: int
    nodes: int
    seconds: float


@dataclass(slots=True)
class _Option:
    action: Action
    after: Position
    whim: int
    occurrences: int


class _OutOfBudget(Exception):
    pass


def best_action(position: Position, seen: Sequence[str], budget: Budget, random: Random) -> Action:
    """`seen` holds the digests of the game's positions so far."""
    options = [
        _Option(action, after, random.randrange(_WHIM), seen.count(digest(after)) + 1)
        for action, after in successors(position)
    ]
    options.sort(key=lambda option: -_urgency(position, option.action))
    search = _Search(budget)
    try:
        for depth in range(1, budget.depth + 1):
            if len(options) == 1 or abs(search.rank(position, options, depth)) > _DECISIVE:
                break
    except _OutOfBudget:
        pass
    return options[0].action


class _Search:
    def __init__(self, budget: Budget) -> None:
        self._nodes_left = budget.nodes
        self._deadline = time.monotonic() + budget.seconds
        self._cutoffs: dict[Action, int] = {}

    def rank(self, position: Position, options: list[_Option], depth: int) -> int:
        """Moves each new best option to the front, so that stopping early loses nothing."""
        best = -_WIN
        for index, option in enumerate(list(options)):
            score = 0
            if option.occurrences < REPETITIONS:
                floor = best - option.whim
                score = self._child(position, option.after, depth, floor, _WIN, 0)
                if abs(score) < _DECISIVE:
                    score += option.whim
                    # Going back to a position is a step toward a draw.
                    score = score // 2 if option.occurrences > 1 and score > 0 else score
            if score > best:
                best = score
                options.insert(0, options.pop(index))
        return best

    def _child(
        self, position: Position, after: Position, depth: int, alpha: int, beta: int, ply: int
    ) -> int:
        """The value of `after` to the side that moved. A follow-up is part of the same ply."""
        if after.turn == position.turn:
            return self._value(after, depth, alpha, beta, ply + 1)
        return -self._value(after, depth - 1, -beta, -alpha, ply + 1)

    def _value(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> int:
        if position.has_lost_a_king:
            return ply - _WIN
        if lacks_material(position):
            return 0
        in_check = is_in_check(position, position.turn)
        if position.quiet_turns >= QUIET_TURNS and not in_check:
            return 0
        best = -_WIN
        # Past its depth the search follows only tactics, and a side may stand pat.
        may_rest = depth <= 0 and not in_check and position.chaser == NOBODY
        if may_rest or depth <= -_QUIESCENCE_PLIES:
            best = evaluate(position)
            if best >= beta or depth <= -_QUIESCENCE_PLIES:
                return best
        for action in self._ordered(position, tactics_only=may_rest):
            self._count_node()
            after = advance(position, action)
            if after is None:
                continue
            best = max(best, self._child(position, after, depth, max(alpha, best), beta, ply))
            if best >= beta:
                self._cutoffs[action] = self._cutoffs.get(action, 0) + max(depth, 0) ** 2
                break
        if best == -_WIN:
            return ply - _WIN if in_check else 0
        return best

    def _ordered(self, position: Position, tactics_only: bool) -> list[Action]:
        scored = [
            (urgency or self._cutoffs.get(action, 0), action)
            for action in candidates(position)
            if (urgency := _urgency(position, action)) or not tactics_only
        ]
        return [action for _, action in sorted(scored, reverse=True)]

    def _count_node(self) -> None:
        self._nodes_left -= 1
        is_late = self._nodes_left % 64 == 0 and time.monotonic() > self._deadline
        if is_late or self._nodes_left < 0:
            raise _OutOfBudget


def _urgency(position: Position, action: Action) -> int:
    """0 for a quiet action. Among tactics, the richest victim and cheapest attacker first."""
    if action == END:
        return 0
    if verb_of(action) == USE:
        user, target = position.piece_at(origin_of(action)), position.board[target_of(action)]
        is_aimed = not user.form.period and target is not None and target.is_enemy_of(user)
        return _TACTIC + 8 * worth(target) if target and is_aimed else 0
    captured = victims(position, action)
    if not captured:
        return 0
    return _TACTIC + 8 * sum(map(worth, captured)) - worth(position.piece_at(origin_of(action)))
