"""Runs one game: whose turn it is, the clocks, the AI's turns, and what the player earns."""

from dataclasses import replace
from typing import Any

from parlour.chess import draft
from parlour.chess.ai.levels import STRENGTHS, Level
from parlour.chess.core import events
from parlour.chess.core.endings import Reason, Result, result_on_time
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, PLAYER_NAMES, WHITE, Side, opponent
from parlour.chess.explain.hazards import hazards
from parlour.chess.formats import state
from parlour.chess.formats.notation import find_action
from parlour.chess.formats.state import PositionState
from parlour.errors import IllegalAction
from parlour.tables.chess import achievements, thoughts
from parlour.tables.chess import commands as do
from parlour.tables.chess.achievements import Deed
from parlour.tables.chess.news import Earned, Event, HandedOver, Remarked
from parlour.tables.chess.play import Play
from parlour.tables.chess.profile import Profile
from parlour.tables.chess.sitting import Sitting
from parlour.tables.table import Job, Unconfirmed


class Referee:
    def __init__(self, sitting: Sitting, profile: Profile) -> None:
        self.sitting = sitting
        self.profile = profile
        self._lift_locks()

    def handle(
        self, command: do.Done | do.Act | do.Undo | do.Hint | do.Resign | do.AgreeDraw | do.Pause
    ) -> list[Event]:
        match command:
            case do.Done():
                return self._finish_draft(command.is_confirmed)
            case do.Act():
                return self._take_turn(command)
            case do.Resign():
                loser = WHITE if self.sitting.room is None else self.sitting.turn
                return self.conclude(opponent(loser), "resignation")
            case do.AgreeDraw():
                if self.sitting.room is None:
                    raise IllegalAction("The AI doesn’t agree to draws.")
                return self.conclude(None, "agreement")
            case do.Undo():
                self._undo()
            case do.Hint():
                self._refuse_in_a_room("Hints are")
                self._own_turn().wants_hint = True
            case do.Pause():
                self._pause(command.is_paused)
        return []

    def job(self) -> Job[Any] | None:
        sitting = self.sitting
        if not isinstance(sitting.stage, Play):
            return (
                thoughts.army_job(sitting, self._level, self._take_army)
                if sitting.awaits_ai
                else None
            )
        if sitting.is_over or sitting.is_paused:
            return None
        if sitting.awaits_ai:
            strength = self.profile.preferences.strength
            return thoughts.action_job(sitting, self._level, strength, self._take_ai_action)
        if sitting.stage.wants_hint:
            return thoughts.action_job(sitting, "expert", STRENGTHS[-1], self._take_hint)
        return None

    def time_left(self) -> float | None:
        sitting = self.sitting
        if sitting.clock is None or not sitting.is_live or sitting.is_paused:
            return None
        return sitting.clock.left[sitting.turn] / 1000

    def spend(self, seconds: float) -> list[Event] | None:
        sitting = self.sitting
        if sitting.clock is None or self.time_left() is None:
            return None
        sitting.clock = sitting.clock.charged(sitting.turn, seconds)
        if sitting.clock.left[sitting.turn] > 0:
            return None
        return self._end(result_on_time(sitting.position))

    @property
    def _level(self) -> Level:
        return self.profile.preferences.level

    # From the draft into play

    def _finish_draft(self, is_confirmed: bool) -> list[Event]:
        setup = self.sitting.own_draft()
        if reason := draft.why_not_done(setup, setup.turn):
            raise IllegalAction(reason)
        unspent = setup.points[setup.turn]
        if 2 * unspent > draft.BUDGET and not is_confirmed:
            raise Unconfirmed(f"You still have {unspent} of your {draft.BUDGET} points.")
        if setup.turn == BLACK:
            return [
                *self._begin(setup),
                HandedOver("white", "Both armies are ready. White starts."),
            ]
        setup.turn = BLACK
        if self.sitting.room is None:
            return []
        return [HandedOver("black", "White has drafted. Now Black drafts, on ranks 7 and 8.")]

    def _take_army(self, mustered: PositionState | None) -> list[Event]:
        setup = self.sitting.position
        if mustered is not None:
            return self._begin(state.restore(mustered, setup.rulebook))
        setup.turn = WHITE
        return [Remarked("No army that Black may draft could face this one. Allow it more pieces.")]

    def _begin(self, setup: Position) -> list[Event]:
        self.sitting.stage = Play.begin(setup, self.sitting.seed)
        return self._score(setup, [])

    # Turns

    def _own_turn(self) -> Play:
        play = self.sitting.live_play()
        if self.sitting.awaits_ai:
            raise IllegalAction("It is Black’s turn.")
        if self.sitting.is_paused:
            raise IllegalAction("The clocks are paused. Resume them to play on.")
        return play

    def _take_turn(self, command: do.Act) -> list[Event]:
        match = self._own_turn().match
        action = None if command.is_confirmed else find_action(match.position, command.action)
        if action is not None and (warnings := hazards(match.position, action, match.seen)):
            raise Unconfirmed(" ".join(warnings))
        return self._act(command.action)

    def _take_ai_action(self, action: str) -> list[Event]:
        self.sitting.play().played_by(self._level)
        return self._act(action)

    def _take_hint(self, action: str) -> list[Event]:
        play = self.sitting.play()
        play.hint, play.wants_hint = action, False
        return []

    def _act(self, action: str) -> list[Event]:
        sitting, before = self.sitting, self.sitting.position
        happened = sitting.play().act(action, sitting.clock.left if sitting.clock else None)
        if sitting.clock is not None and sitting.turn != before.turn:
            sitting.clock = sitting.clock.incremented(before.turn)
        return [*happened, *self._score(before, happened)]

    def _undo(self) -> None:
        self._refuse_in_a_room("Undo is")
        play = self.sitting.play()
        result, time_left = play.result, play.undo().time_left
        if result is not None:
            level = play.level or self._level
            results = self.profile.results.with_note(self.sitting.seed, level, result.winner)
            self.profile = self.profile.with_results(results)
        if self.sitting.clock is not None and time_left is not None and min(time_left) > 0:
            self.sitting.clock = replace(self.sitting.clock, left=time_left)

    def _pause(self, is_paused: bool) -> None:
        self.sitting.live_play()
        if self.sitting.clock is None:
            raise IllegalAction("This game has no clocks.")
        self.sitting.clock = replace(self.sitting.clock, is_paused=is_paused)

    def _refuse_in_a_room(self, subject: str) -> None:
        if self.sitting.room is not None:
            raise IllegalAction(f"{subject} only for games against the AI.")

    # The end, and what it earns

    def conclude(self, winner: Side | None, reason: Reason) -> list[Event]:
        return self._end(Result(None if winner is None else PLAYER_NAMES[winner], reason))

    def _end(self, verdict: Result) -> list[Event]:
        self.sitting.live_play().verdict = verdict
        return self._score(self.sitting.position, [])

    def _score(self, before: Position, happened: list[events.Event]) -> list[Event]:
        """Only games against the AI count."""
        sitting, play = self.sitting, self.sitting.play()
        if sitting.room is not None:
            return []
        level = play.level or self._level
        if play.result is not None:
            results = self.profile.results.with_result(sitting.seed, level, play.result.winner)
            self.profile = self.profile.with_results(results)
        deed = Deed(before, happened, sitting.position, play.result, level)
        earned = achievements.newly_earned(deed, self.profile.achievements)
        if earned:
            keys = (*self.profile.achievements, *(each.key for each in earned))
            self.profile = replace(self.profile, achievements=keys)
            self._lift_locks()
        return [Earned(each.name, each.unlocks.name if each.unlocks else None) for each in earned]

    def _lift_locks(self) -> None:
        """A game never gains a lock, since its draft may already hold that piece."""
        settings, still = self.sitting.settings, achievements.locked(self.profile.achievements)
        locked = tuple(key for key in settings.locked if key in still)
        if locked != settings.locked:
            self.sitting.change_settings(replace(settings, locked=locked))
