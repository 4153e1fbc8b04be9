"""The player's results against people in online rooms. They are kept apart from all others."""

from collections import Counter
from typing import Annotated

from msgspec import Meta

from parlour.tables.codec import Data, Tagged
from parlour.tables.table import PlayerResult

OnlineResults = dict[Annotated[str, Meta(max_length=32)], PlayerResult]
"""By game id, so that a game counts once, however often and on whichever device it is seen."""


class AddOnlineResults(Tagged, frozen=True):
    """Those that a room's page has left for the profile."""

    results: OnlineResults


class OnlineTally(Data, frozen=True):
    wins: int
    draws: int
    losses: int


def joined(own: OnlineResults, added: OnlineResults) -> OnlineResults:
    """It is `own` itself, unless a game is new."""
    return own if added.keys() <= own.keys() else added | own


def tally_of(results: OnlineResults) -> OnlineTally:
    counts = Counter(results.values())
    return OnlineTally(counts["win"], counts["draw"], counts["loss"])
