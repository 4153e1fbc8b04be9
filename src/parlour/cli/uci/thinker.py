"""The answer to one `go`: its search, its `info` lines and its `bestmove`."""

import contextlib
import math
import threading
from collections.abc import Callable
from random import Random
from typing import Final

from parlour.chess.ai import levels
from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.meter import OutOfBudget
from parlour.chess.ai.proof import Prover
from parlour.chess.ai.scores import DECISIVE, WIN, turns_to_end, win_in
from parlour.chess.ai.search import Search
from parlour.chess.core.actions import Action
from parlour.chess.core.check import is_in_check
from parlour.chess.core.position import Position
from parlour.chess.core.turn import advance, legal_actions
from parlour.chess.formats import orthodox
from parlour.cli.uci.limits import Limits, budget_for
from parlour.cli.uci.options import Options

Game = tuple[Position, list[str]]
"""A position, and the digests of all that led to it."""

_GLANCE: Final = 3
"""How deep a move that is already chosen is searched, for its score and the likely reply."""


class Thinker:
    """One thread calls `answer`. Another may call `stop` and `hit`, before or during that."""

    def __init__(
        self,
        limits: Limits,
        options: Options,
        say: Callable[[str], None],
        now: Callable[[], float],
        random: Random,
    ) -> None:
        self._limits, self._options = limits, options
        self._say, self._now, self._random = say, now, random
        self._is_stopped = False
        self._start = 0.0
        self._last_report: str | None = None
        self._hit_at = math.inf if limits.ponder else -math.inf
        self._may_answer = threading.Event()
        if not (limits.ponder or limits.infinite):
            self._may_answer.set()

    @property
    def waits_for_stop(self) -> bool:
        return not self._may_answer.is_set()

    @property
    def _searches(self) -> bool:
        return isinstance(levels.player_for(self._options.level), Budget)

    def stop(self) -> None:
        self._is_stopped = True
        self._may_answer.set()

    def hit(self) -> None:
        """The opponent has played the move that was pondered, so the clock runs from now."""
        if self._hit_at == math.inf:
            self._hit_at = self._now()
            if not self._limits.infinite:
                self._may_answer.set()

    def answer(self, game: Game | None, seconds_spent: float) -> None:
        """`seconds_spent` went on setting the position up, while the clock already ran."""
        self._start = self._now() - seconds_spent
        best, *rest = ([] if game is None else self._best_line(*game)) or ["0000"]
        self._may_answer.wait()
        if self._limits.ponder and self._last_report:
            # A program may drop all that it hears before `ponderhit`, and the search may be over.
            self._say(self._last_report)
        reply = f" ponder {rest[0]}" if rest and self._options.ponder else ""
        self._say(f"bestmove {best}{reply}")

    def _best_line(self, position: Position, seen: list[str]) -> list[str]:
        legal = legal_actions(position)
        if not legal:
            score = "mate 0" if is_in_check(position, position.turn) else "cp 0"
            self._say(f"info depth 0 score {score}")
            return []
        named = self._named(position, legal)
        plain = orthodox.without_castling(position)
        is_asked = self._limits.mate_plies or any(map(orthodox.is_special, named))
        if plain is None or is_asked or not self._searches:
            return self._search(position, seen, named)
        # It plays worse if it counts on castling and then doesn't, so only a mate brings that in.
        line = self._search(plain, seen, named, may_lose=False)
        return line or self._search(position, seen, named)

    def _search(
        self, position: Position, seen: list[str], named: list[Action], may_lose: bool = True
    ) -> list[str]:
        """The best line. Unless it `may_lose`, it is empty as soon as every move is mated."""
        level, budget = self._options.level, budget_for(self._limits, self._options, position.turn)

        def should_stop() -> bool:
            deadline = max(self._start, self._hit_at) + budget.seconds
            return self._is_stopped or self._now() >= deadline

        legal = legal_actions(position)
        usual = named or [each for each in legal if not orthodox.is_special(each)] or legal
        search = Search(position, seen, FITTED, self._random, self._options.megabytes)
        search.meter.limit(budget.nodes, should_stop)
        if not self._searches:
            # The search only scores their move.
            search.narrow([levels.pick(position, seen, level, usual, self._random)], [])
        else:
            search.narrow(usual, [] if named else [each for each in legal if each not in usual])
        is_timed = self._limits.seconds_on_clock(position.turn) is not None
        if search.is_forced and is_timed:
            budget = Budget(min(budget.depth, _GLANCE), budget.nodes, budget.seconds)
        return self._deepen(search, (position, seen), budget, should_stop, may_lose)

    def _named(self, position: Position, legal: list[Action]) -> list[Action]:
        """The legal ones of `searchmoves`."""
        named = []
        for move in self._limits.searchmoves:
            action = orthodox.find_move(position, move)
            if action is not None and action in legal:
                named.append(action)
            else:
                self._say(f"info string {move!r} is illegal here, and isn't searched.")
        return named

    def _deepen(
        self,
        search: Search,
        game: Game,
        budget: Budget,
        should_stop: Callable[[], bool],
        may_lose: bool,
    ) -> list[str]:
        (position, seen), score, best = game, None, search.best
        with contextlib.suppress(OutOfBudget):
            while search.depth < budget.depth:
                search.deepen()
                score, best = search.score, search.best
                if score < -DECISIVE and not may_lose:
                    return []
                self._report(search, position, score, search.line(search.options[0]))
                if search.is_decided or self._is_mate_asked_for(score) or should_stop():
                    break
            turns = (min(self._plies_to_try_in_full(search), budget.depth) + 1) // 2
            prover = Prover(seen, search.meter, search.best_in)
            actions = [option.action for option in search.options]
            if not should_stop() and (win := prover.quickest_win(position, actions, turns)):
                return self._report(search, position, win_in(win[1]), prover.line(position, *win))
        if search.best != best and search.score > -DECISIVE:
            # A depth was cut short. It can show a better move, but not that every move loses.
            score = search.score
        return self._report(search, position, score, search.line(search.options[0]))

    def _is_mate_asked_for(self, score: int) -> bool:
        return score > DECISIVE and WIN - score <= (self._limits.mate_plies or 0)

    def _plies_to_try_in_full(self, search: Search) -> int:
        """The usual search leaves moves out, so it can miss a mate or find a longer one first."""
        if self._limits.mate_plies is not None:
            return 0 if self._is_mate_asked_for(search.score) else self._limits.mate_plies
        return WIN - search.score - 2 if self._limits.infinite and search.score > DECISIVE else 0

    def _report(
        self, search: Search, position: Position, score: int | None, line: list[Action]
    ) -> list[str]:
        """Returns the line that it reported."""
        moves, seconds = _line_text(position, line), self._now() - self._start
        parts = [f"info depth {search.depth}"]
        if score is not None:
            parts.append(f"score {_score_text(score)}")
        parts.append(f"nodes {search.nodes} nps {round(search.nodes / max(seconds, 0.001))}")
        parts.append(f"hashfull {search.table.permille} time {round(1000 * seconds)}")
        self._last_report = " ".join([*parts, "pv", *moves])
        self._say(self._last_report)
        return moves


def _line_text(position: Position, line: list[Action]) -> list[str]:
    moves = []
    for action in line:
        moves.append(orthodox.move_text(position, action))
        after = advance(position, action)
        assert after is not None
        position = after
    return moves


def _score_text(score: int) -> str:
    if abs(score) < DECISIVE:
        return f"cp {score}"
    moves = turns_to_end(score)
    return f"mate {moves if score > 0 else -moves}"
