from parlour.tables.chess import commands as do
from tests.tables.chess.helpers import act, in_room, offered, playing, refusal


def option(table, action):
    (found,) = (each for each in table.view().options.legal if each.action == action)
    return found


def standing(table, square):
    (found,) = (each for each in table.view().board.pieces if square in each.squares)
    return found


def test_moves_captures_abilities_sales_and_purchases_are_told_apart():
    layout = "white cannibal b4, black pawn c5, neutral trader a4"
    table = playing(layout, points=(1, 0), credits=(1, 0))
    actions = ("b4b3", "b4c5", "b4*c5", "b4a4", "pawn@a2")
    assert [(option(table, each).manner, option(table, each).label) for each in actions] == [
        ("move", "Move to b3"),
        ("capture", "Capture the Pawn"),
        ("ability", "Eat the Pawn"),
        ("sale", "Sell the Cannibal for 6 points"),
        ("purchase", "Buy the Pawn for a2"),
    ]


def test_a_plain_capture_harms_only_its_victim():
    table = playing("white rook a1, black pawn a7")
    capture = option(table, "a1a7")
    assert (capture.is_plain, capture.toll) == (True, "Black loses: Pawn.")


def test_a_blast_lists_every_casualty_and_who_survives():
    table = playing("white rook a1, black bomber a7, black pawn b7 shield")
    blast = option(table, "a1a7")
    rook, bomber, pawn = (standing(table, square).piece.id for square in ("a1", "a7", "b7"))
    fates = {each.piece: each.survives for each in blast.casualties}
    assert fates == {rook: False, bomber: False, pawn: True}
    assert blast.toll == "Black loses: Bomber, Pawn’s shield. White loses: Rook."
    assert not blast.is_plain


def test_an_action_that_would_kill_the_king_is_barred_and_refused_with_the_reason():
    table = playing("white rook a2, black bomber g2")
    assert "a2g2" in [each.action for each in table.view().options.barred]
    assert "a2g2" not in offered(table)
    assert refusal(table, do.Act("a2g2")) == "Your King would die in the Bomber's blast."


def test_a_giant_is_steered_by_the_squares_that_it_enters():
    assert option(playing("white giant c4"), "c4c5").squares == ("c5", "d5")


def test_a_charged_ability_waits_behind_its_button():
    spawn = option(playing("white witch a1 ready"), "a1*b2")
    assert (spawn.button, spawn.squares) == ("Spawn Rat", ("b2",))


def test_the_shop_offers_squares_only_for_what_the_player_can_pay():
    table = playing("white rook a1", points=(2, 0), credits=(1, 0))
    squares = {ware.kind: len(ware.squares) for ware in table.view().wares}
    assert (squares["pawn"], squares["knight"]) == (14, 0)


def test_a_follow_up_has_a_prompt_and_only_that_piece_may_act():
    table = playing("white ninja a1, black pawn a2, black pawn h7")
    act(table, "a1a2")
    view = table.view()
    assert view.chaser == standing(table, "a2").piece.id
    assert view.status.startswith("Follow-up: the Ninja")
    assert {each.piece for each in view.options.legal} == {view.chaser}
    act(table, "end")
    assert table.view().log[-1].story == ("White ends the turn.",)
    assert offered(table) == []


def test_each_piece_tells_its_state_and_reach():
    table = in_room("white taser a4, black knight a5, black rook h5 shield, white pawn h2")
    act(table, "a4*a5")
    assert standing(table, "a5").notes == ("stunned for 2 turns",)
    assert standing(table, "a5").reach == ()
    assert standing(table, "h2").reach == ("h3", "h4")
    act(table, "h5e5 h2h3 e5e1")
    assert standing(table, "e1").notes == ("giving check", "shielded from one hit")
    assert standing(table, "h1").is_in_check
    assert table.view().board.last_move == ("e1", "e5")
