"""How a finished game went: the standings, the captures and the race."""

import copy
from fractions import Fraction
from functools import lru_cache
from typing import Final, Self

from parlour.ludo.board import COLOURS, FINISH, HOME, Colour
from parlour.ludo.events import Captured
from parlour.ludo.game import Game, state_of
from parlour.tables.codec import Data
from parlour.tables.ludo.record import Entry, Snapshot
from parlour.tables.ludo.replay import MOST_ACTIONS, Misfit, replay_entry

_SHORTEST_RUN: Final = 50
_LONGEST_RUN: Final = 200
"""How many entries one step may replay, in a game that was opened late."""
_POINTS: Final = 120
"""About how many the plot of the race has for each seat."""
_MOST_OF_A_STEP: Final = Fraction(4, 5)
"""So that on the plot a token about to finish doesn't look finished."""


class Standing(Data, frozen=True):
    colour: Colour
    place: int
    finished: int
    captured: int
    lost: int
    race: tuple[int, ...]
    """Its score, by which seats are placed, in hundredths at even steps through the game."""


class Result(Data, frozen=True):
    rolls: int
    standings: tuple[Standing, ...]
    checks_out: bool
    """Whether its seed and the rules bear it out. If not, it counts in nobody's record."""


class Recap:
    """Replays a game from its seed as its log grows, so that little is left to do at the end.

    It never changes, so tables can share one.
    """

    def __init__(self, start: Game, room_rolls: int) -> None:
        self._game = start
        self._room_rolls = room_rolls
        self._actions = 0
        self._has_misfit = False
        self._captured, self._lost = dict.fromkeys(COLOURS, 0), dict.fromkeys(COLOURS, 0)
        self._race = bytearray(map(_hundredths, start.tokens))
        """Every seat's score at the start, and then after each action."""

    def caught_up(self, log: list[Entry]) -> Self:
        """For after each step. It replays in runs, which is quicker than one entry at a time."""
        is_due = len(log) >= self._actions + _SHORTEST_RUN and self._can_go_on
        return self._followed(log, _LONGEST_RUN) if is_due else self

    def result(self, log: list[Entry], snapshot: Snapshot) -> Result:
        return self._followed(log, len(log))._result(len(log), snapshot)

    @property
    def _can_go_on(self) -> bool:
        return self._actions < MOST_ACTIONS and not self._has_misfit

    def _followed(self, log: list[Entry], most: int) -> Self:
        """A copy that has replayed up to that many more entries."""
        later = copy.copy(self)
        later._game, later._race = copy.copy(self._game), self._race.copy()
        later._captured, later._lost = self._captured.copy(), self._lost.copy()
        for entry in log[self._actions : self._actions + most]:
            if not later._can_go_on:
                break
            later._take(entry)
        return later

    def _result(self, logged: int, snapshot: Snapshot) -> Result:
        end = snapshot.game
        scores = {seat: _score(own) for seat, own in enumerate(end.tokens) if own}
        # Every seat that has finished scores 1, so the order of finishing breaks the tie.
        for lead, colour in enumerate(reversed(end.places)):
            scores[COLOURS.index(colour)] += lead
        stride = len(COLOURS) * ((self._actions + 1) // _POINTS + 1)
        standings = (
            Standing(
                COLOURS[seat],
                place=1 + sum(other > score for other in scores.values()),
                finished=end.tokens[seat].count(FINISH),
                captured=self._captured[COLOURS[seat]],
                lost=self._lost[COLOURS[seat]],
                race=(*self._race[seat::stride], _hundredths(end.tokens[seat])),
            )
            for seat, score in scores.items()
        )
        placed = tuple(sorted(standings, key=lambda each: each.place))
        fits = self._actions == logged and state_of(self._game) == end
        return Result(end.rolls, placed, fits and not snapshot.is_doubted)

    def _take(self, entry: Entry) -> None:
        try:
            events = replay_entry(self._game, entry, self._actions + 1, self._room_rolls)
        except Misfit:
            # A log that stops fitting, as after a change to the rules, still tells of its start.
            self._has_misfit = True
            return
        for event in events:
            if isinstance(event, Captured):
                self._captured[entry.colour] += 1
                self._lost[event.colour] += 1
        self._race.extend(map(_hundredths, self._game.tokens))
        self._actions += 1


@lru_cache(maxsize=8192)
def _hundredths(own: tuple[int, ...]) -> int:
    """An action changes the tokens of a seat or two, and most change none."""
    if not own:
        return 0
    score = _score(own)
    return 100 * score.numerator // score.denominator


def _score(own: tuple[int, ...]) -> Fraction:
    """From 0 to 1: a step for each finished token, and less than a step for the rest's distance."""
    finished = own.count(FINISH)
    distance = sum(own) - finished * FINISH - (len(own) - finished) * HOME
    step = (FINISH - HOME) * (len(own) - finished) or 1
    most, whole = _MOST_OF_A_STEP.as_integer_ratio()
    return Fraction(whole * finished * step + most * distance, whole * step * len(own))
