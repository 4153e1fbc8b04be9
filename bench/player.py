"""A client without a browser, which times its commands."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import ClientConnection, connect

from parlour.tables import protocol
from parlour.tables.codec import Json
from tools.serving import Server

_PATIENCE_SECONDS = 60


class Player:
    def __init__(self, socket: ClientConnection, game: protocol.GameName, record: Json) -> None:
        self._socket = socket
        self._ids = count(1)
        self.seconds: list[float] = []
        """How long each command took to be answered."""
        self._exchange(type="hello", protocol=protocol.VERSION, game=game, record=record)

    @property
    def view(self) -> Json:
        return self._reply["view"]

    @property
    def snapshot(self) -> Json:
        return self._reply["save"]["head"]["snapshot"]

    def command(self, **command: Json) -> None:
        revision = self._reply["revision"]
        start = time.perf_counter()
        self._exchange(type="request", id=next(self._ids), revision=revision, command=command)
        self.seconds.append(time.perf_counter() - start)

    def let_bot_act(self) -> None:
        self._exchange(type="ready", revision=self._reply["revision"])

    def _exchange(self, **message: Json) -> None:
        self._socket.send(json.dumps(message))
        reply = {"type": "checkpoint"}
        while reply["type"] == "checkpoint":
            reply = json.loads(self._socket.recv(_PATIENCE_SECONDS))
        if problem := reply.get("message") or reply.get("unreadable"):
            raise RuntimeError(problem)
        self._reply: Json = reply


@contextmanager
def sit_down(server: Server, game: protocol.GameName, record: Json = None) -> Iterator[Player]:
    with connect(server.socket_url, proxy=None) as socket:
        yield Player(socket, game, record)
