"""The long matches that check the price lists, the AI's drafts and the ready armies."""

import time
from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import Annotated, Final

import typer

from parlour import chance
from parlour.chess import draft, pricing
from parlour.chess.ai.arena import Score
from parlour.chess.ai.drafting.strength import Strength
from parlour.chess.core.squares import BLACK
from parlour.chess.duel import Duel, Entrant, settings_for
from parlour.chess.formats import armies
from parlour.chess.pieces import PACKS, SPECIAL
from parlour.chess.pieces.prices import FAIR, PriceList
from parlour.chess.settings import Settings
from parlour.cli.long_runs import play_all
from parlour.content.ready_armies import READY_ARMIES
from tools.prices import armies as samples
from tools.prices.armies import FOUR_QUEENS, PLAIN

app = typer.Typer()

Games = Annotated[int, typer.Option(help="For each match.")]
Seed = Annotated[int, typer.Option(help="No fit uses the default.")]

SEED: Final = 16_000
_EVERY_PACK: Final = pricing.with_list(Settings(tuple(PACKS)), "fair")
_IN_A_ROW: Final = 100


@app.command()
def expert(games: Games = 200, seed: Seed = SEED) -> None:
    """Expert's drafts against the plain army and four Queens, under each list."""
    for prices in READY_ARMIES:
        for name, army in (("the plain army", PLAIN), ("four Queens", FOUR_QUEENS)):
            _report(
                f"Expert against {name}, {prices}", [_duel("expert", army, prices)], games, seed
            )


@app.command()
def kinds(
    keys: Annotated[list[str] | None, typer.Argument()] = None,
    games: Games = 100,
    seed: Seed = SEED,
) -> None:
    """Each special kind's trial armies against the plain army, placed afresh for two games."""
    for kind in (kind for kind in SPECIAL if not keys or kind.key in keys):
        lists, random = samples.trials(kind, FAIR[kind.key]), Random(f"{seed} {kind.key}")
        chosen = islice(cycle(lists), (games + 1) // 2)
        placed = (samples.placed(each, _EVERY_PACK, Strength(), random) for each in chosen)
        duels = [Duel(army, PLAIN, _EVERY_PACK) for army in placed]
        _report(f"{lists[0].count(kind)} of {kind.key} at {FAIR[kind.key]}", duels, games, seed)


@app.command()
def strongest(games: Games = 100, seed: Seed = SEED) -> None:
    """The armies that the last search found, against Expert's Fair drafts."""
    for army in samples.strongest_found():
        _report(army.code, [_duel(army, "expert", "fair")], games, seed)


@app.command()
def ready(
    keys: Annotated[list[str] | None, typer.Argument()] = None, games: Games = 60, seed: Seed = SEED
) -> None:
    """Each ready army against the plain army."""
    for prices, codes in READY_ARMIES.items():
        for key in (key for key in codes if not keys or key in keys):
            _report(
                f"{key}, {prices}", [_duel(armies.parse(codes[key]), PLAIN, prices)], games, seed
            )


@app.command()
def variety(runs: int = 5, seed: Seed = SEED) -> None:
    """Runs of 100 of Expert's drafts against four Queens, which are the slowest to answer."""
    every_pack = Duel(FOUR_QUEENS, "expert", _EVERY_PACK)
    duels = {prices: _duel(FOUR_QUEENS, "expert", prices) for prices in READY_ARMIES}
    for name, duel in (*duels.items(), ("fair with every pack", every_pack)):
        drafts = play_all(partial(_draft, duel, seed), runs * _IN_A_ROW, None)
        codes, seconds, hindered = zip(*drafts, strict=True)
        rows = [codes[start : start + _IN_A_ROW] for start in range(0, len(codes), _IN_A_ROW)]
        held = [[{key for key, _ in armies.parse(code).pieces} for code in row] for row in rows]
        special = {kind.key for kind in SPECIAL}
        print(
            f"{name}: {len(codes) - len(set(codes))} repeats in {len(codes)};",
            f"{min(len(special.intersection(set().union(*row))) for row in held)} special kinds or",
            f"more in each run, and {min(len(each & special) for row in held for each in row)} or",
            f"more in each army; {sum(hindered)} pieces hindered; {max(seconds):.2f} s at most",
        )


def _draft(duel: Duel, seed: int, number: int) -> tuple[str, float, int]:
    start = time.process_time()
    setup = duel.set_up(0, Random(chance.derive(seed, "variety", number)))
    seconds = time.process_time() - start
    return armies.code_of(draft.drafted(setup, BLACK)), seconds, len(draft.hindered(setup, BLACK))


def _duel(first: Entrant, second: Entrant, prices: PriceList) -> Duel:
    return Duel(first, second, settings_for((first, second), prices))


def _report(name: str, duels: Sequence[Duel], games: int, seed: int) -> None:
    points = play_all(partial(_play, duels, seed), games, None)
    print(f"{name}: {Score.of(points)}", flush=True)


def _play(duels: Sequence[Duel], seed: int, number: int) -> float:
    return duels[number // 2 % len(duels)].play(seed, number)


if __name__ == "__main__":
    app()
