"""Plays, refits and reprices, round after round, and writes the results into the sources."""

from collections.abc import Mapping
from itertools import starmap
from pathlib import Path
from random import Random
from typing import Annotated, Final

import typer

from parlour.chess.ai.drafting.fitted import ARMY_WEIGHTS
from parlour.chess.ai.drafting.strength import FRONT, Strength
from parlour.chess.core.kinds import Kind
from parlour.chess.duel import Duel
from parlour.chess.formats.armies import Army
from parlour.chess.pieces import PACKS, SPECIAL
from parlour.chess.pieces.prices import FAIR, Prices
from parlour.chess.settings import BUDGET, Settings
from tools.fitting import model
from tools.prices import armies, regression, search
from tools.prices.games import Games
from tools.prices.regression import Fit

_QUICK_NODES: Final = 1_000
_BUDGETS: Final = range(38, 47)
"""Budgets differ, since games at equal points can't show what a point is worth."""
_HANDICAP: Final = 52
"""The budget of a random army that faces one of the strongest."""
_AMPLE: Final = 80
"""A budget that every army here fits."""
_CLASSIC: Final = {kind.key: kind.cost for kind in SPECIAL}
_CELLS_A_LINE: Final = 5
_DEAREST: Final = 30
_LEAST_PRICES: Final = {"guard": 2, "peacekeeper": 3, "knighted-pawn": 3}
"""At a point less, each was in most of the armies that the search found."""
_OUT_OF_THE_QUESTION: Final = 0.22
"""A price whose trial misses the aim by more gets no more games once it has had some."""
_AIM: Final = 0.52
"""What a kind's trial should score. It is over a half, since the plain army is a weak one."""


def main(
    rounds: int = 4,
    scattered: Annotated[int, typer.Option(help="Games a round between random armies.")] = 1200,
    trials: Annotated[int, typer.Option(help="Games a round for each trial.")] = 10,
    kind: Annotated[list[str] | None, typer.Option(help="Play only these kinds' trials.")] = None,
    searches: Annotated[int, typer.Option(help="Searches a round for the strongest.")] = 1,
    log: Annotated[Path, typer.Option(help="Games to go on from.")] = Path("build/prices.jsonl"),
) -> None:
    games, prices = Games(log, ARMY_WEIGHTS), dict(FAIR)
    for _ in range(rounds):
        random = Random(len(games.played))
        games.play([_scattered_duel(prices, random) for _ in range(scattered)], 1)
        # The weights serve Classic drafts too, which can hold stacks of the dearest kinds.
        games.play([_scattered_duel(_CLASSIC, random) for _ in range(scattered // 4)], 1)
        games.play(_duels_with_strongest(prices, scattered // 3, random), 1)
        tried = [each for each in SPECIAL if not kind or each.key in kind]
        games.play(_trial_duels(regression.fit(games.played), tried, trials, random), 1)
        fit, prices = _reprice(games)
        for _ in range(searches):
            found = search.strongest_armies(games, fit, _settings(prices), random)
            for army, score in found:
                print(f"{score:.0%} against Expert's drafts: {army.code}", flush=True)
            armies.STRONGEST.write_text("".join(f"{army.code}\n" for army, _ in found), "utf-8")
            fit, prices = _reprice(games)


def _settings(prices: dict[str, int], budget: int = BUDGET) -> Settings:
    listed = Prices("fair", tuple(prices.items()))
    return Settings(tuple(PACKS), budgets=(budget, budget), prices=listed)


def _scattered_army(prices: dict[str, int], budget: int, random: Random) -> Army:
    settings = _settings(prices, budget)
    # Ranks are picked at random, to learn which suits each kind.
    fronts = {key: {FRONT: round(random.gauss(0, 60))} for key in armies.KINDS}
    kinds, king = armies.scattered(settings, random), armies.any_king_square(random)
    return armies.placed(kinds, settings, Strength(fronts), random, king)


def _scattered_duel(prices: dict[str, int], random: Random) -> Duel:
    first, second = (_scattered_army(prices, random.choice(_BUDGETS), random) for _ in range(2))
    return Duel(first, second, _settings(prices, _AMPLE), _QUICK_NODES)


def _duels_with_strongest(prices: dict[str, int], count: int, random: Random) -> list[Duel]:
    """They show what answers those armies. Extra points keep the games close."""
    strongest = armies.strongest_found()
    others = (_scattered_army(prices, _HANDICAP, random) for _ in range(count))
    settings = _settings(prices, _AMPLE)
    return [Duel(army, random.choice(strongest), settings, _QUICK_NODES) for army in others]


def _trial_duels(fit: Fit, tried: list[Kind], each: int, random: Random) -> list[Duel]:
    """At both of the prices that a kind may get."""
    settings, strength = _settings({kind.key: 1 for kind in SPECIAL}, _AMPLE), Strength(fit.weights)
    lists = (
        random.choice(armies.trials(kind, price))
        for kind in tried
        for price, miss in _nearest_prices(kind, fit).items()
        if abs(miss) < _OUT_OF_THE_QUESTION or len(fit.played(armies.trials(kind, price))) < each
        for _ in range(each)
    )
    placed = (armies.placed(kinds, settings, strength, random) for kinds in lists)
    return [Duel(army, armies.PLAIN, settings) for army in placed]


def _reprice(games: Games) -> tuple[Fit, dict[str, int]]:
    fit = regression.fit(games.played)
    games.weights = fit.weights
    prices = {kind.key: _price(kind, fit) for kind in SPECIAL}
    print(f"After {len(games.played)} games a point is worth {25 * 100 / fit.scale:.1f}%:")
    for kind in SPECIAL:
        score = fit.score_against_plain(armies.trials(kind, prices[kind.key]))
        print(f"{kind.key} {prices[kind.key]} ({score:.0%})", end="; ")
    print(flush=True)
    _write(fit, prices)
    return fit, prices


def _price(kind: Kind, fit: Fit) -> int:
    misses = _nearest_prices(kind, fit)
    return min(misses, key=lambda price: abs(misses[price]))


def _nearest_prices(kind: Kind, fit: Fit) -> dict[int, float]:
    """The first at which its trial scores under the aim and the one before, with their misses."""
    # A great stack may do badly however good one piece is, so it starts at half of one's worth.
    half = round(Strength(fit.weights).of([kind]) / 200)
    misses = {}
    for price in range(max(half, _LEAST_PRICES.get(kind.key, 1)), _DEAREST + 1):
        misses[price] = fit.score_against_plain(armies.trials(kind, price)) - _AIM
        if misses[price] < 0:
            break
    return dict(list(misses.items())[-2:])


def _write(fit: Fit, prices: dict[str, int]) -> None:
    entries = "".join(f'    "{key}": {price},\n' for key, price in prices.items())
    model.rewrite("../pieces/prices", "FAIR", entries)
    model.rewrite("drafting/fitted", "ARMY_WEIGHTS", "".join(starmap(_row, fit.weights.items())))


def _row(key: str, weights: Mapping[str, int]) -> str:
    cells = [f'"{name}": {weight},' for name, weight in weights.items()]
    starts = range(0, len(cells), _CELLS_A_LINE)
    lines = "".join(f"        {' '.join(cells[at : at + _CELLS_A_LINE])}\n" for at in starts)
    return f'    "{key}": {{\n{lines}    }},\n'


if __name__ == "__main__":
    typer.run(main)
