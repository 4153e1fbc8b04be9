"""When the AI agrees to a draw, and when it offers to resign. Every level judges alike."""

from collections.abc import Collection
from typing import Final

from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.search import Search
from parlour.chess.ai.thinking import deepen
from parlour.chess.core.position import Position
from parlour.chess.core.squares import Side

_DRAW_BUDGET: Final = Budget(depth=60, nodes=20_000, seconds=0.5)
_LEVEL: Final = 30
"""A lead no greater than this is only the move, or the search's own error."""
_RESIGN_BUDGET: Final = Budget(depth=60, nodes=2_000, seconds=0.1)
_HOPELESS: Final = -1200
_FAR_BEHIND: Final = -850
"""In material. Without this, an offer to resign would give away a mate that the player has."""


def accepts_draw(position: Position, seen: Collection[str], side: Side) -> bool:
    """Whether the side stands no better, whoever is to move."""
    return _score(position, seen, side, _DRAW_BUDGET) <= _LEVEL


def is_hopeless(position: Position, seen: Collection[str]) -> bool:
    """For the side to move."""
    if FITTED.material(position, position.turn) > _FAR_BEHIND:
        return False
    return _score(position, seen, position.turn, _RESIGN_BUDGET) <= _HOPELESS


def _score(position: Position, seen: Collection[str], side: Side, budget: Budget) -> int:
    search = Search(position, seen, FITTED, None)
    for _ in deepen(search, budget):
        pass
    return search.score if position.turn == side else -search.score
