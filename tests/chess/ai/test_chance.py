import pytest

from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.scores import DECISIVE, expected, points_from, win_in
from parlour.chess.ai.search import Search
from parlour.chess.formats.notation import find_action
from tests.chess.helpers import after, all_but


def test_outcomes_are_averaged_as_shares_of_a_game():
    score = expected([(0.25, 800), (0.75, -100)])
    mean = 0.25 * points_from(800) + 0.75 * points_from(-100)
    assert points_from(score) == pytest.approx(mean, abs=0.001)


def test_a_win_is_decisive_only_if_every_outcome_wins_and_then_takes_the_longest():
    assert expected([(0.5, win_in(1)), (0.5, win_in(3))]) == win_in(3)
    assert expected([(0.5, -win_in(1)), (0.5, -win_in(3))]) == -win_in(3)
    assert 0 < expected([(0.99, win_in(1)), (0.01, 0)]) < DECISIVE


def test_a_change_of_kind_scores_between_its_outcomes():
    def score(*kinds):
        layout = "white super a1 ready, white pawn a2, white pawn g2, black pawn g7, black pawn a7"
        match = after(layout, power="transmuter", bans=all_but("pawn", *kinds))
        search = Search(match.position, match.seen, FITTED, None)
        search.narrow([find_action(match.position, "a1*a2")], [])
        search.deepen()
        return search.score

    assert score("knight") + 40 < score("knight", "rook") < score("rook") - 40
