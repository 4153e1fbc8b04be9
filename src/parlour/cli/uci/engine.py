"""Reads the commands. It never waits for a search, so `stop` and `isready` are always heard."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from random import Random
from typing import TextIO

from parlour import __version__
from parlour.chess.formats import orthodox
from parlour.cli.uci.limits import read_limits
from parlour.cli.uci.options import Options, declarations, with_option
from parlour.cli.uci.thinker import Game, Thinker


class Engine:
    def __init__(self, output: TextIO, now: Callable[[], float], random: Random) -> None:
        self._output, self._now, self._random = output, now, random
        self._output_lock = threading.Lock()
        self._options = Options()
        self._game: Game | None = orthodox.replay(orthodox.START, [])
        self._setup_seconds = 0.0
        self._thread = ThreadPoolExecutor(1)
        self._searches: dict[Thinker, Future[None]] = {}
        """A script may send `go` before the last is answered. They are answered in turn."""
        self._commands: dict[str, Callable[[list[str]], None]] = {
            "uci": self._introduce,
            "isready": lambda words: self._say("readyok"),
            "setoption": self._set_option,
            "position": self._set_position,
            "go": self._go,
            "stop": lambda words: self._stop(),
            "ponderhit": self._hit,
            **dict.fromkeys(("ucinewgame", "debug", "register"), lambda words: None),
        }

    def run(self, lines: Iterable[str]) -> None:
        """Until `quit`, or until the lines end and every search that has a limit is answered."""
        try:
            for line in lines:
                if not self._obey(line.lstrip("\ufeff").split()):
                    return
            self._stop_endless()
            wait(self._searches.values())
        finally:
            self._stop()
            self._thread.shutdown()

    def _obey(self, words: list[str]) -> bool:
        """Returns whether to go on. Unknown words before a command are skipped, as UCI asks."""
        for place, word in enumerate(words):
            if word == "quit":
                return False
            if word in self._commands:
                try:
                    self._commands[word](words[place + 1 :])
                except ValueError as error:
                    self._warn(str(error))
                return True
        if words:
            self._warn(f"Unknown command: {words[0]}")
        return True

    def _say(self, line: str) -> None:
        """A line may quote the input, so all but printable ASCII is escaped."""
        text = "".join(each if " " <= each <= "~" else ascii(each)[1:-1] for each in line)
        with self._output_lock:
            self._output.write(f"{text}\n")
            self._output.flush()

    def _warn(self, text: str) -> None:
        self._say(f"info string {text}")

    def _introduce(self, words: list[str]) -> None:
        names = f"id name Parlour {__version__}", "id author The Parlour project"
        for line in (*names, *declarations(), "uciok"):
            self._say(line)

    def _set_option(self, words: list[str]) -> None:
        self._options = with_option(self._options, words)

    def _set_position(self, words: list[str]) -> None:
        began = self._now()
        start, _, moves = " ".join(words).partition("moves")
        fen = orthodox.START if "startpos" in start.split() else start.split("fen ")[-1]
        # If this one can't be read, a move for the one before would be wrong too.
        self._game = None
        self._game = orthodox.replay(fen, moves.split())
        self._setup_seconds = self._now() - began

    def _go(self, words: list[str]) -> None:
        self._stop_endless()
        self._searches = {each: job for each, job in self._searches.items() if not job.done()}
        limits = read_limits(words, self._warn)
        thinker = Thinker(limits, self._options, self._say, self._now, self._random)
        search = self._thread.submit(thinker.answer, self._game, self._setup_seconds)
        search.add_done_callback(Future.result)  # Logs an error, which would otherwise go unseen.
        self._searches[thinker], self._setup_seconds = search, 0.0

    def _hit(self, words: list[str]) -> None:
        for thinker in self._searches:
            thinker.hit()

    def _stop_endless(self) -> None:
        for thinker in self._searches:
            if thinker.waits_for_stop:
                thinker.stop()

    def _stop(self) -> None:
        for thinker in self._searches:
            thinker.stop()
        wait(self._searches.values())
