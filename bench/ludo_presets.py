"""The long measurements of Ludo's presets: `python -m bench.ludo_presets NAME [PRESET...]`."""

import sys
from collections.abc import Callable
from statistics import fmean, median, stdev
from typing import Final

from bench.ludo_pace import seconds_a_roll
from bench.ludo_rollouts import RolloutPlayer, fit_judge, without_look_ahead
from parlour.cli.long_runs import play_all
from parlour.ludo.bots import Bot, classic, runner, sharp
from parlour.ludo.presets import RULE_SETS, TYPICAL_ROLLS
from parlour.ludo.simulation import SEATS, Series
from tools.serving import Server

_SEED: Final = 1700
_LENGTH_GAMES: Final = 1000
_TIMED_ROLLS: Final = 200
_PRESS_MS: Final = 700
_GAMES: Final = 20_000
_RUNNER_GAMES: Final = 2000
_JUDGE_GAMES: Final = 8000
_ROLLOUT_GAMES: Final = {"classic": 400, "quick": 2000, "family": 1000, "all": 2000}


def lengths(name: str) -> None:
    """For TYPICAL_ROLLS in presets.py."""
    for seats in SEATS:
        series = Series([classic] * seats, _SEED, RULE_SETS[name])
        rolls = median(game.rolls for game in play_all(series.play, _LENGTH_GAMES, None, 25))
        print(f"{name}, {seats} seats: {rolls:.0f} rolls")


def minutes(name: str) -> None:
    """To compare with the length that the page gives."""
    for preset, rolls in TYPICAL_ROLLS.items():
        if preset == name:
            with Server(seed=_SEED) as server:
                seconds = seconds_a_roll(server, name, _TIMED_ROLLS, _PRESS_MS)
            print(f"{name}: {seconds:.2f} s a roll, and {rolls[4] * seconds / 60:.1f} minutes")


def bots(name: str) -> None:
    wins = _wins(sharp, name, _GAMES)
    print(f"{name}: Sharp wins {_share(wins)}")
    print(f"{name}: its look ahead adds {_gain(wins, _wins(without_look_ahead, name, _GAMES))}")
    print(f"{name}: Runner wins {_share(_wins(runner, name, _RUNNER_GAMES))}")


def rollouts(name: str) -> None:
    games, judge = _ROLLOUT_GAMES[name], fit_judge(RULE_SETS[name], _JUDGE_GAMES, _SEED)
    wins = _wins(RolloutPlayer(judge), name, games)
    print(f"{name}: rollouts win {_share(wins)}")
    print(f"{name}: over Sharp, they add {_gain(wins, _wins(sharp, name, games))}")


def _wins(bot: Bot, name: str, games: int) -> list[int]:
    series = Series([bot, classic, classic, classic], _SEED, RULE_SETS[name], rotate=True)
    return [int(game.winner == 0) for game in play_all(series.play, games, None, 25)]


def _gain(wins: list[int], others: list[int]) -> str:
    """Both had the same dice."""
    return _share([one - other for one, other in zip(wins, others, strict=True)])


def _share(results: list[int]) -> str:
    spread = 1.96 * stdev(results) / len(results) ** 0.5
    return f"{fmean(results):.1%} ± {spread:.1%} in {len(results)} games"


if __name__ == "__main__":
    measures: list[Callable[[str], None]] = [lengths, minutes, bots, rollouts]
    measure = {each.__name__: each for each in measures}[sys.argv[1]]
    for preset in sys.argv[2:] or RULE_SETS:
        measure(preset)
