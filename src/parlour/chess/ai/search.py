"""The choice of a first action, by a search that deepens a ply at a time until its budget ends."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Final

from parlour.chess.actions import Action
from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.ordering import Ranked, action_in, is_quiet
from parlour.chess.ai.transpositions import DECISIVE, WIN
from parlour.chess.ai.tree import OutOfBudget, Tree
from parlour.chess.position import Position
from parlour.chess.turn import advance

_WHIM: Final = 16
"""The most that chance adds to a first action's score, so that games differ."""
_WINDOW: Final = 45
"""How far from the last depth's score the next is first looked for."""
_WINDOW_DEPTH: Final = 5
_FIRST_IN_FULL: Final = 3


class _Option:
    def __init__(self, ranked: Ranked, after: Position, whim: int) -> None:
        self.action = action_in(ranked)
        self.is_quiet = is_quiet(ranked)
        self.after = after
        self.whim = whim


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
        self.depth = 0
        self.score = 0
        self._root = position
        self._appraiser = appraiser
        self._tree = Tree(position, seen, appraiser, should_stop)
        self._options: list[_Option] = []
        for ranked in reversed(self._tree.first_actions(position)):
            after = advance(position, action_in(ranked), None, self._middling_luck)
            if after is not None:
                self._options.append(_Option(ranked, after, random.randrange(_WHIM)))

    @property
    def best(self) -> Action:
        return self._options[0].action

    @property
    def nodes(self) -> int:
        return self._tree.nodes

    @property
    def is_settled(self) -> bool:
        """Whether thinking on could change nothing."""
        is_proved = abs(self.score) > DECISIVE and WIN - abs(self.score) <= self.depth
        return len(self._options) <= 1 or is_proved

    def deepen(self, most_nodes: int) -> bool:
        """Search one ply deeper. If the budget ends first, returns False, and loses nothing."""
        depth = self.depth + 1
        self._tree.begin(depth, most_nodes)
        is_steady = depth >= _WINDOW_DEPTH and abs(self.score) < DECISIVE
        width = _WINDOW if is_steady else 2 * WIN
        alpha, beta = max(self.score - width, -WIN), min(self.score + width, WIN)
        try:
            while True:
                score = self._weigh_all(depth, alpha, beta)
                width *= 4
                if score <= alpha:
                    alpha = max(score - width, -WIN)
                elif score >= beta:
                    beta = min(score + width, WIN)
                else:
                    break
        except OutOfBudget:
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

    def _weigh_all(self, depth: int, alpha: int, beta: int) -> int:
        best = -WIN
        for index, option in enumerate(self._options.copy()):
            score = self._weigh(option, index, depth, alpha, beta)
            best = max(best, score)
            if score > alpha:
                self.score = alpha = score
                self._options.insert(0, self._options.pop(index))
            if score >= beta:
                break
        return best

    def _weigh(self, option: _Option, index: int, depth: int, alpha: int, beta: int) -> int:
        low, high = _shifted(alpha, -option.whim), _shifted(beta, -option.whim)
        is_late = option.is_quiet and index >= _FIRST_IN_FULL and depth >= _WINDOW_DEPTH
        reduction = 0 if not is_late else 1 if index < 4 * _FIRST_IN_FULL else 2
        score = self._tree.scout(
            self._root, option.action, option.after, depth, low, high, 0, reduction, index == 0
        )
        return _shifted(score, option.whim)


def _shifted(score: int, whim: int) -> int:
    return score + whim if abs(score) < DECISIVE else score
