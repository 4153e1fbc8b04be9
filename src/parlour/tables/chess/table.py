"""Point Draft Chess's table. Its seats decide whether it is solo, at one device or in a room."""

from __future__ import annotations

from typing import Any, Final, Self

from msgspec.structs import replace

from parlour import chance
from parlour.chess import draft
from parlour.chess.ai.levels import Level
from parlour.chess.ai.values import suggested_cost
from parlour.chess.core.endings import Result
from parlour.chess.core.kinds import Rulebook
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYER_NAMES, PLAYERS, Side
from parlour.chess.formats import armies, state
from parlour.chess.formats.notation import set_up
from parlour.chess.pieces import custom
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Settings, rulebook_for
from parlour.errors import IllegalAction, InvalidData
from parlour.tables.chess import commands as do
from parlour.tables.chess import guide, jobs, status, upgrade, view_builder
from parlour.tables.chess.almanac import custom_entry
from parlour.tables.chess.drafting import DraftPhase, Phase, checked
from parlour.tables.chess.events import Event
from parlour.tables.chess.history import History
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.chess.saved import (
    ChessRecord,
    DrawOffers,
    InDraft,
    InPlay,
    LogEntry,
    Opening,
    Snapshot,
)
from parlour.tables.chess.scenario import Scenario, SetPosition
from parlour.tables.chess.view import Answer, PrivateView, Sketched, View
from parlour.tables.clocks import Clock
from parlour.tables.files import Exported
from parlour.tables.records import RecordFormat
from parlour.tables.seats import Aids, Seat
from parlour.tables.table import Job, Schema, Table
from parlour.text import Message

RECORD: Final = RecordFormat("chess", 1, ChessRecord, upgrade.from_format_1)


class ChessTable(Table):
    schema = Schema(
        RECORD, do.Command, do.Move, do.Query, Answer, Event, View, PrivateView, guide.Guide
    )

    def __init__(self, phase: Phase, seed: int) -> None:
        self._phase = phase
        self.seed = seed

    @classmethod
    def start(cls, scenario: Scenario, seed: int) -> Self:
        clock, start = checked(scenario).new_clock(), scenario.start
        if not isinstance(start, SetPosition):
            return cls(DraftPhase.begin(scenario, clock, seed), seed)
        try:
            setup = set_up(start.layout, scenario.settings, start.turn, start.points, start.credits)
        except InvalidData as error:
            raise IllegalAction(error.message) from None
        return cls(PlayPhase(scenario, History.begin(setup, seed), clock), seed)

    @classmethod
    def resume(cls, record: ChessRecord) -> Self:
        return cls._resume(record, rulebook_for(record.scenario.settings))

    def continued(self, record: ChessRecord) -> Self:
        """Keeps the rulebook and the checkpoints, which are slow to build."""
        if record.scenario.settings != self.scenario.settings:
            return self.resume(record)
        table = self._resume(record, self.position.rulebook)
        if table.history is not None and self.history is not None:
            table.history.share_checkpoints(self.history)
        return table

    @classmethod
    def _resume(cls, record: ChessRecord, rulebook: Rulebook) -> Self:
        scenario, seed = record.scenario, int(record.seed, 16)
        saved, clock = record.snapshot.phase, record.snapshot.clock
        try:
            scenario.check()
        except IllegalAction as error:
            raise InvalidData(error.message) from None
        if (clock and clock.control) != scenario.time_control or (clock and min(clock.left) < 0):
            raise InvalidData(Message("record-bad-clock"))
        position = state.restore(saved.position, rulebook)
        if isinstance(saved, InPlay):
            return cls(PlayPhase(scenario, History(position, record.log, seed), clock, saved), seed)
        if not (phase := DraftPhase(scenario, position, clock)).is_sound():
            raise InvalidData(Message("record-bad-draft"))
        return cls(phase, seed)

    def record(self) -> ChessRecord:
        phase = self._phase
        if isinstance(phase, DraftPhase):
            snapshot = Snapshot(InDraft(state.state_of(phase.position)), self.clock)
            return RECORD.make(self.seed, phase.scenario, snapshot, [])
        log: list[Opening | LogEntry] = [phase.history.opening, *phase.history.entries]
        return RECORD.make(self.seed, phase.scenario, Snapshot(phase.saved(), self.clock), log)

    def detached(self) -> ChessRecord:
        """A copy of a room's game, to go on with at one device. Its clock waits to be resumed."""
        record, clock = self.record(), self.clock and self.clock.suspended()
        seats = tuple(Seat(seat.colour) for seat in self.seats)
        scenario = replace(self.scenario, seats=seats, aids=Aids(pause=True))
        phase = record.snapshot.phase
        if isinstance(phase, InPlay):
            phase = replace(phase, offers=DrawOffers())
            clock = clock and replace(clock, is_paused=not self.is_over)
        # The seed of an unfinished game would tell the luck to come.
        seed = self.seed if self.is_over else chance.derive(self.seed, "copy", 0)
        return RECORD.make(seed, scenario, Snapshot(phase, clock), record.log)

    # How the game stands

    @property
    def scenario(self) -> Scenario:
        return self._phase.scenario

    @property
    def position(self) -> Position:
        return self._phase.position

    @property
    def position_before(self) -> Position:
        """As the latest action found it."""
        return self._phase.position_before if isinstance(self._phase, PlayPhase) else self.position

    @property
    def clock(self) -> Clock | None:
        return self._phase.clock

    @property
    def history(self) -> History | None:
        """None during the draft."""
        return self._phase.history if isinstance(self._phase, PlayPhase) else None

    @property
    def result(self) -> Result | None:
        return self._phase.result if isinstance(self._phase, PlayPhase) else None

    @property
    def easiest_level(self) -> Level | None:
        """Of those at which the AI has moved in this game."""
        return self._phase.easiest_level if isinstance(self._phase, PlayPhase) else None

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.scenario.seats

    @property
    def on_turn(self) -> Seat:
        return self.seats[self.position.turn]

    @property
    def is_over(self) -> bool:
        return self.result is not None

    @property
    def is_design_fixed(self) -> bool:
        """Whether it is too late to change the game's custom piece."""
        return isinstance(self._phase, PlayPhase) or self._phase.is_design_fixed

    @property
    def is_design_drafted(self) -> bool:
        return any(piece.kind.key == custom.KEY for piece in self.position.all_pieces())

    def summary(self) -> Message:
        return status.summary_of(self._phase)

    def army_code(self, colour: str, with_design: bool = False) -> str:
        """The army as it stands in the draft, or as it stood when play began."""
        side, setup = _side_of(colour), self.position
        if self.history is not None:
            try:
                setup = self.history.position_after(0)
            except IllegalAction:
                raise IllegalAction(Message("first-position-unreadable")) from None
        design = self.scenario.settings.design_for(side) if with_design else None
        return armies.code_of(draft.drafted(setup, side), design)

    def view(self) -> View:
        return view_builder.view_of(self._phase)

    def private_view(self, seat: str | None) -> PrivateView:
        reader = None if seat is None else _side_of(seat)
        return view_builder.private_view_of(self._phase, reader)

    @staticmethod
    def guide() -> guide.Guide:
        return guide.guide()

    def answer(self, query: do.Query) -> Answer:
        match query:
            case do.Review():
                return view_builder.past_of(self._play().history, query.actions)
            case do.Sketch(design=design):
                flaw = custom.flaw_in(design)
                return Sketched(custom_entry(design), suggested_cost(design), flaw)
            case do.CopyArmy():
                return Exported(self.army_code(self._drafter(), with_design=True))

    # What local play and a room can change

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        self._phase.scenario = checked(replace(self.scenario, seats=seats))

    def change_settings(self, settings: Settings) -> list[Event]:
        """A draft loses what they no longer allow. In play, only the locks should change."""
        if isinstance(self._phase, DraftPhase):
            return self._phase.change_settings(settings)
        self._phase = self.with_settings(settings)._phase
        return []

    def with_settings(self, settings: Settings) -> Self:
        """A copy, with every piece as it is. Raises InvalidData if they don't allow one."""
        scenario = replace(self.scenario, settings=settings)
        return self.resume(replace(self.record(), scenario=scenario))

    def offer_design(self, design: Design | None) -> bool:
        """Makes it the game's custom piece, unless it is too late. True if that is a change."""
        return isinstance(self._phase, DraftPhase) and self._phase.offer_design(design)

    def abandon(self, colour: str) -> list[Event]:
        """That side has left, and loses."""
        self._play().lose(_side_of(colour), "abandonment")
        return []

    # Commands, jobs and time

    def handle(self, seat: str, command: do.Command) -> list[Event]:
        side = _side_of(seat)
        if side not in self.scenario.people:
            raise IllegalAction(Message("seat-is-the-ais", side=seat))
        if isinstance(command, do.PlayCommand):
            return self._play().handle(side, command)
        self._phase, events = self._draft().copy().handle(side, command, self.seed)
        return events

    def job(self) -> Job[Any] | None:
        if isinstance(self._phase, DraftPhase):
            return jobs.army_job(self._phase, self.seed, self._take_army)
        return jobs.play_job(self._phase, self.seed)

    @property
    def wake_at(self) -> int | None:
        return self._phase.flag_at if isinstance(self._phase, PlayPhase) else None

    def wake(self, now: int) -> list[Event] | None:
        if isinstance(self._phase, PlayPhase):
            return [] if self._phase.run_clock(now) else None
        self._phase.clock = self.clock and self.clock.counted(None, now)
        return None

    def suspend_clock(self) -> None:
        self._phase.clock = self.clock and self.clock.suspended()

    def resume_clock(self, now: int) -> None:
        self._phase.clock = self.clock and self.clock.resumed(now)

    def _take_army(self, code: str | None) -> list[Event]:
        self._phase, events = self._draft().copy().take_army(code, self.seed)
        return events

    def _draft(self) -> DraftPhase:
        if isinstance(self._phase, PlayPhase):
            raise IllegalAction(Message("draft-over"))
        return self._phase

    def _drafter(self) -> str:
        """The colour of the person who is drafting."""
        for side in filter(self._draft().may_draft, PLAYERS):
            return PLAYER_NAMES[side]
        raise IllegalAction(Message("draft-over"))

    def _play(self) -> PlayPhase:
        if isinstance(self._phase, DraftPhase):
            raise IllegalAction(Message("game-not-started"))
        return self._phase


def _side_of(colour: str) -> Side:
    return PLAYER_NAMES.index(colour)
