"""What a player can earn in the lessons, the puzzles, the Ladder and the daily challenge."""

from collections.abc import Callable
from typing import Final

from parlour.content.ladder import opponents
from parlour.content.lessons import FIRST, all_lessons
from parlour.local.chess.progress import STARS, Progress


def _has_every_lesson(progress: Progress) -> bool:
    return bool(progress.lessons) and set(all_lessons()) <= set(progress.lessons)


def _has_stars(progress: Progress, each: int, up_to_stage: int | None = None) -> bool:
    """From every opponent that far. The Ladder is read only for a player who has begun it."""
    return bool(progress.stars) and all(
        len(progress.stars_from(opponent.key)) >= each
        for opponent in opponents()
        if up_to_stage is None or opponent.stage <= up_to_stage
    )


MILESTONES: Final[dict[str, Callable[[Progress], bool]]] = {
    "first-lesson": lambda progress: FIRST in progress.lessons,
    "every-lesson": _has_every_lesson,
    "ten-puzzles": lambda progress: len(progress.solved) >= 10,
    "hundred-puzzles": lambda progress: len(progress.solved) >= 100,
    "first-stage": lambda progress: _has_stars(progress, 1, up_to_stage=1),
    "whole-ladder": lambda progress: _has_stars(progress, 1),
    "every-star": lambda progress: _has_stars(progress, len(STARS)),
    "week": lambda progress: max(progress.streaks.values(), default=0) >= 7,
}
"""By the key of its achievement."""
