"""Every ability and power, a sale and a purchase, and the marks that they leave on the board."""

import re

import pytest
from playwright.sync_api import expect

from parlour.chess.pieces.powers import POWERS
from tests.browser.chess.driver import Chess
from tests.local.chess.helpers import for_two


def start(pages, white, black, **settings):
    """Each side's pieces, such as "rook a1, pawn a2"."""
    sides = {"white": white, "black": black}
    pieces = [f"{side} {piece}" for side, army in sides.items() for piece in army.split(", ")]
    return Chess.open(pages, for_two(", ".join(pieces), **settings))


def wears(chess, **badges):
    for square, name in badges.items():
        expect(chess.badge(square, name)).to_be_visible()


def test_the_chaos_pack(pages):
    chess = start(
        pages,
        "giant a3, cannibal h4, rook d1, bomber f7, knight f2",
        "pawn a4, knight b4, pawn h5, jester d5, kamikaze e4, rook d8, pawn h7",
    )
    wears(chess, d5="life")
    chess.pick("a3 b4")
    chess.shows("a4, white giant", "b4, white giant", "a2, empty")
    assert chess.marked("last-move") == ["a2", "a4", "b2"]
    chess.move("h7h6 h4h5")
    chess.answer("Eat the Pawn")
    chess.shows("h4, white cannibal", "h5, empty")
    expect(chess.badge("h4", "counter")).to_have_text("1")
    chess.move("d8c8 d1d5")
    chess.shows("d1, empty", "d5, black jester")
    expect(chess.badge("d5", "life")).to_have_count(0)
    chess.move("c8c7 f2e4")
    chess.shows("e4, empty", "f2, empty", "d5, black jester")
    chess.move("c7b7 f7f8")
    chess.shows("f8, white kamikaze")


def test_the_peaceful_pack(pages):
    chess = start(
        pages,
        "ninja a4, parasite e4, peacekeeper g4, medic b1, pawn c2",
        "pawn a5, pawn c5, knight e5, bishop g6, pawn b7",
    )
    chess.move("a4a5")
    chess.says("Follow-up: the Ninja may act again")
    assert chess.marked("capture") == ["c5"]
    chess.pick("c5")
    expect(chess.badge("c5", "cooldown")).to_have_text("2")
    chess.move("b7b6 e4e5")
    chess.answer("Infect the Knight")
    chess.shows("e4, white parasite", "e5, white knight")
    expect(chess.page.locator(".tie.link")).to_have_count(1)
    chess.move("b6b5 g4g5 b5b4 b1b2 h8g8")
    wears(chess, e5="link", g6="pacified", c2="shield")


def test_the_trickery_pack(pages):
    chess = start(
        pages,
        "witch a2 ready, assassin c4, taser h4, hunter f2, knight b1",
        "pawn c5, pawn b6, pawn d6, bishop h5, rook f4, prankster d8, pawn a7",
    )
    chess.press("Spawn Rat (a2)")
    chess.says("This uses your turn.")
    chess.pick("a3")
    chess.shows("a4, white rat")
    expect(chess.badge("a2", "charge")).to_have_text("3")
    chess.move("a7a6 c4c5")
    chess.shows("c5, white assassin", "b6, empty", "d6, empty")
    chess.move("h8g8 h4h5")
    expect(chess.badge("h5", "stun")).to_have_text("2")
    chess.move("g8h8 f2f3")
    expect(chess.page.locator(".tie.lock")).to_have_count(1)
    chess.move("f4f7")
    chess.shows("f4, white hunter")
    chess.move("b1c3 d8c6")
    chess.shows("c6, black prankster")


def test_the_sneaky_pack(pages):
    chess = start(
        pages,
        "shapeshifter b4, guard e2, chainer g4, imitater a1",
        "pawn b5, rook d7, knight g6, pawn h7",
    )
    chess.move("e2e3 d7d3")
    chess.says("A wall of the Guard on e3 is in the way.")
    expect(chess.page.locator(".wall")).to_have_count(2)
    chess.move("d7d6 g4g5 g6e5")
    chess.says("The Knight is frozen by the Chainer on g5.")
    chess.move("h7h6 a1b2 d6d8 b4b5")
    chess.shows("b2, white imitater", "b5, white shapeshifter")
    wears(chess, g6="frozen", b5="form")


def test_the_mutant_and_variant_packs(pages):
    chess = start(
        pages,
        "checker a1, mutant h4, smasher f1, scientist a5 ready, pawn a6, giraffe e1",
        "pawn b2, pawn d4, knight h5, pawn f3, pawn f4, slime d5, archbishop c8, knighted-pawn h7",
    )
    chess.pick("a1 c3 e5")
    chess.shows("e5, white checker", "b2, empty", "d4, empty")
    chess.move("h8g8 h4h5 c8e7 f1f3")
    chess.shows("f3, white smasher", "f4, empty", "e7, black archbishop")
    chess.move("h7f6")
    chess.press("Mutate (a5)")
    chess.pick("a6")
    chess.shows("a6, white mutant", "f6, black knighted pawn")
    chess.move("g8h8 e1d5")
    chess.shows("d5, white giraffe")
    wears(chess, h5="grown", d5="stun")


POWER_PLAYS = {
    "pawn-promoter": ("Promote", "c2", "c2", "white queen"),
    "transmuter": ("Transmute", "c2", "c2", "white (?!pawn)"),
    "wizard-swap": ("Swap", "c2", "e3", "white pawn"),
    "shield-totem": ("Shield", "c2", "c2", "Shielded"),
    "gravity-well": ("Gravity Well", "c4", "c5", "black rook"),
    "curse-dealer": ("Curse", "c6", "c6", "Cursed"),
}


@pytest.mark.parametrize("power", [key for key in POWERS if key != "blaster"])
def test_a_power_has_a_button_and_uses_the_turn(pages, power):
    name, target, changed, outcome = POWER_PLAYS[power]
    chess = start(pages, "super e3 ready, pawn c2", "rook c6", power=power)
    chess.press(f"{name} (e3)")
    chess.says("This uses your turn.")
    assert target in chess.marked("ability")
    chess.press("Cancel")
    assert chess.marked("ability") == []
    chess.press(f"{name} (e3)")
    chess.pick(target)
    chess.has_pills("Turn: Black")
    words = chess.square(changed).evaluate("it => it.ariaLabel + it.ariaDescription")
    assert re.search(outcome, words)


def test_the_blaster_fires_by_itself(pages):
    chess = start(pages, "super e3 ready, pawn c2", "knight e5, rook c6", power="blaster")
    chess.move("e3d4")
    chess.shows("d4, white blaster", "e5, empty")
    expect(chess.log).to_contain_text("The Blaster's blast destroys Black's Knight on e5.")


def test_a_sale_earns_a_credit_that_buys_a_piece(pages):
    layout = "white rook a1, black pawn a7, neutral trader a4, neutral bear d4"
    chess = Chess.open(pages, for_two(layout, neutrals=True))
    chess.press("Shop (0)")
    chess.says("Move a piece onto a Trader")
    chess.pick("a1")
    assert chess.marked("sale") == ["a4"]
    chess.pick("a4")
    chess.shows("a1, empty", "a4, neutral trader", "d4, empty")
    chess.move("a7a6")
    chess.has_pills("Points left: 5")
    chess.press("Shop (1)")
    chess.place("Queen", "b1")
    chess.says("The Queen costs 9 points, and you have 5 left.")
    chess.place("Knight", "b1")
    chess.shows("b1, white knight")
    chess.move("a6a5")
    chess.has_pills("Points left: 2")
    expect(chess.button("Shop (0)")).to_be_visible()
