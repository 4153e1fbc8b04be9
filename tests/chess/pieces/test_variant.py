from tests.chess.helpers import after, pieces, reach


def test_an_archbishop_leaps_over_what_stops_its_slide():
    assert reach(after("white archbishop a1, white pawn b2"), "a1") == "b3 c2"


def test_a_knighted_pawn_leaps_forward_only():
    match = after("black knighted-pawn d5, white pawn b4, white pawn c4", turn="black")
    assert reach(match, "d5") == "b4 c4 d4 f4"


def test_a_knighted_pawn_promotes_by_a_leap():
    assert pieces(after("white knighted-pawn a7", "a7c8")) == "white queen c8"


def test_a_giraffe_leaps_one_and_four():
    assert reach(after("white giraffe d4"), "d4") == "c8 e8 h3 h5"
