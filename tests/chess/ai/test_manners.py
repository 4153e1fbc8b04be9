import pytest

from parlour.chess.ai import manners
from parlour.chess.core.squares import BLACK, WHITE
from tests.chess.helpers import after

PAWNS = "white pawn g2, white pawn h2, black pawn g7, black pawn h7"


@pytest.fixture(autouse=True)
def _no_clock(monkeypatch):
    monkeypatch.setattr("time.monotonic", float)


def accepting(layout):
    match = after(layout)
    return [manners.accepts_draw(match.position, match.seen, side) for side in (WHITE, BLACK)]


def is_hopeless(layout):
    match = after(layout)
    return manners.is_hopeless(match.position, match.seen)


def test_only_the_side_that_stands_better_declines_a_draw():
    assert accepting(f"{PAWNS}, black knight c6") == [True, False]


def test_a_side_that_is_behind_declines_a_draw_if_it_can_mate():
    assert accepting(f"{PAWNS}, white rook a1, black queen b4") == [False, True]


def test_both_sides_accept_a_draw_in_a_level_game():
    assert accepting("white pawn a4, black pawn a5, white king e4, black king e6") == [True, True]


@pytest.mark.parametrize(
    ("others", "is_given_up"),
    [
        ("black rook b7", False),
        ("black queen c6, black rook b7", True),
        ("black queen b4, black rook a3, black rook a4, white rook e1", False),
    ],
    ids=["a Rook behind", "a Queen and a Rook behind", "far behind, but it can mate"],
)
def test_it_offers_to_resign_only_a_hopeless_game(others, is_given_up):
    assert is_hopeless(f"{PAWNS}, {others}") is is_given_up


def test_an_offer_to_resign_never_tells_the_player_of_a_mate():
    assert not is_hopeless("white pawn a4, black king f2, black rook b6, black pawn a5")
