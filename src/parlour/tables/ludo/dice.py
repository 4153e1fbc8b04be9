"""What each seat has rolled so far, beside what a fair die would give."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import Final

from parlour import chance
from parlour.ludo.board import Colour
from parlour.ludo.rules import FACES
from parlour.tables.ludo.sitting import Sitting

_ONE_TAIL: Final = 0.025


@dataclass(frozen=True, slots=True)
class Faces:
    colour: Colour
    rolls: int
    counts: tuple[int, ...]
    """Of each face, from 1 to 6."""
    usual: tuple[int, int]
    """A fair die gives a face a count in this range at least 19 times in 20."""


@dataclass(frozen=True, slots=True)
class Dice:
    seed_hash: str
    seed: str | None
    """It tells every roll to come, so it is held back until the game is over."""
    seats: tuple[Faces, ...]


def dice_of(sitting: Sitting) -> Dice:
    rolled = Counter((entry.colour, entry.die) for entry in sitting.log if entry.token is None)
    seats = []
    for colour in sitting.seating.colours:
        counts = tuple(rolled[colour, face] for face in FACES)
        seats.append(Faces(colour, sum(counts), counts, usual_range(sum(counts))))
    seed = chance.as_text(sitting.seed) if sitting.game.winner else None
    return Dice(sitting.seed_hash, seed, tuple(seats))


def usual_range(rolls: int) -> tuple[int, int]:
    """From the binomial itself, since the normal curve is a poor fit in a short game."""
    least, below = 0, 0.0
    for hits in range(rolls):
        below += _chance_of(hits, rolls)
        if below <= _ONE_TAIL:
            least = hits + 1
        elif below >= 1 - _ONE_TAIL:
            return least, hits
    return least, rolls


def _chance_of(hits: int, rolls: int) -> float:
    ways = math.lgamma(rolls + 1) - math.lgamma(hits + 1) - math.lgamma(rolls - hits + 1)
    return math.exp(ways + (rolls - hits) * math.log(len(FACES) - 1) - rolls * math.log(len(FACES)))
