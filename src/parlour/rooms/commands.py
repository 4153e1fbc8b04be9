"""What a member can tell any room. Each game's lobby and table add commands of their own."""

from parlour.protocol.rooms import EmoteName
from parlour.tables.codec import Json, Tagged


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


class SetIdleLimit(Tagged, frozen=True):
    seconds: int | None


class SetPace(Tagged, frozen=True):
    days_a_move: int | None


class AdoptSetup(Tagged, frozen=True):
    """Takes all the host's choices from an earlier room."""

    setup: Json


class EraseRoom(Tagged, frozen=True):
    """Deletes it, with its results, for everyone."""


class Stay(Tagged, frozen=True):
    """Shows that the member is still there, or back, and does nothing else."""


class Emote(Tagged, frozen=True):
    name: EmoteName


class OfferHandover(Tagged, frozen=True):
    """Lets a device that joins with this secret take the member's place. The page makes it."""

    secret: str


class RemoveWatcher(Tagged, frozen=True):
    member: int


MemberCommand = Rename | Stay | Emote | OfferHandover | RemoveWatcher
"""Those that change only the room's members."""
Setting = SetIdleLimit | SetPace | AdoptSetup
_LobbyCommand = Sit | Stand | FillSeat | Start | Rematch | Adjourn | ClaimWin | EraseRoom
Command = MemberCommand | Setting | _LobbyCommand
