"""The results that format 1 kept only as counts. Each profile's stay apart, so merging is exact."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from parlour.names import likeness
from parlour.tables.codec import Data


class Count(Data, frozen=True, order=True):
    row: str
    """A level of the AI, or a person's name."""
    column: str
    """Such as "wins"."""
    number: Annotated[int, Meta(ge=0, le=10**9)]


class OldTotals(Data, frozen=True, order=True):
    """All that one profile of format 1 had counted."""

    counts: tuple[Count, ...]
    games: tuple[str, ...]
    """The ids of the games that it named, which were the latest 500."""
    unnamed: Annotated[int, Meta(ge=0)]
    """How many more games the counts hold."""


def from_format_1(
    counts: Iterable[Count], games: Iterable[str], played: int
) -> tuple[OldTotals, ...]:
    """`played` is how many games the counts hold. A profile that had counted none gives none."""
    kept, named = tuple(sorted(each for each in counts if each.number)), tuple(sorted(set(games)))
    return (OldTotals(kept, named, max(0, played - len(named))),) if kept or named else ()


def merged(one: Iterable[OldTotals], other: Iterable[OldTotals]) -> tuple[OldTotals, ...]:
    return tuple(sorted({*one, *other}))


def add_up(totals: Iterable[OldTotals]) -> dict[str, Counter[str]]:
    """Each row's counts by column. Rows whose names are alike go under one spelling.

    Counts don't say how the games that two profiles share ended, so those are taken off every
    count. The sum is exact if the profiles share no game, or if one holds all of the other's.
    """
    spellings: dict[str, str] = {}
    rows: dict[str, Counter[str]] = {}
    named, unnamed = set[str](), 0
    for each in sorted(totals, key=lambda each: (-len(each.games) - each.unnamed, each)):
        unnamed += each.unnamed
        may_be_shared = len(named.intersection(each.games)) + unnamed
        named.update(each.games)
        own = Counter[tuple[str, str]]()
        for count in each.counts:
            own[spellings.setdefault(likeness(count.row), count.row), count.column] += count.number
        for (name, column), number in own.items():
            row = rows.setdefault(name, Counter())
            row[column] += number - min(number, row[column], may_be_shared)
    return rows
