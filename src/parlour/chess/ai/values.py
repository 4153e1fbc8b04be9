"""What pieces are worth to the AI, in hundredths of a Pawn: measured, or else estimated."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from statistics import fmean
from typing import Final

from parlour.chess.ai.measured import MEASURED
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.kinds import Kind
from parlour.chess.core.patterns import Pattern
from parlour.chess.core.square_sets import SquareSet, size_of
from parlour.chess.core.squares import SQUARES, WHITE
from parlour.chess.pieces import chaos, custom, peaceful, powers, sneaky, standard
from parlour.chess.pieces.custom import Design

SHIELD: Final = "a shield"
SPARE_LIFE: Final = "a spare life"
_GUESSES: Final = {SHIELD: 100, SPARE_LIFE: 300}

_EMPTY_SHARE: Final = 0.7
"""How likely a square is to let a slide through."""
_CAPTURE_SHARE: Final = 0.65
"""How much of a pattern's worth is in its captures."""
_GROWTH: Final = 1.25
"""Reach is worth more than the sum of its parts: a Queen beats a Rook and a Bishop."""
_AIM_PREMIUM: Final = 1.5
"""An aimed ability is like a capture that can't be recaptured."""
_LEAST_PREMIUM: Final = 0.2
"""What any trait adds, as a share: one that is small on a slow piece may hide in the noise."""

_POWER_KEYS: Final = {kind: key for key, kind in powers.POWERS.items()}


def name_of(kind: Kind) -> str:
    """Its key among the measured values. Each power has its own."""
    return _POWER_KEYS.get(kind, kind.key)


def is_standard(kind: Kind) -> bool:
    return kind.royal or any(kind.key == each.key for each in standard.KINDS)


def models_of(kind: Kind) -> list[Kind]:
    """For each of its traits, the measured piece that has it."""
    traits = (
        (kind.freezes, sneaky.CHAINER),
        (hooks_of(kind).follow_up, peaceful.NINJA),
        (kind.promotion, standard.PAWN),
        (kind.explodes, chaos.KAMIKAZE),
    )
    return [model for has_trait, model in traits if has_trait]


class Values:
    def __init__(self, measured: Mapping[str, int] = MEASURED) -> None:
        self._measured = {**_GUESSES, **measured}
        self.shield = self._measured[SHIELD]
        self.spare_life = self._measured[SPARE_LIFE]
        self._per_reach = measured.get("knight", 300) / reach(standard.KNIGHT.pattern) ** _GROWTH

    def of(self, kind: Kind) -> int:
        """Without any spare life, which is counted while it lasts."""
        if kind.royal:
            return 0
        measured = self._measured.get(name_of(kind))
        return self._estimate(kind) if measured is None else measured

    def when_new(self, kind: Kind) -> int:
        return self.of(kind) + self.spare_life * kind.lives

    def of_pattern(self, pattern: Pattern) -> int:
        return round(float(self._per_reach * reach(pattern) ** _GROWTH))

    def _estimate(self, kind: Kind) -> int:
        """Its pattern, plus what each of its traits adds to the measured piece that has it."""
        value = self.of_pattern(kind.pattern)
        if kind.aim is not None:
            value += round(_AIM_PREMIUM * (self.of_pattern(kind.pattern | kind.aim) - value))
        for model in models_of(kind):
            if model.key in self._measured:
                premium = self.of(model) - self.of_pattern(model.pattern)
                value += max(premium, round(_LEAST_PREMIUM * value))
        return value


@lru_cache(maxsize=512)
def reach(pattern: Pattern) -> float:
    """How many squares it reaches on an average square of a part-filled board."""

    def squares(line: SquareSet) -> float:
        return sum(_EMPTY_SHARE**step for step in range(size_of(line)))

    return fmean(
        _CAPTURE_SHARE * _EMPTY_SHARE * len(pattern.fan(WHITE, square).jumps)
        + sum(
            (1 - _CAPTURE_SHARE) * squares(ray.moves) + _CAPTURE_SHARE * squares(ray.threats)
            for ray in pattern.fan(WHITE, square).rays
        )
        for square in SQUARES
    )


def suggested_cost(design: Design) -> int:
    """In points, at a point to the Pawn."""
    return _suggested_cost(replace(design, name="", emoji="", cost=custom.COSTS[0]))


@lru_cache(maxsize=2048)
def _suggested_cost(design: Design) -> int:
    """It is slow to work out, and every update of a lobby shows it."""
    pawns = round(Values().when_new(custom.build(design)) / 100)
    return max(custom.COSTS[0], min(custom.COSTS[-1], pawns))
