"""A room as a server drives it: a step is taken, then saved, and only then sent.

`now` is in seconds, and stands still while no server runs. No step is taken when nothing changes.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any, Final, NamedTuple, Self

from msgspec import Raw
from msgspec.structs import replace

from parlour.errors import ParlourError
from parlour.protocol import messages
from parlour.protocol.messages import (
    Answer,
    Ask,
    Confirmed,
    GameName,
    Join,
    Refusal,
    Request,
    Sync,
    Update,
)
from parlour.protocol.rooms import Phase
from parlour.rooms import (
    commands,
    keeping,
    outages,
    past_games,
    setups,
    standings,
    upgrade,
    waiting,
)
from parlour.rooms.chess import ChessLobby
from parlour.rooms.history import GameToSave
from parlour.rooms.lobby import AnyLobby, Lobby
from parlour.rooms.ludo import LudoLobby
from parlour.rooms.members import PATIENCE, Members, hash_of
from parlour.rooms.past_games import Lookup
from parlour.rooms.saved import Counters, Head, LatestStep, Member, Receipt, last_entries
from parlour.rooms.standings import ExportStandings
from parlour.rooms.summary import Summary
from parlour.rooms.views import Views, summary_of, views_of
from parlour.tables import codec, records
from parlour.tables.codec import Json, Shape
from parlour.tables.files import Exported
from parlour.tables.table import Events, Seeds, Table
from parlour.text import Message

LOBBIES: Final[dict[GameName, type[Lobby[Any, Any]]]] = {"ludo": LudoLobby, "chess": ChessLobby}

_REMOVED: Final = Refusal(None, "removed", Message("room-removed"))


class Save(NamedTuple):
    """What to store, on condition that no other step has been stored since the last."""

    head: str
    entries: tuple[str, ...] = ()
    """To append. A room's log is numbered from 0, and its numbers are never used again."""
    obsolete: int = 0
    """The entries that are numbered below this may be deleted."""
    game: GameToSave | None = None


class Flag(NamedTuple):
    """Whose clock is running, and when it runs out."""

    member: int
    at: float


class Ticket(NamedTuple):
    """Who a socket has joined as."""

    member: int
    token_hash: str


class Outcome(NamedTuple):
    save: Save | None = None
    """Once it is stored, every member is sent the room's `update`."""
    reply: Answer | Confirmed | Refusal | None = None
    """For the sender alone, after any update."""
    joined: Ticket | None = None
    """Who has joined. They are sent the room's `sync`."""
    lookup: Lookup | None = None
    """A question that only the store can answer."""
    is_deleted: bool = False


class Room:
    def __init__(self, game: GameName, code: str, seeds: Seeds) -> None:
        self.game = game
        self.code = code
        self._seeds = seeds
        self._members = Members()
        self._lobby: AnyLobby = LOBBIES[game](self._members, seeds)
        self._counters = Counters()
        self._latest = LatestStep(0, None, None, [])
        self._views: Views | None = None

    @classmethod
    def new(cls, game: GameName, code: str, now: float, seeds: Seeds) -> tuple[Self, Save]:
        room = cls(game, code, seeds)
        return room, room._step(_milliseconds(now))

    @classmethod
    def open(cls, head: str, entries: Sequence[str], seeds: Seeds) -> Self:
        """Reads any released format. `entries` is the stored log, or at least the present game's.

        Raises InvalidData, naming the cause, if the room can't be read.
        """
        saved, log = _read(head, entries)
        room = cls(saved.game, saved.code, seeds)
        room._load(saved, log)
        return room

    def catch_up(self, head: str, entries: Sequence[str]) -> None:
        """Takes up another server's steps. `entries` need only be those that they added."""
        self._load(*_read(head, entries))

    @property
    def revision(self) -> int:
        return self._counters.revision

    @property
    def phase(self) -> Phase:
        return self._lobby.phase

    def lifetime(self, now: float) -> float:
        """For how many seconds of a server's running it is kept, if nothing happens in it."""
        return keeping.lifetime(self._lobby, _milliseconds(now)) / 1000

    @property
    def wake_at(self) -> float | None:
        lobby = self._lobby
        times = self._members.wake_at, waiting.wake_at(lobby), lobby.bot_at, self._flag_at
        return min((time / 1000 for time in times if time is not None), default=None)

    @property
    def flag(self) -> Flag | None:
        if (at := self._flag_at) is None or (mover := self._lobby.mover) is None:
            return None
        return Flag(mover.id, at / 1000)

    @property
    def _flag_at(self) -> int | None:
        return self._lobby.table.wake_at if self._lobby.table else None

    # Steps

    def join(self, join: Join, now: float) -> Outcome:
        """The same token always gives the same member, who now counts as connected."""
        before, at = self._members.all, _milliseconds(now)
        try:
            token_hash = hash_of(join.token)
            if join.handover is not None:
                self._members.hand_over(join.handover, token_hash, self._lobby.regulars, at)
            if member := self._members.holder_of(token_hash):
                if member.away_since is not None:
                    self._lobby.welcome_back(member, at)
            elif token_hash in self._members.removed:
                return Outcome(reply=_REMOVED)
            elif join.name is None:
                return Outcome(reply=Refusal(None, "stranger", Message("room-needs-name")))
            else:
                member = self._members.admit(token_hash, join.name, self._lobby.regulars)
                self._lobby.history.follow_names(self._members)
        except ParlourError as error:
            return Outcome(reply=messages.refusal_for(None, error))
        return Outcome(self._step_if_changed(before, at), joined=Ticket(member.id, token_hash))

    def set_connected(
        self, connected: Collection[int], drops: Mapping[int, outages.Drop], now: float
    ) -> Outcome:
        """Says which members have a socket, on any server, and which others a server dropped.

        No flag falls here, since its player's server may be about to be found dead.
        """
        before, at = self._members.all, _milliseconds(now)
        self._members.set_connected(connected, at)
        if (flagged := outages.excuse(self._lobby, drops)) is not None:
            return Outcome(self._step(at, flagged, has_moved=True))
        return Outcome(None if self._members.all is before else self._step(at))

    def wake(self, now: float) -> Outcome:
        """Lets a flag fall, a bot act, or the wait for someone end, if that is due."""
        before, at, bot_at = self._members.all, _milliseconds(now), self._lobby.bot_at
        self._members.wake(at, self._lobby.is_slow)
        waiting.wake(self._lobby, at)
        if self._members.all is before and bot_at is not None and bot_at <= at:
            return Outcome(self._step(at, self._lobby.play_bot(at), has_moved=True))
        return Outcome(self._step_if_changed(before, at))

    def receive(self, member: int, message: Request | Ask, now: float) -> Outcome:
        at, id, schema = _milliseconds(now), message.id, self._lobby.table_type.schema
        # The flag is tested first, so that no command lands after it has fallen.
        flagged = self._run_clock(at)
        if isinstance(message, Request) and self._members.has_receipt(member, id):
            return Outcome(flagged, Confirmed(id))
        if flagged:
            return Outcome(flagged, Refusal(id, "stale", Message("room-clock-ran-out")))
        if (sender := self._members.find(member)) is None:
            return Outcome(reply=Refusal(id, "stranger", Message("room-no-longer-member")))
        try:
            if isinstance(message, Ask):
                return self._answer(sender, message, at)
            command = codec.convert(message.command, _commands(self.game), "command")
            is_move = isinstance(command, schema.move)
            if not self._is_current(sender, message, is_move):
                return Outcome(reply=messages.stale(id))
            if isinstance(command, commands.EraseRoom):
                keeping.check_deletion(self._lobby, sender)
                return Outcome(is_deleted=True)
            events = self._handle(sender, command, at)
        except ParlourError as error:
            return Outcome(reply=messages.refusal_for(id, error))
        # The room has changed by now, so an error from here on must not pass for a refusal.
        waiting.note_activity(self._lobby, sender, is_move)
        self._members.give_receipt(sender, Receipt(id, self.revision + 1))
        return Outcome(self._step(at, events, is_move, by=member, id=id))

    def _handle(self, sender: Member, command: object, at: int) -> Events:
        if isinstance(command, commands.ClaimWin):
            return waiting.claim(self._lobby, sender, at)
        if isinstance(command, commands.Setting):
            setups.handle(self._lobby, sender, command)
            return ()
        return self._lobby.handle(sender, command, at)

    def _answer(self, sender: Member, ask: Ask, at: int) -> Outcome:
        query, history = codec.convert(ask.query, _queries(self.game), "query"), self._lobby.history
        if isinstance(query, past_games.Query):
            return Outcome(lookup=Lookup(query, sender.id, history.state.games))
        if isinstance(query, ExportStandings):
            return Outcome(reply=Answer(ask.id, Exported(standings.as_csv(history.standings))))
        return Outcome(reply=Answer(ask.id, self._lobby.answer(sender, query, at)))

    def _is_current(self, sender: Member, request: Request, is_move: bool) -> bool:
        """People come and go all the time, and that makes nothing stale."""
        since = self._counters.moved if is_move else self._counters.round
        return max(since, Members.remembered_since(sender)) <= request.revision <= self.revision

    def _run_clock(self, at: int) -> Save | None:
        """Takes a step if a flag has fallen. Until then a turn's time can still be given back."""
        if (flag_at := self._flag_at) is None or at < flag_at:
            return None
        return self._step(at, self._lobby.started_table().wake(at) or (), has_moved=True)

    def _step_if_changed(self, members_before: tuple[Member, ...], at: int) -> Save | None:
        flagged = self._run_clock(at)
        return flagged if flagged or self._members.all is members_before else self._step(at)

    def _step(
        self,
        at: int,
        events: Events = (),
        has_moved: bool = False,
        by: int | None = None,
        id: int | None = None,
    ) -> Save:
        lobby, members, old = self._lobby, self._members, self._counters
        lobby.finish_step(at)
        if has_moved:
            lobby.history.note_play(at)
        outages.hold_clock(lobby, at)
        revision, record = old.revision + 1, lobby.table.record() if lobby.table else None
        # Seats that act unseen by each other make none of each other's moves stale.
        is_secret = lobby.table is not None and lobby.table.has_secrets
        moved = revision if has_moved and not is_secret else old.moved
        new = replace(old, revision=revision, moved=moved)
        if lobby.is_new_round:
            new = replace(new, round=revision, moved=revision, log_start=old.log_end)
            lobby.is_new_round = False
        elif record and len(record.log) < old.log_end - old.log_start:
            # A turn was taken back. Stored entries never change, so the log is written anew.
            new = replace(new, log_start=old.log_end)
        if new.round == revision or new.log_start != old.log_start:
            # Whoever is awaited now has their whole time.
            members.set_awaited((), at)
        waiting.time_waits(lobby, at)
        unsaved = record.log[new.log_end - new.log_start :] if record else []
        self._counters = replace(new, log_end=new.log_end + len(unsaved))
        told = codec.encoded([*map(codec.tagged, events)])
        self._latest = LatestStep(at, by, id, told, is_private=is_secret and by is not None)
        # They are built before the save, so that a game which can't be shown is never stored.
        self._views = self._build_views()
        head = Head(
            records.FORMAT,
            self.code,
            self.game,
            self._counters,
            members.all,
            members.next_id,
            lobby.state(),
            self._latest,
            record and replace(record, log=[]),
            members.removed,
        )
        obsolete = new.log_start if new.log_start == old.log_end else 0
        game, lobby.history.unsaved = lobby.history.unsaved, None
        return Save(codec.encode(head), tuple(map(codec.encode, unsaved)), obsolete, game)

    def _load(self, head: Head, log: list[Json]) -> None:
        members = Members(head.members, head.next_member, head.removed)
        lobby = LOBBIES[self.game](members, self._seeds, head.lobby)
        lobby.table = None if head.record is None else self._table_of(head, log)
        self._members, self._lobby = members, lobby
        self._counters, self._latest, self._views = head.counters, head.latest, None

    def _table_of(self, head: Head, log: list[Json]) -> Table:
        """Reads only the entries that this copy lacks, and keeps what its table has worked out."""
        old, new, table_type = self._counters, head.counters, self._lobby.table_type
        is_same_log = (new.round, new.log_start) == (old.round, old.log_start)
        table = self._lobby.table if is_same_log and new.log_end >= old.log_end else None
        added = last_entries(log, new.log_end - (old.log_end if table else new.log_start))
        data = {**head.record, "log": added} if added else head.record
        record = table_type.schema.record.read(data)
        if table is None:
            return table_type.resume(record)
        known = table.record()
        record = replace(record, log=known.log[: old.log_end - old.log_start] + record.log)
        return table if record == known else table.continued(record)

    # What is sent

    def update(self, member: int) -> str:
        """It differs between members only in their seat, and what only that seat may see."""
        latest = self._latest
        shown = self._shown_to(member, latest.at)
        events = [] if latest.is_private and latest.by != member else latest.events
        return codec.encode(Update(**shown, id=latest.id, by=latest.by, events=events))

    def sync(self, member: int, now: float) -> str:
        shown = self._shown_to(member, _milliseconds(now))
        sync = Sync(**shown, guide=_guide(self.game), member=member, patience=PATIENCE)
        return codec.encode(sync)

    def summary(self, now: float) -> Summary:
        return summary_of(self._lobby, self.code, self.game, _milliseconds(now))

    def dismissal(self, ticket: Ticket) -> Refusal | None:
        """Why a socket that has joined must now be closed, if it must."""
        if (member := self._members.find(ticket.member)) is None:
            if ticket.token_hash in self._members.removed:
                return _REMOVED
            return Refusal(None, "stranger", Message("room-no-longer-member"))
        if member.token_hash != ticket.token_hash:
            return Refusal(None, "moved", Message("room-moved"))
        return None

    def _shown_to(self, member: int, at: int) -> dict[str, Any]:
        """The fields that a sync and an update share."""
        views = self._views = self._views or self._build_views()
        seat = self._lobby.colour_of(member)
        view, private = views.own.get(seat) or views.own.get(None) or (views.shared, None)
        return {
            "revision": self.revision,
            "at": at,
            "view": view,
            "seat": seat,
            "private": private,
            "room": views.room,
        }

    def _build_views(self) -> Views:
        return views_of(self._lobby, self.code, self._counters.round)


@cache
def _guide(game: GameName) -> Raw:
    return codec.encoded(LOBBIES[game].table_type.guide())


@cache
def _commands(game: GameName) -> Shape:
    lobby = LOBBIES[game]
    return commands.Command | lobby.schema.command | lobby.table_type.schema.command


@cache
def _queries(game: GameName) -> Shape:
    return past_games.Query | ExportStandings | LOBBIES[game].table_type.schema.query


def _read(head: str, entries: Sequence[str]) -> tuple[Head, list[Json]]:
    data, log = codec.parse_own(head), f"[{','.join(entries)}]"
    if records.format_of(data) == 1:
        # Its names may hold direction marks.
        return upgrade.from_format_1(codec.parse(head), codec.parse(log)), []
    return codec.convert(data, Head, "room"), codec.parse_own(log)


def _milliseconds(now: float) -> int:
    return round(1000 * now)
