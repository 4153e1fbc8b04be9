from tests.local.chess.helpers import (COLOURS, EASY, MATE_IN_ONE, ROOKS, act, army, as_side, copied, draft_army, drafting, earned, english, exported, for_two, layout, listed, load, palette, playing, preferring, preview, refusal, remarks, shared, shown, tallies)
from tests.local.browser import Browser, Refused, as_json, as_upload
import json, re, base64, zlib, textwrap, copy, dataclasses
from contextlib import suppress
from random import Random
from urllib.parse import quote
import pytest
from msgspec.structs import replace
from parlour.chess.ai.levels import LEVELS
from parlour.chess.core.squares import SQUARE_NAMES
from parlour.chess.formats import armies, design_codes
from parlour.chess.pieces import DRAFTABLE, PACKS
from parlour.chess.pieces.powers import POWERS
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Rival, Settings
from parlour.local.chess import loading, copied_text
from parlour.local.chess.achievements import ACHIEVEMENTS
from parlour.local.chess.commands import CopyRoom, CreateRoom, DeleteArmy, DeleteRoom, JoinRoom, LeaveRoom, NewGame, PasteRoom, Rematch, RestoreArmy, SaveArmy, SetPreferences
from parlour.local.chess.copied_text import LARGEST_GAME
from parlour.local.chess.games import MOST_FOR_TWO, StoredGame
from parlour.local.chess.profile import MOST_ARMIES, Preferences, Profile, SavedArmy
from parlour.local.chess.results import Outcome, Results, Tally
from parlour.local.files import LARGEST_FILE, LoadFile, PreviewFile
from parlour.tables.chess.commands import Act, AgreeDraw, CopyArmy, Done, Erase, Hint, LoadArmy, Pause, Place, RandomArmy, Relocate, ResetSetup, Resign, RestoreDraft, Review, SaveDesign, SetBan, SetClock, SetNeutrals, SetPack, SetPower, Sketch, Undo
from parlour.tables.chess.guide import guide
from parlour.tables.chess.scenario import Scenario
from parlour.tables.chess.table import ChessTable
from parlour.tables.clocks import TimeControl
from parlour.tables.files import ExportFile
from parlour.tables.seats import Seat
from parlour.text.english import say
from tests.chess.random_games import random_design
from tests.samples import sample, sample_json
from tests.tables.effort import is_linear



@pytest.mark.parametrize("starter", guide().starters, ids=lambda starter: say(starter.name))
def test_a_new_player_can_field_a_starter_army_whole_and_without_a_caution(starter):
    browser = drafting()
    assert browser.send(LoadArmy(starter.code)) == []
    assert sorted(army(browser).split(",")) == sorted(starter.code.split(","))
    assert (browser.private.points, browser.private.cautions) == (0, ())
    browser.send(Done(is_confirmed=True))
    assert browser.view.turn == "black"


def test_starter_armies_have_names_that_a_player_could_give_theirs():
    browser, names = drafting(), [say(starter.name) for starter in guide().starters]
    for name in names:
        browser.send(SaveArmy(name))
    assert [saved.name for saved in browser.local.armies] == names


def test_a_random_army_replaces_the_draft_and_spends_40_points_on_unlocked_kinds():
    browser, codes = drafting(), set()
    for _ in range(20):
        browser.send(RandomArmy())
        assert browser.private.points <= 3
        codes.add(army(browser))
    assert len(codes) == 20
    assert not any("jester" in code or "kamikaze" in code for code in codes)


def test_a_code_forgives_case_spaces_and_order():
    browser = drafting()
    browser.send(LoadArmy(" Rook:E1,\n king : a1 "))
    assert army(browser) == "king:a1,rook:e1"


def test_a_code_turns_on_the_packs_it_needs_and_names_what_is_left_out():
    browser = drafting()
    assert remarks(browser.send(LoadArmy("king:e1,giraffe:a1,jester:b1,unicorn:c1"))) == [
        "Packs turned on for this army: Variant.",
        "Left out: Jester (locked), Unicorn (no such piece can be drafted).",
    ]
    assert army(browser) == "giraffe:a1,king:e1"


@pytest.mark.parametrize("command", [LoadArmy, NewGame])
@pytest.mark.parametrize(
    ("code", "words"),
    [("", "can’t be read"), ("giraffe:a1,pawn:e4", "pawn:e4"), ("pawn:a2," * 88, "700 characters")],
    ids=["empty", "far", "long"],
)
def test_a_bad_code_is_refused_with_the_reason(command, code, words):
    assert words in refusal(drafting(), command(code))


def test_black_uses_the_same_code_mirrored():
    browser, code = drafting(), "king:h1,giant:a2,pawn:h2"
    browser.send(CreateRoom())
    draft_army(browser, code)
    browser.send(LoadArmy(code))
    assert layout(browser).endswith("black pawn h7, black giant a8, black king h8")
    assert sorted(army(browser).split(",")) == sorted(code.split(","))


def test_an_army_is_saved_under_a_tidied_name_and_deleted():
    browser = drafting()
    browser.send(Place("rook", "a1"))
    browser.send(SaveArmy("  My \n rook "))
    assert browser.local.armies == (SavedArmy("My rook", "rook:a1,king:e1"),)
    assert "already have" in refusal(browser, SaveArmy("My rook"))
    browser.send(DeleteArmy("My rook"))
    assert "no saved army" in refusal(browser, DeleteArmy("My rook"))


@pytest.mark.parametrize(
    ("name", "words"), [(" ", "a name"), ("a\0", "control"), ("x" * 41, "40 characters")]
)
def test_a_bad_name_is_refused(name, words):
    assert words in refusal(drafting(), SaveArmy(name))


def test_only_so_many_armies_are_kept():
    browser = drafting()
    for number in range(MOST_ARMIES):
        browser.send(SaveArmy(str(number)))
    assert "Delete one" in refusal(browser, SaveArmy("One more"))


def test_an_army_is_saved_only_from_a_draft():
    assert "The draft is over" in refusal(playing(ROOKS), SaveArmy("Rook"))
