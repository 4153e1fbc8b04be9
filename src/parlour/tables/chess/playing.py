"""The table's second phase: turns, hints, undo, offers of a draw, and the result."""

from functools import reduce
from typing import Final

from msgspec.structs import replace

from parlour.chess.ai.levels import LEVELS
from parlour.chess.core.endings import Result
from parlour.chess.core.events import Event
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYER_NAMES, WHITE, Side, opponent
from parlour.chess.explain.hazards import hazards
from parlour.chess.formats.notation import find_action
from parlour.chess.formats.state import state_of
from parlour.errors import IllegalAction, InvalidData
from parlour.tables.chess import commands as do
from parlour.tables.chess.history import History
from parlour.tables.chess.saved import DrawOffers, InPlay, LogEntry
from parlour.tables.chess.scenario import Scenario
from parlour.tables.chess.view import GoalView
from parlour.tables.table import Unconfirmed
from parlour.text import Message

_OFF_THE_BOARD: Final = ("timeout", "resignation", "agreement", "abandonment")
"""The endings that no action brought about, so that no undo takes them back."""


class PlayPhase:
    def __init__(self, scenario: Scenario, history: History, saved: InPlay | None = None) -> None:
        self.scenario = scenario
        self.history = history
        self.result = (saved and saved.result) or history.match.result
        if self.result and not _is_possible(self.result):
            raise InvalidData(Message("record-bad-result"))
        self.easiest_level = saved.easiest_level if saved else None
        self.offers = saved.offers if saved else DrawOffers()
        self.hint: str | None = None
        self.wants_hint = False

    def saved(self) -> InPlay:
        return InPlay(state_of(self.position), self.result, self.easiest_level, self.offers)

    @property
    def position(self) -> Position:
        return self.history.match.position

    def check_not_rash(self, text: str) -> None:
        """Raises Unconfirmed if the player would want a warning."""
        action = find_action(self.position, text)
        if action is not None and (
            found := hazards(self.position, action, self.history.match.seen)
        ):
            raise Unconfirmed(
                reduce(lambda a, b: Message("two-sentences", first=a, second=b), found)
            )

    def act(self, action: str, time_left: tuple[int, int] | None) -> list[Event]:
        side, level = PLAYER_NAMES[self.position.turn], self.scenario.level_of(self.position.turn)
        events = self.history.act(action, time_left)
        if level is not None:
            self.easiest_level = min(level, self.easiest_level or level, key=LEVELS.index)
        standing = side if self.offers.standing == side else None
        self._moved_on(DrawOffers(standing, None, self.offers.made_at))
        return events

    def can_undo(self, side: Side) -> bool:
        return self._undo_point(side) is not None

    def undo(self, side: Side) -> LogEntry:
        """Goes back to the start of the side's last turn. Returns the first action taken back."""
        if (count := self._undo_point(side)) is None:
            raise IllegalAction(Message("undo-nothing"))
        first = self.history.entries[count]
        self.history.go_back_to(count)
        self._moved_on(DrawOffers())
        return first

    def can_offer_draw(self, side: Side) -> bool:
        has_offered = self.offers.made_at[side] == len(self.history.entries)
        return self.result is None and len(self.scenario.people) == 2 and not has_offered

    def discuss_draw(self, side: Side, command: do.DrawCommand) -> None:
        offers, other = self.offers, PLAYER_NAMES[opponent(side)]
        is_offered = offers.standing == other
        match command:
            case do.DeclineDraw() if is_offered:
                self.offers = replace(offers, standing=None, declined=other)
            case do.AgreeDraw() if is_offered or self.scenario.is_at_one_device:
                self.end(Result(None, "agreement"))
            case do.OfferDraw() if is_offered:
                self.end(Result(None, "agreement"))
            case do.OfferDraw():
                if not self.can_offer_draw(side):
                    raise IllegalAction(Message("draw-offered-already"))
                now, (white, black) = len(self.history.entries), offers.made_at
                made_at = (now, black) if side == WHITE else (white, now)
                self.offers = DrawOffers(PLAYER_NAMES[side], None, made_at)
            case _:
                raise IllegalAction(Message("draw-not-offered"))

    def end(self, result: Result) -> None:
        self.result, self.offers = result, DrawOffers()

    def goal(self) -> GoalView | None:
        """Missing the goal doesn't end the game, so that a wrong try can be played out."""
        if (goal := self.scenario.goal) is None:
            return None
        entries = self.history.entries
        left = goal.turns - sum(e.side == goal.side and e.digest is not None for e in entries)
        if self.result is None:
            return GoalView(goal.side, max(0, left), "open" if left > 0 else "missed")
        is_by_last_turn = self.result.reason not in _OFF_THE_BOARD and left == 0
        is_in_time = left > 0 or (is_by_last_turn and entries[-1].side == goal.side)
        is_met = self.result.winner == goal.side and is_in_time
        return GoalView(goal.side, max(0, left), "met" if is_met else "missed")

    def _undo_point(self, side: Side) -> int | None:
        if not self.scenario.aids.undo or (self.result and self.result.reason in _OFF_THE_BOARD):
            return None
        return self.history.start_of_last_turn(PLAYER_NAMES[side])

    def _moved_on(self, offers: DrawOffers) -> None:
        self.result = self.history.match.result
        self.offers = DrawOffers() if self.result else offers
        self.hint, self.wants_hint = None, False


def _is_possible(result: Result) -> bool:
    """Running out of time may be a loss or a draw."""
    is_decisive = result.reason in ("king-destroyed", "checkmate", "resignation", "abandonment")
    return result.reason == "timeout" or is_decisive == (result.winner is not None)
