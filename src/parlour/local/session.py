"""One page's conversation with its local game: messages in, messages out, and no I/O."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final, NamedTuple

from parlour.errors import IllegalAction, InvalidData, ParlourError
from parlour.local.game import LocalGame
from parlour.local.saves import NotFetched, Saves
from parlour.protocol import messages as wire
from parlour.protocol.messages import BackendMessage, GameName, PageMessage, Refusal
from parlour.protocol.saves import Index, Save
from parlour.tables import codec, records
from parlour.tables.codec import Data, Json
from parlour.tables.table import Analysis, Events, Job, Seeds
from parlour.text import Message

CHECKPOINT: Final = 1000
"""How often a running clock is saved, in milliseconds."""


class SessionState(Data, frozen=True):
    """All that another session needs to carry on, unnoticed by the page."""

    stored: wire.Hello
    last_request: int | None
    is_ready: bool
    saved_at: int
    awaited: tuple[str, ...]
    """The records that the page has been asked for. Any that it has sent are asked for again."""
    analysing: wire.Analyse | None


class Analysing(NamedTuple):
    asked: wire.Analyse
    analysis: Analysis


class Session:
    """Each hello opens the game afresh. Its clock runs, and its bots think, only after a ready."""

    _name: GameName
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
        self.analysing: Analysing | None = None
        """What the page has asked it to think about as well. It gives way to any job."""

    def receive(self, message: PageMessage | Refusal) -> list[BackendMessage]:
        """Takes what `messages.read` gave."""
        if isinstance(message, Refusal):
            return [message]
        if isinstance(message, wire.Pong):
            return []
        if isinstance(message, wire.Hello):
            return [self._greet(message)]
        if isinstance(message, wire.Join) or not self._is_open:
            id = message.id if isinstance(message, wire.Request | wire.Ask | wire.Analyse) else None
            return [Refusal(id, "malformed", Message("message-needs-hello"))]
        # The flag is tested first, so that no command lands after it has fallen.
        return self._run_clock() + self._take(message)

    def finish(
        self, job: Job[Any], result: object, shortfall: Message | None = None
    ) -> list[BackendMessage]:
        """Takes the result of a job, unless the table has moved on since.

        `shortfall` says why it is worse than usual.
        """
        flagged = self._run_clock()
        if job is not self.job:
            return flagged
        remarks = [job.remark(shortfall)] if shortfall and job.remark else []
        return self._update(None, [*self._game.score(job.apply(result)), *remarks])

    def report(self, analysed: wire.Analysed) -> list[BackendMessage]:
        """Takes a step of the analysis, unless that is no longer wanted."""
        if not self._is_analysing(analysed.id):
            return []
        if analysed.is_final:
            self.analysing = None
        return [analysed]

    def wake_in(self) -> float | None:
        """Seconds until `wake` should be called, if a clock is running."""
        if not self._is_open or (flag_at := self._game.table.wake_at) is None:
            return None
        return max(0, min(flag_at, self._saved_at + CHECKPOINT) - self._now()) / 1000

    def wake(self) -> list[BackendMessage]:
        return self._run_clock() or [wire.Checkpoint(self._save())]

    @property
    def is_fetching(self) -> bool:
        return self._is_open and bool(self._game.saves.awaited)

    @property
    def is_idle(self) -> bool:
        """Whether it waits for neither records nor a job."""
        return not (self.is_fetching or (self._is_open and self._game.table.job()))

    def state(self) -> SessionState | None:
        """None before the first hello."""
        if not self._is_open:
            return None
        game, saves = self._game, self._game.saves
        kept = game.profile, saves.stored_index, game.table.record(), saves.temporary
        stored = wire.Hello("", self._name, self._revision, *kept)
        progress = self._last_request, self._is_ready, self._saved_at, game.saves.awaited
        return SessionState(stored, *progress, self.analysing.asked if self.analysing else None)

    def restore(self, state: SessionState | None) -> None:
        """Takes what `state` gave, after a trip through JSON. Raises InvalidData."""
        if state is None:
            return
        if unreadable := self._begin(state.stored):
            raise InvalidData(unreadable)
        self._save()  # The page has all of that already.
        self._last_request, self._saved_at = state.last_request, state.saved_at
        self._is_ready = state.is_ready
        with suppress(NotFetched):
            self._game.saves.fetch(state.awaited)
        self.job = self._game.table.job() if self._is_ready else None
        self.analysing = self._analysing(state.analysing) if state.analysing else None

    def _now(self) -> int:
        return round(1000 * self._seconds())

    def _greet(self, hello: wire.Hello) -> wire.Sync:
        unreadable = self._begin(hello)
        guide = self._game.table.guide()
        return wire.Sync(**self._step(), guide=guide, unreadable=unreadable, table=hello.table)

    def _begin(self, hello: wire.Hello) -> Message | None:
        self._game, unreadable = _open(hello, self._seeds)
        self._name, self._revision, self._last_request = hello.game, hello.revision, None
        self._is_open, self.analysing = True, None
        return unreadable

    def _take(self, message: PageMessage) -> list[BackendMessage]:
        game = self._game
        match message:
            case wire.Request() | wire.Ask():
                return self._reply(message)
            case wire.Analyse() if not self._is_analysing(message.id):
                return self._analyse(message)
            case wire.CancelAnalysis() if self._is_analysing(message.id):
                self.analysing = None
            case wire.Fetched():
                game.saves.receive(message.record_id, message.record)
            case wire.Ready() if message.revision == self._revision and not self._is_ready:
                self._is_ready, self._saved_at, self.job = True, self._now(), game.table.job()
                game.table.resume_clock(self._saved_at)
        return []

    def _reply(self, message: wire.Request | wire.Ask) -> list[BackendMessage]:
        try:
            replies = (
                self._ask(message) if isinstance(message, wire.Ask) else self._command(message)
            )
        except NotFetched as missing:
            return [wire.Fetch(message.id, missing.ids)]
        except ParlourError as error:
            replies = [wire.refusal_for(message.id, error)]
        self._game.saves.forget_fetched()
        return replies

    def _ask(self, ask: wire.Ask) -> list[BackendMessage]:
        shape = self._game.schema.query | self._game.table.schema.query
        return [wire.Answer(ask.id, self._game.answer(codec.convert(ask.query, shape, "query")))]

    def _command(self, request: wire.Request) -> list[BackendMessage]:
        if request.id == self._last_request:
            return [wire.Confirmed(request.id)]
        schema = self._game.table.schema
        shape = self._game.schema.command | schema.command
        command = codec.convert(request.command, shape, "command")
        if isinstance(command, schema.move) and request.revision != self._revision:
            return [wire.stale(request.id)]
        events = self._game.handle(command)
        self._last_request = request.id
        return self._update(request.id, events)

    def _analyse(self, asked: wire.Analyse) -> list[BackendMessage]:
        self.analysing = None
        if asked.revision != self._revision:
            return [wire.stale(asked.id)]
        try:
            self.analysing = self._analysing(asked)
        except IllegalAction as error:
            return [wire.refusal_for(asked.id, error)]
        return []

    def _analysing(self, asked: wire.Analyse) -> Analysing:
        table = self._game.table
        if asked.is_review:
            return Analysing(asked, table.review(asked.actions))
        return Analysing(asked, table.analysis(asked.actions, asked.lines))

    def _is_analysing(self, id: int) -> bool:
        return self.analysing is not None and self.analysing.asked.id == id

    def _drop_outdated_analysis(self) -> list[BackendMessage]:
        """It holds for as long as asking again would give the same."""
        if self.analysing is None:
            return []
        asked, analysis = self.analysing
        with suppress(IllegalAction):
            if self._analysing(asked).analysis.think == analysis.think:
                return []
        self.analysing = None
        return [wire.stale(asked.id)]

    def _run_clock(self) -> list[BackendMessage]:
        events = self._game.table.wake(self._now())
        return [] if events is None else self._update(None, self._game.score(events))

    def _update(self, id: int | None, events: Events) -> list[BackendMessage]:
        self._revision += 1
        update = wire.Update(**self._step(), id=id, events=[*map(codec.tagged, events)])
        return [*self._drop_outdated_analysis(), update]

    def _step(self) -> dict[str, Any]:
        """The fields that a sync and an update share. The clock waits until they are shown."""
        table, self._is_ready, self.job = self._game.table, False, None
        table.suspend_clock()
        # The device is with the person on turn, or else with the first.
        seat = next((each.colour for each in (table.on_turn, *table.seats) if not each.bot), None)
        return {
            "revision": self._revision,
            "at": self._now(),
            "view": table.view(),
            "seat": seat,
            "private": table.private_view(seat),
            "local": self._game.view(),
            "save": self._save(),
        }

    def _save(self) -> Save:
        game, self._saved_at = self._game, self._now()
        return game.saves.take_changes(game.record_id, game.table.record(), game.profile)


def local_game(name: GameName) -> type[LocalGame]:
    """Imports one game only: the other would add a fifth to the time an export takes to start."""
    if name == "ludo":
        from parlour.local.ludo.game import LocalLudo

        return LocalLudo
    from parlour.local.chess.game import LocalChess

    return LocalChess


def temporary_game(name: GameName, temporary: Json = None) -> type[LocalGame]:
    if name == "ludo":
        from parlour.local.ludo.temporary import TemporaryLudo

        return TemporaryLudo
    from parlour.local.chess.temporary_games import game_for

    return game_for(temporary)


def _open(hello: wire.Hello, seeds: Seeds) -> tuple[LocalGame, Message | None]:
    """Opens as much as can be read, and says why the rest couldn't be."""
    kind, index = local_game(hello.game), None
    if hello.temporary is not None:
        saves = Saves(None, hello.temporary)
        try:
            temporary = temporary_game(hello.game, hello.temporary)
            return temporary.open(hello.profile, hello.record, saves, seeds), None
        except ParlourError as error:
            problem = Message("temporary-unreadable", cause=error.message)
            return kind.open(None, None, Saves(None), seeds), problem
    try:
        records.format_of(hello.index)
        index = codec.convert(hello.index, Index | None, "index")
        return kind.open(hello.profile, hello.record, Saves(index), seeds), None
    except ParlourError as error:
        problem = Message("stored-game-unreadable", cause=error.message)
    try:
        return kind.open(hello.profile, None, Saves(index), seeds), problem
    except ParlourError as error:
        problem = Message("stored-profile-unreadable", cause=error.message)
    with suppress(ParlourError):
        return kind.open(None, hello.record, Saves(index), seeds), problem
    return kind.open(None, None, Saves(index), seeds), problem
