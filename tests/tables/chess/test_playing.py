import dataclasses

import pytest

from parlour import chance
from parlour.chess.pieces.custom import Design
from parlour.tables.chess import commands as do
from parlour.tables.chess.table import ChessTable
from parlour.tables.clocks import TimeControl
from parlour.tables.table import Unconfirmed
from parlour.text.english import say
from tests.tables.chess.helpers import (
    MATE_IN_ONE,
    MEMBERS,
    ONE_DEVICE,
    ROOKS,
    act,
    drafting,
    headline,
    layout,
    offered,
    own_view,
    palette,
    refusal,
    reopened,
    said,
    status,
    stored,
    table_at,
    tell,
    think,
)

NINJA = "white ninja a1, black pawn a2, black pawn h7"


def test_the_player_waits_while_the_ai_answers():
    table = table_at(ROOKS)
    act(table, "a1a2")
    assert refusal(table, do.Act("b8b7")) == "It is Black’s turn."
    assert (offered(table), status(table)) == ([], "Black is thinking…")
    assert say(table.summary()) == "Black to move, after 1 action"
    think(table)
    assert [entry.side for entry in table.history.entries] == ["white", "black"]


def test_a_member_never_takes_the_others_turn():
    table = table_at(ROOKS, MEMBERS)
    for action in ("a1a2", "b8b7"):
        assert refusal(table, do.Act(action), "black") == "It is Ann’s turn."
    assert [table.private_view(seat).may_act for seat in ("white", "black", None)] == [
        True,
        False,
        False,
    ]


def test_each_reader_is_told_whose_turn_it_is():
    room, device = table_at(ROOKS, MEMBERS), table_at(ROOKS, ONE_DEVICE)
    act(room, "a1a2 b8b1")
    act(device, "a1a2 b8b1")
    assert status(room, "white") == "Check! Your move."
    assert status(room, "black") == status(room, None) == "Check! Ann is to move."
    assert status(device) == "Check! White to move."
    assert said(room.view().latest.story) == ["Black's Rook moves from b8 to b1.", "Check."]
    assert room.view().board.last_move == ("b1", "b8")


def test_a_rash_action_is_played_only_once_confirmed():
    table = table_at("white cannibal d4, white pawn d5")
    before = stored(table)
    with pytest.raises(Unconfirmed, match="your own Pawn"):
        tell(table, do.Act("d4*d5"))
    assert stored(table) == before
    tell(table, do.Act("d4*d5", is_confirmed=True))
    assert "pawn" not in layout(table)


def test_an_action_with_two_hazards_is_asked_about_once_with_both():
    table = table_at("white cannibal d4, white pawn d5, white bomber g2, black rook g8")
    with pytest.raises(Unconfirmed, match=r"your own Pawn\. Black could then destroy your King"):
        tell(table, do.Act("d4*d5"))


def test_confirming_does_not_make_an_action_legal():
    assert "Rook" in refusal(table_at(ROOKS), do.Act("a1b2", is_confirmed=True))


def test_a_mate_ends_the_game():
    table = table_at(MATE_IN_ONE)
    tell(table, do.Act("a1a8"))
    assert (table.view().phase, table.view().ending.winner, table.job()) == ("over", "white", None)
    assert status(table) == f"{say(table.summary())}." == "Checkmate — White wins."
    assert say(table.view().latest.story[-1]) == "Checkmate."
    for command in (do.Act("h1h2"), do.Resign()):
        assert refusal(table, command) == "The game is over."


def test_a_follow_up_has_a_prompt_and_only_that_piece_may_act():
    table = table_at(NINJA, MEMBERS)
    act(table, "a1a2")
    view = table.view()
    assert {each.piece for each in view.options.legal} == {view.chaser}
    assert status(table, "white") == "Follow-up: the Ninja may act again, or you can end the turn."
    assert status(table, "black") == "Ann may act again with the same piece."
    act(table, "end")
    assert said(table.view().latest.story) == ["White ends the turn."]
    assert (table.view().chaser, table.view().board.last_move) == (None, ("a1", "a2"))


def test_the_shop_offers_squares_only_for_what_the_player_can_pay_and_says_why():
    shop = palette(table_at("white rook a1", points=(2, 0), credits=(1, 0)))
    assert (len(shop["pawn"].squares), shop["knight"].squares) == (14, ())
    assert say(shop["knight"].reason) == "The Knight costs 3 points, and you have 2 left."


def test_a_near_draw_is_announced():
    table = table_at(ROOKS)
    act(table, "a1a2 b8b7 a2a1 b7b8")
    twice = "This position has stood twice. A third time is a draw."
    assert said(own_view(table).cautions) == [twice]
    record = stored(table_at(ROOKS))
    record["snapshot"]["phase"]["position"]["quiet_turns"] = 96
    assert say(own_view(reopened(record)).cautions[0]).startswith("A draw in 2 moves")


def test_a_repetition_is_counted_however_often_the_game_is_reopened():
    table = table_at(ROOKS, MEMBERS)
    for action in ["a1a2", "b8b7", "a2a1", "b7b8", "a1a2", "b8b7", "a2a1"]:
        act(table, action)
        table = reopened(stored(table))
    with pytest.raises(Unconfirmed, match="The position would have stood 3 times"):
        tell(table, do.Act("b7b8"))
    act(table, "b7b8")
    assert headline(table) == "Repetition — a draw"


def test_the_player_may_resign_while_the_ai_thinks_and_cannot_take_it_back():
    table = table_at(ROOKS)
    act(table, "a1a2")
    tell(table, do.Resign())
    assert (table.view().ending.winner, table.job()) == ("black", None)
    assert refusal(table, do.Undo()) == "There is nothing to undo."


@pytest.mark.parametrize(("loser", "winner"), [("white", "Ben"), ("black", "Ann")])
def test_either_player_may_resign_whoever_is_on_turn(loser, winner):
    table = table_at(ROOKS, MEMBERS)
    table.handle(loser, do.Resign())
    assert headline(table) == f"Resignation — {winner} wins"


def test_a_player_who_has_left_loses():
    table = table_at(ROOKS, MEMBERS)
    table.abandon("white")
    assert status(reopened(stored(table)), None) == "Abandoned — Ben wins."
    assert say(table.view().ending.explanation) == "White left, and didn’t come back."


def test_two_people_at_one_device_agree_a_draw_with_no_offer():
    table = table_at(ROOKS, ONE_DEVICE)
    tell(table, do.AgreeDraw())
    assert headline(table) == "Agreement — a draw"


@pytest.mark.parametrize("answer", [do.AgreeDraw(), do.OfferDraw()])
def test_a_draw_between_members_needs_both(answer):
    table = table_at(ROOKS, MEMBERS)
    assert refusal(table, do.AgreeDraw(), "black") == "No draw is on offer."
    table.handle("white", do.OfferDraw())
    assert refusal(table, do.AgreeDraw(), "white") == "No draw is on offer."
    act(table, "a1a2")
    assert status(table, "white") == "You have offered a draw. Ben is to move."
    assert status(table, "black") == "Ann offers a draw. Your move."
    table = reopened(stored(table))
    table.handle("black", answer)
    assert (headline(table), table.view().offer) == ("Agreement — a draw", None)


def test_an_offer_ends_when_it_is_declined_or_played_past_and_cannot_be_pressed():
    table = table_at(ROOKS, MEMBERS)
    table.handle("black", do.OfferDraw())
    table.handle("white", do.DeclineDraw())
    assert status(reopened(stored(table)), "black") == "Ann declined the draw. Ann is to move."
    assert not table.private_view("black").can_offer_draw
    assert "You have offered a draw already." in refusal(table, do.OfferDraw(), "black")
    act(table, "a1a2")
    assert (status(table, "black"), own_view(table).can_offer_draw) == ("Your move.", True)
    table.handle("white", do.OfferDraw())
    assert table.view().offer == "white"
    act(table, "b8b7")
    assert table.view().offer is None


def test_two_people_have_no_undo():
    table = table_at(ROOKS, ONE_DEVICE)
    act(table, "a1a2 b8b7")
    assert "only for games against the AI" in refusal(table, do.Undo())
    assert not own_view(table).can_undo


def test_a_lock_that_is_lifted_in_play_opens_the_shop_and_keeps_the_history():
    table = table_at(ROOKS, points=(9, 0), credits=(1, 0))
    act(table, "a1a2 b8b7")
    assert "jester@a1" not in offered(table)
    table = table.with_settings(dataclasses.replace(table.scenario.settings, locked=()))
    assert "jester@a1" in offered(table)
    tell(table, do.Undo())
    assert table.view().actions == 0


def test_a_copy_of_a_rooms_game_is_for_one_device_and_tells_nothing_of_the_luck_to_come():
    table = table_at(
        "white shapeshifter a1, black pawn a2, neutral bear d4", MEMBERS, control=TimeControl(60, 0)
    )
    table.resume_clock(0)
    act(table, "a1a2")
    table.handle("white", do.OfferDraw())
    copy = ChessTable.resume(table.detached())
    assert copy.seed == chance.derive(table.seed, "copy", 0)
    assert (copy.seats, copy.view().offer) == (ONE_DEVICE, None)
    assert (status(copy), copy.wake_at) == ("The clocks are paused.", None)
    assert copy.answer(do.LookBack(1)).board == table.view().board
    table.abandon("black")
    assert ChessTable.resume(table.detached()).seed == table.seed


def test_a_sketch_draws_a_design_and_suggests_a_cost():
    sketch = drafting().answer(do.Sketch(Design(moves=("n",), attacks=("n", "e"))))
    marks = {(cell.file, cell.rank): cell.mark for cell in sketch.entry.diagram}
    assert marks == {(0, 1): "both", (1, 0): "capture"}
    assert (sketch.suggested_cost in range(1, 44), sketch.flaw) == (True, None)


def test_a_sketch_of_an_unplayable_design_says_why():
    sketch = drafting().answer(do.Sketch(Design(moves=(), attacks=())))
    assert "at least one way" in say(sketch.flaw)
