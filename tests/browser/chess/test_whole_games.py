"""From an empty draft to the result, by every kind of input."""

import pytest
from playwright.sync_api import expect

from parlour.chess.ai.bot import SearchRequest, Situation, answer
from parlour.chess.formats.state import state_of
from parlour.tables.chess.commands import Act
from parlour.tables.chess.table import RECORD, ChessTable
from tests.browser.chess.devices import SIMULATED_PAD, Gamepad, Keyboard, Pointer
from tests.browser.chess.driver import Chess
from tests.local.browser import Browser, Refused

MOST_MOVES = 16


def winning_line(start):
    """Easy's replies follow from the seed, so a short win can be found ahead of the page."""
    lines = (try_to_win(Browser("chess", **start.storage), seed) for seed in range(500))
    return next(filter(None, lines))


def try_to_win(game, seed):
    line = []
    while len(line) < MOST_MOVES and game.view.ending is None:
        position = state_of(ChessTable.resume(RECORD.read(game.record)).position)
        situation = Situation(game.view.settings, position, frozenset())
        line.append(answer(SearchRequest(situation, "normal", seed)).action)
        try:
            game.send(Act(line[-1]))
        except Refused:
            return None
        game.think()
    ending = game.view.ending
    return line if ending and ending.winner == "white" else None


def test_a_drafted_army_beats_easy(pages):
    chess = Chess.open(pages, webgl=True)
    expect(chess.board).to_have_attribute("data-drawn", "3d")
    chess.place("Queen", "c2 d2 e2 f2")
    chess.place("Rook", "a1")
    chess.place("Pawn", "b2 g2")
    chess.press("Done")
    chess.wait_for_turn()
    for move in winning_line(chess.saved()):
        chess.move(move)
        chess.wait_for_turn()
    expect(chess.result).to_contain_text("White wins")
    chess.has_pills("Phase: Game over")
    result, board = chess.result.bounding_box(), chess.board.bounding_box()
    assert result["x"] + result["width"] <= board["x"]


@pytest.mark.parametrize(
    ("opener", "device"),
    [
        pytest.param(Chess.on_a_phone, Pointer, id="touch"),
        pytest.param(Chess.open, Keyboard, id="keyboard"),
        pytest.param(Chess.open, Gamepad, id="gamepad"),
    ],
)
def test_one_device_is_enough_for_a_whole_game(pages, opener, device):
    chess = opener(pages, scripts=[SIMULATED_PAD])
    button, palette_item, square = chess.button, chess.palette_item, chess.square
    hand = device(chess)
    for control in (
        *map(button, ["Play with friends", "Rooms", "New room", "Play"]),
        *(
            palette_item("Rook"),
            square("a1"),
            *map(button, ["Done", "Done anyway"]),
            button("Black is ready"),
        ),
        *(palette_item("Pawn"), square("d7"), square("e7"), square("f7")),
        *(
            *map(button, ["Done", "Done anyway"]),
            button("White is ready"),
            square("a1"),
            square("a8"),
        ),
    ):
        hand.press(control)
    expect(chess.result).to_contain_text("Checkmate — White wins")
    expect(chess.result).to_be_in_viewport()
    hand.press(button("New game"))
    chess.has_pills("Phase: Setup")
