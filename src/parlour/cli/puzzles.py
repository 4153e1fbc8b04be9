"""`parlour chess puzzles`."""

from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.table import Column, Table

from parlour.cli.failure import fail
from parlour.content.puzzles import THEMES, all_puzzles
from parlour.text import quoted


def puzzles(
    theme: Annotated[
        str | None, typer.Option(help="Only those that depend on this kind or power.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print them whole, as a list.")] = False,
) -> None:
    """List the puzzles. Only the JSON has their positions and solutions."""
    wanted = None if theme is None else theme.strip().lower()
    if wanted is not None and wanted not in THEMES:
        fail(f"There is no theme {quoted(wanted)}. The themes are {', '.join(sorted(THEMES))}.")
    listed = [puzzle for puzzle in all_puzzles() if wanted is None or wanted in puzzle.themes]
    if as_json:
        print(msgspec.json.encode(listed).decode())
        return
    numbers = (Column(title, justify="right") for title in ("Wins in", "Grade"))
    table = Table("Id", "To move", *numbers, "Themes", box=None)
    for puzzle in listed:
        themes = ", ".join(puzzle.themes)
        table.add_row(puzzle.id, puzzle.turn, str(puzzle.wins_in), str(puzzle.grade), themes)
    Console().print(table)
