"""`parlour ludo`."""

import json
from dataclasses import asdict
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from parlour import chance
from parlour.cli.failure import fail
from parlour.ludo.board import COLOURS
from parlour.ludo.bots import BOTS
from parlour.ludo.simulation import Summary, play_games, summarise

app = typer.Typer(help="Ludo Loop's tools.", no_args_is_help=True)


@app.command()
def simulate(
    bots: Annotated[
        str, typer.Option(help="The bots for Red, Blue, Yellow and Green, with commas between.")
    ] = "classic,classic,classic,classic",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int | None, typer.Option(help="Makes the run repeatable.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play whole games between bots, and total them."""
    names = [name.strip().lower() for name in bots.split(",")]
    if len(names) != len(COLOURS):
        fail(f"--bots needs {len(COLOURS)} names, one for each seat, and has {len(names)}.")
    for name in names:
        if name not in BOTS:
            fail(f"there is no bot called {name!r}. The bots are: {', '.join(BOTS)}.")
    seed = chance.new_seed() if seed is None else seed
    progress = Console(stderr=True)
    outcomes = track(
        play_games([BOTS[name] for name in names], games, seed),
        "Playing",
        total=games,
        console=progress,
        transient=True,
        disable=not progress.is_terminal,
    )
    summary = summarise(outcomes)
    if as_json:
        print(json.dumps(asdict(summary)))
    else:
        _print_table(summary, names)


def _print_table(summary: Summary, names: list[str]) -> None:
    table = Table("Seat", "Bot", "Wins", "Share")
    for colour, name, wins in zip(COLOURS, names, summary.wins, strict=True):
        table.add_row(colour.title(), name, str(wins), f"{wins / summary.games:.1%}")
    Console().print(table)
    print(f"A game took {summary.mean_rolls:.0f} rolls and {summary.mean_captures:.0f} captures.")
