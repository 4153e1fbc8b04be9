"""Saved data as each format version wrote it. A sample is never edited or written again."""

from pathlib import Path


def sample(name):
    return (Path(__file__).parent / name).read_text(encoding="utf-8")
