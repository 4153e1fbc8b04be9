"""What a seat of the AI's means: one of the four levels, or a step on the scale of skill."""

from typing import Final, Literal

from parlour.chess.ai import levels, skills
from parlour.chess.ai.levels import LEVELS, STRENGTHS, Level, Player
from parlour.chess.ai.skills import HARD_SKILL, SKILLS
from parlour.errors import IllegalAction
from parlour.tables.seats import Seat
from parlour.text import Message

BY_SKILL: Final = "skill"
"""The `bot` of a seat that plays at its `skill`."""
DEFENDER: Final = "defender"
"""The `bot` of a seat that holds out against the scenario's goal for as long as it can."""

Opponent = Literal[Level, "skill"]


def check(seat: Seat) -> None:
    """Raises IllegalAction, naming the cause, if the AI can't play so."""
    bots = None, *LEVELS, BY_SKILL, DEFENDER
    if seat.bot not in bots or seat.strength not in (None, *STRENGTHS):
        raise IllegalAction(Message("scenario-bot", side=seat.colour))
    if seat.bot == BY_SKILL and seat.skill not in SKILLS:
        least, most = SKILLS[0], SKILLS[-1]
        raise IllegalAction(Message("scenario-skill", side=seat.colour, least=least, most=most))
    if seat.bot != BY_SKILL and seat.skill is not None:
        raise IllegalAction(Message("scenario-skill-unused", side=seat.colour))


def level_of(seat: Seat) -> Level:
    """The level that its games count at. A skill between two levels counts as the easier."""
    if seat.skill is None:
        return LEVELS[-1 if seat.bot == DEFENDER else LEVELS.index(seat.bot)]
    if seat.skill == SKILLS[-1]:
        return "expert"
    return "hard" if seat.skill >= HARD_SKILL else "normal"


def player_of(seat: Seat) -> Player:
    if seat.skill is not None:
        return skills.budget_at(seat.skill)
    strength = STRENGTHS[-1] if seat.strength is None else seat.strength
    return levels.player_for(level_of(seat), strength)


def draft_care(seat: Seat) -> int:
    if seat.skill is not None:
        return skills.draft_care(seat.skill)
    return levels.DRAFT_CARE[level_of(seat)]
