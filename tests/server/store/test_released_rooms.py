"""A server takes up every room of the release's databases, as the release showed it."""

import json

import pytest

from tests.samples import comparing, sample, shown
from tests.samples.comparing import assert_as_shown, layout_of, only
from tests.server.world import play
from tools.guests import Guest

pytestmark = pytest.mark.anyio


class Released:
    """A server on one of those databases, started at the moment that the last was killed."""

    async def start(self, database, worlds):
        database.restore(sample(name := f"{database.kind}-every-phase.sql"))
        self.world, self.rooms = worlds(database), shown(name)["rooms"]
        self.world.clock.time = shown(name)["time"]
        self.node = await self.world.start()
        return self

    async def rejoin(self, label):
        """Those who were connected come back, with their tokens."""
        room, clients = self.rooms[label], []
        for person, token in zip(room["people"], room["tokens"], strict=True):
            if person["away_since"] is None:
                guest = Guest("Unread")
                guest.token = token
                clients.append(await self.node.join(room["code"], guest))
                assert guest.member == person["id"]
        for client in clients:
            await client.view()
        return clients


async def answer(client, **query):
    return (await client.ask({"type": "ask", "id": 0, "query": query}))["answer"]


async def assert_ludo(clients, then):
    latest = clients[0].guest.latest
    assert latest["room"]["options"] == then["options"] | {"plays_on": False}
    if (view := latest["view"]) is None:
        assert then["game"] is None
        return
    (mover,) = (each.guest for each in clients if each.guest.latest["seat"] == view["turn"])
    dice = await answer(clients[0], type="count-dice")
    assert_as_shown(comparing.ludo_game(view, mover.latest["private"], dice), then["game"])


async def assert_chess(clients, then):
    view, game = clients[0].guest.view, then["game"]
    designs = [view["settings"]["custom"], view["settings"]["rival"]["custom"]]
    if then["phase"] == "lobby":
        # A lobby now shows the cost at which a piece will be drafted, beside the one typed.
        typed = clients[0].guest.latest["room"]["options"]["typed_costs"]
        designs = [d | {"cost": cost or d["cost"]} for d, cost in zip(designs, typed, strict=True)]
    assert_as_shown(comparing.chess_game(view) | {"offer": view["offer"], "designs": designs}, game)
    for latest in (client.guest.latest for client in clients if client.guest.latest["seat"]):
        side = ("white", "black").index(latest["seat"])
        purse = latest["private"]["points"], latest["private"]["credits"]
        assert purse == (game["points"][side], game["credits"][side])
    for actions, review in enumerate(game["reviews"]):
        assert (
            comparing.review(await answer(clients[0], type="look-back", actions=actions)) == review
        )


async def assert_room(released, label):
    then, clients = released.rooms[label], await released.rejoin(label)
    room = clients[0].guest.latest["room"]
    seats = [only(("colour", "member", "bot"), seat) for seat in room["seats"]]
    people = [only(("id", "name", "away_since", "is_gone"), each) for each in room["people"]]
    lobby = only(("phase", "host", "rematch"), room) | {"seats": seats, "people": people}
    assert_as_shown(lobby, then)
    summary = json.loads((await released.node.http("GET", f"/api/rooms/{then['code']}")).text)
    assert only(then["summary"], summary) == then["summary"]
    await {"ludo": assert_ludo, "chess": assert_chess}[then["game_name"]](clients, then)
    return clients


async def test_every_room_opens_whole_and_again_once_it_has_been_saved_anew(database, worlds):
    released = await Released().start(database, worlds)
    for label, room in released.rooms.items():
        host, *_ = await assert_room(released, label)
        await host.command(type="rename", name=room["people"][0]["name"])
    await released.node.kill()
    released.node = await released.world.start()
    for label in released.rooms:
        await assert_room(released, label)


async def test_every_room_goes_on_from_where_it_stood(database, worlds):
    released = await Released().start(database, worlds)
    rooms = {label: await released.rejoin(label) for label in released.rooms}

    async def after(label, member, **command):
        await rooms[label][member].view()
        return await rooms[label][member].command(**command)

    for label in ("ludo-lobby", "chess-lobby"):
        assert (await after(label, 0, type="start"))["room"]["phase"] == "playing"
    for label in ("ludo-won", "chess-resigned"):
        assert (await after(label, 0, type="rematch"))["room"]["phase"] == "playing"
    drafted = await after("chess-draft", 1, type="done", is_confirmed=True)
    assert drafted["view"]["phase"] == "play"
    redrafted = await after("chess-rematch", 1, type="done", is_confirmed=True)
    layout = released.rooms["chess-rematch"]["layout_after_done"]
    assert layout_of(redrafted["view"]["board"]) == layout
    assert (await after("chess-offer", 1, type="agree-draw"))["view"]["ending"]["winner"] is None
    await after("chess-absent", 0, **rooms["chess-absent"][0].guest.choose())
    await play(released.world, rooms["ludo-playing"][:2], 1)

    white, black = released.rooms["chess-clocks"]["game"]["clock"]["left"]
    await released.world.wait(2)
    move = await after("chess-clocks", 1, **rooms["chess-clocks"][1].guest.choose())
    assert move["view"]["clock"]["left"] == [white, black - 2000 + 5000]

    await released.world.wait(120)
    assert (await after("chess-absent", 0, type="claim-win"))["view"]["ending"]["winner"] == "white"


@pytest.mark.parametrize("label", ["ludo-won", "chess-resigned"])
async def test_a_game_that_had_finished_becomes_its_rooms_first_result(database, worlds, label):
    released = await Released().start(database, worlds)
    host, *_ = await released.rejoin(label)
    room = (await host.command(type="adjourn"))["room"]
    assert [score["games"] for score in room["standings"]] == [1, 1]
    (game,) = (await answer(host, type="list-games"))["games"]
    assert game["fragment"].startswith("game=")
