"""With nothing to win at once, the AI still uses each odd piece as a good player would."""

import pytest

from parlour.chess.core.squares import BLACK, WHITE, distance, own_rank
from tests.chess.ai.helpers import chosen
from tests.chess.helpers import after

NODES = 1_500
CASTLED = (
    "white king g1, white rook f1, white pawn f2, white pawn g2, white pawn h2, "
    "black king g8, black rook f8, black pawn f7, black pawn g7, black pawn h7"
)


def play(match, turns):
    """White's actions, while Black only shuffles its King."""
    actions = []
    while len(actions) < turns and match.result is None:
        if match.position.turn == WHITE:
            actions.append(chosen(match, NODES))
            match.play(actions[-1])
        else:
            legal = match.legal()
            match.play(next((each for each in legal if each in ("g8h8", "h8g8")), legal[0]))
    return actions


def white(match, key):
    return next(each for each in match.position.pieces_of(WHITE) if each.kind.key == key)


def test_it_feeds_a_cannibal_its_own_pawn_to_earn_the_leap():
    pawns = "white pawn b3, white pawn d3, white pawn b2, black pawn a7, black knight b8"
    match = after(f"{CASTLED}, white cannibal c2, {pawns}", "c2*b3 g8h8 c2*d3 h8g8")
    assert "c2*b2" in play(match, 2)


def test_its_cannibal_eats_what_it_could_capture():
    match = after(f"{CASTLED}, white cannibal c5, black pawn c6, black knight h6")
    assert "c5*c6" in play(match, 2)


def test_it_spawns_rats():
    match = after(f"{CASTLED}, white witch c2 ready, black knight b8, black pawn a7")
    assert any("*" in action for action in play(match, 3))


def test_it_walks_a_bomber_to_the_king():
    match = after("white bomber e3, white knight b1, black king g8, black pawn h7, black knight a8")
    for _ in range(7):
        play(match, 1)
        if distance(white(match, "bomber").square, match.position.king_of(BLACK)) <= 2:
            return
    pytest.fail("The Bomber stayed away.")


def test_it_frees_its_pieces_from_its_chainer_and_keeps_them_free():
    army = "white chainer d2, white knight c3, white bishop c1, white rook d1"
    match = after(f"{CASTLED}, {army}, black queen a8, black knight b8, black bishop c8")
    play(match, 2)
    for _ in range(4):
        position = match.position
        held = {each.kind.key for each in position.pieces_of(WHITE) if position.is_held(each)}
        assert held <= {"pawn"}
        play(match, 1)


def test_it_pushes_a_checker():
    match = after(f"{CASTLED}, white checker c1")
    play(match, 10)
    assert own_rank(WHITE, white(match, "checker").square) >= 4


@pytest.mark.parametrize("power", ["pawn-promoter", "transmuter", "shield-totem"])
def test_it_does_not_put_off_a_power_that_always_gains(power):
    army = "white super c1 ready, white knight b1, white pawn b2, black knight b8, black pawn a7"
    assert "*" in play(after(f"{CASTLED}, {army}", power=power), 1)[0]
