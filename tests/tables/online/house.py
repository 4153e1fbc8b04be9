"""A room kept as a server keeps it, with a twin on a second server that must always agree."""

import itertools
import json
import re

import pytest

from parlour.tables.online import protocol
from parlour.tables.online.room import Room

START = 1_800_000_000.0


class Refused(Exception):
    """Its text is the refusal's code and message."""


def token_of(name):
    return name.encode().hex().ljust(32, "0")[:32]


class House:
    def __init__(self, game, *names, seed=1):
        self.now = START
        self.seeds = itertools.count(0x5EED << 112 | seed).__next__
        self.room, save = Room.new(game, "ABCDEF", self.now, self.seeds)
        self.head, self.log = save.head, []
        self.twin = self.reopened()
        self.sent = []
        """Every text that has gone to any client."""
        self.ids = itertools.count(1)
        self.members, self.connected = {}, set()
        for name in names:
            self.join(name)

    @property
    def last(self):
        return json.loads(self.room.update())

    @property
    def view(self):
        return self.last["game"]["view"]

    @property
    def lobby(self):
        return self.last["room"]

    @property
    def seated(self):
        names = {person["id"]: person["name"] for person in self.lobby["people"]}
        taken = [seat for seat in self.lobby["seats"] if seat["member"] or seat["bot"]]
        return {seat["colour"]: seat["bot"] or names[seat["member"]] for seat in taken}

    def reopened(self):
        return Room.open(self.head, self.log, self.seeds)

    def join(self, name, token=None):
        join = {"type": "join", "protocol": 1, "token": token or token_of(name), "name": name}
        outcome = self.room.join(protocol.read(json.dumps(join)), self.now)
        self.keep(outcome)
        self.members[name] = outcome.member
        self.connected.add(outcome.member)
        self.sent.append(self.room.sync(outcome.member, self.now))
        return outcome.member

    def leave(self, *names):
        self.connected -= {self.members[name] for name in names}
        self.keep(self.room.attend(self.connected, self.now))

    def tell(self, who, type, /, id=None, revision=None, **fields):
        id, revision = id or next(self.ids), self.room.revision if revision is None else revision
        command = {"type": type, **fields}
        return self.send(
            who, {"type": "request", "id": id, "revision": revision, "command": command}
        )

    def ask(self, who, type, /, **fields):
        query = {"type": type, **fields}
        return self.send(who, {"type": "ask", "id": next(self.ids), "query": query})["answer"]

    def send(self, who, message):
        message = protocol.read(json.dumps(message))
        return self.keep(self.room.receive(self.members[who], message, self.now))

    def wait(self, seconds):
        """Time passes, and the room is woken whenever it asked to be."""
        end = self.now + seconds
        while self.room.wake_at is not None and self.room.wake_at <= end:
            self.wake()
        self.now = end

    def wake(self):
        self.now = max(self.now, self.room.wake_at)
        outcome = self.room.wake(self.now)
        assert outcome.save
        self.keep(outcome)

    def keep(self, outcome):
        if save := outcome.save:
            assert (save.revision, save.first) == (self.twin.revision + 1, len(self.log))
            self.head = save.head
            self.log += save.entries
            self.twin.catch_up(save.head, save.entries)
            self.sent.append(self.room.update())
            assert self.twin.update() == self.sent[-1]
            # The other server takes the next step.
            self.room, self.twin = self.twin, self.room
        assert self.twin.wake_at == self.room.wake_at
        if outcome.reply is None:
            return None
        self.sent.append(outcome.reply)
        reply = json.loads(outcome.reply)
        if reply["type"] == "refusal":
            raise Refused(f"{reply['code']}: {reply['message']}")
        return reply


def ludo(*rules, bots=(), seed=1):
    """Ann is Red and the host, Ben is Blue, and Cy watches."""
    house = House("ludo", "Ann", "Ben", "Cy", seed=seed)
    house.tell("Ann", "sit", colour="red")
    house.tell("Ben", "sit", colour="blue")
    for colour in bots:
        house.tell("Ann", "fill-seat", colour=colour, bot="sharp")
    for rule in rules:
        house.tell("Ann", "set-rule", rule=rule, is_on=True)
    house.tell("Ann", "start")
    return house


def refusal(text):
    return pytest.raises(Refused, match=re.escape(text))


def step(house):
    """The next action of a game of Ludo, whoever's it is."""
    view = house.view
    if view["phase"] == "bot":
        house.wake()
    elif view["phase"] == "roll":
        house.tell(house.seated[view["turn"]], "roll")
    else:
        house.tell(house.seated[view["turn"]], "move", token=view["choices"][-1]["token"])


def finish(house):
    while house.lobby["phase"] == "playing":
        step(house)
    return house


def chess_lobby():
    """Ann is White and the host, Ben is Black, and Cy watches."""
    house = House("chess", "Ann", "Ben", "Cy")
    house.tell("Ann", "sit", colour="white")
    house.tell("Ben", "sit", colour="black")
    return house


def chess(white="king:e1,rook:a1,rook:b2", black="king:h1,pawn:e2", house=None, **control):
    house = house or chess_lobby()
    if control:
        house.tell("Ann", "set-clock", control=control)
    house.tell("Ann", "start")
    for who, code in (("Ann", white), ("Ben", black)):
        house.tell(who, "load-army", code=code)
        house.tell(who, "done", is_confirmed=True)
    return house


def play(house, actions):
    for action in actions.split():
        house.tell(house.seated[house.view["turn"]], "act", action=action)
    return house


MATE = "b2b7 e7e6 a1a8"
