"""What each seat has rolled so far, beside what a fair die would give."""

import math
from collections import Counter
from typing import Final

from parlour.ludo.board import COLOURS, Colour
from parlour.ludo.rules import FACES
from parlour.tables.codec import Data, Tagged
from parlour.tables.ludo.record import LudoRecord, hash_of

_ONE_TAIL: Final = 0.025


class Faces(Data, frozen=True):
    colour: Colour
    rolls: int
    counts: tuple[int, ...]
    """Of each face, from 1 to 6."""
    usual: tuple[int, int]
    """A fair die gives a face a count in this range at least 19 times in 20."""


class Dice(Tagged, frozen=True):
    seed_hash: str
    seed: str | None
    """It tells every roll to come, so it is held back until the game is over."""
    seats: tuple[Faces, ...]


def dice_of(record: LudoRecord, is_over: bool) -> Dice:
    rolled = Counter((entry.colour, entry.die) for entry in record.log if entry.token is None)
    seats = []
    for colour, own in zip(COLOURS, record.snapshot.game.tokens, strict=True):
        if own:
            counts = tuple(rolled[colour, face] for face in FACES)
            seats.append(Faces(colour, sum(counts), counts, usual_range(sum(counts))))
    return Dice(hash_of(record), record.seed if is_over else None, tuple(seats))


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
