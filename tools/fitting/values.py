"""Fits what each kind is worth, and the special pieces' weights, to self-play.

`make values` runs it. The games are played with the present fit.
"""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import Final, NamedTuple

import numpy

from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.evaluation import Evaluator
from parlour.chess.ai.measured import KIND_WEIGHTS, MEASURED
from parlour.chess.ai.scores import SCALE
from parlour.chess.ai.terms import Terms, paired
from parlour.chess.ai.values import SHIELD, SPARE_LIFE, Values, is_standard, name_of
from parlour.chess.ai.weights import WEIGHTS
from parlour.chess.core.kinds import Kind
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, WHITE
from parlour.chess.formats.state import restore
from parlour.chess.pieces import DRAFTABLE, SPAWNED
from parlour.chess.pieces.powers import POWERS
from parlour.chess.settings import rulebook_for
from parlour.cli.long_runs import play_all
from tools.fitting import model, self_play
from tools.fitting.model import SPECIAL, Array, Features, Weights
from tools.fitting.self_play import Played

_BATCHES: Final = 60
_GAMES_A_BATCH: Final = 50
_KNOWN: Final = {"pawn": 100, "knight": 315, "bishop": 325, "rook": 500, "queen": 950}
"""As chess has long known them. They set the scale."""
_KINDS: Final = [kind for kind in (*DRAFTABLE, *SPAWNED, *POWERS.values()) if not is_standard(kind)]
_KIND_NAMES: Final = [name_of(kind) for kind in _KINDS]
_NAMES: Final = [*_KIND_NAMES, SHIELD, SPARE_LIFE]
_TABLES: Final = [*SPECIAL, "special", *_KIND_NAMES]
_VALUE_DOUBT: Final = 200
"""How far a value is expected to lie from its estimate. It steadies the kinds that are rare."""
_KIND_DOUBT: Final = (20, 4, 8, 3, 4, 4, 2, 3, 5, 2, 40, 5, 2, 12, 6)
"""Likewise for each of a kind's own weights, in the order of `KindTerms`."""
_ODDNESS: Final = 4
"""It is that many times greater for a power, and for a kind that acts on those around it."""
_LEAST_VALUE: Final = 30
"""The search needs every piece to be worth something."""
_EVERY: Final = 2
"""Neighbouring positions say much the same, so it takes one in this many."""


class Fit(NamedTuple):
    measured: Mapping[str, int]
    weights: Weights


class _Data(NamedTuple):
    features: Features
    """The known score, the lead in each of _NAMES, then the tables' features."""
    points: Array
    starts: list[int]
    """Each game's first row."""


def _estimates() -> dict[str, int]:
    blind = Values(_KNOWN)
    kinds = {name_of(kind): blind.of(kind) for kind in _KINDS}
    return kinds | {SHIELD: blind.shield, SPARE_LIFE: blind.spare_life}


def _lead(position: Position) -> list[int]:
    lead: Counter[str] = Counter()
    for side, sign in ((WHITE, 1), (BLACK, -1)):
        for piece in position.pieces_of(side):
            lead[name_of(piece.form)] += sign
            lead[SHIELD] += sign * piece.status.shield
            lead[SPARE_LIFE] += sign * piece.status.lives
    return [lead[name] for name in _NAMES]


def _data(games: list[Played], latest: Mapping[str, int]) -> _Data:
    values, estimates = Values(latest), _estimates()
    blank = {name: [0] * size for name, size in model.sizes_of(_TABLES).items()}
    evaluator = Evaluator(Appraiser(values, Terms(paired(WEIGHTS) | blank)))
    tracer = model.Tracer(_TABLES, values)
    to_estimates = [estimates[name] - latest.get(name, estimates[name]) for name in _NAMES]
    rows, points, starts = [], list[float](), []
    for settings, positions in (game for game in games if game.positions):
        starts.append(len(points))
        for state, expected in positions[::_EVERY]:
            position = restore(state, rulebook_for(settings))
            lead, sign = _lead(position), 1 if position.turn == WHITE else -1
            known = sign * evaluator.evaluate(position) + numpy.dot(lead, to_estimates)
            rows.append(numpy.concatenate([[known], lead, tracer.features(position)], dtype="f"))
            points.append(expected)
    return _Data(numpy.array(rows), numpy.array(points), starts)


def _is_odd(kind: Kind) -> bool:
    acts_nearby = kind.has_aura or kind.explodes or kind.aim is not None
    return acts_nearby or kind in POWERS.values()


def _prior() -> Array:
    shared = model.stiffness(SPECIAL, doubt=60, step=15)
    half = len(shared) // 2
    oddness = [_ODDNESS if _is_odd(kind) else 1 for kind in _KINDS]
    own = numpy.outer([2, *oddness], _KIND_DOUBT).ravel()
    # Early and late, a kind's weight is expected to be much the same.
    tables = numpy.diag(numpy.concatenate([numpy.zeros(half), 1 / own**2]))
    tables = numpy.kron([[1.5, -1], [-1, 1.5]], tables)
    for start in (0, len(tables) // 2):
        tables[start : start + half, start : start + half] = shared[:half, :half]
    count = 1 + len(_NAMES)
    prior = numpy.eye(count + len(tables)) / _VALUE_DOUBT**2
    prior[0, 0], prior[count:, count:] = 1, tables
    return prior


def _mean_earnings(data: _Data) -> Array:
    """A row for each of _NAMES, which takes the fitted weights to what one such piece earns."""
    count, spans = 1 + len(_NAMES), model.spans_of(_TABLES)
    half = (data.features.shape[1] - count) // 2
    means = numpy.zeros((len(_NAMES), data.features.shape[1]))
    for row, name in enumerate(_KIND_NAMES):
        lead = data.features[:, 1 + row]
        for start in (count, count + half):
            each = lead @ data.features[:, start:][:, spans[name]] / float(lead @ lead)
            means[row, start:][spans[name]] = means[row, start:][spans["special"]] = each
    return means


def _margins(data: _Data, fitted: Array, prior: Array, readings: Array) -> Array:
    """Half of the 95% interval of each reading of the weights. A game counts as one sample."""
    expected = model.chances(data.features[:, 0] + data.features @ fitted.astype("f"), SCALE)
    misses = data.features * (data.points - expected).astype("f")[:, None] / SCALE
    slopes = numpy.add.reduceat(misses, data.starts)
    inverse = numpy.linalg.inv(model.curvature(data.features, expected, SCALE) + prior)
    return numpy.asarray(1.96 * numpy.linalg.norm(slopes @ inverse @ readings.T, axis=0), float)


def fit(games: list[Played], latest: Mapping[str, int]) -> Fit:
    """A logistic regression predicts how each position's game went on."""
    data, prior, count = _data(games, latest), _prior(), 1 + len(_NAMES)
    known = data.features[:, 0].astype(float)
    raw = model.regress(data.features, known, data.points, prior, SCALE)
    # The first weight stretches the known score, so the rest are measured against that.
    stretch, earnings = 1 + raw[0], _mean_earnings(data)
    fitted = raw / stretch
    readings = earnings + numpy.eye(len(_NAMES), len(raw), 1)
    changes = readings @ fitted
    slopes = (readings - numpy.outer(changes, numpy.eye(1, len(raw)))) / stretch
    margins, estimates = _margins(data, raw, prior, slopes), _estimates()
    tables = model.as_tables(fitted[count:], _TABLES)
    measured = dict(_KNOWN)
    for name, change, earned, margin in zip(
        _NAMES, changes, earnings @ fitted, margins, strict=True
    ):
        worth = round(estimates[name] + change)
        measured[name] = max(_LEAST_VALUE, worth)
        # A value includes what the piece earns on average, so its own table gives that back.
        for part in tables.get(name, ()):
            part[0] -= round(earned) + measured[name] - worth
        print(f"{name}: {worth} ± {margin:.0f}")
    error = model.error_of(model.chances(known + data.features @ raw, SCALE), data.points)
    print(f"{len(games)} games: errs by {error:.3f}, on a scale of {SCALE / stretch:.0f}")
    return Fit(measured, {**WEIGHTS, **tables})


def write(fitted: Fit) -> None:
    entries = "".join(f'    "{name}": {value},\n' for name, value in fitted.measured.items())
    model.rewrite("measured", "MEASURED", entries)
    kinds = {name: table for name, table in fitted.weights.items() if name not in WEIGHTS}
    model.rewrite("measured", "KIND_WEIGHTS", model.tables_text(kinds))
    model.rewrite(
        "weights", "WEIGHTS", model.tables_text({name: fitted.weights[name] for name in WEIGHTS})
    )


def main() -> None:
    play = partial(self_play.play, MEASURED, WEIGHTS | KIND_WEIGHTS, _GAMES_A_BATCH)
    games = [game for batch in play_all(play, _BATCHES, None) for game in batch]
    write(fit(games, MEASURED))


if __name__ == "__main__":
    main()
