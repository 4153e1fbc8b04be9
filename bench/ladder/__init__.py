"""Measures the Ladder by play. docs/ladder.md has the method and the results."""
