"""The evaluation as a linear model: its features, a regression over them, and its weights file."""

from collections.abc import Iterable, Mapping
from itertools import accumulate, dropwhile
from pathlib import Path
from typing import Final

import numpy
from numpy.typing import NDArray

from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.evaluation import Evaluator
from parlour.chess.ai.terms import Terms
from parlour.chess.ai.values import Values
from parlour.chess.ai.weights import WEIGHTS
from parlour.chess.core.position import Position

Array = NDArray[numpy.float64]
Weights = Mapping[str, tuple[list[int], list[int]]]

SOURCES: Final = Path(__file__).resolve().parents[2] / "src/parlour/chess/ai"
SPECIAL: Final = tuple(dropwhile(lambda name: name != "slow rank", WEIGHTS))
"""The tables that ordinary chess never uses."""
ORTHODOX: Final = tuple(name for name in WEIGHTS if name not in SPECIAL)

_DIGIT: Final = 8
_DIGITS_A_WORD: Final = 7
_MIDDLE: Final = 0x80808080808080
"""Added to a word, it leaves no digit negative."""
_PLACES_A_RANK: Final = 4
_NUMBERS_A_LINE: Final = 16
_LINE_LENGTH: Final = 100


class Tracer:
    """Counts how often a position earns each weight of some tables.

    Seven weights at a time are each given a digit of their own, and the rest none. The evaluation's
    sum then spells out their counts, so the evaluation itself needs no tracing.
    """

    def __init__(self, names: Iterable[str], values: Values) -> None:
        cells = [(name, index) for name in names for index in range(len(WEIGHTS[name][0]))]
        self._size = len(cells)
        self._evaluators: list[Evaluator] = []
        for start in range(0, len(cells), _DIGITS_A_WORD):
            tables = {name: [0] * len(early) for name, (early, _) in WEIGHTS.items()}
            for digit, (name, index) in enumerate(cells[start : start + _DIGITS_A_WORD]):
                tables[name][index] = 1 << _DIGIT * digit
            self._evaluators.append(Evaluator(Appraiser(values, Terms(tables))))

    def features(self, position: Position) -> NDArray[numpy.float32]:
        """White's lead in each: first as it counts early, then late."""
        words = (int(each.all_terms(position)) + _MIDDLE for each in self._evaluators)
        digits = b"".join(word.to_bytes(_DIGITS_A_WORD, "little") for word in words)
        counts = numpy.frombuffer(digits, numpy.uint8)[: self._size].astype(numpy.float32) - 0x80
        early = self._evaluators[0].opening_share
        return numpy.concatenate([counts * early, counts * (1 - early)])


def _starts(names: Iterable[str]) -> dict[str, int]:
    names = list(names)
    sizes = (len(WEIGHTS[name][0]) for name in names)
    return dict(zip(names, accumulate(sizes, initial=0), strict=False))


def as_tables(flat: Array, names: Iterable[str]) -> Weights:
    """From the order of a Tracer's features."""
    early, late = ([round(each) for each in part] for part in numpy.split(flat, 2))
    spans = {
        name: slice(start, start + len(WEIGHTS[name][0])) for name, start in _starts(names).items()
    }
    return {name: (early[span], late[span]) for name, span in spans.items()}


def stiffness(names: Iterable[str], doubt: float, step: float) -> Array:
    """The prior: a weight is within `doubt` of nothing, and within `step` of its neighbours."""
    starts = _starts(names)
    size = sum(len(WEIGHTS[name][0]) for name in starts)
    matrix = numpy.eye(size) / doubt**2
    for name, start in starts.items():
        length, is_board = len(WEIGHTS[name][0]), name.endswith("place")
        pairs = [(i - 1, i) for i in range(1, length) if not is_board or i % _PLACES_A_RANK]
        pairs += [(i - _PLACES_A_RANK, i) for i in range(_PLACES_A_RANK, length) if is_board]
        for pair in pairs:
            both = numpy.add(pair, start)
            matrix[numpy.ix_(both, both)] += numpy.array([[1, -1], [-1, 1]]) / step**2
    return numpy.kron(numpy.eye(2), matrix).astype(float)


def chances(scores: Array, scale: float) -> Array:
    """The points to expect from a lead."""
    return numpy.asarray(1 / (1 + numpy.exp(-scores / scale)), float)


def regress(
    features: NDArray[numpy.float32], known: Array, points: Array, prior: Array, scale: float
) -> Array:
    """The weights that, added to the known scores, best predict the points: by Newton's method."""
    weights = numpy.zeros(features.shape[1])
    for _ in range(7):
        expected = chances(known + features @ weights.astype(numpy.float32), scale)
        slope = features.T @ (points - expected).astype(numpy.float32) / scale - prior @ weights
        spread = features * numpy.sqrt(expected * (1 - expected)).astype(numpy.float32)[:, None]
        weights += numpy.linalg.solve(spread.T @ spread / scale**2 + prior, slope)
    return weights


def write(weights: Weights) -> None:
    def numbers(row: list[int]) -> str:
        lines = [row[i : i + _NUMBERS_A_LINE] for i in range(0, len(row), _NUMBERS_A_LINE)]
        return "[" + ",\n         ".join(", ".join(map(str, line)) for line in lines) + "]"

    def table(name: str, early: list[int], late: list[int]) -> str:
        line = f'    "{name}": ({early}, {late}),\n'
        if len(line) <= _LINE_LENGTH:
            return line
        return f'    "{name}": (\n        {numbers(early)},\n        {numbers(late)},\n    ),\n'

    entries = "".join(table(name, *both) for name, both in weights.items())
    path = SOURCES / "weights.py"
    head = path.read_text(encoding="utf-8").partition("= {")[0]
    path.write_text(f"{head}= {{\n{entries}}}  # fmt: skip\n", encoding="utf-8")
