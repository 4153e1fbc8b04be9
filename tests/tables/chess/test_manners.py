"""Offering the AI a draw, and its offer to resign."""

import pickle

import pytest

from parlour.chess.ai.bot import Answer
from parlour.chess.core.endings import Result
from parlour.tables.chess import commands as do
from parlour.tables.chess import playing
from parlour.tables.chess.scenario import WinWithin
from parlour.tables.clocks import TimeControl
from tests.tables.chess.helpers import (
    AS_BLACK,
    BOTS,
    MEMBERS,
    ROOKS,
    act,
    own_view,
    refusal,
    reopened,
    status,
    stored,
    table_at,
    tell,
    think,
)

AI_AHEAD = "white pawn a2, black queen d8, black rook b8"
AI_LOST = "white queen c2, white rook a1, white rook b1, black pawn e7"
OFFER = "Black offers to resign. Accept or play on. Your move."


def turn(table, own, reply, is_hopeless=True):
    act(table, own)
    table.job().apply(Answer(reply, is_hopeless))


def offering(**options):
    table = table_at(AI_LOST, **options)
    turn(table, "a1a2", "e7e6")
    return table


@pytest.mark.parametrize(
    ("layout", "options", "result"),
    [
        (AI_LOST, {}, Result(None, "agreement")),
        (AI_AHEAD, {}, None),
        (AI_AHEAD, {"seats": AS_BLACK, "turn": "black"}, Result(None, "agreement")),
    ],
)
def test_the_ai_takes_a_draw_unless_it_stands_better(layout, options, result):
    table = table_at(layout, **options)
    tell(table, do.OfferDraw())
    job = reopened(stored(table)).job()
    table.job().apply(pickle.loads(pickle.dumps(job.think))())
    assert (table.result, table.job()) == (result, None)


def test_a_draw_is_offered_once_in_a_position():
    table = table_at(AI_AHEAD)
    tell(table, do.OfferDraw())
    assert status(table) == "You have offered a draw. Your move."
    assert "already" in refusal(table, do.OfferDraw())
    table = reopened(stored(think(table)))
    assert (status(table), table.job()) == ("Black declined the draw. Your move.", None)
    assert "already" in refusal(table, do.OfferDraw())
    assert not own_view(table).can_offer_draw
    act(table, "a2a3 b8b7")
    assert (status(table), own_view(table).can_offer_draw) == ("Your move.", True)


def test_a_draw_with_the_ai_cant_be_had_without_its_answer():
    table = table_at(ROOKS)
    tell(table, do.OfferDraw())
    assert refusal(table, do.AgreeDraw()) == "No draw is on offer."


def test_an_ai_that_cant_search_declines():
    table = table_at(AI_LOST)
    tell(table, do.OfferDraw())
    table.job().apply(table.job().fallback())
    assert status(table) == "Black declined the draw. Your move."


def test_the_ai_moves_before_it_answers_an_offer_made_in_its_time():
    table = table_at(AI_AHEAD)
    tell(table, do.Act("a2a3"), do.OfferDraw())
    act(table, "b8b7")
    assert status(think(table)) == "Black declined the draw. Your move."
    assert not own_view(table).can_offer_draw


def test_an_undo_withdraws_an_offer_of_a_draw():
    table = table_at(AI_LOST)
    act(table, "a1a2 e7e6")
    tell(table, do.OfferDraw(), do.Undo())
    assert (table.job(), own_view(table).can_offer_draw) == (None, True)


def test_an_offer_waits_through_a_pause_and_lapses_when_a_flag_falls():
    table = table_at(AI_LOST, control=TimeControl(10, 0))
    tell(table, do.Pause(True))
    assert "paused" in refusal(table, do.OfferDraw())
    assert not own_view(table).can_offer_draw
    tell(table, do.Pause(False), do.OfferDraw(), do.Pause(True))
    assert table.job() is None
    tell(table, do.Pause(False))
    assert table.job() is not None
    table.resume_clock(0)
    table.wake(10_000)
    assert (table.result, table.job()) == (Result("black", "timeout"), None)


@pytest.mark.parametrize(("layout", "is_offered"), [(AI_LOST, True), (ROOKS, False)])
def test_the_ai_offers_to_resign_a_hopeless_game(layout, is_offered):
    table = table_at(layout)
    act(table, "a1a2")
    assert own_view(think(table)).can_accept_resignation == is_offered


def test_an_offer_to_resign_outlasts_a_reload_and_wins_if_accepted():
    table = reopened(stored(offering()))
    assert status(table) == OFFER
    tell(table, do.AcceptResignation())
    assert table.result == Result("white", "resignation")
    assert not own_view(table).can_accept_resignation
    assert refusal(table, do.AcceptResignation()) == "The game is over."


def test_it_is_said_once_and_stands_whenever_the_game_is_hopeless():
    table = offering()
    turn(table, "a2a3", "e6e5")
    assert (status(table), own_view(table).can_accept_resignation) == ("Your move.", True)
    turn(table, "a3a4", "e5e4", is_hopeless=False)
    assert refusal(table, do.AcceptResignation()) == "Your opponent isn’t offering to resign."
    turn(table, "a4a5", "e4e3")
    assert (status(table), own_view(table).can_accept_resignation) == ("Your move.", True)


def test_an_undo_ends_it_and_only_one_to_before_it_has_it_said_again():
    table = offering()
    turn(table, "a2a3", "e6e5")
    tell(table, do.Undo())
    assert (status(table), own_view(table).can_accept_resignation) == ("Your move.", False)
    turn(table, "a2a3", "e6e5")
    assert (status(table), own_view(table).can_accept_resignation) == ("Your move.", True)
    tell(table, do.Undo(), do.Undo())
    assert not own_view(table).can_accept_resignation
    turn(table, "a1a2", "e7e6")
    assert status(table) == OFFER


def test_it_is_said_when_the_ais_whole_turn_is_over():
    table = table_at(f"{AI_LOST}, black ninja e5, white pawn e4")
    turn(table, "a1a2", "e5e4")
    assert not own_view(table).can_accept_resignation
    table.job().apply(Answer("end", is_hopeless=True))
    assert status(table) == OFFER


def test_an_ai_with_the_smaller_budget_plays_a_while_before_it_offers(monkeypatch):
    assert "isn’t offering" in refusal(offering(budgets=(43, 12)), do.AcceptResignation())
    monkeypatch.setattr(playing, "_ACTIONS_BEFORE_RESIGNING_UNEVEN", 2)
    assert offering(budgets=(43, 12)).private_view("white").can_accept_resignation


def test_a_goal_must_be_played_out():
    assert "isn’t offering" in refusal(offering(goal=WinWithin("white", 3)), do.AcceptResignation())


def test_no_person_is_made_to_resign_and_no_bot_is_offered_a_win():
    assert "isn’t offering" in refusal(table_at(AI_LOST, MEMBERS), do.AcceptResignation())
    table = table_at(AI_LOST, BOTS)
    turn(table, "a1a2", "e7e6")
    assert stored(table)["snapshot"]["phase"]["resign_offer"] is None
