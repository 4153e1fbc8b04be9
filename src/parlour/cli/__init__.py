"""The `parlour` command."""

from typing import Annotated

import typer

from parlour import __version__
from parlour.chess.core import turn
from parlour.cli import chess, export, ludo
from parlour.cli.serve import serve

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.add_typer(export.app, name="export")
app.add_typer(ludo.app, name="ludo")
app.add_typer(chess.app, name="chess")


@app.callback(invoke_without_command=True)
def main(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Show the version and the engine.")
    ] = False,
) -> None:
    """Ludo Loop and Point Draft Chess. With no command, serves them and opens the browser."""
    if version:
        engine = "pure Python" if str(turn.__file__).endswith(".py") else "compiled"
        print(f"parlour {__version__} ({engine} engine)")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()
