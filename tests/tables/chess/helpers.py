"""Chess tables that start from a draft or a layout, and short ways to act at them."""

import json
from dataclasses import replace

import pytest

from parlour import IllegalAction
from parlour.chess.ai.bot import Answer
from parlour.chess.formats.notation import layout_text
from parlour.chess.pieces import PACKS
from parlour.chess.settings import Settings
from parlour.tables import codec
from parlour.tables.chess import commands as do
from parlour.tables.chess.scenario import Scenario, SetPosition
from parlour.tables.chess.table import RECORD, ChessTable
from parlour.tables.seats import Aids, Seat
from parlour.text.english import say

AS_WHITE = (Seat("white"), Seat("black", bot="easy"))
AS_BLACK = (Seat("white", bot="easy"), Seat("black"))
ONE_DEVICE = (Seat("white"), Seat("black"))
MEMBERS = (Seat("white", name="Ann", member=1), Seat("black", name="Ben", member=2))
BOTS = (Seat("white", bot="easy"), Seat("black", bot="normal"))

ROOKS = "white rook a1, black rook b8"
MATE_IN_ONE = "white king h1, white rook a1, black king h8, black pawn g7, black pawn h7"
"""By a1a8."""


def scenario_for(seats=AS_WHITE, *, control=None, start=None, goal=None, **settings):
    """With the aids and locks that local play or a room gives those seats."""
    people = tuple(seat.colour for seat in seats if seat.bot is None)
    is_solo, is_local = len(people) == 1, seats != MEMBERS
    fitted = Settings(owners=people, locked=("kamikaze", "jester") if is_local else ())
    aids, starts = Aids(is_solo, is_solo, is_local), {"start": start} if start else {}
    return Scenario(seats, aids, replace(fitted, **settings), control, goal=goal, **starts)


def drafting(seats=AS_WHITE, seed=1, **options):
    return ChessTable.start(scenario_for(seats, **options), seed)


def table_at(layout, seats=AS_WHITE, *, turn="white", points=(0, 0), credits=(0, 0), **options):
    """With every pack on. A King that the layout leaves out stands on h1 or h8."""
    kings = [king for king in ("white king h1", "black king h8") if king[:-2] not in layout]
    start = SetPosition(", ".join([*kings, layout]), turn, points, credits)
    return drafting(seats, **{"seed": 7, "packs": tuple(PACKS), "start": start, **options})


def seat_of(table):
    """The person on turn, or else the first."""
    return next(seat.colour for seat in (table.on_turn, *table.seats) if seat.bot is None)


def tell(table, *commands):
    """Sends each from `seat_of` the table. Returns the events of the last."""
    for command in commands:
        events = table.handle(seat_of(table), command)
    return events


def act(table, actions):
    """Plays actions for whichever side is to move, the AI's included. Returns the last events."""
    for action in actions.split():
        if table.on_turn.bot:
            events = table.job().apply(Answer(action))
        else:
            events = tell(table, do.Act(action, is_confirmed=True))
    return events


def think(table):
    """Does the table's thinking until a person is to act."""
    while job := table.job():
        job.apply(job.think())
    return table


def draft_army(table, code):
    return tell(table, do.LoadArmy(code), do.Done(is_confirmed=True))


def stored(table):
    """Its record, as JSON."""
    return json.loads(codec.encode(table.record()))


def as_assisted(record):
    """What an undo leaves of it."""
    snapshot = record["snapshot"]
    return record | {"snapshot": snapshot | {"phase": snapshot["phase"] | {"is_assisted": True}}}


def reopened(record):
    return ChessTable.resume(RECORD.read(record))


def refusal(table, command, seat=None):
    """The reason, having checked that nothing changed."""
    before = stored(table)
    with pytest.raises(IllegalAction) as raised:
        table.handle(seat or seat_of(table), command)
    assert stored(table) == before
    return str(raised.value)


def own_view(table):
    return table.private_view(seat_of(table))


def said(messages):
    return [say(message) for message in messages]


def remarks(events):
    return said(event.text for event in events)


def status(table, seat=...):
    """As that seat reads it. None is a watcher."""
    return " ".join(said(table.private_view(seat_of(table) if seat is ... else seat).status))


def headline(table):
    return table.view().ending and say(table.view().ending.headline)


def layout(table):
    return layout_text(table.position)


def army(table):
    return table.view().palette.army


def palette(table):
    return {item.kind: item for item in table.view().palette.items}


def offered(table):
    """Every action that the view offers."""
    return [option.action for option in table.view().options.legal]
