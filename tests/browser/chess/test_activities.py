"""The lessons, the puzzles, the Ladder and the daily challenge, as a page shows them."""

from datetime import date, timedelta

from playwright.sync_api import expect

from parlour.content import daily
from parlour.local.chess.activities import puzzles
from parlour.local.chess.profile import Profile
from parlour.tables.chess.commands import Act
from parlour.tables.clocks import TimeControl
from tests.browser import axe
from tests.browser.chess.driver import Chess
from tests.browser.chess.test_fit import Screens
from tests.browser.chess.test_study import is_at
from tests.browser.pages import NOTE_READIES
from tests.local.chess.activities.helpers import progress, right_actions
from tests.local.chess.helpers import ROOKS, drafting, playing

TASK, BUTTONS = ".exercise", ".panels .controls"

LOCAL_TIME = """{
  const Real = Date;
  window.Date = class extends Real {
    constructor(...given) { super(...(given.length > 0 ? given : [localStorage.now ?? 0])) }
  };
}"""
"""Playwright's own clock would also replace the times of presses."""


def task(chess):
    return chess.page.get_by_role("region", name="Task")


def test_a_newcomer_takes_the_first_lesson_and_leaves_a_ladder_game_for_later(pages):
    chess = Chess.on_a_phone(pages, drafting(profile=Profile()))
    page, screens = chess.page, Screens(chess)
    chess.press("Take a two-minute lesson")
    is_at(chess, "Lesson")
    screens.check(TASK, ".palette", BUTTONS)
    for name, square in ("Bomber", "c2"), ("Rook", "d1"), ("Queen", "e2"):
        chess.place(name, square)
    chess.press("Done")
    assert chess.marked("target") == ["c6"]

    chess.move("c5b5")
    expect(page.locator(".wrong-try")).to_contain_text("You have no piece on c6.")
    chess.reload()
    chess.shows("c5, white bomber")
    chess.wait_for_turn()
    assert axe.violations(page) == []
    chess.move("c5c6")
    screens.check(TASK, BUTTONS)
    chess.press("Next")
    chess.shows("d5, black bomber")
    chess.wait_for_turn()
    chess.pick("d1 d5 d5")
    chess.press("Next")
    chess.shows("a3, black pawn")
    chess.wait_for_turn()
    chess.move("e2e8")
    expect(task(chess)).to_contain_text("Checkmate!")

    chess.press("Meet your first opponent")
    assert axe.violations(page) == []
    chess.press("Draft against this army")
    is_at(chess, "Ladder")
    chess.shows("e8, black king")
    screens.check(".opponent", ".draft-buttons")
    chess.press("Random army", "Done")
    board = chess.pieces()

    home = page.context.new_page()
    page.close()
    home.goto("/")
    home.get_by_role("link", name="Continue your game against Old Fuse").click()
    chess = Chess(home)
    chess.press("Continue the game")
    is_at(chess, "Ladder")
    assert chess.pieces() == board
    chess.press("Your game")
    expect(home.get_by_role("region", name="Ready armies")).to_be_visible()


def test_try_it_leads_from_a_piece_to_its_board_and_back(pages):
    chess = Chess.open(pages)
    chess.hit(chess.palette_item("Giant"))
    chess.press("Try it: Giant")
    expect(task(chess)).to_contain_text("Giant · 1 of")
    chess.press("Piece Almanac", "Super", "Try it: Blaster")
    expect(task(chess)).to_contain_text("Blaster · 1 of")
    chess.page.go_back()
    expect(chess.dialog).to_contain_text("Gravity Well")
    chess.press("Close", "Your game")
    is_at(chess, "Point Draft Chess")
    chess.press("Options", "Piece Creator")
    chess.field("Name").fill("Wyrm")
    chess.press("Try it")
    is_at(chess, "Practice")
    chess.shows("d3, white Wyrm")
    chess.says("Your piece is on d3.")
    chess.press("Back")
    expect(chess.field("Name")).to_have_value("Wyrm")
    chess.reload()
    chess.press("Options", "Piece Creator")
    expect(chess.field("Name")).to_have_value("Wyrm")


def test_a_link_opens_its_page_from_another_activity(pages):
    chess = Chess.open(pages)
    chess.page.goto("/chess#lesson=giant")
    is_at(chess, "Lesson")
    chess.page.goto("/chess#puzzles")
    is_at(chess, "Point Draft Chess")
    chess.press("Solve a puzzle")
    is_at(chess, "Puzzle")


def plain_solution_on(day):
    """The moves of that date's puzzle, or None unless each is one piece's step to one square."""
    table, moves = puzzles.start(daily.puzzle_on(day), seed=1), []
    while not table.playing().is_settled:
        action = right_actions(table)[0]
        same = [
            each for each in table.view().options.legal if each.action.replace("*", "") == action
        ]
        if len(same) != 1 or len(action) != 4 or "giant" in table.scenario.start.layout:
            return None
        moves.append(action)
        table.handle(table.player, Act(action))
        while job := table.job():
            job.apply(job.think())
    return None if any(entry.luck for entry in table.history.entries) else moves


def test_a_daily_puzzle_solved_by_keys_after_midnight_counts_for_its_own_date(pages):
    day, moves = next(
        (day, moves)
        for day in (date(2027, 3, number) for number in range(1, 28))
        if (moves := plain_solution_on(day))
    )
    game = playing(ROOKS, control=TimeControl(60, 0))
    options = {"zone": "Pacific/Auckland", "scripts": (NOTE_READIES, LOCAL_TIME)}
    page = Chess.open(pages, game, **options).page
    page.evaluate(f"localStorage.now = '{day}T23:59'")
    page.goto("/")
    expect(page.get_by_role("link", name="Continue chess")).to_be_visible()
    page.get_by_role("link", name="Today’s chess challenge").click()
    chess = Chess(page)
    expect(chess.dialog).to_contain_text(f"{day.day} March 2027")
    assert page.evaluate("readies") == 0, "The clock of the player's own game must not run."
    assert axe.violations(page) == []
    chess.press("Solve it")
    is_at(chess, "Puzzle")

    page.evaluate(f"localStorage.now = '{day + timedelta(1)}T00:01'")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(chess.button("Today’s challenge")).to_be_visible()
    for move in moves:
        chess.wait_for_turn(daily.puzzle_on(day).turn)
        chess.square(move[:2]).press("Enter")
        chess.square(move[2:]).press("Enter")
        chess.settle()
    expect(chess.button("Daily challenge")).to_be_focused()
    chess.press("Copy result")
    expect(chess.field("Copied result")).to_have_value(
        f"Point Draft Chess, {day.day} March 2027\n🧩 Puzzle: Solved on try 1, with no hint\n"
        "⚔️ Draft: Not won yet\n🔥 Streak: 1 day"
    )
    chess.press("Today’s challenge")
    expect(chess.dialog).to_contain_text(f"{day.day + 1} March 2027")
    expect(chess.button("Solve it")).to_be_visible()
    assert set(progress(chess.saved()).daily_puzzles) == {day}
    page.goto("/")
    expect(page.get_by_role("link", name="Keep your streak of 1 day")).to_be_visible()
