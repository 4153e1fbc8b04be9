from dataclasses import replace

import pytest

from parlour.chess.pieces.custom import Design, build, flaw_in
from parlour.text import english
from tests.chess.helpers import after, in_check, piece, pieces, reach, turn

LANCER = Design(name="Lancer", moves=("e",), attacks=("n",))


def lancer(layout, actions="", turn="white", **switches):
    """White's Lancer stands on d2."""
    design = replace(LANCER, **switches)
    return after(f"white custom d2, {layout}", actions, turn=turn, custom=design)


def test_it_steps_and_captures_each_in_its_own_directions():
    assert reach(lancer(""), "d2") == "e2"
    assert reach(lancer("black pawn d3, black pawn e2"), "d2") == "d3"


def test_its_directions_turn_with_its_side():
    assert reach(after("black custom d7, white pawn d6", turn="black", custom=LANCER), "d7") == (
        "c7 d6"
    )


def test_knight_jumps_move_and_capture():
    assert reach(lancer("black pawn c4", knight_jumps=True), "d2") == "b1 b3 c4 e2 e4 f1 f3"


def test_a_shot_takes_the_first_piece_in_line_without_moving():
    match = lancer("black pawn d6, black pawn d7", shots=True)
    assert reach(match, "d2*") == "*d6"
    match.play("d2*d6")
    assert pieces(match) == "white custom d2, black pawn d7"


def test_a_shooter_keeps_its_one_step_capture():
    assert reach(lancer("black pawn d3", shots=True), "d2") == "*d3 d3 e2"


@pytest.mark.parametrize(
    "obstacle", ["white pawn d4", "neutral trader d4", "black guard e4", "black peacekeeper c1"]
)
def test_a_shot_and_its_check_are_stopped_by(obstacle):
    assert reach(lancer(f"black pawn d7, {obstacle}", shots=True), "d2*") == ""
    assert not in_check(lancer(f"black king d7, {obstacle}", turn="black", shots=True))


def test_a_shot_gives_check():
    assert in_check(lancer("black king d7", turn="black", shots=True))


def test_a_cursed_shooter_reaches_one_square():
    layout = "white custom d2, black pawn d7, black super a8 ready"
    design = replace(LANCER, shots=True)
    match = after(layout, "a8*d2", turn="black", custom=design, power="curse-dealer")
    assert reach(match, "d2*") == ""


def test_a_shot_draws_revenge_and_slime_from_afar():
    assert pieces(lancer("black jester d7", "d2*d7", shots=True)) == "black jester d7"
    assert piece(lancer("black slime d7", "d2*d7", shots=True), "d2").status.stun == 2


def test_a_chain_gives_three_follow_ups_at_most():
    file = ", ".join(f"black pawn d{rank}" for rank in range(3, 8))
    match = lancer(file, "d2d3 d3*d4 d3*d5 d3*d6", shots=True, chain=True)
    assert (pieces(match), turn(match)) == ("white custom d3, black pawn d7", "black")


def test_a_quiet_follow_up_ends_the_chain():
    assert turn(lancer("black pawn d3, black pawn e4", "d2d3 d3e3", chain=True)) == "black"


def test_promotion_ends_the_chain():
    design = replace(LANCER, chain=True, promotion=True)
    match = after("white custom d7, black knight d8, black king a5", "d7d8", custom=design)
    assert (pieces(match), turn(match)) == ("white queen d8", "black")


def test_its_aura_freezes():
    assert reach(lancer("black rook c3", turn="black", aura=True), "c3") == ""


def test_its_revenge_is_a_jesters():
    match = lancer("black rook a2", "a2d2", turn="black", revenge=True)
    assert pieces(match) == "white custom d2"


def test_only_its_owner_can_buy_it():
    options = {"custom": LANCER, "owners": ("white",), "points": (3, 3), "credits": (1, 1)}
    assert "custom@a1" in after("", **options).legal()
    assert "custom@a8" not in after("", turn="black", **options).legal()


@pytest.mark.parametrize(
    ("change", "flaw"),
    [
        ({"name": " "}, "Your piece needs a name."),
        ({"emoji": "\u200d"}, "Your piece needs an emoji."),
        ({"name": "x" * 25}, "The name can be 24 characters long at most."),
        ({"name": "a\nb"}, "The name can't hold line breaks or control characters."),
        ({"cost": 0}, "The cost must be from 1 to 43 points."),
        ({"cost": 44}, "The cost must be from 1 to 43 points."),
        ({"moves": (), "attacks": ()}, "Your piece needs at least one way to move or capture."),
        ({"moves": (), "attacks": (), "knight_jumps": True}, None),
    ],
)
def test_a_design_is_told_its_flaw(change, flaw):
    found = flaw_in(replace(LANCER, **change))
    assert (found and english.say(found)) == flaw


def test_its_rule_promises_no_shot_without_a_line_of_attack():
    [rule] = build(replace(LANCER, attacks=(), shots=True)).rule
    assert english.say(rule) == "Steps in one direction."
