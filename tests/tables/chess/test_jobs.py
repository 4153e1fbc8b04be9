import pickle

import pytest

from parlour.chess.ai.levels import LEVELS, budget_for
from parlour.tables import codec
from parlour.tables.chess import commands as do
from parlour.tables.clocks import Clock, TimeControl
from parlour.tables.seats import Seat
from tests.tables.chess.helpers import ROOKS, act, drafting, own_view, table_at, tell

SEED = 0x5EED_0123_4567_89AB_CDEF_0123_4567_89AB


def against(level, strength=None):
    return Seat("white"), Seat("black", level, strength=strength)


@pytest.mark.parametrize(
    ("layout", "command"),
    [(None, do.Done(is_confirmed=True)), (ROOKS, do.Act("a1a2"))],
    ids=["army", "action"],
)
def test_neither_a_view_nor_a_job_holds_the_seed(layout, command):
    table = table_at(layout, seed=SEED) if layout else drafting(seed=SEED)
    tell(table, command)
    job = table.job()
    sent = pickle.dumps((job.think, job.fallback, job.hurry))
    shown = codec.encode((table.view(), own_view(table))).encode()
    for form in (SEED.to_bytes(16, "little"), f"{SEED:x}".encode(), str(SEED).encode()):
        assert form not in sent + shown


def test_a_job_gives_the_same_answer_in_another_process():
    table = drafting(seed=SEED)
    tell(table, do.Done(is_confirmed=True))
    job = table.job()
    assert pickle.loads(pickle.dumps(job.think))() == job.think()


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_has_a_fallback_that_plays_on(level):
    table = table_at(ROOKS, against(level))
    act(table, "a1a2")
    job = table.job()
    job.apply(job.fallback())
    assert (table.view().turn, table.view().actions) == ("white", 2)


@pytest.mark.parametrize(("strength", "used"), [(None, 10), (0, 0), (4, 4)])
def test_the_ai_thinks_at_its_seats_level_and_strength(strength, used):
    table = table_at(ROOKS)
    act(table, "a1a2")
    table.reseat(against("expert", strength))
    request = table.job().think.request
    assert request.player == budget_for("expert", used)


def test_a_game_remembers_the_easiest_level_that_moved_in_it():
    table = table_at(ROOKS)
    for level, actions in (("hard", "a1a2 b8b7"), ("normal", "a2a3 b7b6"), ("expert", "a3a4 b6b5")):
        table.reseat(against(level))
        act(table, actions)
    tell(table, do.Undo(), do.Undo())
    assert table.phase.easiest_level == "normal"


@pytest.mark.parametrize("level", LEVELS)
def test_only_a_level_that_searches_queues_and_can_be_hurried(level):
    table = table_at(ROOKS, against(level))
    act(table, "a1a2")
    job = table.job()
    if level in ("easy", "normal"):
        assert (job.fallback, job.longest_wait, job.hurry) == (job.think, 0, None)
    else:
        assert (job.longest_wait, job.hurry.usual_seconds) == (None, budget_for(level).seconds)
        job.apply(pickle.loads(pickle.dumps(job.hurry)).within(0)())
        assert table.view().turn == "white"


def test_on_a_clock_the_ai_waits_no_longer_than_it_may_think():
    table = table_at(ROOKS, against("expert"))
    act(table, "a1a2")
    table.phase.clock = Clock.set_to(TimeControl(30, 0))
    job = table.job()
    assert (job.longest_wait, job.hurry.usual_seconds) == (1, 1)
