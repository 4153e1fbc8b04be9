"""How a page's session runs the clocks and the AI's jobs."""

import pytest

from parlour.chess.ai.bot import Answer
from parlour.local.chess.commands import CreateRoom, NewGame, Rematch
from parlour.local.files import LoadFile
from parlour.protocol.messages import Checkpoint
from parlour.tables.chess.commands import Act, Done, Resign, Undo
from parlour.tables.clocks import TimeControl
from tests.local.browser import Refused, as_upload
from tests.local.chess.helpers import ROOKS, drafting, exported, playing


def timed(seconds=60, increment=0, **options):
    browser = playing(ROOKS, control=TimeControl(seconds, increment), **options)
    browser.ready()
    return browser


def test_nobody_pays_until_the_page_has_shown_the_move():
    browser = timed(code="ABCDE")
    browser.send(Act("a1a2"))
    assert browser.wait(600) == []
    browser.ready()
    browser.wait(3)
    assert browser.reload().view.clock.left == (60_000, 57_000)


def test_a_second_ready_or_a_refusal_forgives_no_time():
    browser = timed()
    browser.wait(0.5)
    browser.ready()
    browser.wait(0.25)
    with pytest.raises(Refused):
        browser.send(Act("a1b2"))
    browser.wait(0.25)
    browser.send(Act("a1a2"))
    assert browser.view.clock.left == (59_000, 60_000)


def test_a_closed_page_resumes_from_its_last_checkpoint():
    browser = timed()
    assert [type(message) for message in browser.wait(3.5)] == [Checkpoint] * 3
    browser.now += 600
    browser.reload().ready()
    browser.send(Act("a1a2"))
    assert browser.view.clock.left == (57_000, 60_000)


@pytest.mark.parametrize(("delay", "phase", "actions"), [(9.999, "play", 1), (10, "over", 0)])
def test_a_move_that_races_the_flag_has_one_outcome(delay, phase, actions):
    browser = timed(seconds=10, increment=5)
    browser.now += delay
    browser.tell(type="request", id=1, revision=browser.revision, command=Act("a1a2"))
    view = browser.view
    assert (view.phase, view.actions) == (phase, actions)
    assert browser.reload().view == view


@pytest.mark.parametrize(("delay", "left", "actions"), [(2, 8000, 2), (10, 0, 1)])
def test_the_ai_pays_for_its_thinking_and_can_lose_on_time(delay, left, actions):
    browser = timed(seconds=10)
    browser.send(Act("a1a2"))
    browser.ready()
    browser.now += delay
    (update,) = browser.session.finish(browser.session.job, Answer("b8b7"))
    assert (update.view.clock.left[1], update.view.actions) == (left, actions)


@pytest.mark.parametrize(
    "command",
    [Undo(), NewGame(), Rematch(), Resign(), CreateRoom(), None],
    ids=["undo", "new-game", "rematch", "resign", "create-room", "load-file"],
)
def test_an_answer_to_a_position_that_has_gone_is_dropped(command):
    browser = playing(f"{ROOKS}, black pawn h7")
    browser.send(Act("a1a2"))
    browser.ready()
    job = browser.session.job
    browser.send(command or LoadFile(as_upload(exported(playing(ROOKS)))))
    browser.ready()
    view = browser.view
    assert browser.session.finish(job, Answer("b8b7")) == []
    assert browser.reload().view == view


def test_an_army_for_a_draft_that_has_gone_is_dropped():
    browser = drafting()
    browser.send(Done(is_confirmed=True))
    browser.ready()
    job = browser.session.job
    browser.send(NewGame())
    browser.ready()
    assert browser.session.finish(job, job.fallback()) == []
