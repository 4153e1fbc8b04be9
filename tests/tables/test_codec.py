from dataclasses import dataclass
from typing import Literal

import pytest

from parlour.tables import codec
from parlour.tables.codec import Malformed


@dataclass(frozen=True)
class GiveUp:
    pass


@dataclass(frozen=True)
class Step:
    side: Literal["left", "right"]
    cell: tuple[int, int]
    notes: tuple[str, ...] = ()
    is_last: bool | None = None


Action = GiveUp | Step
STEP = {"type": "step", "side": "left", "cell": [1, 2]}


@pytest.mark.parametrize(
    "action", [GiveUp(), Step("left", (1, 2)), Step("right", (0, 0), ("a", "é"), True)]
)
def test_a_value_survives_the_trip_through_text(action):
    text = codec.dump(codec.encode(action, Action))
    assert codec.decode(codec.parse(text), Action, "action") == action


def test_a_union_is_tagged_in_kebab_case():
    assert codec.encode(GiveUp(), Action) == {"type": "give-up"}


def test_a_field_with_a_default_may_be_left_out():
    assert codec.decode(STEP, Action, "action") == Step("left", (1, 2))


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        ([], "action should be an object"),
        ({"type": ["step"]}, "action.type should be one of give-up, step"),
        ({"type": "step", "side": "left"}, "action.cell is missing"),
        ({**STEP, "extra": 1}, "action has an unknown field, 'extra'"),
        ({**STEP, "side": "up"}, "action.side should be one of left, right"),
        ({**STEP, "cell": [1]}, "action.cell should be a list of 2"),
        ({**STEP, "cell": [1, True]}, "action.cell[1] should be a whole number"),
        ({**STEP, "cell": [1, 2.0]}, "action.cell[1] should be a whole number"),
        ({**STEP, "cell": [2**53, 1]}, "action.cell[0] should be a whole number"),
        ({**STEP, "notes": "ab"}, "action.notes should be a list"),
        ({**STEP, "is_last": 0}, "action.is_last should be true or false"),
    ],
)
def test_a_complaint_names_the_place_and_the_fault(data, complaint):
    with pytest.raises(Malformed) as raised:
        codec.decode(data, Action, "action")
    assert str(raised.value).startswith(complaint)


@pytest.mark.parametrize(
    "text", ["", "{", "NaN", "[Infinity]", pytest.param("9" * 5000, id="long")]
)
def test_only_strict_json_is_parsed(text):
    with pytest.raises(Malformed, match="isn't valid JSON"):
        codec.parse(text)


def test_nesting_up_to_the_cap_is_parsed():
    text = "[" * codec.MAX_DEPTH + "]" * codec.MAX_DEPTH
    assert codec.dump(codec.parse(text)) == text


@pytest.mark.parametrize("depth", [codec.MAX_DEPTH + 1, 100_000])
def test_deeper_nesting_is_refused(depth):
    with pytest.raises(Malformed, match="nested more than"):
        codec.parse("[" * depth + "]" * depth)
