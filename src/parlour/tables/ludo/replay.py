"""Plays a saved game again from its seed, trusting nothing else in it."""

from typing import Final

from parlour.errors import IllegalAction, ParlourError
from parlour.ludo.board import name_of
from parlour.ludo.events import Event, Rolled
from parlour.ludo.game import Game, state_of
from parlour.names import printable
from parlour.tables.ludo.record import Entry, LudoRecord, Scenario, hash_of, seed_of
from parlour.text import Message

MOST_ACTIONS: Final = 20_000
"""No more are replayed for a page. Four Classic bots, whose games are longest, take about 2,500."""


class Misfit(ParlourError):
    """The first thing in a saved game that its seed and the rules don't bear out."""


class Unchecked(Misfit):
    """Nothing is known to be wrong with the game, but it can't all be checked."""


def opening(scenario: Scenario, seed: int) -> Game:
    seats = (seat.colour for seat in scenario.seats)
    return Game(seed, rules=scenario.rules, seats=seats, plays_on=scenario.plays_on)


def play_entry(game: Game, entry: Entry, is_seeded: bool = False) -> list[Event]:
    """With the logged die, unless the seed is to give it. Raises IllegalAction if it can't be."""
    if entry.colour != game.turn and not game.is_over:
        turn, logged = name_of(game.turn), name_of(entry.colour)
        raise IllegalAction(Message("ludo-log-out-of-turn", turn=turn, logged=logged))
    if entry.token is None:
        events = game.roll(None if is_seeded else entry.die)
        assert isinstance(events[0], Rolled)
        die = events[0].die
    else:
        die, events = game.die or entry.die, game.move(entry.token)
    if die != entry.die:
        raise IllegalAction(Message("ludo-log-wrong-die", die=die, logged=entry.die))
    return events


def replay_entry(game: Game, entry: Entry, number: int, room_rolls: int) -> list[Event]:
    """Plays the entry of that number, counted from 1. Raises Misfit."""
    roll = game.rolls + (entry.token is None)
    try:
        return play_entry(game, entry, is_seeded=game.rolls >= room_rolls)
    except IllegalAction as error:
        key = "ludo-roll-misfits" if entry.token is None else "ludo-move-misfits"
        raise Misfit(Message(key, roll=roll, entry=number, cause=error.message)) from None


def verify(record: LudoRecord, claimed_hash: str | None, at_any_length: bool = False) -> Message:
    """Says what was checked. Raises Misfit."""
    seed_hash, snapshot = hash_of(record), record.snapshot
    if claimed_hash not in (None, seed_hash):
        claimed = printable(claimed_hash[: len(seed_hash) + 1])
        raise Misfit(Message("ludo-seed-misfits", hash=seed_hash, claimed=claimed))
    if snapshot.is_doubted:
        raise Misfit(Message("ludo-seed-doubted"))
    actions, rolls = len(record.log), snapshot.game.rolls
    if actions > MOST_ACTIONS and not at_any_length:
        raise Unchecked(Message("ludo-too-long-to-check", actions=MOST_ACTIONS))
    game = opening(record.scenario, seed_of(record))
    for number, entry in enumerate(record.log, 1):
        replay_entry(game, entry, number, snapshot.room_rolls)
    if state_of(game) != snapshot.game:
        raise Misfit(Message("ludo-position-misfits", rolls=game.rolls))
    if snapshot.room_rolls:
        raise Unchecked(Message("ludo-rolls-unchecked", rolls=snapshot.room_rolls))
    return Message("ludo-everything-fits", rolls=rolls, moves=actions - rolls)
