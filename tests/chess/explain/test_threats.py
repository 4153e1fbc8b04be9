import random

import pytest

from parlour.chess.core.actions import END
from parlour.chess.core.squares import BLACK, SQUARE_NAMES, WHITE
from parlour.chess.core.turn import after_upkeep, next_turn, whole_turns
from parlour.chess.explain.threats import Threats
from parlour.chess.pieces.custom import Design
from parlour.text.english import say
from tests.chess.helpers import after, piece
from tests.chess.random_games import random_action, random_match


def told(layout, **options):
    return [say(each.text) for each in Threats(after(layout, **options).position, WHITE).found]


@pytest.mark.parametrize(
    ("layout", "sentences"),
    [
        ("white rook a1, black rook b8", []),
        ("white queen d1, black rook d8", ["The Rook on d8 can destroy the Queen on d1."]),
        ("white queen d1 shield, black rook d8", []),
        ("white jester d1, black rook d8", []),
        ("white knight d4, black parasite e5", ["The Parasite on e5 can infect the Knight on d4."]),
        ("white knight d4, black taser d5", ["The Taser on d5 can stun the Knight on d4."]),
        ("white knight d4, black rat d5", ["The Rat on d5 can destroy the Knight on d4."]),
        (
            "white bomber d4, white queen c3, black rook d8, black pawn g7",
            [
                "The Rook on d8 can destroy the Queen on c3 with the Bomber’s blast.",
                "The Rook on d8 can destroy the Bomber on d4.",
            ],
        ),
        (
            "white pawn d4, white rook d2, black ninja d5",
            [
                "The Ninja on d5 can destroy the Rook on d2, in a follow-up.",
                "The Ninja on d5 can destroy the Pawn on d4.",
            ],
        ),
        (
            "white pawn d4, white rook e3, black assassin d5",
            [
                "The Assassin on d5 can destroy the Rook on e3 with its cone.",
                "The Assassin on d5 can destroy the Pawn on d4.",
            ],
        ),
        (
            "white knight d3, black witch d5 ready",
            ["The Witch on d5 can destroy the Knight on d3 with the Rat’s attack."],
        ),
        # The Rook is pinned to its King.
        (
            "white rook h2, white knight c7, black rook h7",
            ["The Rook on h7 can destroy the Rook on h2."],
        ),
    ],
)
def test_a_threat_names_its_victim_and_its_cause(layout, sentences):
    assert told(layout) == sentences


def test_a_blast_that_would_destroy_the_king_comes_first():
    first, *_ = told("white bomber g2, white queen f3, black rook g8")
    assert first == "The Rook on g8 can destroy the King on h1 with the Bomber’s blast."


def test_a_parasite_is_threatened_through_its_host():
    match = after("white parasite a4, black knight b5, black rook b8", "a4*b5")
    sentences = [say(each.text) for each in Threats(match.position, WHITE).found]
    assert sentences[0] == "The Rook on b8 can destroy the Parasite on a4 by destroying its host."


def test_a_sides_own_blaster_is_a_threat():
    sentences = told("white super d4 ready, white rook e4", power="blaster")
    assert sentences == [
        "The Blaster on d4 can destroy the Rook on e4 with its blast, as this turn ends."
    ]


def test_a_prankster_threatens_by_the_move_that_is_yet_to_be_made():
    def told_after(layout, actions):
        position = after(f"{layout}, black prankster d7, black pawn h7", actions).position
        return [say(each.text) for each in Threats(position, WHITE).found]

    sentences = told_after("white knight d3, white rook a2, white pawn h2", "h2h3 h7h6")
    assert sentences == ["The Prankster on d7 can destroy the Knight on d3, if a Rook moves first."]
    assert told_after("white knight d3, white rook a4, black rook a8", "a4a5 a8a5") == []


def test_they_are_found_for_a_side_that_is_in_check_or_waiting():
    layout = "white queen a1, black rook h5, black bishop d4"
    assert told(layout) == ["The Bishop on d4 can destroy the Queen on a1."]
    assert told("white queen d1, black rook d8", turn="black") == told(
        "white queen d1, black rook d8"
    )


def test_an_enemys_reach_has_its_abilities_and_follow_ups():
    match = after("white pawn d4, black ninja d5, black taser a5, white pawn a4")
    reach = Threats(match.position, WHITE).reach

    def of(square):
        return {f"{SQUARE_NAMES[at]} {type}" for at, type in reach[piece(match, square).id]}

    assert of("a5") == {"a6 move", "b5 move", "a4 ability"}
    assert {"d4 capture", "d2 follow-up", "f4 follow-up", "e5 move"} < of("d5")


def test_too_many_follow_ups_are_owned_up_to():
    every_way = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
    design = Design(moves=every_way, attacks=every_way, knight_jumps=True, chain=True)
    pawns = ", ".join(f"white pawn {file}{rank}" for file in "abcdef" for rank in "2345")
    position = after(f"{pawns}, black custom c6, black custom d6", custom=design).position
    assert not Threats(position, WHITE).is_complete


@pytest.mark.parametrize("seed", range(25))
def test_they_are_what_playing_out_every_enemy_turn_shows(seed):
    match, rng = random_match(seed), random.Random(seed)
    for _ in range(12):
        if match.result:
            return
        position = match.position
        for side in (WHITE, BLACK):
            threats = Threats(position, side)
            found = {(each.victim.id, each.harm) for each in threats.found}
            is_copied = position.mimics and position.turn == side
            if threats.is_complete and not is_copied:
                # A piece may be harmed twice in a turn, and the boards show only the last.
                expected = harms(position, side)
                assert found >= expected
                assert {id for id, _ in found} == {id for id, _ in expected}
        match.play(random_action(rng, position))


def harms(position, side):
    """By comparing boards, with no events."""
    start = position if position.turn != side else next_turn(after_upkeep(position, END), None)
    found = set()
    for end in [start, *(end for _, end in whole_turns(start))]:
        for own in position.pieces_of(side):
            now, was = end.find(own.id), start.find(own.id)
            if now is None:
                found.add((own.id, "destroyed"))
            elif now.side != side:
                found.add((own.id, "infected"))
            elif now.status.stun > was.status.stun:
                found.add((own.id, "stunned"))
    return found
