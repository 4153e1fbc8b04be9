import itertools
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from tests.local.browser import Browser, Refused
from tests.local.chess.helpers import drafting
from tests.local.chess.random_commands import random_command, random_query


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


@pytest.mark.parametrize("seed", range(4))
def test_any_command_is_done_or_refused_cleanly_and_a_reopened_game_keeps_in_step(seed):
    rng, browser = Random(seed), drafting(seed)
    twin, outcomes = twin_of(browser), set()
    for _ in range(120):
        if browser.view.turn == browser.seat:
            browser.think()
            twin.think()
        if rng.random() < 0.3:
            twin = twin_of(browser)
            assert twin.private == browser.private
            assert twin.local == browser.local
            # The clock has run since the view was sent. The stored one is compared below.
            untimed = {"clock": None, "draft_clock": None}
            assert replace(twin.view, **untimed) == replace(browser.view, **untimed)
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
