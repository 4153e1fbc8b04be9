from math import inf
from random import Random

from parlour.chess.ai import arena
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.thinking import think
from parlour.chess.formats.notation import action_text


def searched(match, nodes, seed=0, depth=20, oversight=0):
    budget = Budget(depth, nodes, inf, oversight)
    return think(match.position, match.seen, budget, Random(seed))


def chosen(match, nodes, **options):
    return action_text(match.position, searched(match, nodes, **options).best)


def positions(seed, turns=60):
    """Those of a random game between random armies."""
    random = Random(seed)
    match = arena.random_game(arena.random_settings(random), seed, effort=0)
    while match.result is None and match.seen.total() < turns:
        yield match.position
        match.play(random.choice(match.legal()))
