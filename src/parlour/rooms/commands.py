"""What a member can tell any room. Each game adds commands of its own."""

from dataclasses import dataclass

from parlour.ludo.bots import BotName


@dataclass(frozen=True, slots=True)
class Rename:
    name: str


@dataclass(frozen=True, slots=True)
class Sit:
    colour: str


@dataclass(frozen=True, slots=True)
class Stand:
    pass


@dataclass(frozen=True, slots=True)
class FillSeat:
    """The host gives a seat to a bot, or empties it. Whoever sat there watches."""

    colour: str
    bot: BotName | None


SeatCommand = Sit | Stand | FillSeat


@dataclass(frozen=True, slots=True)
class Start:
    pass


@dataclass(frozen=True, slots=True)
class Rematch:
    """It starts once every player has asked for it."""


@dataclass(frozen=True, slots=True)
class Adjourn:
    """The host takes everyone back to the lobby."""


Command = Rename | SeatCommand | Start | Rematch | Adjourn
