from itertools import pairwise

import pytest

from tests.chess.helpers import after, all_but, in_check, piece, pieces, reach, result


def with_super(power, layout, actions="", **options):
    """White's Super stands ready on e3."""
    return after(f"white super e3 ready, {layout}", actions, power=power, **options)


@pytest.mark.parametrize(
    ("power", "period"),
    [
        ("pawn-promoter", 6),
        ("transmuter", 9),
        ("wizard-swap", 5),
        ("shield-totem", 3),
        ("gravity-well", 5),
        ("curse-dealer", 4),
    ],
)
def test_a_power_is_first_ready_on_the_turn_of_its_period(power, period):
    match = after("white king a1, black king a8, white super e3, white pawn h2", power=power)
    for origin, target in pairwise("abcdefghg"[:period]):
        assert reach(match, "e3*") == ""
        match.play(f"{origin}1{target}1")
        match.play(f"{origin}8{target}8")
    assert reach(match, "e3*") != ""


def test_a_frozen_super_has_no_power():
    assert reach(with_super("shield-totem", "white pawn a2, black chainer d4"), "e3") == ""


def test_a_power_is_no_aimed_act():
    layout = "black peacekeeper d4, black guard b7, black pawn a7"
    assert "e3*a7" in with_super("curse-dealer", layout).legal()


def test_the_pawn_promoter_takes_only_its_own_true_pawns():
    layout = "white pawn a2, white knighted-pawn b2, white shapeshifter c2 as=pawn, black pawn a7"
    assert reach(with_super("pawn-promoter", layout, bans=("queen",)), "e3*") == "*a2"


def test_the_shield_totem_takes_only_its_own_ordinary_unshielded_pieces():
    layout = "white pawn a2, white pawn b2 shield, white giant c5, black pawn a7"
    assert reach(with_super("shield-totem", layout), "e3*") == "*a2"


# Blaster


def test_a_blaster_hits_the_bear_and_spares_a_trader():
    match = with_super("blaster", "neutral bear d4, neutral trader e4", "h1g1")
    assert pieces(match) == "white super e3, neutral trader e4"


def test_a_blaster_dies_in_a_blast_that_it_sets_off():
    assert pieces(with_super("blaster", "black bomber e4", "h1g1")) == ""


def test_a_frozen_blaster_keeps_its_charge():
    match = with_super("blaster", "black chainer d4", "h1g1")
    assert (piece(match, "d4").kind.key, piece(match, "e3").status.charge) == ("chainer", 2)


def test_a_king_must_part_from_its_charged_blaster():
    legal = with_super("blaster", "white king e2, white pawn a2").legal()
    assert {"e2e1", "e3e4"} <= set(legal)
    assert not {"a2a3", "e2d2", "e3d3"} & set(legal)


def test_a_blaster_can_answer_a_check_by_itself():
    match = with_super("blaster", "white pawn a2, black bishop e4", "a2a3")
    assert (pieces(match), result(match)) == ("white pawn a3, white super e3", None)


# Transmuter


def test_the_transmuter_gives_another_kind_and_never_a_queen():
    bans = all_but("queen", "rook", "knight", "bishop")
    matches = [
        with_super("transmuter", "black rook a7", "e3*a7", bans=bans, seed=seed)
        for seed in range(30)
    ]
    assert {piece(match, "a7").kind.key for match in matches} == {"knight", "bishop"}


def test_a_transmuted_giant_shrinks_to_its_top_left_square():
    match = with_super("transmuter", "black giant a7 shield", "e3*a7", bans=all_but("knight"))
    assert pieces(match) == "white super e3, black knight a7 shield"
    assert piece(match, "b6") is None


def test_a_transmutation_that_could_only_give_check_changes_nothing():
    match = with_super("transmuter", "black knight a1", "e3*a1", bans=all_but("rook"))
    assert pieces(match) == "black knight a1, white super e3"


def test_transmuting_the_checker_does_not_answer_a_check():
    assert "e3*a1" not in with_super("transmuter", "black rook a1").legal()


def test_the_transmuter_leaves_neutrals_alone():
    assert reach(with_super("transmuter", "neutral bear d5, neutral trader a4"), "e3*") == ""


# Wizard


def test_a_wizard_gives_no_check():
    assert not in_check(with_super("wizard-swap", "black king e4", turn="black"))


def test_a_wizard_swaps_with_the_bear_but_no_trader():
    match = with_super("wizard-swap", "neutral bear d5, neutral trader a4")
    assert reach(match, "e3") == "*d5"


def test_neither_end_of_a_swap_is_a_wall():
    assert reach(with_super("wizard-swap", "black guard b7, black pawn a7"), "e3") == "*b7"
    assert reach(with_super("wizard-swap", "black guard d3, black pawn a7"), "e3") == ""


def test_a_pawn_swapped_onto_its_last_rank_promotes():
    match = after("white super a8 ready, white pawn b2", "a8*b2", power="wizard-swap")
    assert pieces(match) == "white super b2, white queen a8"


# Gravity Well


def test_a_well_pulls_only_onto_squares_that_were_free():
    match = with_super("gravity-well", "black pawn a5, black pawn a6", "e3*a7")
    assert pieces(match) == "white super e3, black pawn a5, black pawn a7"


def test_a_well_pulls_kings_and_frozen_pieces():
    assert piece(with_super("gravity-well", "", "e3*f6"), "g7").kind.key == "king"
    match = with_super("gravity-well", "black chainer a8, black pawn b7", "e3*d7")
    assert pieces(match) == "white super e3, black pawn c7, black chainer a8"


def test_a_well_that_would_move_nothing_is_not_offered():
    assert "e3*a6" not in with_super("gravity-well", "black giant a8, neutral trader a4").legal()


def test_only_a_guard_is_pulled_onto_its_wall():
    assert "black guard b7" in pieces(with_super("gravity-well", "black guard a7", "e3*c7"))
    match = with_super("gravity-well", "black guard a7, black pawn b8", "e3*b6")
    assert pieces(match) == "white super e3, black guard b6, black pawn b8"


def test_a_pawn_pulled_onto_its_last_rank_promotes():
    assert "white queen a8" in pieces(with_super("gravity-well", "white pawn a7", "e3*a8"))


# Curse Dealer


def test_a_knight_cannot_be_cursed_but_a_shapeshifter_as_one_can():
    layout = "black knight a7, black shapeshifter b7 as=knight"
    assert reach(with_super("curse-dealer", layout), "e3*") == "*b7 *h8"


@pytest.mark.parametrize(
    ("layout", "left"),
    [
        ("black pawn b7", "b6"),
        ("black giraffe b7", ""),
        ("black archbishop b7", "a6 a8 c6 c8"),
        ("black checker b7, white pawn c6", "a6"),
        ("black giant b7, white pawn b4, white pawn c4", "a7 b6 b8 c7"),
    ],
)
def test_a_curse_takes_away_every_long_move(layout, left):
    assert reach(with_super("curse-dealer", layout, "e3*b7"), "b7") == left


def test_a_curse_answers_a_distant_check_for_one_turn():
    assert in_check(with_super("curse-dealer", "black rook a1", "e3*a1 h8g8"))
