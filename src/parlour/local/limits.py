"""How large a game and a profile may grow at a device, so that what it stores can be read back.

Play stops adding to either while the two still fit in one file. The largest that can be loaded
still fit in one hello. All sizes are in bytes of JSON.
"""

from typing import Final

from parlour.errors import IllegalAction, InvalidData
from parlour.tables import codec, json_limits
from parlour.tables.files import LARGEST_FILE
from parlour.tables.records import AnyRecord
from parlour.text import Message

LONGEST_LOG: Final = 4_000_000
"""A person's move is refused from here on. It is about 12,000 actions of chess."""
LARGEST_RECORD: Final = LARGEST_FILE - 200_000
"""That can be loaded. Bots may still play on, and Undo needs a file that holds it."""
LARGEST_PROFILE: Final = 1_500_000
"""Of its results, progress and saved armies, which are all that grows."""
LARGEST_RESULT: Final = 700
MOST_FETCHED: Final = 2 * LARGEST_FILE
"""Of the stored games that one command reads."""


def refuse_if_log_is_full(log_size: int) -> None:
    if log_size >= LONGEST_LOG:
        raise IllegalAction(Message("game-too-long", megabytes=LONGEST_LOG // 1_000_000))


def check_arrival(record: AnyRecord) -> None:
    """An upgrade makes a record larger than its file. Raises InvalidData if it can't be stored."""
    json = bytes(codec.encoded(record))
    if len(json) > LARGEST_RECORD:
        raise InvalidData(Message("game-too-large"))
    json_limits.check_nesting(json)


def is_full(profile_size: int) -> bool:
    """Whether one more result might not fit."""
    return profile_size + LARGEST_RESULT > LARGEST_PROFILE


def is_outgrown(size_before: int, size_after: int) -> bool:
    """Whether a change takes a profile past its limit. One that adds nothing never does."""
    return size_after > max(size_before, LARGEST_PROFILE)
