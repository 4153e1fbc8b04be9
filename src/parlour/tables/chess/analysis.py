"""What the engine is asked when a page wants a position analysed."""

from dataclasses import replace
from functools import partial
from typing import Final

from parlour.chess.ai.analysis import AnalysisRequest, Report, reports
from parlour.chess.ai.levels import EXPERT
from parlour.errors import IllegalAction
from parlour.tables.chess.jobs import DEADLINE, situation_of
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.table import Analysis, Hurry, Stepwise
from parlour.text import Message

_BUDGET: Final = EXPERT.within(1.0)


def analysis_of(play: PlayPhase, actions: int | None, lines: int) -> Analysis:
    history, played = play.history, len(play.history.entries)
    if not play.scenario.aids.hints and play.result is None:
        raise IllegalAction(Message("hints-not-allowed"))
    actions = played if actions is None else actions
    if not 0 <= actions <= played:
        raise IllegalAction(Message("review-out-of-range", actions=played))
    if actions == played and history.match.result is not None:
        raise IllegalAction(Message("game-over"))
    request = AnalysisRequest(situation_of(play, actions), _BUDGET, lines)
    hurry = Hurry(_BUDGET.seconds, partial(_within, request))
    return Analysis(Stepwise(reports, request), DEADLINE, hurry)


def _within(request: AnalysisRequest, seconds: float) -> Stepwise[Report]:
    return Stepwise(reports, replace(request, budget=request.budget.within(seconds)))
