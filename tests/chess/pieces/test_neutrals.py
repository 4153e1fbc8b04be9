import pytest

from tests.chess.helpers import after, piece, pieces, reach, turn

CREDIT = {"points": (9, 0), "credits": (1, 0)}

# Bear


def walks(layout, action):
    return {after(layout, seed=seed).play(action).luck for seed in range(60)}


def test_the_bear_walks_to_any_free_square():
    assert walks("neutral bear a1, white guard c2, white pawn e2", "e2e3") == {("a2",), ("b1",)}


def test_the_bear_does_not_uncover_a_check():
    assert walks("neutral bear h5, black rook h7, white pawn a2", "a2a3") == {("h4",), ("h6",)}


def test_the_bear_does_not_block_a_check():
    assert walks("neutral bear a7, white rook c1, black king b8", "c1b1") == {("a6",), ("a8",)}


def test_a_frozen_bear_stays():
    assert walks("neutral bear d4, white chainer c3", "h1g1") == {()}


def test_the_bear_waits_for_a_follow_up():
    match = after("neutral bear a8, white ninja d4, black pawn d5")
    assert match.play("d4d5").luck == ()
    assert len(match.play("end").luck) == 1


@pytest.mark.parametrize(("kind", "survives"), [("bomber", False), ("kamikaze", True)])
def test_only_a_bombers_blast_hits_the_bear(kind, survives):
    match = after(f"white rook d1, black {kind} d5, neutral bear d6", "d1d5")
    assert ("bear" in pieces(match)) == survives


def test_the_bear_is_no_enemy_to_a_taser_or_a_rat():
    match = after("neutral bear d4, white taser d3")
    assert reach(match, "d3*") == ""
    assert "bear" in pieces(after("neutral bear d4, white rat d3", "h1g1"))


def test_capturing_the_bear_earns_a_follow_up():
    assert turn(after("white ninja d3, neutral bear d4", "d3d4")) == "white"


# Trader and Shop


@pytest.mark.parametrize(
    ("seller", "sale", "points"),
    [
        ("pawn a2", "a2a4", 1),
        ("checker b3", "b3a4", 2),
        ("bomber a3", "a3a4", 4),
        ("shapeshifter a1 as=rook", "a1a4", 6),
    ],
)
def test_a_sale_pays_the_kinds_cost_and_sets_nothing_off(seller, sale, points):
    match = after(f"white {seller}, white knight b4, neutral trader a4", sale)
    assert pieces(match) == "neutral trader a4, white knight b4"
    assert (match.position.points, match.position.credits) == ((points, 0), (1, 0))


@pytest.mark.parametrize(
    ("seller", "sale"),
    [
        ("pawn b3", "b3a4"),
        ("super a3", "a3a4"),
        ("giant a3", "a3a4"),
        ("rook a1, black guard b4", "a1a4"),
    ],
)
def test_there_is_no_sale_by(seller, sale):
    assert sale not in after(f"white {seller}, neutral trader a4", power="blaster").legal()


def test_a_blast_spares_a_trader():
    match = after("white rook b1, black bomber b4, neutral trader a4", "b1b4")
    assert pieces(match) == "neutral trader a4"


def test_a_purchase_costs_the_points_and_a_credit():
    match = after("", "rook@a1", **CREDIT)
    assert pieces(match) == "white rook a1"
    assert (match.position.points, match.position.credits) == ((4, 0), (0, 0))


def test_black_buys_on_its_own_home_ranks():
    match = after("", turn="black", points=(0, 3), credits=(0, 1))
    giants = [action[-2:] for action in match.legal() if action.startswith("giant@")]
    assert giants == ["a8", "b8", "c8", "d8", "e8", "f8"]


@pytest.mark.parametrize(
    ("owned", "may_buy"), [("witch d4", False), ("shapeshifter d4 as=witch", True)]
)
def test_the_witch_limit_counts_real_witches(owned, may_buy):
    assert ("witch@a1" in after(f"white {owned}", **CREDIT).legal()) == may_buy


def test_a_bought_piece_starts_uncharged():
    assert piece(after("", "witch@a1 h8g8", **CREDIT), "a1").status.charge == 1
