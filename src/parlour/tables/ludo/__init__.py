"""Ludo Loop's table: its seats, words, profile and files."""
