import pytest

from parlour.chess.formats import design_codes
from parlour.chess.pieces.custom import Design
from parlour.tables.chess import commands as do
from tests.tables.chess.helpers import (
    ONE_DEVICE,
    army,
    draft_army,
    drafting,
    layout,
    own_view,
    refusal,
    remarks,
    tell,
)

FOX, OWL = Design("Füchslein", "🦊", 4), Design("Owl", "🦉", 6)
WITH_FOX = f"king:e1,custom:a2,design:{design_codes.pack(FOX)}"


def test_a_random_army_replaces_the_draft_and_spends_40_points_on_unlocked_kinds():
    table, codes = drafting(), set()
    for _ in range(20):
        tell(table, do.RandomArmy())
        assert own_view(table).points <= 3
        codes.add(army(table))
    assert len(codes) == 20
    assert not any("jester" in code or "kamikaze" in code for code in codes)


def test_a_code_forgives_case_spaces_and_order():
    table = drafting()
    tell(table, do.LoadArmy(" Rook:E1,\n king : a1 "))
    assert army(table) == "king:a1,rook:e1"


def test_a_code_turns_on_the_packs_it_needs_and_names_what_is_left_out():
    table = drafting()
    assert remarks(tell(table, do.LoadArmy("king:e1,giraffe:a1,jester:b1,unicorn:c1"))) == [
        "Packs turned on for this army: Variant.",
        "Left out: Jester (locked), Unicorn (no such piece can be drafted).",
    ]
    assert army(table) == "giraffe:a1,king:e1"


def test_a_code_brings_its_custom_piece_and_is_copied_with_it():
    table = drafting(custom=OWL)
    events = tell(table, do.LoadArmy(WITH_FOX))
    assert remarks(events) == ["This army brings its own piece, Füchslein."]
    assert table.answer(do.CopyArmy()).text == WITH_FOX
    tell(table, do.Erase("a2"))
    assert table.answer(do.CopyArmy()).text == "king:e1"


@pytest.mark.parametrize(
    ("code", "words"),
    [("", "can’t be read"), ("giraffe:a1,pawn:e4", "pawn:e4"), ("pawn:a2," * 88, "700 characters")],
    ids=["empty", "far", "long"],
)
def test_a_bad_code_is_refused_with_the_reason(code, words):
    assert words in refusal(drafting(), do.LoadArmy(code))


def test_black_uses_the_same_code_mirrored():
    table, code = drafting(ONE_DEVICE), "king:h1,giant:a2,pawn:h2"
    draft_army(table, code)
    tell(table, do.LoadArmy(code))
    assert layout(table).endswith("black pawn h7, black giant a8, black king h8")
    assert sorted(army(table).split(",")) == sorted(code.split(","))


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("rook:a1,rook:b1", "Rook \u00d72 (banned)"),
        ("jester:a1", "Jester (locked)"),
        ("giraffe:a1", "Giraffe (the Variant pack is off)"),
        ("rat:a1", "Rat (no such piece can be drafted)"),
        ("witch:a1,witch:b1", "Witch (a side can have only one)"),
        ("queen:a1,queen:b1,queen:c1,queen:d1,queen:f1", "Queen (too few points left)"),
        ("pawn:e1", "Pawn (no room on e8)"),
        ("imitater:a2", "Imitater (can’t start on a7)"),
        (WITH_FOX, "Füchslein (not your custom piece in this game)"),
    ],
)
def test_each_piece_that_is_left_out_has_its_true_reason(code, reason):
    table = drafting(ONE_DEVICE, custom=OWL, bans=("rook",))
    draft_army(table, "king:e1,custom:a2")
    assert remarks(tell(table, do.LoadArmy(code))) == [f"Left out: {reason}."]


def test_a_custom_piece_is_left_out_for_a_player_who_has_none():
    events = tell(drafting(), do.LoadArmy("king:e1,custom:a2"))
    assert remarks(events) == ["Left out: the custom piece (you have none in this game)."]
