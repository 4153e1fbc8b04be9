"""What the long commands share: the machine's cores, and a progress bar."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from rich.console import Console
from rich.progress import track

T = TypeVar("T")
Game = TypeVar("Game")


def with_progress(games: Iterable[T], total: int) -> Iterable[T]:
    """It goes to a terminal's stderr, so that piped output stays clean."""
    console = Console(stderr=True)
    return track(
        games, "Playing", total, console=console, transient=True, disable=not console.is_terminal
    )


def play_all(play: Callable[[int], T], games: int, jobs: int | None, batch: int = 1) -> list[T]:
    """The outcome of each numbered game. A worker is given `batch` games at a time."""
    return play_each(play, range(games), jobs, batch)


def play_each(
    play: Callable[[Game], T], games: Sequence[Game], jobs: int | None = None, batch: int = 1
) -> list[T]:
    workers = min(jobs or os.cpu_count() or 1, len(games) // batch)
    return list(with_progress(_outcomes(play, games, workers, batch), len(games)))


def _outcomes(
    play: Callable[[Game], T], games: Sequence[Game], workers: int, batch: int
) -> Iterator[T]:
    if workers < 2:
        yield from map(play, games)
        return
    # Ctrl-C reaches the workers too, and is this process's to handle.
    ignoring = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(workers, signal.signal, ignoring) as pool:
        yield from pool.imap(play, games, batch)
