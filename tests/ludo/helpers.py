"""Positions, saved games and tables, written briefly."""

import json
from itertools import count

from parlour.ludo import Game
from parlour.ludo.board import COLOURS, HOME, LOOP_LENGTH
from parlour.ludo.game import GameState, die_of
from parlour.ludo.rules import first_tokens
from parlour.tables import codec
from parlour.tables.ludo.commands import Move, Roll
from parlour.tables.ludo.record import LOCAL_AIDS, ONE_AGAINST_THREE, Scenario, Snapshot
from parlour.tables.ludo.table import RECORD, LudoTable
from parlour.tables.seats import Seat
from parlour.text.english import say

ANN_AND_BO = (Seat("red", name="Ann"), Seat("yellow", name="Bo"))
PHASES = {
    "roll": {"red": [5]},
    "choose": {"red": [5], "die": 2},
    "wait": {"turn": "green", "green": [5], "die": 2},
    "won": {"turn": "blue", "blue": [57] * 4},
}


def tokens_of(red=(), blue=(), yellow=(), green=(), *, rules=()):
    """Any token that isn't given is at home, and a seat that is None is empty."""
    each = len(first_tokens(rules))
    seats = (red, blue, yellow, green)
    return tuple(() if own is None else (*own, *[HOME] * (each - len(own))) for own in seats)


def game_of(turn="red", rules=(), **seats):
    return Game.from_tokens(tokens_of(**seats, rules=rules), turn, rules=rules)


def on_cell(cell, seat):
    """The seat's progress on a loop cell, counted from Red's start."""
    return (cell - 13 * seat) % LOOP_LENGTH


def seed_rolling(*dice):
    """The first seed whose game opens with these dice."""
    return next(
        seed for seed in count() if all(die_of(seed, roll) == die for roll, die in enumerate(dice))
    )


def record_of(
    turn="red", die=None, dice=(), seed=None, rules=(), sixes=0, seats=ONE_AGAINST_THREE, **tokens
):
    """A game in which `die` waits to be played, and `dice` are rolled next."""
    empty = dict.fromkeys(set(COLOURS) - {seat.colour for seat in seats})
    state = GameState(tokens_of(**tokens, **empty, rules=rules), turn, die, 0, sixes)
    seed = seed_rolling(*dice) if seed is None else seed
    return RECORD.make(seed, Scenario(seats, LOCAL_AIDS, rules), Snapshot(state), [])


def saved(**position):
    """The record as the browser stores it."""
    return json.loads(codec.encode(record_of(**position)))


def table_of(**position):
    return LudoTable.resume(record_of(**position))


def new_table(seed, seats=ANN_AND_BO, rules=("quick-game",)):
    return LudoTable.start(Scenario(seats, LOCAL_AIDS, rules), seed)


def own_view(table):
    """The private view of the seat on turn."""
    return table.private_view(table.on_turn.colour)


def said(sentences):
    return " ".join(map(say, sentences))


def words_of(prompt):
    return say(prompt.headline), said(prompt.status)


def first_command(private):
    """What the person on turn does: roll, or move their first legal token."""
    return Move(private.choices[0].token) if private.choices else Roll()


def steps_of(table):
    """Plays to the end. Yields each action's events."""
    while not table.is_over:
        if job := table.job():
            yield job.apply(job.think())
        else:
            yield table.handle(table.on_turn.colour, first_command(own_view(table)))


def played_out(table):
    for _ in steps_of(table):
        pass
    return table
