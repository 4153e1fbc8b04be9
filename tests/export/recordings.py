"""Seeds and commands for whole games, written afresh from today's rules and pieces."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import cycle
from random import Random
from typing import get_args

from parlour import IllegalAction
from parlour.chess.ai.levels import LEVELS
from parlour.chess.pieces import DRAFTABLE, PACKS
from parlour.chess.pieces.powers import POWERS
from parlour.ludo.board import COLOURS
from parlour.ludo.bots import BOTS
from parlour.ludo.rules import HouseRule
from parlour.tables import codec
from parlour.tables.chess import achievements
from parlour.tables.chess import commands as do
from parlour.tables.chess.profile import Preferences, Profile
from parlour.tables.ludo import commands as ludo
from parlour.tables.ludo.seating import Player
from tests.export.replay import frozen_time
from tests.tables.chess.helpers import EASY, drafting, layout, think
from tests.tables.chess.random_commands import random_command
from tests.tables.samples import sample

UNLOCKED = replace(EASY, achievements=tuple(each.key for each in achievements.ACHIEVEMENTS))
KINDS = [kind for kind in DRAFTABLE if kind.key != "king"]
PLIES = 40


class Recorder:
    def __init__(self, seed):
        self.seed, self.random = seed, Random(seed)
        self.table = drafting(seed, UNLOCKED)
        self.commands = []

    def do(self, *commands):
        for command in commands:
            self.commands.append(codec.encode(command, do.Command))
            self.table.handle(command)
            with frozen_time():
                think(self.table)

    def play(self, plies):
        """Captures and abilities before quiet moves, since those are where luck comes in."""
        while plies and (legal := self.table.view().options.legal):
            lively = [option for option in legal if option.manner != "move"]
            self.do(do.Act(self.random.choice(lively or legal).action, is_confirmed=True))
            plies -= 1

    def recording(self):
        profile = codec.encode(UNLOCKED, Profile)
        return {"game": "chess", "seed": self.seed, "commands": self.commands, "profile": profile}


def every_piece():
    """Hotseat games with neutrals, which between them field every kind and every power."""
    kinds, fielded = cycle(KINDS), set()
    powers = [*POWERS, *[None] * (len(KINDS) // 6 + 1 - len(POWERS))]
    for seed, power in enumerate(powers):
        game = Recorder(seed)
        game.do(do.CreateRoom(), *(do.SetPack(pack, True) for pack in PACKS), do.SetNeutrals(True))
        game.do(do.SetPower(power))
        for _ in range(2):
            army = [
                f"{kind.key}:{file}{kind.home_ranks}"
                for file, kind in zip("acf", kinds, strict=False)
            ]
            game.do(
                do.LoadArmy(",".join([*army, "pawn:e2", "pawn:h2"])), do.Done(is_confirmed=True)
            )
        fielded |= {entry.split()[1] for entry in layout(game.table).split(", ")}
        game.play(PLIES)
        yield f"pieces {seed}", game.recording()
    assert fielded >= {kind.key for kind in KINDS}


def every_level():
    game = Recorder(100)
    game.do(do.RandomArmy(), do.Done(is_confirmed=True))
    for level in LEVELS:
        game.do(do.SetPreferences(Preferences(level=level, strength=1)))
        game.play(2)
    yield "levels", game.recording()


def restless_player():
    game = Recorder(200)
    for _ in range(80):
        command = random_command(game.random, game.table, game.table.view())
        if not isinstance(command, do.SetPreferences | do.Hint):
            with suppress(IllegalAction):
                game.do(command)
    yield "restless", game.recording()


def ludo_bots():
    """With no person at the table, a game plays itself to the end."""
    bots = cycle(BOTS)
    for seed, rules in enumerate([(), get_args(HouseRule)]):
        players = tuple(Player(colour, next(bots)) for colour in COLOURS[:: 1 if rules else 2])
        commands = [codec.encode(ludo.SetUp(players, rules), ludo.Command)]
        yield f"ludo {seed}", {"game": "ludo", "seed": seed, "commands": commands}


def released_records():
    for game, name in [("ludo", "ludo-1-record.json"), ("chess", "chess-1-follow-up.json")]:
        saved = json.loads(sample(name))
        record = saved["game"] if "parlour" in saved else saved
        yield name, {"game": game, "seed": 0, "commands": [], "record": record}


def recordings():
    makers = (every_piece, every_level, restless_player, ludo_bots, released_records)
    return {name: game for make in makers for name, game in make()}
