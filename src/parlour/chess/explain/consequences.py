"""What an action would do besides its casualties, so that a player can choose between two."""

from collections.abc import Iterator

from parlour.chess.core.actions import Action, origin_of
from parlour.chess.core.events import Changed, Event, Transformed
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SQUARE_NAMES
from parlour.chess.core.turn import until_chance
from parlour.text import Message


def consequences(position: Position, action: Action) -> Iterator[Message]:
    """Of a piece's legal action."""
    events: list[Event] = []
    actor, after = position.piece_at(origin_of(action)), until_chance(position, action, events)
    assert after is not None
    if (piece := after.find(actor.id)) is not None:
        key = "consequence-stays" if piece.square == actor.square else "consequence-goes"
        yield Message(key, kind=actor.kind.name, square=SQUARE_NAMES[piece.square])
        counter = piece.form.counter
        if counter is not None and piece.status.counter != actor.status.counter:
            yield Message("consequence-counts", name=counter.label, count=piece.status.counter)
    yield from _changes(position, events)
    if after.fate is not None and after.fate.piece == actor.id:
        yield Message("consequence-morphs")
    if after.chaser == actor.id:
        yield Message("consequence-follows-up")


def _changes(position: Position, events: list[Event]) -> Iterator[Message]:
    kinds = position.rulebook.kinds
    for event in events:
        match event:
            case Changed(how="converted", piece=piece):
                yield Message("consequence-joins", kind=kinds[piece.kind].name, side=piece.side)
            case Changed(how="stunned", piece=piece):
                yield Message("consequence-stunned", kind=kinds[piece.kind].name)
            case Transformed(before=old, piece=new):
                name, form = kinds[old.form].name, kinds[new.form].name
                yield Message("consequence-becomes", kind=name, form=form)
