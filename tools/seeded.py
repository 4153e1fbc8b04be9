"""`parlour`, with games that are the same on every run. `tools.serving.Server(seed=...)` runs it.

Its first argument is a file that holds the next game's seed, so the count outlasts a restart.
`PARLOUR_LAG_MS` delays each request and message, to expose a test that doesn't wait for its answer.
"""

import asyncio
import os
import sys
from functools import partial
from pathlib import Path
from unittest.mock import patch

from starlette.applications import Starlette
from starlette.types import Message, Receive, Scope, Send

from parlour.cli import app
from parlour.server.app import create_app


def _next_seed(file: Path) -> int:
    seed = int(file.read_text())
    file.write_text(str(seed + 1))
    return seed


def _add_lag(seconds: float) -> None:
    serve = Starlette.__call__

    async def serve_late(server: Starlette, scope: Scope, receive: Receive, send: Send) -> None:
        async def receive_late() -> Message:
            message = await receive()
            await asyncio.sleep(seconds)
            return message

        if scope["type"] == "http":
            await asyncio.sleep(seconds)
        await serve(server, scope, receive_late if scope["type"] == "websocket" else receive, send)

    patch.object(Starlette, "__call__", serve_late).start()


if __name__ == "__main__":
    if lag := os.environ.get("PARLOUR_LAG_MS"):
        _add_lag(int(lag) / 1000)
    seeds = partial(_next_seed, Path(sys.argv[1]))
    with patch("parlour.cli.serve.create_app", partial(create_app, seeds=seeds)):
        app(sys.argv[2:], prog_name="parlour")
