from dataclasses import dataclass
from typing import Literal

import pytest

from parlour.errors import InvalidData
from parlour.tables import codec
from parlour.tables.codec import Tagged


class GiveUp(Tagged, frozen=True):
    pass


class Step(Tagged, frozen=True):
    side: Literal["left", "right"]
    cell: tuple[int, int]
    notes: tuple[str, ...] = ()


STEP = {"type": "step", "side": "left", "cell": [1, 2]}


def test_a_union_is_tagged_in_kebab_case():
    assert codec.encode(GiveUp()) == '{"type":"give-up"}'
    assert codec.convert(STEP, GiveUp | Step, "action") == Step("left", (1, 2))


def test_an_event_of_the_rules_is_tagged_too():
    @dataclass
    class FellOver:
        square: str

    assert codec.tagged(FellOver("e4")) == {"type": "fell-over", "square": "e4"}


@pytest.mark.parametrize(
    ("data", "field"),
    [
        ({"type": "step", "side": "left"}, "`cell`"),
        ({**STEP, "extra": 1}, "`extra`"),
        ({**STEP, "side": "up"}, "`$.side`"),
        ({**STEP, "side": "up" * 10**6}, "`$.side`"),
        ({**STEP, "cell": [1, True]}, "`$.cell[1]`"),
        ({**STEP, "notes": "ab"}, "`$.notes`"),
    ],
)
def test_an_error_names_the_field_in_a_line(data, field):
    with pytest.raises(InvalidData, match="The action has the wrong shape") as raised:
        codec.convert(data, GiveUp | Step, "action")
    assert field in str(raised.value)
    assert len(str(raised.value)) < 250


@pytest.mark.parametrize("text", ["", "{", "NaN", "[Infinity]", '"\\ud800"'])
def test_only_strict_json_is_parsed(text):
    with pytest.raises(InvalidData, match="isn’t valid JSON"):
        codec.parse(text)


def test_endless_nesting_is_refused():
    with pytest.raises(InvalidData, match="nested too deeply"):
        codec.parse("[" * 10**6 + "]" * 10**6)


def test_text_loses_its_direction_marks_however_they_are_written():
    assert codec.parse('["a\u202eb", "a\\u202Eb", "a\\\\u202eb"]') == ["ab", "ab", "a\\u202eb"]
    with pytest.raises(InvalidData, match="JSON"):
        codec.parse(r'"a\u20\u202e2eb"')


def test_brackets_and_digits_count_only_outside_strings():
    texts = ["[{" * 50_000, '\\"[' * 200, "\\", "1" * 30, "]"]
    assert codec.parse(codec.encode(texts)) == texts
    with pytest.raises(InvalidData, match="far more lists"):
        codec.parse(codec.encode([*texts[1:], *[[]] * 10_000]))


def test_nesting_is_refused_from_its_hundred_and_first_level():
    assert codec.parse("[[]," + "[" * 99 + "]" * 100)
    with pytest.raises(InvalidData, match="nested too deeply"):
        codec.parse("[[]," + "[" * 100 + "]" * 101)
