import json

import pytest
from typer.testing import CliRunner

from parlour import __version__
from parlour.cli import app

KINGS = "white king a1, black king h8"


def run(*arguments):
    return CliRunner().invoke(app, list(arguments))


def simulate(seed):
    bots = "classic,classic,classic,classic"
    arguments = ["--bots", bots, "--games", "3", "--seed", str(seed), "--json"]
    return json.loads(run("ludo", "simulate", *arguments).stdout)


def test_the_version_is_shown():
    assert run("--version").stdout.startswith(f"parlour {__version__}")


def test_simulate_prints_one_object_of_totals():
    summary = simulate(1)
    assert list(summary) == ["games", "wins", "mean_rolls", "mean_captures"]
    assert (summary["games"], sum(summary["wins"]), len(summary["wins"])) == (3, 3, 4)


def test_simulate_repeats_for_a_seed():
    assert simulate(1) == simulate(1) != simulate(2)


def test_simulate_prints_a_table_for_people():
    printed = run("ludo", "simulate", "--games", "1").stdout
    assert all(word in printed for word in ("Yellow", "100.0%", "rolls"))


def test_perft_counts_by_first_action_and_then_in_all():
    layout = f"{KINGS}, white pawn a2"
    *lines, total = run("chess", "perft", "--layout", layout, "--depth", "2").stdout.splitlines()
    assert [line.split(": ")[1] for line in lines] == ["3"] * 4
    assert total == "12"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ludo", "simulate", "--bots", "classic"], "needs two to four names"),
        (["ludo", "simulate", "--rules", "fast"], "no house rule called 'fast'"),
        (["serve", "--database", "rooms.db"], "should be sqlite:///FILE"),
        (["serve", "--public-url", "https://games.example/parlour"], "with no path"),
        (["ludo", "verify", "missing.json"], "No such file"),
        (["ludo", "verify", "missing.json", "--hash", "12ab"], "all 64"),
        (["ludo", "simulate", "--bots", "classic,classic,classic,sly"], "no bot called 'sly'"),
        (["chess", "perft", "--depth", "1", "--layout", f"{KINGS}, white wombat c3"], "wombat"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(arguments, cause):
    result = run(*arguments)
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in line


def test_a_taken_port_is_named_with_the_way_out(server):
    result = run("serve", "--port", str(server.port), "--no-browser")
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 1
    assert f"port {server.port} is taken" in line
    assert "--port N" in line
