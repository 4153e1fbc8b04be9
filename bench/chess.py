"""Point Draft Chess's benchmark."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Final

from bench.game import Figure, Game, latency
from bench.player import Player, sit_down
from parlour.tables.chess.armies import STARTERS
from parlour.tables.chess.table import ChessTable
from tools.serving import Server

_GAMES_PER_ARMY: Final = 2


def _time_commands(server: Server) -> Iterator[Figure]:
    """Each starter army is drafted piece by piece, then plays at random until its game ends."""
    seconds = []
    for seed, army in enumerate(STARTERS * _GAMES_PER_ARMY):
        table = ChessTable.open(None, None, count(seed).__next__)
        with sit_down(server, "chess", ChessTable.schema.record.write(table.record())) as player:
            _draft(player, army.code)
            _play(player, Random(seed))
        seconds += player.seconds
    yield latency(seconds)


def _draft(player: Player, code: str) -> None:
    for entry in code.split(","):
        kind, square = entry.split(":")
        if kind != "king":
            player.command(type="place", kind=kind, square=square)
    player.command(type="done", is_confirmed=True)


def _play(player: Player, random: Random) -> None:
    while player.view["phase"] != "over":
        if player.view["awaits_ai"]:
            player.let_bot_act()
        else:
            option = random.choice(player.view["options"]["legal"])
            player.command(type="act", action=option["action"], is_confirmed=True)


CHESS: Final = Game("chess", 250, 'main[aria-busy="false"] .square', _time_commands)
