"""Premoves, threats, the chooser, and what a result says of help."""

import random

import pytest

from parlour import IllegalAction
from parlour.chess.core.squares import PLAYER_NAMES
from parlour.tables.chess import commands as do
from parlour.tables.chess.history import History
from parlour.tables.chess.options import options_of
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.chess.premoves import premoves_of
from parlour.tables.clocks import TimeControl
from parlour.tables.seats import Seat
from parlour.text.english import say
from tests.chess.random_games import random_action, random_match
from tests.tables.chess.helpers import (
    AS_WHITE,
    MATE_IN_ONE,
    MEMBERS,
    ONE_DEVICE,
    ROOKS,
    act,
    refusal,
    reopened,
    said,
    scenario_for,
    stored,
    table_at,
    tell,
)

BLITZ = TimeControl(180, 0)


@pytest.mark.parametrize(
    ("seats", "control", "is_offered"),
    [
        (MEMBERS, None, True),
        (AS_WHITE, BLITZ, True),
        (AS_WHITE, None, False),
        (ONE_DEVICE, BLITZ, False),
    ],
)
def test_premoves_are_for_whoever_waits_with_a_clock_or_online(seats, control, is_offered):
    table = table_at(ROOKS, seats, control=control)
    assert table.private_view("white").premoves == ()
    act(table, "a1a2")
    assert bool(table.private_view("white").premoves) == is_offered
    assert table.private_view(None).premoves == ()


def test_a_pawn_can_be_premoved_to_where_it_might_capture():
    table = table_at("white pawn e2, white knight d3", MEMBERS, turn="black")
    assert table.private_view("white").premoves[1].squares == ("d3", "e3", "f3", "e4")


@pytest.mark.parametrize("seed", range(12))
def test_whatever_move_becomes_legal_could_have_been_premoved(seed):
    match, rng = random_match(seed), random.Random(seed)
    for _ in range(20):
        before, side = match.position, 1 - match.position.turn
        play = PlayPhase(scenario_for(MEMBERS), History.at(before, seed), None)
        offered = {each.piece: each.squares for each in premoves_of(play, side)}
        match.play(random_action(rng, before))
        if match.result:
            return
        for option in options_of(match.position).legal if match.position.turn == side else ():
            was, now = before.find(option.piece or 0), match.position.find(option.piece or 0)
            is_as_it_was = was and (was.square, was.pattern) == (now.square, now.pattern)
            if is_as_it_was and option.piece in offered and not option.needs_button:
                assert set(option.squares) & set(offered[option.piece]), (
                    PLAYER_NAMES[side],
                    option,
                )


def test_a_room_shows_threats_only_if_allowed_or_once_the_game_is_over():
    table, query = table_at("white queen d1, black rook d8", MEMBERS), do.FindThreats("white", 0)
    assert not table.view().shows_threats
    with pytest.raises(IllegalAction, match="hasn’t allowed"):
        table.answer(query)
    tell(table, do.Resign())
    assert [each.harm for each in table.answer(query).threats] == ["destroyed"]


@pytest.mark.parametrize(
    ("layout", "outcomes"),
    [
        (
            "white cannibal d4, black knight d5",
            ["The Cannibal ends on d5.", "The Cannibal stays on d4. Lunches eaten: 1."],
        ),
        (
            "white parasite d4, black knight d5",
            ["The Parasite ends on d5.", "The Parasite stays on d4. The Knight joins White."],
        ),
    ],
)
def test_options_that_share_a_square_say_what_each_would_do(layout, outcomes):
    options = [each for each in table_at(layout).view().options.legal if each.target == "d5"]
    assert [" ".join(said(each.consequences)) for each in options] == outcomes


def test_a_capture_that_would_stun_its_piece_is_previewed_first():
    legal = table_at("white rook d1, black slime d5, black knight a1").view().options.legal
    slime, knight = (next(each for each in legal if each.target == at) for at in ("d5", "a1"))
    assert (slime.is_plain, say(slime.consequences[-1])) == (False, "The Rook is stunned.")
    assert (knight.is_plain, knight.consequences) == (True, ())


@pytest.mark.parametrize(
    ("seats", "players"),
    [
        (MEMBERS, "Ann (White) beat Ben (Black)."),
        (ONE_DEVICE, "White beat Black."),
        (AS_WHITE, "White beat Easy AI (Black)."),
        ((Seat("white"), Seat("black", "skill", skill=4)), "White beat Skill 4 AI (Black)."),
    ],
)
def test_a_result_names_the_players(seats, players):
    table = table_at(MATE_IN_ONE, seats)
    act(table, "a1a8")
    assert say(table.view().ending.players) == players


@pytest.mark.parametrize("aid", ["hint", "undo"])
def test_a_win_after_a_hint_or_an_undo_is_assisted_even_after_a_reload(aid):
    table = table_at(MATE_IN_ONE)
    if aid == "undo":
        act(table, "a1a2")
    tell(table, do.Undo() if aid == "undo" else do.TakeHint())
    table = reopened(stored(table))
    act(table, "a1a8")
    assert say(table.view().ending.players).endswith("assisted by hints or undo.")


def test_a_hint_is_refused_where_there_are_none():
    assert "only for games against the AI" in refusal(table_at(ROOKS, MEMBERS), do.TakeHint())
