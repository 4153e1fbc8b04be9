"""How a finished game went: the standings, the captures and the race."""

from collections import Counter
from fractions import Fraction
from typing import Final

from parlour.ludo.board import COLOURS, FINISH, HOME, Colour
from parlour.ludo.events import Captured
from parlour.tables.codec import Data
from parlour.tables.ludo.record import LudoRecord
from parlour.tables.ludo.replay import Misfit, replay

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


def result_of(record: LudoRecord) -> Result:
    captured, lost, boards = Counter[Colour](), Counter[Colour](), []
    # A log that stops fitting, as after a change to the rules, still tells of what came before.
    try:
        for game, events in replay(record):
            boards.append(game.tokens)
            for victim in (event for event in events if isinstance(event, Captured)):
                captured[events[0].colour] += 1
                lost[victim.colour] += 1
        checks_out = not record.snapshot.is_doubted
    except Misfit:
        checks_out = False
    boards = [*boards[:: len(boards) // _POINTS + 1], record.snapshot.game.tokens]
    seats = {colour: seat for seat, colour in enumerate(COLOURS) if boards[-1][seat]}
    scores = {colour: _score(boards[-1][seat]) for colour, seat in seats.items()}
    standings = (
        Standing(
            colour,
            place=1 + sum(other > scores[colour] for other in scores.values()),
            finished=boards[-1][seat].count(FINISH),
            captured=captured[colour],
            lost=lost[colour],
            race=tuple(int(100 * _score(board[seat])) for board in boards),
        )
        for colour, seat in seats.items()
    )
    placed = tuple(sorted(standings, key=lambda each: each.place))
    return Result(record.snapshot.game.rolls, placed, checks_out)


def _score(own: tuple[int, ...]) -> Fraction:
    """From 0 to 1: a step for each finished token, and less than a step for the rest's distance."""
    distances = [progress - HOME for progress in own if progress != FINISH]
    way = Fraction(sum(distances), (FINISH - HOME) * len(distances) or 1)
    return (own.count(FINISH) + _MOST_OF_A_STEP * way) / len(own)
