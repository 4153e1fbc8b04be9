"""Each condition, on both sides of its limit."""

import pytest

from parlour.chess.formats.notation import set_up
from parlour.chess.match import Match
from parlour.chess.pieces import PACKS, prices
from parlour.chess.settings import Settings
from parlour.content.conditions import Destroy, Field, Keep, Lose, Spend, Within, Without, Won
from parlour.text.english import say

SETTINGS = Settings(tuple(PACKS), power="shield-totem", prices=prices.listed("fair"))


def played(pieces, actions="", turns=1):
    layout = f"white king e1, black king h8, {pieces}"
    match = Match.begin(set_up(layout, SETTINGS, "white", (0, 0), (0, 0)), 1)
    opening = match.position
    for action in actions.split():
        match.play(action)
    return Won(opening, match.position, turns)


ARMY = played("white rook a1, white ninja b1, white ninja c1, white super e3, black queen g8")
COST = 5 + 2 * prices.FAIR["ninja"]


@pytest.mark.parametrize(
    ("met", "missed"),
    [
        (Spend(COST), Spend(COST - 1)),
        (Without(("queen", "pawn")), Without(("queen", "rook"))),
        (Field("ninja", 2), Field("ninja", 3)),
        (Keep("rook"), Keep("queen")),
    ],
)
def test_a_draft_can_rule_a_star_out(met, missed):
    assert met.allows(ARMY.opening)
    assert met.is_met(ARMY)
    assert not missed.allows(ARMY.opening)
    assert not missed.is_met(ARMY)


def test_the_last_turn_counts():
    assert Within(30).is_met(ARMY._replace(turns=30))
    assert not Within(30).is_met(ARMY._replace(turns=31))


def test_a_promoted_queen_was_not_drafted_and_its_pawn_is_not_lost():
    won = played("white pawn a7", "a7a8")
    assert Without(("queen",)).is_met(won)
    assert Lose(0).is_met(won)
    assert Keep("pawn").is_met(won)


def test_a_promoted_queen_does_not_replace_the_one_to_keep():
    won = played("white queen b1, white pawn a7, black rook b5", "e1e2 b5b1 a7a8")
    assert not Keep("queen").is_met(won)


def test_one_of_a_kind_is_enough_to_keep():
    won = played("white knight b1, white knight g1, black rook b5", "e1e2 b5b1")
    assert Keep("knight").is_met(won)


@pytest.mark.parametrize(
    ("pieces", "actions"),
    [
        ("black rook b5", "e1e2 b5b1"),
        ("black parasite c2", "e1f1 c2*b1"),
        ("neutral trader a3", "b1a3"),
    ],
)
def test_a_piece_is_lost_if_it_is_captured_infected_or_sold(pieces, actions):
    won = played(f"white knight b1, {pieces}", actions)
    assert not Lose(0).is_met(won)
    assert Lose(1).is_met(won)
    assert not Keep("knight").is_met(won)


def test_a_blast_destroys_the_king_and_a_mate_does_not():
    assert Destroy().is_met(played("white rook g1, black bomber g7", "g1g7"))
    assert not Destroy().is_met(played("white rook a1, white rook b7", "a1a8"))


@pytest.mark.parametrize(
    ("condition", "task"),
    [
        (Within(30), "Win within 30 turns"),
        (Without(("queen", "rook")), "Win with no Queen or Rook in your draft"),
        (Field("assassin", 1), "Win with an Assassin in your draft"),
        (Field("witch", 2), "Win with at least 2 Witches in your draft"),
        (Lose(0), "Win without losing a piece"),
    ],
)
def test_the_task_is_a_sentence(condition, task):
    assert say(condition.task) == task
