import pytest

from tests.chess.helpers import after, in_check, piece, pieces, reach, result

# Witch and Rat


def test_a_witch_is_ready_again_on_the_third_turn_after_spawning():
    match = after("white witch d2 ready", "d2*c3 h8g8 h1g1 g8h8")
    assert reach(match, "d2*") == ""
    match.play("g1h1")
    match.play("h8g8")
    assert reach(match, "d2*") == "*c1 *c2 *c3 *d1 *d3 *e1 *e2 *e3"


def test_a_witch_spawns_on_no_wall():
    match = after("white witch a1 ready, white guard c2")
    assert reach(match, "a1*") == "*a2 *b1"


def test_a_rat_is_never_moved_by_hand():
    assert reach(after("white rat d4"), "d4") == ""


def test_the_most_advanced_rat_marches_first():
    assert pieces(after("white rat d4, white rat d5", "h1g1")) == "white rat d5, white rat d6"


@pytest.mark.parametrize(
    "obstacle", ["neutral trader d5", "black guard e5", "black chainer c3", "black pawn d5 shield"]
)
def test_a_rat_is_stopped_by(obstacle):
    assert "white rat d4" in pieces(after(f"white rat d4, {obstacle}", "h1g1"))


def test_a_rat_stays_a_rat_on_the_last_rank():
    assert pieces(after("white rat d7", "h1g1 h8h7 g1h1")) == "white rat d8"


def test_a_pacified_rat_marches_but_does_not_capture():
    layout = "white rat c4, white rat e4, black pawn e5, black peacekeeper d3"
    assert pieces(after(layout, "h1g1")) == (
        "black peacekeeper d3, white rat e4, white rat c5, black pawn e5"
    )


def test_a_rat_marches_onto_a_square_that_a_blast_cleared():
    match = after("white rook d1, black bomber d5, white pawn e4, white rat e3", "d1d5")
    assert pieces(match) == "white rat e4"


def test_a_rats_capture_can_win():
    assert result(after("white rat g6, black bomber g7", "h1g1")) == "white king-destroyed"


def test_a_rat_does_not_blow_up_its_own_king_even_to_win():
    match = after("white king f6, white rat g6, black bomber g7, white pawn a2", "a2a3")
    assert (result(match), piece(match, "g6").kind.key) == (None, "rat")


def test_a_rats_march_can_answer_a_check():
    match = after("white king h4, black rook a4, white rat d3, white pawn b2", "b2b3")
    assert pieces(match) == "white pawn b3, black rook a4, white rat d4"


# Assassin


def test_a_black_assassins_cone_points_down_the_board():
    layout = "black assassin d6, white pawn d5, white pawn c4, white pawn c6"
    assert pieces(after(layout, "d6d5", turn="black")) == "black assassin d5, white pawn c6"


def test_the_cone_comes_before_the_victims_blast():
    layout = "white assassin d4, black bomber d5, black pawn d6 shield"
    assert pieces(after(layout, "d4d5")) == ""


def test_the_cone_draws_no_revenge_and_no_slime():
    match = after("white assassin d4, black pawn d5, black jester c6, black slime e6", "d4d5")
    assert pieces(match) == "white assassin d5, black jester c6"
    assert piece(match, "d5").status.stun == 0


# Prankster


def test_a_prankster_turns_a_pawns_pattern_to_its_own_forward():
    match = after("white prankster d2, black pawn a7, black knight e3", "a7a6", turn="black")
    assert reach(match, "d2") == "d3 d4 e3"


def test_a_prankster_copies_a_pawn_as_it_was_before_promoting():
    match = after("white king h3, white prankster d4, black pawn a2", "a2a1", turn="black")
    assert reach(match, "d4") == "d5"


def test_a_prankster_copies_a_giant_as_an_orthogonal_step():
    match = after("white prankster d4, black giant a8", "a8a7", turn="black")
    assert reach(match, "d4") == "c4 d3 d5 e4"


@pytest.mark.parametrize("target", ["white pawn a6 shield", "neutral trader a6"])
def test_a_prankster_copies_a_bounce_or_a_sale(target):
    match = after(f"white prankster d4, black knight b8, {target}", "b8a6", turn="black")
    assert "d4f5" in match.legal()


def test_an_ability_leaves_a_pranksters_pattern_alone():
    layout = "white prankster d4, black knight b8, black taser g6, white pawn g5"
    assert "d4f5" in after(layout, "b8a6 h1g1 g6*g5", turn="black").legal()


# Taser


def test_a_taser_stuns_only_straight_ahead_and_only_once():
    match = after("white taser d4, black pawn d5 shield, black pawn e4")
    assert reach(match, "d4*") == "*d5"
    match.play("d4*d5")
    match.play("h8g8")
    assert reach(match, "d4*") == ""


def test_a_stunned_lone_king_is_stalemated():
    assert result(after("white taser h7, white pawn a2", "h7*h8")) == "draw stalemate"


def test_a_stunned_checker_checks_again_when_the_stun_ends():
    match = after("white king h5, white taser d4, black rook d5, white pawn a2", "d4*d5 h8g8")
    assert not in_check(match)
    match.play("a2a3")
    match.play("g8h8")
    assert in_check(match)


# Hunter


def test_a_hunter_prefers_the_piece_that_just_moved():
    layout = "white hunter d4, black pawn c3, black knight g6"
    match = after(layout, "g6e5", turn="black")
    assert piece(match, "d4").status.target == piece(match, "e5").id


def test_a_hunter_otherwise_locks_on_in_board_order():
    match = after("white hunter d4, black pawn e3, black pawn c5", "h1g1")
    assert piece(match, "d4").status.target == piece(match, "e3").id


def test_a_hunter_never_locks_on_to_a_king():
    assert piece(after("white hunter f6", "f6g7"), "g7").status.target == 0


def test_a_hunter_drops_a_target_that_it_cannot_catch():
    match = after("white hunter d4, black rook e5", "h1g1 e5e8")
    assert piece(match, "e5").status.target == 0


def test_a_hunter_that_was_moved_does_not_step_back():
    match = after("white hunter d4, black knight e5", "h1g1 h8g8 d4c3")
    assert pieces(match) == "white hunter c3, black knight e5"


@pytest.mark.parametrize("hindrance", ["white pawn d5", "white guard c5", "white chainer c3"])
def test_a_hunter_stays_when_held_or_blocked(hindrance):
    match = after(f"white hunter d4, black bishop e5, {hindrance}", "h1g1 e5d6")
    assert "white hunter d4" in pieces(match)


def test_a_pinned_hunter_stays():
    layout = "white king a4, white hunter d4, black rook h4, black bishop e5, white pawn a2"
    assert "white hunter d4" in pieces(after(layout, "a2a3 e5d6"))
