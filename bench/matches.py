"""The long matches that measure the AI's strength. `make matches` runs them all."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise, product
from math import inf
from pathlib import Path
from random import Random
from typing import Annotated, Final

import typer

import parlour
from bench import against_stockfish, versions
from parlour.chess.ai import arena, levels
from parlour.chess.ai.levels import LEVELS, Level
from parlour.chess.ai.meter import UNLIMITED
from parlour.chess.ai.skills import SKILLS, budget_at
from parlour.chess.core.squares import SQUARE_NAMES, WHITE
from parlour.chess.formats.notation import action_text, set_up
from parlour.chess.match import Match
from parlour.chess.settings import Settings
from parlour.cli.long_runs import play_all

_SEED: Final = 3000
"""No tuning uses it."""
_DEFENCE: Final = 5
"""The bare King's strength."""
_PAIRS_A_LOOK: Final = 10

app = typer.Typer(add_completion=False)
Jobs = Annotated[int | None, typer.Option(help="Games at once: one a core.")]
Games = Annotated[int, typer.Option(help="In each match.")]
Build = Annotated[Path, typer.Argument(exists=True, help="The other checkout's build/site.")]


@app.command()
def stockfish(elo: int = 2300, games: Games = against_stockfish.GAMES, jobs: Jobs = None) -> None:
    """Expert against Stockfish, each opening from both sides."""
    _report(f"Expert against Stockfish at {elo}", partial(against_stockfish.play, elo), games, jobs)


@app.command()
def versus(other: Build, seconds: float = 0.05, games: Games = 200, jobs: Jobs = None) -> None:
    """This build against another, with the same CPU time for each action."""
    contest = versions.Contest(_builds(other), UNLIMITED, seconds, _SEED)
    _report(f"Against {other}, at {seconds} s", contest.play, games, jobs)


@app.command()
def gain(other: Build, nodes: int = 3000, seed: int = 0) -> None:
    """Whether this build is stronger than another at equal nodes. It plays until it can tell."""
    contest, points = versions.Contest(_builds(other), nodes, inf, seed), list[float]()
    while abs(evidence := versions.evidence(points)) < 1:
        points += map(contest.play, range(len(points), len(points) + 2 * _PAIRS_A_LOOK))
        print(arena.Score.of(points), flush=True)
    print("A gain." if evidence > 0 else "No gain.")


@app.command()
def skills(
    lowest: int = SKILLS[0], highest: int = SKILLS[-1], games: Games = 100, jobs: Jobs = None
) -> None:
    """Each step of skill against the one below, and the first against Normal."""
    if lowest == SKILLS[0]:
        first = partial(arena.play_game, (budget_at(lowest), "normal"), _SEED)
        _report(f"Skill {lowest} against Normal", first, games, jobs)
    for lower, higher in pairwise(range(lowest, highest + 1)):
        play = partial(arena.play_game, (budget_at(higher), budget_at(lower)), _SEED + lower)
        _report(f"Skill {higher} against {lower}", play, games, jobs)


@app.command()
def ladder(games: Games = 100, jobs: Jobs = None) -> None:
    """Each level against the one below."""
    for lower, higher in pairwise(LEVELS):
        play = partial(
            arena.play_game, (levels.player_for(higher), levels.player_for(lower)), _SEED
        )
        _report(f"{higher.title()} against {lower.title()}", play, games, jobs)


@app.command()
def mates(jobs: Jobs = None) -> None:
    """Hard and Expert with one piece against a bare King."""
    for level, kind in product(LEVELS[2:], ("queen", "rook")):
        play = partial(_play_ending, level, kind)
        _report(f"{level.title()}'s King and {kind.title()} against King", play, 20, jobs)


def _builds(other: Path) -> tuple[str, str]:
    return str(Path(parlour.__file__).parent.parent), str(other.resolve())


def _report(title: str, play: Callable[[int], float], games: int, jobs: int | None) -> None:
    print(f"{title}: {arena.Score.of(play_all(play, games, jobs))}", flush=True)


def _play_ending(level: Level, kind: str, seed: int) -> float:
    random = Random(seed)
    match = _random_ending(kind, random)
    attack, defence = levels.budget_for(level), levels.budget_for("expert", _DEFENCE)
    while match.result is None:
        position = match.position
        budget = attack if position.turn == WHITE else defence
        action = levels.choose(position, match.seen, budget, random)
        match.play(action_text(position, action))
    return 1 if match.result.winner == "white" else 0.5


def _random_ending(kind: str, random: Random) -> Match:
    while True:
        king, piece, bare = random.sample(SQUARE_NAMES, 3)
        layout = f"white king {king}, white {kind} {piece}, black king {bare}"
        try:
            return Match.begin(set_up(layout, Settings()), seed=0)
        except ValueError:
            continue


if __name__ == "__main__":
    app()
