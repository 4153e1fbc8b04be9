"""A server that only its own machine can reach. Here loopback stands in for the network."""

import json
import socket

import pytest
from websockets.asyncio.client import connect

from parlour.server import addresses
from tests.server.world import AWAY, HOME
from tools.guests import Guest

pytestmark = pytest.mark.anyio


@pytest.fixture
def adapters(monkeypatch):
    found = [HOME]
    monkeypatch.setattr(
        addresses, "on_the_network", lambda host: found if host in addresses.EVERYWHERE else []
    )
    return found


@pytest.fixture
def taken_port(node):
    with socket.create_server((HOME, 0)) as listener:
        node.port = listener.getsockname()[1]
        yield listener


async def link(node, code):
    """The one for friends."""
    room = json.loads((await node.http("GET", f"/api/rooms/{code}")).text)
    return None if room["is_local"] else room["link"]


async def test_it_has_no_link_until_its_player_opens_it_and_a_friend_then_joins(
    node, adapters, taken_port
):
    code = await node.create()
    ann = await node.join(code, "Ann")
    refusal = await node.http("POST", "/api/network")
    assert (refusal.status, await link(node, code)) == (409, None)
    assert f"port {node.port}: Address already in use" in refusal.text

    taken_port.close()
    assert [(await node.http("POST", "/api/network")).status for _ in range(2)] == [200, 200]
    assert await link(node, code) == f"http://{HOME}:{node.port}/r/{code}"
    async with connect(f"ws://{HOME}:{node.port}/api/rooms/{code}/socket", proxy=None) as friend:
        await friend.send(json.dumps(Guest("Bob").join()))
        assert json.loads(await friend.recv())["type"] == "sync"
        assert await ann.present() == ["Ann", "Bob"]
        await node.stop()
        await friend.wait_closed()


async def test_only_its_own_pages_on_its_own_machine_can_open_it(world, node, adapters):
    proxied = await world.start(public_url="https://games.example")
    answers = [
        await node.http("POST", "/api/network", address=AWAY),
        await node.http("POST", "/api/network", origin="http://elsewhere.example"),
        await proxied.http("POST", "/api/network"),
    ]
    assert [each.status for each in answers] == [403, 403, 403]
    assert await link(node, await node.create()) is None


async def test_with_no_network_it_says_so(node, adapters):
    adapters.clear()
    assert "isn’t on a home or office network" in (await node.http("POST", "/api/network")).text


def test_an_address_that_the_internet_can_reach_is_never_chosen(adapters):
    adapters[:] = ["1.2.3.4"]
    assert addresses.on_a_private_network() is None
    adapters.append("192.168.1.5")
    assert addresses.on_a_private_network() == "192.168.1.5"
