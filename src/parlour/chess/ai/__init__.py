"""The computer's play and its armies. Nothing here is given a game's seed."""
