"""Quick games between armies, and the file that keeps them from one run to the next."""

from collections.abc import Sequence
from functools import partial
from math import inf
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

import msgspec

from parlour import chance
from parlour.chess import draft
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.drafting.strength import ArmyWeights
from parlour.chess.ai.levels import EXPERT
from parlour.chess.ai.thinking import think
from parlour.chess.core.squares import PLAYERS, WHITE
from parlour.chess.duel import Duel
from parlour.chess.formats.notation import action_text
from parlour.chess.match import Match
from parlour.cli.long_runs import play_each
from parlour.errors import IllegalAction

_DECIDED: Final = 1000
_DECIDED_ACTIONS: Final = 4
_STALLED_TURNS: Final = 40
_LEVEL: Final = 200


class Game(NamedTuple):
    white: str
    black: str
    points: float
    """White's."""


class Games:
    """Every game so far. Their number seeds the next, so none is played twice."""

    def __init__(self, path: Path, weights: ArmyWeights) -> None:
        self.weights = weights
        """Those that a level drafts by."""
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        self.played: list[Game] = msgspec.json.Decoder(Game).decode_lines(path.read_bytes())

    def play(self, duels: Sequence[Duel], each: int) -> list[float]:
        """Each duel's first entrant's score, over that many games."""
        numbered = list(enumerate(duel for duel in duels for _ in range(each)))
        outcomes = play_each(partial(_play, self.weights, len(self.played)), numbered)
        new = [game for game in outcomes if game]
        self.played += new
        with self._path.open("ab") as file:
            file.write(msgspec.json.Encoder().encode_lines(new))
        points = [
            0 if game is None else game.points if number % 2 == WHITE else 1 - game.points
            for number, game in enumerate(outcomes)
        ]
        return [sum(points[start : start + each]) / each for start in range(0, len(points), each)]


def _play(weights: ArmyWeights, seed: int, game: tuple[int, Duel]) -> Game | None:
    """None if the two armies can't face each other."""
    number, duel = game
    deal = chance.derive(seed, "prices", number)
    random = Random(deal)
    try:
        setup = duel.set_up(number % 2, random, weights)
    except IllegalAction:
        return None
    white, black = (draft.army_code(setup, side) for side in PLAYERS)
    return Game(white, black, _play_out(Match.begin(setup, deal), duel.nodes, random))


def _play_out(match: Match, nodes: int, random: Random) -> float:
    """It ends early once it is decided, or level and going nowhere."""
    leads: list[int] = []
    while match.result is None:
        position = match.position
        search = think(position, match.seen, Budget(EXPERT.depth, nodes, inf), random)
        if search.depth:
            leads.append(search.score if position.turn == WHITE else -search.score)
        latest = leads[-_DECIDED_ACTIONS:]
        if len(latest) == _DECIDED_ACTIONS:
            # The search may misjudge an army from the start, so the lead must have grown as well.
            if (
                min(latest) > max(0, leads[0]) + _DECIDED
                or max(latest) < min(0, leads[0]) - _DECIDED
            ):
                return float(latest[-1] > 0)
            if position.quiet_turns >= _STALLED_TURNS and max(map(abs, latest)) < _LEVEL:
                return 0.5
        match.play(action_text(position, search.best))
    return {"white": 1.0, "black": 0.0, None: 0.5}[match.result.winner]
