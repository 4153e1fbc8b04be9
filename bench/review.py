"""How long a review takes on the server, and how often a far deeper search bears its marks out."""

import sys
import time
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from random import Random
from typing import Final

from bench import bystander
from bench.game import Figure
from bench.player import open_game
from bench.report import report
from parlour.chess.ai import review
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.levels import EXPERT, HARD, choose
from parlour.chess.formats.notation import action_text
from parlour.local.chess.scenarios import FIRST
from parlour.tables.chess import commands as do
from parlour.tables.chess.jobs import situation_of
from parlour.tables.chess.table import ChessTable
from tools.serving import Server

_ACTIONS: Final = 60
_GAMES: Final = 4
_FIRST_SEED: Final = 1000
_CARELESS_SHARE: Final = 0.25
_DEEPER: Final = Budget(EXPERT.depth, 10 * review.BUDGET.nodes, 60)


def games() -> list[ChessTable]:
    """Random armies, played by Hard with some of Normal's slips, and resigned after 60 actions."""
    played = map(_played, count(_FIRST_SEED))
    return list(islice(filter(None, played), _GAMES))


def _played(seed: int) -> ChessTable | None:
    table, random = ChessTable.start(FIRST, seed), Random(seed)
    for colour in ("white", "black"):
        table.handle(colour, do.RandomArmy())
        table.handle(colour, do.Done(is_confirmed=True))
    for _ in range(_ACTIONS):
        position, seen = table.position, table.playing().history.match.seen
        action = choose(
            position, seen, "normal" if random.random() < _CARELESS_SHARE else HARD, random
        )
        table.handle(table.player, do.Act(action_text(position, action), is_confirmed=True))
        if table.is_over:
            return None
    table.handle(table.player, do.Resign())
    return table


def _review(tables: list[ChessTable], server: Server) -> list[Figure]:
    seconds = []
    for table in tables:
        with open_game(server, "chess", record=table.record()) as player:
            start = time.perf_counter()
            for actions in range(_ACTIONS):
                player.review(actions)
            seconds.append(time.perf_counter() - start)
    return [Figure(f"Slowest of {_GAMES} games of {_ACTIONS} actions", max(seconds), 20, "s")]


def figures() -> Iterator[tuple[str, Figure]]:
    return bystander.figures({"Review": partial(_review, games())})


def agreement() -> Iterator[tuple[str, Figure]]:
    pairs = []
    for table in games():
        for count_before, entry in enumerate(table.playing().history.entries):
            compare = partial(
                review.compare, situation_of(table.playing(), count_before), entry.action
            )
            pairs.append((compare(review.BUDGET).mark, compare(_DEEPER).mark))
    serious = ("mistake", "blunder")
    marked = [deeper for own, deeper in pairs if own in serious]
    due = [own for own, deeper in pairs if deeper in serious]
    for name, marks in (("Mistakes and blunders", marked), ("The deeper search's", due)):
        yield "review", Figure(name, len(marks), None)
        yield "review", Figure("Of those, marked by the other too", sum(map(bool, marks)), None)


if __name__ == "__main__":
    sys.exit(report(list(agreement() if "agreement" in sys.argv else figures())))
