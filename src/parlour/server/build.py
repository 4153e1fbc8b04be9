"""The built client that this server ships."""

from pathlib import Path
from typing import Final

STATIC: Final = Path(__file__).parent / "static"


def build_id() -> str:
    """Every page greets with its own. It is read afresh, as the pages are, to follow a rebuild."""
    try:
        return (STATIC / "build.txt").read_text(encoding="utf-8").strip()
    except FileNotFoundError:
        return ""
