import pytest

from parlour.local.session import Session
from parlour.protocol import messages
from parlour.protocol.messages import Confirmed, Ready
from parlour.text.english import say
from tests.local.browser import BUILD, Browser
from tests.ludo.helpers import saved

ROLL, NEW_GAME = {"type": "roll"}, {"type": "new-game"}


def ludo(**position):
    return Browser("ludo", record=saved(**position))


def request(browser, command, *, id=1, revision=0):
    (reply,) = browser.tell(type="request", id=id, revision=revision, command=command)
    return reply


def assert_untouched(browser):
    """The game is still at its first revision, with its first die to roll."""
    assert request(browser, ROLL, id=99).revision == 1
    assert browser.record["snapshot"]["game"]["rolls"] == 1


def test_a_hello_with_nothing_stored_starts_a_game():
    browser = Browser("ludo")
    assert (browser.unreadable, browser.seat, browser.private.phase) == (None, "red", "roll")


def test_a_hello_resumes_the_stored_game_in_the_middle_of_a_roll():
    browser = ludo(die=4, red=[10])
    assert (browser.private.phase, browser.view.die, browser.view.tokens[0][0]) == ("choose", 4, 10)


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("{", "malformed", "isn’t valid JSON"),
        ("[]", "malformed", "Expected `object`"),
        ('{"type": "shout"}', "malformed", "`$.type`"),
        ('{"type": "request", "id": 1}', "malformed", "`revision`"),
        pytest.param(" " * (messages.MAX_MESSAGE + 1), "oversized", "at most", id="long"),
        ('{"type": "hello", "protocol": 1, "game": "ludo"}', "outdated", "Reload"),
        ('{"type": "hello", "build": "another", "novelty": 1}', "outdated", "Reload"),
        ('{"type": "ask", "id": 1, "query": {}}', "malformed", "`type`"),
    ],
)
def test_a_bad_message_is_refused_with_its_cause_and_changes_nothing(text, code, words):
    browser = Browser("ludo")
    (refusal,) = browser.session.receive(messages.read(text, BUILD))
    assert refusal.code == code
    assert words in say(refusal.message)
    assert_untouched(browser)


@pytest.mark.parametrize(
    ("command", "revision", "code"),
    [
        ({"type": "roll", "die": 6}, 0, "malformed"),
        ({"type": "move", "token": "1"}, 0, "malformed"),
        ({"type": "move", "token": 1}, 0, "illegal"),
        (ROLL, 1, "stale"),
    ],
)
def test_a_bad_command_is_refused_by_its_id_and_changes_nothing(command, revision, code):
    browser = Browser("ludo")
    refusal = request(browser, command, id=7, revision=revision)
    assert (refusal.id, refusal.code) == (7, code)
    assert_untouched(browser)


def test_nothing_is_taken_before_a_hello():
    (refusal,) = Session(int, float).receive(Ready(0))
    assert "must be a hello" in say(refusal.message)


def test_a_resent_command_is_confirmed_and_played_once():
    browser = ludo(dice=[6])
    request(browser, ROLL)
    assert request(browser, ROLL) == Confirmed(1)
    assert len(browser.record["log"]) == 1


def test_a_move_is_stale_once_the_game_has_moved_on_but_a_new_game_is_not():
    browser = ludo(dice=[6])
    request(browser, ROLL)
    assert request(browser, {"type": "move", "token": 1}, id=2).code == "stale"
    assert request(browser, NEW_GAME, id=3).revision == 2


def test_a_hello_goes_on_from_the_revision_that_the_page_has_stored():
    browser = ludo()
    browser.tell(type="hello", build=BUILD, game="ludo", revision=41, record=browser.record)
    assert request(browser, ROLL, revision=41).revision == 42


def test_a_move_saves_only_its_own_entry_and_a_new_game_starts_the_log_again():
    browser = ludo(dice=[6])
    request(browser, ROLL)
    save = request(browser, {"type": "move", "token": 2}, id=2, revision=1).save
    (change,) = save.records
    assert (change.keep, len(change.append), save.profile, save.index) == (1, 1, None, None)
    request(browser, NEW_GAME, id=3, revision=2)
    assert [record["log"] for record in browser.records.values()] == [[]]


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        ({**saved(), "format": 3}, "newer version"),
        ("rubbish", "Expected `object`"),
        (saved(red=[99]), "Progress runs from"),
        (saved(die=3), "token can play the 3"),
        (saved(die=9), "die shows 1 to 6"),
    ],
)
def test_an_unreadable_record_is_reported_and_a_new_game_stands_in(record, reason):
    browser = Browser("ludo", record=record)
    assert reason in browser.unreadable
    assert browser.view == Browser("ludo").view


def test_a_bot_acts_only_once_the_page_has_shown_the_latest_revision():
    browser = ludo(turn="blue", dice=[6])
    browser.tell(type="ready", revision=7)
    assert browser.session.job is None
    browser.ready()
    job = browser.session.job
    (update,) = browser.session.finish(job, job.think())
    assert (update.id, update.events) == (None, [{"type": "rolled", "colour": "blue", "die": 6}])
    assert browser.session.job is None


def test_a_new_game_voids_the_job_of_a_bot():
    browser = ludo(turn="blue")
    browser.ready()
    job = browser.session.job
    result = job.think()
    browser.send(NEW_GAME)
    assert browser.session.finish(job, result) == []
    assert browser.send(ROLL)[0]["colour"] == "red"
