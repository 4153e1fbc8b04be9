"""How a finished game went: the standings, the captures and the race."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from parlour.ludo.board import COLOURS, FINISH, HOME, Colour
from parlour.ludo.events import Captured
from parlour.tables.ludo.replay import Misfit, replay
from parlour.tables.ludo.sitting import Sitting

_POINTS: Final = 120
"""About how many the plot of the race has for each seat."""


@dataclass(frozen=True, slots=True)
class Standing:
    colour: Colour
    place: int
    finished: int
    captured: int
    lost: int
    race: tuple[int, ...]
    """How much of the way its tokens had come, in hundredths, at even steps through the game."""


@dataclass(frozen=True, slots=True)
class Result:
    rolls: int
    standings: tuple[Standing, ...]


def result_of(sitting: Sitting) -> Result:
    """Seats are placed by their finished tokens, and then by how far they have come in all."""
    captured, lost, boards = Counter[Colour](), Counter[Colour](), []
    # A log that stops fitting, as after a change to the rules, still tells of what came before.
    with suppress(Misfit):
        for game, events in replay(sitting):
            boards.append(game.tokens)
            for victim in (event for event in events if isinstance(event, Captured)):
                captured[events[0].colour] += 1
                lost[victim.colour] += 1
    boards = [*boards[:: len(boards) // _POINTS + 1], sitting.game.tokens]
    seats = {colour: seat for seat, colour in enumerate(COLOURS) if boards[-1][seat]}
    marks = {
        colour: (boards[-1][seat].count(FINISH), sum(boards[-1][seat]))
        for colour, seat in seats.items()
    }
    standings = (
        Standing(
            colour,
            place=1 + sum(other > marks[colour] for other in marks.values()),
            finished=marks[colour][0],
            captured=captured[colour],
            lost=lost[colour],
            race=tuple(_hundredths(board[seat]) for board in boards),
        )
        for colour, seat in seats.items()
    )
    return Result(sitting.game.rolls, tuple(sorted(standings, key=lambda each: each.place)))


def _hundredths(own: tuple[int, ...]) -> int:
    return 100 * sum(progress - HOME for progress in own) // ((FINISH - HOME) * len(own))
