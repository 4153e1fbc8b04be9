"""The scale of skill, from a beginner at 1 to Expert at 10."""

from typing import Final

from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.levels import DRAFT_CARE, EXPERT, HARD

_BUDGETS: Final = (
    Budget(2, 1_000, 0.2, oversight=100),
    Budget(2, 1_000, 0.2, oversight=58),
    Budget(2, 1_000, 0.2, oversight=30),
    Budget(2, 2_000, 0.3, oversight=12),
    Budget(3, 4_000, 0.4, oversight=8),
    HARD,
    Budget(60, 4_000, 0.5),
    Budget(60, 18_000, 0.8),
    Budget(60, 80_000, 1.2),
    EXPERT,
)

SKILLS: Final = range(1, len(_BUDGETS) + 1)
HARD_SKILL: Final = SKILLS[_BUDGETS.index(HARD)]


def budget_at(skill: int) -> Budget:
    return _BUDGETS[SKILLS.index(skill)]


def draft_care(skill: int) -> int:
    """As Hard and Expert take, at their skills."""
    if skill < HARD_SKILL:
        return 0
    hard, expert = DRAFT_CARE["hard"], DRAFT_CARE["expert"]
    return hard + (expert - hard) * (skill - HARD_SKILL) // (SKILLS[-1] - HARD_SKILL)
