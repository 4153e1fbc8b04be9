import json

import pytest

from parlour.ludo import tuning
from parlour.ludo.features import NAMES
from parlour.ludo.weights import family
from tests.cli.test_commands import run
from tests.local.ludo.helpers import TEXT, altered
from tests.samples import sample

ESCAPES = "\x1b[2J\x9b\r\u202e"


def simulate(*arguments):
    result = run("ludo", "simulate", "--seed", "1", "--json", *arguments)
    return json.loads(result.stdout)


def test_simulate_gives_the_same_totals_in_one_process_or_two():
    arguments = ["--bots", "runner, Classic", "--rules", "all", "--games", "60", "--rotate"]
    summary = simulate(*arguments, "--jobs", "1")
    assert summary == simulate(*arguments, "--jobs", "2")
    assert (len(summary["wins"]), sum(summary["wins"])) == (2, 60)


def test_simulate_plays_by_the_house_rules_that_it_is_given():
    quick = simulate("--games", "10", "--rules", "Quick game,safe_cells")
    assert quick["mean_rolls"] < simulate("--games", "10")["mean_rolls"] / 3


def test_a_presets_name_stands_for_its_rules():
    by_names = simulate("--games", "5", "--rules", "Quick,family")
    assert by_names == simulate("--games", "5", "--rules", "all") != simulate("--games", "5")


def test_simulate_shows_progress_on_a_terminal_and_keeps_it_out_of_the_json(monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    result = run("ludo", "simulate", "--games", "2", "--json")
    assert ("Playing" in result.stderr, json.loads(result.stdout)["games"]) == (True, 2)


def test_tune_prints_a_weight_for_every_feature(monkeypatch):
    monkeypatch.setattr(tuning, "ROUND", 1)
    assert tuple(json.loads(run("ludo", "tune", "--rounds", "2").stdout)) == NAMES


def test_tune_starts_from_the_weights_for_its_rules(monkeypatch):
    monkeypatch.setattr(tuning, "ROUND", 1)
    tuned = run("ludo", "tune", "--rounds", "1", "--rules", "family")
    assert json.loads(tuned.stdout) == family.WEIGHTS


@pytest.mark.parametrize("name", ["ludo-1-file.json", "ludo-2-file.json"])
def test_verify_passes_a_true_file_against_the_hash_that_was_noted_and_no_other(tmp_path, name):
    (file := tmp_path / name).write_text(sample(name), encoding="utf-8")
    result = run("ludo", "verify", str(file), "--hash", json.loads(TEXT)["hash"].upper())
    assert (result.exit_code, "Everything fits" in result.stdout) == (0, True)
    result = run("ludo", "verify", str(file), "--hash", "f" * 64)
    assert (result.exit_code, "The seed doesn’t fit" in result.stderr) == (1, True)


def test_verify_reads_a_playable_copy(tmp_path):
    saved = json.loads(TEXT)
    slots = {"ludo": {"record": saved["game"], "profile": None}}
    saves = json.dumps({"format": 2, "id": "1-2", "game": "ludo", "slots": slots})
    page = f'<meta name="parlour-host">{" " * 9_000_000}'
    script = f'<script type="application/json" id="parlour-cargo">{saves}</script>'
    (file := tmp_path / "copy.html").write_text(page + script, encoding="utf-8")
    assert "Everything fits" in run("ludo", "verify", str(file), "--hash", saved["hash"]).stdout
    assert run("ludo", "verify", str(file), "--hash", "f" * 64).exit_code == 1


def test_verify_fails_on_an_altered_roll_and_names_it(tmp_path):
    (file := tmp_path / "game.json").write_bytes(altered("game", "log", 0, "die", to=6))
    result = run("ludo", "verify", str(file))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Roll 1 (entry 1 of the log) doesn’t fit" in result.stderr


@pytest.mark.parametrize(
    "path",
    [
        ("hash",),
        ("parlour",),
        (ESCAPES,),
        ("game", "seed"),
        ("game", "log", 0, "colour"),
        ("game", "snapshot", "news"),
        ("game", "snapshot", "players", 0, "name"),
        ("game", "snapshot", "game", "rules", 0),
    ],
    ids=repr,
)
def test_verify_lets_no_terminal_escape_out_of_a_file_or_its_name(tmp_path, path):
    (file := tmp_path / "game\u202e.json").write_bytes(altered(*path, to=ESCAPES))
    result = run("ludo", "verify", str(file))
    said = result.stdout + result.stderr
    assert said.startswith(("parlour: ", "Zoë"))
    assert said.replace("\n", "").isprintable()
