import base64
import textwrap
import zlib
from dataclasses import replace

import pytest

from parlour import IllegalAction
from parlour.chess.pieces.custom import Design
from parlour.tables.chess import commands as do
from parlour.tables.chess.profile import ParkedGame
from parlour.tables.chess.rooms import LARGEST_STATE, MOST_ROOMS
from tests.tables.chess.helpers import (
    EASY,
    act,
    copied,
    draft_army,
    drafting,
    in_room,
    layout,
    playing,
    refusal,
    reopened,
    stored,
)

ROOKS = "white rook a1, black rook b8"
TEXT = copied(in_room(ROOKS))


def listed(table):
    return {room.code: room.summary for room in table.view().profile.rooms}


def packed(data):
    return f"PDC1:{base64.b64encode(zlib.compress(data)).decode()}."


def test_both_people_draft_with_a_handover_after_each():
    table = drafting()
    table.handle(do.CreateRoom())
    (handover,) = draft_army(table, "king:e1,rook:e2")
    assert (handover.side, table.view().points, table.job()) == ("black", 43, None)
    assert "start in check" in refusal(table, do.Done(is_confirmed=True))
    assert "settings are fixed" in refusal(table, do.SetBan("rook", True))
    assert "locked" in refusal(table, do.Place("jester", "e7"))
    table.handle(do.Place("pawn", "e7"))
    (handover,) = table.handle(do.Done(is_confirmed=True))
    assert (handover.side, table.view().status) == ("white", "White to move.")


def test_the_game_against_the_ai_waits_while_a_room_is_open():
    table = playing(ROOKS)
    act(table, "a1a2 b8b7")
    before = stored(table)["record"]
    table.handle(do.CreateRoom())
    room = table.view().room
    table = reopened(stored(table))
    table.handle(do.LeaveRoom())
    assert stored(table)["record"] == before
    assert listed(table) == {room: "White is drafting"}


def test_a_room_can_be_left_though_the_waiting_game_is_damaged():
    profile = replace(EASY, parked=(ParkedGame(None, "", "PDC1:AAAA."),))
    table = in_room(ROOKS, profile=profile)
    table.handle(do.LeaveRoom())
    assert (table.view().room, table.view().phase) == (None, "setup")


@pytest.mark.parametrize("typed", ["ABCDE", "abcde", " ab c-De\n", "AB\u00a0CDE\u200b"])
def test_a_code_forgives_case_and_spaces(typed):
    table = in_room(ROOKS)
    before = table.view()
    table.handle(do.LeaveRoom())
    table.handle(do.JoinRoom(typed))
    assert table.view() == before


@pytest.mark.parametrize(("typed", "words"), [("ABC", "5 letters"), ("zzzzz", "no room ZZZZZ")])
def test_a_wrong_code_is_refused_with_the_reason(typed, words):
    assert words in refusal(in_room(ROOKS), do.JoinRoom(typed))


def test_deleting_the_open_room_leaves_it_and_deleting_another_does_not():
    table = in_room(ROOKS)
    table.handle(do.CreateRoom())
    room = table.view().room
    table.handle(do.DeleteRoom("abcde"))
    assert (table.view().room, list(listed(table))) == (room, [room])
    table.handle(do.DeleteRoom(room))
    assert (table.view().room, listed(table)) == (None, {})


def test_only_so_many_rooms_are_kept():
    table = drafting()
    for _ in range(MOST_ROOMS):
        table.handle(do.CreateRoom())
    assert len(listed(table)) == MOST_ROOMS
    assert "Delete one" in refusal(table, do.CreateRoom())
    assert "Delete one" in refusal(table, do.PasteRoom(TEXT))


def test_copied_text_carries_the_game_with_its_rules_to_another_device():
    rules = {"power": "blaster", "bans": ("queen",), "custom": Design(name="Wyrm")}
    here, there = in_room(f"{ROOKS}, white custom c3, white super e3", **rules), drafting()
    act(here, "c3c4")
    there.handle(do.PasteRoom(copied(here)))
    assert there.view() == here.view()
    assert there.view().custom.name == "Wyrm"


@pytest.mark.parametrize(
    "text",
    [
        "\r\n".join(textwrap.wrap(TEXT, 60)),
        "\n".join(f"> {line}" for line in textwrap.wrap(TEXT, 3)),
        f"\ufeffHere is our game: “{TEXT}” Your move!",
        TEXT.rstrip(".="),
    ],
    ids=["wrapped", "quoted", "among-words", "unpunctuated"],
)
def test_pasted_text_forgives_what_mail_and_chat_do_to_it(text):
    table = drafting()
    table.handle(do.PasteRoom(text))
    assert layout(table) == layout(in_room(ROOKS))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        pytest.param("ABCDE", "isn’t a copied game", id="foreign"),
        pytest.param(TEXT[:201], "cut short", id="truncated"),
        pytest.param(TEXT[:99] + TEXT[103:], "damaged", id="damaged"),
        pytest.param(TEXT.replace("PDC1", "PDC2"), "newer version", id="newer"),
        pytest.param(packed(b" " * 2 * LARGEST_STATE), "larger than 2 MB", id="oversized"),
        pytest.param(packed(b"[]"), "should be an object", id="no-record"),
    ],
)
def test_bad_text_is_refused_with_the_cause(text, words):
    assert words in refusal(drafting(), do.PasteRoom(text))


def test_a_game_against_the_ai_is_neither_copied_nor_pasted():
    table = playing(ROOKS)
    with pytest.raises(IllegalAction, match="as a file"):
        copied(table)
    table.handle(do.CreateRoom())
    assert "against the AI" in refusal(table, do.PasteRoom(table.profile().parked[0].text))


def test_text_that_carries_a_game_on_takes_its_place():
    here, there = in_room(ROOKS), in_room(ROOKS)
    act(there, "a1a2")
    here.handle(do.PasteRoom(copied(there)))
    assert listed(here) == {"ABCDE": "Black to move, after 1 action"}


@pytest.mark.parametrize("command", [do.Act("a1a3"), do.Resign()], ids=["move", "resignation"])
def test_text_that_would_lose_what_happened_here_gets_a_room_of_its_own(command):
    table = in_room(ROOKS)
    table.handle(command)
    before = listed(table)["ABCDE"]
    table.handle(do.PasteRoom(TEXT))
    assert listed(table) == {"ABCDE": before, table.view().room: "White to move, after 0 actions"}
    assert len(listed(table)) == 2
