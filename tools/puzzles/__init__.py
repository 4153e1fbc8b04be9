"""Mines the puzzles from the engine's own games. docs/puzzles.md has the method."""
