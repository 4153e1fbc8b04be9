"""Talking to an engine in this process. Its clock stands still unless a test moves it."""

import io
from random import Random

from parlour.cli.uci.engine import Engine

START = "position startpos"


def engine_for(output, now=float):
    return Engine(output, now, Random(0))


def talk(*lines, now=float):
    output = io.StringIO()
    engine_for(output, now).run(lines)
    return output.getvalue().splitlines()


def last(said, field):
    """The word after that field, in the last `info` line that has it."""
    words = next(line for line in reversed(said) if f" {field} " in line).split()
    return words[words.index(field) + 1]


def answer(fen, go, *before):
    """The move, and the mate that is announced with it, if any."""
    said = talk(*before, f"position fen {fen}", f"go {go}")
    mate = int(last(said, "mate")) if last(said, "score") == "mate" else None
    return said[-1].removeprefix("bestmove "), mate


def warnings(said):
    return [line.removeprefix("info string ") for line in said if line.startswith("info string")]
