"""Point Draft Chess's table. Its seats decide whether it is solo, at one device or in a room."""

from __future__ import annotations

from typing import Any, Final, Self

from msgspec.structs import replace

from parlour import chance
from parlour.chess import draft
from parlour.chess.ai.levels import Level
from parlour.chess.ai.values import suggested_cost
from parlour.chess.core.endings import Reason, Result, result_on_time
from parlour.chess.core.kinds import Rulebook
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, PLAYER_NAMES, WHITE, Side, opponent
from parlour.chess.formats import armies, state
from parlour.chess.formats.notation import set_up
from parlour.chess.pieces import custom
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Settings, rulebook_for
from parlour.errors import IllegalAction, InvalidData
from parlour.tables.chess import commands as do
from parlour.tables.chess import guide, jobs, status, upgrade, view_builder
from parlour.tables.chess.almanac import custom_entry
from parlour.tables.chess.drafting import DraftPhase, checked
from parlour.tables.chess.events import Event, Remarked
from parlour.tables.chess.history import History
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.chess.saved import ChessRecord, DrawOffers, InDraft, LogEntry, Opening, Snapshot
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

    def __init__(self, phase: DraftPhase | PlayPhase, clock: Clock | None, seed: int) -> None:
        self._phase = phase
        self.clock = clock
        self.seed = seed
        self.position_before = phase.position
        """As the latest action at this table found it."""
        self._has_no_army = False
        """Whether the AI found none, and nobody can change what it has to face."""

    @classmethod
    def start(cls, scenario: Scenario, seed: int) -> Self:
        control, start = checked(scenario).time_control, scenario.start
        clock = Clock.set_to(control) if control else None
        if isinstance(start, SetPosition):
            history = History.begin(_set_up(start, scenario.settings), seed)
            return cls(PlayPhase(scenario, history), clock, seed)
        table = cls(phase := DraftPhase.begin(scenario), clock, seed)
        if scenario.has_fixed_army(WHITE):
            phase.check_done(is_confirmed=True)
            table._finish_army(phase)
        return table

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
        if not isinstance(saved, InDraft):
            return cls(PlayPhase(scenario, History(position, record.log, seed), saved), clock, seed)
        is_drafting = not (
            isinstance(scenario.start, SetPosition) or scenario.has_fixed_army(position.turn)
        )
        if not (is_drafting and draft.is_sound(position, scenario.settings)):
            raise InvalidData(Message("record-bad-draft"))
        return cls(DraftPhase(scenario, position), clock, seed)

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
        if not isinstance(phase, InDraft):
            phase = replace(phase, offers=DrawOffers())
        if clock and self._is_live:
            clock = replace(clock, is_paused=True)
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
        return view_builder.view_of(self._phase, self.clock)

    def private_view(self, seat: str | None) -> PrivateView:
        reader = None if seat is None else _side_of(seat)
        return view_builder.private_view_of(self._phase, self.clock, reader)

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
                side = next(filter(self._may_draft, self.scenario.people), self.position.turn)
                self._draft_of(side)
                return Exported(self.army_code(PLAYER_NAMES[side], with_design=True))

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
        return self.resume(
            replace(self.record(), scenario=replace(self.scenario, settings=settings))
        )

    def offer_design(self, design: Design | None) -> bool:
        """Makes it the game's custom piece, unless it is too late. True if that is a change."""
        return isinstance(self._phase, DraftPhase) and self._phase.offer_design(design)

    def abandon(self, colour: str) -> list[Event]:
        """That side has left, and loses."""
        self._lose(_side_of(colour), "abandonment")
        return []

    # Commands

    def handle(self, seat: str, command: do.Command) -> list[Event]:
        side = _side_of(seat)
        if side not in self.scenario.people:
            raise IllegalAction(Message("seat-is-the-ais", side=seat))
        is_waiting = side != self.position.turn and self.on_turn.bot is None and not self.is_over
        if is_waiting and isinstance(command, do.ArmyCommand | do.Done | do.Act):
            raise self._not_on_turn()
        if isinstance(command, do.Setting | do.ArmyCommand | do.Done):
            return self._handle_draft(side, command)
        match command:
            case do.Act():
                play = self._turn_of(side)
                if not command.is_confirmed:
                    play.check_not_rash(command.action)
                return self._act(command.action)
            case do.Undo():
                self._undo(side)
            case do.Hint():
                if not self.scenario.aids.hints:
                    raise IllegalAction(Message("hints-not-allowed"))
                self._turn_of(side).wants_hint = True
            case do.Pause():
                self._pause(command.is_paused)
            case do.Resign():
                self._lose(side, "resignation")
            case _:
                if opponent(side) not in self.scenario.people:
                    raise IllegalAction(Message("draw-with-the-ai"))
                self._live_play().discuss_draw(side, command)
        return []

    def _handle_draft(
        self, side: Side, command: do.Setting | do.ArmyCommand | do.Done
    ) -> list[Event]:
        phase, events = self._draft_of(side).copy(), list[Event]()
        if isinstance(command, do.Done):
            if side != phase.position.turn:
                raise self._not_on_turn()
            phase.check_done(command.is_confirmed)
            self._finish_army(phase)
            return events
        if isinstance(command, do.Setting):
            events = phase.configure(command)
        else:
            events = phase.edit(side, command, self.seed)
        if isinstance(command, do.SetClock):
            self.clock = Clock.set_to(command.control) if command.control else None
        self._phase, self._has_no_army = phase, False
        return events

    def _finish_army(self, phase: DraftPhase) -> None:
        if phase.is_last_army:
            phase.position.turn = WHITE
            self._phase = PlayPhase(phase.scenario, History.begin(phase.position, self.seed))
            self.position_before = self.position
        else:
            phase.pass_to_black()
            self._phase = phase

    def _act(self, action: str) -> list[Event]:
        before = self.position
        events = self._play().act(action, self.clock.left if self.clock else None)
        if self.clock is not None and self.position.turn != before.turn:
            self.clock = self.clock.incremented(before.turn)
        self.position_before = before
        return [*events]

    def _undo(self, side: Side) -> None:
        if not self.scenario.aids.undo:
            raise IllegalAction(Message("undo-not-allowed"))
        time_left = self._play().undo(side).time_left
        if self.clock is not None and time_left is not None and min(time_left) > 0:
            self.clock = replace(self.clock, left=time_left)
        self.position_before = self.position

    def _pause(self, is_paused: bool) -> None:
        self._live_play()
        if self.clock is None:
            raise IllegalAction(Message("pause-without-clocks"))
        if not self.scenario.aids.pause:
            raise IllegalAction(Message("pause-not-allowed"))
        self.clock = replace(self.clock, is_paused=is_paused)

    def _lose(self, side: Side, reason: Reason) -> None:
        self._live_play().end(Result(PLAYER_NAMES[opponent(side)], reason))

    # The AI

    def job(self) -> Job[Any] | None:
        phase, level = self._phase, self.scenario.level_of(self.position.turn)
        if isinstance(phase, DraftPhase):
            if level is None or self._has_no_army:
                return None
            return jobs.army_job(phase, level, self.seed, self._take_army)
        if self.is_over or self._is_paused:
            return None
        if level is not None:
            return jobs.action_job(phase, level, self.clock, self.seed, self._act)
        return jobs.hint_job(phase, self.seed, self._take_hint) if phase.wants_hint else None

    def _take_army(self, code: str | None) -> list[Event]:
        assert isinstance(self._phase, DraftPhase)
        phase, side = self._phase.copy(), self.position.turn
        if code is not None:
            phase.deploy(side, armies.parse(code))
            self._finish_army(phase)
            return []
        if (
            side == BLACK
            and WHITE in self.scenario.people
            and not self.scenario.has_fixed_army(WHITE)
        ):
            phase.position.turn, self._phase = WHITE, phase
        else:
            self._has_no_army = True
        return [Remarked(Message("ai-has-no-army", side=PLAYER_NAMES[side]))]

    def _take_hint(self, action: str) -> list[Event]:
        play = self._play()
        play.hint, play.wants_hint = action, False
        return []

    # The clock

    @property
    def wake_at(self) -> int | None:
        return self.clock.flag_at(self.position.turn) if self.clock and self._is_live else None

    def wake(self, now: int) -> list[Event] | None:
        flag_at = self.wake_at
        if self.clock is not None:
            self.clock = self.clock.counted(self.position.turn if self._is_live else None, now)
        if flag_at is None or now < flag_at:
            return None
        self._play().end(result_on_time(self.position))
        return []

    def suspend_clock(self) -> None:
        self.clock = self.clock and self.clock.suspended()

    def resume_clock(self, now: int) -> None:
        self.clock = self.clock and self.clock.resumed(now)

    # Whether a command comes at the right time. Each raises IllegalAction if it doesn't.

    def _draft_of(self, side: Side) -> DraftPhase:
        if not (isinstance(self._phase, DraftPhase) and self._phase.may_draft(side)):
            raise IllegalAction(Message("draft-over"))
        return self._phase

    def _play(self) -> PlayPhase:
        if isinstance(self._phase, DraftPhase):
            raise IllegalAction(Message("game-not-started"))
        return self._phase

    def _live_play(self) -> PlayPhase:
        if self.is_over:
            raise IllegalAction(Message("game-over"))
        return self._play()

    def _turn_of(self, side: Side) -> PlayPhase:
        play = self._live_play()
        if side != self.position.turn:
            raise self._not_on_turn()
        if self._is_paused:
            raise IllegalAction(Message("clocks-paused"))
        return play

    def _not_on_turn(self) -> IllegalAction:
        player = self.scenario.name_of(self.position.turn)
        return IllegalAction(Message("not-your-turn", player=player))

    def _may_draft(self, side: Side) -> bool:
        return isinstance(self._phase, DraftPhase) and self._phase.may_draft(side)

    @property
    def _is_live(self) -> bool:
        return self.history is not None and not self.is_over

    @property
    def _is_paused(self) -> bool:
        return self.clock is not None and self.clock.is_paused


def _side_of(colour: str) -> Side:
    return PLAYER_NAMES.index(colour)


def _set_up(start: SetPosition, settings: Settings) -> Position:
    try:
        return set_up(start.layout, settings, start.turn, start.points, start.credits)
    except InvalidData as error:
        raise IllegalAction(error.message) from None
