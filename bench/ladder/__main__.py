"""`python -m bench.ladder` measures the curve. Its commands are the other jobs."""

from functools import partial
from typing import Annotated, Final

import typer

from bench.ladder import race, scale, shelter, wins
from bench.ladder.games import reference_points
from parlour.chess.ai.arena import Score
from parlour.cli.long_runs import play_all
from parlour.content.ladder import Opponent, opponents

app = typer.Typer()

Keys = Annotated[list[str] | None, typer.Argument(help="Of opponents. The default is all.")]

_TUNING_SEED: Final = 1
_SEED: Final = 22_000
_REFERENCES: Final = (
    *[((1, 3), 80)] * 7,
    *[((3, 5), 50)] * 4,
    *[((5, 6), 40)] * 2,
    *[((6, 7), 40)] * 3,
    *[((7, 8), 40)] * 2,
    ((8, 9), 40),
    ((9,), 40),
)
"""For each opponent, the skills that play it, and the games of each. Neighbours share a skill."""


@app.callback(invoke_without_command=True)
def curve(
    context: typer.Context,
    seed: Annotated[int, typer.Option(help="No tuning uses the default.")] = _SEED,
    jobs: int | None = None,
) -> None:
    """With no command, plays the reference skills against each opponent, and rates them all."""
    if context.invoked_subcommand:
        return
    ladder: list[scale.Scores] = []
    for opponent, (skills, games) in zip(opponents(), _REFERENCES, strict=True):
        scores = {}
        for skill in skills:
            points = play_all(partial(reference_points, opponent, skill, seed), games, jobs)
            scores[skill] = Score.of(points)
            print(f"Skill {skill} against {opponent.key}: {scores[skill]}", flush=True)
        ladder.append(scores)
    fitted = scale.fit(ladder)
    for skill, elo in sorted(fitted.skills.items()):
        print(f"Skill {skill}: {elo:.0f}")
    for opponent, (elo, margin) in zip(opponents(), fitted.opponents, strict=True):
        even = fitted.even_skill(elo)
        match = "beyond the references" if even is None else f"even with skill {even:.1f}"
        print(f"{opponent.key}: {elo:.0f} ± {margin:.0f}, {match}")


@app.command("shelter")
def check_shelter(keys: Keys = None, seed: int = _SEED) -> None:
    """Fails if a battery forces a win within two turns."""
    is_exposed = False
    for opponent in _chosen(keys):
        found = list(shelter.quick_wins(opponent, seed))
        print(f"{opponent.key}: {len(found)} of {shelter.DRAFTS} win", *found[:1], flush=True)
        is_exposed |= bool(found)
    raise typer.Exit(is_exposed)


@app.command("wins")
def find_wins(
    keys: Keys = None,
    seed: int = _TUNING_SEED,
    draft: Annotated[str | None, typer.Option(help="An army code to try for White.")] = None,
) -> None:
    """Finds and stores a win of three stars over each opponent."""
    for opponent in _chosen(keys):
        win, attempts = wins.find(opponent, seed, draft)
        found = wins.stored() | {opponent.key: win}
        wins.store({each.key: found[each.key] for each in opponents() if each.key in found})
        print(
            f"{opponent.key}: won game {attempts} in {len(win.actions.split())} actions", flush=True
        )


@app.command("race")
def run_race(seed: int = _TUNING_SEED) -> None:
    """Races the strongest known armies for the last opponent's place."""
    for code, score in race.run(opponents()[-1], seed):
        print(f"{code}: {score}", flush=True)


def _chosen(keys: list[str] | None) -> list[Opponent]:
    if unknown := set(keys or ()) - {opponent.key for opponent in opponents()}:
        raise typer.BadParameter(f"No opponent has the key {min(unknown)}.")
    return [opponent for opponent in opponents() if not keys or opponent.key in keys]


if __name__ == "__main__":
    app()
