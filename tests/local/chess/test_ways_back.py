"""Whatever a command throws away can be brought back."""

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



FOX = Design("Fox")
MINE = "custom:b1,king:g1,giant:c2,rook:a1"


def restoring(browser):
    """As the page builds it."""
    settings = browser.view.settings
    return RestoreDraft(army(browser), settings.packs, settings.bans, settings.custom)


def draft_of(browser):
    return army(browser), browser.private.points, browser.view.settings


@pytest.mark.parametrize("side", COLOURS)
@pytest.mark.parametrize(
    "command",
    [
        ResetSetup(),
        RandomArmy(),
        LoadArmy("king:e1,giraffe:a1"),
        SetPack("chaos", False),
        SetBan("rook", True),
        SaveDesign(None),
        SaveDesign(Design("Whale", cost=43)),
    ],
    ids=lambda command: type(command).__name__,
)
def test_a_draft_comes_back_with_the_settings_that_allowed_it(command, side):
    browser = drafting(profile=preferring(replace(EASY, design=FOX), side=side))
    browser.send(LoadArmy(MINE))
    before, undo = draft_of(browser), restoring(browser)
    browser.send(command)
    assert army(browser) != undo.army
    assert (browser.send(undo), draft_of(browser)) == ([], before)


@pytest.mark.parametrize("command", [RandomArmy(), SaveDesign(None)], ids=["army", "piece"])
def test_blacks_draft_comes_back_in_a_room(command):
    browser = drafting(profile=replace(EASY, design=FOX))
    browser.send(CreateRoom())
    draft_army(browser, guide().starters[0].code)
    browser.send(LoadArmy(MINE))
    before, undo = draft_of(browser), restoring(browser)
    browser.send(command)
    assert army(browser) != undo.army
    assert (browser.send(undo), draft_of(browser)) == ([], before)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"army": "?"}, "can’t be read"),
        ({"packs": ("magic",)}, "no pack"),
        ({"design": Design(cost=999)}, "cost must be"),
    ],
)
def test_a_draft_that_makes_no_sense_is_not_restored(change, words):
    browser = drafting()
    assert words in refusal(browser, replace(restoring(browser), bans=("rook",), **change))


@pytest.mark.parametrize("command", [NewGame(), Rematch()], ids=["new", "rematch"])
def test_a_game_against_the_ai_that_was_abandoned_comes_back(command):
    browser = playing(ROOKS)
    act(browser, "a1a2 b8b7")
    before = shown(browser)
    browser.send(command)
    load(browser, browser.replaced.file)
    assert shown(browser) == before


@pytest.mark.parametrize("command", [NewGame(), DeleteRoom("ABCDE")], ids=["new", "delete"])
def test_a_rooms_game_comes_back_under_its_code(command):
    browser = for_two(ROOKS, custom=FOX)
    act(browser, "a1a2")
    before = browser.record
    browser.send(command)
    assert say(browser.replaced.summary) == "Room ABCDE (Black to move, after 1 action)"
    load(browser, browser.replaced.file)
    assert (browser.record, sorted(listed(browser))) == (before, ["ABCDE"])


def test_a_finished_game_and_an_empty_draft_need_no_way_back():
    browser = playing(MATE_IN_ONE)
    act(browser, "a1a8")
    for _ in range(2):
        assert (browser.send(NewGame()), browser.replaced) == ([], None)


def test_deleting_a_room_that_cant_be_read_asks_first():
    browser = for_two(ROOKS)
    browser.send(LeaveRoom())
    browser.records["ABCDE"]["format"] = 9
    with pytest.raises(Refused, match="can’t be read") as raised:
        browser.send(DeleteRoom("ABCDE"))
    assert raised.value.code == "unconfirmed"
    browser.send(DeleteRoom("ABCDE", is_confirmed=True))
    assert (listed(browser), list(browser.records)) == ({}, ["ai"])


def test_a_deleted_army_comes_back_even_past_the_limits():
    armies = tuple(SavedArmy(f"{'x' * 40} ({n})", "king:a1") for n in range(MOST_ARMIES + 1))
    browser = drafting(profile=replace(EASY, armies=armies))
    browser.send(DeleteArmy(armies[-1].name))
    for _ in range(2):
        browser.send(RestoreArmy(armies[-1]))
        assert browser.local.armies == armies
