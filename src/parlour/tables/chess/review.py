"""The review of a finished game. The page asks for one action at a time, so others get turns."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Final

from parlour.chess.ai import review
from parlour.chess.ai.analysis import Line
from parlour.chess.ai.bot import Situation
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.review import Comparison, Mark
from parlour.chess.ai.scores import points_from, undecided
from parlour.chess.core.endings import REPETITIONS
from parlour.chess.core.position import Position
from parlour.chess.core.squares import WHITE
from parlour.chess.explain.lines import steps_of
from parlour.chess.explain.reasons import gain_in
from parlour.chess.formats.state import state_of
from parlour.errors import IllegalAction
from parlour.tables.chess.analysis import EngineLine, engine_line, with_reason
from parlour.tables.chess.jobs import DEADLINE
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.codec import Tagged
from parlour.tables.table import Analysis, Hurry, Stepwise
from parlour.text import Message

_WINNERS_SHARE: Final = 0.5
"""The winner's mistakes didn't decide the game, so they count for less."""


class Judgement(Tagged, frozen=True):
    number: int
    """Of the action, from 1."""
    before: int
    """White's chances in percent, had the best action been taken."""
    after: int
    """And with the one that was taken, over all that chance could have made of it."""
    mark: Mark | None = None
    weight: int = 0
    """How much it decided the game. It is 0 for an action with no mark."""
    better: EngineLine | None = None
    reply: EngineLine | None = None
    """What the action allowed, if that is something concrete."""
    had_luck: bool = False
    """Whether chance then changed a piece."""


@dataclass(frozen=True, slots=True)
class _Request:
    situation: Situation
    number: int
    action: str
    is_winners: bool
    had_luck: bool
    budget: Budget


def review_of(play: PlayPhase, actions: int | None) -> Analysis:
    """Judges the action that followed that many."""
    history = play.history
    if play.result is None:
        raise IllegalAction(Message("game-not-over"))
    if actions is None or history.checked_count(actions) == len(history.entries):
        raise IllegalAction(Message("game-over"))
    # This raises if the action itself doesn't replay.
    history.position_after(actions + 1)
    entry, position = history.entries[actions], history.position_after(actions)
    # A search takes any repetition for a draw, but only the third time is a player's fault.
    counts = Counter(history.seen_after(actions))
    seen = frozenset(digest for digest, count in counts.items() if count >= REPETITIONS - 1)
    request = _Request(
        Situation(play.scenario.settings, state_of(position), seen),
        actions + 1,
        entry.action,
        is_winners=entry.side == play.result.winner,
        had_luck=any(name in position.rulebook.kinds for name in entry.luck),
        budget=review.BUDGET,
    )
    hurry = Hurry(request.budget.seconds, partial(_within, request))
    return Analysis(Stepwise(_judgements, request), DEADLINE, hurry)


def _within(request: _Request, seconds: float) -> Stepwise[Judgement]:
    return Stepwise(_judgements, replace(request, budget=request.budget.within(seconds)))


def _judgements(request: _Request, pause_every: float) -> Iterator[Judgement]:
    """There is only one, since it is too quick to need a pause."""
    position = request.situation.restored()
    found = review.compare(request.situation, request.action, request.budget)
    is_marked = found.mark is not None
    yield Judgement(
        number=request.number,
        before=_chances(position, found.best),
        after=_chances(position, found.played),
        mark=found.mark,
        weight=_weight(found, request.is_winners) if is_marked else 0,
        better=with_reason(position, found.best) if is_marked else None,
        reply=_reply(position, found.played) if is_marked else None,
        had_luck=request.had_luck,
    )


def _chances(position: Position, line: Line) -> int:
    return round(100 * points_from(line.score if position.turn == WHITE else -line.score))


def _weight(found: Comparison, is_winners: bool) -> int:
    """In thousandths of a game. Pawns break the ties of a game that was decided already."""
    pawns = min(9, (undecided(found.best.score) - undecided(found.played.score)) / 100)
    return max(1, round((1000 * found.loss + pawns) * (_WINNERS_SHARE if is_winners else 1)))


def _reply(position: Position, played: Line) -> EngineLine | None:
    steps = list(steps_of(position, played.actions))
    start = next((at for at, step in enumerate(steps) if step.before.turn != position.turn), None)
    if start is None:
        return None
    line = Line(played.actions[start:], -played.score, played.loses_in, played.wins_in)
    reason = gain_in(steps[start].before, line.actions, line.wins_in)
    return engine_line(steps[start].before, line, reason) if reason else None
