"""A tactic for each special piece and power, which Expert must find within a node budget."""

import tomllib
from math import inf
from pathlib import Path
from random import Random

import pytest

from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.thinking import think
from parlour.chess.formats.notation import action_text
from parlour.chess.pieces import PACKS, SPAWNED
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.powers import POWERS
from tests.chess.helpers import after

BUDGET = Budget(depth=20, nodes=8_000, seconds=inf)
TACTICS = tomllib.loads(Path(__file__).with_name("tactics.toml").read_text("utf-8"))["tactic"]


@pytest.mark.parametrize("tactic", TACTICS, ids=lambda tactic: tactic["name"])
def test_expert_finds_it(tactic):
    shop = {key: tactic[key] for key in ("points", "credits") if key in tactic}
    power = tactic["theme"] if tactic["theme"] in POWERS else None
    match = after(
        tactic["layout"], tactic.get("play", ""), power=power, custom=Design(shots=True), **shop
    )
    search = think(match.position, match.seen, BUDGET, Random(0))
    assert action_text(match.position, search.best) in tactic["best"].split()


def test_every_special_piece_and_power_has_a_tactic():
    specials = {kind.key for kinds in (*PACKS.values(), SPAWNED) for kind in kinds}
    assert specials | set(POWERS) <= {tactic["theme"] for tactic in TACTICS}
