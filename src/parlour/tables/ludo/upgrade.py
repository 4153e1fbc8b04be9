"""Reads a record of format 1, whose snapshot held the players, the rules and a sentence."""

import msgspec

from parlour.errors import ParlourError
from parlour.ludo.board import Colour
from parlour.ludo.game import GameState, state_of
from parlour.ludo.rules import HouseRule, Tokens
from parlour.tables import codec
from parlour.tables.codec import Data, Json
from parlour.tables.ludo.record import LOCAL_AIDS, ONE_AGAINST_THREE, Entry, Scenario, Snapshot
from parlour.tables.ludo.replay import opening, play_entry
from parlour.tables.seats import Seat


class _Game(Data, frozen=True):
    tokens: Tokens
    turn: Colour
    die: int | None
    rolls: int
    rules: tuple[HouseRule, ...] = ()
    sixes: int = 0


class _Snapshot(Data, frozen=True):
    game: _Game
    news: str
    """What the last action did, in English. The log tells the same."""
    players: tuple[Seat, ...] = ONE_AGAINST_THREE
    room_rolls: int = 0
    is_doubted: bool = False


class _Record(Data, frozen=True):
    format: int
    game: str
    rules: int
    seed: str
    snapshot: _Snapshot
    log: list[Entry]


def from_format_1(data: Json) -> Json:
    record = codec.convert(data, _Record, "record")
    old, game = record.snapshot, record.snapshot.game
    scenario = Scenario(old.players, LOCAL_AIDS, game.rules)
    state = GameState(game.tokens, game.turn, game.die, game.rolls, game.sixes)
    previous = _before_last(scenario, record.log)
    snapshot = Snapshot(state, previous, old.room_rolls, old.is_doubted)
    return msgspec.to_builtins({**data, "format": 2, "scenario": scenario, "snapshot": snapshot})


def _before_last(scenario: Scenario, log: list[Entry]) -> GameState | None:
    """None if the log is empty, or can't be played."""
    try:
        game = opening(scenario, seed=0)
        for entry in log[:-1]:
            play_entry(game, entry)
    except ParlourError:
        return None
    return state_of(game) if log else None
