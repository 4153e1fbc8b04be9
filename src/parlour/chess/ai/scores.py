"""A score is in hundredths of a Pawn, for the side to move, unless it is a win or a loss."""

from math import exp, log
from typing import Final

WIN: Final = 100_000
"""Less the turns that it takes, of both sides."""
DECISIVE: Final = WIN - 1000
NEARLY_WON: Final = 5000
"""What a win that may need luck counts as."""
SCALE: Final = 400
"""The lead that is worth 73% of a game among odd pieces."""


def win_in(turns: int) -> int:
    """The score of a win in that many of one's own turns."""
    return WIN - (2 * turns - 1)


def turns_to_end(score: int) -> int:
    """The winner's turns, for a decisive score."""
    return (WIN - abs(score) + 1) // 2


def undecided(score: int) -> int:
    return max(-NEARLY_WON, min(score, NEARLY_WON))


def points_from(score: int) -> float:
    """The share of a game that a score is worth."""
    return 1 / (1 + exp(-undecided(score) / SCALE))


def expected(scores: list[tuple[float, int]]) -> int:
    """The score of outcomes with these odds. It is a win or a loss only if every one is."""
    lowest, highest = min([score for _, score in scores]), max([score for _, score in scores])
    if lowest > DECISIVE or highest < -DECISIVE:
        return lowest if lowest > 0 else highest
    points = sum([odds * points_from(score) for odds, score in scores])
    return round(SCALE * log(points / (1 - points)))
