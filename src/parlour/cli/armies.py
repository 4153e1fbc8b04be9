"""`parlour chess prices` and `parlour chess duel`."""

import json
from functools import partial
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Column, Table

from parlour import chance
from parlour.chess import duel as duels
from parlour.chess.ai.arena import Score
from parlour.chess.ai.levels import LEVELS
from parlour.chess.duel import Duel, Entrant
from parlour.chess.formats import armies
from parlour.chess.formats.armies import Army
from parlour.chess.pieces import DRAFTABLE, PACKS
from parlour.chess.pieces.prices import PriceList, listed
from parlour.chess.settings import Settings, rulebook_for
from parlour.cli.failure import fail
from parlour.cli.long_runs import play_all
from parlour.cli.options import AsJson, Jobs, print_score
from parlour.errors import IllegalAction

_ENTRANT = f"An army's code, or a level: {', '.join(LEVELS)}."


def prices(
    prices: Annotated[PriceList, typer.Option(help="The list.", case_sensitive=False)] = "classic",
    as_json: AsJson = False,
) -> None:
    """List what each piece costs in the draft."""
    price = rulebook_for(Settings(prices=listed(prices))).price
    if as_json:
        print(json.dumps({kind.key: price(kind) for kind in DRAFTABLE}))
        return
    packs = {kind: pack for pack, kinds in PACKS.items() for kind in kinds}
    table = Table("Kind", "Pack", Column(f"{prices.title()} cost", justify="right"), box=None)
    for kind in DRAFTABLE:
        table.add_row(kind.key, packs.get(kind, "standard"), str(price(kind)))
    Console().print(table)


def duel(
    first: Annotated[str, typer.Argument(help=f"{_ENTRANT} Its score is given.")],
    second: Annotated[str, typer.Argument(help="Its opponent, likewise.")],
    prices: Annotated[
        PriceList | None,
        typer.Option(help="Classic, unless a code says Fair.", case_sensitive=False),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="Colours alternate.")] = 20,
    nodes: Annotated[int, typer.Option(min=1, help="For each action.")] = duels.NODES,
    seed: Annotated[int | None, typer.Option(help="Makes the games repeatable.")] = None,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Play two armies against each other, with the same search on both sides."""
    both = {"first": _entrant("first", first), "second": _entrant("second", second)}
    coded = {name: army for name, army in both.items() if isinstance(army, Army)}
    usual: PriceList = (
        "fair" if any(army.prices == "fair" for army in coded.values()) else "classic"
    )
    settings = duels.settings_for(tuple(coded.values()), prices or usual)
    for name, army in coded.items():
        try:
            duels.check(army, settings)
        except IllegalAction as error:
            fail(f"The {name} army, {army.code}, can't be fielded. {error}")
    match = Duel(both["first"], both["second"], settings, nodes)
    seed = chance.new_seed() if seed is None else seed
    try:
        points = play_all(partial(match.play, seed), games, jobs)
    except IllegalAction as error:
        fail(str(error))
    names = [
        f"the {name} army" if name in coded else f"{each}'s drafts" for name, each in both.items()
    ]
    print_score(" against ".join(names).capitalize(), Score.of(points), as_json)


def _entrant(name: str, text: str) -> Entrant:
    for level in LEVELS:
        if text.strip().lower() == level:
            return level
    try:
        return armies.parse(text)
    except IllegalAction as error:
        fail(f"The {name} side is neither an army's code nor one of {', '.join(LEVELS)}. {error}")
