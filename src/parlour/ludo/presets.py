"""The sets of house rules that are one tap from the board."""

from typing import Final, Literal

from parlour.ludo.rules import HOUSE_RULES, Rules

PresetName = Literal["classic", "quick", "family"]

PRESETS: Final[dict[PresetName, Rules]] = {
    "classic": frozenset(),
    "quick": frozenset(["quick-game"]),
    "family": frozenset(HOUSE_RULES) - {"quick-game"},
}

RULE_SETS: Final[dict[str, Rules]] = {
    **{str(name): rules for name, rules in PRESETS.items()},
    "all": frozenset(HOUSE_RULES),
}
"""The names that a command takes for several rules at once."""

TYPICAL_ROLLS: Final[dict[PresetName, dict[int, int]]] = {
    "classic": {2: 232, 3: 553, 4: 1072},
    "quick": {2: 75, 3: 130, 4: 192},
    "family": {2: 212, 3: 395, 4: 648},
}
"""By the number of seats: the median game between Classic bots, from `make ludo`."""
