import pytest

from parlour.tables.chess import commands as do
from parlour.tables.chess.armies import STARTERS
from parlour.tables.chess.news import Remarked
from parlour.tables.chess.profile import MOST_ARMIES, Army
from tests.tables.chess.helpers import draft_army, drafting, layout, refusal


@pytest.mark.parametrize("army", STARTERS, ids=lambda army: army.name)
def test_a_new_player_can_field_a_starter_army_whole_and_without_a_caution(army):
    table = drafting()
    assert table.handle(do.LoadArmy(army.code)) == []
    view = table.view()
    assert sorted(view.army.split(",")) == sorted(army.code.split(","))
    assert (view.points, view.cautions) == (0, ())
    table.handle(do.Done(is_confirmed=True))
    assert table.view().awaits_ai


def test_starter_armies_have_names_that_a_player_could_give_theirs():
    table = drafting()
    for army in STARTERS:
        table.handle(do.SaveArmy(army.name))
    assert [army.name for army in table.profile().armies] == [army.name for army in STARTERS]


def test_a_random_army_replaces_the_draft_and_spends_40_points_on_unlocked_kinds():
    table, codes = drafting(), set()
    for _ in range(20):
        table.handle(do.RandomArmy())
        assert table.view().points <= 3
        codes.add(table.view().army)
    assert len(codes) == 20
    assert not any("jester" in code or "kamikaze" in code for code in codes)


def test_a_code_forgives_case_spaces_and_order():
    table = drafting()
    table.handle(do.LoadArmy(" Rook:E1,\n king : a1 "))
    assert table.view().army == "king:a1,rook:e1"


def test_a_code_turns_on_the_packs_it_needs_and_names_what_is_left_out():
    table = drafting()
    assert table.handle(do.LoadArmy("king:e1,giraffe:a1,jester:b1,unicorn:c1")) == [
        Remarked("Packs turned on for this army: Variant."),
        Remarked("Left out: Jester (locked), Unicorn (no such piece can be drafted)."),
    ]
    assert table.view().army == "giraffe:a1,king:e1"


@pytest.mark.parametrize("command", [do.LoadArmy, do.NewGame])
@pytest.mark.parametrize(
    ("code", "words"),
    [("", "can’t be read"), ("giraffe:a1,pawn:e4", "pawn:e4"), ("pawn:a2," * 88, "700 characters")],
    ids=["empty", "far", "long"],
)
def test_a_bad_code_is_refused_with_the_reason(command, code, words):
    assert words in refusal(drafting(), command(code))


def test_black_uses_the_same_code_mirrored():
    table, code = drafting(), "king:h1,giant:a2,pawn:h2"
    table.handle(do.CreateRoom())
    draft_army(table, code)
    table.handle(do.LoadArmy(code))
    assert layout(table).endswith("black pawn h7, black giant a8, black king h8")
    assert sorted(table.view().army.split(",")) == sorted(code.split(","))


def test_an_army_is_saved_under_a_tidied_name_and_deleted():
    table = drafting()
    table.handle(do.Place("rook", "a1"))
    table.handle(do.SaveArmy("  My \n rook "))
    assert table.view().profile.armies == (Army("My rook", "rook:a1,king:e1"),)
    assert "already have" in refusal(table, do.SaveArmy("My rook"))
    table.handle(do.DeleteArmy("My rook"))
    assert "no saved army" in refusal(table, do.DeleteArmy("My rook"))


@pytest.mark.parametrize(
    ("name", "words"), [(" ", "a name"), ("a\0", "control"), ("x" * 41, "40 characters")]
)
def test_a_bad_name_is_refused(name, words):
    assert words in refusal(drafting(), do.SaveArmy(name))


def test_only_so_many_armies_are_kept():
    table = drafting()
    for number in range(MOST_ARMIES):
        table.handle(do.SaveArmy(str(number)))
    assert "Delete one" in refusal(table, do.SaveArmy("One more"))
