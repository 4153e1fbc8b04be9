"""The Prover, against a search that remembers nothing and asks the rules how each game ends."""

import pytest

from parlour.chess.ai.meter import Meter, OutOfBudget
from parlour.chess.ai.proof import Prover
from parlour.chess.core.digests import digest
from parlour.chess.core.endings import QUIET_TURNS, REPETITIONS, result_of
from parlour.chess.core.moves import candidates
from parlour.chess.core.squares import PLAYER_NAMES
from parlour.chess.core.turn import legal_actions, outcomes
from parlour.chess.formats.notation import action_text, find_action
from tests.chess.helpers import after, all_but, with_every_luck

FEW_FORMS = all_but("knight", "rook", "imitater")
ROOK_MATE = "white king f6, white rook g1, black king h8"
"""It takes two turns, and begins with f6f7."""
MATE_IN_THREE = "white king d8, white cannibal c7, black king a8, black pawn a7, black bishop b7"


def naive_wins(position, turns, seen):
    """The actions that win within that many of the mover's turns."""
    winner = position.turn

    def ends_well(before, action, left):
        """None if it isn't legal."""
        verdict = None
        for _, end in with_every_luck(before, action):
            verdict = is_won(end, left - (before.turn == winner != end.turn))
            if not verdict:
                break
        return verdict

    def is_won(now, left):
        if result := result_of(now, REPETITIONS if left and digest(now) in seen else 1):
            return result.winner == PLAYER_NAMES[winner]
        verdicts = (ends_well(now, action, left) for action in candidates(now))
        return left > 0 and (any(verdicts) if now.turn == winner else False not in verdicts)

    return texts(position, [a for a in candidates(position) if ends_well(position, a, turns)])


def texts(position, actions):
    return " ".join(sorted(action_text(position, action) for action in actions))


def proved_wins(prover, position, turns):
    actions = candidates(position)
    return texts(position, [each for each in actions if prover.wins_with(position, each, turns)])


def agreed_wins(position, turns=2, seen=()):
    """What both searches find. One Prover is asked about each length, as analysis does."""
    seen = {digest(position), *seen}
    prover = Prover(seen, Meter())
    for each in range(1, turns + 1):
        wins = proved_wins(prover, position, each)
        assert wins == naive_wins(position, each, seen)
    return wins


def start(layout, actions="", quiet_turns=0):
    position = after(layout, actions, bans=FEW_FORMS).position
    position.quiet_turns = quiet_turns
    return position


# A layout, and the actions that win in two.
CASES = {
    "a destroyed King": ("white king a1, white bishop h4, black bomber g7", "h4f6"),
    "a reply that destroys the attacker's King": (
        "white king f7, white bomber g6, white knight d7, black king h8, black pawn h7",
        "g6g7",
    ),
    "a follow-up on the first turn": (
        "white king c8, white ninja d6, white knight a4, black king a8, black pawn c6, "
        "black pawn b8",
        "d6c6",
    ),
    "a follow-up on the second turn": (
        "white king f8, white ninja h5, white knight e4, black bishop f6, black pawn h7",
        "e4f6",
    ),
    "the defender's follow-up": (
        "white king c8, white queen c5, white pawn a6, black king a8, black ninja b6",
        "c5c7",
    ),
    "a morph that can't spoil the win": (
        "white king a6, white shapeshifter e5, white rook c6, black king b8, black bishop e6",
        "e5e6",
    ),
    "a Bear that may block": (
        "white king c7, white rook h7, black king a8, black pawn b7, neutral bear a6",
        "c7b6",
    ),
}


@pytest.mark.parametrize(("layout", "wins"), CASES.values(), ids=CASES)
def test_it_finds_the_same_wins_as_the_naive_search(layout, wins):
    assert agreed_wins(start(layout)) == wins


def test_it_finds_the_same_wins_in_three():
    position = start("white king f8, white witch h6, black pawn f6")
    assert agreed_wins(position, turns=3) == "f8f7"


@pytest.mark.parametrize(
    ("forms", "is_won"), [(("imitater",), True), (("imitater", "giraffe"), False)]
)
def test_one_unlucky_morph_is_enough_to_spoil_a_win(forms, is_won):
    layout = "white king f7, white shapeshifter g5, black king h7, black pawn g6, black pawn h6"
    assert ("g5g6" in agreed_wins(after(layout, bans=all_but(*forms)).position)) == is_won


@pytest.mark.parametrize(("forms", "is_won"), [(("knight",), True), (("knight", "rook"), False)])
def test_one_lucky_morph_of_the_defenders_is_enough_to_spoil_a_win(forms, is_won):
    layout = f"{ROOK_MATE}, white pawn a3, black shapeshifter a4"
    assert ("f6f7" in agreed_wins(after(layout, bans=all_but(*forms)).position)) == is_won


def test_stalemate_is_no_win():
    layout = "white king f7, white pawn g5, black king h8"
    assert after(layout, "g5g6").result.reason == "stalemate"
    assert agreed_wins(start(layout)) == ""


@pytest.mark.parametrize(("turns_left", "is_won"), [(3, True), (2, False), (1, False)])
def test_mate_may_come_on_the_last_turn_before_the_fifty_move_draw(turns_left, is_won):
    wins = agreed_wins(start(ROOK_MATE, quiet_turns=QUIET_TURNS - turns_left))
    assert ("f6f7" in wins) == is_won


def test_a_pawns_move_puts_off_that_draw():
    position = start("white king b6, white knighted-pawn a6, black king b8", "", QUIET_TURNS - 1)
    assert "a6a7" in agreed_wins(position)


def test_what_it_remembers_of_a_position_does_not_hide_that_draw():
    fresh, late = start(ROOK_MATE), start(ROOK_MATE, quiet_turns=QUIET_TURNS - 2)
    prover = Prover([digest(fresh)], Meter())
    assert [bool(proved_wins(prover, each, 2)) for each in (fresh, late)] == [True, False]


@pytest.mark.parametrize("actions", ["f6f7", "f6f7 h8h7"])
def test_a_win_may_not_pass_through_a_position_that_the_game_has_had(actions):
    position = start(ROOK_MATE)
    assert "f6f7" in agreed_wins(position)
    assert "f6f7" not in agreed_wins(position, seen=[digest(start(ROOK_MATE, actions))])


def test_a_proof_that_is_cut_short_goes_on_from_where_it_was():
    position, whole, meter = start(MATE_IN_THREE), Meter(), Meter()
    expected = proved_wins(Prover((), whole), position, 3)
    prover, quarter = Prover((), meter), whole.nodes // 4
    for _ in range(3):
        meter.limit(meter.nodes + quarter, bool)
        with pytest.raises(OutOfBudget):
            proved_wins(prover, position, 3)
    meter.limit(meter.nodes + 3 * quarter, bool)
    assert proved_wins(prover, position, 3) == expected == "c7*b7"


def test_a_guess_that_is_no_candidate_is_not_played():
    position = start(ROOK_MATE)
    rooks_leap = find_action(start("white queen g1, black king a8"), "g1h2")
    prover = Prover((), Meter(), lambda _: rooks_leap)
    assert proved_wins(prover, position, 2) == naive_wins(position, 2, ())


@pytest.mark.parametrize(
    ("layout", "turns"),
    [
        (CASES["a follow-up on the second turn"][0], 2),
        (CASES["a Bear that may block"][0], 2),
        (MATE_IN_THREE, 3),
    ],
)
def test_the_line_of_the_quickest_win_takes_all_its_turns_and_ends_the_game(layout, turns):
    position, prover = start(layout), Prover((), Meter())
    first, length = prover.quickest_win(position, legal_actions(position), 3)
    winner, taken = position.turn, 0
    for action in prover.line(position, first, length):
        mover, (_, position) = position.turn, outcomes(position, action)[0]
        taken += mover == winner != position.turn
    assert (length, taken, result_of(position).winner) == (turns, turns, "white")
