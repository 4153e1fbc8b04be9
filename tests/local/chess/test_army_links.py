"""An army goes to a friend as a code or a link, with its custom piece."""

import dataclasses
from random import Random
from urllib.parse import quote

import pytest
from msgspec.structs import replace

from parlour.chess.formats import armies, design_codes
from parlour.chess.pieces import DRAFTABLE
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Rival, Settings
from parlour.local.chess.commands import JoinRoom, NewGame, SaveArmy
from parlour.local.chess.games import StoredGame
from parlour.tables.chess.commands import (
    CopyArmy,
    Done,
    LoadArmy,
    Pause,
    Place,
    ResetSetup,
    SaveDesign,
    UndoDraft,
)
from parlour.tables.chess.scenario import Scenario
from parlour.tables.chess.table import ChessTable
from parlour.tables.clocks import TimeControl
from parlour.tables.seats import Seat
from parlour.text.english import say
from tests.chess.random_games import random_design
from tests.local.chess.helpers import (
    COLOURS,
    EASY,
    ROOKS,
    act,
    army,
    draft_army,
    drafting,
    for_two,
    listed,
    load,
    palette,
    playing,
    refusal,
    remarks,
)

FOX, OWL = Design("Füchslein", "🦊", 7, knight_jumps=True), Design("Owl")
ARMY = "custom:a1,king:e1,pawn:e2"


def owner_of(design):
    return drafting(profile=replace(EASY, design=design))


def code_with(design, army=ARMY):
    browser = owner_of(design)
    browser.send(LoadArmy(army))
    return browser.ask(CopyArmy()).text


CODE = code_with(FOX)


def test_any_design_is_read_back_from_a_code():
    rng = Random(1)
    for design in (random_design(rng) for _ in range(50)):
        ways = {"moves": (), "attacks": ()}
        read = design_codes.unpack(design_codes.pack(design))
        assert dataclasses.replace(read, **ways) == dataclasses.replace(design, **ways)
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
    friend.send(LoadArmy(text))
    friend = friend.reload()
    assert (army(friend), friend.view.settings.custom) == (ARMY, FOX)
    assert friend.local.design == OWL
    friend.send(ResetSetup())
    assert friend.view.settings.custom == OWL


def test_a_code_with_no_design_uses_ones_own_piece():
    friend = owner_of(OWL)
    friend.send(LoadArmy(CODE))
    friend.send(LoadArmy(ARMY))
    assert (army(friend), friend.view.settings.custom) == (ARMY, OWL)


def test_a_saved_army_keeps_a_friends_piece_and_follows_ones_own():
    browser = owner_of(OWL)
    for name, code in (("Theirs", CODE), ("Mine", ARMY)):
        browser.send(LoadArmy(code))
        browser.send(SaveArmy(name))
    assert [army.code for army in browser.local.armies] == [CODE, ARMY]


@pytest.mark.parametrize("design", [None, Design("Eagle")], ids=["deleted", "edited"])
def test_changing_ones_own_piece_leaves_a_friends_on_the_board(design):
    browser = owner_of(OWL)
    browser.send(NewGame(CODE))
    (said,) = remarks(browser.send(SaveDesign(design)))
    assert said.endswith("It takes effect from your next draft.")
    assert (army(browser), browser.view.settings.custom) == (ARMY, FOX)
    browser.send(NewGame())
    assert browser.view.settings.custom == design


def test_a_friends_piece_can_be_made_ones_own_and_then_changed():
    browser, dearer = drafting(), dataclasses.replace(FOX, cost=8)
    browser.send(NewGame(CODE))
    assert browser.send(SaveDesign(FOX)) == browser.send(SaveDesign(dearer)) == []
    assert (army(browser), browser.view.settings.custom) == (ARMY, dearer)


def test_a_friends_piece_leaves_a_player_who_has_none_and_undo_brings_it_back():
    browser = drafting()
    browser.send(NewGame(CODE))
    browser.send(ResetSetup())
    assert browser.view.settings.custom is None
    browser.send(UndoDraft())
    assert (army(browser), browser.view.settings.custom) == (ARMY, FOX)


def test_blacks_draft_from_an_online_room_changes_nobodys_piece():
    eagle = Design("Eagle")
    scenario = Scenario(
        tuple(map(Seat, COLOURS)), settings=Settings(custom=OWL, rival=Rival(eagle))
    )
    table, browser = ChessTable.start(scenario, 1), owner_of(FOX)
    table.handle("white", Done(is_confirmed=True))
    load(browser, StoredGame(table, None).as_file())
    for command in (LoadArmy(CODE), SaveDesign(None), SaveDesign(OWL), LoadArmy(ARMY)):
        browser.send(command)
        settings = browser.view.settings
        assert (settings.custom, settings.rival) == (OWL, Rival(eagle))
    browser.send(SaveArmy("Black’s"))
    assert armies.parse(browser.local.armies[0].code).design == eagle


@pytest.mark.parametrize("design", [Design(""), Design("\u200b"), Design("Imp", " ")])
def test_a_link_cant_bring_a_piece_with_no_name_or_emoji(design):
    code = f"{ARMY},design:{design_codes.pack(design)}"
    assert "custom piece is damaged" in refusal(drafting(), NewGame(code))


def test_a_design_that_is_cut_short_is_refused():
    for cut in range(1, len(design_codes.pack(FOX)) + 1):
        assert "damaged or cut short" in refusal(drafting(), LoadArmy(CODE[:-cut]))


def test_a_designs_name_cant_reverse_the_log():
    browser, sly = drafting(), Design("Imp\u202e")
    browser.send(LoadArmy(f"{ARMY},design:{design_codes.pack(sly)}"))
    assert say(browser.view.custom.name) == "Imp"


def paused():
    browser = playing(ROOKS, control=TimeControl(60, 0))
    act(browser, "a1a2 b8b7")
    browser.send(Pause(True))
    return browser


def half_drafted():
    browser = drafting()
    browser.send(Place("rook", "a1"))
    return browser


def waiting_for_black():
    browser = drafting()
    draft_army(browser, "king:e1,rook:a1")
    return browser


@pytest.mark.parametrize("start", [paused, half_drafted, waiting_for_black])
def test_a_link_opens_at_any_moment_with_a_way_back(start):
    browser = start()
    before = browser.record
    browser.send(NewGame(CODE))
    replaced = browser.replaced
    assert (army(browser), browser.view.settings.custom) == (ARMY, FOX)
    browser.send(NewGame(CODE))
    assert browser.replaced is None
    load(browser, replaced.file)
    assert browser.record == before


def test_a_link_leaves_an_open_room_as_it_is():
    browser = for_two(ROOKS)
    before = browser.record
    assert "Room ABCDE waits" in remarks(browser.send(NewGame(CODE)))[0]
    assert (browser.local.code, army(browser), sorted(listed(browser))) == (None, ARMY, ["ABCDE"])
    browser.send(JoinRoom("ABCDE"))
    assert browser.record == before


def test_a_custom_piece_joins_the_palette_and_leaves_it_with_a_refund():
    browser = drafting()
    assert "needs a name" in refusal(browser, SaveDesign(Design(" ")))
    browser.send(SaveDesign(FOX))
    browser.send(Place("custom", "a1"))
    assert browser.private.points == 43 - FOX.cost
    assert remarks(browser.send(SaveDesign(None))) == ["Removed and refunded: Füchslein."]
    assert (browser.private.points, "custom" in palette(browser)) == (43, False)


def test_a_design_saved_during_play_waits_for_the_next_draft():
    browser = playing(ROOKS)
    assert remarks(browser.send(SaveDesign(FOX))) == [
        "Saved. It takes effect from your next draft."
    ]
    assert browser.view.settings.custom is None
    browser.send(NewGame())
    assert browser.view.settings.custom == FOX


@pytest.mark.parametrize(("code", "words"), [("", "can’t be read"), ("pawn:e4", "pawn:e4")])
def test_a_bad_link_is_refused_with_the_reason(code, words):
    assert words in refusal(for_two(ROOKS), NewGame(code))
