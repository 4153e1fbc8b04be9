"""The queue of searches, with workers that finish when a test says so."""

import asyncio
from functools import partial
from types import SimpleNamespace

import pytest

from parlour.local.driver import Found, Search
from parlour.server import jobs
from parlour.server.jobs import FOR_BOTS, LEAST_SECONDS, JobPool
from parlour.server.limits import LIMITS
from parlour.server.routes.local_socket import TELL_AGAIN_SECONDS
from parlour.server.workers import WorkerFailed
from parlour.tables.table import Hurry, Stepwise
from parlour.text import Message
from tests.server.helpers import hello
from tests.server.world import StillClock

pytestmark = pytest.mark.anyio

USUAL = 2.0
AMPLE = 600
THREE_STEPS = Stepwise(lambda results, pause_every: iter(results), [1, 2, 3])


def fallback():
    return "fallback"


class Bench:
    """A search's result is the seconds that it was given."""

    def __init__(self, workers, **limits):
        self.clock = StillClock()
        self.clock.time = 0
        self.pool = JobPool(
            FOR_BOTS._replace(workers=workers), LIMITS._replace(**limits), self.clock
        )
        self.running = []

    async def run(self, task, seconds):
        found = task()
        if task is not fallback:
            self.running.append(step := SimpleNamespace(seconds=found.result, end=asyncio.Future()))
            await step.end
        return found

    async def ask(self, addresses, think=lambda: USUAL, longest_wait=AMPLE, on_step=None):
        hurry = Hurry(USUAL, partial(partial, float))
        search = Search(1, think, fallback, AMPLE, longest_wait, hurry)
        asked = [asyncio.create_task(self.pool.run(search, each, on_step)) for each in addresses]
        await settle()
        return asked

    async def finish(self, seconds=None):
        """The step that began first, after all the time that it was given."""
        search = self.running.pop(0)
        self.clock.time += search.seconds + 1e-9 if seconds is None else seconds
        search.end.set_result(None)
        await settle()


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


@pytest.fixture
def benches(monkeypatch):
    def make(workers=2, **limits):
        bench = Bench(workers, **limits)
        monkeypatch.setattr(jobs, "living", lambda worker, niceness: bench)
        return bench

    return make


async def test_searches_that_find_a_worker_free_have_all_their_time(benches):
    bench = benches()
    asked = await bench.ask("aa")
    await bench.finish()
    await bench.finish()
    assert await asyncio.gather(*asked) == [Found(USUAL)] * 2


async def test_a_crowd_is_answered_in_about_the_usual_time_and_each_is_told_if_it_was_cut(benches):
    bench = benches(workers=1)
    asked = await bench.ask("a" * 8)
    for _ in asked:
        await bench.finish()
    first, *others = await asyncio.gather(*asked)
    assert first == Found(USUAL)
    assert others == [Found(LEAST_SECONDS, Message("search-shortened"))] * 7
    assert bench.clock.time == pytest.approx(USUAL + 7 * LEAST_SECONDS)


async def test_one_household_shortens_its_own_searches_and_not_its_neighbours(benches):
    bench = benches()
    await bench.ask("a" * 9 + "b")
    await bench.finish(seconds=0)
    await bench.finish(seconds=0)
    assert [search.seconds for search in bench.running] == [USUAL, USUAL / 7]


async def test_the_time_in_the_queue_counts_as_thinking(benches):
    bench = benches(workers=1)
    await bench.ask("ab")
    await bench.finish(seconds=1.5)
    assert bench.running[0].seconds == USUAL - 1.5


async def test_a_search_that_needed_less_than_it_was_given_is_not_called_shortened(benches):
    bench = benches(workers=1)
    _, second = await bench.ask("ab")
    await bench.finish()
    await bench.finish(seconds=LEAST_SECONDS / 2)
    assert await second == Found(LEAST_SECONDS)


async def test_a_voided_search_is_dropped_if_it_waits_and_stops_after_its_step_if_it_runs(benches):
    bench = benches(workers=1)
    running, waiting = await bench.ask("ab", think=THREE_STEPS)
    (last,) = await bench.ask("c")
    running.cancel()
    waiting.cancel()
    await settle()
    assert len(bench.running) == 1
    await bench.finish(seconds=0)
    await bench.finish()
    assert (await last, bench.running) == (Found(USUAL), [])


async def test_each_step_of_a_search_is_reported_as_it_ends(benches):
    bench, steps = benches(), []
    (asked,) = await bench.ask("a", think=THREE_STEPS, on_step=steps.append)
    await bench.finish()
    assert steps == [Found(1, is_final=False)]
    while bench.running:
        await bench.finish()
    assert ([step.result for step in steps], await asked) == ([1, 2, 3], Found(3))


async def test_a_search_that_cannot_wait_has_its_fallback_and_says_so(benches):
    bench = benches(workers=1)
    await bench.ask("a")
    (timed,) = await bench.ask("b", longest_wait=0)
    (quick,) = await bench.ask("c", think=fallback, longest_wait=0)
    assert await timed == Found("fallback", Message("search-skipped"))
    assert await quick == Found("fallback")
    await bench.finish()
    assert bench.running == []


async def test_one_address_cannot_fill_the_queue(benches):
    bench = benches(searches=2, searches_per_address=1)
    _, greedy, _, third = await bench.ask("aabc")
    assert [await greedy, await third] == [Found("fallback", Message("search-skipped"))] * 2
    await bench.finish()
    await bench.finish()


async def test_a_search_that_fails_has_its_fallback_says_so_and_frees_its_place(benches, caplog):
    bench = benches(workers=1)
    failing, second = await bench.ask("ab")
    bench.running.pop().end.set_exception(WorkerFailed("ValueError"))
    assert await failing == Found("fallback", Message("search-failed"))
    assert "ValueError" in caplog.text
    await settle()
    await bench.finish()
    assert await second == Found(USUAL)


@pytest.mark.parametrize(("key", "told"), [("shortened", [1, 0, 1]), ("skipped", [1, 1, 1])])
async def test_a_page_is_told_of_every_fallback_and_seldom_of_less_time(world, node, key, told):
    async def run(search, address, on_step):
        return Found(search.fallback(), Message(f"search-{key}"))

    node.jobs.run, client = run, node.open("/socket")

    async def remarks_with_an_army():
        client.send(hello() | {"game": "chess"})
        await client.next()
        await client.command(type="random-army")
        waiting = await client.command(type="done")
        client.send({"type": "ready", "revision": waiting["revision"]})
        await client.next()
        return client.texts[-1].count(f"search-{key}")

    counts = [await remarks_with_an_army(), await remarks_with_an_army()]
    world.clock.time += TELL_AGAIN_SECONDS
    assert [*counts, await remarks_with_an_army()] == told
