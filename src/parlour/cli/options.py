"""What several of the chess commands take and print."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from parlour.chess.ai.arena import Score

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="Games at once: one a core.")]


def print_score(title: str, score: Score, as_json: bool) -> None:
    data = {**asdict(score), "score": score.share, "interval": score.interval}
    print(json.dumps(data) if as_json else f"{title}: {score}")
