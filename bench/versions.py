"""Matches between two builds of the engine, on random drafts that are played from both sides."""

import math
import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean, pvariance
from typing import Final

from parlour import chance
from parlour.chess.ai import arena
from parlour.chess.core.squares import PLAYER_NAMES
from parlour.chess.formats.state import state_of

_GAIN: Final = 0.03
"""The sequential test asks whether a build scores this much above a half, or only a half."""
_SURE: Final = math.log(0.95 / 0.05)
_FEWEST_PAIRS: Final = 20
_WON: Final = 1200
_ACTIONS_AGREED: Final = 6
"""A game is over once both builds have seen one side that far ahead for this many actions."""


@dataclass(frozen=True, slots=True)
class Contest:
    builds: tuple[str, str]
    """The folders that they are installed in. Points are the first one's."""
    nodes: int
    seconds: float
    seed: int

    def play(self, number: int) -> float:
        """Each odd game is the one before it with the colours swapped."""
        deal, first_side = chance.derive(self.seed, "deal", number // 2), number % 2
        settings = arena.random_settings(Random(deal))
        match, leads = arena.random_game(settings, deal, effort=2000), list[int]()
        while match.result is None:
            is_first = match.position.turn == first_side
            game = settings, state_of(match.position), frozenset(match.seen)
            request = (*game, self.nodes, self.seconds, deal + len(leads))
            action, score = _ask(self.builds[0 if is_first else 1], request)
            leads.append(score if is_first else -score)
            latest = leads[-_ACTIONS_AGREED:]
            if len(latest) == _ACTIONS_AGREED and (min(latest) > _WON or max(latest) < -_WON):
                return float(latest[0] > 0)
            match.play(action)
        winner = match.result.winner
        return 0.5 if winner is None else float(winner == PLAYER_NAMES[first_side])


def evidence(points: Sequence[float]) -> float:
    """The log-likelihood ratio of a gain to none, in units of what settles the question.

    It is Wald's test, with the mean of each draft's two games taken as normal.
    It ends outside -1 to 1.
    """
    means = [fmean(pair) for pair in zip(points[::2], points[1::2], strict=True)]
    if len(means) < _FEWEST_PAIRS or not (variance := pvariance(means)):
        return 0
    return len(means) * _GAIN * (fmean(means) - 0.5 - _GAIN / 2) / variance / _SURE


def _ask(build: str, request: object) -> tuple[str, int]:
    player = _player(build)
    assert player.stdin is not None
    assert player.stdout is not None
    pickle.dump(request, player.stdin)
    player.stdin.flush()
    answer: tuple[str, int] = pickle.load(player.stdout)
    return answer


@cache
def _player(build: str) -> subprocess.Popen[bytes]:
    """It ends when this process does, and closes its input."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("version_player.py"))]
    environment = os.environ | {"PYTHONPATH": build}
    return subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
