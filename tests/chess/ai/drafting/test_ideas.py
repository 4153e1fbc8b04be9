"""What the AI's armies are like: built around an idea, placed to work, and different each time."""

from functools import cache
from random import Random
from statistics import fmean, median

import pytest

from parlour.chess import draft
from parlour.chess.ai.drafting.army import draft_army
from parlour.chess.ai.drafting.fitted import ARMY_WEIGHTS
from parlour.chess.ai.drafting.ideas import IDEA_OF, IDEAS
from parlour.chess.ai.drafting.placing import ways
from parlour.chess.ai.drafting.planning import Planner
from parlour.chess.ai.drafting.shopping import MOST_UNSPENT, Shopper
from parlour.chess.ai.drafting.strength import MAJORS, Strength
from parlour.chess.ai.levels import DRAFT_CARE
from parlour.chess.core.squares import BLACK, WHITE, parse_square
from parlour.chess.duel import settings_for
from parlour.chess.formats.armies import code_of
from parlour.chess.pieces import DRAFTABLE, SPECIAL
from parlour.chess.pieces.standard import BISHOP, PAWN, QUEEN
from tests.chess.drafts import drafted
from tests.chess.helpers import all_but

EXPERT = DRAFT_CARE["expert"]
RUNS = [("classic", "normal"), ("classic", "expert"), ("fair", "normal"), ("fair", "expert")]


@cache
def in_a_row(prices, level):
    setup, count = draft.new_setup(settings_for((), prices)), 100 if prices == "fair" else 40
    care = DRAFT_CARE[level]
    return [draft_army(setup, BLACK, Random(seed), care, effort=0) for seed in range(count)]


def kinds(army):
    return [piece.kind for piece in army.position.army(BLACK) if not piece.kind.royal]


@pytest.mark.parametrize(("prices", "level"), RUNS)
def test_armies_differ_and_each_holds_its_idea_and_is_placed_to_work(prices, level):
    armies, ideas = in_a_row(prices, level), {idea.key: idea for idea in IDEAS}
    assert len({code_of(army.position.army(BLACK)) for army in armies}) == len(armies)
    assert len({army.idea for army in armies}) >= 6
    for army in armies:
        setup, code = army.position, code_of(army.position.army(BLACK))
        if army.idea == "menagerie":
            special = [kind for kind in kinds(army) if kind in SPECIAL]
            assert len(set(special)) >= 3, code
        else:
            own = [kind for kind in kinds(army) if kind in ideas[army.idea].kinds]
            assert sum(map(setup.rulebook.price, own)) >= 8, code
        assert len(set(kinds(army)).intersection(SPECIAL)) >= 2, code
        assert (draft.cautions(setup, BLACK), setup.points[BLACK] <= 3) == ([], True), code
        assert all(setup.occupant(parse_square(name)) for name in ("d7", "e7", "f7")), code


def test_under_fair_prices_expert_fields_every_kind():
    armies = in_a_row("fair", "expert")
    seen = {kind for army in armies for kind in kinds(army)}
    assert seen == set(armies[0].position.rulebook.shops[BLACK])


def test_only_fair_prices_bring_a_menagerie_and_only_now_and_then():
    classic, fair = (
        [army.idea for army in in_a_row(prices, "expert")].count("menagerie")
        for prices in ("classic", "fair")
    )
    assert classic == 0 < fair < 20


@pytest.mark.parametrize(("bishops", "is_fielded"), [(8, True), (14, False)])
def test_a_careful_drafter_fields_no_menagerie_against_a_far_stronger_army(bishops, is_fielded):
    shopper = Shopper(draft.new_setup(settings_for((), "fair")), BLACK, MOST_UNSPENT)
    planner = Planner(shopper, ARMY_WEIGHTS, 1, [BISHOP] * bishops, Random(1))
    assert any(planner.plan([]).idea == "menagerie" for _ in range(40)) == is_fielded


def test_the_ways_to_place_an_army_leave_out_its_shelter():
    assert ways([PAWN] * 3 + [BISHOP] * 12, lambda kind: kind.cost) == 1
    assert ways([PAWN] * 3 + [BISHOP] * 10 + [QUEEN], lambda kind: kind.cost) == 12 * 11


def test_expert_keeps_up_with_a_crowd_of_bishops():
    squares = [f"{file}{rank}" for file in "abcdfgh" for rank in (1, 2)]
    setup = draft.new_setup(settings_for((), "fair"))
    for square in squares:
        draft.place(setup, WHITE, BISHOP, parse_square(square))
    armies = [draft_army(setup, BLACK, Random(seed), EXPERT, effort=0) for seed in range(5)]
    leads = [Strength().lead(kinds(army), [BISHOP] * len(squares)) for army in armies]
    assert median(leads) > -100


def test_care_makes_a_stronger_army():
    normal, expert = (
        fmean(Strength().of(kinds(army)) for army in in_a_row("classic", level))
        for level in ("normal", "expert")
    )
    assert expert > normal + 300


def test_a_careful_drafter_answers_the_army_that_it_sees():
    weights = {**ARMY_WEIGHTS, "knight": {**ARMY_WEIGHTS["knight"], MAJORS: 100}}

    def knights(white):
        setup = drafted(white, bans=all_but("pawn", "knight", "bishop", "queen"))
        armies = (
            draft_army(setup, BLACK, Random(seed), EXPERT, None, 0, weights) for seed in range(4)
        )
        return sum(kind.key == "knight" for army in armies for kind in kinds(army))

    assert knights("queen a1, queen b1, queen c1, queen d1") > knights("pawn a2, bishop b1") + 4


def test_no_kind_is_in_two_ideas():
    assert sum(len(idea.kinds) for idea in IDEAS) == len(IDEA_OF)
    assert set(IDEA_OF) <= set(DRAFTABLE)
