from random import Random

from parlour.chess.ai import arena


def positions(seed, turns=60):
    """Those of a random game between random armies."""
    random = Random(seed)
    match = arena.random_game(arena.random_settings(random), seed, effort=0)
    while match.result is None and match.seen.total() < turns:
        yield match.position
        match.play(random.choice(match.legal()))
