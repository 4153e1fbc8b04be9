"""How often Ludo's bots beat three Classic bots, and how long the Sharp one thinks."""

import time
from collections.abc import Iterator
from typing import Final

from bench.game import Figure
from parlour.ludo.bots import Bot, Sight, classic, runner, sharp
from parlour.ludo.rules import Move
from parlour.ludo.simulation import Series, margin

_SEED: Final = 7
_GAMES: Final = 500


def measure_bots() -> Iterator[Figure]:
    seconds = []

    def timed_sharp(sight: Sight) -> Move:
        start = time.process_time()
        move = sharp(sight)
        seconds.append(time.process_time() - start)
        return move

    yield _wins("Runner", runner, 68)
    yield _wins("Sharp", timed_sharp, 89)
    yield Figure("Sharp's decision, at its slowest", 1000 * max(seconds), 20, "ms")


def _wins(name: str, bot: Bot, least: int) -> Figure:
    series = Series([bot, classic, classic, classic], _SEED, rotate=True)
    wins = series.summarise(map(series.play, range(_GAMES))).wins[0]
    share, spread = 100 * wins / _GAMES, 100 * margin(wins, _GAMES)
    return Figure(f"{name}'s wins in {_GAMES} games", share, least, "%", spread, is_floor=True)
