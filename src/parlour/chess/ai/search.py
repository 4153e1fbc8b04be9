"""The choice of a first action, by a search that deepens a ply at a time."""

from collections.abc import Collection
from random import Random
from typing import Final

from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.line import Line
from parlour.chess.ai.meter import Meter
from parlour.chess.ai.oversight import Oversight
from parlour.chess.ai.ranks import Ranked, action_in, is_quiet
from parlour.chess.ai.scores import DECISIVE, WIN
from parlour.chess.ai.tactics import is_tactic
from parlour.chess.ai.transpositions import MEGABYTES, Transpositions, key_of
from parlour.chess.ai.tree import Tree
from parlour.chess.core.actions import NO_ACTION, Action
from parlour.chess.core.luck import has_wanderers
from parlour.chess.core.moves import candidates
from parlour.chess.core.position import Position
from parlour.chess.core.status import NOBODY

_NOISE: Final = 15
"""The most that chance adds to a first action's score, so that games differ."""
_WINDOW: Final = 35
"""How far from the last depth's score the next is first looked for."""
_WINDOW_DEPTH: Final = 4
_REDUCTION_DEPTH: Final = 6
_FIRST_IN_FULL: Final = 3
_RESERVE_PENALTY: Final = 30_000
"""More than any lead, so that only a forced win or loss outweighs it."""
_RESERVE_MARGIN: Final = 100
"""By how much a reserve must beat the best action to be searched in full."""


class Option:
    """A legal first action."""

    def __init__(self, ranked: Ranked, after: Position, changes_kind: bool, noise: int) -> None:
        self.action = action_in(ranked)
        self.is_quiet = is_quiet(ranked)
        self.after = after
        """With the typical luck."""
        self.changes_kind = changes_kind
        self.noise = noise
        self.luck = 0
        """What weighing every outcome of chance last added to its score."""
        self.score = 0
        """With its noise and its luck, from the last depth at which it was among the best."""
        self.depth = 0
        self.is_reserve = False


class Search:
    """`seen` holds the digests of the game's positions. Without `random` it adds no noise.

    The best `lines` options get exact scores. The rest are only shown to be no better.
    """

    def __init__(
        self,
        position: Position,
        seen: Collection[str],
        appraiser: Appraiser,
        random: Random | None,
        megabytes: int = MEGABYTES,
        lines: int = 1,
        oversight: Oversight | None = None,
    ) -> None:
        self.depth = 0
        self.meter = Meter()
        self.table = Transpositions(megabytes)
        self._line = Line(position, seen, appraiser)
        self._tree = Tree(self._line, self.table, appraiser, self.meter, oversight)
        self.options: list[Option] = []
        """The best first."""
        self._root, self._lines, self._has_wanderers = position, lines, has_wanderers(position)
        self._appraiser, self._searched = appraiser, 0
        """How many options have been searched to the next depth."""
        for ranked in reversed(self._tree.first_actions(position)):
            after = self._line.play(position, action_in(ranked), self._line.root)
            if after is not None:
                noise = 0 if random is None else random.randrange(_NOISE)
                self.options.append(Option(ranked, after, self._line.root.child.is_guess, noise))

    @property
    def best(self) -> Action:
        return self.options[0].action

    @property
    def score(self) -> int:
        return self.score_of(self.options[0])

    @property
    def nodes(self) -> int:
        return self.meter.nodes

    @property
    def has_guessed(self) -> bool:
        return self._line.has_guessed

    @property
    def is_forced(self) -> bool:
        return len(self.options) <= 1

    @property
    def is_decided(self) -> bool:
        """Whether each of the best lines ends the game within the depth."""
        plies = [WIN - abs(option.score) for option in self.options[: self._lines]]
        return max(plies) <= self.depth

    def score_of(self, option: Option) -> int:
        """Without its noise. Until it has been searched, this is only the lead in material."""
        if option.depth == 0:
            return self._appraiser.material(option.after, self._root.turn)
        return _shifted(option.score, -option.noise)

    def line(self, option: Option) -> list[Action]:
        """Its action, and what is expected to follow with the typical luck."""
        turns = WIN - abs(option.score) if abs(option.score) > DECISIVE else option.depth
        line, position = [option.action], option.after
        while turns > int(position.chaser == NOBODY):
            action, root = self.best_in(position), self._line.root
            after = (
                self._line.play(position, action, root) if action in candidates(position) else None
            )
            if after is None:
                break
            line.append(action)
            turns, position = turns - int(position.chaser == NOBODY), after
        return line

    def best_in(self, position: Position) -> Action:
        """As far as the table remembers."""
        entry = self.table.find(key_of(position))
        return NO_ACTION if entry is None else entry.action

    def narrow(self, actions: list[Action], reserves: list[Action]) -> None:
        """Choose only among these. A reserve is chosen only to win, or to put off a loss."""
        spare = [option for option in self.options if option.action in reserves]
        for option in spare:
            option.is_reserve, option.noise = True, -_RESERVE_PENALTY
        self.options = [option for option in self.options if option.action in actions] + spare

    def deepen(self) -> None:
        """Search one ply deeper. If its meter raises OutOfBudget, the next call goes on."""
        depth = self.depth + 1
        self._tree.begin(self._root, depth)
        while self._searched < len(self.options):
            self._search(self._searched, depth)
            self._searched += 1
        self.depth, self._searched = depth, 0

    def _search(self, index: int, depth: int) -> None:
        option, place = self.options[index], min(index, self._lines)
        bar = -WIN if index < self._lines else self.options[self._lines - 1].score
        if index < self._lines or (option.changes_kind and is_tactic(self._root, option.action)):
            score = self._exact(option, depth, -WIN)
        elif self._may_beat(option, index, depth, bar):
            score = self._exact(option, depth, bar)
            if score <= bar:
                return
        else:
            return
        if option.changes_kind or self._has_wanderers:
            typical = _shifted(score, -option.noise - option.luck)
            weighed = self._tree.weigh(
                self._root, option.action, option.after, typical, depth, self._line.root
            )
            option.luck = weighed - typical if max(abs(weighed), abs(typical)) < DECISIVE else 0
            score = _shifted(weighed, option.noise)
        option.score, option.depth = score, depth
        while place > 0 and self.options[place - 1].score < score:
            place -= 1
        if place < self._lines:
            self.options.insert(place, self.options.pop(index))

    def _may_beat(self, option: Option, index: int, depth: int, bar: int) -> bool:
        if option.is_reserve:
            # So near a window prunes no more than usual, and so high a one can show a win.
            low = _shifted(bar, _RESERVE_MARGIN + option.noise)
            return self._value(option, depth, low, WIN) > bar
        is_late = option.is_quiet and index >= _FIRST_IN_FULL and depth >= _REDUCTION_DEPTH
        reduction = 0 if not is_late else 1 if index < 4 * _FIRST_IN_FULL else 2
        if reduction and self._value(option, depth - reduction, bar, bar + 1) <= bar:
            return False
        return self._value(option, depth, bar, bar + 1) > bar

    def _exact(self, option: Option, depth: int, bar: int) -> int:
        """Its score, or else one that is no higher than the bar."""
        guess = max(bar, option.score if option.depth == depth - 1 else -WIN)
        width = _WINDOW if depth >= _WINDOW_DEPTH and abs(guess) < DECISIVE else 2 * WIN
        alpha, beta = max(guess - width, bar), min(guess + width, WIN)
        while True:
            score = self._value(option, depth, alpha, beta)
            width *= 4
            if score >= beta:
                beta = min(score + width, WIN)
            elif bar < score <= alpha:
                alpha = max(score - width, bar)
            else:
                return score

    def _value(self, option: Option, depth: int, alpha: int, beta: int) -> int:
        bonus = option.noise + option.luck
        low, high = _shifted(alpha, -bonus), _shifted(beta, -bonus)
        value = self._tree.value_of(option.action, option.after, depth, low, high, self._line.root)
        return _shifted(value, bonus)


def _shifted(score: int, by: int) -> int:
    return score + by if abs(score) < DECISIVE else score
