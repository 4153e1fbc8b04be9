import hashlib
from math import comb

import pytest

from parlour import chance
from parlour.ludo import Rolled
from parlour.tables.files import ExportFile
from parlour.tables.ludo.commands import CountDice
from parlour.tables.ludo.dice import usual_range
from tests.ludo.helpers import new_table, own_view, steps_of

SEED = 0x0123456789ABCDEF0123456789ABCDEF


def test_the_hash_is_given_from_the_start_and_the_seed_only_at_the_end():
    table, seed = new_table(SEED), chance.as_text(SEED)
    assert table.answer(CountDice()).seed_hash == hashlib.sha256(seed.encode()).hexdigest()
    for events in steps_of(table):
        answers = table.answer(CountDice()), table.answer(ExportFile())
        shown = repr((events, table.view(), own_view(table), table.guide(), answers))
        assert (seed in shown or str(SEED) in shown) == table.is_over


def test_each_seats_faces_are_counted():
    table = new_table(SEED)
    rolls = [first for first, *_ in steps_of(table) if isinstance(first, Rolled)]
    seats = table.answer(CountDice()).seats
    assert [seat.colour for seat in seats] == ["red", "yellow"]
    for seat in seats:
        assert seat.counts == tuple(rolls.count(Rolled(seat.colour, die)) for die in range(1, 7))


@pytest.mark.parametrize("rolls", [0, 1, 6, 40, 300, 2000])
def test_the_usual_range_is_the_narrowest_with_at_most_one_chance_in_forty_on_each_side(rolls):
    def is_rare(counts):
        return 40 * sum(comb(rolls, hits) * 5 ** (rolls - hits) for hits in counts) <= 6**rolls

    least, most = usual_range(rolls)
    assert (is_rare(range(least)), is_rare(range(least + 1))) == (True, False)
    assert (is_rare(range(most + 1, rolls + 1)), is_rare(range(most, rolls + 1))) == (True, False)
