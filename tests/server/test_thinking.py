import asyncio
import os
from functools import partial

import pytest

from parlour.server.limits import LIMITS
from parlour.server.thinking import ThinkingPool
from parlour.tables.table import Job

AMPLE = 600


@pytest.fixture
def think():
    pool = ThinkingPool(LIMITS)
    yield lambda task, deadline: asyncio.run(
        pool.think(Job(task, list, deadline, lambda: "fallback"))
    )
    pool.close()


def test_a_cheap_job_runs_inline(think):
    assert think(os.getpid, None) == os.getpid()


def test_a_search_runs_in_another_process(think):
    assert think(os.getppid, AMPLE) == os.getpid()


def test_a_search_that_fails_gives_the_fallback(think, caplog):
    assert think(partial(int, "rubbish"), AMPLE) == "fallback"
    assert "ValueError" in caplog.text


def test_a_search_that_misses_its_deadline_gives_the_fallback(think):
    assert think(os.getpid, 0) == "fallback"


def test_a_worker_that_dies_is_replaced(think):
    assert think(partial(os._exit, 1), AMPLE) == "fallback"
    assert think(os.getppid, AMPLE) == os.getpid()
