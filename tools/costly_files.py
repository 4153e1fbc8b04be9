"""Files that cost a backend the most for their size. Tests and benchmarks send them."""

import base64
import itertools
import json
from functools import cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from parlour.local.chess import codes, copied_text, scenarios
from parlour.local.chess.games import MOST_FOR_TWO
from parlour.local.chess.profile import MOST_ARMIES, Profile, SavedArmy
from parlour.local.chess.results import OUTCOMES, Results
from parlour.protocol.messages import GameName
from parlour.tables.chess.commands import Act, Done
from parlour.tables.chess.guide import guide
from parlour.tables.chess.saved import ChessRecord
from parlour.tables.chess.scenario import Draft, PresetArmy
from parlour.tables.chess.table import ChessTable
from parlour.tables.clocks import TimeControl
from parlour.tables.codec import Json
from parlour.tables.files import MARKS, MOST_SAVED_GAMES, GameInFile, write
from parlour.tables.records import game_id


class CostlyFile(NamedTuple):
    game: GameName
    """The game to name in the hello."""
    text: str

    @property
    def query(self) -> Json:
        """For an `ask` that previews it."""
        return {"type": "preview-file", "content": base64.b64encode(self.text.encode()).decode()}

    @property
    def command(self) -> Json:
        """For a `request` that loads it."""
        return self.query | {"type": "load-file"}


def parked_games(count: int = MOST_SAVED_GAMES, unpacked: int = 1_500_000) -> CostlyFile:
    """About 105 kB of format 1, whose profile packs games that each inflate to `unpacked` bytes."""
    text = copied_text.pack(f'{{"log":[{",".join(["[]"] * (unpacked // 3))}]}}')
    parked = [{"room": codes.new_code(n), "summary": "", "text": text} for n in range(count)]
    return _chess_profile({"format": 1, "parked": parked})


def saved_armies(count: int = 3500, format: int = 2) -> CostlyFile:
    """Armies that all have one name, so each needs a number. 3,500 come to about 160 kB."""
    squares = [file + rank for file in "abcdefgh" for rank in "12"]
    placings = itertools.chain.from_iterable(
        itertools.permutations(squares, n) for n in range(1, 6)
    )
    army_codes = (",".join(f"pawn:{square}" for square in each) for each in placings)
    armies = [{"name": "A", "code": code} for code in itertools.islice(army_codes, count)]
    return _chess_profile({"format": format, "armies": armies})


def nested_lists(game: GameName = "chess", size: int = 4_000_000) -> CostlyFile:
    """Its game is `size` bytes of lists, none of them too deep to be read."""
    nest = "[" * 50 + "]" * 50
    lists = ",".join([nest] * (size // (len(nest) + 1)))
    return CostlyFile(game, f'{{"parlour":"{MARKS[game]}","format":2,"game":[{lists}]}}')


def full_device(results: int = 20_000) -> CostlyFile:
    """The largest honest file: every game for two is long, and the profile holds years of play."""
    record = long_chess_game()
    first, *others = (
        GameInFile(replace(record, seed=f"{n:032x}"), codes.new_code(n))
        for n in range(MOST_FOR_TWO)
    )
    code = guide().ready_armies[1].code
    profile = Profile(
        results=Results({game_id(n): OUTCOMES[0] for n in range(results)}),
        armies=tuple(SavedArmy(f"Army {n}", code) for n in range(MOST_ARMIES)),
    )
    text = write("chess", game=first.record, code=first.code, others=others, profile=profile)
    return CostlyFile("chess", text)


@cache
def long_chess_game(actions: int = 400) -> ChessRecord:
    """An unfinished game for two, with as many special pieces as a draft can hold."""
    rng, ready = Random(1), guide().ready_armies
    start = Draft((PresetArmy(ready[1].code), PresetArmy(ready[3].code)))
    scenario = replace(scenarios.FIRST, start=start, time_control=TimeControl(600, 5))
    while True:
        table = ChessTable.start(scenario, rng.getrandbits(128))
        for seat in table.seats:
            table.handle(seat.colour, Done(is_confirmed=True))
        history = table.playing().history
        while not table.is_over and len(history.entries) < actions:
            table.handle(table.on_turn.colour, Act(rng.choice(history.match.legal()), True))
        if not table.is_over:
            return table.record()


def _chess_profile(profile: Json) -> CostlyFile:
    document = {"parlour": MARKS["chess"], "format": profile["format"], "profile": profile}
    return CostlyFile("chess", json.dumps(document, separators=(",", ":")))
