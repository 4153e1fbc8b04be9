"""`parlour chess`."""

from typing import Annotated

import typer

from parlour.chess import turn as turns
from parlour.chess.draft import first_turn
from parlour.chess.game import set_up
from parlour.chess.notation import action_text
from parlour.chess.pieces import PACKS
from parlour.chess.settings import Settings
from parlour.cli.failure import fail

app = typer.Typer(help="Point Draft Chess's tools.", no_args_is_help=True)


@app.command()
def perft(
    layout: Annotated[str, typer.Option(help='Such as "white king e1, black king e8".')],
    depth: Annotated[int, typer.Option(min=0, max=20, help="How many actions deep.")],
    turn: Annotated[str, typer.Option(help="The side to move.")] = "white",
    power: Annotated[str | None, typer.Option(help="The Supers' power.")] = None,
) -> None:
    """Count the action sequences of a length: by first action, then in all."""
    try:
        setup = set_up(layout, Settings(tuple(PACKS), power=power), turn)
    except ValueError as error:
        fail(str(error))
    position = first_turn(setup, setup.turn)
    total = 0 if depth else 1
    for action, after in turns.successors(position) if depth else ():
        count = turns.perft(after, depth - 1)
        print(f"{action_text(position, action)}: {count}", flush=True)
        total += count
    print(total)
