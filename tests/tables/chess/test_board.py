"""What the board says of each piece is true."""

import pytest

from parlour.chess.pieces.custom import Design
from parlour.tables.chess.board import board_of
from parlour.text.english import say
from tests.chess.helpers import after


def shown(match, square):
    (found,) = (each for each in board_of(match.position).pieces if square in each.squares)
    return found


def notes(match, square):
    return [say(note) for note in shown(match, square).notes]


def test_a_piece_is_named_by_its_side_and_kind_and_a_custom_name_keeps_its_case():
    match = after(
        "black knighted-pawn a7, neutral bear d4, white custom b2", custom=Design("McFly")
    )
    names = [say(shown(match, square).name) for square in ("a7", "d4", "b2")]
    assert names == ["black knighted pawn", "neutral bear", "white McFly"]


def test_each_piece_tells_its_state_and_reach():
    match = after("white taser a4, black knight a5, black rook h5 shield, white pawn h2", "a4*a5")
    assert notes(match, "a5") == ["stunned for 2 turns"]
    assert shown(match, "a5").reach == ()
    assert shown(match, "h2").reach == ("h3", "h4")
    for action in ("h5e5", "h2h3", "e5e1"):
        match.play(action)
    assert notes(match, "e1") == ["giving check", "shielded from one hit"]
    assert shown(match, "h1").is_in_check


def test_a_counter_is_noted_once_it_has_begun():
    layout = "white cannibal d4, white pawn c3"
    assert notes(after(layout), "d4") == []
    assert notes(after(layout, "d4*c3"), "d4") == ["lunches: 1"]


def test_a_parasite_and_its_host_name_each_other():
    match = after("white parasite d4, black knight e5", "d4*e5")
    assert notes(match, "d4") == ["dies with the Knight on e5"]
    assert notes(match, "e5") == ["if it dies, so does the Parasite on d4"]


def test_a_power_is_left_out_of_its_pieces_reach():
    match = after("white super a1 ready, black pawn e7", power="curse-dealer")
    assert "a1*e7" in match.legal()
    assert shown(match, "a1").reach == ("b1", "a2", "b2")


@pytest.mark.parametrize(
    ("layout", "actions", "square", "note"),
    [
        ("white mutant d4, black queen d5", "d4d5", "d5", "also moves like the Queen"),
        (
            "white mutant d4, black knight d5, black rook c6, black pawn a7",
            "d4d5 a7a6 d5c6",
            "c6",
            "also moves like the Rook and the Knight",
        ),
        (
            "white mutant d7, black checker e1, black pawn a7",
            "d7d6 a7a6 h1g1 e1d2 d6d5 d2c3 d5c4 a6a5 c4c3",
            "c3",
            "also moves like a crowned Checker",
        ),
        ("white checker c7, black pawn a7", "c7d8", "d8", "crowned: goes backward too"),
        (
            "white cannibal d4, white pawn c3, white pawn d3, white pawn e3, black pawn a7",
            "d4*c3 a7a6 d4*d3 a6a5 d4*e3",
            "d4",
            "also moves like the Knight",
        ),
        ("white queen d2, black prankster a7", "d2d3", "a7", "now moves like the Queen"),
        ("white guard d4, black prankster a7", "d4d3", "a7", "now steps one square orthogonally"),
        (
            "white mutant d4, black knight d5, black prankster a7",
            "d4d5 h8g8 d5d4",
            "a7",
            "now moves like the King and the Knight",
        ),
        ("white shapeshifter d4 as=rook", "", "d4", "in the form of the Rook"),
    ],
)
def test_a_piece_says_which_moves_it_has_gained(layout, actions, square, note):
    assert note in notes(after(layout, actions), square)


def test_a_charged_ability_has_its_button_even_with_no_target():
    match = after("white scientist d4 ready, white witch a2, white taser g2")
    assert say(shown(match, "d4").button) == "Mutate"
    assert [shown(match, square).button for square in ("a2", "g2")] == [None, None]
