from math import inf
from random import Random

import pytest

from parlour.chess.ai import arena, levels
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.levels import EXPERT, HARD, LEVELS, STRENGTHS, budget_for
from parlour.chess.ai.thinking import think
from parlour.chess.formats.notation import action_text
from parlour.chess.formats.orthodox import START, replay
from parlour.chess.match import Match
from tests.chess.helpers import after, result
from tests.chess.random_games import random_match

SHORT = Budget(depth=20, nodes=1500, seconds=inf)
SEARCHES = pytest.mark.parametrize("level", ["hard", "expert"])


def choice(match, level, seed=0, budget=SHORT):
    limit = Budget(min(budget.depth, budget_for(level).depth), budget.nodes, inf)
    player = level if level in ("easy", "normal") else limit
    action = levels.choose(match.position, match.seen, player, Random(seed))
    return action_text(match.position, action)


def choices(match, level, seeds):
    return [choice(match, level, seed) for seed in range(seeds)]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_acts_legally_among_all_kinds_and_powers(level):
    for seed in range(6):
        match = random_match(seed)
        for _ in range(6):
            if match.result is None:
                action = choice(match, level, seed, Budget(3, 300, inf))
                assert action in match.legal()
                match.play(action)


def test_easy_picks_evenly_among_the_legal_actions():
    match = after("white rook a1, black queen a2")
    picked = choices(match, "easy", 800)
    counts = [picked.count(action) for action in match.legal()]
    assert min(counts) > 0.6 * 800 / len(counts)


def test_normal_prefers_a_capture_and_then_a_check():
    assert set(choices(after("white rook a1, black knight a5"), "normal", 10)) == {"a1a5"}
    assert set(choices(after("white rook a2, black pawn c7"), "normal", 10)) == {"a2a8", "a2h2"}


def test_normal_takes_a_bait_that_hard_sees_through():
    match = after("white queen d1, black knight d5, black pawn e6")
    assert choice(match, "normal") == "d1d5"
    assert choice(match, "hard") != "d1d5"


@SEARCHES
def test_a_search_guards_its_king_against_mate(level):
    match = after("white pawn g2, white pawn h2, white rook a1, black rook e8, black knight a7")
    assert choice(match, level) != "a1a7"


@SEARCHES
def test_a_search_will_not_stalemate_a_bare_king(level):
    match = after("white king f6, white queen g1, black king h8")
    match.play(choice(match, level))
    assert result(match) == "white checkmate"


def test_hard_finds_a_quiet_threat_that_the_evaluation_misses():
    match = after(
        "white imitater d1, white king e1, white prankster f1, white peacekeeper g1, "
        "white assassin a2, white kamikaze b2, white pawn c2, white knight d2, white jester e2, "
        "white pawn f2, white pawn h2, neutral trader a4, neutral bear d4, neutral trader h5, "
        "black knighted-pawn a7, black pawn c7, black mutant d7, black parasite e7, "
        "black hunter f7, black knighted-pawn g7, black chainer h7, black prankster b8, "
        "black guard d8, black king e8, black medic f8"
    )
    assert set(choices(match, "hard", 3)) <= {"a2a3", "a2b3"}


@SEARCHES
def test_a_search_varies_its_play(level):
    match = Match.begin(replay(START, ["e2e4", "e7e5", "g1f3", "b8c6"])[0], seed=0)
    assert len(set(choices(match, level, 8))) > 1


@SEARCHES
def test_a_lost_side_takes_the_repetition(level):
    shuffle = "h1g1 b6b5 g1h1 b5b6"
    match = after("black rook b6, black rook a7, black pawn h7", shuffle + " h1g1 b6b5")
    assert choice(match, level) == "g1h1"


@pytest.mark.parametrize(
    "rest", ["black bishop f8, black bishop b8", "black taser a7, black taser b7"]
)
def test_a_search_knows_that_what_is_left_after_a_capture_cannot_mate(rest):
    match = after(f"white king e4, black pawn d4, {rest}")
    search = think(match.position, match.seen, SHORT, Random(0))
    assert search.score == 0


@SEARCHES
@pytest.mark.parametrize("kind", ["queen", "rook"])
def test_a_search_finishes_a_won_ending(level, kind):
    match = after(f"white king a1, white {kind} b1, black king e5")
    while match.result is None:
        match.play(choice(match, level, match.seen.total()))
    assert result(match) == "white checkmate"


def test_a_search_stops_when_its_time_is_up_and_still_has_an_action():
    match = after("white queen d1, black rook a8, black knight c6")
    no_time = Budget(depth=60, nodes=10**9, seconds=-1)
    search = think(match.position, (), no_time, Random(0))
    assert search.nodes < 1000
    assert action_text(match.position, search.best) in match.legal()


def test_experts_strength_runs_from_hard_upward_by_searching_more():
    budgets = [budget_for("expert", strength) for strength in STRENGTHS]
    assert (budgets[0], budgets[-1]) == (HARD, EXPERT)
    assert [budget.nodes for budget in budgets] == sorted({budget.nodes for budget in budgets})


def test_a_score_counts_draws_as_half_and_gives_its_interval():
    score = arena.Score.of([1] * 70 + [0.5] * 20 + [0] * 10)
    assert str(score) == "80.0% (+70 =20 -10; 95% interval 71% to 87%)"
