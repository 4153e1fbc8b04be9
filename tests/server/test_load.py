"""The load benchmark, small and unhurried: it must run, and must notice a loss."""

import asyncio

import pytest

from bench.rooms import history, load, pace
from bench.rooms.figures import figures


@pytest.fixture(autouse=True)
def _no_pace(monkeypatch):
    monkeypatch.setattr(pace, "PERIOD_SECONDS", 0)
    monkeypatch.setattr(pace, "PATIENCE_SECONDS", 600)


def test_every_load_runs_and_loses_nothing():
    rows = list(figures(rooms=2, rounds=6, head_start=1))
    assert [figure.value for _, figure in rows if figure.name == "Actions lost"] == [0, 0, 0]
    assert rows[-1][0] == "bare echo"


def test_an_action_that_the_database_has_dropped_is_counted(sqlite, monkeypatch):
    async def forgetful(acts, rounds):
        sqlite.query("CREATE TABLE before AS SELECT * FROM rooms")
        delays = await pace.keep_pace(acts, rounds)
        sqlite.query("REPLACE INTO rooms SELECT * FROM before")
        return delays

    monkeypatch.setattr(load, "keep_pace", forgetful)
    assert asyncio.run(load.measure(sqlite.url, 1, rooms=2, rounds=2, head_start=1)).lost == 4


def test_the_benchmark_of_a_rooms_history_runs():
    rows = list(history.figures(sizes=((3, 2),), idle_rooms=2, idle_seconds=0))
    assert {subject for subject, _ in rows} == {"2 past games", "1 idle rooms", "2 idle rooms"}
