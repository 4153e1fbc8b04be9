import pytest

from parlour.tables.chess import commands as do
from parlour.tables.clocks import TimeControl
from parlour.tables.seats import Seat
from tests.tables.chess.helpers import (
    AS_WHITE,
    MEMBERS,
    ROOKS,
    act,
    draft_army,
    drafting,
    headline,
    offered,
    refusal,
    reopened,
    stored,
    table_at,
    tell,
)


def timed(layout=ROOKS, seats=AS_WHITE, seconds=60, increment=0):
    """Its clock has run since the time 0."""
    table = table_at(layout, seats, control=TimeControl(seconds, increment))
    table.resume_clock(0)
    return table


def test_the_mover_pays_for_its_thinking_and_then_gains_the_increment():
    table = timed(increment=2)
    table.wake(5250)
    act(table, "a1a2")
    assert (table.phase.clock.left, table.wake_at) == ((56_750, 60_000), 65_250)


def test_a_turn_with_a_follow_up_gains_one_increment():
    table = timed("white ninja a1, black pawn a2, black pawn h7", increment=2)
    act(table, "a1a2")
    assert table.phase.clock.left == (60_000, 60_000)
    act(table, "end")
    assert table.phase.clock.left == (62_000, 60_000)


def test_a_clock_starts_suspended_and_nobody_pays_while_it_is():
    table = table_at(ROOKS, control=TimeControl(60, 0))
    assert (table.wake(600_000), table.wake_at) == (None, None)
    table.resume_clock(600_000)
    table.wake(603_000)
    table.suspend_clock()
    table.wake(900_000)
    assert table.phase.clock.left == (57_000, 60_000)


def test_the_clocks_run_from_the_end_of_the_draft_and_on_in_the_record():
    table = drafting(MEMBERS, control=TimeControl(10, 0))
    table.resume_clock(0)
    for now in (300_000, 600_000):
        assert (table.wake_at, table.wake(now)) == (None, None)
        draft_army(table, "king:e1,pawn:e2")
    table = reopened(stored(table))
    assert table.wake(609_999) is None
    assert table.wake(610_000) == []
    assert (headline(table), table.wake_at) == ("Out of time — Ben wins", None)


def test_a_pause_stops_the_clocks_and_the_play_until_it_is_lifted():
    table = timed()
    tell(table, do.Pause(True))
    table = reopened(stored(table))
    assert (table.wake(600_000), offered(table)) == (None, [])
    assert "paused" in refusal(table, do.Act("a1a2"))
    tell(table, do.Pause(False))
    table.wake(601_000)
    assert table.phase.clock.left == (59_000, 60_000)


def test_the_ai_does_not_think_during_a_pause():
    table = timed()
    tell(table, do.Act("a1a2"), do.Pause(True))
    assert table.job() is None


def test_a_game_without_clocks_cannot_be_paused():
    assert refusal(table_at(ROOKS), do.Pause(True)) == "This game has no clocks."


@pytest.mark.parametrize(("layout", "winner"), [(ROOKS, "black"), ("white rook a1", None)])
def test_a_fallen_flag_loses_the_game_but_not_to_a_bare_king(layout, winner):
    table = timed(layout, seconds=10)
    table.wake(11_000)
    assert (table.phase.clock.left, table.result.winner) == ((0, 10_000), winner)
    assert table.wake(99_000) is None


def test_a_server_whose_clock_is_behind_gives_no_time_back():
    table = timed(seats=MEMBERS)
    table.wake(-5000)
    act(table, "a1a2")
    table.wake(1000)
    assert table.phase.clock.left == (60_000, 59_000)


def test_the_ai_budgets_only_a_small_share_of_what_it_has_left():
    table = timed(seconds=10, increment=180)
    table.reseat((Seat("white"), Seat("black", "expert")))
    act(table, "a1a2")
    table.wake(9000)
    request = table.job().think.request
    assert 0 < request.player.seconds <= 0.25


def test_undo_puts_the_clocks_back_to_just_before_the_move():
    table = timed(increment=2)
    table.wake(5000)
    act(table, "a1a2")
    table.wake(8000)
    tell(table, do.Undo())
    assert (table.phase.clock.left, table.wake_at) == ((55_000, 60_000), 63_000)
