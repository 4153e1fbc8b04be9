"""What each format of a playable copy puts after the exported file. A sample is never edited."""

from pathlib import Path

CARGOS = {
    format: (Path(__file__).parent / f"cargo-{format}.txt").read_text(encoding="utf-8")
    for format in (1, 2)
}
