"""Ludo Loop's table: one person as Red, against three bots."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final, Literal, Self

from parlour.errors import IllegalAction
from parlour.ludo import board, bots
from parlour.ludo.board import COLOURS, FINISH, Cell, Colour
from parlour.ludo.events import Captured, Event, Moved, Passed, Rolled
from parlour.ludo.game import Game, GameState, moves_of, restore, state_of
from parlour.tables.records import Record, RecordFormat
from parlour.tables.table import Job, Schema, Seeds, Table

PLAYER: Final[Colour] = "red"


@dataclass(frozen=True, slots=True)
class Roll:
    pass


@dataclass(frozen=True, slots=True)
class Move:
    token: int


@dataclass(frozen=True, slots=True)
class NewGame:
    pass


Command = Roll | Move | NewGame


@dataclass(frozen=True, slots=True)
class Choice:
    """A token that the player may move, and the progress that it would reach."""

    token: int
    target: int
    captures: int


@dataclass(frozen=True, slots=True)
class View:
    phase: Literal["roll", "choose", "bot", "won"]
    turn: Colour
    tokens: tuple[tuple[int, ...], ...]
    die: int | None
    choices: tuple[Choice, ...]
    headline: str
    status: str
    news: str
    """The part of the status that tells of the last action."""


@dataclass(frozen=True, slots=True)
class Seat:
    colour: Colour
    path: tuple[Cell, ...]
    """The cell for each progress, from the start to the finish."""


@dataclass(frozen=True, slots=True)
class Guide:
    grid: int
    loop_length: int
    player: Colour
    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Snapshot:
    game: GameState
    news: str
    """What the last action did, if that was worth telling."""


@dataclass(frozen=True, slots=True)
class Entry:
    """A roll, or with a token the move that played it."""

    colour: Colour
    die: int
    token: int | None = None


class LudoTable(Table):
    schema = Schema(RecordFormat("ludo", 1, Snapshot, Entry), Command, Event, View, Guide)

    def __init__(self, record: Record[Snapshot, Entry], seeds: Seeds) -> None:
        self._seeds = seeds
        self._resume(record)

    @classmethod
    def open(cls, record: Record[Snapshot, Entry] | None, profile: None, seeds: Seeds) -> Self:
        return cls(record or _new_record(seeds()), seeds)

    def handle(self, command: Command) -> Sequence[Event]:
        if isinstance(command, NewGame):
            self._resume(_new_record(self._seeds()))
            return ()
        if self._game.turn != PLAYER and not self._game.winner:
            raise IllegalAction(f"It is {self._game.turn.title()}'s turn.")
        return self._act(command)

    def job(self) -> Job[Any] | None:
        if self._game.turn == PLAYER or self._game.winner:
            return None
        return Job(self._bot_command, self._act)

    def view(self) -> View:
        game, name = self._game, self._game.turn.title()
        choices: tuple[Choice, ...] = ()
        phase: Literal["roll", "choose", "bot", "won"]
        if game.winner:
            phase, headline = "won", f"{game.winner.title()} wins!"
            status = "All four of your tokens made it." if game.winner == PLAYER else self._news
            status = f"{status} Press New game to race again.".strip()
        elif game.turn != PLAYER:
            phase, headline = "bot", f"{name} bot is thinking…"
            status = f"{name} rolled a {game.die}." if game.die else self._news
        elif game.die:
            phase, headline = "choose", f"{name} — choose a token"
            status = f"You rolled a {game.die} — tap a highlighted token."
            choices = tuple(Choice(m.token, m.target, len(m.captures)) for m in moves_of(game))
        else:
            phase, headline = "roll", f"Your turn ({name})"
            status = f"{self._news} Your turn — roll the dice.".strip()
        return View(phase, game.turn, game.tokens, game.die, choices, headline, status, self._news)

    def guide(self) -> Guide:
        seats = (Seat(colour, tuple(board.path(seat))) for seat, colour in enumerate(COLOURS))
        return Guide(board.GRID, board.LOOP_LENGTH, PLAYER, tuple(seats))

    def record(self) -> Record[Snapshot, Entry]:
        return Record(self._seed, Snapshot(state_of(self._game), self._news), self._log)

    def _resume(self, record: Record[Snapshot, Entry]) -> None:
        self._game = restore(record.snapshot.game, record.seed)
        self._seed, self._news, self._log = record.seed, record.snapshot.news, list(record.log)

    def _bot_command(self) -> Roll | Move:
        if self._game.die is None:
            return Roll()
        return Move(bots.choose(bots.classic, self._game, self._seed))

    def _act(self, command: Roll | Move) -> list[Event]:
        game = self._game
        colour, die = game.turn, game.die
        if isinstance(command, Move):
            events = game.move(command.token)
            assert die is not None
            self._log.append(Entry(colour, die, command.token))
        else:
            events = game.roll()
            assert isinstance(events[0], Rolled)
            self._log.append(Entry(colour, events[0].die))
        rolls_again = isinstance(command, Move) and game.turn == colour and not game.winner
        self._news = _news(colour, events, rolls_again)
        return events


def _new_record(seed: int) -> Record[Snapshot, Entry]:
    return Record(seed, Snapshot(state_of(Game(seed)), ""), ())


def _news(colour: Colour, events: list[Event], rolls_again: bool) -> str:
    who = "You" if colour == PLAYER else colour.title()
    first, last = events[0], events[-1]
    if isinstance(last, Passed):
        return f"{who} rolled a {last.die} — no legal move, so the turn passes."
    if not isinstance(first, Moved):
        return ""
    victims = [
        f"{'your' if event.colour == PLAYER else event.colour.title() + '’s'} token {event.token}"
        for event in events
        if isinstance(event, Captured)
    ]
    if victims:
        news = f"{who} captured {victims[0] if len(victims) == 1 else f'{len(victims)} tokens'}!"
    elif first.target == FINISH:
        news = f"{who} brought token {first.token} to the finish."
    elif first.origin == board.HOME:
        news = f"{who} brought token {first.token} out."
    else:
        news = f"{who} moved token {first.token} by {first.target - first.origin}."
    return f"{news} A six rolls again." if rolls_again else news
