"""`parlour chess puzzles`."""

import json

from typer.testing import CliRunner

from parlour.chess import Game
from parlour.cli import app
from parlour.content.puzzles import all_puzzles


def run(*arguments):
    return CliRunner().invoke(app, ["chess", "puzzles", *arguments])


def test_the_json_lists_every_puzzle_as_from_layout_takes_it():
    listed = json.loads(run("--json").stdout)
    assert [each["id"] for each in listed] == [puzzle.id for puzzle in all_puzzles()]
    start = ("layout", "turn", "power", "points", "credits")
    assert set(listed[0]) == {"id", *start, "wins_in", "solutions", "themes", "grade"}
    immediate = [each for each in listed if each["wins_in"] == 1 and "trader" in each["themes"]]
    game = Game.from_layout(**{key: immediate[0][key] for key in start}, seed=1)
    game.play(immediate[0]["solutions"][0])
    assert game.result.winner == immediate[0]["turn"]


def test_the_table_has_a_row_for_each_and_gives_no_solution_away():
    _, *rows = run().stdout.splitlines()
    for row, puzzle in zip(rows, all_puzzles(), strict=True):
        facts = [puzzle.id, puzzle.turn, str(puzzle.wins_in), str(puzzle.grade), *puzzle.themes]
        assert row.replace(",", "").split() == facts


def test_a_theme_keeps_the_puzzles_that_depend_on_it_even_as_a_lesser_point():
    listed = json.loads(run("--theme", "Archbishop", "--json").stdout)
    wanted = [puzzle.id for puzzle in all_puzzles() if "archbishop" in puzzle.themes]
    assert [each["id"] for each in listed] == wanted
    assert {each["themes"][0] for each in listed} > {"archbishop"}


def test_an_unknown_theme_is_refused_with_the_known_ones():
    result = run("--theme", "queen")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "no theme 'queen'" in result.stderr
    assert "gravity-well" in result.stderr
