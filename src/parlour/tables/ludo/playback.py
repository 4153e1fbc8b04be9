"""A table that shows a finished game again, an action at a time or by itself."""

from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from parlour.errors import IllegalAction
from parlour.ludo.events import Event
from parlour.tables.codec import Data, Tagged
from parlour.tables.ludo import game_links
from parlour.tables.ludo.commands import Query
from parlour.tables.ludo.game_links import LinkedGame
from parlour.tables.ludo.record import LudoRecord, seed_of
from parlour.tables.ludo.table import LudoTable
from parlour.tables.ludo.view import PrivateView, View
from parlour.tables.seats import Seat
from parlour.tables.table import Job, Table
from parlour.text import Message


class Playback(Data, frozen=True):
    actions: Annotated[int, Meta(ge=0)] = 0
    """How many have been shown."""
    length: int = 0
    is_playing: bool = False


class Seek(Tagged, frozen=True):
    """Pauses after that many actions, or as near to that as the game goes."""

    actions: int


class SetPlaying(Tagged, frozen=True):
    is_playing: bool


class PlaybackTable(Table):
    schema = LudoTable.schema
    guide = staticmethod(LudoTable.guide)

    def __init__(self, record: LudoRecord, playback: Playback) -> None:
        """Raises ParlourError if the record doesn't replay."""
        self._record, self._whole = record, LudoTable.resume(record)
        self._count, self._is_playing = min(playback.actions, len(record.log)), playback.is_playing
        self._shown = self._after(self._count)

    @classmethod
    def start(cls, scenario: LudoRecord, seed: int = 0) -> Self:
        return cls.resume(scenario)

    @classmethod
    def resume(cls, record: LudoRecord) -> Self:
        return cls(record, Playback())

    def record(self) -> LudoRecord:
        return self._record

    @property
    def playback(self) -> Playback:
        length = len(self._record.log)
        return Playback(self._count, length, self._is_playing and self._count < length)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._shown.seats

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        """Its seats are those that played."""

    @property
    def on_turn(self) -> Seat:
        return self._shown.on_turn

    @property
    def is_over(self) -> bool:
        return self._shown.is_over

    def handle(self, seat: str, command: object) -> list[Event]:
        match command:
            case Seek():
                self._is_playing = False
                return self._seek(max(0, min(command.actions, len(self._record.log))))
            case SetPlaying():
                self._is_playing = command.is_playing
                is_at_end = self._count == len(self._record.log)
                return self._seek(0) if command.is_playing and is_at_end else []
        raise IllegalAction(Message("temporary-cannot"))

    def answer(self, query: Query) -> object:
        return self._whole.answer(query)

    def job(self) -> Job[int] | None:
        return Job(lambda: self._count + 1, self._seek) if self.playback.is_playing else None

    def view(self) -> View:
        return self._shown.view()

    def private_view(self, seat: str | None) -> PrivateView:
        shown = self._shown.private_view(None)
        if self.is_over:
            return shown
        # Nobody is thinking in a replay.
        headline = Message(
            "ludo-turn-by-colour", colour=self._shown.players.label(self.on_turn.colour)
        )
        return replace(shown, prompt=replace(shown.prompt, headline=headline))

    def _seek(self, count: int) -> list[Event]:
        """Only a step forward has events."""
        events: list[Event] = []
        if count == self._count + 1:
            events = self._shown.replay(self._record.log[self._count])
        elif count != self._count:
            self._shown = self._after(count)
        self._count = count
        return events

    def _after(self, count: int) -> LudoTable:
        record, end = self._record, self._record.snapshot
        # Whoever watches may be someone else, and a member is never spoken to as "you".
        seats = enumerate(record.scenario.seats)
        named = tuple(seat if seat.bot else replace(seat, member=place) for place, seat in seats)
        scenario = replace(record.scenario, seats=named)
        actions = game_links.actions_of(record.log[:count])
        part = LinkedGame(record.seed, scenario, actions, end.room_rolls, end.is_doubted)
        return LudoTable(scenario, seed_of(record), *game_links.replayed(part))
