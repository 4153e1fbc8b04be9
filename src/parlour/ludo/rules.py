"""What a die lets a seat do."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from parlour.ludo.board import FINISH, HOME, START, loop_index

Tokens = Sequence[Sequence[int]]
"""Each token's progress, by seat."""

FACES: Final = range(1, 7)
SIX: Final = 6
ENTRY_FACES: Final = (1, SIX)


@dataclass(frozen=True, slots=True)
class Move:
    """A legal move. Tokens are numbered from 1; each capture is a seat and a token."""

    token: int
    origin: int
    target: int
    captures: tuple[tuple[int, int], ...]


def legal_moves(tokens: Tokens, seat: int, die: int) -> list[Move]:
    return [
        Move(token, origin, target, _captures(tokens, seat, target))
        for token, origin in enumerate(tokens[seat], 1)
        if (target := _target(origin, die)) is not None
    ]


def has_won(own: Sequence[int]) -> bool:
    return all(progress == FINISH for progress in own)


def _target(origin: int, die: int) -> int | None:
    if origin == HOME:
        return START if die in ENTRY_FACES else None
    return origin + die if origin + die <= FINISH else None


def _captures(tokens: Tokens, seat: int, target: int) -> tuple[tuple[int, int], ...]:
    cell = loop_index(seat, target)
    if cell is None:
        return ()
    return tuple(
        (opponent, token)
        for opponent, theirs in enumerate(tokens)
        if opponent != seat
        for token, progress in enumerate(theirs, 1)
        if loop_index(opponent, progress) == cell
    )
