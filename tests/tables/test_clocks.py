import pytest

from parlour import IllegalAction
from parlour.tables.clocks import Clock, TimeControl

MINUTE = Clock.set_to(TimeControl(60, 2))


def test_a_new_clock_is_suspended():
    assert (MINUTE.counted([0], 5000), MINUTE.flag_at(0)) == (MINUTE, None)


def test_a_running_clock_charges_one_side_and_knows_when_its_flag_falls():
    clock = MINUTE.resumed(1000).counted([1], 4000)
    assert (clock.left, clock.flag_at(1)) == ((60_000, 57_000), 61_000)
    assert clock.counted([1], 10**6).left == (60_000, 0)


def test_the_time_while_it_is_suspended_costs_nobody():
    clock = MINUTE.resumed(0).counted([0], 1000).suspended().resumed(50_000).counted([0], 51_000)
    assert clock.left == (58_000, 60_000)


def test_a_time_that_goes_back_gives_nothing_back():
    clock = MINUTE.resumed(5000)
    assert clock.counted([0], 1000) == clock


@pytest.mark.parametrize("control", [TimeControl(9, 0), TimeControl(60, 181)])
def test_a_time_control_has_limits(control):
    with pytest.raises(IllegalAction, match="from 10 seconds to 180 minutes"):
        Clock.set_to(control)
