"""What each format of a playable copy puts after the exported file. A sample is never edited."""

from pathlib import Path

CARGO = (Path(__file__).parent / "cargo-1.txt").read_text(encoding="utf-8")
