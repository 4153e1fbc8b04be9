"""The released puzzles, each proved afresh from its layout."""

from collections import Counter
from hashlib import sha256
from itertools import combinations

import pytest

from parlour.chess import Game
from parlour.chess.ai.meter import Meter
from parlour.chess.ai.proof import Prover
from parlour.chess.core.turn import legal_actions
from parlour.chess.formats.notation import action_text, set_up
from parlour.chess.match import Match
from parlour.content.puzzles import GRADES, THEMES, all_puzzles
from tests.chess.helpers import IS_COMPILED
from tools.puzzles import records
from tools.puzzles.judging import judge
from tools.puzzles.likeness import look_of
from tools.puzzles.solving import MOST_NODES, Win, has_lucky_rival
from tools.puzzles.starts import Start

PUZZLES = all_puzzles()
RELEASED_COUNT, RELEASED_DIGEST = 400, "29123958597e144f"
SHORT = [puzzle for puzzle in PUZZLES if puzzle.wins_in < 3]
# Pure Python is ten times slower, so there only the shortest of each theme is proved.
SHORTEST = list({p.themes[0]: p for p in sorted(PUZZLES, key=lambda p: -p.wins_in)}.values())


def each_of(puzzles):
    return pytest.mark.parametrize("puzzle", puzzles, ids=lambda p: f"{p.id} {p.themes[0]}")


@each_of(PUZZLES if IS_COMPILED else SHORTEST)
def test_the_solutions_win_that_fast_and_nothing_else_does(puzzle):
    setup = set_up(puzzle.layout, puzzle.settings, puzzle.turn, puzzle.points, puzzle.credits)
    match, meter = Match.begin(setup, seed=1), Meter()
    position, prover = match.position, Prover(match.seen, meter)
    wins = [
        sorted(
            action_text(position, action)
            for action in legal_actions(position)
            if prover.wins_with(position, action, turns)
        )
        for turns in range(1, puzzle.wins_in + 1)
    ]
    assert wins == [[]] * (puzzle.wins_in - 1) + [list(puzzle.solutions)]
    assert meter.nodes <= MOST_NODES
    right = [each for each in legal_actions(position) if action_text(position, each) in wins[-1]]
    assert not has_lucky_rival(position, Win(puzzle.wins_in, right, meter.nodes))


def test_the_public_game_takes_each_layout_and_offers_a_real_choice():
    for puzzle in PUZZLES:
        game = Game.from_layout(*Start.of(puzzle), seed=1)
        assert len(game.legal()) >= 6, puzzle.id
        assert set(puzzle.solutions) < set(game.legal()), puzzle.id


def test_each_short_win_needs_its_themes_and_no_two_mate_alike():
    puzzles = SHORT if IS_COMPILED else SHORTEST
    judged = [judge(Start.of(puzzle)) for puzzle in puzzles]
    assert [each and each.puzzle.themes for each in judged] == [each.themes for each in puzzles]
    assert len({each.mate for each in judged}) == len(puzzles)


def test_no_two_come_from_one_game_or_stand_alike():
    games = [puzzle.game for puzzle in records.read_released(records.RELEASED)]
    assert len(set(games)) == len(PUZZLES)
    looks = {each.id: look_of(Start.of(each).set_up(), mate=each.id) for each in PUZZLES}
    assert [(a, b) for a, b in combinations(looks, 2) if looks[a].is_like(looks[b])] == []


def test_an_id_follows_from_the_position():
    assert [puzzle.id for puzzle in PUZZLES] == [Start.of(puzzle).id for puzzle in PUZZLES]
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES)


def test_the_released_puzzles_keep_their_places():
    ids = " ".join(puzzle.id for puzzle in PUZZLES[:RELEASED_COUNT])
    assert sha256(ids.encode()).hexdigest()[:16] == RELEASED_DIGEST


def test_there_are_enough_of_every_theme_grade_and_length():
    themes = Counter(puzzle.themes[0] for puzzle in PUZZLES)
    grades = Counter(puzzle.grade for puzzle in PUZZLES)
    lengths = Counter(puzzle.wins_in for puzzle in PUZZLES)
    assert len(PUZZLES) >= 300
    assert {theme for puzzle in PUZZLES for theme in puzzle.themes} == set(THEMES)
    assert [theme for theme in THEMES if themes[theme] < 2] == []
    assert set(grades) == set(GRADES)
    assert min(grades.values()) >= 35
    assert set(lengths) == {1, 2, 3}
    assert min(lengths.values()) >= 40
