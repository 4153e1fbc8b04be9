"""An army goes to a friend as a code or a link, with its custom piece."""

from dataclasses import replace
from random import Random
from urllib.parse import quote

import pytest

from parlour.chess.pieces import DRAFTABLE
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Rival, Settings
from parlour.tables.chess import armies, design_codes, files
from parlour.tables.chess import commands as do
from parlour.tables.chess.sitting import Sitting
from parlour.tables.chess.table import ChessTable
from parlour.tables.clocks import TimeControl
from tests.chess.random_games import random_design
from tests.tables.chess.helpers import (
    EASY,
    act,
    draft_army,
    drafting,
    in_room,
    load,
    playing,
    refusal,
    reopened,
    room_codes,
    seeds,
    stored,
    way_back,
)

ROOKS = "white rook a1, black rook b8"
FOX, OWL = Design("Füchslein", "🦊", 7, knight_jumps=True), Design("Owl")
ARMY = "custom:a1,king:e1,pawn:e2"


def owner_of(design):
    return drafting(profile=replace(EASY, design=design))


def code_with(design, army=ARMY):
    table = owner_of(design)
    table.handle(do.LoadArmy(army))
    return table.answer(do.CopyArmy()).text


CODE = code_with(FOX)


def test_any_design_is_read_back_from_a_code():
    rng = Random(1)
    for design in (random_design(rng) for _ in range(50)):
        ways = {"moves": (), "attacks": ()}
        read = design_codes.unpack(design_codes.pack(design))
        assert replace(read, **ways) == replace(design, **ways)
        assert (set(read.moves), set(read.attacks)) == (set(design.moves), set(design.attacks))


def test_the_longest_code_is_not_too_long():
    longest = max((kind.key for kind in DRAFTABLE), key=len)
    design = design_codes.pack(Design("🦊" * 24, "🦊" * 16))
    assert armies.is_sound(",".join([f"{longest}:a1"] * 16 + [f"design:{design}"]))


def test_an_undrafted_custom_piece_stays_out_of_the_code():
    assert code_with(FOX, "king:e1,pawn:e2") == "king:e1,pawn:e2"


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        CODE.upper(),
        f"“{CODE[:30]}\r\n{CODE[30:]}”.",
        f"Try this: <https://example.org/chess#army={CODE}>",
        f"file:///parlour.html?chess#army={quote(CODE)}",
    ],
    ids=["code", "capitals", "wrapped", "link", "escaped"],
)
def test_a_code_or_a_link_brings_its_custom_piece_and_the_friend_keeps_their_own(text):
    friend = owner_of(OWL)
    friend.handle(do.LoadArmy(text))
    friend = reopened(stored(friend))
    assert (friend.view().army, friend.view().settings.custom) == (ARMY, FOX)
    assert friend.profile().design == OWL
    friend.handle(do.ResetSetup())
    assert friend.view().settings.custom == OWL


def test_a_code_with_no_design_uses_ones_own_piece():
    friend = owner_of(OWL)
    friend.handle(do.LoadArmy(CODE))
    friend.handle(do.LoadArmy(ARMY))
    assert (friend.view().army, friend.view().settings.custom) == (ARMY, OWL)


def test_a_saved_army_keeps_a_friends_piece_and_follows_ones_own():
    table = owner_of(OWL)
    for name, code in (("Theirs", CODE), ("Mine", ARMY)):
        table.handle(do.LoadArmy(code))
        table.handle(do.SaveArmy(name))
    assert [army.code for army in table.profile().armies] == [CODE, ARMY]


@pytest.mark.parametrize("design", [None, Design("Eagle")], ids=["deleted", "edited"])
def test_changing_ones_own_piece_leaves_a_friends_on_the_board(design):
    table = owner_of(OWL)
    table.handle(do.NewGame(CODE))
    (said,) = table.handle(do.SaveDesign(design))
    assert said.text.endswith("It takes effect from your next draft.")
    assert (table.view().army, table.view().settings.custom) == (ARMY, FOX)
    table.handle(do.NewGame())
    assert table.view().settings.custom == design


def test_a_friends_piece_can_be_made_ones_own_and_then_changed():
    table, dearer = drafting(), replace(FOX, cost=8)
    table.handle(do.NewGame(CODE))
    assert table.handle(do.SaveDesign(FOX)) == table.handle(do.SaveDesign(dearer)) == []
    assert (table.view().army, table.view().settings.custom) == (ARMY, dearer)


def test_a_friends_piece_leaves_a_player_who_has_none_and_undo_brings_it_back():
    table = drafting()
    table.handle(do.NewGame(CODE))
    before = table.view()
    table.handle(do.ResetSetup())
    assert table.view().settings.custom is None
    table.handle(do.RestoreDraft(before.army, before.settings.packs, (), before.settings.custom))
    assert (table.view().army, table.view().settings.custom) == (ARMY, FOX)


def test_blacks_draft_from_an_online_room_changes_nobodys_piece():
    eagle = Design("Eagle")
    game = Sitting.new(1, Settings(custom=OWL, rival=Rival(eagle)), None, "ABCDE")
    source, table = ChessTable(game, replace(EASY, design=OWL), seeds()), owner_of(FOX)
    draft_army(source, "king:e1,rook:a1")
    load(table, files.write(Sitting.restore(source.record()), None))
    for command in (do.LoadArmy(CODE), do.SaveDesign(None), do.SaveDesign(OWL), do.LoadArmy(ARMY)):
        table.handle(command)
        settings = table.record().snapshot.settings
        assert (settings.custom, settings.rivals_custom) == (OWL, eagle)
    table.handle(do.SaveArmy("Black’s"))
    assert armies.parse(table.profile().armies[0].code).design == eagle


@pytest.mark.parametrize("design", [Design(""), Design("\u200b"), Design("Imp", " ")])
def test_a_link_cant_bring_a_piece_with_no_name_or_emoji(design):
    code = f"{ARMY},design:{design_codes.pack(design)}"
    assert "custom piece is damaged" in refusal(drafting(), do.NewGame(code))


def test_a_design_that_is_cut_short_is_refused():
    for cut in range(1, len(design_codes.pack(FOX)) + 1):
        assert "damaged or cut short" in refusal(drafting(), do.LoadArmy(CODE[:-cut]))


def test_a_designs_name_cant_reverse_the_log():
    table = drafting()
    table.handle(do.LoadArmy(code_with(Design("Imp\u202e"))))
    assert table.view().custom.name == "Imp"


def paused():
    table = playing(ROOKS, control=TimeControl(60, 0))
    act(table, "a1a2 b8b7")
    table.handle(do.Pause(True))
    return table


def half_drafted():
    table = drafting()
    table.handle(do.Place("rook", "a1"))
    return table


def waiting_for_black():
    table = drafting()
    draft_army(table, "king:e1,rook:a1")
    return table


@pytest.mark.parametrize("start", [paused, half_drafted, waiting_for_black])
def test_a_link_opens_at_any_moment_with_a_way_back(start):
    table = start()
    before = table.record()
    replaced = way_back(table.handle(do.NewGame(CODE)))
    assert (table.view().army, table.view().settings.custom) == (ARMY, FOX)
    assert way_back(table.handle(do.NewGame(CODE))) is None
    load(table, replaced.file)
    assert table.record() == before


def test_a_link_leaves_an_open_room_as_it_is():
    table = in_room(ROOKS)
    before = table.record()
    assert "Room ABCDE waits" in table.handle(do.NewGame(CODE))[0].text
    assert (table.view().room, table.view().army, room_codes(table)) == (None, ARMY, ["ABCDE"])
    table.handle(do.JoinRoom("ABCDE"))
    assert table.record() == before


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
        (CODE, "Füchslein (not your custom piece in this game)"),
    ],
)
def test_each_piece_that_is_left_out_has_its_true_reason(code, reason):
    table = owner_of(OWL)
    table.handle(do.CreateRoom())
    table.handle(do.SetBan("rook", True))
    draft_army(table, ARMY)
    assert [said.text for said in table.handle(do.LoadArmy(code))] == [f"Left out: {reason}."]


def test_a_custom_piece_is_left_out_for_a_player_who_has_none():
    (said,) = drafting().handle(do.LoadArmy(ARMY))
    assert said.text == "Left out: the custom piece (you have none in this game)."


@pytest.mark.parametrize("name", ["", "  ", "\u200b"])
def test_a_blank_name_is_called_blank(name):
    assert refusal(drafting(), do.SaveArmy(name)) == "Give the army a name."
