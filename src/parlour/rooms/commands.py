"""What a member can tell any room. Each game's lobby and table add commands of their own."""

from parlour.tables.codec import Tagged


class Rename(Tagged, frozen=True):
    name: str


class Sit(Tagged, frozen=True):
    colour: str


class Stand(Tagged, frozen=True):
    pass


class FillSeat(Tagged, frozen=True):
    """The host gives a seat to a bot, or empties it. Whoever sat there watches."""

    colour: str
    bot: str | None


class Start(Tagged, frozen=True):
    pass


class Rematch(Tagged, frozen=True):
    """It starts once every player has asked for it."""


class Adjourn(Tagged, frozen=True):
    """The host takes everyone back to the lobby."""


class ClaimWin(Tagged, frozen=True):
    """Against a player who is on turn, and has kept the claimant waiting for too long."""


Command = Rename | Sit | Stand | FillSeat | Start | Rematch | Adjourn | ClaimWin
