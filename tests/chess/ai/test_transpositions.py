from random import Random

from parlour.chess.ai.transpositions import AT_LEAST, Transpositions
from tests.chess.helpers import IS_COMPILED
from tests.memory import peak_memory


def keys(seed, count):
    random = Random(seed)
    return [random.getrandbits(60) for _ in range(count)]


def filled(keys):
    table = Transpositions(1)
    for number, key in enumerate(keys):
        table.add(key).note(1, number % 10, AT_LEAST, 50, 0)
    return table


def kept(keys):
    table = filled(keys)
    return [number for number, key in enumerate(keys) if table.find(key)]


def test_it_loses_nothing_until_it_is_full():
    assert len(kept(keys(0, 8_000))) == 8_000


def test_when_full_it_keeps_the_deepest_entries_whatever_their_keys():
    numbers = kept(keys(0, 15_000))
    assert set(range(9, 15_000, 10)) < set(numbers) < set(range(15_000))
    assert numbers == kept(keys(1, 15_000))


def test_it_keeps_within_its_megabytes():
    many = keys(0, 15_000)
    # An entry takes twice the room as pure Python.
    assert 2**19 < peak_memory(lambda: filled(many)) < 2**20 * (1 if IS_COMPILED else 2)
