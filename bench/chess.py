"""Point Draft Chess's benchmark."""

import time
from collections.abc import Callable, Iterator
from random import Random
from statistics import median
from typing import Final

from bench.game import Figure, Game, latency
from bench.player import Player, new_game
from parlour.content.ready_armies import READY_ARMIES
from parlour.tables import codec
from parlour.tables.chess.commands import Act
from parlour.tables.chess.table import ChessTable
from tools.costly_games import Costly, chains_in_contact, open_shop
from tools.serving import Server

_COSTLY_RUNS: Final = 9


def _time_commands(server: Server) -> Iterator[Figure]:
    """Each Classic ready army is drafted piece by piece, then plays at random to the end."""
    seconds = []
    for seed, code in enumerate(READY_ARMIES["classic"].values()):
        with new_game(server, "chess", seed) as player:
            _draft(player, code)
            _play(player, Random(seed))
        seconds += player.seconds
    yield latency(seconds)
    yield _time_costly("A move among thirty chaining pieces", chains_in_contact)
    yield _time_costly("A move with the Shop open", open_shop)


def _time_costly(name: str, build: Callable[[], Costly[ChessTable]]) -> Figure:
    """The table's own CPU time, for the command and the view that follows it."""
    seconds = []
    for _ in range(_COSTLY_RUNS):
        table, command = build()
        start = time.process_time()
        table.handle(table.on_turn.colour, codec.convert(command, Act, "command"))
        codec.encode(table.view())
        seconds.append(time.process_time() - start)
    return Figure(name, 1000 * median(seconds), 20, "ms")


def _draft(player: Player, code: str) -> None:
    for entry in code.split(","):
        kind, square = entry.split(":")
        if kind != "king":
            player.command(type="place", kind=kind, square=square)
    player.command(type="done", is_confirmed=True)


def _play(player: Player, random: Random) -> None:
    while (view := player.step["view"])["phase"] != "over":
        if view["turn"] != player.step["seat"]:
            player.let_bot_act()
        else:
            option = random.choice(view["options"]["legal"])
            player.command(type="act", action=option["action"], is_confirmed=True)


CHESS: Final = Game("chess", 250, 'main[aria-busy="false"] .square', _time_commands)
