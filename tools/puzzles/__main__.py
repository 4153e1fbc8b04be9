"""Plays games for the themes that are short, and adds the best puzzles in them to the set."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Annotated, Final

import typer

from parlour.content.puzzles import THEMES, Puzzle
from tools.puzzles import records
from tools.puzzles.prospecting import prospect
from tools.puzzles.records import Mined
from tools.puzzles.selection import select

_BATCH: Final = 5
"""Games between two looks at which themes are short."""
_LOG: Final = Path("build/puzzles.jsonl")


def main(
    games: Annotated[int, typer.Option(min=0, help="How many more to play.")] = 500,
    add: Annotated[int, typer.Option(min=0, help="The most puzzles to add.")] = len(THEMES),
    theme: Annotated[list[str] | None, typer.Option(help="Play only for these themes.")] = None,
    log: Annotated[Path, typer.Option(help="Games to go on from.")] = _LOG,
) -> None:
    wanted = theme or list(THEMES)
    if unknown := set(wanted) - set(THEMES):
        raise typer.BadParameter(f"There is no theme {min(unknown)!r}.")
    mined, released = records.read_mined(log), records.read_released(records.RELEASED)
    first = 1 + max([-1, *(game.number for game in mined), *(each.game for each in released)])
    for start in range(first, first + games, _BATCH):
        numbers = range(start, min(start + _BATCH, first + games))
        themes = Random(start).choices(wanted, _shortages(mined, wanted), k=len(numbers))
        batch = [
            Mined(number, each, prospect(number, each))
            for number, each in zip(numbers, themes, strict=True)
        ]
        records.append(log, batch)
        mined += batch
        found = sum(len(game.candidates) for game in mined)
        print(f"{len(mined)} games have given {found} candidates.", flush=True)
    added = select(released, mined, len(released) + add)
    records.append(records.RELEASED, added)
    print(f"{len(added)} puzzles were added.")
    _report([*released, *added])


def _shortages(mined: list[Mined], themes: list[str]) -> list[float]:
    """For each theme. It falls as more games, with more mating patterns, give the theme."""
    games, mates = defaultdict[str, set[int]](set), defaultdict[str, set[str]](set)
    for game in mined:
        for candidate in game.candidates:
            games[candidate.puzzle.themes[0]].add(game.number)
            mates[candidate.puzzle.themes[0]].add(candidate.mate)
    return [(5 + min(len(games[theme]), len(mates[theme]))) ** -1.5 for theme in themes]


def _report(puzzles: list[Puzzle]) -> None:
    def tally(title: str, values: Iterable[int | str]) -> None:
        counts = sorted(Counter(values).items())
        print(f"{title}: " + ", ".join(f"{value}: {count}" for value, count in counts))

    tally("Wins in", (puzzle.wins_in for puzzle in puzzles))
    tally("Grade", (puzzle.grade for puzzle in puzzles))
    tally("Solutions", (len(puzzle.solutions) for puzzle in puzzles))
    tally("Theme", (puzzle.themes[0] for puzzle in puzzles))


if __name__ == "__main__":
    typer.run(main)
