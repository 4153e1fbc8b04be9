"""The review, past games, links, and the analysis board."""

import re

from playwright.sync_api import expect

from parlour.local.chess.study import ShareChallenge
from parlour.tables.chess.commands import LoadArmy, Resign
from parlour.tables.links import ShareGame
from tests.browser import axe, storage
from tests.browser.chess.driver import Chess
from tests.browser.chess.test_fit import Screens
from tests.local.chess.helpers import ROOKS, act, drafting, playing


def lost_queen():
    game = playing("white queen d1, white pawn a2, black rook b8, black pawn e6, black pawn g7")
    act(game, "d1d5 e6d5")
    game.send(Resign())
    return game


def is_at(chess, title):
    expect(chess.page.get_by_role("heading", level=1)).to_have_text(title)
    chess.settle()


def test_a_review_leads_to_another_try_which_leaves_the_finished_game_as_it_was(pages):
    chess = Chess.on_a_phone(pages, lost_queen())
    storage.past_games(chess.page, "chess", 1)
    before = storage.entries(chess.page)
    chess.press("Review")
    moment = chess.page.locator(".moments li")
    expect(moment).to_contain_text(re.compile("d1–d5.*A blunder by White.*It allowed.*Queen"))
    assert axe.violations(chess.page) == []
    Screens(chess).check(".graph")
    chess.press("Show")
    chess.shows("d1, white queen")
    assert chess.marked("played") == ["d5"]

    chess.press("Try again from here")
    is_at(chess, "Practice")
    chess.move("d1d2")
    expect(chess.moves).to_have_count(2)
    chess.reload()
    chess.shows("d2, white queen")
    chess.page.go_back()
    is_at(chess, "Point Draft Chess")
    expect(moment).to_be_visible()
    chess.press("Close the review")
    expect(chess.moves).to_contain_text(["d1–d5", "e6×d5"])
    assert storage.entries(chess.page) == before

    chess.press("New game", "Options", "Past games")
    expect(chess.dialog).to_contain_text("Easy AI (Black) beat White. Resignation.")
    chess.press("Review")
    is_at(chess, "Replay")
    chess.press("Pieces")
    expect(chess.page.get_by_role("row", name="Queen")).to_contain_text("1 turn")


def test_links_open_beside_the_game_in_another_tab_and_a_damaged_one_says_so(pages):
    own, challenger = Chess.open(pages, playing(ROOKS)), drafting()
    challenger.send(LoadArmy("king:e1,giant:a2"))
    fragment = lost_queen().ask(ShareGame()).fragment
    page = own.page.context.new_page()
    page.goto(f"/chess#{fragment}")
    friend = Chess(page)
    is_at(friend, "Replay")
    expect(friend.result).to_contain_text("Black wins")
    own.move("a1a2")
    expect(own.moves).to_have_count(2)
    before = own.saved().record

    page.goto(f"/chess#{challenger.ask(ShareChallenge('white')).fragment}")
    is_at(friend, "Challenge")
    friend.shows("a8, black giant")
    friend.press("Random army", "Done", "Options", "Settings")
    friend.choose("AI level", "Hard")
    expect(own.field("AI level")).to_have_value("hard")
    friend.press("Close", "Your game")
    friend.shows("a2, white rook")
    assert own.saved().record["log"] == before["log"]

    page.goto(f"/chess#{fragment[:-30]}")
    expect(friend.notices).to_contain_text("That link can’t be opened. It is cut short")
    friend.shows("a2, white rook")


def test_a_position_is_set_up_analysed_and_played(pages):
    chess = Chess.on_a_phone(pages)
    chess.press("Options", "Analysis board")
    is_at(chess, "Editor")
    for side, kind, square in (
        ("White", "King", "g6"),
        ("White", "Rook", "a1"),
        ("Black", "King", "g8"),
    ):
        chess.says("There is no")
        chess.choose("Side to place", side)
        chess.press(kind)
        chess.pick(square)
    chess.pick("a1")
    chess.field("Shield").select_option("Yes")
    expect(chess.badge("a1", "shield")).to_be_visible()
    assert axe.violations(chess.page) == []

    chess.press("Analyse")
    is_at(chess, "Analysis")
    expect(chess.page.locator(".reason")).to_contain_text("It is checkmate.")
    assert axe.violations(chess.page) == []
    chess.hit(chess.button(re.compile(r"^\+#1")))
    chess.shows("a8, white rook")
    chess.press("Take back", re.compile("^Play from here"))
    is_at(chess, "Practice")
    chess.move("a1a8")
    expect(chess.result).to_contain_text("White wins")
    chess.press("Your game")
    chess.has_pills("Phase: Setup")
    assert chess.saved().profile["achievements"] == []
