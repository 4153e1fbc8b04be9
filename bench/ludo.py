"""Ludo Loop's benchmark."""

from collections.abc import Iterator
from statistics import median
from typing import Final

from bench.game import Figure, Game, latency
from bench.ludo_bots import measure_bots
from bench.ludo_pace import time_fast_turns
from bench.player import Player, new_game
from tools.serving import Server

_SEED: Final = 12
"""Its game lasts past the rolls that are measured."""
_LATE_ROLLS: Final = range(900, 1100)


def _measure(server: Server) -> Iterator[Figure]:
    yield from _time_commands(server)
    yield time_fast_turns(server)
    yield from measure_bots()


def _time_commands(server: Server) -> Iterator[Figure]:
    with new_game(server, "ludo", _SEED) as late:
        while _rolls(late) < _LATE_ROLLS.start:
            _step(late)
        first_late = len(late.seconds)
        # The two games take turns, so that a busy machine slows both alike.
        with new_game(server, "ludo", _SEED) as early:
            while _rolls(late) in _LATE_ROLLS:
                _step(late)
                _step(early)
    yield latency(late.seconds)
    ratio = median(late.seconds[first_late:]) / median(early.seconds)
    yield Figure("Roll 1,000 against the first rolls", ratio, 1.25, "×")


def _rolls(player: Player) -> int:
    (change,) = player.step["save"]["records"]
    return int(change["head"]["snapshot"]["game"]["rolls"])


def _step(player: Player) -> None:
    if player.step["private"]["phase"] == "wait":
        player.let_bot_act()
    elif choices := player.step["private"]["choices"]:
        player.command(type="move", token=choices[0]["token"])
    else:
        player.command(type="roll")


LUDO: Final = Game("ludo", 75, '.hud [aria-disabled="false"]', _measure)
