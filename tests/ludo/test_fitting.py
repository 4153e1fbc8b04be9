import pytest

from parlour.ludo.fitting import Fit


def test_a_fit_finds_the_weights_and_keeps_its_guess_for_a_feature_that_it_never_saw():
    fit = Fit([0.0, 0.0, 7.0], stiffness=1e-6)
    for x, y in [(1, 2), (2, 1), (3, 5)]:
        fit.observe([x, y, 0], 3 * x - 2 * y, importance=1)
    assert fit.solve(memory=1) == pytest.approx([3, -2, 7], abs=1e-4)


def test_observations_count_by_their_importance_and_fade_with_memory():
    fit = Fit([0.0], stiffness=1e-6)
    fit.observe([1], 10, importance=4)
    fit.solve(memory=1)
    fit.observe([1], 0, importance=1)
    assert fit.solve(memory=0.25) == pytest.approx([5], abs=1e-4)
