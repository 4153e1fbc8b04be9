"""A bare WebSocket echo, which shows what the machine and the load generator cost by themselves.

Run alone, it is the server.
"""

import asyncio
import subprocess
import sys
from contextlib import suppress
from functools import partial

from websockets import ConnectionClosed
from websockets.asyncio.client import ClientConnection
from websockets.asyncio.server import ServerConnection, serve

from bench.rooms.pace import dial, keep_pace


async def measure(pairs: int, rounds: int, length: int) -> list[float]:
    """As many sockets as the rooms had, at their pace, with messages of that length."""

    async def act(sockets: list[ClientConnection]) -> float:
        sockets.reverse()
        await sockets[0].send("x" * length)
        await sockets[0].recv()
        return asyncio.get_running_loop().time()

    with subprocess.Popen([sys.executable, "-m", __name__], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            url = f"ws://127.0.0.1:{int(server.stdout.readline())}"
            lines = [[await dial(url), await dial(url)] for _ in range(pairs)]
            delays = await keep_pace([partial(act, sockets) for sockets in lines], rounds)
            await asyncio.gather(*(socket.close() for sockets in lines for socket in sockets))
        finally:
            server.kill()
    return delays


async def _echo(socket: ServerConnection) -> None:
    with suppress(ConnectionClosed):
        async for message in socket:
            await socket.send(message)


async def _serve() -> None:
    async with serve(_echo, "127.0.0.1", 0, compression=None) as server:
        print(next(iter(server.sockets)).getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(_serve())
