from itertools import pairwise, product

import pytest

from parlour.chess.ai.levels import DRAFT_CARE, EXPERT, HARD
from parlour.chess.ai.oversight import Oversight
from parlour.chess.ai.skills import HARD_SKILL, SKILLS, budget_at, draft_care
from parlour.chess.core.actions import MOVE, USE, pack
from parlour.chess.core.squares import parse_square
from tests.chess.ai.helpers import chosen
from tests.chess.helpers import after

SEEDS = range(40)


def choices(layout, skill):
    match, budget = after(layout), budget_at(skill)
    options = {"depth": budget.depth, "oversight": budget.oversight}
    return [chosen(match, budget.nodes, seed=seed, **options) for seed in SEEDS]


def action(text):
    return pack(USE if "*" in text else MOVE, parse_square(text[:2]), parse_square(text[-2:]))


def share_missed(reply, last="a2a3", percent=50):
    misses = [Oversight(percent, seed).misses(action(reply), action(last)) for seed in range(2000)]
    return sum(misses) / len(misses)


def test_each_step_searches_more_or_overlooks_less_and_the_scale_passes_through_the_levels():
    budgets = [budget_at(skill) for skill in SKILLS]
    for lower, higher in pairwise(budgets):
        assert (lower.depth, lower.nodes) < (higher.depth, higher.nodes) or (
            lower.oversight > higher.oversight
        )
    assert (budget_at(HARD_SKILL), budgets[-1]) == (HARD, EXPERT)
    care = [draft_care(skill) for skill in (SKILLS[0], HARD_SKILL, SKILLS[-1])]
    assert care == [0, DRAFT_CARE["hard"], DRAFT_CARE["expert"]]


def test_a_beginner_always_takes_a_free_piece():
    assert set(choices("white rook a1, white pawn h2, black knight a5", SKILLS[0])) == {"a1a5"}


def test_a_beginner_sometimes_takes_a_bait_and_hard_never_does():
    bait = "white queen d1, white pawn h2, black knight d5, black bishop g8"
    assert 0 < choices(bait, SKILLS[0]).count("d1d5") < len(SEEDS)
    assert "d1d5" not in choices(bait, HARD_SKILL)


def test_an_oversight_misses_its_share_of_ordinary_replies():
    for percent, reply in product((0, 20, 80), ("e7e6", "b8c6")):
        assert share_missed(reply, percent=percent) == pytest.approx(percent / 100, abs=0.03)


def test_a_recapture_is_missed_less_often_and_an_ability_or_a_long_move_more():
    ordinary = share_missed("e6d5")
    assert share_missed("e6d5", last="d1d5") < ordinary - 0.15
    assert min(share_missed("e6*d5"), share_missed("g8d5")) > ordinary + 0.08
