"""A server that needs a passphrase for making rooms."""

import json
import logging

import pytest
from typer.testing import CliRunner

from parlour.cli import app
from parlour.server.limits import Rate
from parlour.server.passphrase import Passphrase
from tests.server.world import AWAY, HOME

pytestmark = pytest.mark.anyio

PHRASE = "Zo\u00eb's caf\u00e9 \u5c06\u68cb"


@pytest.fixture
async def locked(world):
    return await world.start(
        passphrase=Passphrase(PHRASE), wrong_passphrases=Rate(2, 1 / 60), new_rooms=Rate(2, 1 / 60)
    )


async def make(node, passphrase, address=HOME):
    body = json.dumps({"game": "ludo", "passphrase": passphrase}).encode()
    return await node.http("POST", "/api/rooms", body, address)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (None, "needs a passphrase"),
        (" ", "needs a passphrase"),
        (PHRASE[:-1], "passphrase is wrong"),
        (PHRASE + "s", "passphrase is wrong"),
        (PHRASE.lower(), "passphrase is wrong"),
    ],
)
async def test_a_missing_or_wrong_passphrase_makes_no_room(locked, sqlite, typed, cause):
    refusal = await make(locked, typed)
    assert refusal.status == 403
    assert cause in json.loads(refusal.text)["error"]
    assert (await make(locked, PHRASE)).status == 201
    assert sqlite.query("SELECT count(*) FROM rooms") == [(1,)]


@pytest.mark.parametrize(
    "variant",
    [
        "Zoe\u0308's cafe\u0301 \u5c06\u68cb",
        " Zo\u00eb's  caf\u00e9\u3000\u5c06\u68cb\n",
        "\uff3ao\u00eb\u2019s\u00a0caf\u00e9 \u5c06\u68cb",
        f"\u2066{PHRASE}\u2069",
    ],
    ids=["decomposed", "spaces", "another keyboard", "direction marks"],
)
async def test_it_matches_however_the_owner_or_the_player_types_it(world, locked, variant):
    assert (await make(locked, variant)).status == 201
    assert (await make(await world.start(passphrase=Passphrase(variant)), PHRASE)).status == 201


async def test_the_longest_passphrase_fits_in_a_body(world):
    longest = "\U0001f3b2" * 200
    assert (await make(await world.start(passphrase=Passphrase(longest)), longest)).status == 201


async def test_a_link_or_a_code_needs_no_passphrase(locked):
    code = json.loads((await make(locked, PHRASE)).text)["code"]
    for path in ("/ludo", f"/r/{code}", f"/api/rooms/{code}"):
        assert (await locked.http("GET", path, address=AWAY)).status == 200
    assert await (await locked.join(code, "Bob", AWAY)).present() == ["Bob"]


async def test_after_too_many_wrong_ones_even_the_right_one_must_wait(world, locked):
    answers = [await make(locked, typed, AWAY) for typed in ("one", "two", "three", PHRASE)]
    assert [answer.status for answer in answers] == [403, 403, 429, 429]
    assert answers[2] == answers[3]
    assert "Too many wrong passphrases" in answers[3].text
    code = json.loads((await make(locked, PHRASE)).text)["code"]
    await locked.join(code, "Bob", AWAY)
    await world.wait(int(answers[3].headers["retry-after"]))
    assert (await make(locked, PHRASE, AWAY)).status == 201


async def test_being_asked_for_it_uses_up_no_limit(locked):
    assert [(await locked.post()).status for _ in range(5)] == [403] * 5
    assert (await make(locked, PHRASE)).status == 201


async def test_no_answer_or_log_line_repeats_what_was_sent(world, caplog):
    caplog.set_level(logging.DEBUG, "parlour")
    node = await world.start(passphrase=Passphrase("sesame"), wrong_passphrases=Rate(1, 1))
    answers = [await make(node, typed) for typed in ("sesame", ["sesame"], "sesame?", "sesame")]
    assert [answer.status for answer in answers] == [201, 400, 403, 429]
    assert f"Refused {HOME}" in caplog.text
    assert "sesame" not in f"{answers}{caplog.text}"


async def test_a_server_without_one_ignores_any_that_is_sent(node):
    assert (await make(node, "anything")).status == 201


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("", "is blank"),
        (" \n", "is blank"),
        ("sesame" * 34, "200 characters at most"),
        ("sesame\udce9", "isn't valid UTF-8"),
    ],
    ids=["empty", "spaces", "long", "Latin-1"],
)
def test_one_that_nobody_could_type_stops_the_server_from_starting(value, cause):
    arguments = ["serve", "--port", "0", "--no-browser"]
    result = CliRunner().invoke(app, arguments, env={"PARLOUR_PASSPHRASE": value})
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "")
    assert line.startswith("parlour: PARLOUR_PASSPHRASE")
    assert cause in line
    assert "sesame" not in line
