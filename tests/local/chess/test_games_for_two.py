import base64
import textwrap
import zlib

import pytest

from parlour.chess.pieces.custom import Design
from parlour.local.chess.commands import (
    CreateRoom,
    DeleteRoom,
    JoinRoom,
    LeaveRoom,
    NewGame,
    PasteRoom,
    Rematch,
)
from parlour.local.chess.games import MOST_FOR_TWO
from parlour.local.files import LoadFile
from parlour.tables.chess.commands import Act, Done, Place, Resign, SetBan
from parlour.tables.files import LARGEST_FILE
from parlour.text.english import say
from tests.local.browser import Refused, as_upload
from tests.local.chess.helpers import (
    ROOKS,
    act,
    copied,
    draft_army,
    drafting,
    english,
    exported,
    for_two,
    layout,
    listed,
    playing,
    refusal,
    shared,
    shown,
)

TEXT = copied(for_two(ROOKS))


def packed(data):
    return f"PDC2:{base64.b64encode(zlib.compress(data)).decode()}."


def test_both_people_draft_with_a_handover_after_each():
    browser = drafting()
    browser.send(CreateRoom())
    (handover,) = draft_army(browser, "king:e1,rook:e2")
    assert english(handover["text"]) == "White has drafted. Now Black drafts, on ranks 7 and 8."
    assert (handover["side"], browser.seat, browser.private.points) == ("black", "black", 43)
    assert "start in check" in refusal(browser, Done(is_confirmed=True))
    assert "settings are fixed" in refusal(browser, SetBan("rook", True))
    assert "locked" in refusal(browser, Place("jester", "e7"))
    browser.send(Place("pawn", "e7"))
    (handover,) = browser.send(Done(is_confirmed=True))
    assert (handover["side"], *map(say, browser.private.status)) == ("white", "White to move.")


def test_the_game_against_the_ai_waits_while_a_room_is_open():
    browser = playing(ROOKS)
    act(browser, "a1a2 b8b7")
    before = browser.record
    browser.send(CreateRoom())
    room = browser.local.code
    browser = browser.reload()
    browser.send(LeaveRoom())
    assert browser.record == before
    assert listed(browser) == {room: "White is drafting"}


def test_a_room_can_be_left_though_the_waiting_game_is_damaged():
    browser = playing(ROOKS)
    browser.send(CreateRoom())
    browser.records["ai"]["snapshot"] = None
    browser.send(LeaveRoom())
    assert (browser.local.code, browser.view.phase) == (None, "setup")


@pytest.mark.parametrize("typed", ["ABCDE", "abcde", " ab c-De\n", "AB\u00a0CDE\u200b"])
def test_a_code_forgives_case_and_spaces(typed):
    browser = for_two(ROOKS)
    before = shown(browser)
    browser.send(LeaveRoom())
    browser.send(JoinRoom(typed))
    assert shown(browser) == before


@pytest.mark.parametrize(("typed", "words"), [("ABC", "5 letters"), ("zzzzz", "no room ZZZZZ")])
def test_a_wrong_code_is_refused_with_the_reason(typed, words):
    assert words in refusal(for_two(ROOKS), JoinRoom(typed))


def test_deleting_the_open_room_leaves_it_and_deleting_another_does_not():
    browser = for_two(ROOKS)
    browser.send(CreateRoom())
    room = browser.local.code
    browser.send(DeleteRoom("abcde"))
    assert (browser.local.code, list(listed(browser))) == (room, [room])
    browser.send(DeleteRoom(room))
    assert (browser.local.code, listed(browser)) == (None, {})


def test_only_so_many_rooms_are_kept():
    browser = drafting()
    for _ in range(MOST_FOR_TWO):
        browser.send(CreateRoom())
    assert len(listed(browser)) == MOST_FOR_TWO
    assert "Delete one" in refusal(browser, CreateRoom())
    assert "Delete one" in refusal(browser, PasteRoom(TEXT))


def test_copied_text_carries_the_game_with_its_rules_to_another_device():
    rules = {"power": "blaster", "bans": ("queen",), "custom": Design(name="Wyrm")}
    here, there = for_two(f"{ROOKS}, white custom c3, white super e3", **rules), drafting()
    act(here, "c3c4")
    there.send(PasteRoom(copied(here)))
    assert shown(there) == shown(here)
    assert say(there.view.custom.name) == "Wyrm"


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
    browser = drafting()
    browser.send(PasteRoom(text))
    assert layout(browser) == layout(for_two(ROOKS))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        pytest.param("ABCDE", "isn’t a copied game", id="foreign"),
        pytest.param(TEXT[:201], "cut short", id="truncated"),
        pytest.param(TEXT[:99] + TEXT[103:], "damaged", id="damaged"),
        pytest.param(TEXT.replace("PDC2", "PDC3"), "newer version", id="newer"),
        pytest.param(packed(b" " * (LARGEST_FILE + 1)), "larger than 6 MB", id="oversized"),
        pytest.param(packed(b"\xff"), "isn’t text", id="not-text"),
        pytest.param(
            packed(b'{"a":' + b"[" * 100 + b"]" * 100 + b"}"), "nested too deeply", id="deep"
        ),
        pytest.param(packed(b'{"format": 1234567890123456}'), "15 digits", id="long-number"),
        pytest.param(packed(b"[]"), "wasn’t saved by", id="no-record"),
    ],
)
def test_bad_text_is_refused_with_the_cause(text, words):
    assert words in refusal(drafting(), PasteRoom(text))


def test_a_game_against_the_ai_is_neither_copied_nor_pasted():
    browser = playing(ROOKS)
    with pytest.raises(Refused, match="as a file"):
        copied(browser)
    assert "against the AI" in refusal(browser, PasteRoom(packed(shared(browser).encode())))


def test_text_that_carries_a_game_on_takes_its_place():
    here, there = for_two(ROOKS), for_two(ROOKS)
    act(there, "a1a2")
    here.send(PasteRoom(copied(there)))
    assert listed(here) == {"ABCDE": "Black to move, after 1 action"}


@pytest.mark.parametrize("command", [Act("a1a3"), Resign()], ids=["move", "resignation"])
def test_text_that_would_lose_what_happened_here_gets_a_room_of_its_own(command):
    browser = for_two(ROOKS)
    browser.send(command)
    before = listed(browser)["ABCDE"]
    browser.send(PasteRoom(TEXT))
    assert listed(browser) == {
        "ABCDE": before,
        browser.local.code: "White to move, after 0 actions",
    }
    assert len(listed(browser)) == 2


def test_a_rematch_keeps_both_armies():
    browser = drafting()
    browser.send(CreateRoom())
    draft_army(browser, "king:e1,rook:a1")
    draft_army(browser, "king:g1,giant:a2")
    code, opening = browser.local.code, layout(browser)
    act(browser, "a1a2")
    browser.send(Resign())
    (handover,) = browser.send(Rematch())
    assert (layout(browser), browser.local.code, handover["side"]) == (opening, code, "white")


def with_three_games():
    browser = playing(ROOKS)
    browser.send(PasteRoom(TEXT))
    browser.send(CreateRoom())
    return browser


@pytest.mark.parametrize(
    ("command", "fetched"),
    [
        (Place("rook", "a1"), []),
        (NewGame(), []),
        (CreateRoom(), []),
        (JoinRoom("ABCDE"), ["ABCDE"]),
        (DeleteRoom("ABCDE"), ["ABCDE"]),
        (LeaveRoom(), ["ai"]),
        (PasteRoom(copied(playing(ROOKS, code="FGHJK"))), []),
        (PasteRoom(TEXT), ["ABCDE"]),
        (LoadFile(as_upload(exported(playing(ROOKS)))), ["ai"]),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_command_fetches_only_the_games_that_it_needs(command, fetched):
    browser = with_three_games()
    browser.send(command)
    assert browser.fetched == fetched
    assert set(browser.records) == {"ai", *listed(browser)}


def test_the_profile_holds_no_game():
    assert with_three_games().profile == drafting().profile


def test_a_game_that_the_browser_has_lost_costs_no_other():
    browser = with_three_games()
    code, waiting = browser.local.code, browser.records["ai"]
    browser.records[code] = None
    del browser.records["ABCDE"]
    assert (browser.reload().local.code, browser.records["ai"]) == (code, waiting)
    assert "That game can’t be opened." in refusal(browser, JoinRoom("ABCDE"))
