"""A progress bar for the long commands."""

from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track

T = TypeVar("T")


def with_progress(games: Iterable[T], total: int) -> Iterable[T]:
    """It goes to a terminal's stderr, so that piped output stays clean."""
    console = Console(stderr=True)
    return track(
        games, "Playing", total, console=console, transient=True, disable=not console.is_terminal
    )
