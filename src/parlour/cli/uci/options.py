"""What `setoption` can set."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final

from parlour.chess.ai.levels import LEVELS, STRENGTHS, Level
from parlour.chess.ai.transpositions import MEGABYTES

_SPINS: Final = {
    "Strength": ("strength", STRENGTHS),
    "Hash": ("megabytes", range(1, 4097)),
    "Move Overhead": ("overhead", range(5001)),
}
"""Each numeric option's field and values."""


@dataclass(frozen=True, slots=True)
class Options:
    level: Level = "expert"
    strength: int = STRENGTHS[-1]
    megabytes: int = MEGABYTES
    overhead: int = 20
    """The milliseconds that a move loses on its way to the clock."""
    ponder: bool = False


def declarations() -> Iterator[str]:
    default, choices = Options(), " ".join(f"var {level}" for level in LEVELS)
    yield f"option name Level type combo default {default.level} {choices}"
    for name, (field, values) in _SPINS.items():
        value = getattr(default, field)
        yield f"option name {name} type spin default {value} min {values[0]} max {values[-1]}"
    yield f"option name Ponder type check default {str(default.ponder).lower()}"


def with_option(options: Options, words: list[str]) -> Options:
    """`words` follow `setoption`. Raises ValueError, naming the cause."""
    name, _, value = " ".join(words).lower().removeprefix("name ").partition(" value ")
    if name == "level" and value in LEVELS:
        return replace(options, level=value)
    if name == "ponder" and value in ("true", "false"):
        return replace(options, ponder=value == "true")
    for spin, (field, values) in _SPINS.items():
        if name == spin.lower() and value in map(str, values):
            return replace(options, **{field: int(value)})  # type: ignore[arg-type]
    raise ValueError(f"Can't set {name!r} to {value!r}: see the options that `uci` lists.")
