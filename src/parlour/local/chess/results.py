"""Wins, draws and losses. A game counts once, with the best result that it has reached."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Final, Literal, NamedTuple

from parlour import chance
from parlour.chess.ai.levels import LEVELS, Level
from parlour.chess.core.squares import PlayerName

_GAMES_REMEMBERED: Final = 500

_Column = Literal["losses", "draws", "wins"]
_COLUMNS: Final[tuple[_Column, ...]] = ("losses", "draws", "wins")


@dataclass(frozen=True, slots=True)
class Tally:
    level: Level
    wins: int = 0
    draws: int = 0
    losses: int = 0


class _Cell(NamedTuple):
    """Where a game is counted."""

    column: _Column
    level: Level


_CELLS: Final = tuple(_Cell(column, level) for column in _COLUMNS for level in LEVELS)
"""From the worst to the best."""


class _Move(NamedTuple):
    game: str
    old: _Cell | None
    new: _Cell

    @property
    def is_rise(self) -> bool:
        return self.old is None or _CELLS.index(self.old) < _CELLS.index(self.new)


@dataclass(frozen=True)
class Results:
    tallies: tuple[Tally, ...]
    counted: tuple[str, ...]
    """Each of the latest games by name, then each cell that it has been in: `NAME easy losses`."""

    def tally(self, level: Level) -> Tally:
        return next((tally for tally in self.tallies if tally.level == level), Tally(level))

    def with_result(self, seed: int, level: Level, winner: PlayerName | None) -> Results:
        game, cell = _name_of(seed), _cell_for(level, winner)
        if game not in self.counted:
            return self._after([_Move(game, None, cell)])
        # A game that is counted by name alone could be in any cell that has a count.
        places = self._cells_of(game)[-1:] or list(filter(self._count, _CELLS))
        if len(places) != 1:
            return self
        move = _Move(game, places[0], cell)
        return self._after([move]) if move.is_rise else self

    def with_note(self, seed: int, level: Level, winner: PlayerName | None) -> Results:
        """Note the result that a game stands at, if it is counted by name alone."""
        game, cell = _name_of(seed), _cell_for(level, winner)
        if game not in self.counted or self._cells_of(game) or not self._count(cell):
            return self
        return self._after([_Move(game, cell, cell)])

    def merged_with(self, other: Results) -> Results:
        """The larger of each count, once both agree on the games that both have counted."""
        mine, theirs = self._caught_up_with(other), other._caught_up_with(self)
        pairs = [(mine.tally(level), theirs.tally(level)) for level in LEVELS]
        tallies = tuple(
            Tally(a.level, max(a.wins, b.wins), max(a.draws, b.draws), max(a.losses, b.losses))
            for a, b in pairs
        )
        new = (entry for entry in theirs.counted if entry not in mine._entries)
        return Results(tallies, _latest((*new, *mine.counted)))

    def _caught_up_with(self, other: Results) -> Results:
        """A game that is here by name alone is where the other first noted it."""
        rises = (
            _Move(game, (self._cells_of(game) or cells[:1])[-1], cells[-1])
            for game in dict.fromkeys(other.counted)
            if game in self._entries and (cells := other._cells_of(game))
        )
        return self._after([move for move in rises if move.is_rise])

    def _after(self, moves: list[_Move]) -> Results:
        if not moves:
            return self
        counts, entries = {cell: self._count(cell) for cell in _CELLS}, list(self.counted)
        for game, old, new in moves:
            entries.append(game)
            if old is not None and counts[old]:
                counts[old] -= 1
                entries.append(_entry(game, old))
            counts[new] += 1
            entries.append(_entry(game, new))
        tallies = tuple(
            Tally(level, **{column: counts[_Cell(column, level)] for column in _COLUMNS})
            for level in LEVELS
        )
        return Results(tallies, _latest(tuple(entries)))

    def _count(self, cell: _Cell) -> int:
        number: int = getattr(self.tally(cell.level), cell.column)
        return number

    def _cells_of(self, game: str) -> list[_Cell]:
        return [cell for cell in _CELLS if _entry(game, cell) in self._entries]

    @cached_property
    def _entries(self) -> frozenset[str]:
        return frozenset(self.counted)


def _name_of(seed: int) -> str:
    return f"{chance.derive(seed, 'name', 0):032x}"[:12]


def _cell_for(level: Level, winner: PlayerName | None) -> _Cell:
    return _Cell("draws" if winner is None else "wins" if winner == "white" else "losses", level)


def _entry(game: str, cell: _Cell) -> str:
    return f"{game} {cell.level} {cell.column}"


def _latest(counted: tuple[str, ...]) -> tuple[str, ...]:
    games = {entry: entry.partition(" ")[0] for entry in counted}
    kept = set(list(dict.fromkeys(games.values()))[-_GAMES_REMEMBERED:])
    return tuple(entry for entry, game in games.items() if game in kept)
