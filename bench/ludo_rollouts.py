"""A slow Ludo player that tries each move out. It shows how much skill Sharp leaves unused."""

from dataclasses import dataclass
from random import Random
from statistics import fmean, stdev
from typing import Final

import numpy as np

from parlour import chance
from parlour.ludo import bots, features
from parlour.ludo.board import COLOURS
from parlour.ludo.bots import Sight, classic, distinct, worth
from parlour.ludo.game import Game, moves_of
from parlour.ludo.rules import FACES, Move, Rules

TRIALS: Final = 64
MOVES_AHEAD: Final = 4
"""A trial ends after this many more of its own moves. A whole game would vary too much."""

_WORTH_TRYING: Final = 10.0
"""A move that Sharp scores further than this below its best isn't tried."""
_SURE: Final = 1.5
"""In standard errors: how far ahead a move must come out, to be played in place of Sharp's."""
_RIDGE: Final = 1.0


@dataclass(frozen=True)
class RolloutPlayer:
    """It takes its rivals to be Classic bots, and gives each move the same dice."""

    judge: list[float]
    """The log-odds of winning, as a weight for each feature and then a constant."""

    def __call__(self, sight: Sight) -> Move:
        usual = bots.sharp(sight)
        least = worth(sight, usual) - _WORTH_TRYING
        others = [m for m in distinct(sight.moves) if m != usual and worth(sight, m) > least]
        if not others:
            return usual
        usuals, best, most = self._trials(sight, usual), usual, 0.0
        for move in others:
            gains = [a - b for a, b in zip(self._trials(sight, move), usuals, strict=True)]
            if fmean(gains) > max(most, _SURE * stdev(gains) / TRIALS**0.5):
                best, most = move, fmean(gains)
        return best

    def _trials(self, sight: Sight, move: Move) -> list[float]:
        return [self._trial(sight, move, sight.noise + trial) for trial in range(TRIALS)]

    def _trial(self, sight: Sight, move: Move, seed: int) -> float:
        own = COLOURS[sight.seat]
        game = Game.from_tokens(sight.tokens, own, seed=0, rules=sight.rules)
        game.roll(sight.die)
        game.move(move.token)
        # Each seat has dice of its own, so that an extra roll doesn't shift the others'.
        dice = {colour: Random(4 * seed + seat) for seat, colour in enumerate(COLOURS)}
        own_moves = 0
        while game.winner is None:
            mover = game.turn
            if _play(game, own, dice[mover]) and mover == own:
                own_moves += 1
                if own_moves == MOVES_AHEAD and game.winner is None:
                    log_odds = features.score(self.judge, _position(game, sight.seat))
                    return float(1 / (1 + np.exp(-log_odds)))
        return float(game.winner == own)


def fit_judge(rules: Rules, games: int, seed: int) -> list[float]:
    """A logistic regression of who won on the positions after Sharp's moves."""
    positions, wins = [], []
    for number in range(games):
        seat, dice = number % len(COLOURS), Random(chance.derive(seed, "judge", number))
        game, own, seen = Game(0, rules=rules), COLOURS[seat], []
        while game.winner is None:
            mover = game.turn
            # One position is much like the next.
            if _play(game, own, dice) and mover == own and dice.random() < 1 / 3:
                seen.append(_position(game, seat))
        positions += seen
        wins += [game.winner == own] * len(seen)
    rows, results = np.array(positions), np.array(wins)
    weights = np.zeros(rows.shape[1])
    for _ in range(12):
        guess = 1 / (1 + np.exp(-rows @ weights))
        curve = (rows.T * (guess * (1 - guess))) @ rows + _RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curve, rows.T @ (results - guess) - _RIDGE * weights)
    return list(map(float, weights))


def _play(game: Game, own: str, dice: Random) -> bool:
    """Plays one roll. Returns whether a token moved."""
    die, noise = 1 + int(len(FACES) * dice.random()), dice.getrandbits(30)
    game.roll(die)
    if game.die is None:
        return False
    moves = moves_of(game)
    sight = Sight(game.tokens, COLOURS.index(game.turn), game.rules, die, moves, noise)
    bot = without_look_ahead if game.turn == own else classic
    game.move((bot(sight) if len(moves) > 1 else moves[0]).token)
    return True


def without_look_ahead(sight: Sight) -> Move:
    """Sharp, by the position after its move alone."""
    return max(distinct(sight.moves), key=lambda move: worth(sight, move))


def _position(game: Game, seat: int) -> list[float]:
    return [*features.measure(game.tokens, seat, game.rules, game.turn == COLOURS[seat]), 1.0]
