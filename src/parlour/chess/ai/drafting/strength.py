"""How strong an army is before its first move, in hundredths of a Pawn.

The search's values judge one piece in a game under way. These judge whole armies by how their games
ended, so they know of stacks, of pairs, and of what does well against which enemy.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from math import log
from typing import Final, NamedTuple

from parlour.chess.ai.drafting.fitted import ARMY_WEIGHTS
from parlour.chess.ai.values import Values
from parlour.chess.core.kinds import Kind
from parlour.chess.pieces.standard import BISHOP, QUEEN, ROOK

EACH: Final = "each"
STACK: Final = "stack"
FRONT: Final = "front"
MAJORS: Final = "majors"
BISHOPS: Final = "bishops"

Term = tuple[str, str]
"""A kind's key, with one of the names above or with the key of a kind that it pairs with."""
ArmyWeights = Mapping[str, Mapping[str, int]]

_PAIRS: Final = 4
"""The weight of two kinds together is for this many pairs of their pieces."""
_ENEMY_TRAITS: Final = {MAJORS: ((QUEEN, ROOK), 15), BISHOPS: ((BISHOP,), 9)}
"""The kinds that an army can answer, with the points that an enemy usually spends on them."""


def terms_of(kinds: Iterable[Kind], enemy: Sequence[Kind]) -> Iterator[tuple[Term, float]]:
    """All but those for standing on the front rank. An enemy that can't be seen is empty."""
    traits = [
        (name, (sum(kind.cost for kind in enemy if kind in group) - usual) / 10)
        for name, (group, usual) in _ENEMY_TRAITS.items()
        if enemy
    ]
    counts = sorted(Counter(kind.key for kind in kinds).items())
    for key, count in counts:
        yield (key, EACH), count
        yield (key, STACK), count * log(count)
        yield from (((key, name), count * amount) for name, amount in traits)
    for (first, firsts), (second, seconds) in combinations(counts, 2):
        yield (first, second), firsts * seconds / _PAIRS


class Strength(NamedTuple):
    weights: ArmyWeights = ARMY_WEIGHTS

    def lead(self, kinds: list[Kind], enemy: list[Kind]) -> float:
        return self.of(kinds, enemy) - self.of(enemy, kinds)

    def of(self, kinds: list[Kind], enemy: Sequence[Kind] = ()) -> float:
        known = [kind for kind in kinds if kind.key in self.weights]
        terms = terms_of(known, enemy)
        strength = sum(self.weights[key].get(name, 0) * amount for (key, name), amount in terms)
        return strength + sum(Values().when_new(kind) for kind in kinds if kind not in known)

    def front(self, kind: Kind) -> int:
        """What it gains by starting on the front rank, and not the back one."""
        return self.weights.get(kind.key, {}).get(FRONT, 0)
