"""The regression behind `make prices`, on games whose true odds are known."""

import numpy
import pytest

from tools.fitting import model


@pytest.mark.parametrize("first_guess", [0, -1_500, 1_500])
def test_the_regression_finds_the_truth_however_far_out_its_first_guess_is(first_guess):
    games, scale, truth = 1_000, 200, 100
    features, known = numpy.ones((games, 1), numpy.float32), numpy.full(games, first_guess, float)
    points = model.chances(numpy.full(games, truth, float), scale)
    (weight,) = model.regress(features, known, points, numpy.array([[1e-8]]), scale)
    assert first_guess + weight == pytest.approx(truth, abs=1)
