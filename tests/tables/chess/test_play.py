from dataclasses import replace

import pytest

from parlour import IllegalAction
from parlour.tables.chess import commands as do
from parlour.tables.table import Unconfirmed
from tests.tables.chess.helpers import (
    MATE_IN_ONE,
    act,
    draft_army,
    drafting,
    in_room,
    layout,
    playing,
    refusal,
    reopened,
    stored,
    think,
)

ROOKS = "white rook a1, black rook b8"


def test_the_player_waits_while_the_ai_answers():
    table = playing(ROOKS)
    act(table, "a1a2")
    assert refusal(table, do.Act("b8b7")) == "It is Black’s turn."
    think(table)
    assert [told.side for told in table.view().log] == ["white", "black"]


def test_a_rash_action_is_played_only_once_confirmed():
    table = playing("white cannibal d4, white pawn d5")
    before = stored(table)
    with pytest.raises(Unconfirmed, match="your own Pawn"):
        table.handle(do.Act("d4*d5"))
    assert stored(table) == before
    table.handle(do.Act("d4*d5", is_confirmed=True))
    assert "pawn" not in layout(table)


def test_confirming_does_not_make_an_action_legal():
    assert "Rook" in refusal(playing(ROOKS), do.Act("a1b2", is_confirmed=True))


def test_a_mate_ends_the_game():
    table = playing(MATE_IN_ONE)
    table.handle(do.Act("a1a8"))
    assert (table.view().phase, table.view().ending.winner, table.job()) == ("over", "white", None)
    for command in (do.Act("h1h2"), do.Resign(), do.Hint()):
        assert refusal(table, command) == "The game is over."


def test_a_near_draw_is_announced():
    table = playing(ROOKS)
    act(table, "a1a2 b8b7 a2a1 b7b8")
    assert table.view().cautions == ("This position has stood twice. A third time is a draw.",)
    slot = stored(playing(ROOKS))
    slot["record"]["snapshot"]["stage"]["match"]["position"]["quiet_turns"] = 96
    assert reopened(slot).view().cautions[0].startswith("A draw in 2 moves")


@pytest.mark.parametrize("reopen", [False, True], ids=["live", "reopened"])
@pytest.mark.parametrize(
    "actions",
    ["a1a4", "pawn@a2", "h3*g4", "c1c2 c2c4", "c1c2", "c1c2 end b8b7", "f5*f6 b8b7"],
)
def test_undo_restores_points_credits_counters_and_pieces(actions, reopen):
    layout = (
        "white rook a1, neutral trader a4, white witch h3 ready, white ninja c1, black pawn c2, "
        "white taser f5, black knight f6, black rook b8"
    )
    table = playing(layout, points=(5, 0), credits=(1, 0))
    match, view = table.record().snapshot.stage.match, table.view()
    act(table, actions)
    table = reopened(stored(table)) if reopen else table
    table.handle(do.Undo())
    assert table.record().snapshot.stage.match == match
    assert replace(table.view(), profile=view.profile) == view
    assert refusal(table, do.Undo()) == "There is nothing to undo."


def test_undo_goes_back_one_turn_at_a_time():
    table = playing(ROOKS)
    act(table, "a1a2 b8b7")
    before = stored(table)
    act(table, "a2a3 b7b6")
    table.handle(do.Undo())
    act(table, "a2a4 b7b5")
    table.handle(do.Undo())
    assert stored(table) == before


def test_undo_does_not_reroll_luck():
    table = playing("white shapeshifter a1, black pawn a2, neutral bear d4, black pawn h7")
    act(table, "a1a2")
    first = stored(table)
    assert len(first["record"]["log"][-1]["luck"]) == 2
    table.handle(do.Undo())
    act(table, "a1a2")
    assert stored(table) == first


def test_a_game_whose_log_no_longer_replays_goes_on_without_undo():
    table = playing(ROOKS)
    act(table, "a1a2 b8b7")
    slot = stored(table)
    slot["record"]["log"][1]["action"] = "a1b3"
    table = reopened(slot)
    act(table, "a2a3 b7b6")
    assert "can’t be replayed" in refusal(table, do.Undo())
    assert table.view().actions == 4


def test_history_shows_each_earlier_board_and_changes_nothing():
    table = playing(ROOKS)
    views = [table.view()]
    for action in ("a1a2", "b8b2", "a2b2"):
        act(table, action)
        views.append(table.view())
    for source in (table, reopened(stored(table))):
        past = [source.answer(do.Review(count)) for count in range(4)]
        assert [each.board for each in past] == [view.board for view in views]
        assert [each.told for each in past] == [None, *views[-1].log]
        assert source.view() == views[-1]


@pytest.mark.parametrize("count", [-1, 1])
def test_history_has_no_board_outside_the_game(count):
    with pytest.raises(IllegalAction, match="has had 0 actions"):
        playing(ROOKS).answer(do.Review(count))


@pytest.mark.parametrize("command", [do.Act("h1h2"), do.Resign()])
def test_a_hint_finds_the_mate_without_playing_it_and_lasts_for_that_turn(command):
    table = playing(MATE_IN_ONE)
    before = table.view()
    table.handle(do.Hint())
    think(table)
    assert table.view() == replace(before, hint="a1a8")
    table.handle(command)
    assert table.view().hint is None


def test_the_player_may_resign_while_the_ai_thinks_and_cannot_take_it_back():
    table = playing(ROOKS)
    act(table, "a1a2")
    table.handle(do.Resign())
    assert (table.view().ending.winner, table.job()) == ("black", None)
    assert refusal(table, do.Undo()) == "There is nothing to undo."


def test_in_a_room_the_side_to_move_resigns():
    table = in_room(ROOKS)
    act(table, "a1a2")
    table.handle(do.Resign())
    assert table.view().ending.winner == "white"


def test_only_two_people_can_agree_a_draw():
    assert "doesn’t agree" in refusal(playing(ROOKS), do.AgreeDraw())
    table = in_room(ROOKS)
    table.handle(do.AgreeDraw())
    assert (table.view().phase, table.view().ending.winner) == ("over", None)


@pytest.mark.parametrize("command", [do.Undo(), do.Hint()])
def test_a_room_has_no_undo_or_hints(command):
    table = in_room(ROOKS)
    act(table, "a1a2")
    assert "only for games against the AI" in refusal(table, command)


def test_a_rematch_keeps_the_players_army_and_the_ai_drafts_afresh():
    table = drafting()
    draft_army(table, "king:a1,giant:c2,pawn:a2")
    think(table)
    white, black = layout(table).split(", black", 1)
    act(table, "a2a3")
    table.handle(do.Rematch())
    think(table)
    assert layout(table).startswith(f"{white}, black")
    assert not layout(table).endswith(black)
    assert table.view().actions == 0


def test_a_rematch_in_a_room_keeps_both_armies():
    table = drafting()
    table.handle(do.CreateRoom())
    draft_army(table, "king:a1,pawn:a2")
    draft_army(table, "king:h1,giant:c2")
    before = table.view()
    act(table, "a2a4")
    table.handle(do.Rematch())
    assert (table.view().options, table.view().room) == (before.options, before.room)
    assert layout(table) == "white king a1, white pawn a2, black giant c8, black king h8"
