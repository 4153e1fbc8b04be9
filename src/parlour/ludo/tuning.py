"""Improves the Sharp bot's weights by playing against three Classic bots.

It is an actor and a critic over the same features. The actor picks its moves at random, favouring
those that score well. The critic fits the odds of winning from each position. What a choice did to
those odds is then fitted to how it differed from the other moves on offer, and that fit is the
next set of weights.
"""

import math
from collections.abc import Iterator
from typing import Final, NamedTuple

from parlour import chance
from parlour.ludo.bots import Sight, classic, distinct, outlook
from parlour.ludo.features import NAMES, score
from parlour.ludo.fitting import Fit
from parlour.ludo.rules import Move, Rules
from parlour.ludo.simulation import Series
from parlour.ludo.weights import weights_for

ROUND: Final = 250
"""The games between two changes to the weights."""

_POINTS: Final = 30.0
"""A score's points for each unit of log-odds. With fewer, the actor would explore more."""
_STEP: Final = 0.2
_ACTOR_TRUST: Final = 0.85
_CRITIC_TRUST: Final = 0.96
"""How much of a move's result is read from what followed, and not from the critic's next guess."""
_CRITIC_EVERY: Final = 4
"""One position is much like the next, so the critic studies only one in this many."""
_CLEAR: Final = 0.97
"""A move that is picked this surely says too little about the others to be worth studying."""


class _Decision(NamedTuple):
    chosen: list[float]
    usual: list[float]
    """The features of the moves on offer, averaged by their odds."""
    is_close: bool


class Tuner:
    def __init__(self, seed: int, rules: Rules = frozenset()) -> None:
        self._rules = rules
        self._actor = weights_for(rules)
        guess = [weight / _POINTS for weight in self._actor]
        # The critic's last weight is a constant.
        self._critic = [*guess, 0.0]
        self._actor_fit = Fit(guess, stiffness=2.0)
        self._critic_fit = Fit(self._critic, stiffness=2.0)
        self._decisions: list[_Decision] = []
        # A stream of its own, so that no simulation meets the games that were tuned on.
        self._seed = chance.derive(seed, "tuning", 0)

    @property
    def weights(self) -> dict[str, float]:
        return {name: round(weight, 2) for name, weight in zip(NAMES, self._actor, strict=True)}

    def run(self, rounds: int) -> Iterator[float]:
        """Yields each round's share of wins."""
        bots = [self._explore, classic, classic, classic]
        series = Series(bots, self._seed, self._rules, rotate=True)
        for done in range(rounds):
            wins = 0
            for number in range(done * ROUND, (done + 1) * ROUND):
                has_won = series.play(number).winner == 0
                self._review(float(has_won))
                wins += has_won
            # The early rounds, judged by a raw critic, fade as the later ones come in.
            memory = done / (done + 2)
            self._critic = self._critic_fit.solve(memory)
            aim = [_POINTS * weight for weight in self._actor_fit.solve(memory)]
            step = _STEP * memory * memory
            self._actor = _blend([self._actor, aim], [1 - step, step])
            yield wins / ROUND

    def _explore(self, sight: Sight) -> Move:
        moves = distinct(sight.moves)
        outlooks = [outlook(sight, move) for move in moves]
        scores = [score(self._actor, each) for each in outlooks]
        best = max(scores)
        odds = [math.exp(each - best) for each in scores]
        total = sum(odds)
        shares = [each / total for each in odds]
        pick, lot = 0, sight.noise % 2**32 / 2**32
        while pick < len(moves) - 1 and lot >= shares[pick]:
            pick, lot = pick + 1, lot - shares[pick]
        is_close = max(shares) < _CLEAR
        usual = _blend(outlooks, shares) if is_close else outlooks[pick]
        self._decisions.append(_Decision(outlooks[pick], usual, is_close))
        return moves[pick]

    def _review(self, result: float) -> None:
        """Goes back through the game just played. Both fits are in log-odds."""
        for_actor = for_critic = result
        while self._decisions:
            chosen, usual, is_close = self._decisions.pop()
            log_odds = self._log_odds(chosen)
            guess = _chance(log_odds)
            if is_close:
                expected = _chance(self._log_odds(usual))
                gain = (for_actor - expected) / _slope(expected)
                self._actor_fit.observe(
                    _blend([chosen, usual], [1.0, -1.0]), gain, _slope(expected)
                )
            if len(self._decisions) % _CRITIC_EVERY == 0:
                better = log_odds + (for_critic - guess) / _slope(guess)
                self._critic_fit.observe([*chosen, 1.0], better, _slope(guess))
            for_actor = guess + _ACTOR_TRUST * (for_actor - guess)
            for_critic = guess + _CRITIC_TRUST * (for_critic - guess)

    def _log_odds(self, features: list[float]) -> float:
        return score(self._critic, features) + self._critic[-1]


def _chance(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def _slope(share: float) -> float:
    """How fast a chance changes with its log-odds, kept off zero so that it can divide."""
    return max(0.01, share * (1 - share))


def _blend(vectors: list[list[float]], shares: list[float]) -> list[float]:
    total = [0.0] * len(NAMES)
    for vector, share in zip(vectors, shares, strict=True):
        for index, each in enumerate(vector):
            total[index] += share * each
    return total
