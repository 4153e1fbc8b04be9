"""Who may do what in a room, and when: its seats, its host, and the way from game to game."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Final, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from parlour.errors import IllegalAction
from parlour.protocol.rooms import Phase
from parlour.rooms import commands as do
from parlour.rooms.history import RoomHistory
from parlour.rooms.members import PATIENCE, Members
from parlour.rooms.saved import LobbyState, Member
from parlour.tables import codec
from parlour.tables.codec import Shape
from parlour.tables.files import ExportFile
from parlour.tables.seats import Seat
from parlour.tables.table import Events, Seeds, Table
from parlour.text import Message, quoted

GameTable = TypeVar("GameTable", bound=Table)
Terms = TypeVar("Terms")

_STAND_IN: Final = "classic"


class Schema(NamedTuple):
    """The types that a lobby adds to those of its table."""

    terms: Shape
    command: Shape
    options: Shape


class Lobby(ABC, Generic[GameTable, Terms]):
    """A command that raises IllegalAction has changed nothing. Times are in milliseconds."""

    schema: ClassVar[Schema]
    table_type: type[GameTable]
    colours: ClassVar[tuple[str, ...]]
    bots: ClassVar[tuple[str, ...]] = ()
    """If there are any, a seat can change hands during a game, as a bot can play it."""
    idle_limits: ClassVar[tuple[int, ...]]
    """In seconds, what the host can pick."""
    usual_idle_limit: ClassVar[int]

    def __init__(self, members: Members, seeds: Seeds, saved: LobbyState | None = None) -> None:
        if saved is None:
            saved = LobbyState(tuple(map(Seat, self.colours)), {}, idle_limit=self.usual_idle_limit)
        self.members = members
        self.table: GameTable | None = None
        self.terms: Terms = codec.convert(saved.terms, self.schema.terms, "terms")
        self.rematch = set(saved.rematch)
        self.idle_limit = saved.idle_limit
        self.days_a_move = saved.days_a_move
        self.waiting_since = saved.waiting_since
        self.is_deserted = saved.is_deserted
        """Whether every player of an unfinished game has been away for as long as one is kept."""
        self.history = RoomHistory(saved.history)
        self.is_new_round = False
        """Set when a game starts or is put away, for whoever saves the step to clear."""
        self._seats = {seat.colour: seat for seat in saved.seats}
        self._bot_at = saved.bot_at
        self._seeds = seeds

    def state(self) -> LobbyState:
        seats, rematch = tuple(self._seats.values()), tuple(sorted(self.rematch))
        return LobbyState(
            seats=seats,
            terms=self.terms,
            rematch=rematch,
            bot_at=self._bot_at,
            waiting_since=self.waiting_since,
            idle_limit=self.idle_limit,
            days_a_move=self.days_a_move,
            is_deserted=self.is_deserted,
            history=self.history.state,
        )

    # What each game supplies

    @abstractmethod
    def options(self) -> object:
        """What the members are shown of the terms."""

    @abstractmethod
    def obstacle(self) -> Message | None:
        """Why those who are seated can't play."""

    @abstractmethod
    def _configure(self, setting: Any) -> None:
        """Takes one of the host's commands."""

    @abstractmethod
    def adopt_terms(self, terms: Terms) -> None:
        """Takes what `hosts_terms` gave in another room. Raises IllegalAction if they are unfit."""

    def hosts_terms(self) -> Terms:
        """Without what the players have brought."""
        return self.terms

    @property
    def colours_asked(self) -> tuple[str, ...]:
        """Those that have an offer to answer."""
        return ()

    @abstractmethod
    def _next_scenario(self) -> object:
        """That of a first game, or with a finished one on the table, of its rematch."""

    def shown_table(self) -> GameTable | None:
        """A game may show one before it starts, to display its settings."""
        return self.table

    @property
    def is_binding(self) -> bool:
        """Whether a result is at stake. The host can't wipe it away, and it may be claimed."""
        return False

    def abandon(self, colour: str, has_left: bool) -> Events:
        """Ends a binding game, which that colour has left or else has stopped playing."""
        raise NotImplementedError

    def _bot_pause(self, events: Events) -> int:
        """How long a bot waits after these events."""
        return 0

    # Who is who

    @property
    def phase(self) -> Phase:
        if self.table is None:
            return "lobby"
        return "over" if self.table.is_over else "playing"

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Every colour's, with the members' names."""
        return tuple(
            replace(seat, name=member.name) if (member := self.members.find(seat.member)) else seat
            for seat in self._seats.values()
        )

    @property
    def table_seats(self) -> tuple[Seat, ...]:
        """Those that are taken, with a bot standing in for each member who is absent."""
        absent = {player.id for player in self.players if self.is_absent(player) and self.bots}
        taken = (seat for seat in self.seats if seat.member or seat.bot)
        return tuple(
            replace(each, bot=_STAND_IN) if each.member in absent else each for each in taken
        )

    @property
    def players(self) -> list[Member]:
        """In the order that they joined."""
        seated = {seat.member for seat in self._seats.values()}
        return [member for member in self.members.all if member.id in seated]

    @property
    def regulars(self) -> list[Member]:
        """Those whose names and places are kept while they are away."""
        ids = {each.id for each in self.players} | {s.member for s in self.history.state.scores}
        first = self.members.all[:1] if self.history.state.games else ()
        return [member for member in self.members.all if member.id in ids or member in first]

    @property
    def movers(self) -> list[Member]:
        """Whoever has a seat that an unfinished game is waiting for."""
        seats = self.table.awaited if self.table and not self.table.is_over else ()
        return [member for seat in seats if (member := self.members.find(seat.member))]

    @property
    def mover(self) -> Member | None:
        """There is only one, unless the game has secrets."""
        return next(iter(self.movers), None)

    @property
    def is_slow(self) -> bool:
        return self.days_a_move is not None

    def has_left(self, member: Member) -> bool:
        """Being away is normal for a player of a slow game."""
        is_expected = self.is_slow and self.table and self.colour_of(member.id)
        return member.is_gone and not is_expected

    def is_absent(self, member: Member) -> bool:
        """Whether nobody waits for them."""
        return member.is_idle or self.has_left(member)

    @property
    def host(self) -> Member | None:
        """The first to have joined, of those who aren't absent. So a host who returns is host.

        An unfinished game is its players', so while there is one the host is one of them.
        """
        if self.phase == "playing" and not self.is_deserted and (players := self.players):
            return min(players, key=lambda player: (self.has_left(player), player.is_idle))
        return min(self.members.all, key=lambda each: (each.is_gone, each.is_idle), default=None)

    def colour_of(self, member: int) -> str | None:
        return next((seat.colour for seat in self._seats.values() if seat.member == member), None)

    def welcome_back(self, member: Member, now: int) -> None:
        """After a break that every player took, the wait for the others starts again."""
        players = self.players
        if self.phase == "playing" and member in players and all(map(self.has_left, players)):
            for player in players:
                self.members.amend(player.id, away_since=now, is_gone=False)
        is_idle = member.is_idle and not self.is_slow
        self.members.amend(member.id, away_since=None, is_gone=False, is_idle=is_idle)

    # Steps

    def handle(self, member: Member, command: object, now: int) -> Events:
        match command:
            case _ if isinstance(command, do.MemberCommand):
                self._handle_members(member, command, now)
            case do.Sit():
                self._sit(member, self._changeable(command.colour))
            case do.Stand():
                self._vacate(self._changeable(self.own_colour(member)).colour)
            case do.FillSeat():
                self._fill(member, command)
            case do.Start():
                self.refuse_unless_host(member, "start", in_lobby=True)
                self._start(now)
                self.members.forgive_idling()
            case do.Rematch():
                self._ask_for_rematch(member)
            case do.Adjourn():
                self._adjourn(member, now)
            case _ if isinstance(command, self.schema.command):
                self.refuse_unless_host(member, "configure", in_lobby=True)
                self._configure(command)
            case _:
                colour, table = self.own_colour(member), self.started_table()
                table.wake(now)
                events = table.handle(colour, command)
                self.history.note_move(member.id)
                return self._paced(events, now)
        return ()

    def _handle_members(self, member: Member, command: do.MemberCommand, now: int) -> None:
        match command:
            case do.Rename():
                self.members.rename(member, command.name, self.regulars)
                self.history.follow_names(self.members)
            case do.Emote():
                self.own_colour(member)
                self.members.emote(member, command.name, now)
            case do.OfferHandover():
                self.members.offer_handover(member, command.secret, now)
            case do.RemoveWatcher():
                self._remove(member, command.member)

    def answer(self, member: Member, query: object, now: int) -> object:
        if isinstance(query, ExportFile):
            # A table that only displays the settings has no game to save.
            self.started_table().wake(now)
        table = self.shown_table() or self.started_table()
        return table.seen_by(self.colour_of(member.id)).answer(query)

    @property
    def is_paused(self) -> bool:
        """Bots don't play on by themselves once every player is absent."""
        is_playing = self.phase == "playing" and bool(self.bots)
        return is_playing and all(map(self.is_absent, self.players))

    @property
    def bot_at(self) -> int | None:
        """When the bot on turn will act."""
        if self.table is None or self.table.is_over or not self.table.on_turn.bot:
            return None
        return None if self.is_paused else self._bot_at

    def play_bot(self, now: int) -> Events:
        job = self.started_table().job()
        assert job is not None
        return self._paced(job.apply(job.think()), now)

    def finish_step(self, now: int) -> None:
        """Scores a game that has ended, starts a rematch that is due, and reseats the table."""
        self._note_result(now)
        # Where a bot can stand in, nobody waits for a player who is absent.
        needed = {each.id for each in self.players if not (self.is_absent(each) and self.bots)}
        if needed and needed <= self.rematch:
            self._start(now)
        table = self.table
        if table and not table.is_over and (seats := self.table_seats) != table.seats:
            table.reseat(seats)
        away = [now - (player.away_since or now) for player in self.players]
        self.is_deserted = self.phase == "playing" and min(away, default=0) >= PATIENCE.game

    def _note_result(self, now: int, is_put_away: bool = False) -> None:
        if self.table is None or self.history.state.is_stored:
            return
        self.history.note_result(self.table, self.members, now, is_put_away or self.table.is_over)
        # Whoever ran out of time in a slow game has it all again for the next.
        if self.is_slow and self.table.is_over:
            self.members.forgive_idling()

    def _paced(self, events: Events, now: int) -> Events:
        self._bot_at = now + self._bot_pause(events)
        return events

    # Seats

    def own_colour(self, member: Member) -> str:
        if (colour := self.colour_of(member.id)) is None:
            raise IllegalAction(Message("room-only-watching"))
        return colour

    def _changeable(self, colour: str) -> Seat:
        if (seat := self._seats.get(colour)) is None:
            typed = quoted(colour)
            raise IllegalAction(Message("room-no-such-seat", typed=typed, colours=self.colours))
        if self.table and not self.bots:
            raise IllegalAction(Message("room-seats-fixed"))
        if self.table and not (seat.member or seat.bot):
            raise IllegalAction(Message("room-seat-not-in-game", colour=colour))
        return seat

    def _sit(self, member: Member, seat: Seat) -> None:
        if seat.member == member.id:
            return
        if holder := self.members.find(seat.member):
            raise IllegalAction(Message("room-seat-taken", name=holder.name))
        if old := self.colour_of(member.id):
            if self.phase == "playing":
                raise IllegalAction(Message("room-seated-already"))
            self._vacate(old)
        elif self._is_on_a_break():
            raise IllegalAction(Message("room-players-away"))
        self._seats[seat.colour] = Seat(seat.colour, member=member.id)

    def _is_on_a_break(self) -> bool:
        absences = [player.away_since for player in self.players]
        return self.phase == "playing" and bool(absences) and None not in absences

    def _vacate(self, colour: str) -> None:
        """During a game a bot takes over."""
        self.rematch -= {self._seats[colour].member}
        self._seats[colour] = Seat(colour, bot=_STAND_IN if self.table else None)

    def _fill(self, member: Member, command: do.FillSeat) -> None:
        self.refuse_unless_host(member, "reseat")
        colour = self._changeable(command.colour).colour
        if command.bot not in (None, *self.bots):
            raise IllegalAction(Message("room-no-such-bot", bots=self.bots))
        holder = self.members.find(self._seats[colour].member)
        is_slow_game = self.is_slow and self.phase == "playing"
        if is_slow_game and holder and holder.id != member.id and not holder.is_idle:
            raise IllegalAction(Message("room-slow-seat-kept", name=holder.name))
        self._vacate(colour)
        if command.bot:
            self._seats[colour] = Seat(colour, command.bot)

    def _remove(self, host: Member, id: int) -> None:
        self.refuse_unless_host(host, "remove")
        if (watcher := self.members.find(id)) is None:
            raise IllegalAction(Message("room-no-such-member"))
        if self.colour_of(id):
            raise IllegalAction(Message("room-remove-player", name=watcher.name))
        # Or whoever stood in for an absent host could lock them out of their own room.
        if id <= host.id:
            raise IllegalAction(Message("room-remove-earlier"))
        self.members.remove(watcher)

    # From game to game

    def started_table(self) -> GameTable:
        if self.table is None:
            raise IllegalAction(Message("room-not-started"))
        return self.table

    def _start(self, now: int) -> None:
        if obstacle := self.obstacle():
            raise IllegalAction(obstacle)
        table = self.table_type.start(self._next_scenario(), self._seeds())
        table.resume_clock(now)
        self._begin_round(table)
        self.history.begin_game(self.seats)
        self._paced((), now)

    def _ask_for_rematch(self, member: Member) -> None:
        self.own_colour(member)
        if self.phase != "over":
            raise IllegalAction(Message("room-rematch-too-soon"))
        self.rematch.add(member.id)

    def _adjourn(self, member: Member, now: int) -> None:
        self.refuse_unless_host(member, "adjourn")
        if self.table is None:
            raise IllegalAction(Message("room-in-lobby-already"))
        self.refuse_if_binding()
        self._note_result(now, is_put_away=True)
        self._begin_round(None)

    def refuse_if_binding(self) -> None:
        if self.is_binding and not self.is_deserted:
            raise IllegalAction(Message("room-game-is-binding"))

    def _begin_round(self, table: GameTable | None) -> None:
        self.table, self.rematch, self.is_new_round = table, set(), True

    def refuse_unless_host(self, member: Member, action: str, in_lobby: bool = False) -> None:
        if (host := self.host) and host.id != member.id:
            raise IllegalAction(Message("room-host-only", name=host.name, action=action))
        if in_lobby and self.table:
            raise IllegalAction(Message("room-lobby-only", action=action))


AnyLobby = Lobby[Table, Any]
