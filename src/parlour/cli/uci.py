"""The Universal Chess Interface, so that other programs can play the AI at ordinary chess."""

import math
import sys
import threading
import time
from collections.abc import Callable, Iterable
from itertools import pairwise
from random import Random
from typing import Final

from parlour import __version__
from parlour.chess import orthodox
from parlour.chess.ai import levels
from parlour.chess.ai.levels import LEVELS, STRENGTHS, Budget, Level
from parlour.chess.ai.search import Search
from parlour.chess.ai.transpositions import DECISIVE, WIN
from parlour.chess.position import Position
from parlour.chess.squares import WHITE
from parlour.chess.turn import has_legal_action

_LAG_SECONDS: Final = 0.02
_LIMITS: Final = ("movetime", "wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes")


class Engine:
    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._level: Level = "expert"
        self._strength = STRENGTHS[-1]
        self._game: tuple[Position, list[str]] | None = orthodox.replay(orthodox.START, [])
        self._stop = threading.Event()
        self._thinker: threading.Thread | None = None
        self._is_endless = False

    def run(self, lines: Iterable[str]) -> None:
        for line in lines:
            command, *words = line.lstrip("\ufeff").split() or [""]
            if command == "quit":
                self._stop.set()
                break
            try:
                self._obey(command, words)
            except ValueError as error:
                self._say(f"info string {error}")
        self._finish()

    def _obey(self, command: str, words: list[str]) -> None:
        if command == "uci":
            self._introduce()
        elif command == "isready":
            self._say("readyok")
        elif command == "setoption":
            self._set_option(" ".join(words).lower())
        elif command == "position":
            self._set_position(words)
        elif command == "go":
            self._go(words)
        elif command == "stop":
            self._stop.set()
            self._finish()
        elif command not in ("", "ucinewgame", "debug", "ponderhit"):
            raise ValueError(f"Unknown command: {command}")

    def _introduce(self) -> None:
        choices, full = " ".join(f"var {level}" for level in LEVELS), STRENGTHS[-1]
        self._say(f"id name Parlour {__version__}")
        self._say("id author The Parlour project")
        self._say(f"option name Level type combo default expert {choices}")
        self._say(f"option name Strength type spin default {full} min {STRENGTHS[0]} max {full}")
        self._say("uciok")

    def _set_option(self, text: str) -> None:
        name, _, value = text.removeprefix("name ").partition(" value ")
        if name == "level" and value in LEVELS:
            self._level = value
        elif name == "strength" and value.isdecimal() and int(value) in STRENGTHS:
            self._strength = int(value)
        else:
            raise ValueError(f"Can't set {name!r} to {value!r}: see the options that `uci` lists.")

    def _set_position(self, words: list[str]) -> None:
        start, _, moves = " ".join(words).partition("moves")
        fen = orthodox.START if start.strip() == "startpos" else start.removeprefix("fen ")
        # If this one can't be read, a move for the one before would be wrong too.
        self._game = None
        self._game = orthodox.replay(fen, moves.split())

    def _go(self, words: list[str]) -> None:
        self._finish()
        limits = {
            name: int(value)
            for name, value in pairwise(words)
            if name in _LIMITS and value.lstrip("-").isdecimal()
        }
        self._is_endless = "infinite" in words
        self._stop.clear()
        self._thinker = threading.Thread(target=self._answer, args=(self._game, limits))
        self._thinker.start()

    def _finish(self) -> None:
        if self._is_endless:
            self._stop.set()
        if self._thinker is not None:
            self._thinker.join()

    def _answer(self, game: tuple[Position, list[str]] | None, limits: dict[str, int]) -> None:
        move = (
            "0000" if game is None or not has_legal_action(game[0]) else self._move(*game, limits)
        )
        if self._is_endless:
            self._stop.wait()
        self._say(f"bestmove {move}")

    def _move(self, position: Position, seen: list[str], limits: dict[str, int]) -> str:
        budget, start = self._budget(position, limits), time.monotonic()

        def report(search: Search) -> None:
            elapsed = time.monotonic() - start
            self._say(
                f"info depth {search.depth} score {_score(search.score)} nodes {search.nodes} "
                f"time {round(1000 * elapsed)} pv {orthodox.move_text(position, search.best)}"
            )

        if self._level in ("easy", "normal"):
            action = levels.choose(position, seen, self._level, budget, Random())
        else:
            stop = self._stop.is_set
            action = levels.think(
                position, seen, budget, Random(), is_stopped=stop, report=report
            ).best
        return orthodox.move_text(position, action)

    def _budget(self, position: Position, limits: dict[str, int]) -> Budget:
        """Expert at full strength takes all that it is given. The others keep their own limits."""
        own = levels.budget_for(self._level, self._strength)
        if own == levels.EXPERT and (limits or self._is_endless):
            own = Budget(own.depth, sys.maxsize // 2, math.inf)
        colour = "w" if position.turn == WHITE else "b"
        seconds = limits["movetime"] / 1000 if "movetime" in limits else math.inf
        if f"{colour}time" in limits:
            left, increment = limits[f"{colour}time"] / 1000, limits.get(f"{colour}inc", 0) / 1000
            seconds = min(seconds, levels.time_for_a_move(left, increment))
        return Budget(
            min(own.depth, limits.get("depth", own.depth)),
            min(own.nodes, limits.get("nodes", own.nodes)),
            min(own.seconds, seconds - _LAG_SECONDS),
        )


def _score(score: int) -> str:
    if abs(score) < DECISIVE:
        return f"cp {score}"
    moves = (WIN - abs(score) + 1) // 2
    return f"mate {moves if score > 0 else -moves}"
