"""Searches for the strongest armies under a price list."""

from collections import Counter
from functools import partial
from random import Random
from typing import Final

from parlour.chess import draft
from parlour.chess.ai.drafting.strength import Strength
from parlour.chess.core.kinds import Kind
from parlour.chess.core.squares import WHITE
from parlour.chess.duel import Duel
from parlour.chess.formats.armies import Army
from parlour.chess.pieces import DRAFTABLE
from parlour.chess.settings import Settings
from tools.prices import armies
from tools.prices.games import Games
from tools.prices.regression import Fit

_ROUNDS: Final = 300
_LISTS: Final = 120
_BEST_LISTS: Final = 10
_PLACINGS: Final = 2
_DRAFTS: Final = 9
_STACKS: Final = (0, 0, 2, 4)
"""How many of a kind, or of each of a pair, a list may be made to hold."""
_HEATS: Final = ((46, 4), (16, 12), (6, 24))
"""How many armies go on to play how many more games each."""


def strongest_armies(
    games: Games, fit: Fit, settings: Settings, random: Random
) -> list[tuple[Army, float]]:
    """Candidates race against Expert's drafts. The last few are given with their last scores."""
    # Some answer Expert's usual draft, and some are simply strong, which leaves it less to answer.
    enemies: list[list[Kind]] = [_usual_draft(fit, settings, random), []]
    new = (army for enemy in enemies for army in _candidates(fit, settings, enemy, random))
    field = list(dict.fromkeys([*armies.strongest_found(), *new]))
    points, latest = Counter[Army](), dict[Army, float]()
    for size, each in _HEATS:
        field = sorted(field, key=lambda army: -points[army])[:size]
        scores = games.play([Duel(army, "expert", settings) for army in field], each)
        latest = dict(zip(field, scores, strict=True))
        points.update({army: round(2 * each * score) for army, score in latest.items()})
    return sorted(latest.items(), key=lambda entry: -points[entry[0]])


def _candidates(fit: Fit, settings: Settings, enemy: list[Kind], random: Random) -> list[Army]:
    """The most promising of many different lists, each placed in more than one way."""
    promising = (_promising(fit, settings, enemy, random) for _ in range(_LISTS))
    lists = sorted(map(list, {tuple(sorted(kinds, key=repr)) for kinds in promising}), key=repr)
    strength = Strength(fit.sample(random.getrandbits(32)))
    best = sorted(lists, key=partial(strength.lead, enemy=enemy), reverse=True)
    return [
        armies.placed(kinds, settings, strength, random, armies.any_king_square(random))
        for kinds in best[:_BEST_LISTS]
        for _ in range(_PLACINGS)
    ]


def _usual_draft(fit: Fit, settings: Settings, random: Random) -> list[Kind]:
    """The middling one of a few that Expert makes as White, where it can't answer."""
    duel = Duel("expert", armies.PLAIN, settings)
    setups = (duel.set_up(WHITE, random, fit.weights) for _ in range(_DRAFTS))
    drafts = [draft.kinds_bought(setup, WHITE) for setup in setups]
    return sorted(drafts, key=Strength(fit.weights).of)[_DRAFTS // 2]


def _promising(fit: Fit, settings: Settings, enemy: list[Kind], random: Random) -> list[Kind]:
    """The best list by weights that might be the true ones, around a stack, a pair or neither."""
    strength = Strength(fit.sample(random.getrandbits(32)))
    musts = random.sample(DRAFTABLE, random.randint(1, 2)) * random.choice(_STACKS)
    return armies.strongest(settings, partial(strength.lead, enemy=enemy), musts, _ROUNDS, random)
