from tests.chess.helpers import after, all_but, in_check, piece, pieces, reach

# Shapeshifter


def forms_after(layout, actions, square, **settings):
    matches = [after(layout, actions, seed=seed, **settings) for seed in range(40)]
    return {piece(match, square).form.key for match in matches}


def test_a_shapeshifter_takes_any_allowed_form_but_a_giants():
    bans = all_but("knight", "medic", "giant", "shapeshifter")
    layout = "white shapeshifter d4 as=knight, black pawn e6"
    assert forms_after(layout, "d4e6", "e6", bans=bans) == {"knight", "medic"}


def test_a_shapeshifter_keeps_its_form_when_every_other_is_banned():
    match = after("white shapeshifter d4, black pawn d5", "d4d5", bans=all_but("shapeshifter"))
    assert pieces(match) == "white shapeshifter d5"


def test_a_morph_never_leaves_the_king_in_check():
    layout = "white shapeshifter b3 as=chainer, black pawn b2, black rook a1"
    bans = all_but("knight", "chainer", "peacekeeper")
    assert forms_after(layout, "b3b2", "b2", bans=bans) == {"chainer", "peacekeeper"}


def test_a_bounce_brings_no_morph():
    match = after("white shapeshifter d4, black pawn d5 shield", "d4d5")
    assert pieces(match) == "white shapeshifter d4, black pawn d5"


def test_a_morph_keeps_the_shield_and_starts_the_new_form_afresh():
    layout = "white shapeshifter d4 as=witch ready shield, black pawn d5"
    status = piece(after(layout, "d4d5", bans=all_but("witch")), "d5").status
    assert (status.shield, status.charge) == (True, 0)


def test_a_shapeshifter_morphs_once_after_its_follow_ups():
    layout = "white shapeshifter d4 as=ninja, black pawn d5, black pawn d7"
    match = after(layout, bans=all_but("ninja"))
    assert match.play("d4d5").luck == ()
    assert match.play("d5d7").luck == ("ninja",)


def test_a_shapeshifter_promotes_in_form_only():
    match = after("white shapeshifter a7 as=pawn", "a7a8")
    assert pieces(match) == "white shapeshifter a8 as=queen"


def test_a_morph_on_the_last_rank_promotes_even_to_a_banned_form():
    match = after("white shapeshifter a7, black knight a8", "a7a8", bans=all_but("pawn"))
    assert pieces(match) == "white shapeshifter a8 as=queen"


def test_a_shapeshifter_as_a_pawn_is_no_pawn_to_a_scientist():
    match = after("white scientist d2 ready, white shapeshifter d3 as=pawn")
    assert reach(match, "d2*") == ""


# Guard


def test_a_guard_ignores_its_own_walls_but_not_anothers():
    assert reach(after("white guard d4, white guard f4"), "d4") == "c4 d3 d5"


def test_a_wall_stops_its_own_side_and_its_king():
    assert reach(after("white guard f1"), "h1") == "g2 h2"


def test_a_piece_on_a_wall_may_leave_and_capture():
    assert "c4c7" in after("white rook c4, black guard d4, black pawn c7").legal()


def test_a_leaper_jumps_a_wall():
    assert "c3d5" in after("white knight c3, black guard d4").legal()


def test_a_guard_beside_a_guard_can_be_captured():
    assert "c1c5" in after("white rook c1, black guard c5, black guard d5").legal()


def test_a_wall_blocks_a_check_even_while_its_guard_is_frozen():
    assert not in_check(after("black rook h5, white guard g3, black chainer f4"))


def test_no_ability_is_aimed_at_a_wall():
    match = after("white cannibal c4, black pawn c5, black guard d5")
    assert reach(match, "c4*") == "*d5"


# Chainer


def test_two_chainers_freeze_each_other_and_their_neighbours():
    match = after("white chainer d4, black chainer d5, white rook c6")
    assert (reach(match, "d4"), reach(match, "c6")) == ("", "")


def test_a_chainer_freezes_a_giant_through_any_square():
    assert reach(after("white giant c3, black chainer e1"), "c3") == ""


def test_a_frozen_piece_is_free_once_the_chainer_leaves():
    match = after("white chainer d4, black knight e5", "d4c3")
    assert "e5g6" in match.legal()
