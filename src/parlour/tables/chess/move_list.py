"""The move list. A step brings only its own line, and a page asks for the rest."""

from typing import Final

from parlour.tables.chess.history import History
from parlour.tables.chess.notation import Notation
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.codec import Data, Tagged
from parlour.text import Message

LINES_AT_ONCE: Final = 128
"""It bounds what one question can make a room replay."""


class LogLine(Data, frozen=True):
    number: int
    story: tuple[Message, ...]


class ListedMove(Data, frozen=True):
    number: int
    story: tuple[Message, ...]
    notation: Notation


class MoveList(Tagged, frozen=True):
    lines: tuple[ListedMove, ...]


def line_at(history: History, count: int) -> LogLine | None:
    """Of the action that led to that count."""
    return LogLine(count, history.entries[count - 1].story) if count else None


def move_list(play: PlayPhase, start: int) -> MoveList:
    history = play.history
    stop = min(len(history.entries), history.checked_count(start) + LINES_AT_ONCE)
    if play.scenario.is_in_a_room:
        history.limit_replay(start)
    lines = zip(history.entries[start:stop], history.notations(start, stop), strict=True)
    numbered = enumerate(lines, start + 1)
    return MoveList(
        tuple(ListedMove(number, entry.story, short) for number, (entry, short) in numbered)
    )
