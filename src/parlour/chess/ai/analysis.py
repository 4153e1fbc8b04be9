"""The best actions in a position, each with its score and its line, for people to read."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf
from typing import Final

from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.bot import Situation
from parlour.chess.ai.budgets import Budget, spend
from parlour.chess.ai.proof import Prover
from parlour.chess.ai.scores import DECISIVE, turns_to_end, undecided, win_in
from parlour.chess.ai.search import Option, Search
from parlour.chess.ai.thinking import deepen
from parlour.chess.ai.transpositions import key_of
from parlour.chess.core.actions import Action
from parlour.chess.core.moves import candidates
from parlour.chess.core.position import Position
from parlour.chess.core.turn import outcomes
from parlour.chess.formats.notation import action_text

_SEARCH_SHARE: Final = 0.8
"""The rest of the budget, and any nodes that the search leaves, go to proving wins."""
_UNSEEN_WIN: Final = 3
"""The longest win, in turns, that is looked for when the search has seen none."""
_MOST_BRANCHES: Final = 64


@dataclass(frozen=True, slots=True)
class AnalysisRequest:
    situation: Situation
    budget: Budget
    lines: int = 1


@dataclass(frozen=True, slots=True)
class Line:
    actions: tuple[str, ...]
    """The first action and what may follow, as far as that is legal whatever the luck."""
    score: int
    """In hundredths of a Pawn, for the side to move. Only a forced end is past `NEARLY_WON`."""
    wins_in: int | None
    """The side's own turns, this one included, in which it wins whatever the luck."""
    loses_in: int | None
    """Likewise the opponent's."""


@dataclass(frozen=True, slots=True)
class Report:
    lines: tuple[Line, ...]
    """The best first. There is always one."""
    depth: int
    nodes: int


def reports(request: AnalysisRequest, pause_every: float = inf) -> Iterator[Report]:
    """The best so far, after each depth and at least every `pause_every` seconds.

    The last is the result. A caller cancels it by asking for no more, and may wait between two
    at no cost to the budget.
    """
    analysis, budget = _Analysis(request), request.budget
    nodes, seconds = round(budget.nodes * _SEARCH_SHARE), budget.seconds * _SEARCH_SHARE
    for _ in deepen(analysis.search, Budget(budget.depth, nodes, seconds), pause_every):
        yield analysis.report()
    meter = analysis.search.meter
    seconds = budget.seconds * (1 - _SEARCH_SHARE)
    rest = replace(budget, nodes=budget.nodes - meter.nodes, seconds=seconds)
    for _ in spend(rest, meter, analysis.prove, pause_every):
        yield analysis.report()


def analyse(request: AnalysisRequest) -> Report:
    *_, last = reports(request)
    return last


class _Analysis:
    def __init__(self, request: AnalysisRequest) -> None:
        self._root, self._lines = request.situation.restored(), request.lines
        seen = request.situation.seen
        self.search = Search(self._root, seen, FITTED, None, lines=request.lines)
        self._prover = Prover(seen, self.search.meter, self.search.best_in)
        self._proved: Line | None = None

    def prove(self) -> bool:
        """The search leaves actions out and guesses at luck. This tries them all."""
        search, prover, root = self.search, self._prover, self._root
        claim = turns_to_end(search.score) if search.score > DECISIVE else None
        needs_proof = claim and search.has_guessed and self._proved is None
        if claim and needs_proof and prover.wins_with(root, search.best, claim):
            self._proved = self._win(search.line(search.options[0]), claim)
        is_sure = self._proved is not None or not search.has_guessed
        longest = claim - 1 if claim and is_sure else max(claim or 0, _UNSEEN_WIN)
        if win := prover.quickest_win(root, [option.action for option in search.options], longest):
            self._proved = self._win(prover.line(root, *win), win[1])
        return False

    def report(self) -> Report:
        best = self.search.options[: self._lines]
        searched = (option for option in best if option.depth or option is best[0])
        lines = [line_of(self._root, self.search, option) for option in searched]
        # One that a deeper search has yet to reach may have a better score from the last.
        rest = [line for line in lines[1:] if line.score <= lines[0].score]
        lines[1:] = sorted(rest, key=lambda line: -line.score)
        if proved := self._proved:
            lines = [proved, *(line for line in lines if line.actions[0] != proved.actions[0])]
        return Report(tuple(lines[: self._lines]), self.search.depth, self.search.nodes)

    def _win(self, line: list[Action], turns: int) -> Line:
        return Line(_certain_part(self._root, line), win_in(turns), turns, None)


def line_of(root: Position, search: Search, option: Option) -> Line:
    actions, score = _certain_part(root, search.line(option)), search.score_of(option)
    if abs(score) < DECISIVE or search.has_guessed:
        return Line(actions, undecided(score), None, None)
    turns = turns_to_end(score)
    return Line(actions, score, *((turns, None) if score > 0 else (None, turns)))


def _certain_part(position: Position, line: list[Action]) -> tuple[str, ...]:
    """As much of a line as can be played, whatever chance does on the way."""
    texts: list[str] = []
    branches = [position]
    for action in line:
        ends = [outcomes(each, action) if action in candidates(each) else [] for each in branches]
        if not all(ends):
            break
        texts.append(action_text(branches[0], action))
        branches = list({key_of(after): after for each in ends for _, after in each}.values())
        if len(branches) > _MOST_BRANCHES:
            break
    return tuple(texts)
