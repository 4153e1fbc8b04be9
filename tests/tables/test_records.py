import pytest

from parlour.tables.codec import Malformed
from parlour.tables.records import Record, RecordFormat

FORMAT = RecordFormat("ludo", rules=2, snapshot=str, entry=int)
RECORD = Record(2**128 - 1, "now", (1, 2))
STORED = {
    "format": 1,
    "game": "ludo",
    "rules": 2,
    "seed": "f" * 32,
    "snapshot": "now",
    "log": [1, 2],
}


def test_a_record_is_written_and_read_in_its_published_form():
    assert FORMAT.write(RECORD) == STORED
    assert FORMAT.read(STORED) == RECORD


def test_a_record_from_older_rules_still_opens():
    assert FORMAT.read({**STORED, "rules": 1}) == RECORD


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": 2, "novelty": True}, "newer version"),
        ({"rules": 3}, "newer version"),
        ({"game": "chess"}, "another game"),
        ({"seed": "12"}, "32 hexadecimal digits"),
        ({"snapshot": 1}, "record.snapshot should be text"),
        ({"log": [1, "2"]}, r"record.log\[1\]"),
    ],
)
def test_an_unreadable_record_says_why(change, reason):
    with pytest.raises(Malformed, match=reason):
        FORMAT.read({**STORED, **change})
