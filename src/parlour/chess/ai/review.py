"""How much worse than the best an action was, judged before chance had its say."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from parlour.chess.ai.analysis import Line, line_of
from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.bot import Situation
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.levels import EXPERT
from parlour.chess.ai.scores import points_from
from parlour.chess.ai.search import Search
from parlour.chess.ai.thinking import deepen
from parlour.chess.core.actions import Action
from parlour.chess.formats.notation import find_action

Mark = Literal["inaccuracy", "mistake", "blunder"]

BUDGET: Final = Budget(EXPERT.depth, nodes=40_000, seconds=0.14)
"""For each of an action's two searches, past the first few plies."""
_GLANCE: Final = Budget(depth=3, nodes=8_000, seconds=2)
"""Even a slow machine looks this far, since anything less would misjudge a plain exchange."""
_MEGABYTES: Final = 4

_MARKS: Final[tuple[tuple[float, Mark], ...]] = (
    (0.15, "blunder"),
    (0.08, "mistake"),
    (0.04, "inaccuracy"),
)
"""The least share of the game that each gives away. In a level game a Pawn is 0.06."""
_NOTICEABLE: Final = 250
"""In hundredths of a Pawn. A loss this large is an inaccuracy even with a clear lead or deficit."""
_DECIDED: Final = 1000
"""Past this either way, a search trades material for a simpler game, which is no fault."""


@dataclass(frozen=True, slots=True)
class Comparison:
    best: Line
    played: Line

    @property
    def loss(self) -> float:
        """The share of the game that the action gave away."""
        return points_from(self.best.score) - points_from(self.played.score)

    @property
    def mark(self) -> Mark | None:
        best, played = (
            max(-_DECIDED, min(line.score, _DECIDED)) for line in (self.best, self.played)
        )
        least: Mark | None = "inaccuracy" if best - played >= _NOTICEABLE else None
        return next((mark for share, mark in _MARKS if self.loss >= share), least)


def compare(situation: Situation, played: str, budget: Budget) -> Comparison:
    """Both are searched to one depth, and each score weighs every outcome of its chance step."""
    root = situation.restored()
    action = find_action(root, played)
    assert action is not None
    search = _searched(situation, None, budget)
    best = line_of(root, search, search.options[0])
    if search.best == action:
        return Comparison(best, best)
    other = _searched(situation, action, replace(budget, depth=search.options[0].depth))
    own = line_of(root, other, other.options[0])
    return Comparison(own if own.score >= best.score else best, own)


def _searched(situation: Situation, only: Action | None, budget: Budget) -> Search:
    search = Search(situation.restored(), situation.seen, FITTED, None, _MEGABYTES)
    if only is not None:
        search.narrow([only], [])
    for part in (replace(_GLANCE, depth=min(budget.depth, _GLANCE.depth)), budget):
        if search.depth == 0 or (search.depth < budget.depth and not search.is_decided):
            for _ in deepen(search, part):
                pass
    return search
