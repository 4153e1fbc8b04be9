"""The Python end of the worker host."""

import json
from typing import get_args

import pytest

from parlour import worker
from parlour.tables.clocks import TimeControl
from parlour.tables.games import TABLES
from parlour.tables.protocol import VERSION, GameName
from tests.ludo.helpers import saved
from tests.tables.chess.helpers import MATE_IN_ONE, act, in_room, playing, seeds, stored


class Page:
    def __init__(self, game, **slot):
        self.now = 0.0
        self.host = worker.WorkerHost(game, seeds(), lambda: self.now)
        self.send(type="hello", protocol=VERSION, game=game, **slot)

    def send(self, **message):
        return json.loads(self.host.receive(json.dumps(message)))

    def finish(self, *given):
        return json.loads(self.host.finish(*given))


def kinds(step):
    return [message["type"] for message in step["messages"]]


@pytest.fixture
def thinking():
    """A page whose table awaits the AI, and the thought."""
    table = playing(MATE_IN_ONE)
    act(table, "a1a2")
    page = Page("chess", **stored(table))
    return page, page.send(type="ready", revision=1)["thought"]


def test_the_worker_has_the_same_tables_as_the_server():
    assert {game: worker.table_of(game) for game in get_args(GameName)} == TABLES


def test_a_ludo_bot_acts_at_once():
    step = Page("ludo", record=saved(turn="blue")).send(type="ready", revision=1)
    assert (kinds(step), step["thought"]) == (["update"], None)


def test_a_search_is_handed_out_and_its_result_is_played_once(thinking):
    page, thought = thinking
    result = worker.think(thought["task"])
    step = page.finish(thought["ticket"], result)
    assert (step["messages"][0]["view"]["actions"], step["thought"]) == (2, None)
    assert kinds(page.finish(thought["ticket"], result)) == []


def test_the_table_answers_during_a_search_and_keeps_its_ticket(thinking):
    page, thought = thinking
    step = page.send(type="ask", id=1, query={"type": "export-file"})
    assert (kinds(step), step["thought"]["ticket"]) == (["answer"], thought["ticket"])


def test_the_fallback_stands_in_for_a_search_that_gave_nothing(thinking):
    page, thought = thinking
    assert page.finish(thought["ticket"], "")["messages"][0]["view"]["actions"] == 2


def test_an_undone_search_is_not_taken_for_the_one_that_replaced_it(thinking):
    page, undone = thinking
    page.send(type="request", id=1, revision=1, command={"type": "undo"})
    page.send(type="request", id=2, revision=2, command={"type": "act", "action": "a1a3"})
    thought = page.send(type="ready", revision=3)["thought"]
    step = page.finish(undone["ticket"], worker.think(undone["task"]))
    assert (kinds(step), step["thought"]["ticket"]) == ([], thought["ticket"])


def test_a_running_clock_asks_to_be_woken_until_its_flag_falls():
    page = Page("chess", **stored(in_room(MATE_IN_ONE, control=TimeControl(10, 0))))
    assert page.send(type="ready", revision=1)["wakeIn"] == 1
    page.now = 1
    assert kinds(json.loads(page.host.wake())) == ["checkpoint"]
    page.now = 10
    step = json.loads(page.host.wake())
    assert (step["messages"][0]["view"]["phase"], step["wakeIn"]) == ("over", None)
