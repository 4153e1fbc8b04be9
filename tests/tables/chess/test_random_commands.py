from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from parlour import IllegalAction
from parlour.tables import codec
from parlour.tables.chess.profile import Profile
from parlour.tables.chess.saved import RECORD
from parlour.tables.chess.table import ChessTable
from tests.tables.chess.helpers import EASY, stored
from tests.tables.chess.random_commands import random_command, random_query


class Seeds:
    """Gives a table and its twin the same seed, which moves on between commands."""

    seed = 0

    def __call__(self):
        return self.seed


def twin_of(table, seeds):
    slot = codec.parse(codec.dump(stored(table)))
    profile = codec.decode(slot["profile"], Profile, "profile")
    return ChessTable.open(RECORD.read(slot["record"]), profile, seeds)


def outcome(table, command):
    """The events, or the refusal. Any other error fails the test."""
    before = table.record(), table.profile()
    try:
        return list(table.handle(command))
    except IllegalAction as error:
        assert (table.record(), table.profile()) == before, command
        return str(error)


@pytest.mark.parametrize("seed", range(5))
def test_any_command_is_done_or_refused_cleanly_and_a_reopened_table_keeps_in_step(seed):
    rng, seeds = Random(seed), Seeds()
    table = ChessTable.open(None, EASY, seeds)
    twin, outcomes = twin_of(table, seeds), set()
    for _ in range(150):
        seeds.seed = rng.getrandbits(128)
        if (hint := table.job()) and not table.view().awaits_ai:
            hint.apply(hint.fallback())
        view = table.view()
        if rng.random() < 0.3:
            twin = twin_of(table, seeds)
            # A hint is the one thing that isn't saved.
            assert twin.view() == replace(view, hint=None)
        if view.awaits_ai and (job := table.job()) and rng.random() < 0.9:
            answer = job.fallback()
            assert job.apply(answer) == twin.job().apply(answer)
        else:
            command = random_command(rng, table, view)
            result = outcome(table, command)
            assert result == outcome(twin, command), command
            outcomes.add(type(result))
        seconds = rng.random()
        assert table.spend(seconds) == twin.spend(seconds)
        with suppress(IllegalAction):
            table.answer(random_query(rng, table, view))
        assert (table.record(), table.profile()) == (twin.record(), twin.profile())
    assert outcomes == {list, str}
