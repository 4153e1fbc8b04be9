"""Least squares over a stream of observations, for tuning."""

from operator import mul


class Fit:
    """The weights that best predict a figure from its features, held lightly to a first guess."""

    def __init__(self, guess: list[float], stiffness: float) -> None:
        self._guess = guess
        self._stiffness = stiffness
        self._batch: list[list[float]] = []
        # The normal equations, each row ending in its right-hand side.
        self._sums = [[0.0] * (len(guess) + 1) for _ in guess]

    def observe(self, features: list[float], figure: float, importance: float) -> None:
        scale = float(importance**0.5)
        self._batch.append([scale * each for each in (*features, figure)])

    def solve(self, memory: float) -> list[float]:
        """What was observed before the last call counts `memory` times as much as it did."""
        columns = list(zip(*self._batch, strict=True))
        self._batch = []
        size = len(self._guess)
        for row in range(size):
            for column in range(row, size + 1):
                fresh = sum(map(mul, columns[row], columns[column]))
                self._sums[row][column] = memory * self._sums[row][column] + fresh
                if column < size:
                    self._sums[column][row] = self._sums[row][column]
        equations = [list(row) for row in self._sums]
        for index, equation in enumerate(equations):
            equation[index] += self._stiffness
            equation[size] += self._stiffness * self._guess[index]
        return _eliminate(equations)


def _eliminate(equations: list[list[float]]) -> list[float]:
    """Gauss-Jordan. The matrix is positive definite, so it needs no search for a pivot."""
    for index in range(len(equations)):
        pivot = [each / equations[index][index] for each in equations[index]]
        equations = [
            [each - row[index] * part for each, part in zip(row, pivot, strict=True)]
            for row in equations
        ]
        equations[index] = pivot
    return [row[-1] for row in equations]
