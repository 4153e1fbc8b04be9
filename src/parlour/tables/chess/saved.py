"""The shape of a saved game. A field that is added here needs a default, or a migration."""

import re
from dataclasses import dataclass
from typing import Final

from parlour.chess.ai.levels import Level
from parlour.chess.core.endings import Result
from parlour.chess.core.squares import PlayerName
from parlour.chess.formats.state import PositionState
from parlour.chess.match import MatchState
from parlour.chess.settings import Settings
from parlour.tables.clocks import Clock
from parlour.tables.records import Record, RecordFormat

CODE_LENGTH: Final = 5
ROOM_CODE: Final = re.compile(f"[A-Z]{{{CODE_LENGTH}}}")


@dataclass(frozen=True, slots=True)
class InDraft:
    setup: PositionState
    """Its turn is the side that is drafting."""


@dataclass(frozen=True, slots=True)
class InPlay:
    match: MatchState
    verdict: Result | None
    """An end that the board doesn't show: a resignation, an agreement or a fallen flag."""
    level: Level | None
    """The easiest level that has played a move of this game, which is the one it counts for."""


@dataclass(frozen=True, slots=True)
class Snapshot:
    settings: Settings
    room: str | None
    clock: Clock | None
    stage: InDraft | InPlay


@dataclass(frozen=True, slots=True)
class Opening:
    """The first entry of a log, from which the rest can be replayed."""

    match: MatchState


@dataclass(frozen=True, slots=True)
class Turn:
    """One action. A turn with follow-ups takes several."""

    side: PlayerName
    action: str
    luck: tuple[str, ...]
    story: tuple[str, ...]
    squares: tuple[str, ...]
    """Where it happened."""
    time_left: tuple[int, int] | None
    """The clocks just before it."""


Entry = Opening | Turn
ChessRecord = Record[Snapshot, Entry]
RECORD: Final = RecordFormat("chess", 1, Snapshot, Entry)
