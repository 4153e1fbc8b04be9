"""The choice of a first action, by a search that deepens a ply at a time until its budget ends."""

from collections.abc import Callable, Collection
from random import Random
from typing import Final

from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.ordering import Ranked, action_in, is_quiet
from parlour.chess.ai.transpositions import DECISIVE, MEGABYTES, WIN
from parlour.chess.ai.tree import OutOfBudget, Tree
from parlour.chess.core.actions import Action
from parlour.chess.core.position import Position
from parlour.chess.core.turn import Chance, advance

_NOISE: Final = 16
"""The most that chance adds to a first action's score, so that games differ."""
_WINDOW: Final = 45
"""How far from the last depth's score the next is first looked for."""
_WINDOW_DEPTH: Final = 5
_FIRST_IN_FULL: Final = 3
_RESERVE_PENALTY: Final = 30_000
"""More than any lead, so that only a forced win or loss outweighs it."""
_RESERVE_MARGIN: Final = 100
"""By how much a reserve must beat the best action to be searched in full."""


class _Option:
    def __init__(self, ranked: Ranked, after: Position, noise: int) -> None:
        self.action = action_in(ranked)
        self.is_quiet = is_quiet(ranked)
        self.after = after
        self.noise = noise
        self.is_reserve = False


class Search:
    """`seen` holds the digests of the game's positions. `should_stop` is asked now and then."""

    def __init__(
        self,
        position: Position,
        seen: Collection[str],
        appraiser: Appraiser,
        random: Random,
        should_stop: Callable[[], bool],
        megabytes: int = MEGABYTES,
    ) -> None:
        self.depth = 0
        self.score = 0
        self._root = position
        self._appraiser = appraiser
        self._tree = Tree(position, seen, appraiser, should_stop, megabytes)
        self._options: list[_Option] = []
        for ranked in reversed(self._tree.first_actions(position)):
            after = advance(position, action_in(ranked), None, self._median_luck)
            if after is not None:
                self._options.append(_Option(ranked, after, random.randrange(_NOISE)))

    @property
    def best(self) -> Action:
        return self._options[0].action

    @property
    def nodes(self) -> int:
        return self._tree.nodes

    @property
    def table_permille(self) -> int:
        return self._tree.table.permille

    @property
    def true_score(self) -> int:
        """The score without what chance, or being a reserve, added to it."""
        return _shifted(self.score, -self._options[0].noise)

    @property
    def is_forced(self) -> bool:
        return len(self._options) <= 1

    @property
    def is_proved(self) -> bool:
        return abs(self.score) > DECISIVE and WIN - abs(self.score) <= self.depth

    def line(self) -> list[Action]:
        """The best action, and what is expected to follow it."""
        plies = WIN - abs(self.score) if abs(self.score) > DECISIVE else self.depth
        return [self.best, *self._tree.line_from(self._options[0].after, plies - 1)]

    def narrow(self, actions: list[Action], reserves: list[Action]) -> None:
        """Choose only among these. A reserve is chosen only to win, or to put off a loss."""
        spare = [option for option in self._options if option.action in reserves]
        for option in spare:
            option.is_reserve, option.noise = True, -_RESERVE_PENALTY
        self._options = [option for option in self._options if option.action in actions] + spare

    def deepen(self, most_nodes: int) -> bool:
        """Search one ply deeper. If the budget ends first, returns False, and loses nothing."""
        depth = self.depth + 1
        self._tree.begin(depth, most_nodes)
        is_steady = depth >= _WINDOW_DEPTH and abs(self.score) < DECISIVE
        width = _WINDOW if is_steady else 2 * WIN
        alpha, beta = max(self.score - width, -WIN), min(self.score + width, WIN)
        try:
            while True:
                score = self._search_root(depth, alpha, beta)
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

    def find_win(self, most_plies: int, most_nodes: int) -> bool:
        """Try every line for the quickest win. It ends the search: don't `deepen` afterwards."""
        self._tree.begin(most_plies, most_nodes)
        self._tree.search_in_full()
        try:
            for plies in range(1, most_plies + 1, 2):
                win = WIN - plies
                for index, option in enumerate(self._options):
                    self._tree.start_with(option.action)
                    score = self._tree.value_after(option.after, plies, win - 1, WIN, 0)
                    if score >= win:
                        self.score = score
                        self._options.insert(0, self._options.pop(index))
                        return True
        except OutOfBudget:
            return False
        return False

    def _median_luck(self, chance: Chance, outcomes: list[str]) -> str | None:
        """A change of kind is taken to give the median one. Any other chance is left out."""
        if chance != "form" or not outcomes:
            return None
        kinds = self._root.rulebook.kinds
        ranked = sorted(outcomes, key=lambda key: self._appraiser.of(kinds[key]).value)
        return ranked[len(ranked) // 2]

    def _search_root(self, depth: int, alpha: int, beta: int) -> int:
        best = -WIN
        for index, option in enumerate(self._options.copy()):
            score = self._search_option(option, index, depth, alpha, beta)
            best = max(best, score)
            if score > alpha:
                self.score = alpha = score
                self._options.insert(0, self._options.pop(index))
            if score >= beta:
                break
        return best

    def _search_option(self, option: _Option, index: int, depth: int, alpha: int, beta: int) -> int:
        low, high = _shifted(alpha, -option.noise), _shifted(beta, -option.noise)
        if option.is_reserve:
            # So near a window prunes no more than usual, and so high a one can show a win.
            low, high = _shifted(alpha, _RESERVE_MARGIN), WIN
        is_late = option.is_quiet and index >= _FIRST_IN_FULL and depth >= _WINDOW_DEPTH
        reduction = 0 if not is_late else 1 if index < 4 * _FIRST_IN_FULL else 2
        self._tree.start_with(option.action)
        if index == 0:
            score = self._tree.value_after(option.after, depth, low, high, 0)
        else:
            score = self._tree.scout(option.after, depth, low, high, 0, reduction)
        return _shifted(score, option.noise)


def _shifted(score: int, noise: int) -> int:
    return score + noise if abs(score) < DECISIVE else score
