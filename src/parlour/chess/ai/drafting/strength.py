"""How strong an army is before its first move, in hundredths of a Pawn.

The search's values judge one piece in a game under way. These judge whole armies by how their games
ended, so they know of stacks, of pairs, and of what does well against Queens and Rooks.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from math import log
from typing import Final, NamedTuple

from parlour.chess.ai.drafting.fitted import ARMY_WEIGHTS
from parlour.chess.ai.values import Values
from parlour.chess.core.kinds import Kind
from parlour.chess.pieces.standard import QUEEN, ROOK

EACH: Final = "each"
STACK: Final = "stack"
FRONT: Final = "front"
MAJORS: Final = "majors"

Term = tuple[str, str]
"""A kind's key, with one of the four names above or with the key of a kind that it pairs with."""
ArmyWeights = Mapping[str, Mapping[str, int]]

_USUAL_MAJORS: Final = 15
"""In points."""
_FRONT_SQUARES: Final = 8
_BACK_SQUARES: Final = 7


def majors_in(enemy: Iterable[Kind]) -> float:
    """How much more than usual it has spent on Queens and Rooks, in tens of points."""
    return (sum(kind.cost for kind in enemy if kind in (QUEEN, ROOK)) - _USUAL_MAJORS) / 10


def terms_of(kinds: Iterable[Kind], majors: float) -> Iterator[tuple[Term, float]]:
    """All but those for standing on the front rank."""
    counts = sorted(Counter(kind.key for kind in kinds).items())
    for key, count in counts:
        yield (key, EACH), count
        yield (key, STACK), count * log(count)
        yield (key, MAJORS), count * majors
    for (first, firsts), (second, seconds) in combinations(counts, 2):
        yield (first, second), min(firsts, seconds)


class Strength(NamedTuple):
    weights: ArmyWeights = ARMY_WEIGHTS
    majors: float = 0
    """The enemy's, as `majors_in` gives them. 0 against an army that can't be seen."""

    def of(self, kinds: list[Kind]) -> float:
        """Supposing that those who gain most by it get the front rank."""
        known = [kind for kind in kinds if kind.key in self.weights]
        strength = sum(
            self.weights[key].get(name, 0) * amount
            for (key, name), amount in terms_of(known, self.majors)
        )
        gains = sorted(map(self.front, kinds), reverse=True)[:_FRONT_SQUARES]
        crowded = len(kinds) - _BACK_SQUARES
        strength += sum(gain for rank, gain in enumerate(gains) if gain > 0 or rank < crowded)
        return strength + sum(Values().when_new(kind) for kind in kinds if kind not in known)

    def front(self, kind: Kind) -> int:
        """What it gains by starting on the front rank."""
        return self.weights.get(kind.key, {}).get(FRONT, 0)
