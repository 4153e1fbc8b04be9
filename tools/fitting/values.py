"""Fits what each kind is worth, and the special pieces' weights, to self-play.

`make values` runs it. Every round plays with the fit of the round before, and the first has only
the patterns to go by.
"""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import Final

import numpy

from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.evaluation import Evaluator
from parlour.chess.ai.terms import Terms, paired
from parlour.chess.ai.values import SHIELD, SPARE_LIFE, Values, name_of
from parlour.chess.ai.weights import WEIGHTS
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, WHITE
from parlour.chess.formats.state import restore
from parlour.chess.pieces import DRAFTABLE, SPAWNED
from parlour.chess.pieces.powers import POWERS
from parlour.chess.settings import rulebook_for
from parlour.cli.long_runs import play_all
from tools.fitting import model, self_play
from tools.fitting.model import SPECIAL, Weights
from tools.fitting.self_play import Played

_ROUNDS: Final = (6, 7, 20)
"""Batches in each. A fit learns from the last two."""
_GAMES_A_BATCH: Final = 50
_KNOWN: Final = {"pawn": 100, "knight": 315, "bishop": 325, "rook": 500, "queen": 950}
"""As chess has long known them. They set the scale."""
_KINDS: Final = (*DRAFTABLE, *SPAWNED, *POWERS.values())
_NAMES: Final = (*(name for name in map(name_of, _KINDS) if name not in _KNOWN), SHIELD, SPARE_LIFE)
_DOUBT: Final = 150
"""How far a value is expected to lie from its estimate. It steadies the kinds that are rare."""
_SCALES: Final = range(200, 701, 50)
_LEAST_VALUE: Final = 10
"""The search needs every piece to be worth something."""
_BLANK: Final[Weights] = {
    name: ([0] * len(early), [0] * len(late)) if name in SPECIAL else (early, late)
    for name, (early, late) in WEIGHTS.items()
}


def _lead(position: Position) -> list[int]:
    lead: Counter[str] = Counter()
    for side, sign in ((WHITE, 1), (BLACK, -1)):
        for piece in position.pieces_of(side):
            lead[name_of(piece.form)] += sign
            lead[SHIELD] += sign * piece.status.shield
            lead[SPARE_LIFE] += sign * piece.status.lives
    return [lead[name] for name in _NAMES]


def _fit(
    games: list[Played], estimates: Mapping[str, int], latest: Mapping[str, int]
) -> tuple[dict[str, int], Weights]:
    """A logistic regression predicts how each position's game went on."""
    values = Values(latest)
    evaluator = Evaluator(Appraiser(values, Terms(paired(_BLANK))))
    tracer = model.Tracer(SPECIAL, values)
    rows, scores, outcomes = [], [], []
    for settings, positions in games:
        for state, expected in positions:
            position = restore(state, rulebook_for(settings))
            rows.append(numpy.concatenate([_lead(position), tracer.features(position)]))
            scores.append(evaluator.evaluate(position) * (1 if position.turn == WHITE else -1))
            outcomes.append(expected)
    features, points, count = numpy.array(rows, numpy.float32), numpy.array(outcomes), len(_NAMES)
    known = scores + features[:, :count] @ [estimates[name] - latest[name] for name in _NAMES]
    special = model.stiffness(SPECIAL, doubt=30, step=12)
    prior = numpy.eye(count + len(special)) / _DOUBT**2
    prior[count:, count:] = special

    def attempt(scale: int) -> tuple[float, int, model.Array]:
        fitted = model.regress(features, known, points, prior, scale)
        errors = model.chances(known + features @ fitted, scale) - points
        return float(numpy.sqrt(numpy.mean(errors**2))), scale, fitted

    error, scale, fitted = min(map(attempt, _SCALES), key=lambda result: result[0])
    print(f"{len(games)} games, {len(rows)} positions: errs by {error:.3f}, on a scale of {scale}")
    changes = zip(_NAMES, fitted[:count], strict=True)
    measured = {name: max(_LEAST_VALUE, round(estimates[name] + by)) for name, by in changes}
    return _KNOWN | measured, {**WEIGHTS, **model.as_tables(fitted[count:], SPECIAL)}


def _write(measured: Mapping[str, int]) -> None:
    entries = "".join(f'    "{name}": {value},\n' for name, value in measured.items())
    path = model.SOURCES / "measured.py"
    head = path.read_text(encoding="utf-8").partition("= {")[0]
    path.write_text(f"{head}= {{\n{entries}}}\n", encoding="utf-8")


def main() -> None:
    blind = Values(_KNOWN)
    estimates = {name_of(kind): blind.of(kind) for kind in _KINDS}
    estimates |= {SHIELD: blind.shield, SPARE_LIFE: blind.spare_life}
    measured, weights, first, earlier = estimates, _BLANK, 0, list[Played]()
    for batches in _ROUNDS:
        play = partial(self_play.play, measured, weights, first, _GAMES_A_BATCH)
        games = [game for batch in play_all(play, batches, None) for game in batch]
        measured, weights = _fit(earlier + games, estimates, measured)
        first, earlier = first + len(games), games
    _write(measured)
    model.write(weights)


if __name__ == "__main__":
    main()
