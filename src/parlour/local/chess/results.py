"""Wins, draws and losses. A game counts once, with the best that it has reached."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Final, Literal, Self, get_args

from msgspec import Meta, field
from msgspec.structs import replace

from parlour.chess.ai.levels import LEVELS, Level
from parlour.local import online_results, totals
from parlour.local.online_results import OnlineResults, OnlineTally
from parlour.local.totals import OldTotals
from parlour.tables import codec
from parlour.tables.codec import Data

Column = Literal["losses", "draws", "wins"]
COLUMNS: Final[tuple[Column, ...]] = get_args(Column)
_Number = Annotated[int, Meta(ge=0, le=10**9)]


class Tally(Data, frozen=True):
    level: Level
    wins: _Number = 0
    draws: _Number = 0
    losses: _Number = 0


class Outcome(Data, frozen=True):
    """Where a game is counted."""

    level: Level
    column: Column


OUTCOMES: Final = tuple(Outcome(level, column) for column in COLUMNS for level in LEVELS)
"""From the worst to the best."""


class Results(Data, frozen=True, dict=True, gc=True):
    """Merging only ever adds to these, so neither its order nor repeating it matters."""

    best: dict[str, Outcome] = field(default_factory=dict)
    """By game id."""
    old_totals: tuple[OldTotals, ...] = ()
    old_outcomes: dict[str, Outcome] = field(default_factory=dict)
    """Where the old totals have a game, if that is known. A better outcome then moves it."""
    online: OnlineResults = field(default_factory=dict)

    def with_outcome(self, game: str, outcome: Outcome) -> Self:
        """It is the same object, unless the outcome is the game's best yet."""
        if game in self.best and OUTCOMES.index(outcome) <= OUTCOMES.index(self.best[game]):
            return self
        return replace(self, best=self.best | {game: outcome})

    def with_old_outcome(self, game: str, outcome: Outcome) -> Self:
        """Takes the outcome that a game stands at as the one that the old totals counted."""
        if game in self.best or game not in self._in_old_totals:
            return self
        noted = _joined(self.old_outcomes, {game: outcome}, min)
        return replace(self.with_outcome(game, outcome), old_outcomes=noted)

    def with_online(self, added: OnlineResults) -> Self:
        return replace(self, online=online_results.joined(self.online, added))

    def merged_with(self, other: Self) -> Self:
        return type(self)(
            best=_joined(self.best, other.best, max),
            old_totals=totals.merged(self.old_totals, other.old_totals),
            old_outcomes=_joined(self.old_outcomes, other.old_outcomes, min),
            online=online_results.joined(self.online, other.online),
        )

    @cached_property
    def online_tally(self) -> OnlineTally:
        return online_results.tally_of(self.online)

    @cached_property
    def tallies(self) -> tuple[Tally, ...]:
        """Every view shows them, so they are added up only once."""
        rows = totals.add_up(self.old_totals)
        counts = Counter({each: rows.get(each.level, Counter())[each.column] for each in OUTCOMES})
        unmoved, old = counts.copy(), self._in_old_totals
        counts.update(self.best.values())
        for game in sorted(old.keys() & self.best.keys()):
            was, best = old[game], self.best[game]
            counts[best] -= 1
            if was and unmoved[was] and OUTCOMES.index(was) < OUTCOMES.index(best):
                unmoved[was] -= 1
                counts.update({was: -1, best: 1})
        return tuple(
            Tally(level, **{column: counts[Outcome(level, column)] for column in COLUMNS})
            for level in LEVELS
        )

    @cached_property
    def size(self) -> int:
        return codec.size(self)

    @cached_property
    def _in_old_totals(self) -> dict[str, Outcome | None]:
        """Each game that they count, and where. Totals with only one count leave no doubt."""
        games: dict[str, Outcome | None] = {}
        for each in self.old_totals:
            cells = {(count.row, count.column) for count in each.counts}
            only = next((one for one in OUTCOMES if cells == {(one.level, one.column)}), None)
            for game in each.games:
                games[game] = self.old_outcomes.get(game) or games.get(game) or only
        return games


def _joined(
    one: dict[str, Outcome], other: dict[str, Outcome], pick: Callable[..., Outcome]
) -> dict[str, Outcome]:
    differing = (game for game in one.keys() & other.keys() if one[game] != other[game])
    picked = {game: pick(one[game], other[game], key=OUTCOMES.index) for game in differing}
    return one | other | picked
