"""What happened, in the order that it should be shown."""

from dataclasses import dataclass

from parlour.ludo.board import Colour


@dataclass(frozen=True, slots=True)
class Rolled:
    colour: Colour
    die: int


@dataclass(frozen=True, slots=True)
class Passed:
    """The roll allowed no move."""

    colour: Colour
    die: int


@dataclass(frozen=True, slots=True)
class Forfeited:
    """A third 6 in a row passed the turn."""

    colour: Colour


@dataclass(frozen=True, slots=True)
class Moved:
    colour: Colour
    token: int
    origin: int
    target: int


@dataclass(frozen=True, slots=True)
class Captured:
    """A token of `colour` was sent home."""

    colour: Colour
    token: int


@dataclass(frozen=True, slots=True)
class Won:
    colour: Colour


@dataclass(frozen=True, slots=True)
class Placed:
    """A seat finished second or third, in a game that plays on."""

    colour: Colour
    place: int


Event = Rolled | Passed | Forfeited | Moved | Captured | Won | Placed
