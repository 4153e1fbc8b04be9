"""Plays a saved game again from its seed, trusting nothing else in it."""

from collections.abc import Iterator

from parlour.errors import IllegalAction, ParlourError
from parlour.ludo.board import name_of
from parlour.ludo.events import Event, Rolled
from parlour.ludo.game import Game, state_of
from parlour.names import printable
from parlour.tables.ludo.record import Entry, LudoRecord, Scenario, hash_of, seed_of
from parlour.text import Message


class Misfit(ParlourError):
    """The first thing in a saved game that its seed and the rules don't bear out."""


class Unchecked(Misfit):
    """Nothing is wrong with the game, but its seed isn't the one that it began with."""


def opening(scenario: Scenario, seed: int) -> Game:
    return Game(seed, rules=scenario.rules, seats=(seat.colour for seat in scenario.seats))


def play_entry(game: Game, entry: Entry, is_seeded: bool = False) -> list[Event]:
    """With the logged die, unless the seed is to give it. Raises IllegalAction if it can't be."""
    if entry.colour != game.turn and not game.winner:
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


def replay(record: LudoRecord) -> Iterator[tuple[Game, list[Event]]]:
    """The one game as it stands at its start and after each action, with that action's events."""
    game = opening(record.scenario, seed_of(record))
    yield game, []
    for number, entry in enumerate(record.log, 1):
        key = "ludo-roll-misfits" if entry.token is None else "ludo-move-misfits"
        roll = game.rolls + (entry.token is None)
        try:
            events = play_entry(game, entry, is_seeded=game.rolls >= record.snapshot.room_rolls)
        except IllegalAction as error:
            raise Misfit(Message(key, roll=roll, entry=number, cause=error.message)) from None
        yield game, events
    if state_of(game) != record.snapshot.game:
        raise Misfit(Message("ludo-position-misfits", rolls=game.rolls))


def verify(record: LudoRecord, claimed_hash: str | None) -> Message:
    """Says what was checked. Raises Misfit."""
    seed_hash, snapshot = hash_of(record), record.snapshot
    if claimed_hash not in (None, seed_hash):
        claimed = printable(claimed_hash[: len(seed_hash) + 1])
        raise Misfit(Message("ludo-seed-misfits", hash=seed_hash, claimed=claimed))
    if snapshot.is_doubted:
        raise Misfit(Message("ludo-seed-doubted"))
    actions, rolls = sum(bool(events) for _, events in replay(record)), snapshot.game.rolls
    if snapshot.room_rolls:
        raise Unchecked(Message("ludo-rolls-unchecked", rolls=snapshot.room_rolls))
    return Message("ludo-everything-fits", rolls=rolls, moves=actions - rolls)
