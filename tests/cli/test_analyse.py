import json

import pytest
from typer.testing import CliRunner

from parlour.chess import Game
from parlour.cli import app

BACK_RANK = "white king g1, white rook a1, black king h8, black pawn g7, black pawn h7"
KINGS = "white king g1, black king h8"


def run(layout, *options):
    return CliRunner().invoke(app, ["chess", "analyse", "--layout", layout, *options])


def analysis(layout, *options):
    return json.loads(run(layout, "--nodes", "2000", "--json", *options).stdout)


def test_a_forced_win_comes_with_its_length():
    found = analysis(BACK_RANK)
    assert (found["action"], found["wins_in"], found["line"]) == ("a1a8", 1, ["a1a8"])


def test_the_score_is_for_the_side_to_move_and_its_line_can_be_played():
    found, game = analysis(BACK_RANK, "--turn", "black"), Game.from_layout(BACK_RANK, turn="black")
    assert (found["score"] < 0, found["wins_in"], found["nodes"] <= 2000) == (True, None, True)
    assert len(found["line"]) > 1
    for action in found["line"]:
        game.play(action)


def test_the_same_question_gets_the_same_answer():
    assert analysis(BACK_RANK, "--turn", "black") == analysis(BACK_RANK, "--turn", "black")


def test_points_and_credits_open_the_shop():
    layout = f"{KINGS}, white pawn a2, black pawn a7"
    assert "@" in analysis(layout, "--points", "9, 0", "--credits", "1,0")["action"]


def test_several_lines_come_best_first():
    lines = analysis(BACK_RANK, "--lines", "3")["lines"]
    scores = [line["score"] for line in lines]
    assert len({line["action"] for line in lines}) == 3
    assert scores == sorted(scores, reverse=True)


def test_even_one_node_gives_a_legal_action():
    found = json.loads(run(BACK_RANK, "--nodes", "1", "--json").stdout)
    assert found["action"] in Game.from_layout(BACK_RANK).legal()


def test_people_get_a_table():
    assert "wins in 1" in run(BACK_RANK, "--nodes", "2000").stdout


@pytest.mark.parametrize(
    ("layout", "options", "cause"),
    [
        (KINGS, [], "already over"),
        ("white king g1", [], "King"),
        (BACK_RANK, ["--points", "9"], "--points"),
        (BACK_RANK, ["--credits", "-1,0"], "--credits"),
    ],
)
def test_bad_input_is_refused_with_its_cause(layout, options, cause):
    refused = run(layout, *options)
    assert (refused.exit_code != 0, refused.stdout) == (True, "")
    assert cause in refused.stderr
