"""One game at the table, from an empty draft to its result."""

from __future__ import annotations

from dataclasses import dataclass, replace

from parlour.chess import draft
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, Side
from parlour.chess.formats import state
from parlour.chess.settings import Settings, rulebook_for
from parlour.errors import IllegalAction
from parlour.tables.chess.play import Play
from parlour.tables.chess.saved import ROOM_CODE, ChessRecord, InDraft, Snapshot
from parlour.tables.clocks import Clock, TimeControl
from parlour.tables.records import Record


@dataclass(slots=True)
class Sitting:
    seed: int
    settings: Settings
    stage: Position | Play
    """While drafting, the setup: its turn is the side that drafts."""
    clock: Clock | None = None
    room: str | None = None

    @classmethod
    def new(
        cls, seed: int, settings: Settings, control: TimeControl | None, room: str | None
    ) -> Sitting:
        settings = replace(settings, hotseat=room is not None)
        clock = None if control is None else Clock.set_to(control)
        return cls(seed, settings, draft.new_setup(settings), clock, room)

    @classmethod
    def restore(cls, record: ChessRecord, earlier: Sitting | None = None) -> Sitting:
        """Raises ValueError, naming the cause, if no game could have been saved so.

        An `earlier` sitting lends its rulebook if that fits, since custom pieces are slow to build.
        """
        saved, clock = record.snapshot, record.snapshot.clock
        if earlier is not None and earlier.settings == saved.settings:
            rulebook = earlier.position.rulebook
        else:
            rulebook = rulebook_for(saved.settings)
        if saved.settings.hotseat != (saved.room is not None):
            raise ValueError("A game between two people needs a room, and no other has one.")
        if saved.room is not None and not ROOM_CODE.fullmatch(saved.room):
            raise ValueError("Its room has no proper code.")
        if clock is not None and (not clock.control.is_allowed() or min(clock.left) < 0):
            raise ValueError("The clock is set to a time that is out of range.")
        if not isinstance(saved.stage, InDraft):
            play = Play.restore(saved.stage, record.log, rulebook, record.seed)
            return cls(record.seed, saved.settings, play, clock, saved.room)
        setup = state.restore(saved.stage.setup, rulebook)
        if not draft.is_sound(setup, saved.settings):
            raise ValueError("The draft holds pieces or points that its settings don't allow.")
        return cls(record.seed, saved.settings, setup, clock, saved.room)

    def record(self) -> ChessRecord:
        if isinstance(self.stage, Play):
            snapshot = Snapshot(self.settings, self.room, self.clock, self.stage.state())
            return Record(self.seed, snapshot, self.stage.log)
        stage = InDraft(state.state_of(self.stage))
        return Record(self.seed, Snapshot(self.settings, self.room, self.clock, stage), ())

    @property
    def position(self) -> Position:
        return self.stage.match.position if isinstance(self.stage, Play) else self.stage

    @property
    def turn(self) -> Side:
        return self.position.turn

    @property
    def control(self) -> TimeControl | None:
        return None if self.clock is None else self.clock.control

    @property
    def is_over(self) -> bool:
        return isinstance(self.stage, Play) and self.stage.result is not None

    @property
    def is_live(self) -> bool:
        return isinstance(self.stage, Play) and self.stage.result is None

    @property
    def is_paused(self) -> bool:
        return self.is_live and self.clock is not None and self.clock.is_paused

    @property
    def awaits_ai(self) -> bool:
        return self.turn == BLACK and self.room is None and not self.is_over

    def own_draft(self) -> Position:
        """The setup, if a person is drafting. Raises IllegalAction if not."""
        if isinstance(self.stage, Play) or self.awaits_ai:
            raise IllegalAction("The draft is over. Start a new game to draft again.")
        return self.stage

    def play(self) -> Play:
        """The play, over or not. Raises IllegalAction during the draft."""
        if not isinstance(self.stage, Play):
            raise IllegalAction("The game hasn’t started yet. Finish the draft with Done.")
        return self.stage

    def live_play(self) -> Play:
        if self.is_over:
            raise IllegalAction("The game is over.")
        return self.play()

    def change_settings(self, settings: Settings) -> None:
        """A draft loses what they no longer allow. In play, only the locks may change."""
        try:
            rulebook = rulebook_for(settings)
        except ValueError as error:
            raise IllegalAction(str(error)) from None
        if isinstance(self.stage, Play):
            self.stage = Play.restore(self.stage.state(), self.stage.log, rulebook, self.seed)
        else:
            self.stage = draft.carry_over(self.stage, settings)
        self.settings = settings
