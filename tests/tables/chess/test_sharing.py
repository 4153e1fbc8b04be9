"""A game that leaves the device takes nothing of the profile with it."""

import json
import re
from dataclasses import replace

from parlour.chess.pieces.custom import Design
from parlour.tables.chess import commands as do
from parlour.tables.chess import rooms
from parlour.tables.chess.profile import Army
from tests.tables.chess.helpers import (
    EASY,
    act,
    as_upload,
    at_level,
    copied,
    draft_army,
    drafting,
    layout,
)

FOX = Design("Fox")
OWNER = replace(EASY, design=FOX, armies=(Army("Secret", "king:e1"),), achievements=("rat",))


def shared(table):
    return table.answer(do.ExportFile(is_shared=True)).text


def room_with(white):
    table = drafting(profile=OWNER)
    table.handle(do.CreateRoom())
    draft_army(table, white)
    draft_army(table, "king:e1,rook:h1")
    return table


def test_a_shared_file_and_room_text_hold_the_game_alone():
    table = room_with("king:e1,rook:a1")
    act(table, "a1a2")
    for each in (table, drafting(profile=OWNER)):
        text = shared(each)
        assert json.loads(text)["profile"] is None
        assert not re.search("Fox|Secret|kamikaze|easy|PDC1", text)
    settings = rooms.from_text(copied(table)).settings
    assert (settings.custom, settings.locked) == (None, ())
    assert table.view().settings.custom == FOX


def test_a_drafted_custom_piece_travels_with_its_game():
    table, friend = room_with("king:e1,custom:a1"), drafting(50, at_level("hard"))
    friend.handle(do.LoadFile(as_upload(shared(table))))
    assert layout(friend) == layout(table)
    assert friend.view().settings.custom == FOX
    assert (friend.profile().design, friend.profile().preferences.level) == (None, "hard")
