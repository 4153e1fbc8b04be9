"""Positions for each special piece and power, with answers that an exhaustive search proves."""

import tomllib
from collections import Counter
from math import inf
from pathlib import Path
from random import Random

import pytest

from parlour.chess.ai.analysis import AnalysisRequest, analyse
from parlour.chess.ai.bot import Situation
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.meter import Meter
from parlour.chess.ai.proof import Prover
from parlour.chess.ai.scores import NEARLY_WON
from parlour.chess.ai.thinking import think
from parlour.chess.core.turn import legal_actions, outcomes
from parlour.chess.formats.notation import action_text, find_action
from parlour.chess.formats.state import state_of
from parlour.chess.pieces import PACKS, SPAWNED
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.powers import POWERS
from parlour.chess.settings import Settings
from tests.chess.helpers import IS_COMPILED, after

SUITE = tomllib.loads(Path(__file__).with_name("forced_wins.toml").read_text("utf-8"))
WINS, GAMBLES = SUITE["win"], SUITE["gamble"]
BUDGET = Budget(depth=20, nodes=50_000, seconds=inf)
"""A search that finds the win stops long before this."""
GAMBLE_BUDGET = Budget(depth=20, nodes=20_000 if IS_COMPILED else 1_000, seconds=inf)

# Proofs are cheap and searches aren't, so as pure Python only some of the wins are searched.
SHORT_WINS = [entry for entry in WINS if entry["wins_in"] < 3]
ONE_OF_EACH_THEME = list({entry["theme"]: entry for entry in reversed(SHORT_WINS)}.values())


def each_of(entries):
    return pytest.mark.parametrize("entry", entries, ids=lambda e: f"{e['theme']}: {e['name']}")


def settings_of(entry):
    theme = entry["theme"]
    return {
        "power": theme if theme in POWERS else None,
        "custom": Design(shots=True) if theme == "custom" else None,
    }


def match_of(entry):
    start = {key: entry[key] for key in ("turn", "points", "credits") if key in entry}
    return after(entry["layout"], **start, **settings_of(entry))


def best_line(entry, budget):
    match, settings = match_of(entry), Settings(tuple(PACKS), **settings_of(entry))
    situation = Situation(settings, state_of(match.position), frozenset(match.seen))
    return analyse(AnalysisRequest(situation, budget)).lines[0]


def winning_actions(match, turns):
    position, prover = match.position, Prover(match.seen, Meter())
    wins = [each for each in legal_actions(position) if prover.wins_with(position, each, turns)]
    return {action_text(position, action) for action in wins}


@each_of(WINS)
def test_the_solutions_win_that_fast_and_nothing_else_does(entry):
    match, turns = match_of(entry), entry["wins_in"]
    assert winning_actions(match, turns) == set(entry["solutions"].split())
    assert turns == 1 or winning_actions(match, turns - 1) == set()


@each_of(WINS if IS_COMPILED else ONE_OF_EACH_THEME)
def test_analysis_gives_a_solution_with_its_length_and_a_legal_line(entry):
    line, match = best_line(entry, BUDGET), match_of(entry)
    assert line.actions[0] in entry["solutions"].split()
    assert line.wins_in == entry["wins_in"]
    for action in line.actions:
        match.play(action)


@each_of(WINS if IS_COMPILED else SHORT_WINS)
def test_the_bot_picks_a_solution(entry):
    match = match_of(entry)
    search = think(match.position, match.seen, BUDGET, Random(0))
    assert action_text(match.position, search.best) in entry["solutions"].split()


@each_of(GAMBLES)
def test_a_gamble_wins_with_some_luck_and_no_win_is_forced(entry):
    match, turns = match_of(entry), entry["hopes_in"]
    ends = outcomes(match.position, find_action(match.position, entry["action"]))
    prover = Prover(match.seen, Meter())
    assert {prover.is_lost(end, turns - 1) for _, end in ends} == {True, False}
    assert winning_actions(match, 3 if IS_COMPILED else turns) == set()


@each_of(GAMBLES)
def test_analysis_never_calls_a_gamble_a_forced_win(entry):
    line, match = best_line(entry, GAMBLE_BUDGET), match_of(entry)
    assert line.wins_in is None
    assert line.score <= NEARLY_WON
    for action in line.actions:
        match.play(action)


def test_every_theme_has_three_wins_and_at_most_one_of_them_is_immediate():
    specials = {kind.key for kinds in (*PACKS.values(), SPAWNED) for kind in kinds}
    themes = Counter(entry["theme"] for entry in WINS)
    assert set(themes) == specials | set(POWERS) | {"custom", "bear", "trader", "shop"}
    assert [theme for theme, count in themes.items() if count < 3] == []
    immediate = [entry["theme"] for entry in WINS if entry["wins_in"] == 1]
    assert len(immediate) == len(set(immediate))
