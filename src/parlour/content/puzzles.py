"""The puzzles, which `tools/puzzles` mined. docs/puzzles.md has how they are proved and graded."""

from functools import cache
from typing import Final

import msgspec

from parlour.chess.core.squares import PlayerName
from parlour.chess.pieces import PACKS, SPAWNED, SPECIAL, neutrals
from parlour.chess.pieces.powers import POWERS
from parlour.chess.settings import Settings
from parlour.content.files import contents_of

GRADES: Final = range(1, 6)
THEMES: Final = (*(kind.key for kind in (*SPECIAL, *SPAWNED, *neutrals.KINDS)), *POWERS)
"""What a win can depend on. "trader" stands for a sale or a purchase."""


class Puzzle(msgspec.Struct, frozen=True):
    """A position, as `Game.from_layout` takes it, in which the side to move forces a win."""

    id: str
    layout: str
    turn: PlayerName
    power: str | None
    points: tuple[int, int]
    credits: tuple[int, int]
    wins_in: int
    """In the mover's own turns, whatever the luck. No win is quicker."""
    solutions: tuple[str, ...]
    """Every first action that wins that fast."""
    themes: tuple[str, ...]
    """What the win depends on, with the main point first."""
    grade: int

    @property
    def settings(self) -> Settings:
        return Settings(tuple(PACKS), power=self.power)


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """In the file's order. It only ever grows, as the daily challenge and profiles rely on it."""
    return tuple(msgspec.json.Decoder(Puzzle).decode_lines(contents_of("puzzles.jsonl")))
