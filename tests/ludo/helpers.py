"""Positions and saved games, written briefly."""

from itertools import count

from parlour import chance
from parlour.ludo import Game
from parlour.ludo.board import HOME, LOOP_LENGTH
from parlour.ludo.game import GameState
from parlour.tables.ludo import LudoTable, Move, Roll, Snapshot
from parlour.tables.records import Record


def tokens_of(red=(), blue=(), yellow=(), green=()):
    """Any token that isn't given is at home."""
    return tuple((*own, *[HOME] * (4 - len(own))) for own in (red, blue, yellow, green))


def game_of(turn="red", **seats):
    return Game.from_tokens(tokens_of(**seats), turn)


def on_cell(cell, seat):
    """The seat's progress on a loop cell, counted from Red's start."""
    return (cell - 13 * seat) % LOOP_LENGTH


def seed_rolling(*dice):
    """The first seed whose game opens with these dice."""
    return next(
        seed
        for seed in count()
        if all(chance.draw(seed, "die", roll, 6) + 1 == die for roll, die in enumerate(dice))
    )


def record_of(turn="red", die=None, dice=(), seed=None, **seats):
    """A game in which `die` waits to be played, and `dice` are rolled next."""
    state = GameState(tokens_of(**seats), turn, die, rolls=0)
    return Record(seed_rolling(*dice) if seed is None else seed, Snapshot(state, ""), ())


def saved(**position):
    """The record as the browser stores it."""
    return LudoTable.schema.record.write(record_of(**position))


def table_of(**position):
    return LudoTable.open(record_of(**position), None, chance.new_seed)


def steps_of(table):
    """Plays to the end, Red always with its first legal token. Yields each action's events."""
    while (view := table.view()).phase != "won":
        if job := table.job():
            yield job.apply(job.think())
        else:
            yield table.handle(Move(view.choices[0].token) if view.choices else Roll())
