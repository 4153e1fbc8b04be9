"""Away from the root, a search takes chance to give one typical outcome."""

from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.kinds import Kind
from parlour.chess.core.luck import with_form
from parlour.chess.core.position import Position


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
