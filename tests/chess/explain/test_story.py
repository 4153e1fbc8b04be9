"""The log tells all that happened, and what killed what."""

from typing import get_args

import pytest

from parlour.chess.core.endings import Reason, Result
from parlour.chess.explain.story import ending, tell
from parlour.chess.pieces.custom import Design
from parlour.text import Message
from parlour.text.english import say
from tests.chess.helpers import after, all_but


def told(match, action):
    return [say(each) for each in tell(match.play(action).events, match.position.rulebook)]


def ending_of(winner, reason):
    return tuple(map(say, ending(Result(winner, reason))))


def test_a_capture_tells_both_squares_in_one_sentence():
    assert told(after("white rook d1, black knight d5"), "d1d5") == [
        "White's Rook on d1 captures Black's Knight on d5."
    ]


def test_a_captor_that_lands_elsewhere_is_followed_there():
    assert told(after("white checker b2, black pawn c3"), "b2d4") == [
        "White's Checker on b2 captures Black's Pawn on c3.",
        "White's Checker moves from b2 to d4.",
    ]


def test_a_blast_names_each_victim():
    assert told(after("white rook d1, black bomber d5, black pawn c6 shield"), "d1d5") == [
        "White's Rook on d1 captures Black's Bomber on d5.",
        "The Bomber's blast destroys White's Rook on d5.",
        "Black's Pawn on c6 loses its shield to the Bomber's blast.",
    ]


def test_revenge_is_told():
    assert told(after("white rook d1, black jester d5"), "d1d5") == [
        "Black's Jester on d5 loses its spare life to the Rook's attack.",
        "The Jester's revenge destroys White's Rook on d1.",
    ]


def test_an_infection_and_its_link_are_told():
    match = after("white parasite d4, black knight e5, black rook e8")
    assert told(match, "d4*e5") == [
        "White's Parasite on d4 infects Black's Knight on e5.",
        "White's Knight on e5 now serves White's Parasite on d4.",
    ]
    assert told(match, "e8e5")[-1] == "White's Parasite on d4 dies with its host, the Knight."


def test_the_upkeep_and_the_next_turns_start_are_told():
    layout = "white rat a2, white hunter d4, black knight e5, black medic f5"
    assert told(after(layout), "h1g1") == [
        "White's King moves from h1 to g1.",
        "White's Rat marches from a2 to a3.",
        "White's Hunter on d4 locks on to Black's Knight on e5.",
        "Black's Knight on e5 is shielded by Black's Medic on f5.",
    ]


@pytest.mark.parametrize(
    ("layout", "action", "sentence"),
    [
        ("white pawn a7", "a7a8", "White's Pawn on a8 is promoted to a Queen."),
        ("white checker a7", "a7b8", "White's Checker on b8 is crowned."),
        ("white rook d1, black slime d5", "d1d5", "White's Rook on d5 is stunned for two turns."),
        ("white witch a7 ready", "a7*a8", "White's Rat is spawned on a8."),
        ("white rook d1, neutral bear d4", "d1d4", "White's Rook on d1 captures the Bear on d4."),
        (
            "white rook d1, black pawn d5 shield",
            "d1d5",
            "White's Rook on d1 breaks the shield of Black's Pawn on d5, and bounces back.",
        ),
        (
            "white cannibal d4, white pawn d5",
            "d4*d5",
            "The Cannibal's bite destroys White's Pawn on d5.",
        ),
        (
            "white mutant d4, black knight d5",
            "d4d5",
            "White's Mutant on d5 learns the moves of Black's Knight.",
        ),
        (
            "white scientist d4 ready, white pawn d5",
            "d4*d5",
            "White's Pawn on d5 turns into a Mutant.",
        ),
        (
            "white pawn a3, neutral trader a4",
            "a3a4",
            "White's Pawn on a3 is sold for 1 point and a Shop credit.",
        ),
    ],
)
def test_an_action_ends_with_the_sentence(layout, action, sentence):
    assert told(after(layout), action)[-1] == sentence


def test_a_morph_takes_the_right_article():
    match = after("white shapeshifter d4, black pawn d5", bans=all_but("assassin"))
    assert told(match, "d4d5")[-1] == "White's Shapeshifter on d5 takes the form of an Assassin."


def test_a_power_tells_each_piece_that_it_moves():
    match = after("white super e3 ready, black pawn a5, black pawn c7", power="gravity-well")
    assert told(match, "e3*a7") == [
        "White's Super on e3 opens a gravity well on a7.",
        "Black's Pawn is pulled from a5 to a6.",
        "Black's Pawn is pulled from c7 to b7.",
    ]


def test_a_sentence_is_a_key_with_flat_values_and_its_kind_as_a_message():
    match = after("white rook d1")
    assert tell(match.play("d1d5").events, match.position.rulebook) == (
        Message("story-moved", side="white", kind=Message("kind-rook"), origin="d1", square="d5"),
    )


def test_a_custom_pieces_name_stays_text():
    match = after("white custom d4", custom=Design(name="{ kind-king }"))
    assert told(match, "d4d5") == ["White's { kind-king } moves from d4 to d5."]


def test_a_rising_charge_is_not_told():
    assert told(after("black witch a7"), "h1g1") == ["White's King moves from h1 to g1."]


def test_a_win_names_both_sides():
    assert ending_of("black", "checkmate") == (
        "Checkmate — Black wins",
        "White has no way out of check.",
    )


def test_each_ending_has_its_own_words():
    headlines = {ending_of("white", reason)[0] for reason in get_args(Reason)}
    assert len(headlines) == len(get_args(Reason))
    assert ending_of(None, "stalemate")[0] == "Stalemate — a draw"


def test_a_flag_that_falls_against_a_bare_king_names_no_loser():
    assert ending_of(None, "timeout") == (
        "Out of time — a draw",
        "A clock ran out, but the other side has only a King, which can't win.",
    )
    assert ending_of("white", "timeout")[1] == "Black's clock ran out."
