"""Plays a saved game again from its seed, trusting nothing else in it."""

from collections.abc import Iterator

from parlour.errors import IllegalAction
from parlour.ludo.events import Event, Rolled
from parlour.ludo.game import Game, state_of
from parlour.names import printable
from parlour.tables.ludo.saved import Entry
from parlour.tables.ludo.sitting import Sitting
from parlour.tables.ludo.words import count


class Misfit(ValueError):
    """The first thing in a saved game that its seed and the rules don't bear out."""


class Unchecked(Misfit):
    """Nothing is wrong with the game, but its seed isn't the one that it began with."""


def replay(sitting: Sitting) -> Iterator[tuple[Game, list[Event]]]:
    """The one game as it stands at its start and after each action, with that action's events."""
    game = Game(sitting.seed, rules=sitting.game.rules, seats=sitting.seating.colours)
    yield game, []
    for number, entry in enumerate(sitting.log, 1):
        what = f"Roll {game.rolls + 1}" if entry.token is None else f"The move of roll {game.rolls}"
        try:
            events = _play(game, entry, is_seeded=game.rolls >= sitting.room_rolls)
        except IllegalAction as error:
            raise Misfit(f"{what} (entry {number} of the log) doesn’t fit. {error}") from None
        yield game, events
    if state_of(game) != state_of(sitting.game):
        raise Misfit(
            f"The saved position isn’t the one that its {count(game.rolls, 'roll')} led to."
        )


def verify(sitting: Sitting, seed_hash: str) -> str:
    """Says what was checked. Raises Misfit."""
    if sitting.seed_hash != seed_hash:
        claimed = printable(seed_hash[: len(sitting.seed_hash) + 1])
        raise Misfit(f"The seed doesn’t fit: its hash is {sitting.seed_hash}, not {claimed}.")
    if sitting.is_doubted:
        raise Misfit("It goes on from a file whose seed didn’t fit its hash.")
    actions = sum(bool(events) for _, events in replay(sitting))
    rolls = sitting.game.rolls
    if sitting.room_rolls:
        raise Unchecked(
            "It was saved from a room before the end, "
            f"so its first {count(sitting.room_rolls, 'roll')} can’t be checked."
        )
    return f"Everything fits: {count(rolls, 'roll')} and {count(actions - rolls, 'move')}."


def _play(game: Game, entry: Entry, is_seeded: bool) -> list[Event]:
    if entry.colour != game.turn and not game.winner:
        raise IllegalAction(f"It was {game.turn.title()}’s turn, not {entry.colour.title()}’s.")
    if entry.token is None:
        events = game.roll(None if is_seeded else entry.die)
        assert isinstance(events[0], Rolled)
        die = events[0].die
    else:
        die, events = game.die or entry.die, game.move(entry.token)
    if die != entry.die:
        raise IllegalAction(f"The seed gives a {die}, and the log has a {entry.die}.")
    return events
