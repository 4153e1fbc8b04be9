import pytest

from parlour.chess.pieces.custom import Design
from parlour.tables.chess import commands as do
from parlour.tables.chess.news import Remarked
from parlour.tables.clocks import TimeControl
from parlour.tables.table import Unconfirmed
from tests.chess.helpers import all_but
from tests.tables.chess.helpers import draft_army, drafting, layout, refusal, think


def wares(table):
    return {ware.kind: ware for ware in table.view().wares}


def test_a_new_table_waits_for_white_to_draft():
    view = drafting().view()
    assert (view.phase, view.turn, view.points, view.army) == ("setup", "white", 43, "king:e1")


def test_pieces_are_placed_moved_and_erased():
    table = drafting()
    for command in (do.Place("queen", "d1"), do.Place("pawn", "a2"), do.Relocate("e1", "h2")):
        table.handle(command)
    table.handle(do.Erase("a2"))
    assert (table.view().army, table.view().points) == ("queen:d1,king:h2", 34)
    table.handle(do.ResetSetup())
    assert table.view() == drafting().view()


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (do.Place("pawn", "z9"), "not a square"),
        (do.Place("dragon", "a1"), "no piece called"),
        (do.Place("king", "a1"), "on offer"),
        (do.Place("giraffe", "a1"), "on offer"),
        (do.Erase("e8"), "your draft"),
        (do.SetPack("cheese", True), "no pack called"),
        (do.SetBan("king", True), "to ban"),
        (do.SetPower("flight"), "no power called"),
        (do.SetClock(TimeControl(9, 0)), "from 10 seconds"),
        (do.SaveDesign(Design(cost=0)), "cost must be"),
        (do.Act("e1e2"), "hasn’t started"),
    ],
)
def test_a_bad_command_is_refused_with_the_reason(command, words):
    assert words in refusal(drafting(), command)


def test_the_palette_offers_only_squares_that_would_take_the_piece():
    table = drafting()
    table.handle(do.Place("witch", "a1"))
    assert wares(table)["giant"].squares == ("b2", "c2", "f2", "g2")
    assert wares(table)["witch"].squares == ()


@pytest.mark.parametrize("command", [do.SetPack("chaos", False), do.SetBan("bomber", True)])
def test_ruling_a_kind_out_refunds_it_and_says_so(command):
    table = drafting()
    table.handle(do.LoadArmy("king:e1,bomber:a2,pawn:b2"))
    assert table.handle(command) == [Remarked("Removed and refunded: Bomber.")]
    assert (table.view().army, table.view().points) == ("king:e1,pawn:b2", 42)
    assert "bomber" not in wares(table)


def test_neutrals_and_a_power_come_and_go_without_touching_the_army():
    table = drafting()
    table.handle(do.Place("rook", "a1"))
    before = layout(table)
    assert table.handle(do.SetNeutrals(True)) == table.handle(do.SetPower("blaster")) == []
    assert len(table.view().board.pieces) == 3 + 3 + 2
    table.handle(do.SetNeutrals(False))
    table.handle(do.SetPower(None))
    assert layout(table) == before


def test_unspent_points_are_said_to_be_lost_unless_there_is_a_shop():
    table = drafting()
    assert table.view().cautions == ("Unspent points (43): they are lost when you press Done.",)
    table.handle(do.SetNeutrals(True))
    assert table.view().cautions == ("Unspent points (43): they carry over to the Shop.",)


def test_a_custom_piece_joins_the_palette_and_leaves_it_with_a_refund():
    table = drafting()
    table.handle(do.SaveDesign(Design(cost=7)))
    table.handle(do.Place("custom", "a1"))
    assert table.view().points == 36
    assert table.handle(do.SaveDesign(None)) == [Remarked("Removed and refunded: Dragon.")]
    assert table.view().points == 43


def test_a_design_saved_during_play_waits_for_the_next_draft():
    table = drafting()
    draft_army(table, "king:e1,pawn:e2")
    think(table)
    table.handle(do.SaveDesign(Design()))
    assert table.view().custom is None
    table.handle(do.NewGame())
    assert "custom" in wares(table)


def test_done_has_the_ai_draft_under_the_same_bans_and_play_begins():
    table = drafting()
    for key in all_but("knight"):
        table.handle(do.SetBan(key, True))
    table.handle(do.Done(is_confirmed=True))
    assert "draft is over" in refusal(table, do.Place("knight", "a1"))
    think(table)
    assert (table.view().phase, table.view().turn) == ("play", "white")
    assert layout(table).count("black knight") == 14


def test_done_is_refused_for_an_army_that_could_not_act():
    table = drafting()
    table.handle(do.LoadArmy("king:a1,chainer:a2,chainer:b1"))
    assert "no legal first move" in refusal(table, do.Done(is_confirmed=True))


def test_the_draft_comes_back_if_no_black_army_could_face_it():
    table = drafting()
    table.handle(do.SaveDesign(Design(cost=1, attacks=("n",), shots=True)))
    for key in all_but():
        table.handle(do.SetBan(key, True))
    draft_army(table, ",".join(f"custom:{file}2" for file in "abcdefgh"))
    job = table.job()
    (remark,) = job.apply(job.think())
    assert "No army" in remark.text
    assert (table.view().phase, table.view().awaits_ai) == ("setup", False)


def test_a_new_game_keeps_the_settings_and_the_time_control():
    table = drafting()
    for command in (
        do.SetPower("blaster"),
        do.SetBan("rook", True),
        do.SetClock(TimeControl(60, 1)),
    ):
        table.handle(command)
    before = table.view()
    table.handle(do.Place("pawn", "a2"))
    table.handle(do.NewGame())
    view = table.view()
    assert (view.settings, view.clock, view.army) == (before.settings, before.clock, "king:e1")


def test_done_asks_first_with_more_than_half_the_points_unspent():
    table = drafting()
    table.handle(do.CreateRoom())
    for _ in ("white", "black"):
        table.handle(do.LoadArmy("king:e1,queen:d1,queen:c1,knight:b1"))
        with pytest.raises(Unconfirmed, match="You still have 22 of your 43 points"):
            table.handle(do.Done())
        table.handle(do.LoadArmy("king:e1,queen:d1,queen:c1,knight:b1,pawn:e2"))
        table.handle(do.Done())
    assert table.view().phase == "play"
