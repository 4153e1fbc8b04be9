"""The evaluation as a linear model: its features, a regression over them, and its weights files."""

from collections.abc import Iterable, Mapping
from itertools import accumulate, dropwhile
from pathlib import Path
from typing import Final

import numpy
from numpy.typing import NDArray

from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.evaluation import Evaluator
from parlour.chess.ai.measured import KIND_WEIGHTS
from parlour.chess.ai.terms import Terms
from parlour.chess.ai.values import Values
from parlour.chess.ai.weights import WEIGHTS
from parlour.chess.core.position import Position

Array = NDArray[numpy.float64]
Features = NDArray[numpy.float32]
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
_NEWTON_STEPS: Final = 4
_CHEAP_STEPS: Final = 6
_NUMBERS_A_LINE: Final = 16
_LINE_LENGTH: Final = 100


def sizes_of(names: Iterable[str]) -> dict[str, int]:
    """A name that isn't in the weights is a kind's, whose table is like the one that all share."""
    return {name: len(WEIGHTS.get(name, KIND_WEIGHTS["special"])[0]) for name in names}


class Tracer:
    """Counts how often a position earns each weight of some tables.

    Seven weights at a time are each given a digit of their own, and the rest none. The evaluation's
    sum then spells out their counts, so the evaluation itself needs no tracing.
    """

    def __init__(self, names: Iterable[str], values: Values) -> None:
        traced = sizes_of(names)
        cells = [(name, index) for name, size in traced.items() for index in range(size)]
        self._size = len(cells)
        self._evaluators: list[Evaluator] = []
        for start in range(0, len(cells), _DIGITS_A_WORD):
            every = sizes_of([*WEIGHTS, *KIND_WEIGHTS, *traced])
            tables = {name: [0] * size for name, size in every.items()}
            for digit, (name, index) in enumerate(cells[start : start + _DIGITS_A_WORD]):
                tables[name][index] = 1 << _DIGIT * digit
            self._evaluators.append(Evaluator(Appraiser(values, Terms(tables))))

    def features(self, position: Position) -> Features:
        """White's lead in each: first as it counts early, then late."""
        words = numpy.array([each.all_terms(position) for each in self._evaluators], "<i8")
        digits = (words + _MIDDLE).view(numpy.uint8).reshape(-1, 8)[:, :_DIGITS_A_WORD]
        counts = digits.ravel()[: self._size].astype(numpy.float32) - 0x80
        early = self._evaluators[0].opening_share
        return numpy.concatenate([counts * early, counts * (1 - early)])


def spans_of(names: Iterable[str]) -> dict[str, slice]:
    """Where each table lies in either half of a Tracer's features."""
    sizes = sizes_of(names)
    ends = accumulate(sizes.values())
    return {name: slice(end - sizes[name], end) for name, end in zip(sizes, ends, strict=True)}


def as_tables(flat: Array, names: Iterable[str]) -> dict[str, tuple[list[int], list[int]]]:
    """From the order of a Tracer's features."""
    early, late = ([round(each) for each in part] for part in numpy.split(flat, 2))
    return {name: (early[span], late[span]) for name, span in spans_of(names).items()}


def stiffness(names: Iterable[str], doubt: float, step: float) -> Array:
    """The prior: a weight is within `doubt` of nothing, and within `step` of its neighbours."""
    spans = spans_of(names)
    matrix = numpy.eye(sum(sizes_of(spans).values())) / doubt**2
    for name, span in spans.items():
        length, is_board = span.stop - span.start, name.endswith("place")
        pairs = [(i - 1, i) for i in range(1, length) if not is_board or i % _PLACES_A_RANK]
        pairs += [(i - _PLACES_A_RANK, i) for i in range(_PLACES_A_RANK, length) if is_board]
        for pair in pairs:
            both = numpy.add(pair, span.start)
            matrix[numpy.ix_(both, both)] += numpy.array([[1, -1], [-1, 1]]) / step**2
    return numpy.kron(numpy.eye(2), matrix).astype(float)


def chances(scores: Array, scale: float) -> Array:
    """The points to expect from a lead."""
    return numpy.asarray(1 / (1 + numpy.exp(-scores / scale)), float)


def error_of(expected: Array, points: Array) -> float:
    """The root mean square."""
    return float(numpy.sqrt(numpy.mean((expected - points) ** 2)))


def curvature(features: Features, expected: Array, scale: float) -> Array:
    spread = features * numpy.sqrt(expected * (1 - expected)).astype(numpy.float32)[:, None]
    return numpy.asarray(spread.T @ spread / scale**2, float)


def regress(features: Features, known: Array, points: Array, prior: Array, scale: float) -> Array:
    """The weights that, added to the known scores, best predict the points: by Newton's method.

    The curvature is most of the work, so each one serves for several steps.
    """
    weights = numpy.zeros(features.shape[1])

    def expected() -> Array:
        return chances(known + features @ weights.astype(numpy.float32), scale)

    for step in range(_NEWTON_STEPS):
        # The known scores may be far out. Even chances have the most curvature, so can't overshoot.
        at = expected() if step else numpy.full(len(points), 0.5)
        inverse = numpy.linalg.inv(curvature(features, at, scale) + prior)
        for _ in range(_CHEAP_STEPS):
            misses = (points - expected()).astype(numpy.float32)
            weights += inverse @ (features.T @ misses / scale - prior @ weights)
    return weights


def tables_text(weights: Weights) -> str:
    def numbers(row: list[int]) -> str:
        lines = [row[i : i + _NUMBERS_A_LINE] for i in range(0, len(row), _NUMBERS_A_LINE)]
        return "[" + ",\n         ".join(", ".join(map(str, line)) for line in lines) + "]"

    def table(name: str, early: list[int], late: list[int]) -> str:
        line = f'    "{name}": ({early}, {late}),\n'
        if len(line) <= _LINE_LENGTH:
            return line
        return f'    "{name}": (\n        {numbers(early)},\n        {numbers(late)},\n    ),\n'

    return "".join(table(name, *both) for name, both in weights.items())


def rewrite(module: str, name: str, entries: str) -> None:
    """Replaces what is in the dict of that name."""
    path = SOURCES / f"{module}.py"
    text = path.read_text(encoding="utf-8")
    start = text.index("{\n", text.index(f"\n{name}:")) + 2
    path.write_text(text[:start] + entries + text[text.index("\n}", start - 1) + 1 :], "utf-8")
