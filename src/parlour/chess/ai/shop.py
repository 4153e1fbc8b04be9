"""What points and Shop credits are worth: most of what they could buy."""

from typing import Final

from parlour.chess.ai.values import Values
from parlour.chess.core.kinds import Kind, Rulebook
from parlour.chess.core.native import i64
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYERS, Side

_SHARE: Final = 75
"""The percentage. A purchase takes a turn, and lands on the home ranks."""
_MOST_CREDITS: Final = 4
_MOST_POINTS: Final = 40


class Shop:
    def __init__(self, values: Values) -> None:
        self._values = values
        self._tables: tuple[Rulebook, list[list[int]]] | None = None

    def lead(self, position: Position, side: Side) -> i64:
        white, black = position.credits
        if white + black == 0:
            return 0
        return self.worth(position, side, 0, 0) - self.worth(position, 1 - side, 0, 0)

    def worth(self, position: Position, side: Side, points: int, credits: int) -> i64:
        """Of what the side would have left, after spending those."""
        tables = self._tables
        if tables is None or tables[0] is not position.rulebook:
            rulebook = position.rulebook
            tables = self._tables = rulebook, [self._table(rulebook, each) for each in PLAYERS]
        credits = min(position.credits[side] - credits, _MOST_CREDITS)
        points = min(position.points[side] - points, _MOST_POINTS)
        return tables[1][side][credits * (_MOST_POINTS + 1) + points]

    def when_new(self, kind: Kind) -> int:
        return self._values.when_new(kind)

    def _table(self, rulebook: Rulebook, side: Side) -> list[int]:
        """By credits, then by points."""
        offers: dict[int, int] = {0: 0}
        for kind in rulebook.shops[side]:
            price = rulebook.price(kind)
            offers[price] = max(offers.get(price, 0), self.when_new(kind) * _SHARE // 100)
        row = [0] * (_MOST_POINTS + 1)
        table = row.copy()
        for _ in range(_MOST_CREDITS):
            row = [
                max(
                    [worth + row[points - cost] for cost, worth in offers.items() if cost <= points]
                )
                for points in range(_MOST_POINTS + 1)
            ]
            table += row
        return table
