import pytest

from parlour.errors import InvalidData
from parlour.tables import codec
from parlour.tables.records import Record, RecordFormat

STORED = {
    "format": 2,
    "game": "ludo",
    "rules": 2,
    "seed": "f" * 32,
    "scenario": "start",
    "snapshot": "now",
    "log": [1, 2],
}
FORMAT = RecordFormat("ludo", 2, Record[str, str, int], lambda old: {**STORED, "log": old["moves"]})
RECORD = FORMAT.make(2**128 - 1, "start", "now", [1, 2])


def test_a_record_is_written_and_read_in_its_published_form():
    assert codec.parse(codec.encode(RECORD)) == STORED
    assert FORMAT.read(STORED) == RECORD


def test_a_record_of_format_1_is_upgraded_as_it_is_read():
    assert FORMAT.read({"format": 1, "moves": [1, 2]}) == RECORD


def test_a_record_from_older_rules_still_opens():
    assert FORMAT.read({**STORED, "rules": 1}).log == [1, 2]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": 3, "novelty": True}, "newer version"),
        ({"rules": 3}, "newer version"),
        ({"game": "chess"}, "another game"),
        ({"seed": "12"}, r"\$\.seed"),
        ({"snapshot": 1}, r"\$\.snapshot"),
        ({"log": [1, "2"]}, r"\$\.log\[1\]"),
    ],
)
def test_an_unreadable_record_says_why(change, reason):
    with pytest.raises(InvalidData, match=reason):
        FORMAT.read({**STORED, **change})
