"""Fits the weights for ordinary chess to Stockfish's opinions. `make weights` runs it."""

from typing import Final

import numpy

from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.values import Values
from parlour.chess.ai.weights import WEIGHTS
from parlour.chess.core.squares import WHITE
from parlour.chess.formats.orthodox import replay
from tools.fitting import model
from tools.fitting.scored_positions import scored_positions

_OWN_SCALE: Final = 190
_STOCKFISH_SCALE: Final = 160
"""With these, a Knight comes out at about its measured value."""
_TEMPO: Final = ([18], [18])
"""The fit's own is far too high, since a random move has so often just been played."""
_HELD_BACK: Final = 10
"""The last tenth is kept out of the fit, to show its error."""


def main() -> None:
    scored, tracer = scored_positions(), model.Tracer(model.ORTHODOX, Values())
    rows, materials = [], []
    for fen, _ in scored:
        position, _ = replay(fen, [])
        rows.append(tracer.features(position))
        materials.append(FITTED.material(position, WHITE))
    features, known = numpy.array(rows), numpy.array(materials, float)
    points = model.chances(numpy.array([lead for _, lead in scored], float), _STOCKFISH_SCALE)
    prior = model.stiffness(model.ORTHODOX, doubt=100, step=22)
    cut = len(scored) - len(scored) // _HELD_BACK
    weights = model.regress(features[:cut], known[:cut], points[:cut], prior, _OWN_SCALE)
    for title, scores in (("Material alone", known), ("Fitted", known + features @ weights)):
        error = model.error_of(model.chances(scores, _OWN_SCALE)[cut:], points[cut:])
        print(f"{title}: errs by {error:.3f} points on unseen games")
    tables = {**WEIGHTS, **model.as_tables(weights, model.ORTHODOX), "tempo": _TEMPO}
    model.rewrite("weights", "WEIGHTS", model.tables_text(tables))


if __name__ == "__main__":
    main()
