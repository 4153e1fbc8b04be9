"""The lessons, the puzzles, the Ladder and the daily challenge, as scenarios and as lists."""
