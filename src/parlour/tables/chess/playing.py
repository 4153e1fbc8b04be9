"""The table's second phase: turns, the clock, undo, offers, and the result."""

from functools import reduce
from typing import Final

from msgspec.structs import replace

from parlour.chess.ai.bot import Answer
from parlour.chess.ai.levels import LEVELS
from parlour.chess.core.endings import Reason, Result
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYER_NAMES, Side, opponent
from parlour.chess.explain.hazards import hazards
from parlour.chess.formats.notation import find_action
from parlour.chess.formats.state import state_of
from parlour.errors import IllegalAction, InvalidData
from parlour.tables.chess import commands as do
from parlour.tables.chess import opponents
from parlour.tables.chess.goals import OFF_THE_BOARD, GoalView, standing_of
from parlour.tables.chess.history import History
from parlour.tables.chess.notation import Notated
from parlour.tables.chess.saved import InPlay, Offers, ResignOffer
from parlour.tables.chess.scenario import Scenario
from parlour.tables.clocks import Clock
from parlour.tables.table import Events, Unconfirmed
from parlour.text import Message

_DECISIVE: Final = ("king-destroyed", "checkmate", "resignation", "abandonment", "inactivity")
_ACTIONS_BEFORE_RESIGNING_UNEVEN: Final = 40
"""An AI with the smaller budget may be far enough behind to resign from its first turn."""


class PlayPhase:
    """A method that raises IllegalAction has changed nothing."""

    is_design_fixed: Final = True

    def __init__(
        self, scenario: Scenario, history: History, clock: Clock | None, saved: InPlay | None = None
    ) -> None:
        self.scenario = scenario
        self.history = history
        self.clock = clock
        self.result = (saved and saved.result) or history.match.result
        if self.result and not _is_possible(self.result):
            raise InvalidData(Message("record-bad-result"))
        self.easiest_level = saved.easiest_level if saved else None
        """Of those at which the AI has moved in this game."""
        self.offers = saved.offers if saved else Offers()
        self.resign_offer = saved.resign_offer if saved else None
        self.is_assisted = saved.is_assisted if saved else False
        self.is_refuted = saved.is_refuted if saved else False
        self.takeback = saved.takeback if saved else Offers()
        self.position_before = self.position
        """As the latest action found it."""

    def saved(self) -> InPlay:
        position, offers = state_of(self.position), (self.offers, self.resign_offer)
        marks = self.is_assisted, self.is_refuted
        return InPlay(position, self.result, self.easiest_level, *offers, *marks, self.takeback)

    @property
    def position(self) -> Position:
        return self.history.match.position

    @property
    def is_stopped(self) -> bool:
        """Whether it is over, settled or paused."""
        is_paused = self.clock is not None and self.clock.is_paused
        return self.result is not None or is_paused or self.is_settled

    @property
    def goal(self) -> GoalView | None:
        goal = self.scenario.goal
        return standing_of(goal, self.history, self.result, self.is_refuted) if goal else None

    @property
    def is_settled(self) -> bool:
        """Whether a defended goal is met, or is missed and the defender has shown why."""
        goal = self.goal
        if goal is None or goal.state == "open" or not self.scenario.is_defended:
            return False
        is_answered = self.result is not None or PLAYER_NAMES[self.position.turn] == goal.side
        return goal.state == "met" or is_answered

    @property
    def shows_threats(self) -> bool:
        scenario = self.scenario
        return scenario.allows_threats or not scenario.is_in_a_room or self.result is not None

    def position_at(self, count: int) -> Position:
        """After that many actions. Raises IllegalAction if it can't be had, or not yet."""
        history = self.history
        if history.checked_count(count) == len(history.entries):
            return self.position
        if self.scenario.is_in_a_room:
            history.limit_replay(count)
        return history.position_after(count)

    def may_act(self, side: Side) -> bool:
        return side == self.position.turn and side in self.scenario.people and not self.is_stopped

    def handle(self, side: Side, command: do.PlayCommand) -> Events:
        match command:
            case do.Act():
                self._check_turn(side)
                # A wrong try at a puzzle is played out, and a warning could give the answer away.
                if not (command.is_confirmed or self.scenario.is_defended):
                    self._check_not_rash(command.action)
                return self._act(command.action)
            case do.Undo():
                self._undo(side)
            case do.TakeHint():
                self._take_hint(side)
            case do.Pause():
                self._pause(command.is_paused)
            case do.Resign():
                self.lose(side, "resignation")
            case do.AcceptResignation():
                self._accept_resignation(side)
            case _:
                self._discuss_draw(side, command)
        return []

    # Turns

    def take_answer(self, answer: Answer) -> Events:
        """The AI's action."""
        side, standing = self.position.turn, self.offers.standing
        events = self._act(answer.action)
        level = opponents.level_of(self.scenario.seats[side])
        self.easiest_level = min(level, self.easiest_level or level, key=LEVELS.index)
        if self.result is None:
            # It has yet to answer an offer of a draw, so its action doesn't decline that.
            self.offers = replace(self.offers, standing=standing)
            self._consider_resigning(answer.is_hopeless)
        return events

    def take_defence(self, defence: tuple[str, bool]) -> Events:
        """The defender's action, and whether it refutes the player's try."""
        action, refutes = defence
        events = self._act(action)
        self.is_refuted = self.is_refuted or refutes
        return events

    def _act(self, action: str) -> Events:
        before, side = self.position, self.position.turn
        events = self.history.act(action, self.clock.left if self.clock else None)
        if self.clock is not None and self.position.turn != side:
            self.clock = self.clock.incremented(side)
        own_offer = self.offers.standing if self.offers.standing == PLAYER_NAMES[side] else None
        self._move_on(before, Offers(own_offer, None, self.offers.made_at))
        count = len(self.history.entries)
        return [*events, Notated(*self.history.notations(count - 1, count))]

    def _check_turn(self, side: Side) -> None:
        self._check_not_over()
        if side != self.position.turn:
            player = self.scenario.name_of(self.position.turn)
            raise IllegalAction(Message("not-your-turn", player=player))
        if self.is_stopped:
            raise IllegalAction(Message("goal-settled" if self.is_settled else "clocks-paused"))

    def _check_not_rash(self, text: str) -> None:
        action, seen = find_action(self.position, text), self.history.match.seen
        if action is not None and (warnings := hazards(self.position, action, seen)):
            joined = reduce(lambda a, b: Message("two-sentences", first=a, second=b), warnings)
            raise Unconfirmed(joined)

    def _move_on(self, before: Position, offers: Offers) -> None:
        self.position_before, self.result = before, self.history.match.result
        self.offers, self.takeback = Offers() if self.result else offers, Offers()

    # Hints, undo and pause

    def _take_hint(self, side: Side) -> None:
        if not self.scenario.aids.hints:
            raise IllegalAction(Message("hints-not-allowed"))
        self._check_turn(side)
        self.is_assisted = True

    def undo_point(self, side: Side) -> int | None:
        """How many actions an undo would keep. None if the side can't undo."""
        if not self.scenario.aids.undo or (self.result and self.result.reason in OFF_THE_BOARD):
            return None
        if self.scenario.is_at_one_device:
            # Whoever moves both sides takes back one action at a time.
            return len(self.history.entries) - 1 if self.history.entries else None
        return self.history.start_of_last_turn(PLAYER_NAMES[side])

    def _undo(self, side: Side) -> None:
        if not self.scenario.aids.undo:
            raise IllegalAction(Message("undo-not-allowed"))
        if (count := self.undo_point(side)) is None:
            raise IllegalAction(Message("undo-nothing"))
        self.go_back_to(count)
        self.is_assisted, self.is_refuted = True, False

    def go_back_to(self, count: int) -> None:
        """Keeps that many actions, with the clocks as they stood then."""
        if self.scenario.is_in_a_room:
            self.history.limit_replay(len(self.history.entries))
        time_left = self.history.entries[count].time_left
        self.history.go_back_to(count)
        if self.clock is not None and time_left is not None and min(time_left) > 0:
            self.clock = replace(self.clock, left=time_left)
        offer = self.resign_offer
        self.resign_offer = (
            replace(offer, stands=False) if offer and offer.made_at <= count else None
        )
        self._move_on(self.position, Offers())

    def _pause(self, is_paused: bool) -> None:
        self._check_not_over()
        if self.clock is None:
            raise IllegalAction(Message("pause-without-clocks"))
        if not self.scenario.aids.pause:
            raise IllegalAction(Message("pause-not-allowed"))
        self.clock = replace(self.clock, is_paused=is_paused)

    # Draws

    def can_offer_draw(self, side: Side) -> bool:
        has_offered = self.offers.made_at[side] == len(self.history.entries)
        is_open = self.result is None and self.offers.standing is None
        return is_open and not has_offered and not self._is_ai_paused(side)

    def take_draw_answer(self, is_accepted: bool) -> Events:
        """The AI's, to the person on turn."""
        side = self.position.turn
        if is_accepted:
            self.end(Result(None, "agreement"))
        else:
            self.offers = self.offers.made_by(side, len(self.history.entries)).declined_to(side)
        return []

    def _discuss_draw(self, side: Side, command: do.DrawCommand) -> None:
        self._check_not_over()
        is_offered = self.offers.standing == PLAYER_NAMES[opponent(side)]
        match command:
            case do.DeclineDraw() if is_offered:
                self.offers = self.offers.declined_to(opponent(side))
            case do.AgreeDraw() | do.OfferDraw() if is_offered:
                self.end(Result(None, "agreement"))
            case do.AgreeDraw() if self.scenario.is_at_one_device:
                self.end(Result(None, "agreement"))
            case do.OfferDraw():
                self._offer_draw(side)
            case _:
                raise IllegalAction(Message("draw-not-offered"))

    def _offer_draw(self, side: Side) -> None:
        if self.offers.made_at[side] == len(self.history.entries):
            raise IllegalAction(Message("draw-offered-already"))
        if self._is_ai_paused(side):
            raise IllegalAction(Message("clocks-paused"))
        self.offers = self.offers.made_by(side, len(self.history.entries))

    def _is_ai_paused(self, side: Side) -> bool:
        """Whether the side's opponent is the AI, which answers nothing during a pause."""
        return self.is_stopped and opponent(side) not in self.scenario.people

    # The AI's offer to resign

    def can_accept_resignation(self, side: Side) -> bool:
        is_offered = self.resign_offer is not None and self.resign_offer.stands
        return is_offered and self.result is None and opponent(side) not in self.scenario.people

    def _consider_resigning(self, is_hopeless: bool) -> None:
        """A goal has to be played out. An offer waits for the end of the AI's turn, to be seen."""
        if self.scenario.goal is not None or self.position.turn not in self.scenario.people:
            return
        is_uneven = len(set(self.scenario.settings.budgets)) > 1
        if is_uneven and len(self.history.entries) < _ACTIONS_BEFORE_RESIGNING_UNEVEN:
            return
        if self.resign_offer is not None:
            self.resign_offer = replace(self.resign_offer, stands=is_hopeless)
        elif is_hopeless:
            self.resign_offer = ResignOffer(len(self.history.entries), stands=True)

    def _accept_resignation(self, side: Side) -> None:
        self._check_not_over()
        if not self.can_accept_resignation(side):
            raise IllegalAction(Message("resignation-not-offered"))
        self.lose(opponent(side), "resignation")

    # The end

    def lose(self, side: Side, reason: Reason) -> None:
        self.end(Result(PLAYER_NAMES[opponent(side)], reason))

    def end(self, result: Result) -> None:
        self._check_not_over()
        self.result, self.offers, self.takeback = result, Offers(), Offers()

    def _check_not_over(self) -> None:
        if self.result is not None:
            raise IllegalAction(Message("game-over"))


def _is_possible(result: Result) -> bool:
    """Running out of time may be a loss or a draw."""
    return result.reason == "timeout" or (result.reason in _DECISIVE) == (result.winner is not None)
