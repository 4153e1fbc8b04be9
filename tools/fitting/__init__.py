"""Fits the chess AI's numbers to games. `make weights` and `make values` run it."""
