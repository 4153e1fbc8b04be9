"""Which kind of temporary table serves a purpose."""

from parlour.local.chess.exercise import LessonChess, PuzzleChess
from parlour.local.chess.fixed_army import FixedArmyChess
from parlour.local.chess.temporary import TemporaryChess
from parlour.tables.codec import Json


def game_for(temporary: Json) -> type[TemporaryChess]:
    """It takes unchecked JSON, which the table checks as it opens."""
    match temporary:
        case {"purpose": "lesson"}:
            return LessonChess
        case {"purpose": "puzzle"}:
            return PuzzleChess
        case {"purpose": "ladder" | "daily"}:
            return FixedArmyChess
    return TemporaryChess
