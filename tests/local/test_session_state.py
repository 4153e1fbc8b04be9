"""A session that is handed over, as the server does between its processes, goes on unchanged."""

from random import Random

import pytest

from parlour.local.costs import is_costly
from parlour.local.session import Session, SessionState
from parlour.protocol.messages import Ask, Fetched, Hello, Ready, Request
from parlour.tables import codec
from tests.local.browser import Browser, Refused, as_json
from tests.local.chess.helpers import ROOKS, drafting, hinted
from tests.local.chess.random_commands import random_command, random_query


class MovingBrowser(Browser):
    """Its session is handed over before each message, unless records that it sent would be lost."""

    _has_fetched = False

    def tell(self, **message):
        if not self._has_fetched:
            self.move_to_a_new_session()
        replies = super().tell(**message)
        # One request may fetch twice, and need the first records again the second time.
        is_fetching_more = self._has_fetched and self.session.is_fetching
        self._has_fetched = message["type"] == "fetched" or is_fetching_more
        return replies

    def move_to_a_new_session(self):
        state = codec.convert(as_json(self.session.state()), SessionState | None, "game")
        self.session = Session(lambda: next(self.seeds), lambda: self.now)
        self.session.restore(state)


def twins(game, **stored):
    return Browser(game, **stored), MovingBrowser(game, **stored)


def outcome(act, message):
    try:
        return as_json(act(message))
    except Refused as refusal:
        return str(refusal)


def shown(browser):
    return as_json(
        [browser.revision, browser.view, browser.private, browser.local, browser.storage]
    )


@pytest.mark.parametrize("seed", range(3))
def test_chess_keeps_in_step_with_a_session_that_stays(seed):
    rng, (still, moving) = Random(seed), twins("chess", **drafting(seed).storage)
    for _ in range(80):
        command = random_command(rng, still, still.view)
        query, seconds = random_query(rng, still, still.view), rng.randrange(12) / 8
        assert outcome(still.send, command) == outcome(moving.send, command), command
        for each in (still, moving):
            each.think()
            each.wait(seconds)
        assert outcome(still.ask, query) == outcome(moving.ask, query)
        assert shown(still) == shown(moving)


def test_ludo_keeps_in_step_with_a_session_that_stays():
    still, moving = twins("ludo")
    for _ in range(20):
        for each in (still, moving):
            each.think()
            choices = each.private.choices
            each.send({"type": "move", "token": choices[0].token} if choices else {"type": "roll"})
        assert shown(still) == shown(moving)


def test_a_request_that_is_sent_again_after_a_handover_is_not_applied_twice():
    browser, roll = MovingBrowser("ludo"), {"id": 5, "revision": 0, "command": {"type": "roll"}}
    replies = [as_json(browser.tell(type="request", **roll))[0]["type"] for _ in range(2)]
    assert replies == ["update", "confirmed"]


def test_an_analysis_goes_on_after_a_handover():
    browser = MovingBrowser("chess", **hinted(ROOKS).storage)
    browser.tell(type="analyse", id=7, revision=0, lines=2)
    before = browser.session.analysing
    browser.move_to_a_new_session()
    after = browser.session.analysing
    assert (after.asked, after.analysis.think) == (before.asked, before.analysis.think)


@pytest.mark.parametrize(
    ("message", "is_it"),
    [
        (Request(1, 0, {"type": "load-file"}), True),
        (Request(1, 0, {"type": "paste-room"}), True),
        (Ask(1, {"type": "preview-file"}), True),
        (Fetched("A", None), True),
        (Hello("", "chess", profile={"parked": []}), True),
        (Hello("", "chess", profile={"format": 2}), False),
        (Hello("", "chess"), False),
        (Request(1, 0, {"type": "act"}), False),
        (Request(1, 0, {"type": []}), False),
        (Ready(0), False),
    ],
)
def test_only_a_message_that_can_unpack_or_bring_games_is_costly(message, is_it):
    assert is_costly(message) == is_it
