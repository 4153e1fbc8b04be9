"""Whole servers in the test's own event loop, on a real database, with time standing still.

Clients speak ASGI to the app, so a test can cut or stall a socket at an exact point.
"""

import asyncio
import itertools
import json
from contextlib import AsyncExitStack, suppress
from types import SimpleNamespace

from parlour.server.app import create_app
from parlour.server.clock import Clock
from parlour.server.limits import LIMITS
from parlour.server.refusals import Unavailable
from parlour.server.rooms.room_time import RENEWAL_SECONDS
from tests.rooms.helpers import in_english
from tests.server.helpers import PATIENCE
from tools.guests import PONG, SEATS, Guest

HOME = "127.0.0.1"
AWAY = "192.0.2.1"
"""Only ever a label in a request's scope. Nothing is sent to it."""
A_MINUTE_EACH = {"type": "set-clock", "control": {"seconds": 60, "increment": 0}}


class StillClock(Clock):
    time = 1_800_000_000.0
    worked = 0.0

    def now(self):
        return self.time

    def uptime(self):
        return self.time

    def work(self):
        return self.worked

    async def sleep(self, seconds):
        """The server's loops never turn by themselves: `World.wait` turns them."""
        await asyncio.Event().wait()


class SlowClock(StillClock):
    """Another's time, less some seconds."""

    def __init__(self, true, seconds):
        self.now, self.uptime = lambda: true.now() - seconds, true.uptime


class World:
    def __init__(self, database):
        self.database = database
        self.clock = StillClock()
        self.nodes = []
        self._seeds = itertools.count(0x5EED << 112).__next__

    async def start(self, host=HOME, public_url=None, clock=None, passphrase=None, **limits):
        node = Node()
        limits, clock = LIMITS._replace(**limits), clock or self.clock
        location = self.database.location
        await node.start(
            create_app(host, location, public_url, limits, clock, self._seeds, passphrase)
        )
        self.nodes.append(node)
        return node

    async def wait(self, seconds):
        """Time jumps, live clients show that they are alive, and every server's loops turn once."""
        self.clock.time += seconds
        living = [node for node in self.nodes if not node.is_dead]
        for node in living:
            for client in node.clients:
                await client.pong()
            # Or the first to poll would find that the others' leases had lapsed in the jump.
            if node.rooms._runners:
                with suppress(Unavailable):
                    await node.rooms._time.renew(within=RENEWAL_SECONDS)
        for node in living:
            with suppress(Unavailable):
                await node.rooms.poll()
            await node.rooms.settle()
        for node in living:
            await node.connections.beat()
            await node.rooms.tick()
        await asyncio.gather(*(node.rooms.settle() for node in living))

    async def close(self):
        for node in self.nodes:
            await node.stop()


class Node:
    """One server."""

    is_dead = False
    port = 8743

    async def start(self, app):
        self._app, self._stack, self.clients = app, AsyncExitStack(), []
        self._state = await self._stack.enter_async_context(app.router.lifespan_context(app))
        services = self._state["services"]
        self.rooms, self.connections = services.rooms, services.connections
        self.jobs, self.local_tables = services.jobs, services.local_tables
        self.analyses = services.analyses
        self.store = self.rooms._store

    async def stop(self):
        for client in self.clients:
            await client.cut()
        await self._stack.aclose()

    def sever(self):
        """From this instant, nothing of this server's reaches the database or a client."""

        async def refuse(*arguments):
            raise Unavailable("the server is dead")

        self.is_dead, self.store._run = True, refuse
        for client in self.clients:
            client.drop()

    async def kill(self):
        self.sever()
        await self.stop()

    async def http(self, method, path, body=b"", address=HOME, **headers):
        chunks = [body] if isinstance(body, bytes) else list(body)
        parts = []

        async def receive():
            return {"type": "http.request", "body": chunks.pop(0), "more_body": bool(chunks)}

        async def send(message):
            parts.append(message)

        await self._app(self._scope("http", path, address, headers, method=method), receive, send)
        return SimpleNamespace(
            status=parts[0]["status"],
            headers={name.decode(): value.decode() for name, value in parts[0]["headers"]},
            text=b"".join(part["body"] for part in parts[1:]).decode(),
        )

    async def post(self, game="ludo", **options):
        return await self.http("POST", "/api/rooms", json.dumps({"game": game}).encode(), **options)

    async def create(self, game="ludo"):
        return json.loads((await self.post(game)).text)["code"]

    def open(self, path, guest=None, address=HOME, **headers):
        client = Client(self._app, self._scope("websocket", path, address, headers), guest)
        self.clients.append(client)
        return client

    async def try_join(self, code, guest, address=HOME):
        """The client, and the answer to its join."""
        guest = Guest(guest) if isinstance(guest, str) else guest
        client = self.open(f"/api/rooms/{code}/socket", guest, address)
        client.send(guest.join())
        return client, await client.next()

    async def join(self, code, guest, address=HOME):
        client, answer = await self.try_join(code, guest, address)
        assert answer["type"] == "sync", answer
        return client

    def _scope(self, kind, path, address, headers, **more):
        headers = {"host": "127.0.0.1:8743", **headers}
        return {
            "type": kind,
            "asgi": {"spec_version": "2.4"},
            "path": path,
            "query_string": b"",
            "headers": [(k.replace("_", "-").encode(), v.encode()) for k, v in headers.items()],
            "client": (address, 50_000),
            "server": (HOME, self.port),
            "state": self._state,
            **more,
        }


class Client:
    def __init__(self, app, scope, guest):
        self.guest = guest or Guest("Nobody")
        self.texts = []
        """All that it was sent."""
        self.is_silent = False
        self.is_reading = asyncio.Event()
        self.is_reading.set()
        self._is_dropped = False
        self._up, self._down = asyncio.Queue(), asyncio.Queue()
        self._is_awaited = asyncio.Event()
        self._up.put_nowait({"type": "websocket.connect"})
        self._task = asyncio.create_task(app(scope, self._receive, self._deliver))

    def send(self, message):
        data = json.dumps(message) if isinstance(message, dict) else message
        self._is_awaited.clear()
        kind = "bytes" if isinstance(data, bytes) else "text"
        self._up.put_nowait({"type": "websocket.receive", kind: data})

    async def next(self):
        return await asyncio.wait_for(self._down.get(), PATIENCE)

    async def until(self, is_wanted):
        while not is_wanted(message := await self.next()):
            assert message["type"] != "closed", self.texts[-1:]
        return message

    async def ask(self, request):
        """Sends a request, and returns what answers it."""
        self.send(request)
        return await self.until(lambda message: self.guest.is_answer(message, request))

    async def command(self, **command):
        answer = await self.ask(self.guest.request(command))
        assert answer["type"] == "update", answer
        return answer

    async def view(self):
        """The latest update, once all that the server has for this client has come."""
        await self.ask({"type": "ask", "id": -1, "query": None})
        return self.guest.latest

    async def present(self):
        people = (await self.view())["room"]["people"]
        return [person["name"] for person in people if person["away_since"] is None]

    async def closing(self):
        """The code of the server's last refusal, and that of its close."""
        closed = await self.until(lambda message: message["type"] == "closed")
        await self.ended()
        return json.loads(self.texts[-1])["code"], closed["code"]

    async def pong(self):
        if self.guest.latest and not self.is_silent:
            self.send(PONG)
            await self.handled()

    async def handled(self):
        """Until the server has dealt with all that was sent."""
        idle = asyncio.create_task(self._is_awaited.wait())
        await asyncio.wait([idle, self._task], return_when=asyncio.FIRST_COMPLETED)
        idle.cancel()

    def drop(self):
        self._is_dropped = True
        self.is_reading.set()
        self._up.put_nowait({"type": "websocket.disconnect", "code": 1006})

    async def cut(self):
        self.drop()
        await self.ended()

    async def ended(self):
        await asyncio.wait_for(self._task, PATIENCE)

    async def _receive(self):
        if self._up.empty():
            self._is_awaited.set()
        return await self._up.get()

    async def _deliver(self, message):
        if message["type"] == "websocket.accept":
            return
        await self.is_reading.wait()
        if self._is_dropped:
            raise OSError("the client has gone")
        if message["type"] == "websocket.close":
            self._down.put_nowait({"type": "closed", "code": message["code"]})
        else:
            self.texts.append(message["text"])
            self._down.put_nowait(in_english(self.guest.take(message["text"])))


def at_next_save(node, is_written, fault):
    """Calls `fault` just before the server's next write, or just after it."""
    save = node.store.save

    async def faulty(row):
        del node.store.save
        result = is_written and await save(row)
        await fault()
        return result if is_written else await save(row)

    node.store.save = faulty


async def begin(world, game, first, second=None, *settings):
    """A new game between Ann, on the first server, and Bob. Chess's armies are drafted."""
    code = await first.create(game)
    ann, bob = await first.join(code, "Ann"), await (second or first).join(code, "Bob")
    for client, colour in zip((ann, bob), SEATS[game], strict=True):
        await client.command(type="sit", colour=colour)
    for setting in settings:
        await ann.command(**setting)
    await ann.command(type="start")
    await play(world, [ann, bob], 4 if game == "chess" else 0)
    return code, ann, bob


async def on_turn(world, clients):
    await world.wait(0)
    for client in clients:
        await client.view()
    return next(client for client in clients if client.guest.is_wanted)


async def play(world, clients, actions):
    for _ in range(actions):
        client = await on_turn(world, clients)
        await client.command(**client.guest.choose())
    await on_turn(world, clients)
