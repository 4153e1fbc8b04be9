"""How a command gives up."""

import sys
from typing import NoReturn

import typer


def fail(message: str) -> NoReturn:
    """One line that names the cause, and no traceback."""
    print(f"parlour: {message}", file=sys.stderr)
    raise typer.Exit(1)
