"""The links that a release made, which its browsers also keep as past games."""

import re

import pytest

from parlour.local.temporary import LinkAsFile, OpenLink
from tests.local.browser import Browser, as_json, as_upload
from tests.rooms.helpers import in_english
from tests.samples import comparing, sample_json

LINKS = sample_json("links-2.json")


def shown(game, link):
    browser = Browser(game).open_temporary(OpenLink(link))
    if game == "chess":
        view = as_json(browser.view)
        return [
            comparing.layout_of(view["board"]),
            view["actions"],
            browser.local.temporary.purpose,
        ]
    browser.send({"type": "seek", "actions": browser.local.temporary.length})
    return [as_json(browser.view.tokens), browser.view.result.checks_out]


@pytest.mark.parametrize("name", LINKS)
def test_a_link_opens_as_it_did(name):
    then = LINKS[name]
    assert shown(then["game"], then["link"]) == then["shown"]


@pytest.mark.parametrize("name", [name for name in LINKS if LINKS[name]["link"].startswith("game")])
def test_a_past_game_is_saved_as_a_file_that_loads(name):
    browser = Browser(LINKS[name]["game"])
    file = browser.ask(LinkAsFile(LINKS[name]["link"])).text
    browser.send({"type": "load-file", "content": as_upload(file)})
    assert browser.ask({"type": "share-game"}).fragment


@pytest.mark.parametrize(("then", "summary"), sample_json("summaries-2.json").items())
def test_a_past_games_summary_still_names_its_players_and_its_end(then, summary):
    capitalized = re.compile(r"\b[A-Z]\w*")
    assert capitalized.findall(" ".join(in_english(summary))) == capitalized.findall(then)
