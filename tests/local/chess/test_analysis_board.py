"""The position editor, and the analysis board that it leads to."""

import random

import pytest

from parlour.chess.core.squares import SQUARE_NAMES
from parlour.local.chess.study import OpenBoard, OpenEmptyBoard, SharePosition
from parlour.local.driver import Driver
from parlour.local.temporary import OpenLink
from parlour.tables.chess.commands import Erase, Relocate, ResetSetup, Resign, Undo, UndoDraft
from parlour.tables.chess.editor import Put, SetPurses, SetState, SetTurn
from parlour.text.english import say
from tests.local.browser import Refused
from tests.local.chess.helpers import MATE_IN_ONE, act, drafting, earned, for_two, refusal, shown

KINGS = "white king h1, black king h8"
ANALYSE = OpenBoard("analysis", 0, "white")


def editing(layout=KINGS):
    browser = drafting().open_temporary(OpenEmptyBoard())
    for entry in filter(None, layout.split(", ")):
        browser.send(Put(*entry.split()))
    return browser


def on(browser, square):
    return next((each for each in browser.view.board.pieces if square in each.squares), None)


def notes(browser, square):
    return [say(note) for note in on(browser, square).notes]


@pytest.mark.parametrize(
    ("layout", "flaw"),
    [
        ("", "There is no white King."),
        ("white king a1", "There is no black King."),
        (f"{KINGS}, white pawn a8", "The Pawn on a8 would have promoted."),
        (f"{KINGS}, white rook a8", "It is white's turn, but the black King is in check."),
    ],
)
def test_an_impossible_position_says_what_is_wrong_and_goes_no_further(layout, flaw):
    browser = editing(layout).reload()
    assert say(browser.private.status[0]) == f"Not yet possible: {flaw}"
    for query in (ANALYSE, OpenBoard("practice", 0, "white"), SharePosition(0)):
        with pytest.raises(Refused, match=flaw):
            browser.ask(query)


def test_a_piece_takes_the_place_of_others_and_a_king_is_moved():
    browser = editing(f"{KINGS}, white pawn a2, black rook b1, black giant a2, white king e4")
    assert sorted(each.piece.kind for each in browser.view.board.pieces) == [
        "giant",
        "king",
        "king",
    ]
    assert "off the board" in refusal(browser, Put("white", "giant", "h4"))
    browser.send(Relocate("b1", "c5"))
    browser.send(Erase("e4"))
    assert (on(browser, "d4").piece.kind, on(browser, "e4")) == ("giant", None)


def test_both_supers_have_the_power_that_was_last_placed():
    browser = editing(f"{KINGS}, white transmuter a1")
    browser.send(SetState("a1", "charge", "9"))
    browser.send(Put("black", "blaster", "a8"))
    assert (browser.view.settings.power, notes(browser, "a1")) == ("blaster", ["charged"])


def test_clearing_the_board_can_be_undone_after_a_reload():
    browser = editing()
    before = browser.view.board
    browser.send(ResetSetup())
    assert browser.reload().view.board.pieces == ()
    browser.send(UndoDraft())
    assert browser.view.board == before


@pytest.mark.parametrize(
    ("pieces", "field", "value", "note"),
    [
        ("white rook d4", "shield", "1", "shielded from one hit"),
        ("white rook d4", "stun", "2", "stunned for 2 turns"),
        ("white bishop c4, white pawn d4", "curse", "1", "cursed: reaches one square"),
        ("white witch d4", "charge", "2", "charging: 2 of 3"),
        ("white ninja d4", "cooldown", "1", "no follow-up for 1 turn"),
        ("white cannibal d4", "counter", "3", "lunches: 3"),
        ("white shapeshifter d4", "form", "rook", "in the form of the Rook"),
        ("white checker d4", "crown", "1", "crowned: goes backward too"),
        ("white mutant d4", "learned", "knight", "also moves like the Knight"),
        ("white prankster d4", "copied", "rook", "now moves like the Rook"),
        ("white parasite a1, white rook d4", "link", "3", "if it dies, so does the Parasite on a1"),
        ("black rook d5, white hunter d4", "target", "3", "locked on to the Rook on d5"),
    ],
)
def test_a_state_that_is_set_goes_with_the_position_into_its_link(pieces, field, value, note):
    browser = editing(f"{KINGS}, {pieces}")
    browser.send(SetState("d4", field, value))
    friend = drafting().open_temporary(OpenLink(browser.ask(SharePosition(0)).fragment))
    assert note in notes(friend, "d4")
    assert (friend.local.temporary.purpose, friend.view.board) == ("analysis", browser.view.board)


def test_a_state_that_the_piece_cannot_have_is_refused():
    assert "can’t have 'charge=1'" in refusal(editing(), SetState("h1", "charge", "1"))


def test_both_sides_move_and_take_back_and_nothing_is_earned():
    browser = editing(f"{MATE_IN_ONE}")
    browser.send(SetTurn("black"))
    browser.send(SetPurses((0, 3), (0, 1)))
    browser.open_temporary(ANALYSE)
    act(browser, "pawn@b7 a1a8")
    assert (say(browser.view.ending.headline), earned(browser)) == ("Checkmate — White wins", set())
    browser.send(Undo())
    assert (browser.view.actions, browser.view.turn) == (1, "white")
    browser.tell(type="analyse", id=1, revision=browser.revision)
    (best,) = Driver(browser.session).analysis.think().lines
    assert (best.action, best.ends_in, say(best.reason)) == ("a1a8", 1, "It is checkmate.")
    assert best.tenths > 0


def test_a_position_in_the_middle_of_a_turn_is_analysed_and_shared():
    browser = for_two("white ninja d4, black pawn d5, black pawn d7")
    act(browser, "d4d5 d5d7")
    browser.send(Resign())
    link = browser.ask(SharePosition(1)).fragment
    for query in (OpenBoard("analysis", 1, "white"), OpenLink(link)):
        browser.leave_temporary().open_temporary(query)
        act(browser, "end")
        browser.reload().send(Undo())
        assert browser.view.chaser is not None


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_set_up_reopens_and_is_played_by_the_ai(seed):
    browser, rng = editing(), random.Random(seed)
    kinds = [entry.key for entry in browser.guide.almanac if entry.key != "king"]
    for _ in range(30):
        square, fields = rng.choice(list(browser.local.editor.fields.items()) or [("a1", ())])
        field = rng.choice(fields) if fields and rng.random() < 0.5 else None
        if field:
            browser.send(SetState(square, field.name, rng.choice(field.choices)[0]))
        else:
            home = rng.choice([each for each in SQUARE_NAMES[8:56] if each[0] < "g"])
            browser.send(Put(rng.choice(("white", "black")), rng.choice(kinds), home))
    before = shown(browser)
    assert shown(browser.reload()) == before
    while browser.local.editor.flaw:
        checker = next(each for each in browser.view.board.pieces if each.gives_check)
        browser.send(Erase(checker.piece.square))
    browser.open_temporary(OpenBoard("practice", 0, "black")).think()
    assert browser.view.turn == "black"


def test_the_editor_drops_the_count_to_a_fifty_move_draw():
    browser = editing(f"{KINGS}, white rook a1")
    browser.temporary["record"]["snapshot"]["position"]["quiet_turns"] = 100
    assert browser.reload().open_temporary(ANALYSE).view.phase == "play"
