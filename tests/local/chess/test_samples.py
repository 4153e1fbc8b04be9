"""What players have already saved must go on opening, with nothing lost."""

import json
from random import Random

import pytest

from parlour.chess.pieces.custom import Design
from parlour.local.chess import copied_text
from parlour.local.chess.commands import (
    JoinRoom,
    LeaveRoom,
    NewGame,
    PasteRoom,
)
from parlour.local.chess.profile import Profile
from parlour.local.chess.results import Tally
from parlour.tables.chess.commands import (
    AcceptResignation,
    LookBack,
    Place,
    Undo,
    UndoDraft,
)
from parlour.tables.files import LARGEST_FILE
from parlour.text.english import say
from tests.local.browser import Browser
from tests.local.chess.helpers import (
    ROOKS,
    act,
    army,
    copied,
    drafting,
    earned,
    exported,
    for_two,
    layout,
    listed,
    load,
    refusal,
    tallies,
    unpacked,
)
from tests.samples import sample, sample_json


def loaded(name):
    browser = drafting()
    load(browser, sample(name))
    return browser


def stored(name, **changes):
    """A browser that finds the file's game and profile in its storage."""
    file = sample_json(name)
    return Browser("chess", record=file["game"], profile=file["profile"] | changes)


def restored(name):
    return Browser("chess", **sample_json(name))


def packed(room, text):
    return {"room": room, "summary": "", "text": text}


@pytest.mark.parametrize("opened", [loaded, stored])
def test_a_draft_goes_on_where_it_stopped(opened):
    browser = opened("chess-1-draft.json")
    browser.send(Place("archbishop", "h1"))
    assert army(browser) == "giraffe:d1,king:g1,archbishop:h1,giant:a2,witch:e2"
    assert (browser.private.points, browser.view.settings.bans) == (25, ("queen",))


@pytest.mark.parametrize("opened", [loaded, stored])
def test_a_follow_up_goes_on_with_its_clocks_rules_and_history(opened):
    browser = opened("chess-1-follow-up.json").reload()
    assert say(browser.private.status[0]).startswith("Follow-up: the Drächen")
    assert browser.view.clock.left == (299_250, 306_000)
    assert (browser.view.settings.power, browser.view.settings.neutrals) == ("shield-totem", True)
    act(browser, "end")
    browser.send(Undo())
    assert browser.view.actions == 4


@pytest.mark.parametrize(
    ("opened", "name"),
    [
        (loaded, "chess-1-follow-up.json"),
        (stored, "chess-1-follow-up.json"),
        (loaded, "chess-2-file.json"),
        (restored, "chess-2-storage.json"),
    ],
)
def test_the_profile_comes_whole_with_its_other_games(opened, name):
    browser = opened(name).reload()
    local = browser.local
    assert earned(browser) == {"First crown", "If I die, you die!"}
    assert ([army.name for army in local.armies], local.design.cost) == (["Dragon’s den"], 7)
    assert (tallies(browser)[0].wins, local.preferences.flip) == (1, True)
    browser.send(JoinRoom("YJHSY"))
    assert (browser.view.actions, browser.view.turn) == (3, "black")


@pytest.mark.parametrize("name", ["chess-1-room.txt", "chess-2-room.txt"])
def test_copied_text_opens_whole_and_plays_on(name):
    browser = drafting(profile=Profile(achievements=("first-win",)))
    assert browser.send(PasteRoom(sample(name))) == []
    assert (browser.local.code, browser.ask(LookBack(1)).actions) == ("YJHSY", 1)
    act(browser, "e8f8 rook@a1")
    assert "white rook a1" in layout(browser)


def test_a_file_keeps_its_skill_and_the_ais_offer_to_resign():
    browser = loaded("chess-2-skill.json")
    assert (browser.view.seats[1].bot, browser.view.seats[1].skill) == ("skill", 2)
    assert say(browser.private.status[0]).startswith("Black offers to resign.")
    browser.send(AcceptResignation())
    assert tallies(browser) == [Tally("normal", wins=1)]


def test_a_saved_file_knows_where_its_game_is_counted_and_keeps_a_friends_army():
    browser = loaded("chess-1-results.json")
    browser.send(Undo())
    act(browser, "a1a8 b6b8 a8b8")
    assert tallies(browser) == [Tally("easy", wins=1)]
    browser.send(NewGame(browser.local.armies[0].code))
    assert browser.view.settings.custom == Design("Fox", "🦊", 7, ("n", "se"), ("w",), chain=True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("PDC1:AAAA.", "damaged or cut short"),
        (copied_text.pack('{"format": 1, "rules": 99, "log": [1]}'), "newer version"),
    ],
    ids=["text", "record"],
)
def test_an_old_game_that_cant_be_read_is_kept_as_it_is_and_costs_no_other(text, cause):
    games = [packed("ABCDE", text), packed("YJHSY", sample("chess-1-room.txt"))]
    browser = stored("chess-1-draft.json", parked=games).reload()
    assert listed(browser) == {
        "ABCDE": "Its game can’t be read",
        "YJHSY": "Black to move, after 3 actions",
    }
    assert cause in refusal(browser, JoinRoom("ABCDE"))
    kept = json.loads(exported(browser))["others"][0]["record"]
    assert kept.get("damaged_text") == text or kept == unpacked(text)
    browser.send(PasteRoom(copied(for_two(ROOKS))))
    assert (browser.local.code, len(listed(browser))) == ("ABCDE", 2)


def test_old_games_open_whole_though_together_they_are_larger_than_a_file():
    room, rng = unpacked(sample("chess-1-room.txt")), Random(1)
    # A long story stands in for thousands of turns, and packs as well as they do.
    story = [f"{rng.getrandbits(64)} {'The Bear wanders. ' * 7}" for _ in range(11_000)]
    room["log"][1]["story"] = story
    text, codes = copied_text.pack(json.dumps(room)), ["AAAAA", "BBBBB", "CCCCC", "DDDDD"]
    assert len(codes) * len(json.dumps(room)) > LARGEST_FILE
    file = sample_json("chess-1-draft.json")
    file["profile"]["parked"] = [packed(code, text) for code in codes]
    from_file = drafting()
    load(from_file, json.dumps(file))
    for browser in (from_file, Browser("chess", record=file["game"], profile=file["profile"])):
        assert listed(browser) == dict.fromkeys(codes, "Black to move, after 3 actions")
        browser.send(JoinRoom("DDDDD"))
        assert story[-1] in json.dumps(unpacked(copied(browser)))


def test_old_games_whose_codes_clash_or_are_damaged_get_new_ones():
    games = [packed(code, sample("chess-1-room.txt")) for code in ("YJHSY", "YJHSY", "ai")]
    browser = stored("chess-1-draft.json", parked=games)
    assert list(listed(browser).values()) == ["Black to move, after 3 actions"] * 3
    assert army(browser) == army(stored("chess-1-draft.json"))


def test_an_old_game_against_the_ai_waits_behind_the_open_game_for_two():
    file, room = sample_json("chess-1-draft.json"), unpacked(sample("chess-1-room.txt"))
    waiting = packed(None, copied_text.pack(json.dumps(file["game"])))
    browser = Browser("chess", record=room, profile=file["profile"] | {"parked": [waiting]})
    assert browser.reload().local.code == "YJHSY"
    browser.send(LeaveRoom())
    assert army(browser) == army(stored("chess-1-draft.json"))


def test_an_old_game_against_the_ai_opens_if_the_open_game_is_gone():
    file = sample_json("chess-1-draft.json")
    waiting = packed(None, copied_text.pack(json.dumps(file["game"])))
    browser = Browser("chess", profile=file["profile"] | {"parked": [waiting]})
    assert army(browser.reload()) == army(stored("chess-1-draft.json"))


def test_a_second_old_game_against_the_ai_is_handed_to_the_page_to_keep():
    draft = sample_json("chess-1-draft.json")["game"]
    second = [packed(None, copied_text.pack(json.dumps(draft)))]
    browser = stored("chess-1-follow-up.json", parked=second)
    assert browser.view.phase == "play"
    load(browser, browser.replaced.file)
    assert army(browser) == army(stored("chess-1-draft.json"))


def test_old_counts_cant_be_negative():
    browser = stored("chess-1-draft.json", tallies=[{"level": "easy", "wins": -3}])
    assert "profile can’t be opened" in browser.unreadable
    assert "tallies[0].wins" in browser.unreadable


def test_a_file_keeps_its_own_fair_prices_and_the_drafts_undo():
    browser = loaded("chess-2-fair.json")
    assert (dict(browser.view.settings.prices.costs)["chainer"], browser.private.points) == (12, -8)
    browser.send(UndoDraft())
    assert (browser.view.settings.prices.name, browser.private.points) == ("classic", 4)
