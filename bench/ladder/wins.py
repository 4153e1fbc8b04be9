"""Finds a win that earns all three stars, by drafting with care and searching harder."""

from math import inf
from random import Random
from textwrap import fill
from tomllib import loads
from typing import Final

import msgspec

from bench.ladder import games
from bench.ladder.counters import counter_draft
from parlour import chance
from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.levels import EXPERT
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, WHITE
from parlour.chess.match import Match
from parlour.content.conditions import Won
from parlour.content.ladder import Opponent
from tools.client import ROOT

FILE: Final = ROOT / "tests" / "content" / "ladder_wins.toml"

_HEADING: Final = "# Wins of three stars, which `python -m bench.ladder wins` finds and writes.\n"
_LEAST_NODES: Final = 15_000
_TIMES_THE_NODES: Final = 4
_GLANCES_PER_SEARCH: Final = 12
_GIVE_UP: Final = -700
_EASE_OFF: Final = 1_200
"""Both are White's lead in material."""


class Win(msgspec.Struct, frozen=True):
    draft: str
    seed: int
    actions: str
    """Both sides', with spaces between."""


def stored() -> dict[str, Win]:
    text = FILE.read_text(encoding="utf-8") if FILE.exists() else ""
    return msgspec.convert(loads(text), dict[str, Win])


def store(wins: dict[str, Win]) -> None:
    entries = (
        f'[{key}]\ndraft = "{win.draft}"\nseed = {win.seed}\n'
        f'actions = """\n{fill(win.actions, 100, break_on_hyphens=False)}"""\n'
        for key, win in wins.items()
    )
    FILE.write_text("\n".join([_HEADING, *entries]), encoding="utf-8")


def find(opponent: Opponent, seed: int, given: str | None = None) -> tuple[Win, int]:
    """The win, and how many games it took. With no army given, each game has a new one."""
    theirs = games.at_skill(opponent.skill).nodes if opponent.skill else 0
    nodes = min(EXPERT.nodes, max(_LEAST_NODES, _TIMES_THE_NODES * theirs))
    attempt = 0
    while True:
        attempt += 1
        deal = chance.derive(seed, opponent.key, attempt) % 10**6
        white = given or counter_draft(opponent, nodes // _GLANCES_PER_SEARCH, Random(deal))
        if actions := _winning_actions(opponent, games.set_up(opponent, white), nodes, deal):
            return Win(white, deal, " ".join(actions)), attempt


def _winning_actions(
    opponent: Opponent, setup: Position, nodes: int, seed: int
) -> list[str] | None:
    match, random, actions, turns = Match.begin(setup, seed), Random(seed), [], 0
    opening = match.position
    while match.result is None:
        lead = FITTED.material(match.position, WHITE)
        if match.position.turn == BLACK and lead < _GIVE_UP:
            return None
        white = Budget(EXPERT.depth, _LEAST_NODES if lead > _EASE_OFF else nodes, inf)
        was_whites = match.position.turn == WHITE
        actions.append(games.act(match, (white, games.player_of(opponent)), random))
        turns += was_whites and (match.position.turn == BLACK or match.result is not None)
    won = Won(opening, match.position, turns)
    return actions if match.result.winner == "white" and opponent.condition.is_met(won) else None
