"""A stand-in for the chess page: it talks to a session, stores its saves, and owns the time."""

import json

from parlour.tables import codec, protocol
from parlour.tables.chess import commands as do
from parlour.tables.games import TABLES
from parlour.tables.protocol import Checkpoint, Sync, Update
from parlour.tables.session import Session
from tests.tables.chess.helpers import seeds


class Page:
    def __init__(self, slot):
        self.now = 0.0
        self.slot = slot
        self.session = Session(TABLES, seeds(300), lambda: self.now)
        (self.sync,) = self._say(type="hello", protocol=protocol.VERSION, game="chess", **slot)

    @property
    def left(self):
        """Each side's seconds, as they are stored."""
        return tuple(each / 1000 for each in self.slot["record"]["snapshot"]["clock"]["left"])

    def ready(self):
        return self._say(type="ready", revision=self.revision)

    def send(self, command):
        body = codec.encode(command, do.Command)
        return self._say(type="request", id=self.revision, revision=self.revision, command=body)

    def wait(self, seconds):
        """Let time pass, waking the session whenever it asks to be."""
        end, messages = self.now + seconds, []
        while (delay := self.session.wake_in()) is not None and self.now + delay <= end:
            self.now += delay
            messages += self._take(self.session.wake())
        self.now = end
        return messages

    def finish(self, job, result):
        return self._take(self.session.finish(job, result))

    def _say(self, **message):
        return self._take(self.session.receive(json.dumps(message)))

    def _take(self, messages):
        for message in messages:
            if isinstance(message, Sync | Update):
                self.revision, self.view = message.revision, message.view
            if isinstance(message, Sync | Update | Checkpoint):
                self._store(message.save)
        return messages

    def _store(self, save):
        kept = self.slot["record"]["log"][: save.keep] if save.keep else []
        record = {**save.head, "log": [*kept, *save.append]}
        self.slot = {"record": record, "profile": save.profile or self.slot["profile"]}
