import asyncio

import pytest

from parlour.server.clock import CLOCK
from parlour.server.refusals import Unavailable


@pytest.mark.anyio
async def test_repeated_work_outlives_its_failures_and_only_a_fault_is_logged(caplog):
    errors = [Unavailable("down"), KeyError("fault"), asyncio.CancelledError()]

    async def work():
        raise errors.pop(0)

    with pytest.raises(asyncio.CancelledError):
        await CLOCK.repeat(0, work)
    (complaint,) = caplog.messages
    assert complaint.endswith("KeyError: 'fault'")
