"""The Sharp bot's weights, one set for each kind of game. Tune again after changing a feature."""

from functools import cache

from parlour.ludo.features import NAMES
from parlour.ludo.rules import Rules
from parlour.ludo.weights import classic, family, quick, quick_family


@cache
def weights_for(rules: Rules) -> list[float]:
    """In the order of NAMES. A mix of rules takes the set that is alike in tokens and shelter."""
    if "safe-cells" in rules or "blockades" in rules:
        weights = quick_family.WEIGHTS if "quick-game" in rules else family.WEIGHTS
    else:
        weights = quick.WEIGHTS if "quick-game" in rules else classic.WEIGHTS
    # A new feature starts at 0, until it has been tuned.
    return [weights.get(name, 0.0) for name in NAMES]
