"""The chess engine's speed, answering time and memory. Rates are of CPU time, from one run."""

import gc
import resource
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import count, islice
from math import inf
from multiprocessing import get_context
from random import Random
from statistics import quantiles
from typing import Final

import chess
import chess.engine

from bench.game import Figure
from parlour.chess.ai import arena, bot, levels
from parlour.chess.ai.bot import SearchRequest, Situation
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.levels import EXPERT, Level
from parlour.chess.ai.thinking import think
from parlour.chess.core.turn import perft
from parlour.chess.formats import orthodox
from parlour.chess.formats.notation import layout_text, set_up
from parlour.chess.formats.state import state_of
from parlour.chess.match import Match
from parlour.chess.pieces import PACKS, standard
from parlour.chess.settings import Settings
from tools.uci_engines import find_engine

_ROUNDS: Final = 6
_PERFT_DEPTH: Final = 4
_SEARCH: Final = Budget(depth=60, nodes=40_000, seconds=inf)
_SPECIALS: Final = Settings(tuple(PACKS), bans=tuple(kind.key for kind in standard.KINDS))
_ANSWER_SECONDS: Final[dict[Level, float]] = {"hard": 0.5, "expert": 2}
_CROWD: Final = 30
_CROWDED_POSITIONS: Final = 20
_LONG_GAME: Final = 60
"""Expert's turns."""


class _Rate:
    def __init__(self) -> None:
        self._nodes, self._seconds = 0, 0.0

    def add(self, work: Callable[[], int]) -> None:
        start = time.process_time()
        self._nodes += work()
        self._seconds += time.process_time() - start

    @property
    def thousands(self) -> float:
        return self._nodes / self._seconds / 1000


def figures() -> Iterator[Figure]:
    yield from _speeds()
    for level, budget in _ANSWER_SECONDS.items():
        yield Figure(f"{level.title()} answers, 95th percentile", _answer_time(level), budget, "s")
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        peak, growth = fresh.submit(_memory).result()
    yield Figure("Expert's memory", peak, 150, "MB")
    yield Figure(f"What it keeps, from turn 10 to {_LONG_GAME}", growth, 1.1, "×")


def _speeds() -> Iterator[Figure]:
    """The three take turns, so that a busy machine slows them alike."""
    reference, own, search = _Rate(), _Rate(), _Rate()
    # With the game's own pieces, since those of UCI also look for castling and en passant.
    start = set_up(layout_text(orthodox.replay(orthodox.START, [])[0]), Settings())
    for seed in range(_ROUNDS):
        reference.add(lambda: _reference_perft(chess.Board(), _PERFT_DEPTH))
        own.add(lambda: perft(start, _PERFT_DEPTH))
        for deal in (2 * seed, 2 * seed + 1):
            search.add(partial(_search, _developed(_SPECIALS, deal, actions=10 * (deal % 3))))
    base = reference.thousands
    yield Figure(f"Perft, to python-chess's {base:.0f}k/s", own.thousands / base, 4, "×", 0, True)
    ratio = search.thousands / base
    yield Figure("Search of special pieces, to the same", ratio, 1.5, "×", 0, True)
    yield Figure("The ceiling: Fairy-Stockfish, to the same", _ceiling() / base, 0, "×", 0, True)


def _reference_perft(board: chess.Board, depth: int) -> int:
    if depth == 0:
        return 1
    nodes = 0
    for move in board.legal_moves:
        board.push(move)
        nodes += _reference_perft(board, depth - 1)
        board.pop()
    return nodes


def _search(match: Match) -> int:
    return think(match.position, match.seen, _SEARCH, Random(0)).nodes


def _ceiling() -> float:
    with chess.engine.SimpleEngine.popen_uci(find_engine("fairy-stockfish")) as engine:
        return engine.analyse(chess.Board(), chess.engine.Limit(time=2))["nps"] / 1000


def _developed(settings: Settings, seed: int, actions: int) -> Match:
    """A random draft after some random actions, short of any that would end the game."""
    match, random = arena.random_game(settings, seed), Random(seed)
    for _ in range(actions):
        trial = match.copy()
        trial.play(random.choice(trial.legal()))
        match = match if trial.result else trial
    return match


def _request(settings: Settings, match: Match, seed: int) -> SearchRequest:
    situation = Situation(settings, state_of(match.position), frozenset(match.seen))
    return SearchRequest(situation, EXPERT, seed)


def _crowded() -> Iterator[SearchRequest]:
    """Thirty pieces or more, by turns with Gravity Well charged and with the Shop open."""
    for seed in count():
        has_well = seed % 2 == 0
        settings = Settings(neutrals=True, power="gravity-well" if has_well else None)
        match = _developed(settings, seed, actions=8)
        position = match.position
        for piece in position.upkeep_pieces if has_well else ():
            position.replace(piece, piece.with_status(piece.status_with(charge=piece.form.period)))
        if not has_well:
            position.points, position.credits = (9, 9), (1, 1)
        if len(position.all_pieces()) >= _CROWD:
            yield _request(settings, match, seed)


def _answer_time(level: Level) -> float:
    seconds = []
    for request in islice(_crowded(), _CROWDED_POSITIONS):
        start = time.perf_counter()
        bot.answer(replace(request, player=levels.player_for(level)))
        seconds.append(time.perf_counter() - start)
    return quantiles(seconds, n=20, method="inclusive")[-1]


def _memory() -> tuple[float, float]:
    """The whole process's peak in megabytes, and the growth of what it keeps between turns."""
    kept, seed = list[int](), 0
    match = arena.random_game(Settings(), seed)
    while len(kept) < _LONG_GAME:
        match.play(bot.answer(_request(Settings(), match, seed)).action)
        gc.collect()
        kept.append(sys.getallocatedblocks())
        if match.result is not None:
            seed += 1
            match = arena.random_game(Settings(), seed)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3), kept[-1] / kept[9]
