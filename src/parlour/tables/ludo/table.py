"""Ludo Loop's table: two to four seats, each a person or a bot."""

from functools import cached_property
from typing import Final, Self

from msgspec.structs import replace

from parlour.errors import IllegalAction, InvalidData, ParlourError
from parlour.ludo import bots
from parlour.ludo.board import COLOURS, Colour, name_of
from parlour.ludo.events import Event, Rolled
from parlour.ludo.game import restore, state_of
from parlour.ludo.rules import in_order
from parlour.tables.files import Exported
from parlour.tables.links import Shared, ShareGame
from parlour.tables.ludo import export, game_links, status
from parlour.tables.ludo.commands import Command, CountDice, Move, Query
from parlour.tables.ludo.dice import Dice, dice_of
from parlour.tables.ludo.guide import GUIDE, Guide
from parlour.tables.ludo.players import Players
from parlour.tables.ludo.record import Entry, LudoRecord, Scenario, Snapshot, seed_of
from parlour.tables.ludo.replay import opening, play_entry
from parlour.tables.ludo.result import Recap, Result
from parlour.tables.ludo.upgrade import from_format_1
from parlour.tables.ludo.view import PrivateView, View, private_view_of, view_of
from parlour.tables.records import RecordFormat
from parlour.tables.seats import Seat
from parlour.tables.table import Job, Schema, Table, Verdict
from parlour.text import Message

RECORD: Final = RecordFormat("ludo", 1, LudoRecord, from_format_1)


class LudoTable(Table):
    schema = Schema(
        record=RECORD,
        command=Command,
        move=Command,
        query=Query,
        answer=Dice | Exported | Shared,
        event=Event,
        view=View,
        private_view=PrivateView,
        guide=Guide,
    )

    def __init__(
        self,
        scenario: Scenario,
        seed: int,
        snapshot: Snapshot,
        log: list[Entry],
        earlier: Self | None = None,
    ) -> None:
        """`earlier` is the same game some steps before. What it has worked out is kept."""
        known = earlier.players if earlier and earlier.seats == scenario.seats else None
        self.players: Players = known or Players(scenario.seats)
        self._aids = scenario.aids
        self._plays_on = scenario.plays_on
        self._seed = seed
        self._snapshot = snapshot
        self._log = log
        self._game = restore(snapshot.game, seed, scenario.rules, scenario.plays_on)
        seats = zip(COLOURS, self._game.tokens, strict=True)
        if tuple(colour for colour, own in seats if own) != self.players.colours:
            raise InvalidData(Message("ludo-players-without-tokens"))
        self._last_action = self._describe(self._replay_last_action())
        self._recap: Recap = (
            earlier._recap.caught_up(log)
            if earlier
            else Recap(opening(scenario, seed), snapshot.room_rolls)
        )

    @classmethod
    def start(cls, scenario: Scenario, seed: int) -> Self:
        checked = replace(scenario, seats=Players(scenario.seats).seats)
        return cls(checked, seed, Snapshot(state_of(opening(checked, seed))), [])

    @classmethod
    def resume(cls, record: LudoRecord) -> Self:
        return cls(record.scenario, seed_of(record), record.snapshot, list(record.log))

    def continued(self, record: LudoRecord) -> Self:
        return type(self)(record.scenario, seed_of(record), record.snapshot, list(record.log), self)

    def record(self) -> LudoRecord:
        scenario = Scenario(self.seats, self._aids, in_order(self._game.rules), self._plays_on)
        return RECORD.make(self._seed, scenario, self._snapshot, list(self._log))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.players.seats

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        self.players = Players(seats)
        self._last_action = self._describe(self._replay_last_action())

    @property
    def on_turn(self) -> Seat:
        return self.players[self._game.turn]

    @property
    def is_over(self) -> bool:
        """A game that plays on is also over once only bots are left to race."""
        places = self._game.places
        return self._game.is_over or (bool(places) and not self.players.has_person_besides(places))

    @property
    def winner(self) -> Colour | None:
        return self._game.winner

    def verdict(self) -> Verdict | None:
        return game_links.verdict_of(self.record(), self.winner) if self.winner else None

    def link(self) -> str:
        if self.winner is None:
            raise IllegalAction(Message("game-not-over"))
        record = self.record() if self.is_over else game_links.up_to_the_win(self.record())
        return game_links.share(record, self.winner).fragment

    @property
    def can_play_on(self) -> bool:
        """Whether it has stopped at its winner, with several people and a place to race for."""
        has_field = len(self.players.people) > 1 and len(self.seats) > 2
        return self.is_over and has_field and not self._plays_on

    def played_on(self) -> Self:
        """The same game, with the rest racing for the other places. Raises IllegalAction."""
        if not self.can_play_on:
            raise IllegalAction(Message("ludo-cannot-play-on"))
        scenario = replace(self.record().scenario, plays_on=True)
        game = restore(self._snapshot.game, self._seed, scenario.rules, plays_on=True)
        snapshot = replace(self._snapshot, game=state_of(game))
        return type(self)(scenario, self._seed, snapshot, list(self._log))

    @property
    def is_under_way(self) -> bool:
        """Whether it has begun and not ended, so that replacing it would lose something."""
        start = opening(self.record().scenario, self._seed)
        return not self.is_over and self._snapshot.game != state_of(start)

    @property
    def result(self) -> Result | None:
        return self._final_result if self.is_over else None

    def handle(self, seat: str, command: Command) -> list[Event]:
        if self.is_over and self.winner:
            raise IllegalAction(Message("ludo-game-over", winner=name_of(self.winner)))
        if seat != self.on_turn.colour or self.on_turn.bot:
            raise IllegalAction(
                Message("ludo-not-your-turn", name=self.players.title(self._game.turn))
            )
        return self._play(command.token if isinstance(command, Move) else None)

    def replay(self, entry: Entry) -> list[Event]:
        """Takes an action of a finished game again, whoever is on turn."""
        return self._play(entry.token, entry.die)

    def answer(self, query: Query) -> Dice | Exported | Shared:
        """Anyone may ask, so no answer gives the seed away before the end."""
        if isinstance(query, CountDice):
            return dice_of(self.record(), self.is_over)
        if isinstance(query, ShareGame):
            if not (self.is_over and self.winner):
                raise IllegalAction(Message("game-not-over"))
            return game_links.share(self.record(), self.winner)
        return Exported(export.file_of(export.public_copy(self.record(), self.is_over)))

    def job(self) -> Job[int | None] | None:
        if self.is_over or (bot := self.players.bot(self._game.turn)) is None:
            return None
        return Job(lambda: self._choice_of(bots.BOTS[bot]), self._play)

    def view(self) -> View:
        return view_of(self.players, self._game, self._last_action, self.result)

    def private_view(self, seat: str | None) -> PrivateView:
        if self.is_over:
            return PrivateView("won", status.won(self.players, self._game, self._last_action))
        gets_hint = self._aids.hints and seat == self._game.turn
        hint = self._choice_of(bots.sharp) if gets_hint else None
        return private_view_of(seat, self.players, self._game, self._last_action, hint)

    @staticmethod
    def guide() -> Guide:
        return GUIDE

    @cached_property
    def _final_result(self) -> Result:
        return self._recap.result(self._log, self._snapshot)

    def _choice_of(self, bot: bots.Bot) -> int | None:
        """The token that the bot would move, or None if it is time to roll."""
        return bots.choose(bot, self._game, self._seed) if self._game.die else None

    def _play(self, token: int | None, logged_die: int | None = None) -> list[Event]:
        """Moves the token, or without one rolls."""
        game, before = self._game, self._snapshot.game
        events = game.roll(logged_die) if token is None else game.move(token)
        die = events[0].die if isinstance(events[0], Rolled) else before.die
        assert die is not None
        self._log.append(Entry(before.turn, die, token))
        self._snapshot = replace(self._snapshot, game=state_of(game), previous=before)
        self._last_action = self._describe(events)
        self._recap = self._recap.caught_up(self._log)
        return events

    def _describe(self, events: list[Event]) -> status.Sentences:
        """`events` are those of the last action, if it is known."""
        if not events:
            return ()
        return status.describe(self.players, self._game, events, self._log[-1].die, self.is_over)

    def _replay_last_action(self) -> list[Event]:
        """A game whose last action doesn't lead to its position opens with nothing to tell."""
        if self._snapshot.previous is None or not self._log:
            return []
        try:
            game = restore(self._snapshot.previous, self._seed, self._game.rules, self._plays_on)
            events = play_entry(game, self._log[-1])
        except ParlourError:
            return []
        return events if state_of(game) == self._snapshot.game else []
