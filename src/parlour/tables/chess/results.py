"""Wins, draws and losses. A game counts once, with the best result that it has reached."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final, Literal, NamedTuple

from parlour import chance
from parlour.chess.ai.levels import LEVELS, Level
from parlour.chess.squares import PlayerName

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


@dataclass(frozen=True, slots=True)
class Results:
    tallies: tuple[Tally, ...]
    counted: tuple[str, ...]
    """Each of the latest games by name, then each cell that it has been in: `NAME easy losses`."""

    def tally(self, level: Level) -> Tally:
        return next((tally for tally in self.tallies if tally.level == level), Tally(level))

    def with_result(self, seed: int, level: Level, winner: PlayerName | None) -> Results:
        game, cell = _name_of(seed), _cell_for(level, winner)
        if game not in self.counted:
            return self._moved(game, None, cell)
        return self._raised(game, cell, self._likeliest(level))

    def with_note(self, seed: int, level: Level, winner: PlayerName | None) -> Results:
        """Note the result that a game stands at, if it is counted by name alone."""
        game, cell = _name_of(seed), _cell_for(level, winner)
        if game not in self.counted or self._cells_of(game) or not self._count(cell):
            return self
        return self._moved(game, cell, cell)

    def merged_with(self, other: Results) -> Results:
        """The larger of each count, once both agree on the games that both have counted."""
        mine, theirs = self._caught_up_with(other), other._caught_up_with(self)
        pairs = [(mine.tally(level), theirs.tally(level)) for level in LEVELS]
        tallies = tuple(
            Tally(a.level, max(a.wins, b.wins), max(a.draws, b.draws), max(a.losses, b.losses))
            for a, b in pairs
        )
        known = set(mine.counted)
        new = (entry for entry in theirs.counted if entry not in known)
        return Results(tallies, _latest((*new, *mine.counted)))

    def _caught_up_with(self, other: Results) -> Results:
        results, shared = self, set(self.counted).intersection(other.counted)
        for game in other.counted:
            if game in shared and (cells := other._cells_of(game)):
                results = results._raised(game, cells[-1], cells[0])
        return results

    def _raised(self, game: str, cell: _Cell, assumed: _Cell | None) -> Results:
        """A game that is counted by name alone is taken to be in the `assumed` cell."""
        cells = self._cells_of(game)
        old = cells[-1] if cells else assumed
        if old is not None and _CELLS.index(old) >= _CELLS.index(cell):
            return self
        return self._moved(game, old if old and self._count(old) else None, cell)

    def _likeliest(self, level: Level) -> _Cell | None:
        """People undo their losses, and a game's level can only fall as it is played again."""
        cells = (cell for cell in _CELLS if LEVELS.index(cell.level) >= LEVELS.index(level))
        return next(filter(self._count, cells), None)

    def _moved(self, game: str, old: _Cell | None, new: _Cell) -> Results:
        def changed(tally: Tally) -> Tally:
            for cell, step in ((old, -1), (new, 1)):
                if cell is not None and cell.level == tally.level:
                    tally = replace(tally, **{cell.column: getattr(tally, cell.column) + step})
            return tally

        entries = (game, *(_entry(game, cell) for cell in (old, new) if cell is not None))
        tallies = tuple(changed(self.tally(level)) for level in LEVELS)
        return Results(tallies, _latest((*self.counted, *entries)))

    def _count(self, cell: _Cell) -> int:
        number: int = getattr(self.tally(cell.level), cell.column)
        return number

    def _cells_of(self, game: str) -> list[_Cell]:
        entries = set(self.counted)
        return [cell for cell in _CELLS if _entry(game, cell) in entries]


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
