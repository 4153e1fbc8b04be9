"""What the games offer ready-made, as data."""
