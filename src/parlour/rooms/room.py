"""A room as a server drives it: a step is taken, then saved, and only then sent.

`now` is always the wall clock's time in seconds. No step is taken when nothing changes.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Final, Self

from parlour.errors import IllegalAction
from parlour.tables import codec, records
from parlour.tables.codec import Json, Malformed, Shape, Written
from parlour.tables.online import commands, protocol
from parlour.tables.online.chess.game import OnlineChess
from parlour.tables.online.floor import Floor
from parlour.tables.online.game import Game
from parlour.tables.online.ludo import OnlineLudo
from parlour.tables.online.party import PATIENCE, Party, hash_of
from parlour.tables.online.protocol import Confirmed, Join, Refusal, ServerMessage, Sync, Update
from parlour.tables.online.saved import FORMAT, Company, Head, Latest, Marks, Member, Receipt
from parlour.tables.online.view import Phase, RoomView, Seat, SeatSummary, Summary
from parlour.tables.protocol import Answer, Ask, GameName, Request
from parlour.tables.table import Seeds, Unconfirmed

GAMES: Final[dict[GameName, type[Game]]] = {"ludo": OnlineLudo, "chess": OnlineChess}

_MOVED_ON: Final = "The game has moved on since you saw it."


@dataclass(frozen=True, slots=True)
class Save:
    """What to store, on condition that the stored revision is one less."""

    revision: int
    head: str
    first: int
    """The number of the first of the entries. A room's log is numbered from 0, and only grows."""
    entries: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    save: Save | None = None
    """Once it is stored, every member is sent the room's `update`."""
    reply: str | None = None
    """For the sender alone, after any update."""
    member: int | None = None
    """Who has joined. They are sent the room's `sync`."""


class Room:
    def __init__(self, game: GameName, code: str, seeds: Seeds) -> None:
        self.game = game
        self.code = code
        self._game = GAMES[game](seeds)
        self._party = Party(Company((), tuple(map(Seat, self._game.colours))))
        self._floor = Floor(self._party, self._game)
        self._marks = Marks()
        self._latest = Latest(0, None, None, [])
        self._shared: Written | None = None
        """The game's view, which is written once a step for all members."""

    @classmethod
    def new(cls, game: GameName, code: str, now: float, seeds: Seeds) -> tuple[Self, Save]:
        room = cls(game, code, seeds)
        return room, room._step(_milliseconds(now), ())

    @classmethod
    def open(cls, head: str, entries: Sequence[str], seeds: Seeds) -> Self:
        """`entries` ends where the head's log does, and starts at or before its `log_start`.

        Raises ValueError, naming the cause, if the room can't be read.
        """
        saved = _read(head)
        room = cls(saved.game, saved.code, seeds)
        room._take_up(saved, entries)
        return room

    def catch_up(self, head: str, entries: Sequence[str]) -> None:
        """Take up another server's steps. `entries` need only start at this room's `log_end`."""
        self._take_up(_read(head), entries)

    @property
    def revision(self) -> int:
        return self._marks.revision

    @property
    def log_start(self) -> int:
        """Earlier entries belong to earlier games, and may be deleted."""
        return self._marks.log_start

    @property
    def log_end(self) -> int:
        return self._marks.log_end

    @property
    def phase(self) -> Phase:
        return self._game.phase

    @property
    def lifetime(self) -> float:
        """For how many seconds of a server's running it is kept, if nothing happens in it."""
        return (PATIENCE.lobby if self.phase == "lobby" else PATIENCE.game) / 1000

    @property
    def wake_at(self) -> float | None:
        times = [time for time in (self._party.wake_at, self._game.wake_at) if time is not None]
        return min(times) / 1000 if times else None

    # Steps

    def join(self, join: Join, now: float) -> Outcome:
        """The same token always gives the same member, who now counts as connected."""
        before = self._party.company
        try:
            token_hash = hash_of(join.token)
            if member := self._party.holder_of(token_hash):
                if member.away_since is not None:
                    self._floor.welcome_back(member, _milliseconds(now))
            elif join.name is None:
                return _reply(Refusal(None, "stranger", "Give a name to join this room."))
            else:
                member = self._party.admit(token_hash, join.name)
        except Malformed as error:
            return _reply(protocol.malformed(None, error))
        except IllegalAction as error:
            return _reply(Refusal(None, "illegal", str(error)))
        return Outcome(self._settle(before, _milliseconds(now)), member=member.id)

    def attend(self, connected: Collection[int], now: float) -> Outcome:
        """Say which members have a socket, on any server."""
        before, at = self._party.company, _milliseconds(now)
        self._party.attend(connected, at)
        return Outcome(self._settle(before, at))

    def wake(self, now: float) -> Outcome:
        """Let a flag fall, a bot act, or the wait for someone end, if that is due."""
        before, at = self._party.company, _milliseconds(now)
        self._party.give_up_on_absentees(at)
        if self._party.company is before and (events := self._game.wake(at)) is not None:
            return Outcome(self._step(at, events, has_moved=True))
        return Outcome(self._settle(before, at))

    def receive(self, member: int, message: Request | Ask, now: float) -> Outcome:
        at = _milliseconds(now)
        is_resent = isinstance(message, Request) and self._party.has_receipt(member, message.id)
        # The flag is tested first, so that no command lands after it has fallen.
        if (events := self._game.keep_time(at)) is not None:
            save = self._step(at, events, has_moved=True)
            late = Refusal(message.id, "stale", "The clock ran out before that arrived.")
            return Outcome(save, protocol.write(Confirmed(message.id) if is_resent else late))
        if is_resent:
            return _reply(Confirmed(message.id))
        if (sender := self._party.find(member)) is None:
            return _reply(Refusal(message.id, "stranger", "You are no longer in this room."))
        try:
            if isinstance(message, Ask):
                return self._answer(message)
            command = codec.decode(message.command, command_shape(self.game), "command")
            is_move = isinstance(command, self._game.schema.move)
            if not self._is_current(sender, message, is_move):
                return _reply(Refusal(message.id, "stale", _MOVED_ON))
            events = self._floor.handle(sender, command, at)
        except Malformed as error:
            return _reply(protocol.malformed(message.id, error))
        except Unconfirmed as warning:
            return _reply(Refusal(message.id, "unconfirmed", str(warning)))
        except IllegalAction as error:
            return _reply(Refusal(message.id, "illegal", str(error)))
        # The room has changed by now, so an error from here on must not pass for a refusal.
        self._party.give_receipt(sender, Receipt(message.id, self.revision + 1))
        return Outcome(self._step(at, events, is_move, (sender.id, message.id)))

    # What is sent

    def update(self) -> str:
        latest = self._latest
        views = self._view(), self._game_view()
        return protocol.write(
            Update(latest.by, latest.id, self.revision, latest.at, latest.events, *views)
        )

    def sync(self, member: int, now: float) -> str:
        views = _guide(self.game), self._view(), self._game_view()
        return protocol.write(Sync(member, self.revision, _milliseconds(now), PATIENCE, *views))

    def summary(self) -> Json:
        party, host = self._party, self._floor.host
        names = {member.id: member.name for member in party.members}
        here = [member for member in party.members if member.away_since is None]
        summary = Summary(
            self.code,
            self.game,
            self._game.phase,
            host.name if host else None,
            tuple(SeatSummary(s.colour, names.get(s.member or 0), s.bot) for s in party.seats),
            watching=sum(party.seat_of(member) is None for member in here),
        )
        return codec.encode(summary, Summary)

    def _view(self) -> RoomView:
        party, host, phase = self._party, self._floor.host, self._game.phase
        return RoomView(
            self.code,
            phase,
            self._marks.round,
            host.id if host else None,
            party.people(),
            party.seats,
            self._game.obstacle() if phase == "lobby" else None,
            party.company.rematch,
            self._game.is_binding,
        )

    def _game_view(self) -> Written:
        if self._shared is None:
            self._shared = Written(codec.write(self._game.view(), self._game.schema.view))
        return self._shared

    # Taking a step

    def _answer(self, ask: Ask) -> Outcome:
        schema = self._game.schema
        answer = self._game.answer(codec.decode(ask.query, schema.query, "query"))
        return _reply(Answer(ask.id, codec.encode(answer, schema.answer)))

    def _is_current(self, sender: Member, request: Request, is_move: bool) -> bool:
        """People come and go all the time, and that makes nothing stale."""
        since = self._marks.moved if is_move else self._marks.round
        return max(since, self._party.remembered_since(sender)) <= request.revision <= self.revision

    def _settle(self, before: Company, at: int) -> Save | None:
        if (events := self._game.keep_time(at)) is not None:
            return self._step(at, events, has_moved=True)
        return None if self._party.company is before else self._step(at, ())

    def _step(
        self,
        at: int,
        events: Sequence[object],
        has_moved: bool = False,
        cause: tuple[int | None, int | None] = (None, None),
    ) -> Save:
        schema, marks = self._game.schema, self._marks
        self._floor.follow_up(at)
        revision = marks.revision + 1
        if self._floor.is_new_round:
            marks, has_moved = replace(marks, round=revision, log_start=marks.log_end), True
            self._floor.is_new_round = False
        # It is written before the save, so that a game which can't be shown is never stored.
        self._shared = None
        self._game_view()
        entries = tuple(codec.write(entry, schema.entry) for entry in self._game.drain())
        moved = revision if has_moved else marks.moved
        log_end = marks.log_end + len(entries)
        self._marks = Marks(revision, marks.round, moved, marks.log_start, log_end)
        told = ",".join([codec.write(event, schema.event) for event in events])
        self._latest = Latest(at, *cause, Written(f"[{told}]"))
        state = Written(codec.write(self._game.state(), schema.state))
        company, latest = self._party.company, self._latest
        head = Head(FORMAT, schema.rules, self.code, self.game, self._marks, company, latest, state)
        return Save(revision, codec.write(head, Head), marks.log_end, entries)

    def _take_up(self, head: Head, entries: Sequence[str]) -> None:
        schema, marks = self._game.schema, head.marks
        is_same_log = marks.round == self._marks.round and marks.log_end >= self.log_end
        count = marks.log_end - (self.log_end if is_same_log else marks.log_start)
        if not 0 <= count <= len(entries):
            raise Malformed(f"its log should have {count} more entries, not {len(entries)}")
        new = entries[len(entries) - count :]
        log = [codec.decode(codec.parse(entry), schema.entry, "entry") for entry in new]
        self._game.take_up(codec.decode(head.state, schema.state, "state"), log, is_same_log)
        self._marks, self._latest, self._party.company = marks, head.latest, head.company
        self._shared = None
        self._game.seat(self._floor.sitters())


@cache
def command_shape(game: GameName) -> Shape:
    schema = GAMES[game].schema
    shape = commands.Command | schema.setting | schema.move
    return shape | schema.gesture if schema.gesture else shape


@cache
def _guide(game: GameName) -> Written:
    return Written(codec.write(GAMES[game].guide(), GAMES[game].schema.guide))


def _read(text: str) -> Head:
    data = codec.parse(text)
    records.refuse_newer(data, "format", FORMAT)
    head: Head = codec.decode(data, Head, "room")
    records.refuse_newer(data, "rules", GAMES[head.game].schema.rules)
    return head


def _reply(message: ServerMessage) -> Outcome:
    return Outcome(reply=protocol.write(message))


def _milliseconds(now: float) -> int:
    return round(1000 * now)
