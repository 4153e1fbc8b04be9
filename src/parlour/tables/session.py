"""One client's conversation with its table: text in, messages out, and no I/O."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

from parlour.errors import IllegalAction
from parlour.tables import codec, protocol, records
from parlour.tables.codec import Json, Malformed
from parlour.tables.protocol import (
    Answer,
    Ask,
    Checkpoint,
    ClientMessage,
    GameName,
    Hello,
    HostMessage,
    Ready,
    Refusal,
    Replaced,
    Request,
    Save,
    Sync,
    Update,
)
from parlour.tables.table import Job, Seeds, Table, Unconfirmed

CHECKPOINT_SECONDS: Final = 1.0


class Session:
    """Each hello opens a table afresh. Its clock runs, and its bots think, only after a ready."""

    def __init__(
        self, tables: Mapping[GameName, type[Table]], seeds: Seeds, now: Callable[[], float]
    ) -> None:
        self._tables = tables
        self._seeds = seeds
        self._now = now
        self._table: Table | None = None
        self._revision = 0
        self._last_reply: Update | None = None
        self._saved_log: tuple[int, object] = (0, None)
        self._saved_profile: object = None
        self._ready_since: float | None = None
        self.job: Job[Any] | None = None
        """What the host should be thinking about. It is its own ticket."""

    def receive(self, text: str) -> list[HostMessage]:
        if len(text) > protocol.MAX_MESSAGE:
            limit = f"A message can hold {protocol.MAX_MESSAGE:,} characters at most."
            return [Refusal(None, "oversized", limit)]
        id = None
        try:
            data = codec.parse(text)
            if type(data) is dict and type(data.get("id")) is int:
                id = data["id"]
            if _is_another_version(data):
                return [Refusal(None, "outdated", "Parlour has been updated. Reload the page.")]
            message: ClientMessage = codec.decode(data, ClientMessage, "message")
            if isinstance(message, Hello):
                return [self._greet(message)]
            # The flag is tested first, so that no command lands after it has fallen.
            return self._run_clock() + self._reply(message)
        except Malformed as error:
            return [_malformed(id, error)]

    def finish(self, job: Job[Any], result: object) -> list[HostMessage]:
        """Take the result of a job, unless the table has moved on since."""
        flagged = self._run_clock()
        return [self._update(None, job.apply(result))] if job is self.job else flagged

    def wake_in(self) -> float | None:
        """Seconds until `wake` should be called, if a clock is running."""
        if self._ready_since is None or (left := self._open_table().time_left()) is None:
            return None
        return max(0.0, min(left, CHECKPOINT_SECONDS) - (self._now() - self._ready_since))

    def wake(self) -> list[HostMessage]:
        return self._run_clock() or [Checkpoint(self._save())]

    def _open_table(self) -> Table:
        if self._table is None:
            raise Malformed("the first message must be a hello")
        return self._table

    def _greet(self, hello: Hello) -> Sync:
        self._table, unreadable = _open(self._tables[hello.game], hello, self._seeds)
        self._last_reply, self._saved_log, self._saved_profile = None, (0, None), None
        self._advance()
        table = self._table
        guide = codec.encode(table.guide(), table.schema.guide)
        return Sync(self._revision, guide, self._view(), self._save(), unreadable)

    def _reply(self, message: Request | Ask | Ready) -> list[HostMessage]:
        table = self._open_table()
        if isinstance(message, Ready):
            if message.revision == self._revision and self._ready_since is None:
                self._ready_since, self.job = self._now(), table.job()
            return []
        try:
            return [self._ask(message) if isinstance(message, Ask) else self._command(message)]
        except Malformed as error:
            return [_malformed(message.id, error)]
        except Unconfirmed as warning:
            return [Refusal(message.id, "unconfirmed", str(warning))]
        except IllegalAction as error:
            return [Refusal(message.id, "illegal", str(error))]

    def _ask(self, ask: Ask) -> Answer:
        table = self._open_table()
        query = table.schema.query and codec.decode(ask.query, table.schema.query, "query")
        return Answer(ask.id, codec.encode(table.answer(query), table.schema.answer))

    def _command(self, request: Request) -> Update | Refusal:
        table, last = self._open_table(), self._last_reply
        if last and (last.id, last.revision) == (request.id, request.revision + 1):
            return last
        command = codec.decode(request.command, table.schema.command, "command")
        if request.revision != self._revision:
            return Refusal(request.id, "stale", "The game has moved on since that was sent.")
        self._last_reply = self._update(request.id, table.handle(command))
        return self._last_reply

    def _run_clock(self) -> list[HostMessage]:
        if self._ready_since is None:
            return []
        now = self._now()
        elapsed, self._ready_since = now - self._ready_since, now
        events = self._open_table().spend(elapsed)
        return [] if events is None else [self._update(None, events)]

    def _advance(self) -> None:
        self._revision += 1
        self._ready_since, self.job = None, None

    def _update(self, id: int | None, events: Sequence[object]) -> Update:
        self._advance()
        shape = self._open_table().schema.event
        replaced = next((each for each in events if isinstance(each, Replaced)), None)
        encoded = tuple(codec.encode(event, shape) for event in events if event is not replaced)
        return Update(id, self._revision, encoded, self._view(), self._save(replaced))

    def _view(self) -> Json:
        table = self._open_table()
        return codec.encode(table.view(), table.schema.view)

    def _save(self, replaced: Replaced | None = None) -> Save:
        table = self._open_table()
        record, profile = table.record(), table.profile()
        length, last = self._saved_log
        has_only_grown = 0 < length <= len(record.log) and record.log[length - 1] is last
        keep = length if has_only_grown else 0
        is_new_profile = profile is not self._saved_profile
        self._saved_log = (len(record.log), record.log[-1] if record.log else None)
        self._saved_profile = profile
        return Save(
            table.schema.record.head(record),
            keep,
            tuple(table.schema.record.entries(record.log[keep:])),
            codec.encode(profile, table.schema.profile) if is_new_profile else None,
            replaced,
        )


def _malformed(id: int | None, error: Malformed) -> Refusal:
    return Refusal(id, "malformed", f"The message can't be read: {codec.as_clause(error)}")


def _is_another_version(data: Json) -> bool:
    is_hello = type(data) is dict and data.get("type") == "hello"
    return is_hello and data.get("protocol", protocol.VERSION) != protocol.VERSION


def _open(kind: type[Table], hello: Hello, seeds: Seeds) -> tuple[Table, str | None]:
    """Open as much as can be read, and say why the rest couldn't be."""
    profile, problem = None, None
    try:
        if hello.profile is not None and kind.schema.profile:
            records.refuse_newer(hello.profile, "format", records.FORMAT)
            profile = codec.decode(hello.profile, kind.schema.profile, "profile")
    except ValueError as error:
        problem = f"Your saved profile can't be opened: {codec.as_clause(error)}"
    try:
        record = None if hello.record is None else kind.schema.record.read(hello.record)
        return kind.open(record, profile, seeds), problem
    except ValueError as error:
        problem = f"Your saved game can't be opened: {codec.as_clause(error)}"
    return kind.open(None, profile, seeds), problem
