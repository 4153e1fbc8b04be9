import asyncio

import pytest

from parlour.local.driver import Found, Search
from parlour.server.awaited_search import AwaitedSearch

pytestmark = pytest.mark.anyio


class Pool:
    async def run(self, search, address, on_step):
        self.on_step, self.end = on_step, asyncio.Future()
        return await self.end


async def begun(awaited, id):
    awaited.want(Search(id, int, int, 1, 1))
    await asyncio.sleep(0)


async def test_a_slow_page_takes_only_the_latest_step_and_then_the_result():
    awaited = AwaitedSearch(pool := Pool(), "a", has_reports=True)
    await begun(awaited, 1)
    for depth in (1, 2):
        pool.on_step(Found(depth, is_final=False))
    assert [awaited.take(), awaited.take()] == [Found(2, is_final=False), None]
    pool.end.set_result(Found(3))
    await asyncio.wait(awaited.news, return_when=asyncio.FIRST_COMPLETED)
    assert awaited.take() == Found(3)


async def test_a_search_with_another_id_voids_it_and_takes_none_of_its_steps():
    awaited = AwaitedSearch(pool := Pool(), "a", has_reports=True)
    await begun(awaited, 1)
    first = pool.end
    await begun(awaited, 1)
    assert not first.cancelled()
    pool.on_step(Found("first", is_final=False))
    await begun(awaited, 2)
    assert (first.cancelled(), awaited.take()) == (True, None)
    awaited.want(None)
    assert (pool.end.cancelled(), awaited.news) == (True, [])
