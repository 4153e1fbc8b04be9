"""What a search makes of chance: one typical outcome deep down, and all of them near the root."""

from math import exp, log
from typing import Final

from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.transpositions import DECISIVE
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.kinds import Kind
from parlour.chess.core.luck import with_form
from parlour.chess.core.position import Position

SCALE: Final = 400
"""The lead, in hundredths of a Pawn, that is worth 73% of a game among odd pieces."""
NEARLY_WON: Final = 5000
"""The most that a score can be unless a win is forced."""


def points_from(score: int) -> float:
    """The share of a game that a score is worth."""
    return 1 / (1 + exp(-max(-NEARLY_WON, min(score, NEARLY_WON)) / SCALE))


def expected(scores: list[tuple[float, int]]) -> int:
    """The score of outcomes with these odds. It is a win or a loss only if every one is."""
    lowest, highest = min([score for _, score in scores]), max([score for _, score in scores])
    if lowest > DECISIVE or highest < -DECISIVE:
        return lowest if lowest > 0 else highest
    points = sum([odds * points_from(score) for odds, score in scores])
    return round(SCALE * log(points / (1 - points)))


def with_typical_form(position: Position, appraiser: Appraiser) -> Position:
    """The fated piece becomes the kind nearest to the mean in worth, a plain one if it can."""
    kinds = () if position.fate is None else position.fate.kinds
    if not kinds:
        return position
    mean = sum([appraiser.of(kind).value for kind in kinds]) // len(kinds)
    plain = [kind for kind in kinds if _is_plain(kind)] or list(kinds)
    misses = [abs(appraiser.of(kind).value - mean) for kind in plain]
    return with_form(position, plain[misses.index(min(misses))]) or position


def _is_plain(kind: Kind) -> bool:
    """An odd one would have the search count on its tricks."""
    hooks = hooks_of(kind)
    has_tricks = hooks.ability or hooks.on_landing or hooks.after_capture or hooks.when_destroyed
    return not (has_tricks or kind.needs_upkeep or kind.has_aura or kind.lives or kind.mimics)
