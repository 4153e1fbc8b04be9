from parlour.chess.core import events
from parlour.tables.chess.options import options_of
from parlour.text.english import say
from tests.chess.helpers import after, piece
from tools import costly_games


def option(match, action):
    (found,) = (each for each in options_of(match.position).legal if each.action == action)
    return found


def losses(option):
    return [say(each) for each in option.losses]


def test_moves_captures_abilities_sales_and_purchases_are_told_apart():
    layout = "white cannibal b4, black pawn c5, neutral trader a4"
    match = after(layout, points=(1, 0), credits=(1, 0))
    found = [option(match, each) for each in ("b4b3", "b4c5", "b4*c5", "b4a4", "pawn@a2")]
    assert [(each.type, say(each.label), each.buys, each.is_plain) for each in found] == [
        ("move", "Move to b3", None, True),
        ("capture", "Capture the Pawn", None, True),
        ("ability", "Eat the Pawn", None, True),
        ("sale", "Sell the Cannibal for 6 points", None, False),
        ("purchase", "Buy the Pawn for a2", "pawn", True),
    ]


def test_a_plain_capture_harms_only_its_victim():
    capture = option(after("white rook a1, black pawn a7"), "a1a7")
    assert (capture.is_plain, losses(capture)) == (True, ["Black loses: Pawn."])


def test_an_attack_that_a_piece_survives_is_not_called_a_capture():
    match = after("white rook d4, black pawn d5 shield, black jester a4, black knight d2")
    assert [say(option(match, each).label) for each in ("d4a4", "d4d5", "d4d2")] == [
        "Attack the Jester",
        "Break the Pawn’s shield and bounce back",
        "Capture the Knight",
    ]


def test_a_giant_captures_several_pieces_unless_one_resists():
    layout = "white giant c4, black pawn c5, black pawn d5"
    assert say(option(after(layout), "c4c5").label) == "Capture 2 pieces"
    assert say(option(after(f"{layout} shield"), "c4c5").label) == "Attack 2 pieces"


def test_a_blast_lists_every_casualty_and_who_survives():
    match = after("white rook a1, black bomber a7, black pawn b7 shield")
    blast = option(match, "a1a7")
    rook, bomber, pawn = (piece(match, square).id for square in ("a1", "a7", "b7"))
    fates = {each.piece: each.survives for each in blast.casualties}
    assert fates == {rook: False, bomber: False, pawn: True}
    assert losses(blast) == ["Black loses: Bomber, Pawn’s shield.", "White loses: Rook."]
    assert not blast.is_plain


def test_an_action_that_would_kill_the_king_is_barred():
    options = options_of(after("white rook a2, black bomber g2").position)
    assert "a2g2" in [each.action for each in options.barred]
    assert "a2g2" not in [each.action for each in options.legal]


def test_a_giant_is_steered_by_the_squares_that_it_enters():
    assert option(after("white giant c4"), "c4c5").squares == ("c5", "d5")


def test_only_a_charged_ability_waits_behind_its_button():
    match = after("white witch a1 ready, white taser d4, black pawn d5")
    assert [option(match, each).needs_button for each in ("a1*b2", "a1a2", "d4*d5")] == [
        True,
        False,
        False,
    ]
    spawn = option(match, "a1*b2")
    assert (say(spawn.label), spawn.squares) == ("Spawn Rat on b2", ("b2",))


def test_only_the_piece_with_a_follow_up_may_act():
    match = after("white ninja a1, black pawn a2, black pawn h7", "a1a2")
    assert {each.piece for each in options_of(match.position).legal} == {piece(match, "a2").id}


def test_no_events_are_made_for_the_hundreds_of_purchases_in_an_open_shop(monkeypatch):
    spawned = []
    monkeypatch.setattr(events, "Spawned", lambda piece, how: spawned.append(piece.kind))
    table, command = costly_games.open_shop()
    assert len(options_of(table.position).legal) > 400
    table.history.match.play(command["action"])
    assert spawned == ["pawn"]
