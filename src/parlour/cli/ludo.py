"""`parlour ludo`."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Final

import typer
from rich.console import Console
from rich.table import Table

from parlour import chance
from parlour.cli.failure import fail
from parlour.cli.long_runs import play_all, with_progress
from parlour.errors import ParlourError
from parlour.local.files import LARGEST_COPY
from parlour.local.ludo import files
from parlour.ludo.bots import BOTS
from parlour.ludo.presets import RULE_SETS
from parlour.ludo.rules import HOUSE_RULES, Rules, rules_named
from parlour.ludo.simulation import SEATS, Series, Summary, margin
from parlour.ludo.tuning import ROUND, Tuner
from parlour.names import printable
from parlour.tables.ludo import replay
from parlour.tables.ludo.record import hash_of
from parlour.text.english import say

_BATCH: Final = 25
"""The games that a worker is given at a time."""

_RULE_NAMES: Final = ", ".join([*HOUSE_RULES, *RULE_SETS])
_RulesOption = Annotated[str, typer.Option(help=f"Any of {_RULE_NAMES}, with commas between.")]

app = typer.Typer(help="Ludo Loop's tools.", no_args_is_help=True)


@app.command()
def simulate(
    bots: Annotated[
        str, typer.Option(help=f"Two to four of {', '.join(BOTS)}, with commas between.")
    ] = "classic,classic,classic,classic",
    rules: _RulesOption = "",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int | None, typer.Option(help="Makes the run repeatable.")] = None,
    rotate: Annotated[bool, typer.Option("--rotate", help="Change seats for each game.")] = False,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="How many processes.", show_default="one a core")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play whole games between bots, and total them."""
    names, known = _listed(bots), {str(name): bot for name, bot in BOTS.items()}
    if len(names) not in SEATS:
        fail(f"--bots needs two to four names, one for each seat, and has {len(names)}.")
    for name in names:
        if name not in known:
            fail(f"there is no bot called {name!r}. The bots are: {', '.join(BOTS)}.")
    seed = chance.new_seed() if seed is None else seed
    series = Series([known[name] for name in names], seed, _house_rules(rules), rotate)
    summary = series.summarise(play_all(series.play, games, jobs, _BATCH))
    if as_json:
        print(json.dumps(asdict(summary)))
    else:
        _print_table(summary, names, rotate)


@app.command()
def tune(
    rounds: Annotated[int, typer.Option(min=1, help=f"Each is {ROUND} games.")] = 28,
    seed: Annotated[int, typer.Option(help="The same seed gives the same weights.")] = 1,
    rules: _RulesOption = "",
) -> None:
    """Improve the Sharp bot's weights against three Classic bots, and print them."""
    tuner = Tuner(seed, _house_rules(rules))
    *_, last = with_progress(tuner.run(rounds), rounds)
    print(json.dumps(tuner.weights, indent=4))
    Console(stderr=True).print(f"It won {last:.0%} of the last {ROUND} games.")


@app.command()
def verify(
    file: Annotated[Path, typer.Argument(help="A saved game, or a playable copy.")],
    noted: Annotated[
        str | None, typer.Option("--hash", help="The hash that you noted as the game began.")
    ] = None,
) -> None:
    """Recompute every roll and move of a saved game, and name the first that doesn't fit."""
    if noted is not None and not re.fullmatch("[0-9a-f]{64}", noted := noted.strip().lower()):
        fail("--hash needs all 64 hexadecimal digits of the hash.")
    try:
        with file.open("rb") as stream:
            table, claimed_hash, _ = files.read(stream.read(LARGEST_COPY + 1))
        verdict = replay.verify(table.record(), noted or claimed_hash, at_any_length=True)
    except OSError as error:
        fail(printable(f"{file} can't be read: {error.strerror}."))
    except ParlourError as error:
        fail(printable(f"{file}: {error}"))
    print(say(files.summary(table)), f"Hash: {hash_of(table.record())}", say(verdict), sep="\n")


def _listed(text: str) -> list[str]:
    return [name.strip().lower() for name in text.split(",") if name.strip()]


def _house_rules(text: str) -> Rules:
    names = [re.sub("[ _]", "-", name) for name in _listed(text)]
    try:
        return rules_named(rule for name in names for rule in RULE_SETS.get(name, [name]))
    except ValueError as error:
        fail(f"--rules: {error}")


def _print_table(summary: Summary, names: list[str], rotate: bool) -> None:
    table = Table("Seat", "Bot", "Wins", "Share", "95% interval")
    for colour, name, wins in zip(SEATS[len(names)], names, summary.wins, strict=True):
        share, spread = f"{wins / summary.games:.1%}", f"±{margin(wins, summary.games):.1%}"
        table.add_row("Each" if rotate else colour.title(), name, str(wins), share, spread)
    Console().print(table)
    print(f"A game took {summary.mean_rolls:.0f} rolls and {summary.mean_captures:.0f} captures.")
