"""What a player would want to be told before taking a legal action."""

from collections import Counter
from collections.abc import Iterator

from parlour.chess.core.actions import Action
from parlour.chess.core.endings import REPETITIONS, digest, result_of
from parlour.chess.core.events import Attacked, Destroyed, Event
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.moves import candidates
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SIDE_NAMES, opponent
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import advance
from parlour.chess.explain.story import blow
from parlour.text import Message


def hazards(position: Position, action: Action, seen: Counter[str]) -> tuple[Message, ...]:
    """`seen` counts the game's positions so far, by their digests."""
    events: list[Event] = []
    after = advance(position, action, events)
    if after is None or after.has_lost_a_king:
        return ()
    kinds, enemy = position.rulebook.kinds, SIDE_NAMES[opponent(position.turn)]
    found = [
        Message("hazard-own-piece", kind=kinds[event.target.kind].name)
        for event in events
        if isinstance(event, Attacked) and event.target.side == event.piece.side
    ]
    # A follow-up may yet put things right, and declining it is judged in its turn.
    if after.chaser != NOBODY:
        return tuple(found)
    result = result_of(after, seen[digest(after)] + 1)
    if result is None:
        if death := _blow_to_the_king(after):
            culprit = blow(death, position.rulebook)
            found.append(Message("hazard-king", side=enemy, square=death.by.square, **culprit))
    elif result.reason == "stalemate":
        found.append(Message("hazard-stalemate", side=enemy))
    elif result.reason == "repetition":
        found.append(Message("hazard-repetition", times=REPETITIONS))
    return tuple(found)


def whole_turns(
    position: Position, first_actions: list[Action] | None = None
) -> Iterator[tuple[Position, Action, Position]]:
    """Each way to finish this turn: where its last action is taken, that action, and the end."""
    for action in sorted(candidates(position) if first_actions is None else first_actions):
        after = advance(position, action)
        if after is not None and after.chaser == NOBODY:
            yield position, action, after
        elif after is not None:
            yield from whole_turns(after)


def _possible_blows(position: Position) -> list[Action]:
    """An open Shop is hundreds of actions, which can harm only through an upkeep that hits."""
    upkeeps = (hooks_of(piece.form).upkeep for piece in position.army(position.turn))
    if any(upkeep is not None and upkeep.can_hit for upkeep in upkeeps):
        return candidates(position)
    without_shop = position.copy()
    without_shop.credits = (0, 0)
    return candidates(without_shop)


def _blow_to_the_king(position: Position) -> Destroyed | None:
    """How the side to move could destroy the other's King in this turn."""
    for before, action, after in whole_turns(position, _possible_blows(position)):
        if after.has_lost_a_king:
            events: list[Event] = []
            advance(before, action, events)
            kinds = position.rulebook.kinds
            deaths = (event for event in events if isinstance(event, Destroyed))
            return next(death for death in deaths if kinds[death.piece.kind].royal)
    return None
