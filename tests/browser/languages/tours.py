"""Walks through every screen in English. At each one it yields the page, and a name for it."""

import re

from playwright.sync_api import expect

from parlour.local.chess.profile import Profile
from tests.browser.chess.driver import NO_FULLSCREEN, Chess
from tests.browser.chess.test_activities import LOCAL_TIME
from tests.browser.languages.reading import NOTE_CANVAS_TEXT
from tests.browser.ludo import Ludo
from tests.browser.online.visitor import Visitor, new_room
from tests.browser.pages import FROZEN
from tests.local.browser import as_json
from tests.local.chess.helpers import act, busy_hotseat, drafting, playing
from tests.local.ludo.test_replays import finished_game

HOST, GUEST, WATCHER = "Юля", "Женя", "Лиля"
"""With no Latin letters, so that they aren't taken for English."""


def _loaded(page):
    expect(page.locator(".loading")).to_have_count(0)
    return page


def _dialogs(chess, *routes):
    """Each route is the buttons that lead to a page of the dialog."""
    for route in routes:
        chess.press(*route.split(" > "))
        yield _loaded(chess.page), route
        chess.press("Close")


def home(pages, server, **screen):
    pages.tolerate("404")
    page = pages.open("/", **screen)
    expect(page.get_by_text("Play Ludo")).to_be_visible()
    yield page, "first visit"
    page.goto("/chess")
    Chess(page).press("Random army")
    page.goto("/r/ZZZZZZ")
    page.get_by_role("button", name="Join").click()
    expect(page.locator(".entrance .error")).not_to_be_empty()
    yield page, "no such room"


def ludo(pages, server, **screen):
    options = {"scripts": [NOTE_CANVAS_TEXT], **screen}
    game = Ludo.open(pages, **options)
    page = game.page
    yield page, "first visit"
    for name in ("Game", "Settings", "Dice", "Saves"):
        game.options(name)
        yield _loaded(page), name
    page.keyboard.press("Escape")
    for name in ("Play with friends", "Choose who plays"):
        page.get_by_role("button", name=name).click()
        yield _loaded(page), name

    position = {"dice": [6], "red": [10, 20, -1, 55], "blue": [3], "rules": ("safe-cells",)}
    game = Ludo.open(pages, position, time_scale=FROZEN, preferences={"hints": True}, **options)
    game.roll_button.click()
    expect(game.turn).to_have_text("Red — choose a token")
    yield game.page, "a choice"

    position = {"dice": [5], "red": [-1, -1, 55, 55]}
    game = Ludo.open(pages, position, time_scale=FROZEN, **options)
    game.roll_button.click()
    expect(game.status).to_contain_text("no legal move")
    yield game.page, "no move"
    game = Ludo.open(pages, {"turn": "yellow"}, time_scale=FROZEN, **options)
    expect(game.turn).to_have_text("Yellow bot is thinking…")
    yield game.page, "a bot's turn"


def ludo_result(pages, server, **screen):
    record = as_json(finished_game()[0].record())
    game = Ludo.open(pages, record=record, scripts=[NOTE_CANVAS_TEXT], time_scale=FROZEN, **screen)
    page = game.page
    expect(game.result).to_be_visible()
    yield page, "result"
    for name in ("Share", "Check the dice"):
        game.result.get_by_role("button", name=name).click()
        yield _loaded(page), name
        page.keyboard.press("Escape")
    game.options("Saves")
    yield page, "Saves"
    game.dialog.get_by_role("button", name="Past games").click()
    expect(game.dialog.get_by_role("button", name="Replay")).to_be_visible()
    yield page, "Past games"
    game.dialog.get_by_role("button", name="Replay").click()
    expect(page.get_by_label("Place in the game")).to_be_visible()
    yield page, "Replay"


def chess_draft(pages, server, **screen):
    chess = Chess.open(pages, drafting(profile=Profile()), scripts=[NO_FULLSCREEN], **screen)
    page = chess.page
    yield page, "first visit"
    chess.place("Giant", "a2")
    chess.place("Bomber", "d1")
    yield page, "a piece in hand"
    chess.pick("e5")
    yield page, "a refusal"
    chess.press("Done")
    yield page, "points left"
    chess.press("Cancel", "Fullscreen")
    yield page, "fullscreen"
    chess.press("Exit fullscreen")
    yield from _dialogs(chess, "Packs", "Armies", "Achievements", "Play with friends")
    chess.press("Piece Almanac")
    for chapter in ("Standard", "Chaos", "Super"):
        chess.choose("Chapter", chapter)
        yield page, f"Almanac, {chapter}"


def chess_options(pages, server, **screen):
    chess = Chess.open(pages, drafting(), **screen)
    page = chess.page
    names = "Ban Modes", "Fair terms", "Piece Creator", "Load Offline File", "Upcoming"
    yield from _dialogs(chess, "Options", *(f"Options > {name}" for name in names))
    yield from _dialogs(chess, "Options > Playable copy and backup", "Options > Settings > 5+3")
    chess.press("Random army", "Options")
    with page.expect_download() as saved:
        chess.press("Save Offline File")
    yield page, "Save Offline File"
    chess.press("Load Offline File")
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": saved.value.path().read_bytes()}
    page.locator("input[type=file]").set_input_files(file)
    expect(chess.button("Load this file")).to_be_visible()
    yield page, "a file's preview"
    chess.press("Close", "Play with friends", "Rooms", "New room")
    yield page, "Rooms"
    chess.press("Play")
    yield from _dialogs(chess, "Options > Fair terms > Blind")
    chess.press("Random army", "Done")
    yield page, "the handover"


def chess_game(pages, server, **screen):
    game = playing("white rook a1, white knight c3, black bomber a5, black pawn g7, black queen d6")
    act(game, "a1a5 g7g6")
    chess = Chess.open(pages, game, **screen)
    page = chess.page
    chess.pick("c3")
    yield page, "a piece chosen"
    chess.press("Threats", "Hint")
    chess.says("Hint: look at")
    yield page, "threats and a hint"
    for name in ("Draw", "Resign"):
        chess.press(name)
        yield page, name
        chess.press("Cancel")
    chess.press("Resign", "Resign")
    yield page, "result"
    yield from _dialogs(chess, "Share", "Options > Past games")
    chess.press("Review")
    expect(page.get_by_text("The review is ready.")).to_be_attached()
    yield page, "Review"
    chess.press("Pieces")
    yield page, "Review, Pieces"
    chess.press("Close the review", "Analysis board")
    expect(chess.button(re.compile("^Play from here"))).to_be_visible()
    yield page, "Analysis board"
    chess.press("Your game", "New game", "Options", "Analysis board")
    chess.pick("e1")
    yield page, "Editor"


def chess_for_two(pages, server, **screen):
    chess = Chess.open(pages, busy_hotseat(), scripts=[NO_FULLSCREEN], **screen)
    page = chess.page
    yield page, "clocks and powers"
    chess.pick("g4 g5")
    yield page, "move or eat"
    chess.press("Cancel", "Shop (1)")
    yield page, "Shop"
    chess.press("Cancel")
    page.keyboard.press("Escape")
    chess.square("d4").press("Enter")
    chess.square("d5").press("Enter")
    expect(chess.button("End turn")).to_be_visible()
    yield page, "a follow-up"
    chess.press("Fullscreen")
    yield page, "fullscreen"


def chess_activities(pages, server, **screen):
    chess = Chess.open(pages, drafting(profile=Profile()), scripts=[LOCAL_TIME], **screen)
    page = chess.page
    page.evaluate("localStorage.now = '2027-03-14T12:00'")
    chess.reload()
    chess.press("More to play")
    for name in ("Lessons", "Puzzles", "Ladder", "Daily"):
        chess.press(name)
        yield _loaded(page), name
    chess.press("Solve it")
    expect(page.get_by_role("region", name="Task")).to_be_visible()
    yield page, "a puzzle"
    chess.press("More to play", "Lessons", "Bomber")
    chess.shows("g1, white king")
    chess.move("g1h1")
    expect(page.locator(".wrong-try")).not_to_be_empty()
    yield page, "a wrong try"
    chess.press("More to play", "Ladder", "Draft against this army")
    expect(page.locator(".opponent")).to_be_visible()
    yield page, "a Ladder draft"
    chess.press("Random army", "Done")
    chess.wait_for_turn()
    chess.press("Resign", "Resign")
    yield page, "a Ladder result"


def ludo_room(pages, server, **screen):
    host = Visitor(pages, new_room(server, "ludo"), [NOTE_CANVAS_TEXT], **screen)
    page = host.page
    expect(page.get_by_label("Your name")).to_be_visible()
    yield page, "the way in"
    host.enter(HOST, "Red")
    guest = Visitor(pages, host.path, **screen).enter(GUEST, "Blue")
    watcher = Visitor(pages, host.path, **screen).enter(WATCHER)
    expect(host.watchers).to_contain_text(WATCHER)
    yield page, "the host's lobby"
    yield guest.page, "a guest's lobby"
    host.press("Start game", "Emotes")
    yield page, "Emotes"
    host.press("Good luck")
    expect(watcher.members).to_be_visible()
    yield watcher.page, "watching"
    server.clock.skip(45_000)
    guest.press("Emotes", "Hello")
    expect(page.get_by_role("region", name="Warning")).to_be_visible()
    yield page, "a warning"
    yield guest.page, "a wait"
    host.press("Room", "Move to another device", "Back to the lobby")
    yield page, "Room"
    guest.page.goto("/")
    expect(guest.page.locator(".return-link")).to_contain_text(HOST)
    yield guest.page, "the way back"


def chess_room(pages, server, **screen):
    host = Visitor(pages, new_room(server, "chess"), **screen).enter(HOST, "White")
    guest = Visitor(pages, host.path, **screen).enter(GUEST, "Black")
    white, black, page = Chess(host.page), Chess(guest.page), host.page
    white.press("3 days", "Choose terms", "Blind")
    for term in ("Takebacks", "Handicap"):
        white.choose(term, "ON")
    yield page, "Fair terms"
    white.press("Close")
    yield page, "lobby"
    white.press("Start game")
    for player, square in (white, "a2"), (black, "a7"):
        player.place("Pawn", square)
        yield player.page, f"a blind draft at {square}"
        player.press("Done", "Done anyway")
    white.says("Your move")
    white.move("a2a3")
    white.press("Take back")
    expect(black.button("Allow takeback")).to_be_visible()
    yield guest.page, "a takeback"
    yield from _dialogs(white, "Room", "Options")
    black.press("Resign", "Resign")
    expect(white.result).to_be_visible()
    yield page, "result"
    white.press("Score", "Past games", "Delete this room")
    yield page, "Score"
    host.press("Delete for everyone")
    expect(guest.page.get_by_role("heading", name="This room has closed")).to_be_visible()
    yield guest.page, "closed"


TOURS = (
    *(home, ludo, ludo_result, ludo_room),
    *(chess_draft, chess_options, chess_game, chess_for_two, chess_activities, chess_room),
)
