"""The two price lists: the brief's, and the one that play has measured."""

from dataclasses import dataclass
from typing import Final, Literal

from parlour.chess.pieces import SPECIAL, custom

PriceList = Literal["classic", "fair"]

FAIR: Final[dict[str, int]] = {
    "bomber": 3,
    "giant": 1,
    "cannibal": 4,
    "jester": 9,
    "kamikaze": 7,
    "medic": 19,
    "ninja": 2,
    "parasite": 3,
    "peacekeeper": 3,
    "witch": 7,
    "assassin": 4,
    "prankster": 5,
    "taser": 1,
    "hunter": 3,
    "shapeshifter": 3,
    "guard": 2,
    "imitater": 3,
    "chainer": 16,
    "mutant": 3,
    "checker": 1,
    "smasher": 4,
    "scientist": 7,
    "slime": 3,
    "archbishop": 9,
    "knighted-pawn": 3,
    "giraffe": 3,
}
"""`make prices` writes this. The standard pieces keep their costs."""

_REPRICED: Final = frozenset([*(kind.key for kind in SPECIAL), *custom.KEYS])


@dataclass(frozen=True, slots=True)
class Prices:
    """A game saves the prices themselves, so that a refit of the list doesn't change it."""

    name: PriceList = "classic"
    costs: tuple[tuple[str, int], ...] = ()
    """By key. A kind that isn't here has its own cost."""

    @property
    def is_sound(self) -> bool:
        if len(self.costs) > (0 if self.name == "classic" else len(_REPRICED)):
            return False
        return all(key in _REPRICED and cost in custom.COSTS for key, cost in self.costs)


CLASSIC: Final = Prices()


def listed(name: PriceList) -> Prices:
    """As the list stands today."""
    return Prices(name, tuple(FAIR.items())) if name == "fair" else CLASSIC
