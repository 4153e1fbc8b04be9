"""Positions and saved games, written briefly."""

from itertools import count

from parlour import chance
from parlour.ludo import Game
from parlour.ludo.board import COLOURS, HOME, LOOP_LENGTH
from parlour.ludo.game import GameState, die_of
from parlour.ludo.rules import first_tokens
from parlour.tables.ludo.commands import Move, Roll, SetUp
from parlour.tables.ludo.profile import Preferences, Profile
from parlour.tables.ludo.saved import Snapshot
from parlour.tables.ludo.seating import ONE_AGAINST_THREE, Player
from parlour.tables.ludo.table import LudoTable
from parlour.tables.records import Record

ANN_AND_BO = (Player("red", name="Ann"), Player("yellow", name="Bo"))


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
    turn="red", die=None, dice=(), seed=None, rules=(), sixes=0, players=ONE_AGAINST_THREE, **seats
):
    """A game in which `die` waits to be played, and `dice` are rolled next."""
    empty = dict.fromkeys(set(COLOURS) - {player.colour for player in players})
    state = GameState(tokens_of(**seats, **empty, rules=rules), turn, die, 0, rules, sixes)
    return Record(seed_rolling(*dice) if seed is None else seed, Snapshot(state, "", players), ())


def saved(**position):
    """The record as the browser stores it."""
    return LudoTable.schema.record.write(record_of(**position))


def table_of(preferences=None, **position):
    profile = Profile(preferences=Preferences(**preferences or {}))
    return LudoTable.open(record_of(**position), profile, chance.new_seed)


def new_table(seed, players=ANN_AND_BO, rules=("quick-game",)):
    table = LudoTable.open(None, None, lambda: seed)
    table.handle(SetUp(players, rules))
    return table


def played_out(table):
    for _ in steps_of(table):
        pass
    return table


def steps_of(table):
    """Plays to the end, each person with their first legal token. Yields each action's events."""
    while (view := table.view()).phase != "won":
        if job := table.job():
            yield job.apply(job.think())
        else:
            yield table.handle(Move(view.choices[0].token) if view.choices else Roll())
