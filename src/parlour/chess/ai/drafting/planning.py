"""Which pieces an army buys: an idea, a kind or two from outside it, and standard pieces."""

from collections.abc import Iterator
from random import Random
from typing import Final, NamedTuple

from parlour.chess.ai.drafting.ideas import IDEA_OF, Idea
from parlour.chess.ai.drafting.shopping import Shopper
from parlour.chess.ai.drafting.strength import Strength
from parlour.chess.ai.values import is_standard
from parlour.chess.core.kinds import Kind

_ROUNDS_PER_CARE: Final = 12
_SPECIAL_KINDS: Final = 2
_MOST_OVERPAID: Final = 125
"""A careful drafter builds on no kind whose price is further above its worth."""
_TASTE: Final = 15
"""How far each draft misjudges each kind, so that careful drafts still differ."""
_MISSING: Final = 100_000
"""More than any army's strength."""
_IDEA_LIKING: Final = 2
_PAWN_LIKING: Final = 6


class Plan(NamedTuple):
    idea: Idea | None
    kinds: list[Kind]


def plan(
    shopper: Shopper, strength: Strength, care: int, wanted: list[Kind], random: Random
) -> Plan:
    """With no care, it buys by chance. With more, it tries more exchanges for a stronger army."""
    kinds = _worth_their_price(shopper, strength) if care else shopper.kinds
    leads = [kind for kind in kinds if kind in IDEA_OF]
    if not leads:
        return Plan(None, shopper.buy(wanted, usual_liking, random))
    lead = random.choice(leads)
    idea = IDEA_OF[lead]
    guests = [kind for kind in kinds if kind is not lead and not is_standard(kind)]
    room = _SPECIAL_KINDS - (not is_standard(lead))
    musts = [*wanted, lead, *random.sample(guests, min(room, len(guests)))]
    taste = {kind: random.gauss(0, _TASTE) for kind in shopper.kinds}

    def liking(kind: Kind) -> float:
        return usual_liking(kind) + _IDEA_LIKING * (kind in idea.kinds)

    def merit(army: list[Kind]) -> float:
        shortfall = idea.points - sum(shopper.price(kind) for kind in army if kind in idea.kinds)
        missing = max(0, shortfall) + sum(idea.points for kind in musts if kind not in army)
        return strength.of(army) + sum(taste[kind] for kind in army) - _MISSING * missing

    mates = [kind for kind in kinds if kind in idea.kinds]
    first = shopper.buy([*musts, *_mates(shopper, idea, musts, mates, random)], liking, random)
    return Plan(idea, shopper.improve(first, liking, merit, care * _ROUNDS_PER_CARE, random))


def usual_liking(kind: Kind) -> float:
    return 0 if not is_standard(kind) else _PAWN_LIKING if kind.pawnlike else 1


def _worth_their_price(shopper: Shopper, strength: Strength) -> list[Kind]:
    """Every standard kind, and at least the two best of the others."""

    def overpaid(kind: Kind) -> float:
        return 100 * shopper.price(kind) - strength.of([kind])

    special = sorted((kind for kind in shopper.kinds if not is_standard(kind)), key=overpaid)
    dear = [kind for kind in special[_SPECIAL_KINDS:] if overpaid(kind) > _MOST_OVERPAID]
    return [kind for kind in shopper.kinds if kind not in dear]


def _mates(
    shopper: Shopper, idea: Idea, held: list[Kind], mates: list[Kind], random: Random
) -> Iterator[Kind]:
    """Enough more pieces to make up the idea's points."""
    points = sum(shopper.price(kind) for kind in held if kind in idea.kinds)
    mates = [kind for kind in mates if not kind.unique]
    while mates and points < idea.points:
        yield (kind := random.choice(mates))
        points += shopper.price(kind)
