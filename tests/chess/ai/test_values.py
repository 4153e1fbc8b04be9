from dataclasses import replace

import pytest

from parlour.chess.ai.measured import MEASURED
from parlour.chess.ai.values import SHIELD, SPARE_LIFE, Values, name_of, suggested_cost
from parlour.chess.pieces import DRAFTABLE, SPAWNED, custom
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.powers import POWERS

KNIGHT = Design(moves=(), attacks=(), knight_jumps=True)


def test_every_measured_value_is_of_something_in_the_game():
    kinds = (*DRAFTABLE, *SPAWNED, *POWERS.values())
    assert set(MEASURED) <= {*map(name_of, kinds), SHIELD, SPARE_LIFE}


def test_a_custom_knight_is_worth_the_measured_knight():
    assert Values().of(custom.build(KNIGHT)) == MEASURED["knight"]
    assert suggested_cost(KNIGHT) == 3


@pytest.mark.parametrize(
    "switch", ["shots", "knight_jumps", "chain", "aura", "promotion", "revenge"]
)
def test_each_switch_adds_to_a_custom_pieces_worth(switch):
    plain, better = Design(), replace(Design(), **{switch: True})
    assert Values().when_new(custom.build(better)) > Values().when_new(custom.build(plain))
