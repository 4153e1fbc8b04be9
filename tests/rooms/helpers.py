"""A room kept as a server keeps it, with a twin on a second server that must always agree."""

import itertools
import json
import re

import pytest

from parlour.protocol import messages
from parlour.rooms.past_games import GameRow
from parlour.rooms.room import Room
from parlour.tables import codec
from parlour.text import Message
from parlour.text.english import say

START = 1_800_000_000.0
WATCHER = 0
"""No member has this id, so it is shown what any watcher is."""


class Refused(Exception):
    """Its text is the refusal's code, and its message in English."""


def token_of(name):
    return name.encode().hex().ljust(32, "0")[:32]


def in_english(data):
    """JSON, with each of its messages as a sentence."""
    if isinstance(data, list):
        return [in_english(each) for each in data]
    if not isinstance(data, dict):
        return data
    if data.keys() == {"key", "values"}:
        return say(codec.convert(data, Message, "message"))
    return {name: in_english(each) for name, each in data.items()}


class DrivenRoom:
    def __init__(self, game, *names, seed=1):
        self.now = START
        self.seeds = itertools.count(0x5EED << 112 | seed).__next__
        self.copy, save = Room.new(game, "ABCDEF", self.now, self.seeds)
        self.head, self.log = save.head, []
        self.twin = self.reopened()
        self.games, self.game_writes = {}, 0
        self.sent = []
        """Every text that has gone to any page."""
        self.ids = itertools.count(1)
        self.members, self.tickets, self.connected = {}, {}, set()
        for name in names:
            self.join(name)

    @classmethod
    def stored_as(cls, head, log):
        room = cls("ludo")
        room.head, room.log, room.ids = head, list(log), itertools.count(10_000)
        room.copy, room.twin = room.reopened(), room.reopened()
        return room

    def shown_to(self, name):
        """The latest update, as JSON."""
        return json.loads(self.copy.update(self.members.get(name, WATCHER)))

    def private(self, name):
        return in_english(self.shown_to(name)["private"])

    @property
    def last(self):
        return self.shown_to(None)

    @property
    def view(self):
        return self.last["view"]

    @property
    def lobby(self):
        return self.last["room"]

    @property
    def seated(self):
        taken = [seat for seat in self.lobby["seats"] if seat["member"] or seat["bot"]]
        return {seat["colour"]: seat["bot"] or seat["name"] for seat in taken}

    def reopened(self):
        return Room.open(self.head, self.log, self.seeds)

    def is_saved_whole(self):
        return self._updates(self.reopened()) == self._updates(self.copy)

    def join(self, name, token=None, handover=None):
        join = messages.Join("", token or token_of(name), name, handover)
        self.keep(outcome := self.copy.join(join, self.now))
        self.tickets[name] = outcome.joined
        self.members[name] = member = outcome.joined.member
        self.connected.add(member)
        self.sent.append(self.copy.sync(member, self.now))
        return member

    def leave(self, *names):
        self.connected -= {self.members[name] for name in names}
        self.keep(self.copy.set_connected(self.connected, {}, self.now))

    def person(self, name):
        return next(each for each in self.lobby["people"] if each["id"] == self.members[name])

    def tell(self, who, type, /, id=None, revision=None, **fields):
        id, revision = id or next(self.ids), self.copy.revision if revision is None else revision
        command = {"type": type, **fields}
        return self.send(
            who, {"type": "request", "id": id, "revision": revision, "command": command}
        )

    def ask(self, who, type, /, **fields):
        query = {"type": type, **fields}
        return self.send(who, {"type": "ask", "id": next(self.ids), "query": query})["answer"]

    def send(self, who, message):
        message = messages.read(json.dumps(message), "")
        outcome = self.copy.receive(self.members[who], message, self.now)
        if lookup := outcome.lookup:
            games = [self.games[each] for each in reversed(lookup.numbers) if each in self.games]
            outcome = outcome._replace(reply=messages.Answer(message.id, lookup.answer(games)))
        return self.keep(outcome)

    def wait(self, seconds):
        """Time passes, and the room is woken whenever it asked to be."""
        end = self.now + seconds
        while self.copy.wake_at is not None and self.copy.wake_at <= end:
            self.wake()
        self.now = end

    def wake(self):
        self.now = max(self.now, self.copy.wake_at)
        outcome = self.copy.wake(self.now)
        assert outcome.save
        self.keep(outcome)

    def keep(self, outcome):
        if save := outcome.save:
            assert self.copy.revision == self.twin.revision + 1
            self.head = save.head
            self.log += save.entries
            if game := save.game:
                self.games[game.number] = GameRow(game.number, self.now, game.result, game.link)
                self.game_writes += 1
            self.twin.catch_up(save.head, save.entries)
            self.sent += (updates := self._updates(self.copy))
            assert self._updates(self.twin) == updates
            # The other server takes the next step.
            self.copy, self.twin = self.twin, self.copy
        assert self.twin.wake_at == self.copy.wake_at
        if (reply := outcome.reply) is None:
            return None
        self.sent.append(codec.encode(reply))
        if isinstance(reply, messages.Refusal):
            raise Refused(f"{reply.code}: {say(reply.message)}")
        return json.loads(self.sent[-1])

    def _updates(self, copy):
        return [copy.update(member) for member in (WATCHER, *self.members.values())]


def ludo(*rules, bots=(), seed=1):
    """Ann is Red and the host, Ben is Blue, and Cy watches."""
    room = DrivenRoom("ludo", "Ann", "Ben", "Cy", seed=seed)
    room.tell("Ann", "sit", colour="red")
    room.tell("Ben", "sit", colour="blue")
    for colour in bots:
        room.tell("Ann", "fill-seat", colour=colour, bot="sharp")
    for rule in rules:
        room.tell("Ann", "set-rule", rule=rule, is_on=True)
    room.tell("Ann", "start")
    return room


def refusal(text):
    return pytest.raises(Refused, match=re.escape(text))


def step(room):
    """The next action of a game of Ludo, whoever's it is."""
    view = room.view
    who = room.seated[view["turn"]]
    if any(each["bot"] for each in view["players"] if each["colour"] == view["turn"]):
        room.wake()
    elif choices := room.shown_to(who)["private"]["choices"]:
        room.tell(who, "move", token=choices[-1]["token"])
    else:
        room.tell(who, "roll")


def finish(room):
    while room.lobby["phase"] == "playing":
        step(room)
    return room


def chess_lobby():
    """Ann is White and the host, Ben is Black, and Cy watches."""
    room = DrivenRoom("chess", "Ann", "Ben", "Cy")
    room.tell("Ann", "sit", colour="white")
    room.tell("Ben", "sit", colour="black")
    return room


def chess(white="king:e1,rook:a1,rook:b2", black="king:h1,pawn:e2", room=None, **control):
    room = room or chess_lobby()
    if control:
        room.tell("Ann", "set-clock", control=control)
    room.tell("Ann", "start")
    for who, code in (("Ann", white), ("Ben", black)):
        room.tell(who, "load-army", code=code)
        room.tell(who, "done", is_confirmed=True)
    return room


def play(room, actions):
    for action in actions.split():
        room.tell(room.seated[room.view["turn"]], "act", action=action)
    return room


MATE = "b2b7 e7e6 a1a8"


def secrets_of(room):
    """The first is its seed."""
    head = json.loads(room.head)
    seed, hashes = head["record"]["seed"], [member["token_hash"] for member in head["members"]]
    return [seed, str(int(seed, 16)), *hashes, *map(token_of, room.members)]


def headline(room):
    """That of a game of chess's ending, if it has one."""
    return (in_english(room.view["ending"]) or {}).get("headline")


def points(room):
    return [room.private(room.seated[colour])["points"] for colour in ("white", "black")]
