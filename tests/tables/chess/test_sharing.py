"""A game that leaves the device takes nothing of the profile with it."""

import json
import re
from dataclasses import replace

from parlour.chess.pieces import DRAFTABLE
from parlour.chess.pieces.custom import Design
from parlour.tables.chess import commands as do
from parlour.tables.chess import rooms
from parlour.tables.chess.profile import Army
from parlour.tables.chess.saved import RECORD
from parlour.tables.chess.table import ChessTable
from tests.tables.chess.helpers import (
    EASY,
    act,
    as_upload,
    at_level,
    copied,
    draft_army,
    drafting,
    exported,
    in_room,
    layout,
    load,
    palette,
    seeds,
    shared,
)

FOX = Design("Fox")
OWNER = replace(EASY, design=FOX, armies=(Army("Secret", "king:e1"),), achievements=("rat",))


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


def test_a_game_that_arrives_takes_this_devices_locks_except_on_what_is_drafted():
    owner = drafting(profile=replace(EASY, achievements=("first-win", "joke")))
    owner.handle(do.CreateRoom())
    owner.handle(do.Place("jester", "a1"))
    pasted, loaded = drafting(50), drafting(50)
    pasted.handle(do.PasteRoom(copied(owner)))
    load(loaded, shared(owner))
    copy = ChessTable.open(RECORD.read(json.loads(shared(owner))["game"]), None, seeds())
    for friend in (pasted, loaded, copy):
        assert (friend.view().settings.locked, layout(friend)) == (("kamikaze",), layout(owner))


def test_what_was_bought_and_lost_stays_in_the_game_so_that_its_history_replays():
    unlocked = replace(EASY, achievements=("first-win",))
    options = {"points": (20, 0), "credits": (2, 0), "custom": FOX, "profile": unlocked}
    owner, friend = in_room("black rook a8, white pawn g2", **options), drafting(50)
    act(owner, "custom@a2 a8a2 kamikaze@b2 a2b2")
    friend.handle(do.PasteRoom(copied(owner)))
    assert friend.answer(do.Review(3)) == owner.answer(do.Review(3))


def test_a_custom_piece_that_alone_could_stop_a_mate_stays_in_the_shop():
    bans = tuple(kind.key for kind in DRAFTABLE)
    options = {"points": (0, 3), "credits": (0, 1), "custom": FOX, "bans": bans}
    owner, friend = in_room("white rook a1, black pawn g7, black pawn h7", **options), drafting(50)
    act(owner, "a1a8")
    friend.handle(do.PasteRoom(copied(owner)))
    assert (friend.view().phase, palette(friend)) == ("play", ["custom"])


def test_a_game_that_comes_back_has_its_undrafted_custom_piece_again():
    owner, friend = room_with("king:e1,rook:a1"), drafting(50)
    friend.handle(do.PasteRoom(copied(owner)))
    act(friend, "a1a2")
    owner.handle(do.PasteRoom(copied(friend)))
    assert (owner.view().actions, owner.view().settings.custom) == (1, FOX)


def test_the_saved_custom_piece_is_in_the_palette_of_every_draft_that_is_opened():
    table = drafting()
    table.handle(do.CreateRoom())
    first = table.view().room
    table.handle(do.CreateRoom())
    table.handle(do.SaveDesign(FOX))
    friend = drafting(50)
    file = exported(friend)
    friend.handle(do.CreateRoom())
    for command in (
        do.LeaveRoom(),
        do.LoadFile(as_upload(file)),
        do.JoinRoom(first),
        do.PasteRoom(copied(friend)),
        do.DeleteRoom(friend.view().room),
    ):
        table.handle(command)
        assert (table.view().settings.custom, "custom" in palette(table)) == (FOX, True), command


def test_a_custom_pieces_name_cant_reverse_the_log():
    sly = Design("Imp\u202e")
    owner = in_room("white custom c3, black pawn d4", custom=sly, profile=replace(EASY, design=sly))
    act(owner, "c3d4")
    assert "\u202e" in owner.view().log[0].story[0]
    for command in (do.PasteRoom(copied(owner)), do.LoadFile(as_upload(exported(owner)))):
        friend = drafting(50)
        friend.handle(command)
        assert "Imp" in friend.view().log[0].story[0]
        assert "u202e" not in ascii(friend.view())
