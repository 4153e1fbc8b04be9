"""An action packed under its priority, so that sorting puts the one to try first last."""

from typing import Final

from parlour.chess.core.actions import Action
from parlour.chess.core.native import i64

Ranked = i64

ACTION_BITS: Final = 15
ACTIONS: Final = 1 << ACTION_BITS

# Bands of priority, in 15 bits, since Python sorts ints of 30 bits the quickest.
SPARE: Final = 0
"""An ability or a purchase that is tried only if everything else loses."""
MOST_HISTORY: Final = 7000
_QUIET: Final = 8100
"""Quiet actions lie within MOST_HISTORY of this, by how often they have cut a search off."""
_SACRIFICE: Final = 16_200
COUNTER: Final = 19_000
KILLER: Final = 19_001
_TACTIC: Final = 20_000

KING_DESTROYED: Final = 3000
"""As a gain. It is the greatest."""


def ranked(priority: i64, action: Action) -> Ranked:
    return priority << ACTION_BITS | action


def tactic(gain: i64) -> i64:
    """Three more may be added, to break ties."""
    return _TACTIC + (min(gain, KING_DESTROYED) << 2)


def sacrifice(loss: i64) -> i64:
    return max(COUNTER - 1 - loss, _SACRIFICE)


def quiet(history: i64, may_surprise: bool) -> i64:
    return (
        _QUIET + (max(-MOST_HISTORY, min(history, MOST_HISTORY)) & ~1) + (1 if may_surprise else 0)
    )


def action_in(each: Ranked) -> Action:
    return each & (ACTIONS - 1)


def is_promising(each: Ranked) -> bool:
    """A tactic that seems to win something."""
    return each >> ACTION_BITS >= _TACTIC


def is_sacrifice(each: Ranked) -> bool:
    return _SACRIFICE <= each >> ACTION_BITS < COUNTER


def is_quiet(each: Ranked) -> bool:
    """Nothing recommends it beyond its history."""
    return each >> ACTION_BITS < _SACRIFICE


def may_surprise(each: Ranked) -> bool:
    """Whether a quiet action may do more than the evaluation before it would suggest."""
    return each >> ACTION_BITS & 1 == 1


def is_spare(each: Ranked) -> bool:
    return each >> ACTION_BITS == SPARE


def gain_in(each: Ranked) -> i64:
    """What a promising tactic wins at first."""
    return ((each >> ACTION_BITS) - _TACTIC) >> 2


def loss_in(each: Ranked) -> i64:
    """What a sacrifice gives up."""
    return COUNTER - 1 - (each >> ACTION_BITS)


def history_in(each: Ranked) -> i64:
    """Of a quiet action, from about -100 to 100."""
    return ((each >> ACTION_BITS) - _QUIET) * 100 // MOST_HISTORY
