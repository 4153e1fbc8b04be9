import pytest

from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Rival
from parlour.tables.chess import commands as do
from parlour.tables.chess.drafting import configured
from parlour.tables.clocks import TimeControl
from parlour.tables.table import Unconfirmed
from parlour.text.english import say
from tests.chess.helpers import all_but
from tests.tables.chess.helpers import (
    MEMBERS,
    ONE_DEVICE,
    act,
    army,
    draft_army,
    drafting,
    layout,
    own_view,
    palette,
    refusal,
    remarks,
    said,
    scenario_for,
    status,
    tell,
    think,
)

DONE = do.Done(is_confirmed=True)


def place(table, kind, squares):
    for square in squares.split():
        tell(table, do.Place(kind, square))


def test_a_new_table_waits_for_white_to_draft():
    table = drafting()
    assert (table.view().phase, table.view().turn, army(table)) == ("setup", "white", "king:e1")
    assert (own_view(table).points, own_view(table).may_act, table.job()) == (43, True, None)
    assert status(table) == "Pick a piece, then a square on rank 1 or 2."
    assert say(table.summary()) == "White is drafting"


def test_pieces_are_placed_moved_and_erased():
    table = drafting()
    tell(table, do.Place("queen", "d1"), do.Place("pawn", "a2"), do.Relocate("e1", "h2"))
    tell(table, do.Erase("a2"))
    assert (army(table), own_view(table).points) == ("queen:d1,king:h2", 34)
    tell(table, do.ResetSetup())
    assert table.view() == drafting().view()


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (do.Place("pawn", "z9"), "not a square"),
        (do.Place("dragon", "a1"), "no piece called"),
        (do.Place("king", "a1"), "on offer"),
        (do.Place("giraffe", "a1"), "on offer"),
        (do.Place("jester", "a1"), "on offer"),
        (do.Erase("e8"), "your draft"),
        (do.SetPack("cheese", True), "no pack called"),
        (do.SetPack("x" * 5000, True), "no pack called"),
        (do.SetBan("king", True), "to ban"),
        (do.SetPower("flight"), "no power called"),
        (do.SetClock(TimeControl(9, 0)), "from 10 seconds"),
        (do.UndoDraft(), "nothing to undo"),
        (do.Act("e1e2"), "hasn’t started"),
        (do.Resign(), "hasn’t started"),
    ],
)
def test_a_bad_command_is_refused_with_the_reason(command, words):
    assert words in refusal(drafting(), command)


def test_the_palette_offers_only_squares_that_would_take_the_piece_and_says_why_there_are_none():
    table = drafting()
    place(table, "witch", "a1")
    giant, witch = palette(table)["giant"], palette(table)["witch"]
    assert (giant.squares, giant.reason) == (("b2", "c2", "f2", "g2"), None)
    assert (witch.squares, say(witch.reason)) == ((), "A side can have only one Witch.")


def test_a_locked_kind_is_in_the_palette_only_while_its_pack_is_on():
    table = drafting()
    locked = [key for key, item in palette(table).items() if item.is_locked]
    assert locked == ["kamikaze", "jester"]
    tell(table, do.SetPack("chaos", False))
    assert "jester" not in palette(table)


@pytest.mark.parametrize(
    ("kind", "squares", "reason"),
    [
        (None, "", "The packs and bans leave no piece to draft."),
        ("witch", "a1", "The packs and bans leave no other piece to draft."),
        ("queen", "a1 b1 c1 d1", "You can add no piece for 7 points."),
        (
            "pawn",
            "a1 b1 c1 d1 f1 g1 h1 a2 b2 c2 d2 e2 f2 g2 h2",
            "There is no room for a piece that you can afford.",
        ),
    ],
)
def test_a_draft_that_can_take_no_more_says_why(kind, squares, reason):
    table = drafting(bans=all_but(kind))
    place(table, kind, squares)
    assert status(table) == f"{reason} Press Done to play."


def test_only_the_last_person_to_draft_is_told_that_play_comes_next():
    table = drafting(ONE_DEVICE, budgets=(0, 0))
    assert status(table) == "Your points are spent. Press Done."
    tell(table, DONE)
    assert status(table) == "Your points are spent. Press Done to play."


def test_the_super_is_fixed_in_the_draft():
    view = drafting(power="shield-totem").view()
    (fixed,) = view.palette.fixed
    assert [each.squares for each in view.board.pieces if each.piece.id == fixed.piece] == [("e3",)]
    assert say(fixed.reason) == "The Super always starts on e3: your draft can't move or remove it."


@pytest.mark.parametrize("command", [do.SetPack("chaos", False), do.SetBan("bomber", True)])
def test_ruling_a_kind_out_refunds_it_and_says_so(command):
    table = drafting()
    tell(table, do.LoadArmy("king:e1,bomber:a2,pawn:b2"))
    assert remarks(tell(table, command)) == ["Removed and refunded: Bomber."]
    assert (army(table), own_view(table).points) == ("king:e1,pawn:b2", 42)
    assert "bomber" not in palette(table)


def test_neutrals_and_a_power_come_and_go_without_touching_the_army():
    table = drafting()
    place(table, "rook", "a1")
    before = layout(table)
    assert tell(table, do.SetNeutrals(True)) == tell(table, do.SetPower("blaster")) == []
    assert len(table.view().board.pieces) == 3 + 3 + 2
    tell(table, do.SetNeutrals(False), do.SetPower(None))
    assert layout(table) == before


@pytest.mark.parametrize(
    ("neutrals", "fate"),
    [(False, "they are lost when you press Done"), (True, "they carry over to the Shop")],
)
def test_unspent_points_are_said_to_be_lost_unless_there_is_a_shop(neutrals, fate):
    cautions = own_view(drafting(neutrals=neutrals)).cautions
    assert said(cautions) == [f"Unspent points (43): {fate}."]


def test_every_clock_preset_can_be_set():
    table = drafting()
    for preset in table.guide().clock_presets:
        tell(table, do.SetClock(preset))
        assert table.view().clock.left == (1000 * preset.seconds,) * 2
        assert table.scenario.time_control == preset


def test_a_lobby_can_change_a_scenario_that_has_no_table_yet():
    scenario = configured(scenario_for(MEMBERS), do.SetBan("rook", True))
    assert configured(scenario, do.SetPower("blaster")) == scenario_for(
        MEMBERS, bans=("rook",), power="blaster"
    )


def test_done_has_the_ai_draft_under_the_same_bans_and_play_begins():
    table = drafting(bans=all_but("knight"))
    tell(table, DONE)
    assert (status(table), own_view(table).may_act) == ("Black is drafting its army…", False)
    for command in (do.Place("knight", "a1"), do.SetNeutrals(True), DONE):
        assert "draft is over" in refusal(table, command)
    think(table)
    assert (table.view().phase, table.view().turn) == ("play", "white")
    assert layout(table).count("black knight") == 14


def test_done_is_refused_for_an_army_that_could_not_act():
    table = drafting()
    tell(table, do.LoadArmy("king:a1,chainer:a2,chainer:b1"))
    assert "This army would have no legal first move" in refusal(table, DONE)


def test_the_draft_comes_back_if_no_black_army_could_face_it():
    table = drafting(bans=all_but(), custom=Design(cost=1, attacks=("n",), shots=True))
    draft_army(table, ",".join(f"custom:{file}2" for file in "abcdefgh"))
    job = table.job()
    assert remarks(job.apply(job.think())) == [
        "No army that Black may draft could face this one. Allow it more pieces."
    ]
    assert (table.view().phase, own_view(table).may_act, table.job()) == ("setup", True, None)


def test_done_asks_first_with_more_than_half_the_points_unspent():
    table = drafting(ONE_DEVICE)
    for _ in ("white", "black"):
        tell(table, do.LoadArmy("king:e1,queen:d1,queen:c1,knight:b1"))
        with pytest.raises(Unconfirmed, match="You still have 22 of your 43 points"):
            tell(table, do.Done())
        tell(table, do.LoadArmy("king:e1,queen:d1,queen:c1,knight:b1,pawn:e2"), do.Done())
    assert table.view().phase == "play"


def test_the_settings_close_once_a_person_has_drafted():
    table = drafting(ONE_DEVICE)
    assert own_view(table).are_settings_open
    tell(table, DONE)
    assert not own_view(table).are_settings_open
    assert refusal(table, do.SetNeutrals(True)) == "The settings are fixed once White has drafted."


def test_members_draft_in_turn_and_neither_can_change_the_settings():
    table = drafting(MEMBERS, packs=())
    assert status(table, "black") == status(table, None) == "Ann is drafting White’s army…"
    assert table.private_view("black").cautions == ()
    assert refusal(table, do.Place("rook", "a8"), "black") == "It is Ann’s turn."
    assert refusal(table, do.SetPack("chaos", True)) == "This game’s settings can’t be changed."
    assert draft_army(table, "king:e1,bomber:a2,rook:a1") == []
    assert table.scenario == scenario_for(MEMBERS, packs=())
    assert refusal(table, DONE, "white") == "It is Ben’s turn."
    assert layout(table) == "white rook a1, white king e1, black king e8"


def test_each_member_fields_their_own_custom_piece_and_not_the_others():
    fox, owl = Design("Fox", "🦊", 4, knight_jumps=True), Design("Owl", "🦉", 6, moves=("n",))
    table = drafting(MEMBERS, custom=fox, rival=Rival(owl))
    for own, other, square in (("custom", "rival", "a2"), ("rival", "custom", "h7")):
        assert "on offer" in refusal(table, do.Place(other, square))
        tell(table, do.Place(own, square), DONE)
    assert [table.private_view(seat).points for seat in ("white", "black")] == [39, 37]
    act(table, "a2b4 h7h6")
    assert "white custom b4, black rival h6" in layout(table)
    assert (say(table.view().custom.name), say(table.view().rival.name)) == ("Fox", "Owl")
