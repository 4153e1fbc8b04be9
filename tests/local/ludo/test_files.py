import json
from itertools import islice

import pytest

from parlour.local.files import LoadFile
from parlour.local.ludo.commands import NewGame, NewPlayer, SetPreferences, SetUp
from parlour.local.ludo.profile import Preferences
from parlour.ludo.rules import HOUSE_RULES
from parlour.tables.files import LARGEST_FILE
from parlour.tables.ludo.record import ONE_AGAINST_THREE
from parlour.tables.ludo.replay import Misfit
from parlour.text.english import say
from tests.local.browser import Browser, Refused, as_upload
from tests.local.ludo.helpers import (
    TEXT,
    altered,
    browser_at,
    browser_of,
    exported,
    finished,
    load,
    preview,
    verdict_on,
)
from tests.ludo.helpers import new_table, steps_of
from tests.samples import sample


def under_way():
    table = new_table(5, ONE_AGAINST_THREE, HOUSE_RULES)
    list(islice(steps_of(table), 41))
    return browser_of(table)


@pytest.mark.parametrize("name", ["ludo-1-file.json", "ludo-2-file.json"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sample_opens_and_verifies_however_an_editor_saved_it(name, encoding):
    text = json.dumps(json.loads(sample(name)), indent=2, ensure_ascii=False)
    assert preview(Browser("ludo"), text.replace("\n", "\r\n").encode(encoding)) == [
        "Zoë, Yellow bot. Quick game, Safe cells. Zoë won.",
        "Everything fits: 66 rolls and 60 moves.",
        "It takes the place of the game on the board.",
    ]


def test_a_game_saved_in_the_middle_plays_on_alike():
    browser, other = under_way(), Browser("ludo")
    assert preview(other, exported(browser))[1].startswith("Everything fits")
    assert load(other, exported(browser)).view == browser.view
    assert finished(other).storage == finished(browser).storage


def test_an_earlier_save_of_the_open_game_takes_its_stored_log_back():
    browser = under_way()
    text, before = exported(browser), browser.record
    assert load(finished(browser), text).record == before


@pytest.mark.parametrize(
    "command",
    [NewGame(), SetUp((NewPlayer("red"), NewPlayer("blue")), ()), LoadFile(as_upload(TEXT))],
    ids=lambda command: type(command).__name__,
)
def test_a_running_game_that_is_replaced_can_be_brought_back(command):
    browser = under_way()
    before = browser.storage
    assert preview(browser, TEXT)[2].endswith("which you can bring back.")
    browser.send(command)
    replaced = browser.replaced
    assert "Not finished" in say(replaced.summary)
    assert say(replaced.notice) == "Your earlier game is kept in Options."
    assert browser.storage != before
    # Neither a game that hasn't begun nor one that is over is worth an Undo.
    assert load(browser, replaced.file).replaced is None
    assert browser.storage == before


def test_loading_the_game_that_is_on_the_board_changes_nothing():
    browser = browser_at(red=[5])
    text, before = exported(browser), browser.view
    assert preview(browser, text)[2] == "It is the game that is on the board."
    assert (load(browser, text).replaced, browser.view) == (None, before)


def test_a_game_whose_file_had_the_wrong_hash_counts_only_once_the_true_file_is_loaded():
    text = exported(browser_of(new_table(18)))
    browser = load(Browser("ludo"), json.dumps({**json.loads(text), "hash": "0" * 64}))
    finished(browser.reload())
    assert (browser.view.result.checks_out, browser.local.tallies) == (False, ())
    assert [row.games for row in finished(load(browser, text)).local.tallies] == [1, 1]


def test_a_game_whose_file_had_the_wrong_hash_stays_doubted_through_undo_and_saving():
    browser = load(Browser("ludo"), sample("ludo-1-doubted.json"))
    document = json.loads(exported(browser))
    del document["game"]["snapshot"]["is_doubted"]
    other = load(Browser("ludo"), json.dumps({**document, "hash": "0" * 64}))
    other.send(NewGame())
    way_back = other.replaced.file
    assert "whose seed didn’t fit" in preview(other, way_back)[1]
    assert load(other, way_back).record == browser.record
    assert (finished(other).view.result.checks_out, other.local.tallies) == (False, ())


def test_a_game_that_was_saved_from_a_room_plays_on_but_is_not_counted():
    browser, text = Browser("ludo"), sample("ludo-1-from-room.json")
    assert preview(browser, text)[1] == (
        "It was saved from a room before the end, so its first 6 rolls can’t be checked. "
        "It won’t count in the records."
    )
    finished(load(browser, text))
    assert (browser.view.result.checks_out, browser.local.tallies) == (True, ())


def test_loading_a_finished_game_counts_no_win():
    browser = load(Browser("ludo"), TEXT)
    browser.send(SetPreferences(Preferences(sound=False)))
    assert (browser.private.phase, browser.reload().local.tallies) == ("won", ())


@pytest.mark.parametrize(
    ("raw", "misfit"),
    [
        (altered("hash", to="0" * 64), "The seed doesn’t fit"),
        (altered("game", "seed", to="0" * 32), "The seed doesn’t fit"),
        (altered("game", "log", 2, "die", to=5), r"Roll 2 \(entry 3 .* gives a 4, .* has a 5"),
        (altered("game", "log", 1, "die", to=6), r"The move of roll 1 \(entry 2 .* has a 6"),
        (altered("game", "log", 1, "token", to=2), "The move of roll 1 .* to come out"),
        (altered("game", "log", 2, "colour", to="red"), "Roll 2 .* Yellow’s turn, not Red’s"),
        (altered("game", "log", 1, "token", to=None), "Roll 2 .* must be played"),
        (altered("game", "log", to=[]), "The saved position isn’t"),
        (altered("game", "snapshot", "game", "rolls", to=7), "The saved position isn’t"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_first_thing_that_was_altered_is_named(raw, misfit):
    with pytest.raises(Misfit, match=misfit):
        verdict_on(raw)
    assert "doesn’t check out" in preview(Browser("ludo"), raw)[1]


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "It is empty"),
        (TEXT[:200], "cut short"),
        (b"\x89PNG\xff", "isn’t text"),
        (altered("parlour", to="point-draft-chess"), "wasn’t saved by Ludo Loop"),
        (altered("format", to=3), "newer version"),
        (altered("game", to=None), "record has the wrong shape"),
        (altered("game", "seed", to="seed"), r"\$\.seed"),
        (altered("game", "log", 4, "die", to=9), r"\$\.log\[4\]\.die"),
        (altered("game", "snapshot", "players", to=[]), "can’t be loaded. A game needs"),
        (b" " * (LARGEST_FILE + 1), "larger than 6 MB"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause_and_the_game_is_kept(raw, cause):
    browser = browser_at(red=[5])
    before = exported(browser)
    with pytest.raises(Refused, match=cause):
        load(browser, raw)
    assert exported(browser) == before
