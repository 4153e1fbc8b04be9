"""A line of actions played out with the chance step left out, and what each turn of it does."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parlour.chess.core.actions import Action
from parlour.chess.core.events import Event
from parlour.chess.core.position import Position
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import next_turn, until_chance
from parlour.chess.formats.notation import find_action


class Step(NamedTuple):
    before: Position
    action: Action
    events: list[Event]
    after: Position
    is_left_to_chance: bool = False
    """Whether a piece has yet to change its kind, so that `after` isn't what would stand."""


def steps_of(position: Position, line: Sequence[str]) -> Iterator[Step]:
    """It stops where chance would change a piece, since nothing after that is certain."""
    for text in line:
        events: list[Event] = []
        action = find_action(position, text)
        if action is None or (after := until_chance(position, action, events)) is None:
            return
        is_turn_over = after.chaser == NOBODY
        is_left_to_chance = is_turn_over and after.fate is not None and not after.has_lost_a_king
        after = next_turn(after, events) if is_turn_over else after
        yield Step(position, action, events, after, is_left_to_chance)
        if is_left_to_chance:
            return
        position = after
