import random

import pytest

from parlour.chess.core.moves import candidates
from parlour.chess.core.squares import WHITE, parse_square
from parlour.chess.core.turn import advance, legal_actions, whole_turns
from parlour.chess.explain import hazards as module
from parlour.chess.explain.hazards import MOST_FOLLOW_UPS, hazards
from parlour.chess.formats.notation import find_action
from parlour.text.english import say
from tests.chess.helpers import after
from tests.chess.random_games import random_match
from tools import costly_games


def warnings(match, action):
    found = hazards(match.position, find_action(match.position, action), match.seen)
    return [say(each) for each in found]


def test_an_ordinary_move_has_no_hazard():
    assert warnings(after("white rook a1, black pawn a7"), "a1a7") == []


def test_eating_a_friend_is_a_hazard_and_eating_an_enemy_is_not():
    match = after("white cannibal d4, white pawn d5, black pawn e5")
    assert warnings(match, "d4*d5") == ["That attacks your own Pawn."]
    assert warnings(match, "d4*e5") == []


def test_leaving_a_bomber_to_be_taken_beside_the_king_is_a_hazard():
    match = after("white bomber g2, black rook g8")
    assert warnings(match, "h1h2") == [
        "Black could then destroy your King, with the Bomber's blast on g2."
    ]
    assert warnings(match, "g2f2") == []


def test_a_blast_that_takes_a_follow_up_is_foreseen():
    match = after("white bomber g2, white pawn f4, white pawn a2, black ninja f5, black pawn a7")
    assert warnings(match, "a2a3") == []
    match = after("white bomber g2, white pawn g4, white pawn a2, black ninja g5")
    assert "destroy your King" in warnings(match, "a2a3")[0]


def test_a_blast_that_takes_a_purchase_is_foreseen():
    """A Bomber bought beside the Blaster carries its blast one square further."""
    layout = "white king a6, white pawn h2, black super c7 ready"
    match = after(layout, power="blaster", points=(0, 4), credits=(0, 1))
    position = advance(match.position, find_action(match.position, "h2h3"))
    assert advance(position, find_action(position, "bomber@b7")).has_lost_a_king
    assert "destroy your King" in warnings(match, "h2h3")[0]


@pytest.fixture
def tried(monkeypatch):
    """The enemy's actions that are tried."""
    actions, after_action = [], module.after_action

    def noted(before, action):
        actions.append(action)
        return after_action(before, action)

    monkeypatch.setattr(module, "after_action", noted)
    return actions


def chains_with(kind, square):
    """The costly chains, with one more piece of White's, and White's move."""
    table, command = costly_games.chains_in_contact()
    match = table.history.match
    match.position.add(WHITE, match.position.rulebook.kinds[kind], parse_square(square))
    return match, command["action"]


def test_no_reply_is_tried_where_nothing_can_blast(tried):
    assert warnings(*chains_with("pawn", "h2")) == []
    assert tried == []


def test_no_follow_up_is_tried_where_no_blast_is_beside_the_king(tried):
    match, action = chains_with("bomber", "h1")
    assert warnings(match, action) == []
    assert len(tried) == len(
        candidates(advance(match.position, find_action(match.position, action)))
    )


def test_chains_that_are_too_many_to_try_are_not_passed_as_safe(tried):
    match, action = chains_with("bomber", "h1")
    position = match.position
    position.remove(position.piece_at(parse_square("b1")))
    bomber = position.piece_at(parse_square("h1"))
    position.replace(bomber, bomber.with_status(bomber.status_with(lives=9)).at(parse_square("b1")))
    assert warnings(match, action) == [
        "Black would have too many follow-ups to check. One of them might destroy your King."
    ]
    replies = candidates(advance(position, find_action(position, action)))
    assert len(tried) == len(replies) + MOST_FOLLOW_UPS


def test_stunning_a_bare_king_is_a_stalemate():
    (warning,) = warnings(after("white taser h7"), "h7*h8")
    assert warning == "Black would have no legal action: a draw by stalemate."


def test_a_third_repetition_is_a_hazard_and_a_second_is_not():
    there_and_back = "a1a2 h8g8 a2a1"
    assert warnings(after("white rook a1", there_and_back), "g8h8") == []
    match = after("white rook a1", f"{there_and_back} g8h8 {there_and_back}")
    assert "draw by repetition" in warnings(match, "g8h8")[0]


@pytest.mark.parametrize(
    ("layout", "action"),
    [
        ("white rook a1, black pawn g7, black pawn h7", "a1a8"),
        ("white rook g1, black bomber g7", "g1g7"),
    ],
)
def test_a_win_is_no_hazard(layout, action):
    assert warnings(after(layout), action) == []


def test_a_turn_with_a_follow_up_has_one_end_for_each_way_to_finish_it():
    plain = after("white ninja a1, black pawn b2").position
    hungry = after("white ninja a1, black pawn a2, black pawn b2").position
    assert len(list(whole_turns(plain))) == len(legal_actions(plain))
    # From a2: a1, a3, a4, the capture on b2, or declining.
    assert len(list(whole_turns(hungry))) == len(legal_actions(hungry)) - 1 + 5


def test_the_king_is_said_to_be_in_danger_exactly_when_some_reply_destroys_it():
    verdicts = []
    for seed in range(80):
        match = random_match(seed)
        if match.result is not None:
            continue
        action = random.Random(seed).choice(legal_actions(match.position))
        then = advance(match.position, action)
        if then.turn != match.position.turn:
            is_doomed = any(end.has_lost_a_king for _, end in whole_turns(then))
            said = hazards(match.position, action, match.seen)
            assert any(each.key == "hazard-king" for each in said) == is_doomed, seed
            verdicts.append(is_doomed)
    assert set(verdicts) == {True, False}
