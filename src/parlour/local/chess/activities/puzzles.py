"""A puzzle as a table, and which one suits a player."""

from collections import Counter
from functools import cache
from math import exp
from random import Random
from typing import Final

from parlour.content.puzzles import GRADES, Puzzle, all_puzzles
from parlour.errors import IllegalAction
from parlour.local.chess.activities.lessons import AIDS, seats_against_defender
from parlour.local.chess.progress import Progress
from parlour.tables.chess.scenario import Scenario, SetPosition, WinWithin
from parlour.tables.chess.table import ChessTable
from parlour.text import Message, quoted

_ASSUMED_TRIES: Final = 6
"""Every record starts with this many puzzles of the first grade, half of them solved cleanly."""


def puzzle_for(id: str) -> Puzzle:
    if (puzzle := _by_id().get(id)) is None:
        raise IllegalAction(Message("activity-unknown", key=quoted(id)))
    return puzzle


def grade_for(progress: Progress) -> int:
    """The highest grade at which the record suggests an even chance of a clean solution.

    A player of level L solves a puzzle of grade G with odds of e^(L - G), as in Rasch's model.
    It doesn't depend on the order of the results, so merging two records is exact.
    """
    known = {id: outcome for id, outcome in progress.puzzles.items() if id in _by_id()}
    tried = Counter(_by_id()[id].grade for id in known) + Counter({GRADES[0]: _ASSUMED_TRIES})
    clean = sum(outcome == "clean" for outcome in known.values()) + _ASSUMED_TRIES / 2

    def expected_at(level: int) -> float:
        return sum(count / (1 + exp(grade - level)) for grade, count in tried.items())

    return max((level for level in GRADES if expected_at(level) <= clean), default=GRADES[0])


def serve(progress: Progress, theme: str | None, seed: int, last: str | None = None) -> Puzzle:
    """A new one near the player's grade, or else one that was left, or else a solved one."""
    offered = [each for each in all_puzzles() if theme is None or theme in each.themes]
    if not offered:
        raise IllegalAction(Message("activity-unknown", key=quoted(theme)))
    grade = grade_for(progress)
    Random(seed).shuffle(offered)

    def unfitness(puzzle: Puzzle) -> tuple[bool, bool, bool, int]:
        seen = puzzle.id == last, puzzle.id in progress.solved, puzzle.id in progress.puzzles
        return *seen, abs(puzzle.grade - grade)

    return min(offered, key=unfitness)


def start(puzzle: Puzzle, seed: int) -> ChessTable:
    position = puzzle.layout, puzzle.turn, puzzle.points, puzzle.credits
    scenario = Scenario(
        seats_against_defender(puzzle.turn),
        AIDS,
        puzzle.settings,
        start=SetPosition(*position, solution=puzzle.solutions[0]),
        goal=WinWithin(puzzle.turn, puzzle.wins_in),
    )
    return ChessTable.start(scenario, seed)


@cache
def _by_id() -> dict[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in all_puzzles()}
