"""Games of chess that were saved before the draws for lack of material were mended."""

import json

import pytest

from parlour.tables.chess import commands as do
from tests.tables.chess.helpers import act, layout, playing, refusal, reopened, stored
from tests.tables.online.test_trust import reopened as reopened_room
from tests.tables.samples import sample
from tests.tables.test_samples import holds, loaded

PAST_A_DRAW, LAST_KNIGHT = "chess-1-past-a-draw.json", "chess-1-last-knight.json"


def from_storage(name):
    file = json.loads(sample(name))
    return reopened({"record": file["game"], "profile": file["profile"]})


def saved_again(name):
    return reopened(stored(from_storage(name)))


OPENERS = pytest.mark.parametrize("opened", [loaded, from_storage, saved_again])


def is_drawn(table):
    ending = table.view().ending
    return ending is not None and ending.winner is None


@OPENERS
@pytest.mark.parametrize(("name", "actions"), [(PAST_A_DRAW, 8), (LAST_KNIGHT, 3)])
def test_it_opens_whole_as_a_draw_with_all_its_history(opened, name, actions):
    table = opened(name)
    assert holds(stored(table)["record"], json.loads(sample(name))["game"])
    assert is_drawn(table)
    assert refusal(table, do.Act("h1h2", is_confirmed=True)) == "The game is over."
    assert table.job() is None
    boards = [table.answer(do.Review(count)).board for count in range(actions + 1)]
    assert len(set(map(repr, boards))) == actions + 1


@OPENERS
def test_a_game_that_played_past_a_draw_is_undone_turn_by_turn(opened):
    table = opened(PAST_A_DRAW)
    for actions, is_over in [(6, True), (4, True), (2, False)]:
        table.handle(do.Undo())
        assert (table.view().actions, is_drawn(table)) == (actions, is_over)
    act(table, "c1h6")
    assert is_drawn(table)


@OPENERS
def test_a_last_knights_draw_is_undone_and_then_plays_on(opened):
    table = opened(LAST_KNIGHT)
    table.handle(do.Undo())
    act(table, "c3d5")
    table = reopened(stored(table))
    act(table, "e8f8 d5c3 f8e8 c3a4")
    assert "knight" not in layout(table)
    table.handle(do.Undo())
    assert (table.view().actions, table.view().phase) == (6, "play")


def test_a_new_game_that_starts_with_a_last_knight_is_reopened_in_play():
    table = playing("white knight c3, neutral trader a4", neutrals=True)
    assert reopened(stored(table)).view().phase == "play"


def test_a_game_of_the_second_edition_is_reopened_in_play():
    assert from_storage("chess-1-second-edition.json").view().phase == "play"


def test_a_room_that_played_past_a_draw_keeps_its_history():
    house = reopened_room("room-1-chess-past-a-draw.json")
    assert house.view["ending"]["winner"] is None
    boards = [house.ask("Cy", "review", actions=count)["board"] for count in range(7)]
    assert len(set(map(repr, boards))) == 7
