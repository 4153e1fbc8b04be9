"""Who plays each colour."""

from parlour.tables.codec import Data


class Seat(Data, frozen=True):
    """A colour, and who fills it: a bot, a member of a room, or else a person at this device."""

    colour: str
    bot: str | None = None
    """A Ludo bot's name, a level of the chess AI, or "skill"."""
    name: str = ""
    member: int | None = None
    """It stays set while a bot stands in for a member who is away."""
    strength: int | None = None
    """Of the chess AI at Expert. None is its full strength."""
    skill: int | None = None
    """The chess AI's step on its scale, if `bot` is "skill"."""


class Aids(Data, frozen=True):
    """The help that a table gives its people."""

    undo: bool = False
    hints: bool = False
    pause: bool = False
