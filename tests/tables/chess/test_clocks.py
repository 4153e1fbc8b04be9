import pytest

from parlour.tables.chess import commands as do
from parlour.tables.clocks import TimeControl
from parlour.tables.protocol import Checkpoint
from tests.tables.chess.helpers import drafting, playing, refusal, stored
from tests.tables.chess.page import Page

ROOKS = "white rook a1, black rook b8"


def timed(layout=ROOKS, seconds=60, increment=0, **options):
    page = Page(stored(playing(layout, control=TimeControl(seconds, increment), **options)))
    page.ready()
    return page


def test_the_mover_pays_for_its_thinking_and_then_gains_the_increment():
    page = timed(increment=2)
    page.wait(5.25)
    page.send(do.Act("a1a2"))
    assert page.left == (56.75, 60)


def test_a_turn_with_a_follow_up_gains_one_increment():
    page = timed("white ninja a1, black pawn a2, black pawn h7", increment=2)
    page.send(do.Act("a1a2"))
    assert page.left == (60, 60)
    page.send(do.Act("end"))
    assert page.left == (62, 60)


def test_nobody_pays_until_the_page_has_shown_the_move():
    page = timed(room="ABCDE")
    page.send(do.Act("a1a2"))
    assert page.wait(600) == []
    page.ready()
    page.wait(3)
    assert page.left == (60, 57)


def test_a_second_ready_or_a_refusal_forgives_no_time():
    page = timed()
    page.wait(0.5)
    page.ready()
    page.wait(0.25)
    page.send(do.Act("a1b2"))
    page.wait(0.25)
    page.send(do.Act("a1a2"))
    assert page.left == (59, 60)


def test_the_clocks_do_not_run_during_the_draft():
    page = Page(stored(drafting()))
    page.send(do.SetClock(TimeControl(10, 0)))
    page.ready()
    assert page.wait(600) == []
    page.send(do.Done(is_confirmed=True))
    assert page.left == (10, 10)


def test_a_pause_stops_the_clocks_and_the_play_until_it_is_lifted():
    page = timed()
    page.send(do.Pause(True))
    page = Page(page.slot)
    page.ready()
    page.wait(600)
    assert "paused" in page.send(do.Act("a1a2"))[0].message
    page.send(do.Pause(False))
    page.ready()
    page.wait(1)
    assert page.left == (59, 60)


def test_the_ai_does_not_think_during_a_pause():
    page = timed()
    page.send(do.Act("a1a2"))
    page.send(do.Pause(True))
    page.ready()
    assert page.session.job is None


def test_a_game_without_clocks_cannot_be_paused():
    assert refusal(playing(ROOKS), do.Pause(True)) == "This game has no clocks."


def test_a_closed_page_resumes_from_its_last_checkpoint():
    page = timed()
    assert [type(message) for message in page.wait(3.5)] == [Checkpoint] * 3
    assert Page(page.slot).view["clock"]["left"] == [57_000, 60_000]


def test_a_fallen_flag_loses_the_game_and_is_counted():
    page = timed(seconds=10)
    page.wait(11)
    assert (page.left, page.view["ending"]["winner"]) == ((0, 10), "black")
    assert page.view["profile"]["tallies"][0]["losses"] == 1
    assert Page(page.slot).view == page.view


@pytest.mark.parametrize(("delay", "phase", "actions"), [(9.999, "play", 1), (10, "over", 0)])
def test_a_move_that_races_the_flag_has_one_outcome(delay, phase, actions):
    page = timed(seconds=10, increment=5)
    page.now += delay
    page.send(do.Act("a1a2"))
    assert (page.view["phase"], page.view["actions"]) == (phase, actions)
    assert Page(page.slot).view == page.view


@pytest.mark.parametrize(("delay", "left", "actions"), [(2, 8, 2), (10, 0, 1)])
def test_the_ai_pays_for_its_thinking_and_can_lose_on_time(delay, left, actions):
    page = timed(seconds=10)
    page.send(do.Act("a1a2"))
    page.ready()
    page.now += delay
    page.finish(page.session.job, "b8b7")
    assert (page.left[1], page.view["actions"]) == (left, actions)


def test_the_ai_budgets_only_a_small_share_of_what_it_has_left():
    page = timed(seconds=10, increment=180)
    page.send(do.Act("a1a2"))
    page.ready()
    page.wait(9)
    page = Page(page.slot)
    page.ready()
    (puzzle,) = page.session.job.think.args
    assert 0 < puzzle.seconds <= 0.25


def test_undo_puts_the_clocks_back_to_just_before_the_move():
    page = timed(increment=2)
    page.wait(5)
    page.send(do.Act("a1a2"))
    page.ready()
    page.wait(3)
    page.send(do.Undo())
    assert page.left == (55, 60)
