"""Lists of pieces that spend a side's points, and still fit its home ranks."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from math import inf
from random import Random
from typing import Final, NamedTuple

from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import is_at_limit
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import only
from parlour.chess.core.squares import AROUND, SQUARES, Side, file_of, own_rank

MOST_UNSPENT: Final = 3
"""An army costs at least 40 of its 43 points, if its kinds can."""

_MOST_SOLD: Final = 3
_LOTS: Final = (1, 2, 8)
"""How many of one kind an exchange tries to buy."""

Liking = Callable[[Kind], float]
"""How likely a kind is to be picked. At 0 it is bought only where nothing else will do."""


class _Means(NamedTuple):
    """What an army has left, or what one piece uses up."""

    points: int
    squares: int
    back_squares: int
    """Of those squares, the ones that must be on the back rank."""
    corners: int = 0
    """Empty ends of the home ranks, where a piece can stand without a neighbour."""

    def less(self, price: "_Means") -> "_Means":
        return _Means(
            self.points - price.points,
            self.squares - price.squares,
            self.back_squares - price.back_squares,
            self.corners - price.corners,
        )


_Offers = frozenset[tuple[_Means, bool]]
"""Each price, and whether it can be paid only once. Most kinds share theirs with others."""


class Shopper:
    """It leaves `spare` points at most, if it can. Only that outranks its other wishes.

    Those are to do without the `shunned` kinds, and to leave room around a piece that freezes.
    With no `spare` given they come first, and it spends all that they allow.
    """

    def __init__(
        self, setup: Position, side: Side, spare: int | None, shunned: Iterable[Kind] = ()
    ) -> None:
        shop = [kind for kind in setup.rulebook.shops[side] if not is_at_limit(setup, side, kind)]
        wanted = [kind for kind in shop if kind not in shunned]
        self.price = setup.rulebook.price
        self.is_fair = bool(setup.rulebook.prices)
        """Whether prices are measured ones, so that no kind is to be avoided."""
        self.points = setup.points[side]
        self._means = _means(setup, side)
        choices = [
            {kind: _cost_in_means(kind, self.price(kind), is_roomy) for kind in kinds}
            for kinds, is_roomy in ((wanted, True), (shop, True), (shop, False))
        ]
        if spare is None:
            self.least_spend = self._most(choices[0]) or self._most(choices[1])
        else:
            self.least_spend = min(self._means.points - spare, self._most(choices[-1]))
        self._prices = next(each for each in choices if self._most(each) >= self.least_spend)

    @property
    def kinds(self) -> list[Kind]:
        return list(self._prices)

    def buy(self, wanted: Iterable[Kind], liking: Liking, random: Random) -> list[Kind]:
        """As many of the wanted pieces as can be had, in order, and then others by chance."""
        basket = _Basket(self._prices, self._means, self.least_spend)
        for kind in wanted:
            basket.add(kind)
        while not basket.is_full:
            if not any(basket.add(kind) for kind in _by_chance(self._prices, liking, random)):
                break
        return basket.kinds

    def improve(
        self,
        kinds: list[Kind],
        liking: Liking,
        merit: Callable[[list[Kind]], float],
        rounds: int,
        random: Random,
        enough: float = inf,
        musts: Sequence[Kind] = (),
    ) -> list[Kind]:
        """Each round exchanges a few pieces, but no `musts`, and keeps that if it is better."""
        liking = cache(liking)
        best, liked = merit(kinds), [kind for kind in self._prices if liking(kind)]
        for _ in range(rounds):
            sellable = Counter(kinds) - Counter(musts)
            if best >= enough or not (sellable and liked):
                break
            # Half the time by kind and half by piece, so that both a stack and a stray can go.
            on_sale = list(random.choice((sellable, sellable.elements())))
            sold = Counter(random.choices(on_sale, k=random.randint(1, _MOST_SOLD))) & sellable
            bought = [random.choice(random.choice((liked, kinds)))] * random.choice(_LOTS)
            trial = self.buy([*(Counter(kinds) - sold).elements(), *bought], liking, random)
            if (score := merit(trial)) > best:
                kinds, best = trial, score
        return kinds

    def _most(self, prices: dict[Kind, _Means]) -> int:
        return _most_spendable(_offers(prices), self._means)


class _Basket:
    def __init__(self, prices: dict[Kind, _Means], means: _Means, owed: int) -> None:
        self.kinds: list[Kind] = []
        self._prices, self._offers, self._means, self._owed = prices, _offers(prices), means, owed

    @property
    def is_full(self) -> bool:
        return self._means.points <= 0 or self._means.squares == 0

    def add(self, kind: Kind) -> bool:
        """Only if it fits, and what is owed can still be spent after it."""
        price, prices, offers = self._prices.get(kind), self._prices, self._offers
        if price is None or min(rest := self._means.less(price)) < 0:
            return False
        if kind.unique:
            prices = {other: each for other, each in prices.items() if other is not kind}
            offers = _offers(prices)
        owed = self._owed - price.points
        if _most_spendable(offers, rest) < owed:
            return False
        self.kinds.append(kind)
        self._prices, self._offers, self._means, self._owed = prices, offers, rest, owed
        return True


def _by_chance(kinds: Iterable[Kind], liking: Liking, random: Random) -> Iterator[Kind]:
    """Every kind once, with the better liked more often early."""
    likings = {kind: liking(kind) for kind in kinds}
    liked = [kind for kind, each in likings.items() if each]
    others = [kind for kind, each in likings.items() if not each]
    liked.sort(key=lambda kind: random.expovariate(likings[kind]))
    yield from liked
    yield from random.sample(others, len(others))


def _means(setup: Position, side: Side) -> _Means:
    taken = setup.occupied | setup.auras.frozen
    free = [each for each in SQUARES if own_rank(side, each) < 2 and not taken & only(each)]
    back = [each for each in free if own_rank(side, each) == 0]
    corners = sum(file_of(each) in (0, 7) and set(AROUND[each]) <= set(free) for each in back)
    return _Means(setup.points[side], len(free), len(back), corners)


def _cost_in_means(kind: Kind, points: int, is_roomy: bool) -> _Means:
    if kind.freezes and is_roomy:
        return _Means(points, 4, 2, 1)
    if kind.large:
        return _Means(points, 4, 2)
    return _Means(points, 1, int(kind.home_ranks == 1))


def _offers(prices: dict[Kind, _Means]) -> _Offers:
    return frozenset((price, kind.unique) for kind, price in prices.items())


@lru_cache(maxsize=16_384)
def _most_spendable(offers: _Offers, means: _Means) -> int:
    most = 0
    for price, is_once in sorted(offers, reverse=True):
        if most < means.points and min(rest := means.less(price)) >= 0:
            then = offers - {(price, is_once)} if is_once else offers
            most = max(most, price.points + _most_spendable(then, rest))
    return most
