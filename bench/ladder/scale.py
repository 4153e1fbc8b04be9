"""Puts the opponents and the reference skills on one scale of Elo ratings."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import log, sqrt
from typing import Final, NamedTuple

from parlour.chess.ai.arena import Score

Scores = Mapping[int, Score]
"""White's against one opponent, by White's skill."""

_ELO_PER_LOG_ODDS: Final = 400 / log(10)
_PASSES: Final = 5_000
_Z: Final = 1.96


class Rating(NamedTuple):
    elo: float
    margin: float
    """Of a 95% interval, which takes the references' ratings as known."""


class Scale(NamedTuple):
    skills: dict[int, float]
    """The references' ratings. The lowest skill's is 0."""
    opponents: list[Rating]

    def even_skill(self, elo: float) -> float | None:
        """The skill that would score 50%. None if that lies beyond the references."""
        for (low, below), (high, above) in pairwise(sorted(self.skills.items())):
            if below <= elo < above:
                return low + (high - low) * (elo - below) / (above - below)
        return None


class _Pairing(NamedTuple):
    rung: int
    skill: int
    points: float
    games: float


def fit(ladder: Sequence[Scores]) -> Scale:
    """By maximum likelihood. Each pairing gets one more draw, so that a sweep has a rating."""
    pairings = [
        _Pairing(rung, skill, score.share * score.games + 0.5, score.games + 1)
        for rung, scores in enumerate(ladder)
        for skill, score in scores.items()
    ]
    skills, rungs = {each.skill: 0.0 for each in pairings}, [0.0] * len(ladder)

    def expected(pairing: _Pairing) -> float:
        return 1 / (1 + 10 ** ((rungs[pairing.rung] - skills[pairing.skill]) / 400))

    def surprise(own: list[_Pairing]) -> float:
        """White's, as a step that is too short to overshoot."""
        excess = sum(each.points - each.games * expected(each) for each in own)
        return 4 * _ELO_PER_LOG_ODDS * excess / sum(each.games for each in own)

    by_rung = [[each for each in pairings if each.rung == rung] for rung in range(len(ladder))]
    by_skill = {skill: [each for each in pairings if each.skill == skill] for skill in skills}
    for _ in range(_PASSES):
        for rung, own in enumerate(by_rung):
            rungs[rung] -= surprise(own)
        for skill in sorted(skills)[1:]:
            skills[skill] += surprise(by_skill[skill])

    def margin(own: list[_Pairing]) -> float:
        information = sum(each.games * expected(each) * (1 - expected(each)) for each in own)
        return _Z * _ELO_PER_LOG_ODDS / sqrt(information)

    return Scale(
        skills, [Rating(elo, margin(own)) for elo, own in zip(rungs, by_rung, strict=True)]
    )
