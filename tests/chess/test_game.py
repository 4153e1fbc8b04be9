"""The public face: layouts in and out."""

import pytest

from parlour.chess import Game, Result
from parlour.chess.settings import Settings, rulebook_for

KINGS = "white king h1, black king h8"


def test_a_layout_comes_back_in_board_order_without_its_ready_flags():
    game = Game.from_layout(
        "black king h8, White Shapeshifter d4 ready shield as=witch, white king h1, white giant a2"
    )
    assert game.layout() == (
        "white king h1, white giant a2, white shapeshifter d4 shield as=witch, black king h8"
    )
    assert "d4*d5" in game.legal()


def test_a_checker_on_its_last_rank_starts_crowned():
    assert "c8b7" in Game.from_layout(f"{KINGS}, white checker c8").legal()


def test_the_loser_has_the_turn_once_a_king_is_destroyed():
    game = Game.from_layout(f"{KINGS}, white rook g3, black bomber g7")
    game.play("g3g7")
    assert game.result == Result("white", "king-destroyed")
    assert (game.turn, game.in_check, game.legal()) == ("black", False, [])


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ("white rook", "should be a side, a kind and a square"),
        ("red rook a1", "'red' is not a side"),
        ("white dragon a1", "no kind of piece called 'dragon'"),
        pytest.param(f"white {'x' * 10_000} a1", "no kind of piece called 'xxx", id="a huge kind"),
        pytest.param(f"white rook {'x' * 10_000}", "is not a square", id="a huge square"),
        pytest.param(f"white rook a1 {'x' * 10_000}", "is not a flag", id="a huge flag"),
        ("white rook a9", "'a9' is not a square"),
        ("white rook a1 shiny", "'shiny' is not a flag"),
        ("white rook a1 ready", "'ready' doesn't fit the Rook on a1"),
        ("white rook a1 as=pawn", "'as=pawn' doesn't fit the Rook"),
        ("white shapeshifter a1 as=giant", "'as=giant' doesn't fit"),
        ("white shapeshifter a1 as=king", "'as=king' doesn't fit"),
        ("white shapeshifter a1 as=rook as=pawn", "'as=pawn' doesn't fit"),
        ("neutral trader a4 shield", "'shield' doesn't fit the Trader"),
        ("neutral rook a1", "Rook on a1 can't be neutral"),
        ("white bear d4", "Bear on d4 can't be white"),
        ("white rook h1", "Rook on h1 overlaps the King"),
        ("white giant a2, white pawn b1", "Pawn on b1 overlaps the Giant"),
        ("white giant a1", "Giant on a1 would be off the board"),
        ("white giant h4", "Giant on h4 would be off the board"),
        ("white king a1", "second white King"),
        ("neutral bear d4, neutral bear d6", "second neutral Bear"),
        ("white super e3", "A Super needs a power"),
        ("white pawn a8", "Pawn on a8 would have promoted"),
        ("black bomber a1", "Bomber on a1 would have promoted"),
        ("white shapeshifter a8 as=knighted-pawn", "Knighted Pawn on a8 would have promoted"),
        ("white rook a8", "white's turn, but the black King is in check"),
    ],
)
def test_a_bad_layout_is_refused_with_its_cause(entries, cause):
    with pytest.raises(ValueError, match=cause):
        Game.from_layout(f"{KINGS}, {entries}")


@pytest.mark.parametrize(("layout", "side"), [("", "white"), ("white king e1", "black")])
def test_a_layout_needs_both_kings(layout, side):
    with pytest.raises(ValueError, match=f"no {side} King"):
        Game.from_layout(layout)


def test_a_side_has_one_super():
    with pytest.raises(ValueError, match="second white Super"):
        Game.from_layout(f"{KINGS}, white super e3, white super a3", power="blaster")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"turn": "neutral"}, "must be white or black"),
        ({"power": "flight"}, "no power called 'flight'"),
        ({"points": (-1, 0)}, "points must be two whole numbers"),
        ({"points": (1.5, 0)}, "points must be two whole numbers"),
        ({"credits": (1,)}, "credits must be two whole numbers"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        Game.from_layout(KINGS, **options)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [(Settings(packs=("jolly",)), "no pack called"), (Settings(bans=("king",)), "'king' to ban")],
)
def test_bad_settings_are_refused_with_their_cause(settings, cause):
    with pytest.raises(ValueError, match=cause):
        rulebook_for(settings)
