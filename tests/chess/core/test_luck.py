"""`outcomes` lists what `advance` draws from, so that a search and a game meet the same luck."""

from collections import Counter

import pytest

from parlour.chess.core.moves import candidates
from parlour.chess.core.turn import outcomes
from parlour.chess.formats.notation import action_text, find_action, layout_text
from parlour.chess.formats.state import state_of
from tests.chess.helpers import after, all_but, with_every_luck

FEW_FORMS = all_but("pawn", "knight", "rook", "chainer", "guard")

# A layout, an action in it, and its number of outcomes.
CASES = {
    "no chance": ("white rook a1, black medic d7, black pawn d6", "a1a2", 1),
    "an illegal action": ("black rook g8, neutral bear d4", "h1g1", 0),
    "a Bear in the open": ("neutral bear d4", "h1g1", 8),
    "a Bear that keeps out of a check": ("white rook a1, neutral bear d7", "a1a8", 5),
    "a Bear that keeps blocking one": ("white rook a8, neutral bear d8", "h1g1", 2),
    "a frozen Bear": ("white chainer b2, neutral bear d4", "b2c3", 1),
    "a captured Bear": ("white rook d1, neutral bear d4", "d1d4", 1),
    "a morph": ("white shapeshifter d4, black pawn d5", "d4d5", 5),
    "a morph that promotes": ("white shapeshifter d7, black knight d8", "d7d8", 5),
    "a morph that must stay a Chainer": (
        "white shapeshifter c2 as=chainer, black rook b1, black pawn b2",
        "c2b2",
        1,
    ),
    "a morph that may freeze the Bear or wall it off": (
        "white shapeshifter c3, black pawn b2, neutral bear a1",
        "c3b2",
        3 * 2 + 1 + 1,
    ),
    "a follow-up before chance": (
        "white ninja a1, black pawn a2, neutral bear h4",
        "a1a2",
        1,
    ),
    "a destroyed King": ("white shapeshifter f6, black bomber g7, neutral bear d4", "f6g7", 1),
    "a transmutation": ("white super a1 ready, black giant d5", "a1*d5", 5),
    "a transmutation that may not give check": ("white super a2 ready, black pawn h5", "a2*h5", 3),
    "a transmutation and a walk": (
        "white super a1 ready, black rook d5, neutral bear a8",
        "a1*d5",
        4 * 3,
    ),
}


def start(layout):
    return after(layout, power="transmuter", bans=FEW_FORMS).position


def odds_by_position(ends):
    total = Counter()
    for odds, end in ends:
        total[repr(state_of(end))] += odds
    return total


@pytest.mark.parametrize(("layout", "text", "count"), CASES.values(), ids=CASES)
def test_the_outcomes_of_every_action_are_those_that_advance_can_give(layout, text, count):
    position = start(layout)
    assert len(outcomes(position, find_action(position, text))) == count
    for action in candidates(position):
        listed = odds_by_position(outcomes(position, action))
        drawn = odds_by_position(with_every_luck(position, action))
        assert listed == pytest.approx(drawn), action_text(position, action)
        assert not drawn or listed.total() == pytest.approx(1)
    assert state_of(position) == state_of(start(layout))


def test_a_form_that_leaves_the_bear_fewer_steps_is_no_less_likely():
    position = start("white shapeshifter c3, black pawn b2, neutral bear a1")
    ends = outcomes(position, find_action(position, "c3b2"))

    def odds_as(form):
        return [odds for odds, end in ends if f"as={form}" in layout_text(end)]

    assert odds_as("chainer") == pytest.approx([1 / 5])
    assert odds_as("knight") == pytest.approx([1 / 10, 1 / 10])
