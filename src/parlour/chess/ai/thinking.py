"""A search, run to the end of its budget."""

from collections.abc import Collection, Iterator
from math import inf
from random import Random

from parlour.chess.ai.appraisal import FITTED, Appraiser
from parlour.chess.ai.budgets import Budget, spend
from parlour.chess.ai.oversight import Oversight
from parlour.chess.ai.search import Search
from parlour.chess.core.position import Position


def deepen(search: Search, budget: Budget, pause_every: float = inf) -> Iterator[None]:
    """Until the budget ends or the game is decided. It pauses after each depth, as `spend` does."""

    def one_more() -> bool:
        search.deepen()
        return search.depth < budget.depth and not search.is_decided

    return spend(budget, search.meter, one_more, pause_every)


def thoughts(
    position: Position,
    seen: Collection[str],
    budget: Budget,
    random: Random,
    appraiser: Appraiser = FITTED,
    pause_every: float = inf,
) -> Iterator[Search]:
    """A bot's search, at each of its pauses. With only one action to take, it doesn't think."""
    oversight = Oversight(budget.oversight, random.getrandbits(16)) if budget.oversight else None
    search = Search(position, seen, appraiser, random, oversight=oversight)
    for _ in [None] if search.is_forced else deepen(search, budget, pause_every):
        yield search


def think(
    position: Position,
    seen: Collection[str],
    budget: Budget,
    random: Random,
    appraiser: Appraiser = FITTED,
) -> Search:
    *_, search = thoughts(position, seen, budget, random, appraiser)
    return search
