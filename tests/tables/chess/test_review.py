"""No search here is cut short by time, so each gives the same on any machine."""

from dataclasses import replace

import pytest

from parlour.chess.ai import review
from parlour.tables.chess import commands as do
from parlour.tables.chess.piece_records import records_of
from parlour.text.english import say
from tests.tables.chess.helpers import MATE_IN_ONE, ONE_DEVICE, act, stored, table_at, tell

QUEENS = (
    "white queen d1, white pawn a2, black queen e7, black pawn e6, black pawn h7, black pawn g7"
)


@pytest.fixture(autouse=True)
def few_nodes(monkeypatch):
    monkeypatch.setattr(review, "BUDGET", replace(review.BUDGET, nodes=500, seconds=600))
    monkeypatch.setattr(review, "_GLANCE", replace(review._GLANCE, nodes=4000, seconds=600))


def finished(layout, actions, **options):
    table = table_at(layout, ONE_DEVICE, **options)
    act(table, actions)
    if not table.is_over:
        tell(table, do.Resign())
    return table


def judged(table, number):
    return table.review(number - 1).think()


def test_a_queen_that_is_thrown_away_is_a_blunder_with_its_reply_and_a_better_action():
    table = finished(QUEENS, "d1d5 e6d5")
    before = stored(table)
    blunder, capture = judged(table, 1), judged(table, 2)
    assert (blunder.mark, blunder.before > blunder.after + 15) == ("blunder", True)
    assert say(blunder.reply.reason) == "In the engine’s line it goes on to win the Queen."
    assert blunder.better.action != "d1d5"
    assert (capture.mark, capture.weight, capture.better) == (None, 0, None)
    assert capture.before == capture.after < 15
    assert stored(table) == before


def test_a_missed_mate_is_marked_with_the_mate():
    missed = judged(finished(f"{MATE_IN_ONE}, black rook b2, black pawn b7", "a1c1"), 1)
    assert (missed.mark, missed.before) == ("blunder", 100)
    assert (missed.better.moves[0].text, say(missed.better.reason)) == (
        "a1–a8#",
        "It is checkmate.",
    )


def test_the_winners_mistakes_count_for_less_than_the_losers():
    lost, won = finished(QUEENS, "d1d5 e6d5"), finished(QUEENS, "d1d5")
    assert (lost.result.winner, won.result.winner) == ("black", "white")
    assert judged(lost, 1).weight == pytest.approx(2 * judged(won, 1).weight, abs=1)


def test_an_action_is_judged_the_same_whatever_chance_made_of_it():
    layout = "white shapeshifter d4, white pawn a2, black rook d5, black knight b8, black pawn h7"
    tables = [finished(layout, "d4d5", seed=seed) for seed in range(8)]
    assert len({table.history.entries[0].luck for table in tables}) > 3
    (judgement,) = {judged(table, 1) for table in tables}
    assert (judgement.mark, judgement.had_luck) == (None, True)


def test_only_the_repetition_that_draws_throws_a_lead_away():
    layout = "white queen a2, white pawn h2, black pawn h7, black pawn g7, black knight e8"
    table = finished(layout, "e8d6 a2a3 d6e8 a3a2 e8d6 a2a3 d6e8 a3a2", turn="black")
    assert table.result.reason == "repetition"
    assert judged(table, 4).after > 75
    assert (judged(table, 8).after, judged(table, 8).mark) == (50, "blunder")


def test_each_piece_has_its_victims_and_its_life():
    layout = (
        "white bomber d4, white pawn e3, white parasite a4, white knight g3, black rook d8, "
        "black knight b5, black pawn g7, neutral trader h5"
    )
    records = records_of(finished(layout, "a4*b5 d8d4 g3h5 g7g6").history).pieces
    assert [
        (each.square, [loss.kind for loss in each.victims], each.points, each.turns, each.fate)
        for each in records
        if each.kind != "king"
    ] == [
        ("d4", ["pawn", "rook"], 4, 1, "destroyed"),
        ("d8", ["bomber"], 4, 1, "destroyed"),
        ("a4", ["knight"], 3, 2, "survived"),
        ("g3", [], 0, 2, "sold"),
        ("g7", [], 0, 2, "survived"),
        ("e3", [], 0, 1, "destroyed"),
        ("b5", [], 0, 0, "infected"),
    ]
