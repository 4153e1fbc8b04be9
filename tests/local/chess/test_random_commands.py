from tests.local.chess.helpers import (COLOURS, EASY, MATE_IN_ONE, ROOKS, act, army, as_side, copied, draft_army, drafting, earned, english, exported, for_two, layout, listed, load, palette, playing, preferring, preview, refusal, remarks, shared, shown, tallies)
from tests.local.browser import Browser, Refused, as_json, as_upload
import json, re, base64, zlib, textwrap, copy, dataclasses
from contextlib import suppress
from random import Random
from urllib.parse import quote
import pytest
import itertools
from tests.local.chess.random_commands import random_command, random_query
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




def twin_of(browser):
    twin = Browser("chess", **browser.storage)
    twin.now = browser.now
    return twin


def outcome(browser, command, seed):
    """The events, or the refusal. Any other error fails the test."""
    browser.checkpoint()
    before, browser.seeds = browser.storage, itertools.count(seed)
    try:
        return browser.send(command)
    except Refused as error:
        browser.checkpoint()
        assert browser.storage == before, command
        return str(error)


@pytest.mark.parametrize("seed", range(5))
def test_any_command_is_done_or_refused_cleanly_and_a_reopened_game_keeps_in_step(seed):
    rng, browser = Random(seed), drafting(seed)
    twin, outcomes = twin_of(browser), set()
    for _ in range(150):
        if browser.view.turn == browser.seat:
            browser.think()
        if rng.random() < 0.3:
            twin = twin_of(browser)
            # A hint is the one thing that isn't saved.
            assert twin.private == replace(browser.private, hint=None)
            assert (as_json(twin.view), twin.local) == (as_json(browser.view), browser.local)
        browser.ready()
        if (job := browser.session.job) and rng.random() < 0.9:
            answer = job.fallback()
            assert browser.finish(answer) == twin.finish(answer)
        else:
            command, next_seed = random_command(rng, browser, browser.view), rng.getrandbits(100)
            result = outcome(browser, command, next_seed)
            assert result == outcome(twin, command, next_seed), command
            outcomes.add(type(result))
        seconds = rng.randrange(8) / 8
        for each in (browser, twin):
            each.ready()
            each.wait(seconds)
            each.checkpoint()
        with suppress(Refused):
            browser.ask(random_query(rng, browser, browser.view))
        assert browser.storage == twin.storage
    assert outcomes == {list, str}
