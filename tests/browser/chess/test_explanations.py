"""The player is asked before a costly action, and told what happened and why."""

from playwright.sync_api import expect

from tests.browser.chess.driver import Chess
from tests.local.chess.helpers import for_two

TWO_BOMBERS = "white rook d1, white pawn a2, black bomber d5, black bomber e6, black knight f7"


def test_a_square_with_two_actions_asks_which_and_every_way_out_restores_the_moves(pages):
    chess = Chess.open(pages, for_two("white cannibal d4, black knight d5, black pawn a7"))
    chess.pick("d4")
    moves = chess.marked("move")
    for back_out in (lambda: chess.press("Cancel"), lambda: chess.page.keyboard.press("Escape")):
        chess.pick("d5")
        buttons = chess.question.get_by_role("button")
        expect(buttons).to_contain_text(["Capture the Knight", "Eat the Knight", "Cancel"])
        back_out()
        expect(chess.question).to_be_hidden()
        assert chess.marked("move") == moves
    chess.pick("d5 a5")
    expect(chess.question).to_be_hidden()
    chess.pick("d4 d5")
    chess.answer("Capture the Knight")
    chess.shows("d4, empty", "d5, white cannibal")


def test_eating_a_friend_is_never_an_accident(pages):
    chess = Chess.open(pages, for_two("white cannibal d4, white rook d5, black pawn a7"))
    chess.pick("d4 d5")
    expect(chess.question).to_contain_text("That attacks your own Rook.")
    expect(chess.button("Cancel")).to_be_focused()
    chess.pick("d5")
    chess.press("Select it instead")
    assert chess.marked("selected") == ["d5"]
    chess.pick("d4 d5")
    chess.press("Eat the Rook anyway")
    chess.shows("d4, white cannibal", "d5, empty")


def test_a_finger_sees_the_casualties_before_it_commits(pages):
    chess = Chess.on_a_phone(pages, for_two(TWO_BOMBERS))
    chess.pick("d1 d5")
    expect(chess.question).to_contain_text("Black loses: Bomber, Bomber, Knight.")
    expect(chess.page.locator(".casualty")).to_have_count(4)
    expect(chess.question).to_be_in_viewport(ratio=0.99)
    assert chess.question.bounding_box()["y"] > chess.centre("d1")[1]
    chess.shows("d1, white rook")
    chess.pick("d5")
    chess.shows("d1, empty", "d5, empty", "f7, empty")


def test_a_chain_reaction_is_foreseen_and_then_told_in_order(pages):
    chess = Chess.open(pages, for_two(TWO_BOMBERS))
    chess.pick("d1")
    chess.square("d5").hover()
    chess.says("White loses: Rook.")
    expect(chess.page.locator(".casualty")).to_have_count(4)
    chess.pick("d5")
    expect(chess.story).to_have_text(
        "White's Rook on d1 captures Black's Bomber on d5. "
        "The Bomber's blast destroys White's Rook on d5. "
        "The Bomber's blast destroys Black's Bomber on e6. "
        "The Bomber's blast destroys Black's Knight on f7."
    )


def test_a_move_that_lets_the_enemy_blow_up_the_king_is_questioned(pages):
    chess = Chess.open(pages, for_two("white bomber f2, black rook g8, black pawn h7"))
    chess.move("f2g2")
    expect(chess.question).to_contain_text("Black could then destroy your King")
    chess.press("Move to g2 anyway")
    chess.move("g8g2")
    expect(chess.result).to_contain_text("White's King was caught in a blast.")


def test_stunning_a_bare_king_is_questioned_as_a_stalemate(pages):
    chess = Chess.open(pages, for_two("white taser h7, white pawn a2"))
    chess.move("h7h8")
    expect(chess.question).to_contain_text("a draw by stalemate")
    chess.press("Stun the King anyway")
    expect(chess.result).to_contain_text("Stalemate — a draw")


def test_a_refusal_gives_its_reason_and_a_check_shows_its_source(pages):
    chess = Chess.open(pages, for_two("white rook a2, black bomber g2, black pawn h7"))
    chess.pick("a2")
    assert chess.marked("barred") == ["g2"]
    chess.pick("g2")
    chess.says("Your King would die in the Bomber's blast.")
    chess.shows("g2, black bomber")

    chess = Chess.open(pages, for_two("white rook a1, black pawn h7"))
    chess.move("a1a8")
    chess.says("Check! Black to move.")
    expect(chess.page.locator(".badge.check")).to_have_count(2)
    expect(chess.page.locator(".tie.check")).to_have_count(1)
    chess.move("h7h6")
    chess.says("Your King would still be in check from the Rook on a8.")


def test_a_finger_sees_each_choices_cost_a_sales_price_and_a_wells_pull_before_taking_them(pages):
    layout = "white parasite d4, white queen c4, black bomber d5, white rook a1, neutral trader a4"
    game = for_two(f"{layout}, white super g3 ready", power="gravity-well", neutrals=True)
    chess = Chess.on_a_phone(pages, game)
    chess.pick("d4 d5")
    expect(chess.question.get_by_role("button")).to_contain_text(
        ["White loses: Queen, Parasite.", "The Bomber joins White.", "Cancel"]
    )
    chess.press("Cancel")
    chess.pick("a1 a4")
    expect(chess.question).to_contain_text("Sell the Rook for 5 points")
    chess.press("Cancel", "Gravity Well (g3)")
    chess.pick("g5")
    expect(chess.page.locator(".marker.shift")).to_have_count(1)
    chess.shows("g3, white super", "a1, white rook")


def test_a_prankster_says_whose_move_it_has_copied(pages):
    chess = Chess.open(pages, for_two("white knight b1, black prankster d6"))
    chess.move("b1c3")
    chess.square("d6").hover()
    expect(chess.inspector).to_contain_text("now moves like the Knight")
    expect(chess.badge("d6", "copy")).to_be_visible()


def test_the_draft_explains_the_witch_and_the_super_and_lets_go_of_the_palette(pages):
    chess = Chess.open(pages)
    chess.place("Witch", "a2")
    chess.says("A side can have only one Witch.")
    chess.choose("Super Pieces", "ON")
    chess.hit(chess.palette_item("Witch"))
    chess.pick("e3")
    chess.says("The Super always starts on e3")
    chess.press("Random army")
    chess.palette_item("Rook").hover()
    expect(chess.inspector).to_contain_text("Rook")
    chess.button("Done").press("Enter")
    chess.wait_for_turn()
    chess.square("e6").hover()
    expect(chess.inspector).to_contain_text("Black super on e6")


def test_a_ready_ability_names_its_button_and_explains_a_wrong_target(pages):
    layout = "white scientist d4 ready, white knighted-pawn d5, white giant a3, white rook c2"
    chess = Chess.open(pages, for_two(layout, points=(3, 0), credits=(1, 0)))
    chess.pick("d4")
    chess.says("Mutate is ready: press “Mutate (d4)” to use it.")
    chess.press("Mutate (d4)")
    chess.says("Mutate has no target now.")
    chess.pick("d5")
    chess.says("only a plain Pawn, not the Knighted Pawn.")
    chess.press("Cancel")
    chess.pick("a3 c3")
    chess.says("The Rook on c2 is in the way.")
    chess.press("Shop (1)")
    chess.palette_item("Queen").hover()
    expect(chess.inspector).to_contain_text("Queen")
    chess.page.keyboard.press("Escape")
    chess.square("c2").hover()
    expect(chess.inspector).to_contain_text("White rook on c2")
