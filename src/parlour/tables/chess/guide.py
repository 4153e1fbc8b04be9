"""What a page needs that is the same in every game."""

from typing import Final

from parlour.chess.ai.levels import STRENGTHS
from parlour.chess.ai.skills import HARD_SKILL, SKILLS
from parlour.chess.ai.values import suggested_cost
from parlour.chess.pieces import PACKS, custom
from parlour.chess.pieces.custom import Design
from parlour.tables import clocks
from parlour.tables.chess import almanac
from parlour.tables.chess.almanac import AlmanacEntry
from parlour.tables.clocks import TimeControl
from parlour.tables.codec import Data
from parlour.text import Message

_CLOCK_PRESETS: Final = ((60, 0), (180, 2), (300, 3), (600, 5), (900, 10))
_STARTERS: Final = {
    "classic": "rook:a1,knight:b1,bishop:c1,queen:d1,king:e1,bishop:f1,knight:g1,rook:h1,"
    "pawn:a2,ninja:c2,pawn:d2,pawn:e2,pawn:f2,pawn:g2,pawn:h2",
    "demolition": "giant:a2,rook:c1,queen:d1,king:e1,bishop:f1,rook:h1,"
    "bomber:c2,pawn:d2,pawn:e2,pawn:f2,bomber:g2,assassin:h2",
    "hospital": "rook:a1,knight:b1,medic:c1,queen:d1,king:e1,medic:f1,knight:g1,"
    "cannibal:c2,pawn:d2,pawn:e2,parasite:f2,pawn:g2",
    "coven": "rook:a1,prankster:c1,queen:d1,king:e1,shapeshifter:f1,knight:g1,"
    "witch:b2,pawn:d2,pawn:e2,pawn:f2,hunter:h2",
}


class StarterArmy(Data, frozen=True):
    name: Message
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


class Guide(Data, frozen=True):
    almanac: tuple[AlmanacEntry, ...]
    packs: tuple[str, ...]
    starters: tuple[StarterArmy, ...]
    clock_presets: tuple[TimeControl, ...]
    first_design: Design
    limits: Limits


def guide() -> Guide:
    return Guide(
        almanac=almanac.entries(),
        packs=tuple(PACKS),
        starters=tuple(
            StarterArmy(Message(f"starter-{key}"), code) for key, code in _STARTERS.items()
        ),
        clock_presets=tuple(TimeControl(*preset) for preset in _CLOCK_PRESETS),
        first_design=Design(cost=suggested_cost(Design())),
        limits=Limits(),
    )
