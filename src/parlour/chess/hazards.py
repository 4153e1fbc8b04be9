"""What a player would want to be told before taking a legal action."""

from collections.abc import Iterator

from parlour.chess.actions import Action
from parlour.chess.endings import REPETITIONS, digest, result_of
from parlour.chess.events import Attacked, Destroyed, Event
from parlour.chess.position import Position
from parlour.chess.squares import SIDE_NAMES, opponent
from parlour.chess.status import NOBODY
from parlour.chess.turn import advance, successors


def hazards(position: Position, action: Action, seen: tuple[str, ...]) -> list[str]:
    """`seen` holds the digests of the game's positions so far."""
    events: list[Event] = []
    after = advance(position, action, events)
    if after is None or after.has_lost_a_king:
        return []
    kinds, enemy = position.rulebook.kinds, SIDE_NAMES[opponent(position.turn)].title()
    found = [
        f"That attacks your own {kinds[event.target.kind].name}."
        for event in events
        if isinstance(event, Attacked) and event.target.side == event.piece.side
    ]
    # A follow-up may yet put things right, and declining it is judged in its turn.
    if after.chaser != NOBODY:
        return found
    result = result_of(after, seen.count(digest(after)) + 1)
    if result is None:
        if blow := _blow_to_the_king(after):
            culprit = f"the {kinds[blow.by.form].name}'s {blow.cause} on {blow.by.square}"
            found.append(f"{enemy} could then destroy your King, with {culprit}.")
    elif result.reason == "stalemate":
        found.append(f"{enemy} would have no legal action: a draw by stalemate.")
    elif result.reason == "repetition":
        found.append(f"The position would have stood {REPETITIONS} times: a draw by repetition.")
    return found


def whole_turns(position: Position) -> Iterator[tuple[Position, Action, Position]]:
    """Each way to finish this turn: where its last action is taken, that action, and the end."""
    for action, after in successors(position):
        if after.chaser == NOBODY:
            yield position, action, after
        else:
            yield from whole_turns(after)


def _blow_to_the_king(position: Position) -> Destroyed | None:
    """How the side to move could destroy the other's King in this turn."""
    for before, action, after in whole_turns(position):
        if after.has_lost_a_king:
            events: list[Event] = []
            advance(before, action, events)
            kinds = position.rulebook.kinds
            deaths = (event for event in events if isinstance(event, Destroyed))
            return next(death for death in deaths if kinds[death.piece.kind].royal)
    return None
