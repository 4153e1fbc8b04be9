"""What a page needs that is the same in every game."""

from typing import Final

from parlour.chess.ai.levels import STRENGTHS
from parlour.chess.ai.skills import HARD_SKILL, SKILLS
from parlour.chess.ai.values import suggested_cost
from parlour.chess.pieces import PACKS, custom
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.prices import PriceList
from parlour.chess.settings import BUDGET
from parlour.content.ready_armies import READY_ARMIES
from parlour.tables import clocks
from parlour.tables.chess import almanac
from parlour.tables.chess.almanac import AlmanacEntry
from parlour.tables.chess.fair_terms import DRAFT_SECONDS, HANDICAP_BUDGETS
from parlour.tables.clocks import TimeControl
from parlour.tables.codec import Data
from parlour.text import Message

_CLOCK_PRESETS: Final = ((60, 0), (180, 2), (300, 3), (600, 5), (900, 10))


class ReadyArmy(Data, frozen=True):
    name: Message
    idea: Message
    prices: PriceList
    code: str


class Limits(Data, frozen=True):
    piece_name: int = custom.NAME_LENGTH
    piece_emoji: int = custom.EMOJI_LENGTH
    most_cost: int = custom.COSTS[-1]
    most_strength: int = STRENGTHS[-1]
    least_skill: int = SKILLS[0]
    hard_skill: int = HARD_SKILL
    most_skill: int = SKILLS[-1]
    most_minutes: int = clocks.SECONDS[-1] // 60
    most_increment: int = clocks.INCREMENTS[-1]
    budget: int = BUDGET
    least_budget: int = HANDICAP_BUDGETS[0]
    most_budget: int = HANDICAP_BUDGETS[-1]
    draft_seconds: tuple[int, ...] = DRAFT_SECONDS


class Guide(Data, frozen=True):
    almanac: tuple[AlmanacEntry, ...]
    packs: tuple[str, ...]
    ready_armies: tuple[ReadyArmy, ...]
    clock_presets: tuple[TimeControl, ...]
    first_design: Design
    limits: Limits


def guide() -> Guide:
    return Guide(
        almanac=almanac.entries(),
        packs=tuple(PACKS),
        ready_armies=tuple(
            ReadyArmy(Message(f"ready-{key}"), Message(f"ready-{key}-idea"), prices, code)
            for prices, codes in READY_ARMIES.items()
            for key, code in codes.items()
        ),
        clock_presets=tuple(TimeControl(*preset) for preset in _CLOCK_PRESETS),
        first_design=Design(cost=suggested_cost(Design())),
        limits=Limits(),
    )
