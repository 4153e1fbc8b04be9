"""What the AI is asked to think about, as plain data that can go to another process."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Final

from parlour import chance
from parlour.chess import draft
from parlour.chess.ai import army
from parlour.chess.ai.levels import (
    ARMY_PICKS,
    LEVELS,
    LONGEST_THOUGHT,
    STRENGTHS,
    Level,
    SearchRequest,
    answer,
    time_for_a_move,
)
from parlour.chess.ai.shopping import Quota
from parlour.chess.core.squares import BLACK, opponent
from parlour.chess.formats import armies, state
from parlour.chess.formats.state import PositionState
from parlour.chess.pieces.chaos import JESTER
from parlour.chess.settings import Settings, rulebook_for
from parlour.tables.chess.drafting import DraftPhase
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.clocks import Clock
from parlour.tables.table import Events, Job

_DEADLINE: Final = LONGEST_THOUGHT + 10
"""Generous, since the first job also starts a process, perhaps on a busy machine."""
_HINT_SECONDS: Final = 1.0
_ARMIES_PER_JESTER: Final = 3


def action_job(
    play: PlayPhase, level: Level, clock: Clock | None, seed: int, apply: Callable[[str], Events]
) -> Job[str]:
    side, seconds = play.position.turn, LONGEST_THOUGHT
    if clock is not None:
        seconds = time_for_a_move(clock.left[side] / 1000, clock.control.increment)
    return _search_job(play, level, play.scenario.seats[side].strength, seconds, seed, apply)


def hint_job(play: PlayPhase, seed: int, apply: Callable[[str], Events]) -> Job[str]:
    return _search_job(play, "expert", None, _HINT_SECONDS, seed, apply)


def army_job(
    phase: DraftPhase, level: Level, seed: int, apply: Callable[[str | None], Events]
) -> Job[str | None]:
    """Its result is an army's code, or None if no army that is allowed makes the game playable."""
    setup, side = phase.position.copy(), phase.position.turn
    draft.clear(setup, side)
    if not phase.is_last_army:
        # White drafts without seeing Black's army, so there is nothing to vet its own against.
        draft.clear(setup, BLACK)
    effort = army.EFFORT if phase.is_last_army else 0
    noise = chance.derive(seed, "army", opponent(side))
    think = partial(_draft_army, phase.settings, state.state_of(setup), noise, ARMY_PICKS[level])
    return Job(partial(think, effort), apply, _DEADLINE, partial(think, 0))


def _search_job(
    play: PlayPhase,
    level: Level,
    strength: int | None,
    seconds: float,
    seed: int,
    apply: Callable[[str], Events],
) -> Job[str]:
    request = SearchRequest(
        play.scenario.settings,
        state.state_of(play.position),
        frozenset(play.history.match.seen),
        level,
        chance.derive(seed, "noise", len(play.history.entries)),
        seconds,
        STRENGTHS[-1] if strength is None else strength,
    )
    quick = replace(request, level=min(level, "normal", key=LEVELS.index))
    return Job(partial(answer, request), apply, _DEADLINE, partial(answer, quick))


def _draft_army(
    settings: Settings, saved: PositionState, noise: int, picks: int, effort: int
) -> str | None:
    setup, random = state.restore(saved, rulebook_for(settings)), Random(noise)
    # A player who has yet to earn the Jester must meet one often enough to do so.
    is_sought = JESTER.key in settings.locked
    quota = Quota(JESTER, random.randrange(_ARMIES_PER_JESTER) == 0) if is_sought else None
    drafted = army.draft_army(setup, setup.turn, random, quota, effort, picks)
    return None if drafted is None else armies.code_of(draft.drafted(drafted, setup.turn))
