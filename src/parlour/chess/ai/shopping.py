"""Which pieces a random army buys, so that it spends its points and still fits its ranks."""

from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import is_at_limit
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SQUARES, Side, own_rank

_MOST_UNSPENT: Final = 3
_FOOT_SOLDIER_WEIGHT: Final = 6


class Quota(NamedTuple):
    """A kind that an army should hold, or else should not. Spending enough comes first."""

    kind: Kind
    is_wanted: bool


class _Means(NamedTuple):
    """What an army has left, or what one piece uses up."""

    points: int
    squares: int
    back_squares: int
    """Of those squares, the ones that must be on the back rank."""

    def less(self, price: "_Means") -> "_Means":
        return _Means(*(own - used for own, used in zip(self, price, strict=True)))


_Offers = frozenset[tuple[_Means, bool]]
"""Each price, and whether it can be paid only once. Most kinds share theirs with others."""


def fair_spend(setup: Position, side: Side) -> int:
    """The least that an army should cost: 40 of 43 points, or as near as its kinds come."""
    return _fair_spend(_shop(setup, side), _means(setup, side))


def random_list(setup: Position, side: Side, random: Random, quota: Quota | None) -> list[Kind]:
    shop, means = _shop(setup, side), _means(setup, side)
    owed = _fair_spend(shop, means)
    if quota is not None and not quota.is_wanted:
        others = [kind for kind in shop if kind is not quota.kind]
        shop = others if _fair_spend(others, means) == owed else shop
    wanted = quota.kind if quota is not None and quota.is_wanted else None
    bought: list[Kind] = []
    while choices := _choices(shop, means, owed):
        weights = [_FOOT_SOLDIER_WEIGHT if kind.pawnlike else 1 for kind in choices]
        kind = wanted if wanted in choices else random.choices(choices, weights)[0]
        bought.append(kind)
        wanted, means, owed = None, means.less(_price(kind)), owed - kind.cost
        shop = _after_buying(kind, shop)
    return bought


def _shop(setup: Position, side: Side) -> list[Kind]:
    return [kind for kind in setup.rulebook.shops[side] if not is_at_limit(setup, side, kind)]


def _means(setup: Position, side: Side) -> _Means:
    ranks = [own_rank(side, square) for square in SQUARES if setup.occupant(square) is None]
    return _Means(setup.points[side], ranks.count(0) + ranks.count(1), ranks.count(0))


def _price(kind: Kind) -> _Means:
    if kind.large:
        return _Means(kind.cost, 4, 2)
    return _Means(kind.cost, 1, int(kind.home_ranks == 1))


def _offers(shop: list[Kind]) -> _Offers:
    return frozenset((_price(kind), kind.unique) for kind in shop)


def _after_buying(kind: Kind, shop: list[Kind]) -> list[Kind]:
    return [other for other in shop if other is not kind] if kind.unique else shop


def _fair_spend(shop: list[Kind], means: _Means) -> int:
    return min(means.points - _MOST_UNSPENT, _most_spendable(_offers(shop), means))


def _choices(shop: list[Kind], means: _Means, owed: int) -> list[Kind]:
    """The kinds that fit, and after which what is owed can still be spent."""
    offers = _offers(shop)

    def suits(kind: Kind) -> bool:
        rest = means.less(_price(kind))
        then = _offers(_after_buying(kind, shop)) if kind.unique else offers
        return min(rest) >= 0 and kind.cost + _most_spendable(then, rest) >= owed

    return [kind for kind in shop if suits(kind)]


@lru_cache(maxsize=16_384)
def _most_spendable(offers: _Offers, means: _Means) -> int:
    most = 0
    for price, is_once in sorted(offers, reverse=True):
        if most < means.points and min(rest := means.less(price)) >= 0:
            then = offers - {(price, is_once)} if is_once else offers
            most = max(most, price.points + _most_spendable(then, rest))
    return most
