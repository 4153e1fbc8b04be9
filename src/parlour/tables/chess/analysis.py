"""What the engine is asked when a page wants a position analysed, and how its lines are shown."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Final

from parlour.chess.ai.analysis import AnalysisRequest, Line, Report, reports
from parlour.chess.ai.levels import EXPERT
from parlour.chess.core.position import Position
from parlour.chess.core.squares import WHITE
from parlour.chess.explain.lines import steps_of
from parlour.chess.explain.reasons import reason_for
from parlour.errors import IllegalAction
from parlour.tables.chess.jobs import DEADLINE, situation_of
from parlour.tables.chess.notation import Notation, notation_of
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.codec import Data, Tagged
from parlour.tables.table import Analysis, Hurry, Stepwise
from parlour.text import Message

_BUDGET: Final = EXPERT.within(1.0)
_LONGEST_SHOWN: Final = 8


class EngineLine(Data, frozen=True):
    action: str
    """The first."""
    moves: tuple[Notation, ...]
    tenths: int
    """The score for White, in tenths of a Pawn."""
    ends_in: int | None
    """In how many turns the side that is ahead forces a win, if it does."""
    reason: Message | None = None
    """Only the best line of the last report has one."""


class BestLines(Tagged, frozen=True):
    lines: tuple[EngineLine, ...]
    depth: int


def analysis_of(play: PlayPhase, actions: int | None, lines: int) -> Analysis:
    history, played = play.history, len(play.history.entries)
    if play.result is None and not play.scenario.aids.hints:
        raise IllegalAction(Message("hints-not-allowed"))
    if play.result is None and not play.is_assisted:
        raise IllegalAction(Message("hint-not-taken"))
    actions = played if actions is None else history.checked_count(actions)
    if actions == played and history.match.result is not None:
        raise IllegalAction(Message("game-over"))
    request = AnalysisRequest(situation_of(play, actions), _BUDGET, lines)
    hurry = Hurry(_BUDGET.seconds, partial(_within, request))
    return Analysis(Stepwise(_best_lines, request), DEADLINE, hurry)


def engine_line(position: Position, line: Line, reason: Message | None = None) -> EngineLine:
    moves = map(notation_of, steps_of(position, line.actions[:_LONGEST_SHOWN]))
    tenths = round((line.score if position.turn == WHITE else -line.score) / 10)
    ends_in = line.wins_in or line.loses_in or None
    return EngineLine(line.actions[0], tuple(moves), tenths, ends_in, reason)


def with_reason(position: Position, line: Line) -> EngineLine:
    reason = reason_for(position, line.actions, line.wins_in, line.loses_in)
    return engine_line(position, line, reason)


def _within(request: AnalysisRequest, seconds: float) -> Stepwise[BestLines]:
    return Stepwise(_best_lines, replace(request, budget=request.budget.within(seconds)))


def _best_lines(request: AnalysisRequest, pause_every: float) -> Iterator[BestLines]:
    position = request.situation.restored()
    report: Report
    for report in reports(request, pause_every):
        shown = tuple(engine_line(position, line) for line in report.lines)
        yield BestLines(shown, report.depth)
    yield BestLines((with_reason(position, report.lines[0]), *shown[1:]), report.depth)
