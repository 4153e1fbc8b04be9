"""Point Draft Chess's benchmark."""

from collections.abc import Iterator
from random import Random
from typing import Final

from bench.game import Figure, Game, latency
from bench.player import Player, new_game
from parlour.tables.chess.guide import guide
from tools.serving import Server

_GAMES_PER_ARMY: Final = 2


def _time_commands(server: Server) -> Iterator[Figure]:
    """Each starter army is drafted piece by piece, then plays at random until its game ends."""
    seconds = []
    for seed, army in enumerate(guide().starters * _GAMES_PER_ARMY):
        with new_game(server, "chess", seed) as player:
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
    while (view := player.step["view"])["phase"] != "over":
        if view["turn"] != player.step["seat"]:
            player.let_bot_act()
        else:
            option = random.choice(view["options"]["legal"])
            player.command(type="act", action=option["action"], is_confirmed=True)


CHESS: Final = Game("chess", 250, 'main[aria-busy="false"] .square', _time_commands)
