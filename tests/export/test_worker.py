"""The Python end of an export's workers."""

import json
from itertools import count

import pytest

from parlour import worker
from parlour.tables.clocks import TimeControl
from tests.export.replay import frozen_time, result_of
from tests.local.browser import BUILD, as_json
from tests.local.chess.helpers import MATE_IN_ONE, ROOKS, act, for_two, hinted, playing, preferring
from tests.ludo.helpers import saved


class Page:
    def __init__(self, game, **saves):
        self.now = 0.0
        self.backend = worker.WorkerBackend(BUILD, count(1).__next__, lambda: self.now)
        self.send(type="hello", build=BUILD, game=game, **saves)

    @classmethod
    def like(cls, browser):
        return cls("chess", profile=browser.profile, index=browser.index, record=browser.record)

    def send(self, **message):
        return json.loads(self.backend.receive(json.dumps(message)))

    def finish(self, *given):
        return json.loads(self.backend.finish(*given))


def kinds(step):
    return [message["type"] for message in step["messages"]]


@pytest.fixture
def thinking():
    """A page whose table awaits the AI, and that job."""
    browser = playing(MATE_IN_ONE)
    act(browser, "a1a2")
    page = Page.like(browser)
    return page, page.send(type="ready", revision=0)["job"]


def test_a_ludo_bot_acts_at_once():
    step = Page("ludo", record=saved(turn="blue")).send(type="ready", revision=0)
    assert (kinds(step), step["job"]) == (["update"], None)


def test_a_search_is_handed_out_and_its_result_is_played_once(thinking):
    page, job = thinking
    result = result_of(job)
    step = page.finish(job["id"], result)
    assert (step["messages"][0]["view"]["actions"], step["job"]) == (2, None)
    assert kinds(page.finish(job["id"], result)) == []


def test_the_table_answers_during_a_search_and_goes_on_waiting_for_it(thinking):
    page, job = thinking
    step = page.send(type="ask", id=1, query={"type": "export-file"})
    assert (kinds(step), step["job"]["id"]) == (["answer"], job["id"])


def test_the_fallback_stands_in_for_a_search_that_gave_nothing(thinking):
    page, job = thinking
    assert page.finish(job["id"], "")["messages"][0]["view"]["actions"] == 2


def test_an_undone_search_is_not_taken_for_the_one_that_replaced_it(thinking):
    page, undone = thinking
    page.send(type="request", id=1, revision=0, command={"type": "undo"})
    page.send(type="request", id=2, revision=1, command={"type": "act", "action": "a1a3"})
    job = page.send(type="ready", revision=2)["job"]
    step = page.finish(undone["id"], result_of(undone))
    assert (kinds(step), step["job"]["id"]) == ([], job["id"])


def test_a_search_in_steps_ends_as_it_would_in_one_with_an_analysis_between_them():
    browser = hinted(ROOKS, profile=preferring(level="hard"))
    act(browser, "a1a2")
    browser.ready()
    page = Page.like(browser)
    page.send(type="ready", revision=0)
    step = page.send(type="analyse", id=1, revision=0)
    with frozen_time():
        found = json.loads(worker.think("job", step["job"]["task"]))
        worker.think("analysis", step["analysis"]["task"])
        assert not found["isFinal"]
        while not found["isFinal"]:
            found = json.loads(worker.think("job", ""))
        browser.finish(browser.session.job.think())
    update = page.finish(step["job"]["id"], found["result"])["messages"][-1]
    assert update["view"] == as_json(browser.view)


def test_an_analysis_is_reported_by_steps_and_its_fallback_stands_in_for_nothing():
    page = Page.like(hinted(MATE_IN_ONE))
    analysis = page.send(type="analyse", id=7, revision=0)["analysis"]
    first = json.loads(worker.think("analysis", analysis["task"]))["result"]
    for result, is_final in ((first, False), ("", True)):
        (analysed,) = json.loads(page.backend.report(7, result, is_final))["messages"]
        assert (analysed["report"]["lines"][0]["action"], analysed["is_final"]) == (
            "a1a8",
            is_final,
        )
    assert kinds(json.loads(page.backend.report(7, "", True))) == []


def test_a_running_clock_asks_to_be_woken_until_its_flag_falls():
    page = Page.like(for_two(MATE_IN_ONE, control=TimeControl(10, 0)))
    assert page.send(type="ready", revision=0)["wakeIn"] == 1
    page.now = 1
    assert kinds(json.loads(page.backend.wake())) == ["checkpoint"]
    page.now = 10
    step = json.loads(page.backend.wake())
    assert (step["messages"][0]["view"]["phase"], step["wakeIn"]) == ("over", None)
