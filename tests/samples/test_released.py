"""What the release kept in a browser or saved from one opens as the release showed it."""

import re

import pytest

from parlour.export import assets
from parlour.text.english import say
from tests.local.browser import Browser, as_json, as_upload
from tests.local.ludo.helpers import tallies_of
from tests.ludo.helpers import said
from tests.samples import comparing, names, sample, sample_json, shown
from tests.samples.comparing import assert_as_shown, english, layout_of, only

COPIED = ("chess-paused", "ludo-hotseat")
"""The slots that each playable copy holds."""


def opened(name):
    slot = sample_json(f"{name}.slot.json")
    browser = Browser(name.partition("-")[0], record=slot["record"], profile=slot["profile"])
    assert browser.unreadable is None
    return browser


def loaded(browser, *texts):
    for text in texts:
        browser.send({"type": "load-file", "content": as_upload(text)})
    return browser


def twin(browser):
    """Opens what the browser has stored, which is in today's format."""
    return Browser(browser.game, **browser.storage)


def assert_chess_game(browser, then):
    view, private = as_json(browser.view), as_json(browser.private)
    now = comparing.chess_game(view) | only(("points", "credits", "can_undo"), private)
    now |= {"status": said(browser.private.status), "code": browser.local.code}
    now |= {"army": view["palette"]["army"], "custom": view["settings"]["custom"]}
    assert_as_shown(now, then)

    for actions, review in enumerate(then["reviews"]):
        past = browser.ask({"type": "look-back", "actions": actions})
        assert comparing.review(as_json(past)) == review

    undoing = twin(browser)
    for undo in then["undos"]:
        undoing.send({"type": "undo"})
        view = as_json(undoing.view)
        left = view["clock"] and view["clock"]["left"]
        assert {
            "actions": view["actions"],
            "layout": layout_of(view["board"]),
            "left": left,
        } == undo
    assert not undoing.private.can_undo

    if step := then["next"]:
        playing = twin(browser)
        playing.send({"type": "act", "action": step["action"], "is_confirmed": True})
        assert layout_of(as_json(playing.view.board)) == step["layout"]


def assert_chess(browser, then):
    local = as_json(browser.local)
    now = only(("tallies", "armies", "design"), local) | {
        "preferences": only(then["profile"]["preferences"], local["preferences"]),
        "achievements": [english(a["name"]) for a in local["achievements"] if a["is_earned"]],
        "games": [game | {"summary": english(game["summary"])} for game in local["games"]],
    }
    assert_as_shown(now, then["profile"])
    assert_chess_game(browser, then["game"])
    for code, game in then["others"].items():
        other = twin(browser)
        other.send({"type": "leave-room"} if code == "ai" else {"type": "join-room", "code": code})
        assert_chess_game(other, game)


def assert_ludo_game(browser, then):
    dice, prompt = browser.ask({"type": "count-dice"}), browser.private.prompt
    now = comparing.ludo_game(*map(as_json, (browser.view, browser.private, dice)))
    now |= {"headline": say(prompt.headline), "entries": len(browser.record["log"])}
    assert_as_shown(now, then)
    # The page adds these two sentences itself.
    status = re.sub(r" (Hint: token \d|Press New game to race again)\.$", "", then["status"])
    assert said(prompt.status) == status

    playing = twin(browser)
    for entry in then["next"]["entries"]:
        if playing.private.phase == "wait":
            playing.ready()
            playing.finish(playing.session.job.think())
        else:
            token = entry["token"]
            playing.send({"type": "move", "token": token} if token else {"type": "roll"})
    assert playing.record["log"][then["entries"] :] == then["next"]["entries"]
    assert as_json(playing.view.tokens) == then["next"]["tokens"]


def assert_ludo(browser, then):
    local = as_json(browser.local)
    assert local["preferences"].items() >= then["profile"]["preferences"].items()
    tallies = [tuple(row.values()) for row in then["profile"]["tallies"]]
    assert sorted(tallies_of(browser.local)) == sorted(tallies)
    assert_ludo_game(browser, then["game"])


def assert_whole(browser, name):
    {"chess": assert_chess, "ludo": assert_ludo}[browser.game](browser, shown(name))


@pytest.mark.parametrize("name", [name.partition(".")[0] for name in names("*.slot.json")])
def test_a_slot_opens_whole_and_is_stored_whole(name):
    browser = opened(name)
    assert_whole(browser, name)
    stored = twin(browser)
    assert (stored.view, stored.private) == (browser.view, browser.private)
    assert stored.local == browser.local


@pytest.mark.parametrize("name", names("chess-*.file.json"))
def test_a_chess_file_brings_its_profile_and_all_its_games(name):
    assert_whole(loaded(Browser("chess"), sample(name)), name)


@pytest.mark.parametrize("name", names("ludo-*.file.json"))
def test_a_ludo_file_brings_its_game(name):
    assert_ludo_game(loaded(Browser("ludo"), sample(name)), shown(name)["game"])


@pytest.mark.parametrize("slot", COPIED)
@pytest.mark.parametrize("name", names("*.copy.txt"))
def test_a_playable_copy_loads_in_either_game(name, slot):
    copy = assets.page("file") + sample(name)
    assert_whole(loaded(Browser(slot.partition("-")[0]), copy), slot)


@pytest.mark.parametrize("name", names("*.room.txt"))
def test_a_copied_game_is_pasted_whole(name):
    browser = Browser("chess")
    browser.send({"type": "paste-room", "text": sample(name)})
    assert_chess_game(browser, shown(name)["game"])


@pytest.mark.parametrize("army", sample_json("chess-armies.json"), ids=lambda army: army["code"])
def test_an_armys_code_and_its_link_give_the_same_draft(army):
    for code in (army["code"], army["link"].partition("#army=")[2]):
        browser = opened("chess-laptop")
        browser.send({"type": "new-game", "army": code})
        now = {"layout": layout_of(as_json(browser.view.board)), "points": browser.private.points}
        assert_as_shown(now, army)


@pytest.mark.parametrize(
    ("other", "easy", "normal"),
    [("chess-phone", (1, 0, 6), (2, 1, 0)), ("chess-laptop-fork", (2, 0, 4), (1, 1, 0))],
)
def test_two_devices_results_merge_alike_in_either_order_and_any_number_of_times(
    other, easy, normal
):
    """Counts that share some games can't be taken apart, so the larger of each stands."""
    for own, file in (("chess-laptop", other), (other, "chess-laptop")):
        browser = loaded(opened(own), *[sample(f"{file}.file.json")] * 2)
        counts = {row.level: (row.wins, row.draws, row.losses) for row in browser.local.tallies}
        assert (counts["easy"], counts["normal"], counts["expert"]) == (easy, normal, (1, 0, 1))
