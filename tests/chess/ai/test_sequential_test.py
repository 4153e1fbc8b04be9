from random import Random

import pytest

from bench.versions import evidence


def verdict(share, seed):
    random, points = Random(seed), []
    while abs(evidence(points)) < 1:
        points += [float(random.random() < share) for _ in range(100)]
    return evidence(points) > 0


@pytest.mark.parametrize(("share", "is_gain"), [(0.47, False), (0.56, True)])
def test_a_match_tells_a_gain_from_none(share, is_gain):
    assert [verdict(share, seed) for seed in range(5)] == [is_gain] * 5
