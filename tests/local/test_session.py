import json
from itertools import count

import pytest

from parlour.tables import protocol
from parlour.tables.games import TABLES
from parlour.tables.session import Session
from tests.ludo.helpers import saved

ROLL, NEW_GAME = {"type": "roll"}, {"type": "new-game"}


class Client:
    """Talks to a session as the browser would."""

    def __init__(self, record=None):
        self.session = Session(TABLES, count(1).__next__, lambda: 0.0)
        (self.sync,) = self.say(type="hello", protocol=protocol.VERSION, game="ludo", record=record)

    def say(self, **message):
        return self.session.receive(json.dumps(message))

    def command(self, command, *, id=1, revision=1):
        (reply,) = self.say(type="request", id=id, revision=revision, command=command)
        return reply


def assert_untouched(client):
    """The game is still at its first revision, with its first die to roll."""
    update = client.command(ROLL, id=99)
    assert (update.revision, update.save.head["snapshot"]["game"]["rolls"]) == (2, 1)


def test_a_hello_with_nothing_stored_starts_a_game():
    sync = Client().sync
    assert (sync.revision, sync.unreadable, sync.view["phase"]) == (1, None, "roll")


def test_a_hello_resumes_the_stored_game_in_the_middle_of_a_roll():
    view = Client(saved(die=4, red=[10])).sync.view
    assert (view["phase"], view["die"], view["tokens"][0][0]) == ("choose", 4, 10)


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("{", "malformed", "isn't valid JSON"),
        ("[]", "malformed", "should be an object"),
        ('{"type": "shout"}', "malformed", "message.type should be one of"),
        ('{"type": "request", "id": 1}', "malformed", "message.revision is missing"),
        pytest.param("[" * 99 + "]" * 99, "malformed", "nested more than", id="deep"),
        pytest.param(" " * (protocol.MAX_MESSAGE + 1), "oversized", "at most", id="long"),
        ('{"type": "hello", "protocol": 0, "novelty": 1}', "outdated", "Reload"),
        ('{"type": "ask", "id": 1, "query": {}}', "malformed", "query.type should be one of"),
    ],
)
def test_a_bad_message_is_refused_in_words_and_changes_nothing(text, code, words):
    client = Client()
    (refusal,) = client.session.receive(text)
    assert refusal.code == code
    assert words in refusal.message
    assert_untouched(client)


@pytest.mark.parametrize(
    ("command", "revision", "code"),
    [
        ({"type": "roll", "die": 6}, 1, "malformed"),
        ({"type": "move", "token": "1"}, 1, "malformed"),
        ({"type": "move", "token": 1}, 1, "illegal"),
        (ROLL, 0, "stale"),
        (ROLL, 2, "stale"),
    ],
)
def test_a_bad_command_is_refused_by_its_id_and_changes_nothing(command, revision, code):
    client = Client()
    refusal = client.command(command, id=7, revision=revision)
    assert (refusal.id, refusal.code) == (7, code)
    assert_untouched(client)


def test_nothing_is_taken_before_a_hello():
    (refusal,) = Session(TABLES, int, float).receive('{"type": "ready", "revision": 0}')
    assert "must be a hello" in refusal.message


def test_a_resent_command_gets_the_same_reply_and_is_played_once():
    client = Client(saved(dice=[6]))
    assert client.command(ROLL) == client.command(ROLL)
    assert client.command({"type": "move", "token": 1}, id=2, revision=2).revision == 3


def test_a_reply_saves_only_the_new_action_until_the_game_is_replaced():
    client = Client(saved(dice=[6]))
    client.command(ROLL)
    save = client.command({"type": "move", "token": 2}, id=2, revision=2).save
    assert (save.keep, save.append) == (1, ({"colour": "red", "die": 6, "token": 2},))
    save = client.command(NEW_GAME, id=3, revision=3).save
    assert (save.keep, save.append) == (0, ())


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        ({**saved(), "format": 2}, "newer version"),
        ("rubbish", "should be an object"),
        (saved(red=[99]), "progress runs from"),
        (saved(die=3), "no token can play the 3"),
        (saved(die=9), "a die shows 1 to 6"),
    ],
)
def test_an_unreadable_record_is_reported_and_a_new_game_stands_in(record, reason):
    sync = Client(record).sync
    assert reason in sync.unreadable
    assert sync.view == Client().sync.view


def test_a_bot_acts_only_once_the_client_has_shown_the_latest_revision():
    client = Client(saved(turn="blue", dice=[6]))
    client.say(type="ready", revision=0)
    assert client.session.job is None
    client.say(type="ready", revision=1)
    job = client.session.job
    (update,) = client.session.finish(job, job.think())
    assert (update.id, update.events) == (None, ({"type": "rolled", "colour": "blue", "die": 6},))
    assert client.session.job is None


def test_a_new_game_voids_the_job_of_a_bot():
    client = Client(saved(turn="blue"))
    client.say(type="ready", revision=1)
    job = client.session.job
    result = job.think()
    client.command(NEW_GAME)
    assert client.session.finish(job, result) == []
    assert client.command(ROLL, id=2, revision=2).events[0]["colour"] == "red"
