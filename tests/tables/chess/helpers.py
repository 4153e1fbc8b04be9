"""Chess tables that start from a layout, and short ways to act at them."""

import base64
import itertools
from dataclasses import replace

import pytest

from parlour import IllegalAction
from parlour.chess.formats.notation import layout_text
from parlour.chess.game import set_up
from parlour.chess.pieces import PACKS
from parlour.chess.settings import Settings
from parlour.tables import codec
from parlour.tables.chess import achievements
from parlour.tables.chess import commands as do
from parlour.tables.chess.play import Play
from parlour.tables.chess.profile import Preferences, Profile
from parlour.tables.chess.saved import RECORD
from parlour.tables.chess.sitting import Sitting
from parlour.tables.chess.table import ChessTable
from parlour.tables.clocks import Clock
from parlour.tables.table import Replaced

EASY = Profile(preferences=Preferences(level="easy"))
MATE_IN_ONE = "white king h1, white rook a1, black king h8, black pawn g7, black pawn h7"
"""By a1a8."""


def seeds(first=1):
    return itertools.count(first).__next__


def drafting(seed=1, profile=EASY):
    return ChessTable.open(None, profile, seeds(seed))


def playing(
    layout, *, room=None, control=None, points=(0, 0), credits=(0, 0), profile=EASY, **settings
):
    """White is to move. A King that the layout leaves out stands on h1 or h8."""
    kings = [king for king in ("white king h1", "black king h8") if king[:-2] not in layout]
    locked = achievements.locked(profile.achievements)
    rules = Settings(tuple(PACKS), hotseat=room is not None, locked=locked, **settings)
    setup = set_up(", ".join([*kings, layout]), rules, "white", points, credits)
    clock = Clock.set_to(control) if control else None
    return ChessTable(Sitting(7, rules, Play.begin(setup, 7), clock, room), profile, seeds(100))


def in_room(layout, **options):
    """Both sides are played by hand."""
    return playing(layout, room="ABCDE", **options)


def act(table, actions):
    """Play actions for whichever side is to move, the AI's included. Returns the last events."""
    for action in actions.split():
        if table.view().awaits_ai:
            events = table.job().apply(action)
        else:
            events = table.handle(do.Act(action, is_confirmed=True))
    return events


def think(table):
    """Do the table's thinking until a person is to act."""
    while job := table.job():
        job.apply(job.think())


def stored(table):
    """As the browser keeps it."""
    return {
        "record": RECORD.write(table.record()),
        "profile": codec.encode(table.profile(), Profile),
    }


def reopened(slot):
    slot = codec.parse(codec.dump(slot))
    profile = codec.decode(slot["profile"], Profile, "profile")
    return ChessTable.open(RECORD.read(slot["record"]), profile, seeds(200))


def refusal(table, command):
    """The reason, having checked that nothing changed."""
    before = stored(table)
    with pytest.raises(IllegalAction) as raised:
        table.handle(command)
    assert stored(table) == before
    return str(raised.value)


def layout(table):
    return layout_text(Sitting.restore(table.record()).position)


def earned(table):
    return {trophy.name for trophy in table.view().profile.trophies if trophy.is_earned}


def at_level(level):
    return replace(EASY, preferences=Preferences(level=level))


def offered(table):
    """Every action that the view offers."""
    return [option.action for option in table.view().options.legal]


def draft_army(table, code):
    """Draft the army and finish the draft. Returns the events of Done."""
    table.handle(do.LoadArmy(code))
    return table.handle(do.Done(is_confirmed=True))


def as_upload(data):
    """Text or bytes, as the browser sends a file."""
    return base64.b64encode(data.encode() if isinstance(data, str) else data).decode()


def exported(table):
    return table.answer(do.ExportFile()).text


def copied(table):
    return table.answer(do.CopyRoom()).text


def way_back(events):
    """The `Replaced` among a command's events, if there is one."""
    return next((event for event in events if isinstance(event, Replaced)), None)


def load(table, text):
    """Returns the way back, if the file replaced anything."""
    return way_back(table.handle(do.LoadFile(as_upload(text))))


def preview(table, text):
    return table.answer(do.PreviewFile(as_upload(text))).lines


def shared(table):
    return table.answer(do.ExportFile(is_shared=True)).text


def room_codes(table):
    return sorted(room.code for room in table.view().profile.rooms)


def palette(table):
    """The kinds that can be drafted or bought."""
    return [ware.kind for ware in table.view().wares if ware.lock is None]
