"""Plays for whichever version of Parlour is on its path. `bench/versions.py` starts it.

Requests and answers are pickles, on its standard input and output.
"""

import pickle
import sys
import time
from contextlib import suppress
from random import Random

from parlour.chess.ai import levels
from parlour.chess.formats.notation import action_text
from parlour.chess.formats.state import restore
from parlour.chess.settings import rulebook_for

if __name__ == "__main__":
    # CPU time is fair to both sides on a busy machine.
    time.monotonic = time.process_time
    # Every version's levels import these two, wherever it defines them.
    think, budget = vars(levels)["think"], vars(levels)["Budget"]
    with suppress(EOFError):
        while True:
            settings, state, seen, nodes, seconds, seed = pickle.load(sys.stdin.buffer)
            position = restore(state, rulebook_for(settings))
            search = think(position, seen, budget(60, nodes, seconds), Random(seed))
            pickle.dump((action_text(position, search.best), search.score), sys.stdout.buffer)
            sys.stdout.flush()
