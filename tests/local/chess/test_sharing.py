"""A game that leaves the device takes nothing of the profile with it."""

import json
import re

from msgspec.structs import replace

from parlour.chess.pieces import DRAFTABLE
from parlour.chess.pieces.custom import Design
from parlour.local.chess import copied_text
from parlour.local.chess.commands import (
    CreateRoom,
    DeleteRoom,
    JoinRoom,
    LeaveRoom,
    PasteRoom,
)
from parlour.local.chess.profile import SavedArmy
from parlour.local.files import LoadFile
from parlour.tables.chess.commands import LookBack, Place, SaveDesign
from parlour.text.english import say
from tests.local.browser import Browser, as_upload
from tests.local.chess.helpers import (
    EASY,
    act,
    copied,
    draft_army,
    drafting,
    exported,
    for_two,
    layout,
    load,
    palette,
    preferring,
    shared,
    unpacked,
)

FOX = Design("Fox")
OWNER = replace(EASY, design=FOX, armies=(SavedArmy("Secret", "king:e1"),), achievements=("rat",))


def played_with(white):
    browser = drafting(profile=OWNER)
    browser.send(CreateRoom())
    draft_army(browser, white)
    draft_army(browser, "king:e1,rook:h1")
    return browser


def test_a_shared_file_and_room_text_hold_the_game_alone():
    browser = played_with("king:e1,rook:a1")
    act(browser, "a1a2")
    for each in (browser, drafting(profile=OWNER)):
        text = shared(each)
        assert set(json.loads(text)) <= {"parlour", "format", "game", "code"}
        assert not re.search("Fox|Secret|kamikaze|easy", text)
    assert unpacked(copied(browser)) == json.loads(shared(browser))
    assert browser.view.settings.custom == FOX


def test_a_drafted_custom_piece_travels_with_its_game():
    browser, friend = played_with("king:e1,custom:a1"), drafting(50, preferring(level="hard"))
    load(friend, shared(browser))
    assert layout(friend) == layout(browser)
    assert friend.view.settings.custom == FOX
    assert (friend.local.design, friend.local.preferences.level) == (None, "hard")


def test_a_game_that_arrives_takes_this_devices_locks_except_on_what_is_drafted():
    owner = drafting(profile=replace(EASY, achievements=("first-win", "joke")))
    owner.send(CreateRoom())
    owner.send(Place("jester", "a1"))
    pasted, loaded = drafting(50), drafting(50)
    pasted.send(PasteRoom(copied(owner)))
    load(loaded, shared(owner))
    copy = Browser("chess", record=json.loads(shared(owner))["game"])
    for friend in (pasted, loaded, copy):
        assert (friend.view.settings.locked, layout(friend)) == (("kamikaze",), layout(owner))


def test_a_draft_whose_ai_shares_the_locks_arrives_with_the_ais_army_whole():
    browsers = (drafting(seed, preferring(side="black")) for seed in range(50))
    owner = next(each for each in browsers if each.think() or "jester" in layout(each))
    friend = drafting()
    load(friend, shared(owner).replace('"owners":["black"]', '"owners":["white","black"]'))
    assert layout(friend) == layout(owner)


def test_what_was_bought_and_lost_stays_in_the_game_so_that_its_history_replays():
    unlocked = replace(EASY, achievements=("first-win",))
    options = {"points": (20, 0), "credits": (2, 0), "custom": FOX, "profile": unlocked}
    owner, friend = for_two("black rook a8, white pawn g2", **options), drafting(50)
    act(owner, "custom@a2 a8a2 kamikaze@b2 a2b2")
    friend.send(PasteRoom(copied(owner)))
    assert friend.ask(LookBack(3)) == owner.ask(LookBack(3))


def test_a_custom_piece_that_alone_could_stop_a_mate_stays_in_the_shop():
    bans = tuple(kind.key for kind in DRAFTABLE)
    options = {"points": (0, 3), "credits": (0, 1), "custom": FOX, "bans": bans}
    owner, friend = for_two("white rook a1, black pawn g7, black pawn h7", **options), drafting(50)
    act(owner, "a1a8")
    friend.send(PasteRoom(copied(owner)))
    assert (friend.view.phase, palette(friend)) == ("play", ["custom"])


def test_a_game_that_comes_back_has_its_undrafted_custom_piece_again():
    owner, friend = played_with("king:e1,rook:a1"), drafting(50)
    friend.send(PasteRoom(copied(owner)))
    act(friend, "a1a2")
    owner.send(PasteRoom(copied(friend)))
    assert (owner.view.actions, owner.view.settings.custom) == (1, FOX)


def test_the_saved_custom_piece_is_in_the_palette_of_every_draft_that_is_opened():
    browser = drafting()
    browser.send(CreateRoom())
    first = browser.local.code
    browser.send(CreateRoom())
    browser.send(SaveDesign(FOX))
    friend = drafting(50)
    file = exported(friend)
    friend.send(CreateRoom())
    for command in (
        LeaveRoom(),
        LoadFile(as_upload(file)),
        JoinRoom(first),
        PasteRoom(copied(friend)),
        DeleteRoom(friend.local.code),
    ):
        browser.send(command)
        assert (browser.view.settings.custom, "custom" in palette(browser)) == (FOX, True), command


def test_a_custom_pieces_name_cant_reverse_the_log():
    owner = for_two("white custom c3, black pawn d4", custom=Design("Imp"))
    act(owner, "c3d4")
    file = exported(owner).replace("Imp", "Imp\u202e")
    for command in (PasteRoom(copied_text.pack(file)), LoadFile(as_upload(file))):
        friend = drafting(50)
        friend.send(command)
        assert "Imp" in say(friend.ask(LookBack(1)).line.story[0])
        assert "u202e" not in ascii(friend.view)
