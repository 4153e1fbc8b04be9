"""A stand-in for a page of local play: it talks to a session, keeps its storage, owns the time."""

import base64
import itertools
import json

from parlour.local.session import Session
from parlour.protocol import messages
from parlour.protocol.messages import Answer, Checkpoint, Fetch, Refusal, Step, Sync, Update
from parlour.tables import codec
from parlour.text.english import say

BUILD = "test"


class Refused(Exception):
    """Its text is the refusal in English."""

    def __init__(self, refusal):
        super().__init__(say(refusal.message))
        self.code = refusal.code


class Browser:
    """Takes commands and queries as typed values or as JSON. What it stores is plain JSON."""

    def __init__(self, game, *, profile=None, record=None, index=None, records=None, seed=1):
        """With no `index`, `record` is all that is stored, as in format 1 or a shared copy."""
        self.game, self.profile, self.index = game, as_json(profile), as_json(index)
        self.records = as_json(records or {})
        self.now = 0.0
        self.seeds = itertools.count(seed)
        self.fetched = []
        """The id of each record that the session has asked for."""
        self.replaced = None
        """What the latest command threw away."""
        self.temporary = None
        """The fields of the hello that opens the temporary table, while there is one."""
        self._ids = itertools.count(1)
        self._unindexed = as_json(record)
        self.reload()

    @property
    def record(self):
        """The stored record of the open game."""
        return self.records[self.index["open"]] if self.index else self._unindexed

    @property
    def storage(self):
        """A copy of all of it, from which another `Browser` can start."""
        return as_json({"profile": self.profile, "index": self.index, "records": self.records})

    def reload(self):
        self.session = Session(lambda: next(self.seeds), lambda: self.now)
        stored = {"profile": self.profile, "index": self.index, "record": self.record}
        stored |= self.temporary or {}
        self.tell(type="hello", build=BUILD, game=self.game, **stored)
        return self

    def open_temporary(self, query):
        """Goes to the table that the query opens. Raises Refused."""
        opened = as_json(self.ask(query))
        self.temporary = {name: opened[name] for name in ("temporary", "record")}
        return self.reload()

    def leave_temporary(self):
        self.temporary = None
        return self.reload()

    def set_aside(self):
        """Stores what stands in for the unreadable data, over it."""
        self.unreadable = None
        self._store(as_json(self._greeting.save))

    def send(self, command):
        """Returns the events as JSON. Raises Refused."""
        return self._request(type="request", revision=self.revision, command=command).events

    def ask(self, query):
        """Raises Refused."""
        return self._request(type="ask", query=query).answer

    def ready(self):
        """Lets clocks run and bots think."""
        return self.tell(type="ready", revision=self.revision)

    def finish(self, result):
        """Gives the awaited job this result, in place of its own. Returns the events."""
        self.ready()
        return self._take(self.session.finish(self.session.job, result))[-1].events

    def think(self):
        """Does the bots' thinking, the cheap way, until a person is to act."""
        self.ready()
        while job := self.session.job:
            self.finish((job.fallback or job.think)())
            self.ready()

    def wait(self, seconds):
        """Lets time pass, waking the session whenever it asks to be. Returns its messages."""
        end, replies = self.now + seconds, []
        while (delay := self.session.wake_in()) is not None and self.now + delay <= end:
            self.now += delay
            replies += self._take(self.session.wake())
        self.now = end
        return replies

    def checkpoint(self):
        """Has the session save all that it holds."""
        self._take(self.session.wake())

    def tell(self, **message):
        """Sends any message. Returns the replies, having stored their saves."""
        return self._take(self.session.receive(messages.read(codec.encode(message), BUILD)))

    def _request(self, **message):
        id = next(self._ids)
        while isinstance(reply := self.tell(id=id, **message)[-1], Fetch):
            for record_id in reply.record_ids:
                self.fetched.append(record_id)
                self.tell(type="fetched", record_id=record_id, record=self.records.get(record_id))
        if isinstance(reply, Refusal):
            raise Refused(reply)
        assert isinstance(reply, Update | Answer), reply
        return reply

    def _take(self, replies):
        for reply in replies:
            if isinstance(reply, Sync):
                self._greeting, self.guide = reply, reply.guide
                self.unreadable = reply.unreadable and say(reply.unreadable)
            if isinstance(reply, Step):
                self.revision, self.seat = reply.revision, reply.seat
                self.view, self.private, self.local = reply.view, reply.private, reply.local
                self.replaced = reply.save.replaced
            if isinstance(reply, Step | Checkpoint) and not self.unreadable:
                self._store(as_json(reply.save))
        return replies

    def _store(self, save):
        if self.temporary:
            (change,) = save["records"]
            log = self.temporary["record"]["log"][: change["keep"]] + change["append"]
            self.temporary = {
                "temporary": save["temporary"],
                "record": change["head"] | {"log": log},
            }
            self.profile = save["profile"] or self.profile
            return
        for change in save["records"]:
            kept = self.records[change["id"]]["log"][: change["keep"]] if change["keep"] else []
            self.records[change["id"]] = change["head"] | {"log": kept + change["append"]}
        for id in save["deleted"]:
            self.records.pop(id, None)
        self.index = save["index"] or self.index
        self.profile = save["profile"] or self.profile


def as_json(value):
    return json.loads(codec.encode(value))


def as_upload(data):
    """Text or bytes, as a page sends a file."""
    return base64.b64encode(data.encode() if isinstance(data, str) else data).decode()
