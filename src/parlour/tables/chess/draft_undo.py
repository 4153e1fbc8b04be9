"""What the draft's Undo goes back to."""

from dataclasses import replace
from typing import Final

from parlour.chess import pricing
from parlour.chess.formats import armies
from parlour.chess.settings import Settings
from parlour.tables.codec import Data

MOST_STEPS: Final = 40


class DraftStep(Data, frozen=True):
    """How a draft stood before one change."""

    army: str
    settings: Settings | None = None
    """None unless the change was to those too."""


def choices_from(earlier: Settings, now: Settings, army: armies.Army) -> Settings:
    """What the player had chosen then. A custom piece comes back only with an army that held it."""
    chosen = replace(
        earlier, locked=now.locked, owners=now.owners, rival=now.rival, budgets=now.budgets
    )
    return chosen if army.has_custom else pricing.with_design(chosen, now.custom)
