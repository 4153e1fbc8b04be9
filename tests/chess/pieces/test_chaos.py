import pytest

from parlour.chess.core.events import Transformed
from tests.chess.helpers import after, in_check, piece, pieces, reach, result, turn

# Bomber and Kamikaze


def test_each_blast_is_its_own_hit():
    raid = "white rook d1, black bomber d5, black pawn c6 shield"
    assert pieces(after(raid, "d1d5")) == "black pawn c6"
    assert pieces(after(f"{raid}, black bomber d6", "d1d5")) == ""


def test_a_shield_saves_the_captor_from_the_blast():
    assert pieces(after("white rook d1 shield, black bomber d5", "d1d5")) == "white rook d5"


def test_a_shielded_king_may_take_a_bomber():
    assert "h1g2" in after("white king h1 shield, black bomber g2").legal()


def test_a_bounce_does_not_set_off_a_bomber():
    match = after("white rook d4, black bomber d5 shield", "d4d5")
    assert pieces(match) == "white rook d4, black bomber d5"


def test_a_blast_ignores_walls():
    match = after("white rook d1, black bomber d5, black pawn e6, black guard f6", "d1d5")
    assert pieces(match) == "black guard f6"


def test_a_blast_hits_a_giant_once():
    match = after("white rook d1, black bomber d5, black giant e6 shield", "d1d5")
    assert pieces(match) == "black giant e6"


def test_a_frozen_bomber_still_explodes():
    assert pieces(after("white rook d1, black bomber d5, white chainer e6", "d1d5")) == ""


def test_a_kamikaze_spares_its_own_king():
    match = after("white rook g3, black kamikaze g7, black pawn a7", "g3g7")
    assert (pieces(match), result(match)) == ("black pawn a7", None)


def test_a_pawn_that_dies_capturing_is_not_promoted():
    match = after("white pawn a7, black bomber b8")
    events = match.play("a7b8").events
    assert pieces(match) == ""
    assert not [event for event in events if isinstance(event, Transformed)]


# Giant


def test_a_giant_stays_on_the_board():
    assert reach(after("white giant a2"), "a2") == "a3 b2"


@pytest.mark.parametrize("obstacle", ["white pawn d4", "neutral trader d4", "black guard e4"])
def test_one_barred_square_stops_a_giants_step_and_its_check(obstacle):
    assert "c3c4" not in after(f"white giant c3, black pawn c4, {obstacle}").legal()
    assert not in_check(after(f"white giant c3, black king c4, {obstacle}", turn="black"))


def test_a_stomp_gives_no_check_and_never_lands_on_a_king():
    match = after("white giant c3, black king c5, black pawn d5, black pawn d4")
    assert "c3c5" not in match.legal()


def test_another_giant_counts_as_one_piece_for_a_stomp():
    assert "c3c5" not in after("white giant c3, black giant c5").legal()


def test_a_jester_kills_a_giant_and_the_other_victim_still_dies():
    match = after("white giant c3, black jester c4, black pawn d4", "c3c4")
    assert pieces(match) == "black jester c4"


def test_a_giant_that_is_kept_out_is_still_slimed():
    match = after("white giant c3, black slime c4, black pawn d4 shield", "c3c4")
    assert pieces(match) == "white giant c3, black pawn d4"
    assert piece(match, "c3").status.stun == 2


def test_a_giant_is_captured_only_through_a_square_that_is_no_wall():
    match = after("white rook c1, white rook d1, black giant c6, black guard b5")
    assert "c1c5" not in match.legal()
    assert "d1d5" in match.legal()


# Cannibal


def test_a_cannibal_eats_a_giant_by_its_top_left_square():
    assert pieces(after("white cannibal e4, black giant c6", "e4*c6")) == "white cannibal e4"


def test_a_bite_that_only_takes_a_shield_is_no_lunch():
    match = after("white cannibal d4, black pawn d5 shield", "d4*d5")
    assert piece(match, "d4").status.counter == 0


def test_an_ordinary_capture_is_no_lunch():
    assert piece(after("white cannibal d4, black pawn d5", "d4d5"), "d5").status.counter == 0


def test_two_lunches_give_no_knight_jump():
    match = after("white cannibal d4, white pawn c4, white pawn d5", "d4*c4 h8g8 d4*d5 g8h8")
    assert "d4f5" not in match.legal()


@pytest.mark.parametrize(
    ("lunch", "left"),
    [("bomber", ""), ("jester", "white jester d5"), ("kamikaze", "white cannibal d4")],
)
def test_eating_a_friend_sets_it_off(lunch, left):
    assert pieces(after(f"white cannibal d4, white {lunch} d5", "d4*d5")) == left


def test_eating_a_friendly_slime_stuns():
    assert reach(after("white cannibal d4, white slime d5", "d4*d5 h8g8"), "d4") == ""


# Jester


def test_a_shield_goes_before_the_spare_life_and_draws_no_revenge():
    match = after("white rook d1, black jester d5 shield", "d1d5")
    assert pieces(match) == "white rook d1, black jester d5"
    assert piece(match, "d5").status.lives == 1


def test_revenge_is_a_hit_that_a_shield_takes():
    match = after("white rook d1 shield, black jester d5", "d1d5")
    assert (pieces(match), turn(match)) == ("white rook d1, black jester d5", "black")


def test_a_jester_that_attacks_a_jester_costs_both_their_spare_life():
    match = after("white jester d4, black jester d5", "d4d5")
    assert [piece(match, square).status.lives for square in ("d4", "d5")] == [0, 0]


def test_revenge_on_a_bomber_sets_it_off_where_it_stood():
    match = after("white bomber d4, white pawn c3, black jester d5, black pawn d6", "d4d5")
    assert pieces(match) == "black pawn d6"
