"""What the table has its host think about, as plain data that can go to another process."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Final

from parlour import chance
from parlour.chess.ai import army
from parlour.chess.ai.levels import (
    ARMY_PICKS,
    LEVELS,
    LONGEST_THOUGHT,
    Level,
    Puzzle,
    solve,
    time_for_a_move,
)
from parlour.chess.ai.shopping import Quota
from parlour.chess.formats import state
from parlour.chess.formats.state import PositionState
from parlour.chess.pieces.chaos import JESTER
from parlour.chess.settings import Settings, rulebook_for
from parlour.tables.chess.sitting import Sitting
from parlour.tables.table import Job

_DEADLINE: Final = LONGEST_THOUGHT + 10
"""Generous, since the first job also starts a process, perhaps on a busy machine."""
_HINT_SECONDS: Final = 1.0
_ARMIES_PER_JESTER: Final = 3


def action_job(
    sitting: Sitting, level: Level, strength: int, apply: Callable[[str], Sequence[object]]
) -> Job[str]:
    """The AI's action, or a hint for the player."""
    play = sitting.play()
    whim = chance.derive(sitting.seed, "whim", len(play.turns))
    puzzle = Puzzle(sitting.settings, play.match.state(), level, whim, _seconds(sitting), strength)
    quick = replace(puzzle, level=min(level, "normal", key=LEVELS.index))
    return Job(partial(solve, puzzle), apply, _DEADLINE, partial(solve, quick))


def army_job(
    sitting: Sitting, level: Level, apply: Callable[[PositionState | None], Sequence[object]]
) -> Job[PositionState | None]:
    whim = chance.derive(sitting.seed, "army", 0)
    think = partial(
        _muster, sitting.settings, state.state_of(sitting.position), whim, ARMY_PICKS[level]
    )
    return Job(think, apply, _DEADLINE, partial(think, effort=0))


def _seconds(sitting: Sitting) -> float:
    if not sitting.awaits_ai:
        return _HINT_SECONDS
    if sitting.clock is None:
        return LONGEST_THOUGHT
    left = sitting.clock.left[sitting.turn] / 1000
    return time_for_a_move(left, sitting.clock.control.increment)


def _muster(
    settings: Settings, setup: PositionState, whim: int, picks: int, effort: int = army.EFFORT
) -> PositionState | None:
    random = Random(whim)
    # A player who has yet to earn the Jester must meet one often enough to do so.
    is_sought = JESTER.key in settings.locked
    quota = Quota(JESTER, random.randrange(_ARMIES_PER_JESTER) == 0) if is_sought else None
    mustered = army.muster(
        state.restore(setup, rulebook_for(settings)), random, quota, effort, picks
    )
    return None if mustered is None else state.state_of(mustered)
