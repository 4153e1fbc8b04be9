import pytest

from tests.chess.helpers import after, in_check, piece, pieces, reach, turn

KING_STEP_FROM_D5 = "c4 c5 c6 d4 d6 e4 e5 e6"

# Mutant


@pytest.mark.parametrize("victim", ["black rat d5", "neutral bear d5", "black giant d6"])
def test_a_mutant_learns_nothing_from(victim):
    assert reach(after(f"white mutant d4, {victim}", "d4d5 h8g8"), "d5") == KING_STEP_FROM_D5


def test_a_mutant_keeps_every_pattern_that_it_learns():
    match = after("white mutant d4, black knight d5, black bishop b6", "d4d5 h8h7 d5b6 h7h8")
    assert {"b6d7", "b6f2", "b6b7"} <= set(match.legal())


def test_a_mutant_learns_what_a_prankster_was_copying_before_the_capture():
    layout = "white mutant d4, white knight b1, black prankster d5"
    assert "d5f4" in after(layout, "b1a3 h8g8 d4d5 g8h8").legal()


def test_a_mutant_checks_at_once_with_what_it_learned():
    assert in_check(after("white mutant d7, black rook d8", "d7d8"))


def test_a_mutant_jumps_like_a_checker_but_does_not_jump_on():
    layout = "white mutant b1, black checker b2, black pawn c3, black pawn e5"
    match = after(layout, "b1b2 h8g8 b2d4")
    assert (pieces(match), turn(match)) == ("white mutant d4, black pawn e5", "black")


# Checker


@pytest.mark.parametrize("obstacle", ["black pawn d4", "black guard e4", "black guard d3"])
def test_a_checker_needs_a_free_landing_and_a_victim_on_no_wall(obstacle):
    assert reach(after(f"white checker b2, black pawn c3, {obstacle}"), "b2") == "a3"


def test_a_checkers_follow_ups_are_jumps_only():
    match = after("white checker b2, black pawn c3, black pawn e5", "b2d4")
    assert match.legal() == ["d4f6", "end"]


def test_a_checker_bounces_off_a_shield():
    match = after("white checker b2, black pawn c3 shield", "b2d4")
    assert pieces(match) == "white checker b2, black pawn c3"


def test_a_checker_checks_only_with_room_to_land():
    layout = "white checker c3, black king d4"
    assert in_check(after(layout, turn="black"))
    assert not in_check(after(f"{layout}, black pawn e5", turn="black"))


def test_a_checker_crowned_by_a_jump_may_jump_back_at_once():
    match = after("white checker b6, black pawn c7, black pawn e7", "b6d8")
    assert match.legal() == ["d8f6", "end"]


# Smasher


def test_a_smasher_slides_three_squares_at_most():
    assert reach(after("white smasher a1"), "a1") == "a2 a3 a4 b1 c1 d1"


@pytest.mark.parametrize("behind", ["white pawn d6", "neutral trader d6"])
def test_a_smasher_spares_what_is_no_enemy(behind):
    assert behind in pieces(after(f"white smasher d2, black pawn d5, {behind}", "d2d5"))


def test_a_smasher_checks_the_king_behind_its_victim_and_does_not_hit_it():
    assert in_check(after("white smasher h4, black pawn h7", "h4h7"))


# Scientist


def test_a_scientist_is_ready_on_its_fourth_turn():
    match = after("white scientist d2, white pawn d3", "h1g1 h8g8 g1g2 g8g7")
    assert reach(match, "d2*") == ""
    match.play("g2h2")
    match.play("g7h7")
    assert reach(match, "d2*") == "*d3"


def test_a_scientist_works_on_friendly_pawns_only():
    layout = "white scientist d2 ready, white pawn c3, black pawn d3, white knighted-pawn e3"
    assert reach(after(layout), "d2*") == "*c3"


# Slime


def test_slime_stuns_for_the_two_turns_after_the_capture():
    match = after("white rook d1, black slime d5", "d1d5 h8g8 h1g1 g8h8")
    assert reach(match, "d5") == ""
    match.play("g1h1")
    match.play("h8g8")
    assert "d5d1" in match.legal()


def test_slime_does_not_stun_a_king():
    assert piece(after("black slime g2", "h1g2"), "g2").status.stun == 0


def test_a_pawn_that_takes_a_slime_promotes_and_stays_stunned():
    match = after("white pawn a7, black slime b8", "a7b8")
    assert (pieces(match), in_check(match)) == ("white queen b8", False)
