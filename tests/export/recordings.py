"""Seeds and messages for whole games, written afresh from today's rules and pieces."""

from contextlib import suppress
from itertools import cycle
from random import Random
from typing import get_args

from msgspec.structs import replace

from parlour.chess.ai.levels import LEVELS
from parlour.chess.pieces import DRAFTABLE, PACKS
from parlour.chess.pieces.powers import POWERS
from parlour.local.chess.achievements import ACHIEVEMENTS
from parlour.local.chess.commands import CreateRoom, SetPreferences
from parlour.local.chess.profile import Preferences
from parlour.ludo.board import COLOURS
from parlour.ludo.bots import BOTS
from parlour.ludo.rules import HouseRule
from parlour.tables.chess import commands as do
from tests.export.replay import frozen_time
from tests.local.browser import Browser, Refused, as_json
from tests.local.chess.helpers import EASY
from tests.local.chess.random_commands import random_command
from tests.samples import sample_json

UNLOCKED = replace(EASY, achievements=tuple(each.key for each in ACHIEVEMENTS))
KINDS = [kind for kind in DRAFTABLE if kind.key != "king"]
PLIES = 40


class Recorder(Browser):
    """Notes the requests that it sends, and the records that it is asked for."""

    def __init__(self, seed):
        self.seed, self.random, self.messages = seed, Random(seed), []
        super().__init__("chess", profile=UNLOCKED, seed=seed)

    def tell(self, **message):
        if message["type"] in ("request", "fetched"):
            self.messages.append(as_json(message))
        return super().tell(**message)

    def do(self, *commands):
        for command in commands:
            self.send(command)
            self.ready()
            while job := self.session.job:
                with frozen_time():
                    self.finish(job.think())
                self.ready()

    def play(self, plies):
        """Captures and abilities before quiet moves, since those are where luck comes in."""
        while plies and (legal := self.view.options.legal):
            lively = [option for option in legal if option.type != "move"]
            self.do(do.Act(self.random.choice(lively or legal).action, is_confirmed=True))
            plies -= 1

    def recording(self):
        profile = as_json(UNLOCKED)
        return {"game": "chess", "seed": self.seed, "messages": self.messages, "profile": profile}


def requests(*commands):
    return [{"type": "request", "id": id, "command": each} for id, each in enumerate(commands)]


def every_piece():
    """Games for two with neutrals, which between them field every kind and every power."""
    kinds, fielded = cycle(KINDS), set()
    powers = [*POWERS, *[None] * (len(KINDS) // 6 + 1 - len(POWERS))]
    for seed, power in enumerate(powers):
        game = Recorder(seed)
        game.do(CreateRoom(), *(do.SetPack(pack, True) for pack in PACKS), do.SetNeutrals(True))
        game.do(do.SetPower(power))
        for _ in range(2):
            army = [
                f"{kind.key}:{file}{kind.home_ranks}"
                for file, kind in zip("acf", kinds, strict=False)
            ]
            game.do(
                do.LoadArmy(",".join([*army, "pawn:e2", "pawn:h2"])), do.Done(is_confirmed=True)
            )
        fielded |= {each.piece.kind for each in game.view.board.pieces}
        game.play(PLIES)
        yield f"pieces {seed}", game.recording()
    assert fielded >= {kind.key for kind in KINDS}


def every_level():
    game = Recorder(100)
    game.do(do.RandomArmy(), do.Done(is_confirmed=True))
    for level in LEVELS:
        game.do(SetPreferences(Preferences(level=level, strength=1)))
        game.play(2)
    yield "levels", game.recording()


def restless_player():
    game = Recorder(200)
    for _ in range(80):
        command = random_command(game.random, game, game.view)
        if not isinstance(command, SetPreferences | do.OfferDraw):
            with suppress(Refused):
                game.do(command)
    yield "restless", game.recording()


def ludo_bots():
    """With no person at the table, a game plays itself to the end."""
    bots = cycle(BOTS)
    for seed, rules in enumerate([(), get_args(HouseRule)]):
        players = [{"colour": each, "bot": next(bots)} for each in COLOURS[:: 1 if rules else 2]]
        messages = requests({"type": "set-up", "players": players, "rules": rules})
        yield f"ludo {seed}", {"game": "ludo", "seed": seed, "messages": messages}


def released_slots():
    """Each is upgraded, and chess's undo replays its log."""
    for name, messages in {"ludo-hotseat": [], "chess-morphs": requests({"type": "undo"})}.items():
        slot = sample_json(f"{name}.slot.json")
        saves = {"record": slot["record"], "profile": slot["profile"]}
        yield name, {"game": slot["record"]["game"], "seed": 0, "messages": messages, **saves}


def recordings():
    makers = (every_piece, every_level, restless_player, ludo_bots, released_slots)
    return {name: game for make in makers for name, game in make()}
