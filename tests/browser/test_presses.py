"""One press is one command, whatever the timing and the layout."""

import pytest
from playwright.sync_api import expect

from parlour.local.chess.commands import CreateRoom
from parlour.tables.chess.commands import RandomArmy
from tests.browser.chess.driver import Chess
from tests.browser.ludo import Ludo
from tests.browser.pages import DESKTOP, set_press_gap
from tests.local.chess.helpers import act, drafting, playing

HOLD_REPLIES = """{
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  let gate = Promise.resolve();
  window.holdReplies = () => { gate = new Promise((resolve) => { window.release = resolve }) };
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(listener) { set.call(this, (event) => gate.then(() => listener(event))) },
  });
}"""


def hotseat():
    table = drafting()
    table.send(CreateRoom())
    table.send(RandomArmy())
    return table


def middle(button):
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press_twice(chess, press, *, is_reply_late):
    """The second press comes before the first one's reply, or just after it."""
    if is_reply_late:
        chess.page.evaluate("holdReplies()")
    press()
    set_press_gap(chess.page, 150)
    if not is_reply_late:
        chess.settle()
    press()
    set_press_gap(chess.page, 1000)
    chess.page.evaluate("window.release?.()")
    chess.settle()


@pytest.mark.parametrize("is_reply_late", [False, True])
@pytest.mark.parametrize(
    ("way", "size"), [("click", DESKTOP), ("Enter", DESKTOP), ("tap", (320, 568))]
)
def test_done_twice_ends_only_whites_draft(pages, way, size, is_reply_late):
    chess = Chess.open(pages, hotseat(), size=size, touch=way == "tap", scripts=[HOLD_REPLIES])
    page, point = chess.page, middle(chess.button("Done"))
    chess.button("Done").focus()
    press = {
        "click": lambda: page.mouse.click(*point),
        "tap": lambda: page.touchscreen.tap(*point),
        "Enter": lambda: page.keyboard.press("Enter"),
    }[way]
    press_twice(chess, press, is_reply_late=is_reply_late)
    expect(chess.dialog).to_contain_text("Pass the device to Black")
    chess.press("Black is ready")
    chess.has_pills("Phase: Setup", "Turn: Black")
    expect(chess.dialog).to_be_hidden()


def test_a_held_enter_and_a_slow_double_click_go_through_no_question(pages):
    chess = Chess.open(pages, playing("white pawn a2, black pawn g7"))
    chess.button("Resign").focus()
    for _ in range(2):
        chess.page.keyboard.down("Enter")
    chess.page.keyboard.up("Enter")
    expect(chess.dialog).to_contain_text("Resign?")
    chess.press("Cancel")
    chess.button("Resign").dblclick()
    expect(chess.dialog).to_contain_text("Resign?")


@pytest.mark.parametrize("is_reply_late", [False, True])
def test_create_room_twice_makes_one_room(pages, is_reply_late):
    chess = Chess.open(pages, scripts=[HOLD_REPLIES])
    chess.press("Play with friends", "Rooms")
    point = middle(chess.button("New room"))
    press_twice(chess, lambda: chess.page.mouse.click(*point), is_reply_late=is_reply_late)
    assert len(chess.saved().local.games) == 1


def test_a_double_click_on_a_cards_cancel_plays_no_move_beneath_it(pages):
    chess = Chess.open(pages, playing("white cannibal d4, black pawn d5"))
    chess.move("d4d5")
    point = middle(chess.question.get_by_role("button", name="Cancel"))
    selected = chess.marked("selected")
    press_twice(chess, lambda: chess.page.mouse.click(*point), is_reply_late=False)
    expect(chess.question).to_be_hidden()
    assert (chess.saved().view.actions, chess.marked("selected")) == (0, selected)


def test_ludos_new_game_twice_keeps_its_undo(pages):
    ludo = Ludo.open(pages, {"red": [10]})
    ludo.new_game_button.click()
    ludo.expect_new_game()
    set_press_gap(ludo.page, 150)
    ludo.new_game_button.click()
    ludo.notices.get_by_role("button", name="Undo").click()
    ludo.expect_token(1, "cell 11")
    assert ludo.commands() == ["new-game", "load-file"]


def test_undo_twice_takes_back_two_turns(pages):
    table = playing("white pawn a2, black pawn g7")
    act(table, "a2a3 g7g6 a3a4 g6g5 a4a5 g5g4")
    chess = Chess.open(pages, table, scripts=[HOLD_REPLIES])
    point = middle(chess.button("Undo"))
    press_twice(chess, lambda: chess.page.mouse.click(*point), is_reply_late=True)
    chess.shows("a3, white pawn")


def test_only_a_whole_click_outside_closes_a_dialog_and_never_one_with_a_text_field(pages):
    chess = Chess.open(pages)
    mouse = chess.page.mouse
    chess.press("Options")
    mouse.move(*middle(chess.dialog.get_by_role("heading", name="Options")))
    mouse.down()
    mouse.move(5, 5)
    mouse.up()
    chess.press("Piece Creator")
    chess.field("Name").fill("Wyrm")
    mouse.click(5, 5)
    expect(chess.field("Name")).to_have_value("Wyrm")
    chess.press("Back")
    mouse.click(5, 5)
    expect(chess.dialog).to_be_hidden()
