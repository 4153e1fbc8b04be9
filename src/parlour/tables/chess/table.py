"""Point Draft Chess's table. Its seats decide whether it is solo, at one device or in a room."""

import dataclasses
from collections.abc import Callable
from typing import Any, Final, Self

from msgspec.structs import replace

from parlour import chance
from parlour.chess import draft
from parlour.chess.ai.values import suggested_cost
from parlour.chess.core.endings import Result, result_on_time
from parlour.chess.core.events import Event as BoardEvent
from parlour.chess.core.kinds import Rulebook
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYER_NAMES, PlayerName
from parlour.chess.formats import armies, state
from parlour.chess.formats.notation import set_up
from parlour.chess.pieces.custom import flaw_in
from parlour.chess.settings import Settings, rulebook_for
from parlour.errors import IllegalAction, InvalidData
from parlour.tables import files
from parlour.tables.chess import (
    blind_draft,
    defending,
    draft_clock,
    draft_order,
    game_links,
    jobs,
    status,
    takebacks,
    upgrade,
    view,
)
from parlour.tables.chess import commands as do
from parlour.tables.chess.almanac import custom_entry
from parlour.tables.chess.analysis import BestLines, analysis_of
from parlour.tables.chess.draft_clock import DraftTimedOut
from parlour.tables.chess.draft_order import BotArmy, Phase
from parlour.tables.chess.drafting import DraftPhase, Remarked
from parlour.tables.chess.guide import Guide, guide
from parlour.tables.chess.history import History
from parlour.tables.chess.move_list import move_list
from parlour.tables.chess.notation import Notated
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.chess.review import Judgement, review_of
from parlour.tables.chess.saved import (
    ChessRecord,
    InDraft,
    InPlay,
    LogEntry,
    Offers,
    Opening,
    Snapshot,
)
from parlour.tables.chess.scenario import Scenario, SetPosition
from parlour.tables.chess.threats import threats_to
from parlour.tables.chess.view import Answer, PrivateView, Sketched, View
from parlour.tables.clocks import Clock
from parlour.tables.files import Exported, ExportFile
from parlour.tables.links import ShareGame
from parlour.tables.records import RecordFormat
from parlour.tables.seats import Aids, Seat
from parlour.tables.table import Analysis, Events, Job, Schema, Table, Verdict
from parlour.text import Message, one_line

RECORD: Final = RecordFormat("chess", 1, ChessRecord, upgrade.from_format_1)
Event = BoardEvent | Notated | Remarked | DraftTimedOut
Report = BestLines | Judgement

_MOST_ACTIONS_PLAYED_ON: Final = 4
"""Past this, it is quicker to restore the position."""


class ChessTable(Table):
    schema = Schema(
        RECORD, do.Command, do.Move, do.Query, Answer, Event, View, PrivateView, Guide, Report
    )
    guide = staticmethod(guide)

    def __init__(self, phase: Phase, seed: int) -> None:
        self.phase = phase
        self.seed = seed

    @classmethod
    def start(cls, scenario: Scenario, seed: int) -> Self:
        start = scenario.checked().start
        if not isinstance(start, SetPosition):
            return cls(draft_order.begin(scenario, seed), seed)
        setup = set_up(start.layout, scenario.settings, start.turn, start.points, start.credits)
        return cls(PlayPhase(scenario, History.begin(setup, seed), scenario.new_clock()), seed)

    @classmethod
    def resume(cls, record: ChessRecord, rulebook: Rulebook | None = None) -> Self:
        scenario, seed = record.scenario.checked(), int(record.seed, 16)
        saved, clock = record.snapshot.phase, _checked_clock(record)
        rulebook = rulebook or rulebook_for(scenario.settings)
        position = state.restore(saved.position, rulebook, is_draft=not isinstance(saved, InPlay))
        if isinstance(saved, InPlay):
            return cls(PlayPhase(scenario, History(position, record.log, seed), clock, saved), seed)
        phase = DraftPhase(scenario, position, clock, saved)
        if not phase.is_sound() or (phase.is_blind and not blind_draft.are_boards_sound(phase)):
            raise InvalidData(Message("record-bad-draft"))
        return cls(phase, seed)

    def continued(self, record: ChessRecord) -> Self:
        """Keeps the pieces, the rulebook and the checkpoints, which are slow to build."""
        if phase := self._played_on(record):
            return type(self)(phase, self.seed)
        if record.scenario.settings != self.scenario.settings:
            return self.resume(record)
        table = self.resume(record, self.position.rulebook)
        if table.history is not None and self.history is not None:
            table.history.share_checkpoints(self.history)
        return table

    def _played_on(self, record: ChessRecord) -> PlayPhase | None:
        """Takes the record's new actions. None unless they are few, and lead to its position."""
        saved, history = record.snapshot.phase, self.history
        if history is None or not isinstance(saved, InPlay) or record.scenario != self.scenario:
            return None
        added = record.log[1 + len(history.entries) :]
        later = history.followed_by(added) if len(added) <= _MOST_ACTIONS_PLAYED_ON else None
        if later is None or state.state_of(later.match.position) != saved.position:
            return None
        return PlayPhase(self.scenario, later, _checked_clock(record), saved)

    def with_settings(self, settings: Settings) -> Self:
        """A copy, with every piece as it is. Raises ParlourError if they don't allow one."""
        scenario = replace(self.scenario, settings=settings)
        return self.resume(replace(self.record(), scenario=scenario))

    def record(self) -> ChessRecord:
        phase, history = self.phase, self.history
        log: list[Opening | LogEntry] = [history.opening, *history.entries] if history else []
        return RECORD.make(self.seed, phase.scenario, Snapshot(phase.saved(), phase.clock), log)

    def detached(self) -> ChessRecord:
        """A copy of a room's game, to go on with at one device. Its clock waits to be resumed."""
        seats = tuple(Seat(seat.colour) for seat in self.seats)
        scenario = replace(self.scenario, seats=seats, aids=Aids(pause=True))
        clock = self.phase.clock and self.phase.clock.suspended()
        saved: InDraft | InPlay
        if isinstance(self.phase, PlayPhase):
            saved = replace(self.phase.saved(), offers=Offers(), takeback=Offers())
            clock = clock and replace(clock, is_paused=not self.is_over)
        else:
            # It may lack a hidden army, so neither side is done.
            unfinished = self.phase.copy()
            unfinished.done, unfinished.draft_clock = (), scenario.new_draft_clock()
            saved = blind_draft.in_order(unfinished).saved()
        # The seed of an unfinished game would tell the luck to come.
        seed = self.seed if self.is_over else chance.derive(self.seed, "copy", 0)
        return RECORD.make(seed, scenario, Snapshot(saved, clock), self.record().log)

    # How the game stands

    def drafting(self) -> DraftPhase:
        """Raises IllegalAction once play has begun."""
        if isinstance(self.phase, PlayPhase):
            raise IllegalAction(Message("draft-over"))
        return self.phase

    def playing(self) -> PlayPhase:
        """Raises IllegalAction during the draft."""
        if isinstance(self.phase, DraftPhase):
            raise IllegalAction(Message("game-not-started"))
        return self.phase

    @property
    def scenario(self) -> Scenario:
        return self.phase.scenario

    @property
    def position(self) -> Position:
        return self.phase.position

    @property
    def history(self) -> History | None:
        """None during the draft."""
        return self.phase.history if isinstance(self.phase, PlayPhase) else None

    @property
    def result(self) -> Result | None:
        return self.phase.result if isinstance(self.phase, PlayPhase) else None

    @property
    def is_over(self) -> bool:
        return self.result is not None

    def verdict(self) -> Verdict | None:
        return game_links.verdict_of(self.playing(), self.seed) if self.is_over else None

    def link(self) -> str:
        return game_links.share(self.playing(), self.seed, None).fragment

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.scenario.seats

    @property
    def on_turn(self) -> Seat:
        return self.seats[self.position.turn]

    @property
    def awaited(self) -> tuple[Seat, ...]:
        sides = self.phase.drafters if isinstance(self.phase, DraftPhase) else [self.position.turn]
        return tuple(self.seats[side] for side in sides)

    @property
    def has_secrets(self) -> bool:
        return isinstance(self.phase, DraftPhase) and self.phase.is_blind

    def seen_by(self, seat: str | None) -> Self:
        if not self.has_secrets:
            return self
        side = None if seat is None else PLAYER_NAMES.index(seat)
        return type(self)(blind_draft.seen_by(self.drafting(), side), self.seed)

    @property
    def player(self) -> PlayerName:
        """The colour of the only person at the table, or else of the side on turn."""
        return PLAYER_NAMES[self.scenario.person_at(self.position.turn)]

    def summary(self) -> Message:
        return status.summary_of(self.phase)

    def army_code(self, colour: str, with_design: bool = False) -> str:
        """The army as it stands in the draft, or as it stood when play began."""
        side = PLAYER_NAMES.index(colour)
        try:
            setup = self.history.position_after(0) if self.history else self.position
        except IllegalAction:
            raise IllegalAction(Message("first-position-unreadable")) from None
        settings = self.scenario.settings
        design = settings.design_for(side) if with_design else None
        return armies.code_of(draft.drafted(setup, side), design, settings.prices.name)

    def army_being_drafted(self) -> str:
        """Its code, with its custom piece. Raises IllegalAction if no person is drafting."""
        if not self.drafting().may_draft(PLAYER_NAMES.index(self.player)):
            raise IllegalAction(Message("draft-over"))
        return self.army_code(self.player, with_design=True)

    def view(self) -> View:
        return view.view_of(self.phase)

    def private_view(self, seat: str | None) -> PrivateView:
        return view.private_view_of(self.phase, None if seat is None else PLAYER_NAMES.index(seat))

    def answer(self, query: do.Query) -> Answer:
        match query:
            case do.LookBack():
                return view.past_of(self.playing(), query.actions)
            case do.ListMoves():
                return move_list(self.playing(), query.start)
            case do.FindThreats():
                return threats_to(self.playing(), query.side, query.actions)
            case ShareGame():
                return game_links.share(self.playing(), self.seed, query.side)
            case do.Sketch(design=design):
                shown = dataclasses.replace(
                    design, name=one_line(design.name), emoji=one_line(design.emoji)
                )
                return Sketched(custom_entry(shown), suggested_cost(design), flaw_in(design))
            case do.CopyArmy():
                return Exported(self.army_being_drafted())
            case ExportFile():
                return Exported(files.write("chess", game=self.detached()))

    # Commands, jobs and time

    def handle(self, seat: str, command: do.Command) -> Events:
        side = PLAYER_NAMES.index(seat)
        if side not in self.scenario.people:
            raise IllegalAction(Message("seat-is-the-ais", side=seat))
        if isinstance(command, do.PlayCommand):
            return self.playing().handle(side, command)
        if isinstance(command, do.TakebackCommand):
            takebacks.handle(self.playing(), side, command)
            return []
        self.phase, events = draft_order.handle(self.drafting(), side, command, self.seed)
        return events

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        self.phase.scenario = replace(self.scenario, seats=seats).checked()

    def abandon(self, colour: str, has_left: bool = True) -> Events:
        """That side has left, or else is there and doesn't move, and loses."""
        self.playing().lose(PLAYER_NAMES.index(colour), "abandonment" if has_left else "inactivity")
        return []

    def job(self) -> Job[Any] | None:
        if isinstance(self.phase, DraftPhase):
            return jobs.army_job(self.phase, self.seed, self._take_army)
        if self.scenario.is_defended:
            return defending.defence_job(self.phase)
        return jobs.draw_job(self.phase) or jobs.play_job(self.phase, self.seed)

    def analysis(self, actions: int | None, lines: int) -> Analysis:
        if self.scenario.is_defended and actions is None:
            return defending.solution_of(self.playing())
        return analysis_of(self.playing(), actions, lines)

    def review(self, actions: int | None) -> Analysis:
        return review_of(self.playing(), actions)

    def _take_army(self, army: BotArmy | None) -> Events:
        self.phase, events = draft_order.take_army(self.drafting(), army, self.seed)
        return events

    @property
    def wake_at(self) -> int | None:
        if isinstance(self.phase, DraftPhase):
            return draft_clock.flag_at(self.phase)
        clock = self.phase.clock
        return clock.flag_at(self.position.turn) if clock and not self.is_over else None

    def wake(self, now: int) -> Events | None:
        phase, flag_at = self.phase, self.wake_at
        is_running = flag_at is not None and isinstance(phase, PlayPhase)
        charged = [self.position.turn] if is_running else []
        phase.clock = phase.clock and phase.clock.counted(charged, now)
        if isinstance(phase, DraftPhase):
            self.phase, events = draft_clock.wake(phase, now, self.seed) or (phase, None)
            return events
        if flag_at is None or now < flag_at:
            return None
        phase.end(result_on_time(self.position))
        return []

    def suspend_clock(self) -> None:
        self._change_clocks(Clock.suspended)

    def resume_clock(self, now: int) -> None:
        self._change_clocks(lambda clock: clock.resumed(now))

    def _change_clocks(self, change: Callable[[Clock], Clock]) -> None:
        phase = self.phase
        phase.clock = phase.clock and change(phase.clock)
        if isinstance(phase, DraftPhase):
            phase.draft_clock = phase.draft_clock and change(phase.draft_clock)


def _checked_clock(record: ChessRecord) -> Clock | None:
    clock = record.snapshot.clock
    if (clock and clock.control) != record.scenario.time_control or (clock and min(clock.left) < 0):
        raise InvalidData(Message("record-bad-clock"))
    return clock
