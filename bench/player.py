"""A client without a browser, which times its commands."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Final

from websockets.sync.client import ClientConnection, connect

from parlour.protocol.messages import GameName
from parlour.server.build import build_id
from parlour.tables.codec import Json
from tools.guests import PONG
from tools.serving import Server

_PATIENCE_SECONDS: Final = 60


class Player:
    def __init__(self, socket: ClientConnection, game: GameName) -> None:
        self._socket = socket
        self._ids = count(1)
        self.seconds: list[float] = []
        """How long each command took to be answered."""
        self._exchange(type="hello", build=build_id(), game=game)

    def command(self, **command: Json) -> None:
        revision = self.step["revision"]
        start = time.perf_counter()
        self._exchange(type="request", id=next(self._ids), revision=revision, command=command)
        self.seconds.append(time.perf_counter() - start)

    def let_bot_act(self) -> None:
        self._exchange(type="ready", revision=self.step["revision"])

    def _exchange(self, **message: Json) -> None:
        self._socket.send(json.dumps(message))
        while (reply := json.loads(self._socket.recv(_PATIENCE_SECONDS)))["type"] == "ping":
            self._socket.send(PONG)
        if reply["type"] == "refusal":
            raise RuntimeError(reply)
        self.step: Json = reply
        """The latest sync or update."""


@contextmanager
def new_game(server: Server, game: GameName, seed: int) -> Iterator[Player]:
    server.reseed(seed)
    with connect(server.socket_url, proxy=None) as socket:
        yield Player(socket, game)
