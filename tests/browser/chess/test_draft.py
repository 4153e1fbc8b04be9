"""Buying and placing an army, and choosing what the game is played with."""

from playwright.sync_api import expect

from parlour.text.english import say
from tests.browser.chess.driver import Chess

KINGS = ["e1, white king", "e8, black king"]
STANDARD = ["Pawn", "Knight", "Bishop", "Rook", "Queen"]
PACKS = {
    "Chaos": "Bomber Giant Cannibal Jester Kamikaze",
    "Peaceful": "Medic Ninja Parasite Peacekeeper",
    "Trickery": "Witch Assassin Prankster Taser Hunter",
    "Sneaky": "Shapeshifter Guard Imitater Chainer",
}


def test_a_first_visit_opens_a_draft_with_two_kings(pages):
    chess = Chess(pages.open("/chess"))
    expect(chess.page).to_have_title("Point Draft Chess")
    chess.has_pills("Phase: Setup", "Turn: White", "Points left: 43")
    assert chess.pieces() == KINGS
    assert chess.palette()[:5] == STANDARD
    expect(chess.page.locator(".square")).to_have_count(64)


def test_pieces_go_on_the_home_ranks_while_the_points_last(pages):
    chess = Chess.open(pages)
    chess.place("Queen", "a3")
    chess.says("Pieces start on your home ranks, 1 and 2.")
    assert len(chess.marked("purchase")) == 15
    chess.pick("a1 b1 c2 d2 h1")
    chess.says("The Queen costs 9 points, and you have 7 left.")
    chess.shows("a3, empty", "a1, white queen", "d2, white queen", "h1, empty")
    chess.has_pills("Points left: 7")

    chess.square("a1").click(button="right")
    chess.has_pills("Points left: 16")
    chess.press("Erase")
    chess.pick("b1 e1")
    chess.says("The King can be moved, but not removed.")
    chess.shows("a1, empty", "b1, empty", "e1, white king")
    chess.has_pills("Points left: 25")

    chess.press("Reset Setup")
    assert chess.pieces() == KINGS
    chess.has_pills("Points left: 43")


def test_the_king_moves_to_any_home_square_by_click_or_by_drag(pages):
    chess = Chess.open(pages)
    chess.pick("e1 g2")
    chess.shows("e1, empty", "g2, white king")
    chess.drag("g2", "b1")
    chess.drag("b1", "b4")
    chess.says("home ranks")
    assert chess.pieces() == ["b1, white king", "e8, black king"]


def test_a_giant_shows_its_footprint_and_is_placed_by_its_top_left_square(pages):
    chess = Chess.open(pages)
    chess.place("Giant", "b1")
    chess.says("A Giant is placed by its top-left square")
    chess.square("b2").hover()
    assert chess.marked("ghost") == ["b2"]
    chess.pick("b2")
    chess.shows(*(f"{square}, white giant" for square in ("b2", "c2", "b1", "c1")))
    chess.drag("c1", "h1")
    chess.shows("g2, white giant", "h1, white giant", "b2, empty")


def test_done_has_the_ai_draft_its_army_and_starts_play(pages):
    chess = Chess.open(pages)
    chess.press("Random army", "Done")
    chess.wait_for_turn()
    chess.has_pills("Phase: Play", "Turn: White")
    game = chess.saved()
    costs = {entry.key: entry.cost for entry in game.guide.almanac}
    black = [each for each in game.view.board.pieces if each.piece.side == "black"]
    assert 40 <= sum(costs[each.piece.kind] for each in black) <= 43
    chess.shows(*(f"{each.piece.square}, {say(each.name)}" for each in black))


def test_the_draft_warns_of_an_army_that_would_harm_itself(pages):
    chess = Chess.open(pages)
    power = chess.field("Super power")
    expect(power).to_be_disabled()
    chess.choose("Super Pieces", "ON")
    power.select_option(label="Blaster")
    chess.choose("Neutral Pieces", "ON")
    chess.shows("e3, white blaster", "e6, black blaster", "d4, neutral bear")
    chess.shows("a4, neutral trader", "h5, neutral trader")
    for name, square in {"Bomber": "d1", "Chainer": "a1", "Pawn": "a2 e2"}.items():
        chess.place(name, square)
    for warning in ("Bomber on d1", "Chainer on a1", "Blaster on e3", "Unspent points (31)"):
        expect(chess.cautions).to_contain_text(warning)
    chess.choose("Super Pieces", "OFF")
    expect(power).to_be_disabled()
    chess.shows("e3, empty")


def test_packs_and_bans_decide_what_the_palette_offers(pages):
    chess = Chess.open(pages)
    for pack, names in PACKS.items():
        chess.choose("Show pieces", pack)
        assert set(chess.palette()) == set(names.split())
    chess.place("Guard", "a1")
    chess.press("Packs")
    for pack, state in {"Mutant": "ON", "Variant": "ON", "Sneaky": "OFF"}.items():
        chess.choose(f"{pack} pack", state)
    expect(chess.remark).to_have_text("Removed and refunded: Guard.")
    chess.press("Close", "Options", "Ban Modes", "Ban Queen", "Ban Slime", "Close")
    offered = set(chess.palette())
    assert {"Mutant", "Checker", "Smasher", "Scientist", "Archbishop", "Giraffe"} < offered
    assert not {"Queen", "Slime", "Guard"} & offered
    chess.has_pills("Points left: 43")
