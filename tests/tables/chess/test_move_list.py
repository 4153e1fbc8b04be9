import pytest

from parlour.tables.chess import commands as do
from parlour.tables.chess import move_list
from parlour.tables.chess.notation import Loss
from tests.tables.chess.helpers import (
    MATE_IN_ONE,
    ONE_DEVICE,
    ROOKS,
    act,
    reopened,
    stored,
    table_at,
    tell,
)


def listed(table, start=0):
    return table.answer(do.ListMoves(start)).lines


@pytest.mark.parametrize(
    ("layout", "actions", "short"),
    [
        (ROOKS, "a1a2 b8b1", ["rook a1–a2", "rook b8–b1+"]),
        (MATE_IN_ONE, "a1a8", ["rook a1–a8#"]),
        ("white rook a7, black bomber g7", "a7g7", ["rook a7×g7#"]),
        ("white ninja d4, black pawn d5", "d4d5 end", ["ninja d4×d5", "None end"]),
        (
            "white ninja d4, black pawn d5, black pawn f5",
            "d4d5 d5f5",
            ["ninja d4×d5", "ninja d5×f5"],
        ),
        ("white cannibal d4, black pawn d5", "d4*d5", ["cannibal d4*d5"]),
        (
            "white rook a1, neutral trader a4, black pawn c7",
            "a1a4 c7c6 knight@b1",
            ["rook a1$a4", "pawn c7–c6", "knight @b1"],
        ),
    ],
)
def test_an_action_is_written_the_same_as_it_is_played_and_after_a_reload(layout, actions, short):
    table = table_at(layout, ONE_DEVICE)
    sent = [act(table, action)[-1].notation for action in actions.split()]
    assert [f"{each.kind} {each.text}" for each in sent] == short
    assert [line.notation for line in listed(reopened(stored(table)))] == sent


def test_the_losses_are_what_was_destroyed_and_the_balance_is_what_stands():
    layout = "white rook d1, white knight c3, black bomber d5, black queen e6, neutral trader a4"
    table = table_at(f"{layout}, black pawn a7", ONE_DEVICE)
    act(table, "d1d5 a7a6 c3a4")
    blast, _, sale = (line.notation.losses for line in listed(table))
    assert set(blast) == {Loss("black", "bomber"), Loss("white", "rook"), Loss("black", "queen")}
    assert sale == ()
    assert [table.answer(do.LookBack(count)).balance for count in range(4)] == [-6, 2, 2, -1]
    assert table.view().balance == -1


def test_a_long_list_comes_in_parts(monkeypatch):
    monkeypatch.setattr(move_list, "LINES_AT_ONCE", 2)
    table = table_at(ROOKS, ONE_DEVICE)
    act(table, "a1a2 b8b7 a2a3")
    assert [[line.number for line in listed(table, at)] for at in (0, 2, 3)] == [[1, 2], [3], []]


def test_an_undone_action_leaves_the_list():
    table = table_at(ROOKS)
    act(table, "a1a2 b8b7")
    tell(table, do.Undo())
    act(table, "a1a3")
    assert [line.notation.text for line in listed(table)] == ["a1–a3"]


def test_a_log_that_stops_replaying_is_still_listed_with_its_sentences():
    table = table_at(ROOKS)
    act(table, "a1a2 b8b7 a2a3")
    record = stored(table)
    record["log"][2]["action"] = "b8c7"
    lines = listed(reopened(record))
    assert [line.notation.text for line in lines] == ["a1–a2", "b8c7", "a2a3"]
    assert [line.story for line in lines] == [entry.story for entry in table.history.entries]
