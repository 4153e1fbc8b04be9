"""Which pieces an army buys: an idea, a kind or two from outside it, and standard pieces."""

from math import inf
from random import Random
from typing import Final, NamedTuple

from parlour.chess.ai.drafting.ideas import IDEA_OF, Idea
from parlour.chess.ai.drafting.shopping import Shopper
from parlour.chess.ai.drafting.strength import ArmyWeights, Strength
from parlour.chess.ai.values import is_standard
from parlour.chess.core.kinds import Kind

_ROUNDS_PER_CARE: Final = 16
_ROUNDS_WHEN_FIRST: Final = 2
"""Times as many when it drafts first, since it tries only one idea then."""
_LEAD_PER_CARE: Final = 40
"""With this lead over the enemy, it stops. Going on would make every army mostly Bishops."""
_CARE_PER_IDEA: Final = 3
_CHOOSIER: Final = 4
"""Each further idea is the best of this many times more draws."""
_LEAN_SHARE: Final = 0.7
"""Of an idea's points, where it may need the rest to keep up with the enemy."""
_SPECIAL_KINDS: Final = 2
_MOST_OVERPAID: Final = 125
"""A careful drafter builds on no kind whose price is further above its worth."""
_TASTE: Final = 10
"""How far each draft misjudges each kind, so that careful drafts still differ."""
_POINT_SHORT: Final = 100_000
"""For each point that an idea lacks. It is more than any army's strength."""
_IDEA_LIKING: Final = 2
_PAWN_LIKING: Final = 6


class Plan(NamedTuple):
    idea: Idea | None
    kinds: list[Kind]


class Planner:
    """With no `care` it buys by chance. With more, it tries more exchanges and more ideas."""

    def __init__(
        self, shopper: Shopper, weights: ArmyWeights, care: int, enemy: list[Kind], random: Random
    ) -> None:
        """The `enemy` is empty if it can't be seen."""
        self._shopper, self._care, self._random = shopper, care, random
        self._strength, self._enemy = Strength(weights), enemy
        # An enemy that can't be seen is taken to be an ordinary army at Classic prices, and the
        # best army there is at Fair ones.
        self._fears_the_best = care > 0 and shopper.is_fair and not enemy
        assumed = 0 if enemy else inf if self._fears_the_best else 100 * shopper.points
        self._enough = assumed + care * _LEAD_PER_CARE
        is_choosy = care and not shopper.is_fair
        self._kinds = _worth_their_price(shopper, self._strength) if is_choosy else shopper.kinds

    def plan(self, wanted: list[Kind]) -> Plan:
        """It holds the wanted pieces, if there are the points and the room."""
        if not any(kind in IDEA_OF for kind in self._kinds):
            return Plan(None, self._shopper.buy(wanted, usual_liking, self._random))
        plans = [self._plan(wanted, 1, is_lean=self._fears_the_best)]
        for attempt in range(self._care // _CARE_PER_IDEA if self._enemy else 0):
            if self._lead(plans[-1].kinds) >= self._enough:
                break
            plans.append(self._plan(wanted, _CHOOSIER**attempt, is_lean=True))
        return max(plans, key=lambda plan: self._lead(plan.kinds))

    def _plan(self, wanted: list[Kind], draws: int, is_lean: bool) -> Plan:
        """A drawn kind gives the idea, and others join it until two are special."""
        drawn = [self._draw([kind for kind in self._kinds if kind in IDEA_OF], draws)]
        special = [kind for kind in self._kinds if not is_standard(kind)]
        while sum(kind in special for kind in drawn) < min(_SPECIAL_KINDS, len(special)):
            drawn.append(self._draw([kind for kind in special if kind not in drawn], draws))
        shopper, random, idea, musts = (
            self._shopper,
            self._random,
            IDEA_OF[drawn[0]],
            wanted + drawn,
        )
        points = round(idea.points * (_LEAN_SHARE if is_lean else 1))
        taste = {kind: random.gauss(0, _TASTE) for kind in shopper.kinds}

        def liking(kind: Kind) -> float:
            return usual_liking(kind) + _IDEA_LIKING * (kind in idea.kinds)

        def merit(army: list[Kind]) -> float:
            shortfall = max(0, points - self._spent_on(idea, army))
            return self._lead(army) + sum(taste[kind] for kind in army) - _POINT_SHORT * shortfall

        mates = [kind for kind in self._kinds if kind in idea.kinds and not kind.unique]
        core = list(musts)
        while mates and self._spent_on(idea, core) < points:
            core.append(random.choice(mates))
        first = shopper.buy(core, liking, random)
        rounds = self._care * _ROUNDS_PER_CARE * (1 if self._enemy else _ROUNDS_WHEN_FIRST)
        return Plan(
            idea, shopper.improve(first, liking, merit, rounds, random, self._enough, musts)
        )

    def _draw(self, kinds: list[Kind], draws: int) -> Kind:
        """The best value for its price among that many random ones."""

        def surplus(kind: Kind) -> float:
            return self._strength.of([kind], self._enemy) - 100 * self._shopper.price(kind)

        return max(self._random.choices(kinds, k=draws), key=surplus)

    def _lead(self, army: list[Kind]) -> float:
        return self._strength.lead(army, self._enemy)

    def _spent_on(self, idea: Idea, army: list[Kind]) -> int:
        return sum(self._shopper.price(kind) for kind in army if kind in idea.kinds)


def usual_liking(kind: Kind) -> float:
    return 0 if not is_standard(kind) else _PAWN_LIKING if kind.pawnlike else 1


def _worth_their_price(shopper: Shopper, strength: Strength) -> list[Kind]:
    """Every standard kind, and at least the two best of the others."""

    def overpaid(kind: Kind) -> float:
        return 100 * shopper.price(kind) - strength.of([kind])

    special = sorted((kind for kind in shopper.kinds if not is_standard(kind)), key=overpaid)
    dear = [kind for kind in special[_SPECIAL_KINDS:] if overpaid(kind) > _MOST_OVERPAID]
    return [kind for kind in shopper.kinds if kind not in dear]
