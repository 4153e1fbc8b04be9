from math import inf

import pytest

from parlour.chess.ai.budgets import Budget, spend
from parlour.chess.ai.meter import Meter

NODES_A_SECOND = 10_000


class Work:
    """Endless work, on a clock that only its nodes and its waits move."""

    def __init__(self):
        self.meter, self.waited = Meter(), 0

    def now(self):
        return self.meter.nodes / NODES_A_SECOND + self.waited

    def __call__(self):
        while True:
            self.meter.count()


@pytest.fixture
def work(monkeypatch):
    endless = Work()
    monkeypatch.setattr("time.monotonic", endless.now)
    return endless


def test_work_ends_at_its_last_node(work):
    pauses = list(spend(Budget(60, 5000, inf), work.meter, work))
    assert (len(pauses), work.meter.nodes) == (1, 5000)


def test_work_ends_soon_after_its_time(work):
    list(spend(Budget(60, 10**9, 1), work.meter, work))
    assert 1 < work.now() < 1.02


def test_work_pauses_as_often_as_asked_and_a_wait_costs_none_of_its_time(work):
    for _ in spend(Budget(60, 10**9, 1), work.meter, work, pause_every=0.2):
        work.waited += 60
    assert work.waited == 5 * 60
    assert work.meter.nodes == pytest.approx(NODES_A_SECOND, rel=0.02)
