"""Searches for the strongest armies under a price list."""

from collections import Counter
from random import Random
from typing import Final

from parlour.chess.ai.drafting.strength import Strength
from parlour.chess.core.kinds import Kind
from parlour.chess.duel import Duel
from parlour.chess.formats.armies import Army
from parlour.chess.pieces import DRAFTABLE
from parlour.chess.settings import Settings
from tools.prices import armies
from tools.prices.games import Games
from tools.prices.regression import Fit

_ROUNDS: Final = 250
_HEATS: Final = ((48, 4), (16, 12), (6, 24))
"""How many armies go on to play how many more games each."""


def strongest_armies(
    games: Games, fit: Fit, settings: Settings, random: Random
) -> list[tuple[Army, float]]:
    """Candidates race against Expert's drafts. The last few are given with their last scores."""
    field = [_candidate(fit, settings, random) for _ in range(_HEATS[0][0])]
    points, latest = Counter[Army](), dict[Army, float]()
    for size, each in _HEATS:
        field = sorted(field, key=lambda army: -points[army])[:size]
        scores = games.play([Duel(army, "expert", settings) for army in field], each)
        latest = dict(zip(field, scores, strict=True))
        points.update({army: round(2 * each * score) for army, score in latest.items()})
    return sorted(latest.items(), key=lambda entry: -points[entry[0]])


def _candidate(fit: Fit, settings: Settings, random: Random) -> Army:
    """The best army by weights that might be the true ones, from a stack or from a pair."""
    strength = Strength(
        fit.sample(random.getrandbits(32)) if random.random() < 0.6 else fit.weights
    )
    starts: list[list[Kind]] = [
        random.sample(DRAFTABLE, random.randint(1, 2)) * 8 for _ in range(3)
    ]
    ends = (armies.strongest(settings, strength, each, _ROUNDS, random) for each in starts)
    kinds = max(ends, key=strength.of)
    return armies.placed(kinds, settings, strength, random, armies.any_king_square(random))
