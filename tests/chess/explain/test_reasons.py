import pytest

from parlour.chess.explain.reasons import gain_in, reason_for
from parlour.text.english import say
from tests.chess.helpers import after

NO_POINT = "It has no concrete point: the engine just likes the position after it best."
BACK_RANK = "white rook a1, black pawn g7, black pawn h7"


def reason(layout, line, wins_in=None, loses_in=None, **options):
    return say(reason_for(after(layout, **options).position, line.split(), wins_in, loses_in))


@pytest.mark.parametrize(
    ("layout", "line", "sentence"),
    [
        ("white rook a1, black knight a5", "a1a5 h8g8", "The Rook would take the Knight."),
        (
            "white rook a1, black knight a5, black knight c8",
            "a1a5",
            "The Rook would take a Knight.",
        ),
        (
            "white knight c3, black bishop d5, black pawn e6",
            "c3d5 e6d5",
            "The Knight would take the Bishop, at the cost of the Knight.",
        ),
        (
            "white cannibal c4, white bomber d5, black queen e6, black rook d6, black rook a8",
            "c4*d5",
            "The Bomber’s blast would take the Queen and a Rook, "
            "at the cost of the Cannibal and the Bomber.",
        ),
        (
            "white pawn c4, black bomber d5, black witch e6, black witch d6, black pawn h7",
            "c4d5",
            "The Pawn and the Bomber’s blast would take 2 Witches and the Bomber, "
            "at the cost of the Pawn.",
        ),
        (
            "white ninja d4, black pawn d5, black rook d7",
            "d4d5 d5d7 h8g8",
            "The Ninja would take the Rook and the Pawn.",
        ),
        ("white parasite d4, black queen e5", "d4*e5", "The Parasite would infect the Queen."),
        ("white pawn a7, black king h6", "a7a8 h6h5", "The Pawn would become a Queen."),
        (
            "white knight e5, black rook d8",
            "e5f7 h8g8 f7d8 g8f8",
            "In the engine’s line it goes on to win the Rook.",
        ),
        (
            "white queen d1, black rook d8, black pawn g7",
            "d1c2",
            "It saves the Queen from the Rook.",
        ),
        ("white pawn a2, black rook h5", "h1g1", "It gets the King out of check."),
        ("white taser d4, black knight d5", "d4*d5", "It would stun the Knight."),
        ("white rook a1, black knight a5 shield", "a1a5", "It would break the Knight’s shield."),
        ("white witch d4 ready", "d4*d5", "It would add a Rat to the army."),
        ("white rook a1, black pawn c7", "a1a8", "It gives check."),
        ("white rook a1, black pawn c7", "a1a2 c7c6", NO_POINT),
        # A Queen for a Pawn is no gain.
        ("white queen d1, black pawn d5 , black pawn e6, black pawn h7", "d1d5 e6d5", NO_POINT),
        # The line stops before the reply that could take the Knight back.
        ("white knight d3, black bishop b7, black pawn d5", "d3c5 h8h7 c5b7", NO_POINT),
        # The Queen is no safer there.
        ("white queen d1, black rook d8, black pawn g7", "d1d3", NO_POINT),
        ("white queen g5, black pawn a5, white pawn a4", "g5g6", "It ends the game in a draw."),
    ],
)
def test_a_reason_says_what_the_line_does(layout, line, sentence):
    assert reason(layout, line) == sentence


def test_a_forced_end_comes_before_any_material():
    assert reason(BACK_RANK, "a1a8", wins_in=1) == "It is checkmate."
    assert reason(BACK_RANK, "a1a7", wins_in=3) == "It forces a win within 3 turns."
    assert reason(BACK_RANK, "a1a7", loses_in=2).startswith("Every action loses")
    blast = reason("white rook a7, black bomber g7", "a7g7", wins_in=1)
    assert blast == "The Bomber’s blast would destroy the King."


def test_a_mate_is_named_though_the_search_met_chance_elsewhere():
    assert reason(BACK_RANK, "a1a8") == "It is checkmate."


def test_nothing_is_said_of_what_follows_a_change_of_form():
    layout = "white shapeshifter d4, black pawn d5, black rook d7"
    assert reason(layout, "d4d5 d7d6 d5d6 h8g8") == "The Shapeshifter would take the Pawn."


def test_an_even_trade_is_no_gain():
    position = after("white knight c3, black bishop d5, black pawn e6").position
    assert gain_in(position, ["c3d5", "e6d5"], None) is None
    assert gain_in(position, ["c3d5", "h8g8"], None) is not None
