"""`parlour`, with games that are the same on every run. `tools.serving.Server(seed=...)` runs it.

Its first argument is a file that holds the next game's seed, so the count outlasts a restart.
"""

import sys
from functools import partial
from pathlib import Path
from unittest.mock import patch

from parlour.cli import app
from parlour.server.app import create_app


def _next_seed(file: Path) -> int:
    seed = int(file.read_text())
    file.write_text(str(seed + 1))
    return seed


if __name__ == "__main__":
    seeds = partial(_next_seed, Path(sys.argv[1]))
    with patch("parlour.cli.serve.create_app", partial(create_app, seeds=seeds)):
        app(sys.argv[2:], prog_name="parlour")
