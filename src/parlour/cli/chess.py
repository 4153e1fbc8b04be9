"""`parlour chess`."""

import io
import json
import sys
import time
from dataclasses import asdict
from functools import partial
from random import Random
from typing import Annotated

import typer

from parlour import chance
from parlour.chess.ai import arena
from parlour.chess.ai.levels import STRENGTHS, Level
from parlour.chess.core import turn as turns
from parlour.chess.draft import first_turn
from parlour.chess.formats.notation import action_text, set_up
from parlour.chess.pieces import PACKS
from parlour.chess.settings import Settings
from parlour.cli.failure import fail
from parlour.cli.long_runs import play_all
from parlour.cli.uci.engine import Engine

app = typer.Typer(help="Point Draft Chess's tools.", no_args_is_help=True)


@app.command()
def perft(
    layout: Annotated[str, typer.Option(help='Such as "white king e1, black king e8".')],
    depth: Annotated[int, typer.Option(min=0, max=20, help="How many actions deep.")],
    turn: Annotated[str, typer.Option(help="The side to move.")] = "white",
    power: Annotated[str | None, typer.Option(help="The Supers' power.")] = None,
) -> None:
    """Count the action sequences of a length: by first action, then in all."""
    try:
        setup = set_up(layout, Settings(tuple(PACKS), power=power), turn)
    except ValueError as error:
        fail(str(error))
    position = first_turn(setup, setup.turn)
    total = 0 if depth else 1
    for action, after in turns.successors(position) if depth else ():
        count = turns.perft(after, depth - 1)
        print(f"{action_text(position, action)}: {count}", flush=True)
        total += count
    print(total)


@app.command()
def uci() -> None:
    """Play ordinary chess over the Universal Chess Interface."""
    lines = io.TextIOWrapper(sys.stdin.buffer, "utf-8", errors="replace")
    Engine(sys.stdout, time.monotonic, Random()).run(lines)


@app.command()
def match(
    first: Annotated[Level, typer.Argument(help="The level whose score is given.")],
    second: Annotated[Level, typer.Argument(help="Its opponent.")],
    games: Annotated[int, typer.Option(min=1, help="Each draft is played from both sides.")] = 20,
    seed: Annotated[int | None, typer.Option(help="Makes the drafts repeatable.")] = None,
    strength: Annotated[
        int, typer.Option(min=STRENGTHS[0], max=STRENGTHS[-1], help="Expert's.")
    ] = STRENGTHS[-1],
    jobs: Annotated[int | None, typer.Option(min=1, help="Games at once: one a core.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play two levels against each other, on random drafts."""
    seed = chance.new_seed() if seed is None else seed
    play = partial(arena.play_game, (first, second), seed, strength=strength)
    score = arena.Score.of(play_all(play, games, jobs))
    if as_json:
        print(json.dumps({**asdict(score), "score": score.share, "interval": score.interval}))
    else:
        print(f"{first.title()} against {second.title()}: {score}")
