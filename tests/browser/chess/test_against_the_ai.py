"""The AI's levels, and the buttons around a game against it."""

import pytest
from playwright.sync_api import expect

from parlour.chess.ai.levels import LEVELS, budget_for
from parlour.chess.ai.skills import SKILLS
from tests.browser.chess.driver import Chess
from tests.local.chess.helpers import MATE_IN_ONE, act, for_two, playing, preferring

PAWNS = "white pawn a2, white pawn b2, white pawn c2, white pawn d2, black pawn g7, black pawn f7"

# An update with no id is the AI's. It and all that follows it wait until `release()`.
WITHHOLD_THE_AI = """() => {
  const send = WebSocket.prototype.send;
  window.withheld = [];
  WebSocket.prototype.send = function (text) {
    WebSocket.prototype.send = send;
    const deliver = this.onmessage;
    this.onmessage = (event) => {
      const { type, id } = JSON.parse(event.data);
      if (withheld.length > 0 || (type === "update" && id === null)) withheld.push(event);
      else deliver(event);
    };
    window.release = () => {
      this.onmessage = deliver;
      withheld.forEach(deliver);
    };
    send.call(this, text);
  };
}"""


def test_every_level_answers_while_the_page_stays_live(pages):
    chess = Chess.open(pages, playing(PAWNS))
    for level, file in zip(LEVELS, "abcd", strict=True):
        chess.field("AI level").select_option(level)
        chess.settle()
        chess.page.evaluate(WITHHOLD_THE_AI)
        chess.move(f"{file}2{file}3")
        chess.press("Piece Almanac", "Close")
        chess.says("Black is thinking…")
        chess.page.evaluate("release()")
        chess.wait_for_turn()
        assert chess.saved().local.preferences.level == level
    expect(chess.moves).to_have_count(2 * len(LEVELS))


def test_black_drafts_second_and_plays_from_its_own_side_of_the_board(pages):
    chess = Chess.open(pages)
    chess.press("Options", "Settings")
    chess.choose("Play as", "Black")
    expect(chess.page.locator(".game > .sidebar .status")).to_contain_text("You play Black.")
    chess.press("Close")
    assert chess.bottom_left() == "h8"
    expect(chess.square("e7")).to_have_attribute("tabindex", "0")
    chess.palette_item("Pawn").hover()
    token = ".portrait polygon"
    own_colour = chess.palette_item("Pawn").locator(token).get_attribute("fill")
    expect(chess.page.locator(f".inspector {token}")).to_have_attribute("fill", own_colour)
    assert sum("white" in each for each in chess.pieces()) > 1
    chess.place("Pawn", "a7")
    chess.press("Done", "Done anyway")
    chess.wait_for_turn("black")
    chess.says("Your move.")
    chess.drag("a7", "a6")
    chess.wait_for_turn("black")
    assert [entry["side"] for entry in chess.saved().record["log"][1:]] == [
        "white",
        "black",
        "white",
    ]
    chess.press("Undo")
    chess.reload()
    chess.shows("a7, black pawn")
    expect(chess.log.get_by_role("listitem")).to_have_count(1)
    assert chess.bottom_left() == "h8"


def test_undo_drops_an_answer_that_comes_late(pages):
    chess = Chess.open(pages, playing(PAWNS))
    before = chess.pieces()
    chess.page.evaluate(WITHHOLD_THE_AI)
    chess.move("a2a4")
    chess.page.wait_for_function("() => withheld.length > 0")
    chess.button("Undo").click()
    chess.page.evaluate("release()")
    chess.wait_for_turn()
    assert chess.pieces() == before
    assert chess.saved().view.actions == 0


def test_undo_gives_back_a_purchase(pages):
    chess = Chess.open(pages, playing(PAWNS, neutrals=True, points=(5, 0), credits=(1, 0)))
    chess.press("Shop (1)")
    chess.place("Knight", "b1")
    chess.wait_for_turn()
    chess.has_pills("Points left: 2")
    chess.press("Undo")
    chess.shows("b1, empty")
    chess.has_pills("Points left: 5")
    expect(chess.button("Shop (1)")).to_be_visible()
    expect(chess.button("Undo")).to_be_disabled()


def test_a_hint_points_at_the_mate_and_a_rematch_keeps_the_army(pages):
    chess = Chess.open(pages, playing(MATE_IN_ONE))
    chess.press("Hint")
    chess.says("Hint: look at the Rook on a1.")
    assert chess.marked("hint") == ["a1"]
    chess.press("Hint")
    chess.says("Hint: Rook on a1. Move to a8. It is checkmate.")
    assert chess.marked("hint") == ["a8"]
    chess.move("a1a8")
    expect(chess.result).to_contain_text("White beat Easy AI (Black), assisted")
    chess.press("Undo")
    chess.says("Your move")
    expect(chess.page.locator(".marker.hint")).to_have_count(0)
    chess.move("a1a8")
    chess.press("Rematch")
    chess.has_pills("Phase: Play")
    assert [each for each in chess.pieces() if "white" in each] == [
        "a1, white rook",
        "h1, white king",
    ]


@pytest.mark.parametrize("code", [None, "ABCDE"], ids=["against the AI", "hotseat"])
def test_a_new_game_can_be_undone_and_resigning_is_confirmed_first(pages, code):
    game = playing(PAWNS, code=code)
    act(game, "a2a4 g7g5")
    chess = Chess.open(pages, game)
    chess.press("New game")
    chess.has_pills("Phase: Setup")
    chess.press("Undo")
    chess.shows("a4, white pawn", "g5, black pawn")
    chess.press("Resign", "Cancel")
    chess.has_pills("Phase: Play")
    chess.press("Resign", "Resign")
    expect(chess.result).to_contain_text("White resigned.")
    chess.press("New game")
    chess.has_pills("Phase: Setup")


def test_the_history_can_be_stepped_through_but_not_played_from(pages):
    game = playing(PAWNS)
    act(game, "a2a4 g7g5 b2b4 f7f5")
    chess = Chess.open(pages, game)
    present = chess.pieces()
    chess.press("Step back")
    chess.shows("f7, black pawn", "b4, white pawn")
    chess.press("First position")
    chess.says("Looking back: action 0 of 4.")
    chess.move("c2c4")
    chess.page.keyboard.press("]")
    chess.shows("a4, white pawn", "g7, black pawn")
    expect(chess.story).to_contain_text("to a4.")
    chess.press("Last position")
    chess.says("Your move.")
    assert chess.pieces() == present


def test_a_near_draw_is_warned_of(pages):
    game = for_two(PAWNS)
    act(game, "h1g1 h8g8 g1h1 g8h8 h1g1 h8g8 g1h1")
    chess = Chess.open(pages, game)
    expect(chess.cautions).to_contain_text("A third time is a draw.")
    chess.move("g8h8")
    expect(chess.question).to_contain_text("a draw by repetition")


def test_experts_strength_is_set_by_its_slider_and_reaches_the_search(pages):
    chess = Chess.open(
        pages, playing("white pawn a2, black pawn a7", profile=preferring(level="expert"))
    )
    chess.press("Options", "Settings")
    chess.field("Expert’s strength").fill("3")
    expect(chess.dialog).to_contain_text("Expert’s strength: 3")
    chess.press("Weaker")
    expect(chess.dialog).to_contain_text("Expert’s strength: 2")
    game = chess.saved()
    act(game, "a2a3")
    game.ready()
    assert game.session.job.think.request.player == budget_for("expert", 2)


def test_a_skill_is_chosen_and_its_ai_resigns_a_hopeless_game(pages):
    chess = Chess.open(pages, playing("white queen c2, white rook a1, white rook b1"))
    chess.field("AI level").select_option("skill")
    chess.says("The AI plays at skill")
    chess.press("Options", "Settings")
    chess.field("Skill").fill(str(SKILLS[-2]))
    chess.press("Close")
    chess.move("a1a2")
    chess.says("Black offers to resign.")
    chess.press("Accept resignation")
    expect(chess.result).to_contain_text("Black resigned.")
    assert chess.saved().view.seats[1].skill == SKILLS[-2]


def test_the_ai_answers_an_offer_of_a_draw(pages):
    chess = Chess.open(pages, playing("white pawn a2, black queen d8"))
    chess.press("Draw", "Offer draw")
    chess.says("Black declined the draw.")
    expect(chess.button("Draw")).to_be_disabled()


def test_a_hint_to_use_a_power_names_its_button(pages):
    layout = "white super a3 ready, white pawn h3, black rook g8, black pawn g7"
    chess = Chess.open(pages, playing(layout, power="pawn-promoter"))
    chess.press("Hint")
    chess.says("Hint: look at")
    chess.press("Hint")
    chess.says("Hint: press “Promote (a3)”, then pick h3.")
