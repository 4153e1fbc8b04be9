"""`parlour chess`."""

import io
import json
import re
import sys
import time
from functools import partial
from math import inf
from random import Random
from typing import Annotated, Final

import typer

from parlour import chance
from parlour.chess.ai import analysis, arena
from parlour.chess.ai.analysis import AnalysisRequest
from parlour.chess.ai.bot import Situation
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.levels import EXPERT, STRENGTHS, Level, player_for
from parlour.chess.core import turn as turns
from parlour.chess.core.digests import digest
from parlour.chess.core.endings import result_of
from parlour.chess.core.position import Position
from parlour.chess.draft import first_turn
from parlour.chess.formats.notation import action_text, set_up
from parlour.chess.formats.state import state_of
from parlour.chess.pieces import PACKS
from parlour.chess.settings import Settings
from parlour.cli import analysis_reports as reports
from parlour.cli import armies, puzzles
from parlour.cli.failure import fail
from parlour.cli.long_runs import play_all
from parlour.cli.options import AsJson, Jobs, print_score
from parlour.cli.uci.engine import Engine

app = typer.Typer(help="Point Draft Chess's tools.", no_args_is_help=True)

Layout = Annotated[str, typer.Option(help='Such as "white king e1, black king e8".')]
Turn = Annotated[str, typer.Option(help="The side to move.")]
Power = Annotated[str | None, typer.Option(help="The Supers' power.")]

_MOST_LINES: Final = 100


@app.command()
def perft(
    layout: Layout,
    depth: Annotated[int, typer.Option(min=0, max=20, help="How many actions deep.")],
    turn: Turn = "white",
    power: Power = None,
) -> None:
    """Count the action sequences of a length: by first action, then in all."""
    _, position = _set_up(layout, turn, power)
    total = 0 if depth else 1
    for action, after in turns.successors(position) if depth else ():
        count = turns.perft(after, depth - 1)
        print(f"{action_text(position, action)}: {count}", flush=True)
        total += count
    print(total)


@app.command()
def analyse(
    layout: Layout,
    turn: Turn = "white",
    power: Power = None,
    points: Annotated[str, typer.Option(metavar="W,B", help="Each side's points.")] = "0,0",
    credits: Annotated[str, typer.Option(metavar="W,B", help="Each side's Shop credits.")] = "0,0",
    nodes: Annotated[int, typer.Option(min=1, help="How many to search.")] = EXPERT.nodes,
    lines: Annotated[int, typer.Option(min=1, max=_MOST_LINES, help="How many to give.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Find the best actions in a position, each with its score and its line."""
    amounts = _pair("--points", points), _pair("--credits", credits)
    settings, position = _set_up(layout, turn, power, *amounts)
    if result := result_of(position):
        fail(f"The game is already over: {result.reason}.")
    situation = Situation(settings, state_of(position), frozenset([digest(position)]))
    report = analysis.analyse(AnalysisRequest(situation, Budget(EXPERT.depth, nodes, inf), lines))
    if as_json:
        print(json.dumps(reports.as_data(report)))
    else:
        reports.print_table(report)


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
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Play two levels against each other, on random drafts."""
    seed = chance.new_seed() if seed is None else seed
    play = partial(
        arena.play_game, (player_for(first, strength), player_for(second, strength)), seed
    )
    score = arena.Score.of(play_all(play, games, jobs))
    print_score(f"{first.title()} against {second.title()}", score, as_json)


app.command()(armies.prices)
app.command()(armies.duel)
app.command()(puzzles.puzzles)


def _set_up(
    layout: str,
    turn: str,
    power: str | None,
    points: tuple[int, int] = (0, 0),
    credits: tuple[int, int] = (0, 0),
) -> tuple[Settings, Position]:
    """With every pack on, and the turn begun."""
    settings = Settings(tuple(PACKS), power=power)
    try:
        setup = set_up(layout, settings, turn, points, credits)
    except ValueError as error:
        fail(str(error))
    return settings, first_turn(setup, setup.turn)


def _pair(option: str, text: str) -> tuple[int, int]:
    both = re.fullmatch(r"\s*([0-9]{1,6})\s*,\s*([0-9]{1,6})\s*", text)
    if both is None:
        fail(f"{option} needs White's and Black's, as whole numbers under a million, such as 9,0.")
    return int(both[1]), int(both[2])
