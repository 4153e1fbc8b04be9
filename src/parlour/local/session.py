"""One page's conversation with its local game: messages in, messages out, and no I/O."""

from collections.abc import Callable
from typing import Any, Final

from parlour.errors import InvalidData, ParlourError
from parlour.local.game import LocalGame
from parlour.local.saves import NotFetched, Saves
from parlour.protocol import messages
from parlour.protocol.messages import (
    Answer,
    Ask,
    BackendMessage,
    Checkpoint,
    Confirmed,
    Fetch,
    Fetched,
    GameName,
    Hello,
    Join,
    PageMessage,
    Pong,
    Ready,
    Refusal,
    Request,
    Sync,
    Update,
)
from parlour.protocol.saves import Index, Replaced, Save
from parlour.tables import codec, records
from parlour.tables.table import Events, Job, Seeds
from parlour.text import Message

CHECKPOINT: Final = 1000
"""How often a running clock is saved, in milliseconds."""


class Session:
    """Each hello opens the game afresh. Its clock runs, and its bots think, only after a ready."""

    _game: LocalGame

    def __init__(self, seeds: Seeds, seconds: Callable[[], float]) -> None:
        self._seeds = seeds
        self._seconds = seconds
        self._is_open = self._is_ready = False
        self._revision = 0
        self._last_request: int | None = None
        self._saved_at = 0
        self.job: Job[Any] | None = None
        """What the backend should be thinking about."""

    def receive(self, message: PageMessage | Refusal) -> list[BackendMessage]:
        """Takes what `messages.read` gave."""
        if isinstance(message, Refusal):
            return [message]
        if isinstance(message, Pong):
            return []
        if isinstance(message, Hello):
            return [self._greet(message)]
        if isinstance(message, Join) or not self._is_open:
            id = message.id if isinstance(message, Request | Ask) else None
            return [Refusal(id, "malformed", Message("message-needs-hello"))]
        # The flag is tested first, so that no command lands after it has fallen.
        return self._run_clock() + self._reply(message)

    def finish(self, job: Job[Any], result: object) -> list[BackendMessage]:
        """Takes the result of a job, unless the table has moved on since."""
        flagged = self._run_clock()
        if job is not self.job:
            return flagged
        return [self._update(None, self._game.score(job.apply(result)))]

    def wake_in(self) -> float | None:
        """Seconds until `wake` should be called, if a clock is running."""
        if not self._is_open or (flag_at := self._game.table.wake_at) is None:
            return None
        return max(0, min(flag_at, self._saved_at + CHECKPOINT) - self._now()) / 1000

    def wake(self) -> list[BackendMessage]:
        return self._run_clock() or [Checkpoint(self._save())]

    def _now(self) -> int:
        return round(1000 * self._seconds())

    def _greet(self, hello: Hello) -> Sync:
        self._game, unreadable = _open(hello, self._seeds)
        self._is_open, self._revision, self._last_request = True, hello.revision, None
        return Sync(**self._step(), guide=self._game.table.guide(), unreadable=unreadable)

    def _reply(self, message: Request | Ask | Ready | Fetched) -> list[BackendMessage]:
        game = self._game
        if isinstance(message, Fetched):
            game.saves.receive(message.record_id, message.record)
            return []
        if isinstance(message, Ready):
            if message.revision == self._revision and not self._is_ready:
                self._is_ready, self._saved_at, self.job = True, self._now(), game.table.job()
                game.table.resume_clock(self._saved_at)
            return []
        try:
            reply = self._ask(message) if isinstance(message, Ask) else self._command(message)
        except NotFetched as missing:
            return [Fetch(message.id, missing.ids)]
        except ParlourError as error:
            reply = messages.refusal_for(message.id, error)
        game.saves.forget_fetched()
        return [reply]

    def _ask(self, ask: Ask) -> Answer:
        shape = self._game.schema.query | self._game.table.schema.query
        return Answer(ask.id, self._game.answer(codec.convert(ask.query, shape, "query")))

    def _command(self, request: Request) -> BackendMessage:
        if request.id == self._last_request:
            return Confirmed(request.id)
        schema = self._game.table.schema
        shape = self._game.schema.command | schema.command
        command = codec.convert(request.command, shape, "command")
        if isinstance(command, schema.move) and request.revision != self._revision:
            return messages.stale(request.id)
        events = self._game.handle(command)
        self._last_request = request.id
        return self._update(request.id, events)

    def _run_clock(self) -> list[BackendMessage]:
        events = self._game.table.wake(self._now())
        return [] if events is None else [self._update(None, self._game.score(events))]

    def _update(self, id: int | None, events: Events) -> Update:
        self._revision += 1
        replaced = next((each for each in events if isinstance(each, Replaced)), None)
        shown = [codec.tagged(event) for event in events if event is not replaced]
        return Update(**self._step(replaced), id=id, events=shown)

    def _step(self, replaced: Replaced | None = None) -> dict[str, Any]:
        """The fields that a sync and an update share. The clock waits until they are shown."""
        game = self._game
        self._is_ready, self.job = False, None
        game.table.suspend_clock()
        return {
            "revision": self._revision,
            "at": self._now(),
            "view": game.table.view(),
            "seat": game.seat,
            "private": game.table.private_view(game.seat),
            "local": game.view(),
            "save": self._save(replaced),
        }

    def _save(self, replaced: Replaced | None = None) -> Save:
        game, self._saved_at = self._game, self._now()
        return game.saves.take_changes(game.record_id, game.table.record(), game.profile, replaced)


def local_game(name: GameName) -> type[LocalGame]:
    """Imports one game only: the other would add a fifth to the time an export takes to start."""
    if name == "ludo":
        from parlour.local.ludo.game import LocalLudo

        return LocalLudo
    from parlour.local.chess.game import LocalChess

    return LocalChess


def _open(hello: Hello, seeds: Seeds) -> tuple[LocalGame, Message | None]:
    """Opens as much as can be read, and says why the rest couldn't be."""
    kind, index = local_game(hello.game), None
    try:
        records.format_of(hello.index)
        index = codec.convert(hello.index, Index | None, "index")
        return kind.open(hello.profile, hello.record, Saves(index), seeds), None
    except InvalidData as error:
        problem = Message("stored-game-unreadable", cause=error.message)
    try:
        return kind.open(hello.profile, None, Saves(index), seeds), problem
    except InvalidData as error:
        problem = Message("stored-profile-unreadable", cause=error.message)
    return kind.open(None, None, Saves(index), seeds), problem
