"""What the AI is asked to think about, as plain data that can go to another process."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Final, TypeVar

from parlour import chance
from parlour.chess import draft, pricing
from parlour.chess.ai import levels
from parlour.chess.ai.bot import Answer, SearchRequest, Situation, accepts_draw, answer, answers
from parlour.chess.ai.budgets import Budget, time_for_a_move
from parlour.chess.ai.drafting import army, arranging
from parlour.chess.ai.drafting.army import Quota
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, PLAYER_NAMES, opponent
from parlour.chess.formats import state
from parlour.chess.formats.state import PositionState
from parlour.chess.pieces.chaos import JESTER
from parlour.chess.settings import Settings, rulebook_for
from parlour.tables.chess import opponents
from parlour.tables.chess.draft_order import BotArmy
from parlour.tables.chess.drafting import DraftPhase, Remarked
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.table import Events, Hurry, Job, Stepwise

T = TypeVar("T")

DEADLINE: Final = levels.MOST_SECONDS + 10
"""Generous, since the first job also starts a process, perhaps on a busy machine."""
_ARMIES_PER_JESTER: Final = 3


def play_job(play: PlayPhase, seed: int) -> Job[Answer] | None:
    """The AI's action."""
    side, clock = play.position.turn, play.clock
    seat = play.scenario.seats[side]
    if play.is_stopped or seat.bot is None:
        return None
    noise = chance.derive(seed, "noise", len(play.history.entries))
    request = SearchRequest(situation_of(play), opponents.player_of(seat), noise)
    if clock is None:
        return _search(request, play.take_answer)
    seconds = time_for_a_move(clock.left[side] / 1000, clock.control.increment)
    return _search(_within(request, seconds), play.take_answer, seconds)


def draw_job(play: PlayPhase) -> Job[bool] | None:
    """The AI's answer to an offer. It moves first, so that offers can't run its clock down."""
    side = play.position.turn
    is_waiting = play.offers.standing == PLAYER_NAMES[side] and play.may_act(side)
    if not is_waiting or opponent(side) in play.scenario.people:
        return None
    think = partial(accepts_draw, situation_of(play), opponent(side))
    return Job(think, play.take_draw_answer, DEADLINE, _decline)


def army_job(
    phase: DraftPhase, seed: int, apply: Callable[[BotArmy | None], Events]
) -> Job[BotArmy | None] | None:
    """Its result is None if no army that is allowed makes the game playable."""
    side, seat = phase.position.turn, phase.scenario.seats[phase.position.turn]
    if seat.bot is None or phase.is_stuck:
        return None
    setup, settings = phase.position.copy(), phase.settings
    if phase.leeway(side) == "rearrange":
        arrange = partial(_rearrange, settings, state.state_of(setup))
        safely = partial(arrange, arranging.safe_arrangement)
        quickly = partial(arrange, arranging.allowed_arrangement)
        return Job(safely, apply, DEADLINE, quickly, remark=Remarked)
    draft.clear(setup, side)
    if not phase.is_last_army:
        # White drafts without seeing Black's army, so there is nothing to vet its own against.
        draft.clear(setup, BLACK)
        # A mirror offers it the player's custom piece, which the AI never drafts.
        settings = pricing.with_design(settings, None) if settings.design_for(side) else settings
    noise = chance.derive(seed, "army", opponent(side))
    care = opponents.draft_care(seat)
    think = partial(_draft_army, settings, state.state_of(setup), noise, care)
    if not phase.is_last_army:
        return _quick(partial(think, 0), apply)
    return Job(partial(think, army.EFFORT), apply, DEADLINE, partial(think, 0), remark=Remarked)


def situation_of(play: PlayPhase, actions: int | None = None) -> Situation:
    """After that many actions, or at present. Raises IllegalAction if the log doesn't replay."""
    history = play.history
    if actions is None or actions == len(history.entries):
        position, seen = play.position, frozenset(history.match.seen)
    else:
        position, seen = history.position_after(actions), frozenset(history.seen_after(actions))
    return Situation(play.scenario.settings, state.state_of(position), seen)


def _decline() -> bool:
    """Without a search, the AI might agree to a draw with a mate on the board."""
    return False


def _search(
    request: SearchRequest, apply: Callable[[Answer], Events], longest_wait: float | None = None
) -> Job[Answer]:
    think = Stepwise(answers, request)
    if not isinstance(request.player, Budget):
        return _quick(think, apply)
    fallback = partial(answer, replace(request, player="normal"))
    hurry = Hurry(request.player.seconds, partial(_think_within, request))
    return Job(think, apply, DEADLINE, fallback, longest_wait, hurry, Remarked)


def _quick(think: Callable[[], T], apply: Callable[[T], Events]) -> Job[T]:
    """It is its own fallback, so it has no cause to queue behind searches."""
    return Job(think, apply, DEADLINE, think, longest_wait=0)


def _within(request: SearchRequest, seconds: float) -> SearchRequest:
    player = request.player
    return replace(request, player=player.within(seconds) if isinstance(player, Budget) else player)


def _think_within(request: SearchRequest, seconds: float) -> Stepwise[Answer]:
    return Stepwise(answers, _within(request, seconds))


def _rearrange(
    settings: Settings, saved: PositionState, search: Callable[[Position], Position | None]
) -> BotArmy | None:
    arranged = search(state.restore(saved, rulebook_for(settings)))
    return BotArmy(draft.army_code(arranged, BLACK)) if arranged else None


def _draft_army(
    settings: Settings, saved: PositionState, noise: int, care: int, effort: int
) -> BotArmy | None:
    setup, random = state.restore(saved, rulebook_for(settings)), Random(noise)
    # A player who has yet to earn the Jester must meet one often enough to do so.
    is_sought = JESTER.key in settings.locked and not settings.locked_for(setup.turn)
    quota = Quota(JESTER, random.randrange(_ARMIES_PER_JESTER) == 0) if is_sought else None
    drafted = army.draft_army(setup, setup.turn, random, care, quota, effort)
    return drafted and BotArmy(draft.army_code(drafted.position, setup.turn), drafted.idea)
