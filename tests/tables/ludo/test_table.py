import pytest

from parlour import IllegalAction
from parlour.ludo import Game, Moved, Rolled
from parlour.ludo.board import COLOURS
from parlour.tables.ludo.commands import Move, Roll
from parlour.tables.ludo.table import LudoTable
from parlour.tables.ludo.view import Choice
from parlour.text.english import say
from tests.ludo.helpers import (
    ANN_AND_BO,
    PHASES,
    on_cell,
    own_view,
    said,
    steps_of,
    table_of,
    words_of,
)


@pytest.mark.parametrize(
    ("phase", "headline", "status"),
    [
        ("roll", "Your turn (Red)", "Your turn — roll the dice."),
        ("choose", "Red — choose a token", "You rolled a 2 — tap a highlighted token."),
        ("wait", "Green bot is thinking…", "Green rolled a 2."),
        ("won", "Blue wins!", ""),
    ],
)
def test_each_phase_has_its_words(phase, headline, status):
    private = table_of(**PHASES[phase]).private_view("red")
    assert (private.phase, *words_of(private.prompt)) == (phase, headline, status)


@pytest.mark.parametrize(("rules", "how_many"), [((), "All four"), (("quick-game",), "Both")])
def test_the_only_person_is_told_of_their_win(rules, how_many):
    table = table_of(red=[57] * (2 if rules else 4), rules=rules)
    assert words_of(own_view(table).prompt) == ("Red wins!", f"{how_many} of your tokens made it.")


def test_a_choice_says_where_it_lands_and_how_many_it_captures():
    view = own_view(table_of(die=3, red=[2, 56, 9], blue=[on_cell(12, 1)] * 2))
    assert view.choices == (Choice(1, 5, 0), Choice(3, 12, 2))


def test_each_token_that_cannot_move_has_its_reason():
    def refusals(**position):
        return tuple(each and say(each) for each in own_view(table_of(**position)).refusals)

    position = {"red": [-1, 55, 11, 20], "blue": [1, 1], "rules": ("blockades",)}
    assert refusals(die=3, **position) == (
        "Token 1 needs a 1 or a 6 to come out.",
        "Token 2 would overshoot the finish.",
        "Token 3 has a blockade in its way.",
        None,
    )
    assert set(refusals(**position)) == {"Roll the dice before moving a token."}
    assert refusals(**PHASES["wait"]) == ()


def test_a_six_lights_its_box_as_soon_as_it_is_rolled():
    view = table_of(die=6, sixes=1, rules=("three-sixes",)).view()
    assert view.marks.sixes == (True, True, False)


@pytest.mark.parametrize("command", [Roll(), Move(1)])
@pytest.mark.parametrize(
    ("position", "seat", "reason"),
    [
        (PHASES["wait"], "red", "It is Green’s turn"),
        (PHASES["wait"], "green", "It is Green’s turn"),
        ({**PHASES["choose"], "seats": ANN_AND_BO}, "yellow", "It is Ann’s turn"),
        (PHASES["won"], "red", "Blue has won"),
    ],
)
def test_only_the_person_on_turn_may_act(position, seat, reason, command):
    table = table_of(**position)
    before = table.record()
    with pytest.raises(IllegalAction, match=reason):
        table.handle(seat, command)
    assert (table.private_view(seat).choices, table.record()) == ((), before)


@pytest.mark.parametrize(
    ("position", "sentence"),
    [
        ({"dice": [3]}, "You rolled a 3 — no legal move: it takes a 1 or 6 to come out."),
        (
            {"dice": [3], "red": [55, 57, 57, 57]},
            "You rolled a 3 — no legal move: that would overshoot the finish.",
        ),
        (
            {"dice": [3], "red": [11, 57, 57, 57], "blue": [1, 1], "rules": ("blockades",)},
            "You rolled a 3 — no legal move: a blockade is in the way.",
        ),
        (
            {"dice": [3], "red": [56], "rules": ("six-to-start",)},
            "You rolled a 3 — no legal move: tokens need a 6, or would overshoot.",
        ),
        (
            {"dice": [3], "red": [11, 56], "blue": [1, 1], "rules": ("blockades",)},
            "You rolled a 3 — no legal move: tokens need a 1 or 6, would overshoot, "
            "or meet a blockade.",
        ),
        ({"die": 6}, "You brought token 1 out. A six rolls again."),
        ({"die": 2, "red": [4]}, "You moved token 1 by 2."),
        ({"die": 2, "red": [55]}, "You brought token 1 to the finish."),
        ({"die": 1, "red": [12], "blue": [0]}, "You captured Blue’s token 1!"),
        ({"die": 1, "red": [12], "blue": [0, 0]}, "You captured 2 tokens!"),
        (
            {"dice": [6], "rules": ("three-sixes",), "sixes": 2},
            "You rolled a third 6, so the turn passes.",
        ),
        (
            {"die": 2, "red": [55], "rules": ("bonus-rolls",)},
            "You brought token 1 to the finish. That earns a bonus roll.",
        ),
        ({"turn": "blue", "die": 1, "red": [-1, 13]}, "Blue captured your token 2!"),
    ],
)
def test_the_status_tells_what_just_happened(position, sentence):
    table = table_of(**position)
    next(steps_of(table))
    assert said(table.view().last_action) == sentence
    assert said(table.private_view("red").prompt.status).startswith(sentence)


@pytest.mark.parametrize("colour", COLOURS)
def test_a_win_on_a_six_stops_the_bots_and_is_stored_as_that_seats_win(colour):
    table = table_of(turn=colour, die=6, **{colour: [51, 57, 57, 57]})
    assert len(list(steps_of(table))) == 1
    reopened = LudoTable.resume(table.record())
    headline, status = words_of(own_view(reopened).prompt)
    assert (headline, reopened.job()) == (f"{colour.title()} wins!", None)
    assert "rolls again" not in status


def test_the_die_that_is_shown_is_the_die_that_is_logged_and_moved():
    table, replay = table_of(seed=5), Game()
    for first, *_ in steps_of(table):
        entry = table.record().log[-1]
        if isinstance(first, Rolled):
            assert first.die == entry.die
            replay.roll(entry.die)
        else:
            assert isinstance(first, Moved)
            assert first.origin == -1 or first.target - first.origin == entry.die
            replay.move(entry.token)
        assert (table.view().die, table.view().tokens) == (replay.die, replay.tokens)
    assert replay.winner == table.view().turn
