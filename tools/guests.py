"""A member of an online room who plays any legal move. It does no I/O, so that the tests and the
load benchmark can each carry its messages in their own way."""

import secrets
from itertools import count
from random import Random
from typing import Final

import msgspec

from parlour.content.ready_armies import READY_ARMIES
from parlour.server.build import build_id
from parlour.tables.codec import Json

SEATS: Final = {"ludo": ("red", "blue"), "chess": ("white", "black")}
PONG: Final = '{"type":"pong"}'

_ARMIES: Final = tuple(READY_ARMIES["classic"].values())


class Guest:
    def __init__(self, name: str, seed: int = 0) -> None:
        self.name = name
        self.token = secrets.token_hex(16)
        self.member: int | None = None
        self.latest: Json = None
        """The latest sync or update."""
        self._ids = count(secrets.randbits(48))
        self._random = Random(seed)
        self._drafted_in = 0

    def join(self) -> Json:
        return {"type": "join", "build": build_id(), "token": self.token, "name": self.name}

    def request(self, command: Json) -> Json:
        revision = self.latest["revision"]
        return {"type": "request", "id": next(self._ids), "revision": revision, "command": command}

    def take(self, text: str | bytes) -> Json:
        message = msgspec.json.decode(text)
        if message["type"] == "sync":
            self.member = message["member"]
        if message["type"] in ("sync", "update"):
            self.latest = message
        return message

    def is_answer(self, message: Json, request: Json) -> bool:
        is_mine = message.get("by", self.member) == self.member
        return bool(is_mine and message.get("id") == request["id"])

    @property
    def view(self) -> Json:
        return self.latest["view"]

    @property
    def is_wanted(self) -> bool:
        """Whether a game that has begun waits for this member."""
        room = self.latest["room"]
        if room["phase"] == "over":
            return self.member not in room["rematch"]
        return bool(self.view["turn"] == self.latest["seat"])

    def choose(self) -> Json:
        """The next command, when it is wanted."""
        room, view, private = self.latest["room"], self.view, self.latest["private"]
        if room["phase"] == "over":
            return {"type": "rematch"}
        if private.get("phase") == "roll":
            return {"type": "roll"}
        if private.get("phase") == "choose":
            return {"type": "move", "token": self._random.choice(private["choices"])["token"]}
        if view["phase"] != "setup":
            action = self._random.choice(view["options"]["legal"])["action"]
            return {"type": "act", "action": action, "is_confirmed": True}
        if self._drafted_in == room["round"]:
            return {"type": "done", "is_confirmed": True}
        self._drafted_in = room["round"]
        return {"type": "load-army", "code": self._random.choice(_ARMIES)}
