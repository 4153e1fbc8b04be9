import pytest

from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.ordering import Orderer, action_in, gain_in
from parlour.chess.core.actions import NO_ACTION
from parlour.chess.core.moves import EVERYTHING, candidates
from parlour.chess.formats.notation import action_text, set_up
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Settings
from tests.chess.ai.helpers import positions

ORDERER = Orderer(FITTED, plies=1)
LEAPER = Settings(custom=Design(knight_jumps=True, promotion=True))


def position_of(pieces):
    return set_up(f"white king h1, black king h6, {pieces}", LEAPER)


def ordered(position):
    ranked = ORDERER.tactics(position)
    ORDERER.add_the_rest(ranked, position, EVERYTHING, NO_ACTION, ply=0)
    return sorted(map(action_in, ranked))


@pytest.mark.parametrize(
    ("piece", "gains"),
    [
        ("white pawn a7", {"a7a8": 850}),
        ("white bomber a7", {"a7a8": 237}),
        ("white shapeshifter a7 as=pawn", {"a7a8": 850}),
        ("white checker a7", {}),
        ("white pawn a6", {}),
    ],
)
def test_a_promotion_is_a_tactic_that_gains_what_the_new_kind_adds(piece, gains):
    position = position_of(piece)
    tactics = ORDERER.tactics(position)
    assert {action_text(position, action_in(each)): gain_in(each) for each in tactics} == gains


def test_a_long_leap_to_the_last_rank_is_tried():
    position = position_of("white custom a6")
    assert "a6b8" in [action_text(position, action) for action in ordered(position)]


@pytest.mark.parametrize("seed", range(8))
def test_every_candidate_is_ordered_once(seed):
    for position in positions(seed, turns=100):
        assert ordered(position) == sorted(candidates(position))
