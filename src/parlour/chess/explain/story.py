"""Events and results, as the messages that tell them."""

from functools import partial
from itertools import pairwise

from parlour.chess.core import events
from parlour.chess.core.effects import CAPTURE, LINK
from parlour.chess.core.endings import Result
from parlour.chess.core.events import Destroyed, Event, Moved, Survived
from parlour.chess.core.kinds import Rulebook
from parlour.chess.core.status import PieceState
from parlour.text import Message, Text


def ending(result: Result) -> tuple[Message, Message]:
    """A headline, and a sentence that explains it."""
    winner = result.winner or "nobody"
    headline = Message("ending", reason=Message(f"ending-{result.reason}"), winner=winner)
    return headline, Message(f"ending-{result.reason}-why", winner=winner)


def tell(log: list[Event], rulebook: Rulebook) -> tuple[Message, ...]:
    """One sentence for each event that a player would remark on."""
    steps: list[Event] = []
    for previous, event in pairwise([None, *log]):
        if event is not None and not _is_implied(event, previous):
            steps += event.moves if isinstance(event, events.Rearranged) else [event]
    return tuple(filter(None, (_sentence(event, rulebook) for event in steps)))


def blow(event: Survived | Destroyed, rulebook: Rulebook) -> dict[str, Text]:
    """The values that name what hit a piece, as in "the Bomber's blast"."""
    return {"by": rulebook.kinds[event.by.form].name, "cause": Message(f"cause-{event.cause}")}


def _is_implied(event: Event, previous: Event | None) -> bool:
    """It goes without saying that a captor lands on its victim's square."""
    return (
        isinstance(event, Moved)
        and isinstance(previous, Destroyed)
        and previous.cause == CAPTURE
        and (previous.by.id, previous.piece.square) == (event.piece.id, event.piece.square)
    )


def _sentence(event: Event, rulebook: Rulebook) -> Message | None:
    about = partial(_about, rulebook)
    match event:
        case Moved():
            return about(f"story-{event.how}", event.piece, origin=event.origin)
        case events.Used(is_announced=True, target=None):
            return about(f"ability-{event.ability}-story", event.piece, target=event.square)
        case events.Used(is_announced=True):
            return about(f"ability-{event.ability}-story", event.piece, event.target)
        case Survived() | Destroyed():
            return _hit(event, rulebook)
        case events.Spawned():
            return about(f"story-{event.how}", event.piece)
        case events.Sold():
            return about("story-sold", event.piece, points=event.points)
        case events.Transformed():
            form = rulebook.kinds[event.piece.form].name
            return about(f"story-{event.how}", event.before, form=form)
        case events.Changed() if event.target and event.target.square == event.piece.square:
            # The target is its victim, whose square it has just taken.
            return about(f"story-{event.how}", event.piece, event.target, other_square="gone")
        case events.Changed() if event.how:
            return about(f"story-{event.how}", event.piece, event.target)
    return None


def _hit(event: Survived | Destroyed, rulebook: Rulebook) -> Message:
    about = partial(_about, rulebook)
    if isinstance(event, Survived):
        if (event.lost, event.cause) == ("shield", CAPTURE):
            return about("story-bounced", event.by, event.piece)
        return about("story-survived", event.piece, lost=event.lost, **blow(event, rulebook))
    if event.cause == CAPTURE:
        return about("story-captured", event.by, event.piece)
    if event.cause == LINK:
        return about("story-died-with-host", event.piece, host=rulebook.kinds[event.by.kind].name)
    return about("story-destroyed", event.piece, **blow(event, rulebook))


def _about(
    rulebook: Rulebook,
    key: str,
    piece: PieceState,
    other: PieceState | None = None,
    /,
    **values: Text | int,
) -> Message:
    """Every log entry stores its story, so a piece is flat values and not a message."""
    kinds = rulebook.kinds
    values |= {"side": piece.side, "kind": kinds[piece.kind].name, "square": piece.square}
    if other is not None:
        values |= {"other_side": other.side, "other": kinds[other.kind].name}
        values.setdefault("other_square", other.square)
    return Message(key, **values)
