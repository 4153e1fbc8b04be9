from math import inf

import pytest

from parlour.chess.ai.levels import EXPERT, HARD
from parlour.chess.core.squares import BLACK, WHITE
from parlour.cli.uci.limits import budget_for, read_limits
from parlour.cli.uci.options import Options

HUGE = "9" * 5000


def budget(go, side=WHITE, **options):
    return budget_for(read_limits(go.split(), pytest.fail), Options(**options), side)


@pytest.mark.parametrize(
    ("go", "seconds"),
    [
        ("wtime 3000 btime 9000", 0.1),
        ("wtime 3000 winc 200 binc 9000", 0.2),
        ("wtime 3000 winc 9000", 0.75),
        ("wtime 3000 btime 3000 movestogo 1", 2.4),
        ("wtime 3000 winc 9000 movestogo 1", 2.4),
        ("wtime 3000 movestogo 2", 1.5),
        ("wtime 4000 movestogo 40", 0.1),
        ("wtime 3000 movestogo 0", 0.1),
        ("wtime 3000 movestogo -1 winc -50", 0.1),
        ("wtime 3000.5", 0.1),
        ("wtime 3000 movetime 50", 0.05),
        ("movetime 5000", 5),
        ("wtime -40", 0),
        (f"wtime -{HUGE}"[:400], 0),
        ("depth 9", inf),
        ("mate 4", inf),
        ("infinite", inf),
    ],
)
def test_a_move_gets_its_share_of_the_time(go, seconds):
    assert budget(go, overhead=0).seconds == pytest.approx(seconds)


def test_black_goes_by_its_own_clock():
    assert budget("wtime 1 btime 3000 winc 1 binc 200", BLACK, overhead=0).seconds == 0.2


@pytest.mark.parametrize(
    "go",
    ["", "btime 1000", "winc 5", "movestogo 3", "mate 0", "ponder", "searchmoves e2e4"]
    + [pytest.param(f"wtime {time}", id=f"{len(time)} digits") for time in (str(2**63), HUGE)],
)
def test_with_nothing_that_limits_its_own_side_expert_keeps_its_usual_budget(go):
    assert budget(go) == EXPERT


def test_the_move_overhead_comes_off_each_move():
    assert budget("movetime 1000", overhead=300).seconds == pytest.approx(0.7)
    assert budget("wtime 30000", overhead=300).seconds == pytest.approx(0.7)
    assert budget("wtime 300", overhead=300).seconds == 0


@pytest.mark.parametrize("increment", [0, 100])
def test_a_clock_never_runs_out_over_a_whole_control(increment):
    left = 10_000
    for moves in range(40, 0, -1):
        left -= 1000 * budget(f"wtime {left:.0f} winc {increment} movestogo {moves}").seconds + 20
        assert left > 0
        left += increment
    assert left < 300


def test_a_lower_level_keeps_its_own_limits():
    assert budget(f"depth {HUGE} nodes {HUGE} movetime {HUGE}", level="hard") == HARD


def test_what_is_no_number_is_named_and_left_out():
    said = []
    limits = read_limits(
        ["joho", "wtime", "soon", "depth", "nodes", "7", "joho", "mate", "²"], said.append
    )
    assert limits.numbers == {"nodes": 7}
    assert [line.split()[0] for line in said] == ["wtime", "depth", "mate"]
