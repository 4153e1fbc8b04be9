"""What a player can tell a local game of chess and ask of it, besides what its table takes."""

from parlour.local.chess import study
from parlour.local.chess.activities import commands as activities
from parlour.local.chess.profile import Preferences, SavedArmy
from parlour.local.files import LoadFile, PreviewFile
from parlour.local.online_results import AddOnlineResults
from parlour.tables.chess.commands import SaveDesign
from parlour.tables.codec import Tagged
from parlour.tables.files import ExportFile


class NewGame(Tagged, frozen=True):
    army: str | None = None
    """The code of an army to draft against the AI. A game for two that is open then waits."""


class Rematch(Tagged, frozen=True):
    """The people's armies are as they were. The AI drafts afresh."""


class AdjustArmy(Tagged, frozen=True):
    """A rematch that stops at the draft."""


class SetPreferences(Tagged, frozen=True):
    preferences: Preferences


class SaveArmy(Tagged, frozen=True):
    name: str


class DeleteArmy(Tagged, frozen=True):
    name: str


class RestoreArmy(Tagged, frozen=True):
    """Takes back a `DeleteArmy`."""

    army: SavedArmy


# The page calls a game for two at this device a room.


class CreateRoom(Tagged, frozen=True):
    pass


class JoinRoom(Tagged, frozen=True):
    code: str


class LeaveRoom(Tagged, frozen=True):
    pass


class DeleteRoom(Tagged, frozen=True):
    code: str
    is_confirmed: bool = False


class PasteRoom(Tagged, frozen=True):
    text: str


ProfileCommand = (
    SetPreferences
    | SaveDesign
    | SaveArmy
    | DeleteArmy
    | RestoreArmy
    | activities.SkipFirstLesson
    | AddOnlineResults
)
SavedGameCommand = LoadFile | CreateRoom | JoinRoom | LeaveRoom | DeleteRoom | PasteRoom
Command = NewGame | Rematch | AdjustArmy | ProfileCommand | SavedGameCommand


class CopyRoom(Tagged, frozen=True):
    pass


Query = CopyRoom | ExportFile | PreviewFile | study.Query | activities.Query
