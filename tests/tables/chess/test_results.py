"""A game counts once, with its best result, so the wins agree with the achievements."""

import re
from dataclasses import replace

import pytest

from parlour.chess.pieces.custom import Design
from parlour.tables import codec
from parlour.tables.chess import commands as do
from parlour.tables.chess.results import Results, Tally
from parlour.tables.chess.saved import RECORD
from parlour.tables.chess.sitting import Sitting
from parlour.tables.chess.table import ChessTable
from parlour.tables.clocks import TimeControl
from tests.tables.chess.helpers import (
    EASY,
    act,
    drafting,
    earned,
    exported,
    in_room,
    layout,
    load,
    playing,
    reopened,
    seeds,
    stored,
)
from tests.tables.effort import is_linear
from tests.tables.samples import sample

EITHER_MATES = (
    "white rook a1, white pawn g2, white pawn h2, black rook b6, black pawn g7, black pawn h7"
)
LOSE, WIN = "a1a2 b6b1", "a1a8 b6b8 a8b8"
VETERAN = replace(EASY, achievements=("first-win",), tallies=(Tally("easy", 5, 2, 3),))


def by_name_alone(table):
    """As a profile was stored before it noted where each game was counted."""
    slot = stored(table)
    slot["profile"]["counted"] = [name for name in slot["profile"]["counted"] if " " not in name]
    return reopened(slot)


def afresh(table):
    return reopened(stored(table))


@pytest.mark.parametrize(
    ("reopen", "is_undone_first", "profile", "tally"),
    [
        (afresh, True, EASY, Tally("easy", wins=1)),
        (afresh, True, VETERAN, Tally("easy", 6, 2, 3)),
        (by_name_alone, True, EASY, Tally("easy", wins=1)),
        (by_name_alone, False, EASY, Tally("easy", wins=1)),
        (by_name_alone, False, VETERAN, Tally("easy", 6, 2, 3)),
    ],
)
def test_a_loss_that_is_undone_and_won_becomes_a_win(reopen, is_undone_first, profile, tally):
    table = playing(EITHER_MATES, profile=profile)
    act(table, LOSE)
    assert table.profile().tally("easy").losses == tally.losses + 1
    table = table if is_undone_first else reopen(table)
    table.handle(do.Undo())
    table = reopen(table) if is_undone_first else table
    act(table, WIN)
    assert ("First crown" in earned(table), table.profile().tally("easy")) == (True, tally)


def test_winning_again_a_game_whose_result_is_unknown_erases_no_other_loss():
    table = playing(EITHER_MATES, profile=VETERAN)
    act(table, WIN)
    for _ in range(2):
        table.handle(do.Undo())
    table = by_name_alone(table)
    act(table, WIN)
    assert table.profile().tally("easy") == Tally("easy", 6, 2, 3)


@pytest.mark.parametrize("reopen", [afresh, by_name_alone])
def test_a_win_that_is_undone_stays_one_win(reopen):
    table = playing(EITHER_MATES, profile=VETERAN)
    act(table, WIN)
    table = reopen(table)
    for actions in (WIN, LOSE):
        for _ in range(2):
            table.handle(do.Undo())
        act(table, actions)
        assert table.profile().tally("easy") == Tally("easy", 6, 2, 3)


@pytest.mark.parametrize("reopen", [afresh, by_name_alone])
def test_a_file_saved_at_the_loss_doesnt_count_the_game_again(reopen):
    table = playing(EITHER_MATES, profile=VETERAN)
    act(table, LOSE)
    table, behind = reopen(table), reopen(table)
    at_the_loss = exported(table)
    table.handle(do.Undo())
    act(table, WIN)
    load(behind, exported(table))
    load(table, at_the_loss)
    assert table.profile().tally("easy") == behind.profile().tally("easy") == Tally("easy", 6, 2, 3)


def test_a_win_moves_to_the_level_that_it_was_won_at():
    results = Results((), ()).with_result(1, "hard", "black").with_result(1, "easy", "white")
    assert (results.tally("easy"), results.tally("hard")) == (Tally("easy", wins=1), Tally("hard"))


def test_only_the_latest_games_are_remembered_and_a_second_merge_changes_nothing():
    def played(games):
        return Results((), tuple(f"{n}{cell}" for n in games for cell in ("", " easy wins")))

    other = played(range(300))
    merged = played(range(250, 650)).merged_with(other)
    assert set(merged.counted) == set(played(range(150, 650)).counted)
    assert merged.merged_with(other) == merged


@pytest.mark.parametrize(
    ("black", "winner", "tally"),
    [("", None, Tally("easy", draws=1)), (", black pawn a7", "black", Tally("easy", losses=1))],
)
def test_a_flag_that_falls_against_a_bare_king_is_a_draw(black, winner, tally):
    for start in (in_room, playing):
        table = start(f"white rook a1{black}", control=TimeControl(10, 0))
        table.spend(11)
        assert afresh(table).view().ending.winner == winner
    assert table.profile().tally("easy") == tally


def test_a_game_that_went_on_in_what_is_now_a_draw_keeps_its_undo_and_history():
    game = Sitting.restore(playing("white bishop c1, black bishop f8, black pawn d2").record())
    for action in ("c1d2", "h8h7", "d2c1", "h7h8"):
        # Earlier rules saw no draw here.
        game.play().match.result = None
        game.play().act(action, None)
    released = re.sub(r',"edition":\d', "", codec.dump(RECORD.write(game.record())))
    table = ChessTable.open(RECORD.read(codec.parse(released)), EASY, seeds())
    assert (table.view().phase, table.view().ending.winner) == ("over", None)
    assert table.answer(do.Review(3)).actions == 3
    for _ in range(2):
        table.handle(do.Undo())
    assert (table.view().phase, "black pawn d2" in layout(table)) == ("play", True)


def test_a_saved_file_knows_where_its_game_is_counted_and_keeps_a_friends_army():
    table = drafting()
    load(table, sample("chess-1-results.json"))
    table.handle(do.Undo())
    act(table, WIN)
    assert table.profile().tally("easy") == Tally("easy", wins=1)
    table.handle(do.NewGame(table.profile().armies[0].code))
    assert table.view().settings.custom == Design("Fox", "🦊", 7, ("n", "se"), ("w",), chain=True)


def test_merging_results_takes_work_in_step_with_their_number():
    def merge(games):
        lost = tuple(f"{n}{cell}" for n in range(games) for cell in ("", " easy losses"))
        won = (*lost, *(f"{n} easy wins" for n in range(games)))
        return lambda: Results((Tally("easy", losses=games),), lost).merged_with(Results((), won))

    assert merge(3)().tally("easy") == Tally("easy", wins=3)
    assert is_linear(merge)
