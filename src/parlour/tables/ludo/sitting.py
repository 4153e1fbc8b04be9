"""One game at the table, with its players and its log."""

from collections.abc import Iterable
from typing import Final, Self

from parlour import chance
from parlour.ludo.board import COLOURS
from parlour.ludo.events import Event, Rolled
from parlour.ludo.game import Game, restore, state_of
from parlour.ludo.rules import FACES, HouseRule
from parlour.names import printable
from parlour.tables.ludo import words
from parlour.tables.ludo.saved import Entry, LudoRecord, Snapshot
from parlour.tables.ludo.seating import Player, Seating
from parlour.tables.records import Record

_LONGEST_NEWS: Final = 120


class Sitting:
    def __init__(self, record: LudoRecord) -> None:
        """Raises ValueError if the record makes no sense."""
        self.seed = record.seed
        self.seed_hash = chance.hash_of(record.seed)
        self.game = restore(record.snapshot.game, record.seed)
        self.seating = Seating(record.snapshot.players)
        self.news = printable(record.snapshot.news)[:_LONGEST_NEWS]
        self.room_rolls = record.snapshot.room_rolls
        self.is_doubted = record.snapshot.is_doubted
        self.log = list(record.log)
        with_tokens = (colour for colour, own in zip(COLOURS, self.game.tokens, strict=True) if own)
        if tuple(with_tokens) != self.seating.colours:
            raise ValueError("Its players aren’t the seats that have tokens.")
        for number, entry in enumerate(self.log, 1):
            if entry.die not in FACES:
                raise ValueError(f"Entry {number} of its log has a die that shows {entry.die}.")

    @classmethod
    def new(cls, seed: int, players: tuple[Player, ...], rules: Iterable[HouseRule]) -> Self:
        game = Game(seed, rules=rules, seats=Seating(players).colours)
        return cls(Record(seed, Snapshot(state_of(game), "", players), ()))

    @property
    def on_turn(self) -> Player:
        return self.seating[self.game.turn]

    @property
    def is_under_way(self) -> bool:
        """Whether it has begun and not ended, so that replacing it would lose something."""
        start = Game(self.seed, rules=self.game.rules, seats=self.seating.colours)
        return not self.game.winner and state_of(self.game) != state_of(start)

    def record(self) -> LudoRecord:
        snapshot = Snapshot(
            state_of(self.game), self.news, self.seating.players, self.room_rolls, self.is_doubted
        )
        return Record(self.seed, snapshot, self.log)

    def play(self, token: int | None) -> list[Event]:
        """Moves the token, or without one rolls."""
        game = self.game
        colour, die = game.turn, game.die
        events = game.roll() if token is None else game.move(token)
        if isinstance(events[0], Rolled):
            die = events[0].die
        assert die is not None
        self.log.append(Entry(colour, die, token))
        self.news = words.news(self.seating, game, events, die)
        return events
