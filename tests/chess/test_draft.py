import pytest

from parlour import IllegalAction
from parlour.chess import draft
from parlour.chess.core.patterns import KNIGHT_LEAP
from parlour.chess.core.squares import BLACK, WHITE, parse_square
from parlour.chess.formats.notation import layout_text
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Settings
from parlour.text.english import say
from tests.chess.drafts import drafted, every_pack

KINGS = "white king e1, black king e8"


def test_a_draft_starts_with_two_kings_and_43_points_each():
    setup = drafted()
    assert (layout_text(setup), setup.points) == (KINGS, (43, 43))


def test_a_power_and_the_neutrals_bring_their_pieces_for_free():
    setup = drafted(power="blaster", neutrals=True)
    assert setup.points == (43, 43)
    assert layout_text(setup) == (
        "white king e1, white super e3, neutral trader a4, neutral bear d4, "
        "neutral trader h5, black super e6, black king e8"
    )


def test_erasing_a_giant_by_any_of_its_squares_refunds_it():
    setup = drafted("giant a2")
    assert setup.points == (40, 43)
    draft.erase(setup, WHITE, parse_square("b1"))
    assert (layout_text(setup), setup.points) == (KINGS, (43, 43))


@pytest.mark.parametrize(
    ("army", "words"),
    [
        ("pawn e3", "home ranks"),
        ("pawn e7", "home ranks"),
        ("king e3", "home ranks"),
        ("pawn e1", "in the way"),
        ("giant d2", "in the way"),
        ("giant a1", "top-left"),
        ("giant h2", "top-left"),
        ("imitater a2", "back rank"),
        ("witch a1, witch b1", "only one Witch"),
        ("rat a2", "on offer"),
        ("queen a1, queen b1, queen c1, queen d1, queen f1", "you have 7 left"),
    ],
)
def test_a_placement_against_the_rules_is_refused_with_the_reason(army, words):
    with pytest.raises(IllegalAction, match=words):
        drafted(army)


def test_walls_and_auras_do_not_restrict_placing():
    assert len(drafted("guard b2, pawn a2, chainer g1, rook h1").army(WHITE)) == 5


@pytest.mark.parametrize(
    ("square", "words"),
    [("e1", "not removed"), ("a1", "no piece"), ("e3", "your draft"), ("d4", "your draft")],
)
def test_only_a_bought_piece_can_be_erased(square, words):
    with pytest.raises(IllegalAction, match=words):
        draft.erase(drafted(power="blaster", neutrals=True), WHITE, parse_square(square))


def test_a_giant_may_be_moved_onto_squares_that_it_is_leaving():
    setup = drafted("giant a2")
    draft.relocate(setup, WHITE, parse_square("a1"), parse_square("b2"))
    assert "white giant b2" in layout_text(setup)


def test_clearing_refunds_one_side_and_sends_its_king_home():
    setup = drafted("king a1, queen e1", "pawn a7")
    draft.clear(setup, WHITE)
    assert layout_text(setup) == "white king e1, black pawn a7, black king e8"
    assert setup.points == (43, 42)


def test_new_settings_refund_the_pieces_that_they_rule_out():
    setup = drafted("bomber a2, rook a1, pawn b2")
    setup = draft.carry_over(setup, Settings(packs=(), bans=("rook",)))
    assert layout_text(setup) == "white king e1, white pawn b2, black king e8"
    assert setup.points == (42, 43)


def test_a_dearer_custom_piece_stays_and_its_army_must_be_trimmed():
    setup = drafted("queen d1, custom a1, custom b1", custom=Design(cost=1))
    setup = draft.carry_over(setup, every_pack(custom=Design(cost=30)))
    assert (len(setup.army(WHITE)), setup.points[WHITE]) == (4, -26)
    assert "26 points over the budget" in say(draft.why_not_done(setup, WHITE))


def test_a_bare_king_is_an_army():
    assert draft.why_not_done(drafted(), WHITE) is None


def test_an_army_that_could_not_act_is_refused():
    frozen = drafted("king a1, chainer a2, chainer b1")
    assert "This army would have no legal first move" in say(draft.why_not_done(frozen, WHITE))
    assert "White would have no legal first move" in say(draft.why_not_done(frozen, BLACK))


@pytest.mark.parametrize(
    ("white", "black", "loser"), [("rook e2", "", "Black"), ("", "rook e7", "White")]
)
def test_only_black_must_see_that_neither_king_starts_in_check(white, black, loser):
    setup = drafted(white, black)
    assert say(draft.why_not_done(setup, BLACK)) == f"{loser}'s King would start in check."
    assert draft.why_not_done(setup, WHITE) is None


@pytest.mark.parametrize(
    ("army", "settings", "words"),
    [
        ("bomber d1", {}, "Bomber on d1 stands beside your King"),
        ("chainer a1, pawn a2, pawn b2", {}, "Pawn on a2 and the Pawn on b2"),
        ("pawn e2", {"power": "blaster"}, "will blast 1 of your own"),
    ],
)
def test_a_piece_that_endangers_its_own_side_draws_a_caution(army, settings, words):
    (caution,) = draft.cautions(drafted(army, **settings), WHITE)
    assert words in say(caution)


def test_the_same_pieces_well_apart_draw_none():
    assert draft.cautions(drafted("bomber a1, chainer h1", power="blaster"), WHITE) == []


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("points", (43, 43)),
        ("credits", (1, 0)),
        ("quiet_turns", 100),
        ("last_patterns", (KNIGHT_LEAP, KNIGHT_LEAP)),
    ],
)
def test_a_setup_that_no_draft_could_reach_is_unsound(field, value):
    setup = drafted("queen d1")
    assert draft.is_sound(setup, every_pack())
    setattr(setup, field, value)
    assert not draft.is_sound(setup, every_pack())


def test_a_setup_that_holds_a_banned_piece_is_unsound():
    assert not draft.is_sound(drafted("queen d1"), every_pack(bans=("queen",)))
