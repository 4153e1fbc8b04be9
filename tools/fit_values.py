"""Fits what each kind is worth from self-play, and writes it down. `make values` runs it.

A logistic regression predicts each game's result from what both sides had in its calm positions.
Every round plays with the values of the round before; the first has only the patterns to go by.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache, partial
from math import inf
from pathlib import Path
from random import Random
from typing import Final

import numpy

from parlour.chess.ai import arena, levels
from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.values import SHIELD, SPARE_LIFE, Values, name_of
from parlour.chess.notation import action_text
from parlour.chess.pieces import DRAFTABLE, SPAWNED
from parlour.chess.pieces.powers import POWERS
from parlour.chess.position import Position
from parlour.chess.squares import BLACK, WHITE
from parlour.cli.long_runs import play_all

OUTPUT: Final = Path(__file__).resolve().parent.parent / "src/parlour/chess/ai/measured.py"

_ROUNDS: Final = (300, 1500)
"""Games in each."""
_BUDGET: Final = levels.Budget(depth=2, nodes=250, seconds=inf)
_LONGEST_GAME: Final = 200
"""In actions. A longer game counts as drawn."""
_HOPELESS: Final = 2000
_KINDS: Final = (*DRAFTABLE, *SPAWNED, *(power.kind for power in POWERS.values()))
_NAMES: Final = (*map(name_of, _KINDS), SHIELD, SPARE_LIFE)
_YARDSTICK: Final = {"knight": 315, "bishop": 325, "rook": 500, "queen": 950}
"""Their sum sets the scale."""
_KNOWN: Final = {"pawn": 100, **_YARDSTICK}
"""These are written as chess has long known them: games this shallow undervalue a Pawn."""
_DOUBT: Final = 200
"""How far a value is expected to lie from its estimate. It steadies the kinds that are rare."""

Sample = tuple[list[int], float, float]
"""White's lead in each thing, White's points from the game, and the sample's share of it."""


def _lead(position: Position) -> list[int]:
    lead: Counter[str] = Counter()
    for side, sign in ((WHITE, 1), (BLACK, -1)):
        for piece in position.roster(side):
            lead[name_of(piece.form)] += sign
            lead[SHIELD] += sign * piece.status.shield
            lead[SPARE_LIFE] += sign * piece.status.lives
    return [lead[name] for name in _NAMES]


@lru_cache(maxsize=1)
def _appraiser(values: tuple[tuple[str, int], ...]) -> Appraiser:
    return Appraiser(Values(dict(values)))


def _play(values: tuple[tuple[str, int], ...], first: int, number: int) -> list[Sample]:
    seed = first + number
    random = Random(seed)
    settings = arena.random_settings(random)
    # The standard pieces set the scale, so one game in five is theirs alone.
    match = arena.random_game(replace(settings, packs=()) if seed % 5 == 0 else settings, seed, 0)
    leads, points = [_lead(match.position)], 0.5
    for _ in range(_LONGEST_GAME):
        position = match.position
        search = levels.think(position, match.seen, _BUDGET, random, appraiser=_appraiser(values))
        if abs(search.score) > _HOPELESS:
            points = float((search.score > 0) == (position.turn == WHITE))
            break
        match.play(action_text(position, search.best))
        if match.result is not None:
            points = {"white": 1.0, "black": 0.0, None: 0.5}[match.result.winner]
            break
        if match.position.quiet_turns >= 2:
            leads.append(_lead(match.position))
    return [(lead, points, 1 / len(leads)) for lead in leads]


def _fit(samples: list[Sample], estimates: Mapping[str, int]) -> dict[str, int]:
    leads, points, shares = (numpy.array(column, float) for column in zip(*samples, strict=True))
    prior = numpy.array([estimates[name] for name in _NAMES], float)
    yardstick = [_NAMES.index(name) for name in _YARDSTICK]
    per_value = 0.002
    weights = prior * per_value
    for _ in range(25):
        expected = 1 / (1 + numpy.exp(-leads @ weights))
        stiffness = 1 / (_DOUBT * per_value) ** 2
        slope = leads.T @ (shares * (points - expected)) + stiffness * (prior * per_value - weights)
        curvature = (leads.T * (shares * expected * (1 - expected))) @ leads
        weights += numpy.linalg.solve(curvature + stiffness * numpy.eye(len(_NAMES)), slope)
        per_value = weights[yardstick].sum() / sum(_YARDSTICK.values())
    # The search needs every piece to be worth something.
    return {name: max(10, round(w / per_value)) for name, w in zip(_NAMES, weights, strict=True)}


def main() -> None:
    blind = Values({})
    estimates = {name_of(kind): blind.of(kind) for kind in _KINDS}
    estimates |= {SHIELD: blind.shield, SPARE_LIFE: blind.spare_life}
    values, first = estimates, 0
    for games in _ROUNDS:
        played = play_all(partial(_play, tuple(values.items()), first), games, None)
        samples = [sample for game in played for sample in game]
        values, first = _fit(samples, estimates), first + games
        print(values)
    entries = "".join(f'    "{name}": {value},\n' for name, value in (values | _KNOWN).items())
    head = OUTPUT.read_text(encoding="utf-8").partition("= {")[0]
    OUTPUT.write_text(f"{head}= {{\n{entries}}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
