"""A client without a browser, which times its commands."""

import json
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import count
from typing import Final

from websockets.sync.client import ClientConnection, connect

from parlour.protocol.messages import GameName
from parlour.server.build import build_id
from parlour.tables import codec
from parlour.tables.codec import Json
from tools.guests import PONG
from tools.serving import Server

_PATIENCE_SECONDS: Final = 60


class Refused(Exception):
    def __init__(self, refusal: Json) -> None:
        super().__init__(refusal)
        self.code: str = refusal["code"]
        self.key: str = refusal["message"]["key"]


class Player:
    """Each method raises Refused."""

    def __init__(self, socket: ClientConnection, game: GameName, **stored: Json) -> None:
        self._socket = socket
        self._ids = count(1)
        self.seconds: list[float] = []
        """How long each command took to be answered."""
        self.records: dict[str, Json] = {}
        """What it sends when the server fetches a saved game."""
        self.step = self._exchange(type="hello", build=build_id(), game=game, **stored)
        """The latest sync or update."""

    def command(self, **command: Json) -> None:
        request = {"id": next(self._ids), "revision": self.step["revision"], "command": command}
        start = time.perf_counter()
        self.step = self._exchange(type="request", **request)
        self.seconds.append(time.perf_counter() - start)

    def ask(self, **query: Json) -> Json:
        return self._exchange(type="ask", id=next(self._ids), query=query)["answer"]

    def review(self, actions: int) -> None:
        """Waits for the judgement of the action that followed that many."""
        asked = {"id": next(self._ids), "revision": self.step["revision"], "actions": actions}
        reply = self._exchange(type="analyse", is_review=True, **asked)
        while not reply["is_final"]:
            reply = self._receive(asked)

    def let_bot_act(self) -> None:
        self.step = self._exchange(type="ready", revision=self.step["revision"])

    def _exchange(self, **message: Json) -> Json:
        self._send(**message)
        return self._receive(message)

    def _receive(self, message: Json) -> Json:
        """`message` is sent again if the server has to fetch games for it."""
        while True:
            match reply := json.loads(self._socket.recv(_PATIENCE_SECONDS)):
                case {"type": "ping"}:
                    self._socket.send(PONG)
                case {"type": "fetch", "record_ids": ids}:
                    for id in ids:
                        self._send(type="fetched", record_id=id, record=self.records[id])
                    self._send(**message)
                case {"type": "refusal"}:
                    raise Refused(reply)
                case _:
                    return reply

    def _send(self, **message: Json) -> None:
        self._socket.send(codec.encode(message))


@contextmanager
def open_game(server: Server, game: GameName, **stored: Json) -> Iterator[Player]:
    with connect(server.socket_url, proxy=None, max_size=None) as socket:
        yield Player(socket, game, **stored)


@contextmanager
def new_game(server: Server, game: GameName, seed: int) -> Iterator[Player]:
    server.reseed(seed)
    with open_game(server, game) as player:
        yield player


def create_room(port: int, game: str, headers: dict[str, str]) -> str:
    """Returns its code."""
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("POST", "/api/rooms", json.dumps({"game": game}), headers)
        return str(json.load(connection.getresponse())["code"])
