"""Which pieces an army buys: an idea, a kind or two from outside it, and standard pieces."""

from math import inf, log10
from random import Random
from typing import Final, NamedTuple

from parlour.chess.ai.drafting import placing
from parlour.chess.ai.drafting.ideas import IDEA_OF, Idea, IdeaKey
from parlour.chess.ai.drafting.shopping import Shopper
from parlour.chess.ai.drafting.strength import ArmyWeights, Strength
from parlour.chess.ai.values import is_standard
from parlour.chess.core.kinds import Kind
from parlour.chess.pieces.standard import BISHOP, PAWN, QUEEN

_ROUNDS_PER_CARE: Final = 45
_LEAD_PER_CARE: Final = 40
"""With this lead over the enemy, it stops. Going on would make every army mostly Bishops."""
_CARE_PER_IDEA: Final = 2
_LEAN_DRAWS: Final = 4
_LEAN_SHARE: Final = 0.7
"""Of an idea's points, where it may need the rest to keep up with the enemy."""
_SPECIAL_KINDS: Final = 2
_MOST_OVERPAID: Final = 125
"""A careful drafter builds on no kind whose price is further above its worth."""
_TASTE: Final = 15
"""How far each draft misjudges each kind, so that careful drafts still differ."""
_ENOUGH_WAYS: Final = 600
"""An army with fewer ways to be placed would soon be repeated."""
_SAMENESS: Final = 10_000
"""For each power of ten that it lacks."""
_POINT_SHORT: Final = 100_000
"""For each point that an idea lacks. It is more than any army's strength."""
_IDEA_LIKING: Final = 2
_PAWN_LIKING: Final = 6
_ARMIES_PER_MENAGERIE: Final = 10
_LEAST_MENAGERIE: Final = 4
"""Kinds. With fewer there is no such army."""
_MOST_A_POINT: Final = 120
"""A careful drafter fields no Menagerie against more strength than this for each of its points."""
_SHELTER: Final = (PAWN,) * placing.SHELTER_SQUARES
_FEARED: Final = [*[BISHOP] * 10, QUEEN]
"""The standard pieces of the strongest armies at Fair prices, roughly averaged."""


class Plan(NamedTuple):
    idea: IdeaKey | None
    kinds: list[Kind]


class Planner:
    """With no `care` it buys by chance. With more, it tries more exchanges and more ideas."""

    def __init__(
        self,
        shopper: Shopper,
        weights: ArmyWeights,
        care: int,
        enemy: list[Kind] | None,
        random: Random,
    ) -> None:
        """The `enemy` is None if it can't be seen."""
        self._shopper, self._care, self._random = shopper, care, random
        self._strength = Strength(weights)
        # An enemy that can't be seen is taken to be an ordinary army at Classic prices, and the
        # best army there is at Fair ones.
        is_feared = enemy is None and shopper.is_fair
        self._enemy = _FEARED if is_feared else enemy or []
        assumed = 0 if enemy else inf if is_feared else 100 * shopper.points
        self._enough = assumed + care * _LEAD_PER_CARE
        is_outmatched = care and self._strength.of(enemy or []) > _MOST_A_POINT * shopper.points
        self._allows_menagerie = shopper.is_fair and not is_outmatched
        is_choosy = care and not shopper.is_fair
        self._kinds = _worth_their_price(shopper, self._strength) if is_choosy else shopper.kinds

    def plan(self, wanted: list[Kind]) -> Plan:
        """It holds the wanted pieces, if there are the points and the room."""
        if not any(kind in IDEA_OF for kind in self._kinds):
            return Plan(None, self._shopper.buy(wanted, usual_liking, self._random))
        special = sorted((k for k in self._kinds if not is_standard(k)), key=self._surplus)
        dear, bargains = special[: len(special) // 2], special[len(special) // 2 :]
        has_menagerie = self._allows_menagerie and len(dear) >= _LEAST_MENAGERIE
        if has_menagerie and self._random.randrange(_ARMIES_PER_MENAGERIE) == 0:
            return self._menagerie(wanted, dear)
        best = self._build(wanted, special, is_lean=False)
        for _ in range(self._care // _CARE_PER_IDEA):
            if self._lead(best.kinds) >= self._enough:
                break
            lean = self._build(wanted, bargains, is_lean=True)
            best = max(best, lean, key=lambda plan: self._lead(plan.kinds))
        return best

    def _menagerie(self, wanted: list[Kind], dear: list[Kind]) -> Plan:
        """One each of the kinds that lean armies pass over, so that every kind turns up.

        Against a strong enemy, that loses fewer games than one such kind in every army would.
        """
        drawn = self._random.sample(dear, len(dear))
        # A second bulky piece would leave the others few ways to stand.
        spare = [kind for kind in drawn if placing.is_bulky(kind)][1:]
        kinds = [*wanted, *_SHELTER, *(kind for kind in drawn if kind not in spare)]
        return Plan("menagerie", self._shopper.buy(kinds, usual_liking, self._random))

    def _drawn(self, guests: list[Kind], draws: int) -> list[Kind]:
        """A kind that has an idea, one of the guests, and then others until two are special."""
        lead = self._draw([kind for kind in self._kinds if kind in IDEA_OF], draws)
        drawn = list(dict.fromkeys([lead, *self._random.sample(guests, min(1, len(guests)))]))
        special = [kind for kind in self._kinds if not is_standard(kind)]
        while sum(kind in special for kind in drawn) < min(_SPECIAL_KINDS, len(special)):
            drawn.append(self._draw([kind for kind in special if kind not in drawn], draws))
        return drawn

    def _build(self, wanted: list[Kind], guests: list[Kind], is_lean: bool) -> Plan:
        """A lean army has less of its idea, and takes more care in choosing it."""
        draws = _LEAN_DRAWS if is_lean else 1
        shopper, random, drawn = self._shopper, self._random, self._drawn(guests, draws)
        idea, musts = IDEA_OF[drawn[0]], wanted + drawn
        points = round(idea.points * (_LEAN_SHARE if is_lean else 1))
        # More than one large piece would crowd out the rest of the idea.
        mates = [k for k in self._kinds if k in idea.kinds and not (k.unique or k.large)]
        taste = {kind: random.gauss(0, _TASTE) for kind in shopper.kinds}

        def liking(kind: Kind) -> float:
            return usual_liking(kind) + _IDEA_LIKING * (kind in idea.kinds and not kind.large)

        def merit(army: list[Kind]) -> float:
            shortfall = max(0, points - self._spent_on(idea, army))
            return self._lead(army) + sum(taste[kind] for kind in army) - _POINT_SHORT * shortfall

        core = list(musts)
        while mates and self._spent_on(idea, core) < points:
            core.append(random.choice(mates))
        first = shopper.buy(core, liking, random)
        rounds = self._care * _ROUNDS_PER_CARE
        kinds = shopper.improve(first, liking, merit, rounds, random, self._enough, musts)
        return Plan(idea.key, kinds)

    def _draw(self, kinds: list[Kind], draws: int) -> Kind:
        """The best value for its price among that many random ones."""
        return max(self._random.choices(kinds, k=draws), key=self._surplus)

    def _surplus(self, kind: Kind) -> float:
        return self._strength.of([kind], self._enemy) - 100 * self._shopper.price(kind)

    def _lead(self, army: list[Kind]) -> float:
        """Over the enemy, less a charge if it would soon be repeated."""
        sameness = max(0, log10(_ENOUGH_WAYS / placing.ways(army, self._shopper.price)))
        return self._strength.lead(army, self._enemy) - _SAMENESS * sameness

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
