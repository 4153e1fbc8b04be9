import pytest

from tests.chess.helpers import after, in_check, piece, pieces, reach, turn

# Medic


def test_a_medic_shields_its_king_and_no_enemy():
    match = after("white medic g1, black pawn g2")
    assert piece(match, "h1").status.shield
    assert not piece(match, "g2").status.shield


def test_a_medic_shields_only_as_its_own_turn_starts():
    match = after("white medic d2, white pawn d4", "d2d3")
    assert not piece(match, "d4").status.shield
    match.play("h8g8")
    assert piece(match, "d4").status.shield


def test_a_shield_stays_when_the_medic_leaves():
    match = after("white medic d2, white pawn d3", "d2c2 h8g8")
    assert pieces(match) == "white medic c2, white pawn d3 shield"


def test_a_frozen_medic_shields_nobody():
    assert "shield" not in pieces(after("white medic d2, white pawn d3, black chainer c1"))


@pytest.mark.parametrize("form", ["medic", "guard"])
def test_a_medic_does_not_shield_a_medic_or_guard_in_form(form):
    assert "shield" not in pieces(after(f"white medic d2, white shapeshifter d3 as={form}"))


# Ninja


def test_a_ninja_has_one_follow_up():
    match = after("white ninja d4, black pawn d5, black pawn f5, black pawn f6", "d4d5 d5f5")
    assert (pieces(match), turn(match)) == ("white ninja f5, black pawn f6", "black")


def test_a_bounce_earns_no_follow_up():
    assert turn(after("white ninja d4, black pawn d5 shield", "d4d5")) == "black"


def test_a_bounced_follow_up_still_starts_the_cooldown():
    match = after("white ninja d4, black pawn d5, black knight d6 shield", "d4d5 d5d6 h8g8 d5d6")
    assert (pieces(match), turn(match)) == ("white ninja d6", "black")


@pytest.mark.parametrize(
    ("wait", "mover"), [("h1g1 g8h8", "black"), ("h1g1 g8h8 g1h1 h8g8", "white")]
)
def test_a_ninjas_cooldown_lasts_two_turns(wait, mover):
    match = after("white ninja d4, black pawn d5, black knight d7", f"d4d5 d5d6 h8g8 {wait} d6d7")
    assert turn(match) == mover


@pytest.mark.parametrize("victim", ["black slime d5", "black pawn d5, black chainer d6"])
def test_a_ninja_that_is_held_has_no_follow_up(victim):
    assert turn(after(f"white ninja d4, {victim}", "d4d5")) == "black"


def test_a_follow_up_may_use_a_square_that_the_blast_cleared():
    match = after("white ninja d4 shield, black bomber d5, white pawn d6", "d4d5")
    assert {"d5d6", "d5d7"} <= set(match.legal())


def test_a_follow_up_may_be_a_sale():
    match = after("white ninja c3, black pawn c4, neutral trader a4", "c3c4 c4a4")
    assert (match.position.points, match.position.credits) == ((6, 0), (1, 0))


# Parasite


def test_a_parasite_infects_through_a_shield_and_the_host_keeps_it():
    match = after("white parasite d4, black knight e5 shield", "d4*e5")
    assert pieces(match) == "white parasite d4, white knight e5 shield"


def test_a_parasite_infects_no_king_super_or_neutral():
    layout = "white parasite d4, black king e5, black super c5, neutral bear c3, black pawn e3"
    assert reach(after(layout, power="wizard-swap"), "d4*") == "*e3"


def test_a_shield_does_not_save_a_parasite_from_its_link():
    match = after("white parasite d4 shield, black rook e5, black rook e8", "d4*e5 e8e5")
    assert pieces(match) == "black rook e5"


def test_a_host_outlives_its_parasite():
    match = after("white parasite d4, black knight e5, black rook d8", "d4*e5 d8d4")
    assert pieces(match) == "black rook d4, white knight e5"


def test_a_parasite_dies_with_the_first_of_its_hosts_too():
    layout = "white parasite d4, black knight e5, black knight c5, black rook e8"
    match = after(layout, "d4*e5 h8g8 d4*c5 e8e5")
    assert pieces(match) == "white knight c5, black rook e5"


def test_a_second_infection_replaces_the_link():
    layout = "white parasite d4, black knight e5, black parasite f6, white rook e1"
    match = after(layout, "d4*e5 f6*e5 e1e5")
    assert pieces(match) == "white parasite d4, white rook e5"


def test_selling_a_host_spares_the_parasite():
    match = after("white parasite b2, black rook a1, neutral trader a4", "b2*a1 h8g8 a1a4")
    assert pieces(match) == "white parasite b2, neutral trader a4"


def test_a_link_survives_promotion():
    match = after("white parasite b7, black pawn a8, black rook c8", "b7*a8")
    assert piece(match, "a8").kind.key == "queen"
    match.play("c8a8")
    assert pieces(match) == "black rook a8"


# Peacekeeper


@pytest.mark.parametrize("kind", ["cannibal", "parasite", "taser"])
def test_a_pacified_piece_makes_no_aimed_act(kind):
    layout = f"white {kind} d4, black pawn d5"
    assert reach(after(layout), "d4*") == "*d5"
    assert reach(after(f"{layout}, black peacekeeper c3"), "d4*") == ""


def test_a_pacified_scientist_still_experiments():
    match = after("white scientist d4 ready, white pawn d5, black peacekeeper c3")
    assert reach(match, "d4*") == "*d5"


def test_a_peacekeeper_leaves_its_friends_alone():
    assert "d4d5" in after("white rook d4, black pawn d5, white peacekeeper c3").legal()


def test_a_frozen_peacekeeper_still_pacifies():
    assert not in_check(after("black rook a1, white peacekeeper b2, black chainer c3"))


def test_a_king_may_stand_beside_a_pacified_king():
    assert "f6g7" in after("white king f6, white peacekeeper h7, white pawn a2").legal()
