"""The long matches that check the price lists, the AI's drafts and the ready armies."""

import time
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice
from random import Random
from statistics import fmean
from typing import Annotated, Final, NamedTuple

import typer

from parlour import chance
from parlour.chess import draft, pricing
from parlour.chess.ai.arena import Score
from parlour.chess.ai.drafting.strength import Strength
from parlour.chess.core.kinds import Kind
from parlour.chess.core.squares import BLACK, WHITE, Side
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

SEED: Final = 16_100
_EVERY_PACK: Final = pricing.with_list(Settings(tuple(PACKS)), "fair")
_IN_A_ROW: Final = 100
_TARGET: Final = (0.4, 0.6)
_SCORE_A_POINT: Final = 0.06
"""What one more point of army adds to a score, as `make prices` prints it."""


@app.command()
def expert(games: Games = 80, seed: Seed = SEED) -> None:
    """Expert's drafts against the plain army and four Queens, under each list."""
    for prices in READY_ARMIES:
        for name, army in (("the plain army", PLAIN), ("four Queens", FOUR_QUEENS)):
            _report(
                f"Expert against {name}, {prices}", [_duel("expert", army, prices)], games, seed
            )


@app.command()
def kinds(
    keys: Annotated[list[str] | None, typer.Argument()] = None,
    games: Games = 80,
    seed: Seed = SEED,
) -> None:
    """Each special kind's trial armies against the plain army.

    Where their average misses the target, the one that should come nearest it plays other games.
    """
    for kind in (kind for kind in SPECIAL if not keys or kind.key in keys):
        lists, price = samples.trials(kind, FAIR[kind.key]), FAIR[kind.key]
        name = f"{lists[0].count(kind)} of {kind.key} at {price}"
        score = _trial(name, lists, games, seed)
        if not _TARGET[0] <= score <= _TARGET[1] and len(lists) > 1:
            nearest = _nearest_even(lists, score)
            rest = Counter(each.key for each in nearest if each is not kind)
            _trial(f"{name}, with {dict(rest)}", [nearest], games, seed + 1)


def _trial(name: str, lists: list[list[Kind]], games: int, seed: int) -> float:
    """The lists take turns, and are placed afresh for every two games."""
    chosen, random = islice(cycle(lists), (games + 1) // 2), Random(f"{seed} {name}")
    placed = (samples.placed(each, _EVERY_PACK, Strength(), random) for each in chosen)
    return _report(name, [Duel(army, PLAIN, _EVERY_PACK) for army in placed], games, seed)


def _nearest_even(lists: list[list[Kind]], score: float) -> list[Kind]:
    lead = partial(Strength().lead, enemy=samples.kinds_of(PLAIN))
    even = fmean(map(lead, lists)) - 100 * (score - 0.5) / _SCORE_A_POINT
    return min(lists, key=lambda kinds: abs(lead(kinds) - even))


@app.command()
def strongest(games: Games = 120, seed: Seed = SEED) -> None:
    """The armies that the last search found, against Expert's Fair drafts."""
    for army in samples.strongest_found():
        _report(army.code, [_duel(army, "expert", "fair")], games, seed)


@app.command()
def ready(
    keys: Annotated[list[str] | None, typer.Argument()] = None, games: Games = 40, seed: Seed = SEED
) -> None:
    """Each ready army against the plain army."""
    for prices, codes in READY_ARMIES.items():
        for key in (key for key in codes if not keys or key in keys):
            _report(
                f"{key}, {prices}", [_duel(armies.parse(codes[key]), PLAIN, prices)], games, seed
            )


@app.command()
def variety(runs: int = 2, seed: Seed = SEED) -> None:
    """Runs of 100 of Expert's drafts."""
    strongest = samples.strongest_found()[0]
    cases = {
        "Classic, against four Queens": (_duel("expert", FOUR_QUEENS, "classic"), BLACK),
        "Classic, as White": (_duel("expert", PLAIN, "classic"), WHITE),
        "Fair, against the plain army": (_duel("expert", PLAIN, "fair"), BLACK),
        "The same with every pack": (Duel("expert", PLAIN, _EVERY_PACK), BLACK),
        "Fair, against the strongest army": (_duel("expert", strongest, "fair"), BLACK),
        "Fair, as White": (_duel("expert", PLAIN, "fair"), WHITE),
    }
    for name, (duel, side) in cases.items():
        drafts = play_all(partial(_draft, duel, side, seed), runs * _IN_A_ROW, None)
        rows = [drafts[start : start + _IN_A_ROW] for start in range(0, len(drafts), _IN_A_ROW)]
        repeats = [_IN_A_ROW - len({each.code for each in row}) for row in rows]
        kinds = [len({key for each in row for key in each.special}) for row in rows]
        print(
            f"{name}: repeats in each run {repeats}; special kinds in each run {kinds},",
            f"and in an army {min(len(each.special) for each in drafts)} or more;",
            f"{sum(each.hindered for each in drafts)} pieces hindered;",
            f"{max(each.seconds for each in drafts):.2f} s at most",
            flush=True,
        )


class _Draft(NamedTuple):
    code: str
    special: set[str]
    hindered: int
    seconds: float


def _draft(duel: Duel, side: Side, seed: int, number: int) -> _Draft:
    start = time.process_time()
    setup = duel.set_up(side, Random(chance.derive(seed, "variety", number)))
    seconds, pieces = time.process_time() - start, draft.drafted(setup, side)
    special = {piece.kind.key for piece in pieces if piece.kind in SPECIAL}
    return _Draft(armies.code_of(pieces), special, len(draft.hindered(setup, side)), seconds)


def _duel(first: Entrant, second: Entrant, prices: PriceList) -> Duel:
    return Duel(first, second, settings_for((first, second), prices))


def _report(name: str, duels: Sequence[Duel], games: int, seed: int) -> float:
    points = play_all(partial(_play, duels, seed), games, None)
    print(f"{name}: {Score.of(points)}", flush=True)
    return fmean(points)


def _play(duels: Sequence[Duel], seed: int, number: int) -> float:
    return duels[number // 2 % len(duels)].play(seed, number)


if __name__ == "__main__":
    app()
