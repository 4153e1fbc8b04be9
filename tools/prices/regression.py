"""Fits the weights of an army's strength to the results of games."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import Final, NamedTuple

import numpy

from parlour.chess.ai.drafting.strength import (
    BISHOPS,
    EACH,
    FRONT,
    MAJORS,
    STACK,
    ArmyWeights,
    Strength,
    Term,
    terms_of,
)
from parlour.chess.ai.scores import SCALE
from parlour.chess.ai.values import Values
from parlour.chess.core.kinds import Kind
from parlour.chess.core.squares import rank_of
from parlour.chess.formats import armies
from parlour.chess.formats.armies import Army
from tools.fitting import model
from tools.fitting.model import Array, Features
from tools.prices.armies import KINDS, PLAIN, PLAIN_POINTS, kinds_of
from tools.prices.games import Game

_DOUBTS: Final = {EACH: 120, STACK: 30, FRONT: 30, MAJORS: 15, BISHOPS: 15}
"""How far each sort of weight may be from its first guess, in hundredths of a Pawn."""
_PAIR_DOUBT: Final = 25
_REWEIGHINGS: Final = 6
_FORECAST_GAMES: Final = 40
"""How many games a forecast counts as."""
_LEAST_PAIR: Final = 8
"""A smaller weight isn't worth writing down."""

# These explain some results, and are no part of a list of pieces.
_STRETCH: Final = ("", "stretch of the first guesses")
_FIRST_MOVE: Final = ("", "first move")
_PLAIN: Final = ("", "plain army")
_KING_ON_WING: Final = ("", "king on the wing")

_TERMS: Final[list[Term]] = [
    *(_STRETCH, _FIRST_MOVE, _PLAIN, _KING_ON_WING),
    *((key, name) for key in KINDS for name in _DOUBTS),
    *combinations(sorted(KINDS), 2),
]
_COLUMNS: Final = {term: column for column, term in enumerate(_TERMS)}
_GUESSES: Final = {kind: Values().when_new(kind) for kind in KINDS.values()}


class Fit(NamedTuple):
    weights: ArmyWeights
    scale: float
    """The lead in strength that is worth 73% of a game."""
    plain: float
    """What the plain army gains by its usual array, beyond its pieces."""
    covariance: Array
    against_plain: dict[frozenset[tuple[str, int]], list[float]]
    """The points of each list of pieces that has played the plain army."""

    def score_against_plain(self, lists: list[list[Kind]]) -> float:
        """The weights' forecast, drawn toward what those very lists have scored."""
        strength, plain = Strength(self.weights), kinds_of(PLAIN)
        leads = numpy.array([strength.lead(kinds, plain) - self.plain for kinds in lists])
        forecast = float(model.chances(leads, self.scale).mean())
        points = self.played(lists)
        return (forecast * _FORECAST_GAMES + sum(points)) / (_FORECAST_GAMES + len(points))

    def played(self, lists: list[list[Kind]]) -> list[float]:
        return [each for kinds in lists for each in self.against_plain.get(_counts(kinds), ())]

    def sample(self, seed: int) -> ArmyWeights:
        """Weights that the games leave about as likely as the fitted ones."""
        generator = numpy.random.default_rng(seed)
        middle = [self.weights.get(key, {}).get(name, 0) for key, name in _TERMS]
        return _as_weights(
            generator.multivariate_normal(middle, self.covariance, method="cholesky")
        )


def fit(games: list[Game]) -> Fit:
    """A logistic regression, which starts from the search's own values."""
    features = numpy.zeros((len(games), len(_TERMS)), numpy.float32)
    against_plain = defaultdict(list)
    for row, game in zip(features, games, strict=True):
        white, black = armies.parse(game.white), armies.parse(game.black)
        row[_COLUMNS[_FIRST_MOVE]] = 1
        for sign, own, enemy in ((1, white, black), (-1, black, white)):
            for term, amount in _terms(own, enemy):
                row[_COLUMNS[term]] += sign * amount
            if _is_plain(enemy):
                against_plain[_counts(kinds_of(own))].append(0.5 + sign * (game.points - 0.5))
    raw, covariance = _regress(features, numpy.array([game.points for game in games]))
    folded = numpy.eye(len(_TERMS))
    for kind, guess in _GUESSES.items():
        folded[_COLUMNS[kind.key, EACH], 0] = guess
    flat = folded @ (raw + numpy.eye(1, len(_TERMS))[0])
    # A point is a thirty-ninth of the plain army.
    unit = 100 * PLAIN_POINTS / Strength(_as_weights(flat)).of(kinds_of(PLAIN))
    spread = unit**2 * folded @ covariance @ folded.T
    plain = unit * flat[_COLUMNS[_PLAIN]]
    return Fit(_as_weights(unit * flat), unit * SCALE, plain, spread, against_plain)


def _regress(features: Features, points: Array) -> tuple[Array, Array]:
    """The weights and their covariance.

    A few, such as the Medic's, lie far beyond their doubt. So the prior is a Cauchy distribution:
    each pass widens the doubts that the last one's weights outgrew.
    """
    doubts = [_DOUBTS.get(name, _PAIR_DOUBT) if key else 100 for key, name in _TERMS]
    doubts[_COLUMNS[_STRETCH]] = 1
    usual = variances = numpy.array(doubts, float) ** 2
    known = features[:, _COLUMNS[_STRETCH]].astype(float)
    for _ in range(_REWEIGHINGS):
        prior = numpy.diag(1 / variances)
        weights = model.regress(features, known, points, prior, SCALE)
        expected = model.chances(known + features @ weights, SCALE)
        covariance = numpy.linalg.inv(model.curvature(features, expected, SCALE) + prior)
        variances = (usual + weights**2 + covariance.diagonal()) / 2
    return weights, covariance


def _terms(own: Army, enemy: Army) -> Iterator[tuple[Term, float]]:
    kinds, places = kinds_of(own), dict(own.pieces)
    yield from terms_of(kinds, kinds_of(enemy))
    for key, square in own.pieces:
        # Pawns take the front rank whenever they can, so no game shows what that is worth.
        if key in KINDS and not KINDS[key].pawnlike:
            yield (key, FRONT), int(rank_of(square)) - 0.5
    yield _STRETCH, sum(_GUESSES[kind] for kind in kinds)
    yield _PLAIN, _is_plain(own)
    yield _KING_ON_WING, places["king"] not in range(2, 6)


def _is_plain(army: Army) -> bool:
    return set(army.pieces) == set(PLAIN.pieces)


def _counts(kinds: list[Kind]) -> frozenset[tuple[str, int]]:
    return frozenset(Counter(kind.key for kind in kinds).items())


def _as_weights(flat: Array) -> ArmyWeights:
    weights: dict[str, dict[str, int]] = {key: {} for key in KINDS}
    for (key, name), weight in zip(_TERMS, flat, strict=True):
        if key and (name in _DOUBTS or abs(weight) >= _LEAST_PAIR):
            weights[key][name] = round(weight)
    return weights
