"""When a session has an analysis run, and what its page hears of it."""

import pickle

import pytest

from parlour.local.chess.commands import NewGame, SetPreferences
from parlour.local.chess.profile import Preferences
from parlour.local.driver import Driver, Found
from parlour.protocol.messages import MOST_LINES, Analysed, stale
from parlour.tables.chess.commands import Act, Resign, Undo
from parlour.text.english import say
from tests.local.browser import Browser
from tests.local.chess.helpers import MATE_IN_ONE, ROOKS, act, drafting, for_two, hinted, playing

SEED = 0x5EED_0123_4567_89AB_CDEF_0123_4567_89AB


def analyse(browser, id=1, **fields):
    return browser.tell(**{"type": "analyse", "id": id, "revision": browser.revision, **fields})


def wanted(browser):
    return Driver(browser.session).analysis


def report(browser, id, is_final=False):
    return Driver(browser.session).report(id, Found("report", is_final=is_final)).messages


def after(actions, layout=ROOKS):
    browser = hinted(layout)
    act(browser, actions)
    return browser


def test_each_report_is_passed_on_until_the_last_and_nothing_changes():
    browser = hinted(ROOKS)
    before = browser.revision, browser.storage
    assert analyse(browser, 7) == []
    assert report(browser, 7) == [Analysed(7, "report", False, None)]
    assert report(browser, 7, is_final=True) == [Analysed(7, "report", True, None)]
    assert (wanted(browser), report(browser, 7)) == (None, [])
    browser.checkpoint()
    assert (browser.revision, browser.storage) == before


def test_an_earlier_position_is_analysed_as_it_was_when_it_was_the_present():
    browser, then = hinted(ROOKS), []
    for action in ["a1a2", "b8b7", "a2a1", "b7b8", "a1a3"]:
        analyse(browser, len(then))
        then.append(wanted(browser).think)
        act(browser, action)
    for actions, think in enumerate(then):
        analyse(browser, actions, actions=actions)
        assert wanted(browser).think == think


def test_it_gives_the_lines_that_were_asked_for_and_so_does_its_fallback():
    browser = hinted(MATE_IN_ONE)
    analyse(browser, lines=3)
    search = wanted(browser)
    for found in (next(search.think.steps(search.think.request, 600)), search.fallback()):
        assert (found.lines[0].action, len(found.lines)) == ("a1a8", 3)


def test_it_holds_no_seed():
    browser = hinted(ROOKS, seed=SEED)
    analyse(browser)
    sent = pickle.dumps(wanted(browser))
    for form in (SEED.to_bytes(16, "little"), f"{SEED:x}".encode(), str(SEED).encode()):
        assert form not in sent


def test_a_cancel_ends_only_the_analysis_that_it_names():
    browser = hinted(ROOKS)
    analyse(browser, 1)
    analyse(browser, 2)
    browser.tell(type="cancel-analysis", id=1)
    assert (wanted(browser).id, report(browser, 1)) == (2, [])
    browser.tell(type="cancel-analysis", id=2)
    assert (wanted(browser), report(browser, 2)) == (None, [])


def test_a_hello_or_a_newer_request_that_is_refused_ends_it():
    browser = hinted(ROOKS)
    analyse(browser, 1)
    assert (analyse(browser, 2, revision=9), wanted(browser)) == ([stale(2)], None)
    analyse(browser, 3)
    browser.tell(type="hello", build="test", game="chess", record=browser.record)
    assert wanted(browser) is None


@pytest.mark.parametrize(
    ("actions", "command", "is_outdated"),
    [
        (None, Act("a2a3"), True),
        (None, Undo(), True),
        (None, SetPreferences(Preferences(level="hard")), False),
        (2, Act("a2a3"), False),
        (1, Undo(), True),
        (0, Undo(), False),
        (0, NewGame(), True),
    ],
)
def test_a_change_ends_it_if_its_position_has_gone(actions, command, is_outdated):
    browser = after("a1a2 b8b7")
    analyse(browser, 7, actions=actions)
    *told, _ = browser.tell(type="request", id=99, revision=browser.revision, command=command)
    assert (told, wanted(browser) is None) == ([stale(7)] * is_outdated, is_outdated)


def test_the_bot_thinks_meanwhile_and_its_move_outdates_an_analysis_of_the_present():
    browser = after("a1a2")
    analyse(browser)
    browser.ready()
    assert browser.session.job
    assert wanted(browser)
    act(browser, "b8b7")
    assert wanted(browser) is None


def test_a_game_without_hints_is_analysed_only_once_it_is_over():
    browser = for_two(ROOKS)
    act(browser, "a1a2")
    for actions in (None, 0):
        (refusal,) = analyse(browser, actions=actions)
        assert say(refusal.message) == "Hints are only for games against the AI."
    browser.send(Resign())
    assert (analyse(browser), wanted(browser).id) == ([], 1)


@pytest.mark.parametrize(
    ("opened", "fields", "code", "words"),
    [
        (lambda: Browser("ludo"), {}, "illegal", "no analysis"),
        (lambda: playing(ROOKS), {}, "illegal", "once a hint has been taken"),
        (lambda: after("a1a2"), {"actions": 0, "is_review": True}, "illegal", "isn’t over"),
        (lambda: after("a1a8", MATE_IN_ONE), {"actions": 1, "is_review": True}, "illegal", "over"),
        (lambda: Browser("ludo"), {"is_review": True}, "illegal", "no analysis"),
        (drafting, {}, "illegal", "started"),
        (lambda: after("a1a8", MATE_IN_ONE), {}, "illegal", "over"),
        (lambda: after("a1a2"), {"actions": 2}, "illegal", "1"),
        (lambda: after("a1a2"), {"actions": -1}, "illegal", "1"),
        (lambda: hinted(ROOKS), {"lines": 0}, "malformed", "lines"),
        (lambda: hinted(ROOKS), {"lines": MOST_LINES + 1}, "malformed", "lines"),
    ],
)
def test_what_cannot_be_analysed_is_refused_by_its_id(opened, fields, code, words):
    browser = opened()
    (refusal,) = analyse(browser, 7, **fields)
    assert (refusal.id, refusal.code, wanted(browser)) == (7, code, None)
    assert words in say(refusal.message)
