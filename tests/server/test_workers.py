import os
import signal
import sys
from contextlib import closing
from functools import partial

import pytest

from parlour.server.workers import Worker, WorkerFailed, living, seed_from_server
from tests.server.helpers import PATIENCE

pytestmark = pytest.mark.anyio


async def test_a_worker_is_a_process_that_takes_the_servers_seeds_and_outlives_an_error():
    with closing(Worker(iter([7, 8]).__next__)) as worker:
        assert await worker.run(os.getppid, PATIENCE) == os.getpid()
        with pytest.raises(WorkerFailed, match="ValueError"):
            await worker.run(partial(int, "rubbish"), PATIENCE)
        assert [await worker.run(seed_from_server, PATIENCE) for _ in range(2)] == [7, 8]
        assert living(worker) is worker
        if sys.platform != "win32":
            assert await worker.run(partial(os.nice, 0), PATIENCE) == min(19, os.nice(0) + 5)


@pytest.mark.parametrize(
    ("task", "seconds"),
    [(partial(os._exit, 1), PATIENCE), (signal.pause, 0)],
    ids=["dies", "hangs"],
)
async def test_a_worker_that_dies_or_hangs_is_replaced(task, seconds):
    worker = Worker()
    with pytest.raises(WorkerFailed):
        await worker.run(task, seconds)
    with closing(living(worker)) as replacement:
        assert await replacement.run(os.getppid, PATIENCE) == os.getpid()
    with pytest.raises(WorkerFailed):
        await worker.run(os.getppid, PATIENCE)
