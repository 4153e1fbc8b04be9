"""Saved data with one field changed at random must open and work, or be refused with a cause."""

import copy
from contextlib import suppress
from random import Random

import pytest

from parlour.chess.core.squares import SQUARE_NAMES
from parlour.local.chess.commands import (
    CreateRoom,
    JoinRoom,
    LeaveRoom,
    Rematch,
    SetPreferences,
)
from parlour.local.chess.profile import Preferences
from parlour.tables.chess.commands import Act, Done, Undo
from tests.local.browser import Browser, Refused, as_json
from tests.local.chess.helpers import (
    ROOKS,
    act,
    drafting,
    exported,
    layout,
    listed,
    load,
    playing,
    preview,
    shown,
)
from tests.local.chess.random_commands import KEYS, NONSENSE
from tests.samples import sample_json

FILES = ("chess-1-draft.json", "chess-1-follow-up.json", "chess-2-file.json")
SEEDS = 30
WORDS = (*KEYS, *SQUARE_NAMES[::5], *NONSENSE, *["white", "black", "neutral"] * 4)


def places(data):
    """Every container with each of its keys."""
    for key in data if type(data) is dict else range(len(data)) if type(data) is list else ():
        yield data, key
        yield from places(data[key])


def mutated(rng, data):
    data = copy.deepcopy(data)
    # Each field is as likely as any other, however many pieces or turns have it.
    by_name = {}
    for holder, key in places(data):
        by_name.setdefault(key if type(key) is str else len(holder), []).append((holder, key))
    holder, key = rng.choice(rng.choice(list(by_name.values())))
    old = holder[key]
    alike = {
        int: lambda: rng.choice((-1, 0, 1, 2, old + 1, rng.randrange(40), 100, 10**9)),
        bool: lambda: not old,
        str: lambda: rng.choice(WORDS),
        list: lambda: rng.choice((old[1:], old[:-1], old + old[-1:], old[::-1], [])),
    }
    if type(old) in alike and rng.random() < 0.85:
        holder[key] = alike[type(old)]()
    elif rng.random() < 0.3:
        del holder[key]
    else:
        holder[key] = rng.choice((None, 1.5, 3, "ABCDE", [], {}))
    return data


def exercise(rng, browser):
    """Whatever is offered can be played, and what is saved after it opens again."""
    for _ in range(2):
        browser.ready()
        if job := browser.session.job:
            browser.finish(job.fallback())
        elif legal := browser.view.options.legal:
            browser.send(Act(rng.choice(legal).action, is_confirmed=True))
    browser.ready()
    browser.wait(1)
    last = rng.choice(
        (Rematch(), CreateRoom(), LeaveRoom(), JoinRoom(min(listed(browser), default="")))
    )
    for command in (Done(is_confirmed=True), Undo(), last, SetPreferences(Preferences())):
        with suppress(Refused):
            browser.send(command)
    assert as_json(shown(Browser("chess", **browser.storage))) == as_json(shown(browser))
    assert preview(drafting(), exported(browser))


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_record_or_profile_opens_or_is_reported(name):
    file, verdicts = sample_json(name), set()
    for seed in range(SEEDS):
        rng = Random(seed)
        stored = {"record": file["game"], "profile": file["profile"]}
        part = rng.choice(("record", "record", "profile"))
        browser = Browser("chess", **stored | {part: mutated(rng, stored[part])})
        if browser.unreadable is None:
            exercise(rng, browser)
        else:
            assert browser.unreadable.partition(" can’t be opened. ")[2], seed
        verdicts.add(browser.unreadable is None)
    assert verdicts == {True, False}


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_loads_or_is_refused_and_changes_nothing(name):
    file, verdicts = sample_json(name), set()
    for seed in range(SEEDS):
        rng, browser = Random(seed), drafting()
        try:
            load(browser, mutated(rng, file))
        except Refused as error:
            verdicts.add(str(error).partition(". ")[0])
            browser.checkpoint()
            assert browser.storage == drafting().storage
        else:
            verdicts.add("loaded")
            exercise(rng, browser)
    assert verdicts == {"loaded", "That file can’t be loaded"}


def test_a_damaged_profile_leaves_the_game_on_the_table():
    before = playing(ROOKS)
    act(before, "a1a2")
    browser = Browser("chess", **before.storage | {"profile": {"format": 2, "armies": 3}})
    assert "profile can’t be opened" in browser.unreadable
    assert (browser.view.board, browser.view.actions) == (before.view.board, 1)


@pytest.mark.parametrize("code", ["ai", "x", ""])
def test_what_stands_in_for_a_game_with_a_damaged_code_opens_again_and_costs_no_other(code):
    before = playing(ROOKS)
    before.send(CreateRoom())
    storage = before.storage
    storage["index"]["code"] = code
    browser = Browser("chess", **storage)
    assert "no proper code" in browser.unreadable
    browser.set_aside()
    assert browser.reload().unreadable is None
    browser.send(LeaveRoom())
    assert layout(browser) == layout(playing(ROOKS))
