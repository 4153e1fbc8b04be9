import asyncio
import os
from contextlib import closing
from functools import partial

import pytest

from parlour.server.jobs import JobPool
from parlour.server.limits import LIMITS
from parlour.server.refusals import Busy
from parlour.tables.table import Job

AMPLE = 600


@pytest.fixture
def think():
    pool = JobPool(LIMITS)
    yield lambda task, deadline: asyncio.run(
        pool.run(Job(task, list, deadline, lambda: "fallback"))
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


@pytest.mark.anyio
async def test_one_address_cannot_fill_the_queue_and_a_voided_search_gives_up_its_place():
    def search(address):
        return asyncio.create_task(pool.run(Job(os.getppid, list, AMPLE, str), address))

    with closing(JobPool(LIMITS._replace(searches=2, searches_per_address=1))) as pool:
        voided, greedy, second, third = map(search, "aabc")
        for refused in (greedy, third):
            with pytest.raises(Busy):
                await refused
        voided.cancel()
        await asyncio.wait([voided])
        assert await asyncio.gather(second, search("a")) == [os.getpid()] * 2
