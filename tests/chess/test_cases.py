"""The worked cases and perft counts, which are kept as data."""

import tomllib
from pathlib import Path

import pytest

from parlour import IllegalAction
from parlour.chess import Game
from parlour.chess.core.turn import perft
from parlour.chess.formats.notation import set_up
from parlour.chess.match import Match
from parlour.chess.pieces import PACKS
from parlour.chess.settings import Settings
from tests.chess.helpers import IS_COMPILED

DATA = Path(__file__).parent / "cases"


def load(name, table):
    entries = tomllib.loads((DATA / name).read_text(encoding="utf-8"))[table]
    return [pytest.param(entry, id=entry["name"]) for entry in entries]


@pytest.mark.parametrize("case", load("rules.toml", "case"))
def test_case(case):
    options = {key: case[key] for key in ("turn", "power", "points", "credits") if key in case}
    game = Game.from_layout(case["layout"], seed=7, **options)
    for action in case.get("play", "").split():
        game.play(action)

    entries = game.layout().split(", ")
    assert set(case.get("legal", "").split()) <= set(game.legal())
    for action in case.get("illegal", "").split():
        assert action not in game.legal()
        with pytest.raises(IllegalAction):
            game.play(action)
    assert game.layout().split(", ") == entries
    assert set(filter(None, case.get("has", "").split(", "))) <= set(entries)
    assert not set(case.get("empty", "").split()) & {entry.split()[2] for entry in entries}
    assert game.in_check == case.get("check", game.in_check)
    assert game.turn == case.get("to_move", game.turn)
    result = game.result and f"{game.result.winner or 'draw'} {game.result.reason}"
    assert result == case.get("result")


@pytest.mark.parametrize("row", load("perft.toml", "position"))
def test_perft(row):
    position = Match.begin(set_up(row["layout"], Settings(tuple(PACKS))), seed=0).position
    # Millions of positions take pure Python more than a minute.
    expected = [count for count in row["counts"] if IS_COMPILED or count < 1_000_000]
    assert [perft(position, depth) for depth in range(1, len(expected) + 1)] == expected
