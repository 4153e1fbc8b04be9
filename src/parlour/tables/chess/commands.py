"""What a player can tell the table, and ask of it."""

from dataclasses import dataclass

from parlour.chess.pieces.custom import Design
from parlour.tables.chess.profile import Army, Preferences
from parlour.tables.clocks import TimeControl

# Drafting


@dataclass(frozen=True, slots=True)
class Place:
    kind: str
    square: str


@dataclass(frozen=True, slots=True)
class Erase:
    square: str


@dataclass(frozen=True, slots=True)
class Relocate:
    origin: str
    target: str


@dataclass(frozen=True, slots=True)
class ResetSetup:
    pass


@dataclass(frozen=True, slots=True)
class RandomArmy:
    pass


@dataclass(frozen=True, slots=True)
class LoadArmy:
    code: str
    """Or a link that holds one."""


@dataclass(frozen=True, slots=True)
class RestoreDraft:
    """Go back to an army, and to the settings that allowed it, as an earlier view gave them."""

    army: str
    packs: tuple[str, ...]
    bans: tuple[str, ...]
    design: Design | None


@dataclass(frozen=True, slots=True)
class SetPack:
    pack: str
    is_on: bool


@dataclass(frozen=True, slots=True)
class SetBan:
    kind: str
    is_banned: bool


@dataclass(frozen=True, slots=True)
class SetNeutrals:
    is_on: bool


@dataclass(frozen=True, slots=True)
class SetPower:
    power: str | None


@dataclass(frozen=True, slots=True)
class SetClock:
    control: TimeControl | None


DraftCommand = (
    Place
    | Erase
    | Relocate
    | ResetSetup
    | RandomArmy
    | LoadArmy
    | RestoreDraft
    | SetPack
    | SetBan
    | SetNeutrals
    | SetPower
    | SetClock
)

# Playing


@dataclass(frozen=True, slots=True)
class Done:
    is_confirmed: bool = False


@dataclass(frozen=True, slots=True)
class Act:
    action: str
    is_confirmed: bool = False


@dataclass(frozen=True, slots=True)
class Undo:
    pass


@dataclass(frozen=True, slots=True)
class Hint:
    pass


@dataclass(frozen=True, slots=True)
class Resign:
    pass


@dataclass(frozen=True, slots=True)
class AgreeDraw:
    pass


@dataclass(frozen=True, slots=True)
class Pause:
    is_paused: bool


@dataclass(frozen=True, slots=True)
class NewGame:
    army: str | None = None
    """The code of an army to draft against the AI. A room that is open then waits."""


@dataclass(frozen=True, slots=True)
class Rematch:
    pass


GameCommand = Done | Act | Undo | Hint | Resign | AgreeDraw | Pause | NewGame | Rematch

# The profile


@dataclass(frozen=True, slots=True)
class SetPreferences:
    preferences: Preferences


@dataclass(frozen=True, slots=True)
class SaveDesign:
    design: Design | None


@dataclass(frozen=True, slots=True)
class SaveArmy:
    name: str


@dataclass(frozen=True, slots=True)
class DeleteArmy:
    name: str


@dataclass(frozen=True, slots=True)
class RestoreArmy:
    """Takes back a `DeleteArmy`."""

    army: Army


@dataclass(frozen=True, slots=True)
class LoadFile:
    content: str
    """The file's bytes, in Base64."""


ProfileCommand = SetPreferences | SaveDesign | SaveArmy | DeleteArmy | RestoreArmy | LoadFile

# Rooms


@dataclass(frozen=True, slots=True)
class CreateRoom:
    pass


@dataclass(frozen=True, slots=True)
class JoinRoom:
    code: str


@dataclass(frozen=True, slots=True)
class LeaveRoom:
    pass


@dataclass(frozen=True, slots=True)
class DeleteRoom:
    code: str
    is_confirmed: bool = False


@dataclass(frozen=True, slots=True)
class PasteRoom:
    text: str


RoomCommand = CreateRoom | JoinRoom | LeaveRoom | DeleteRoom | PasteRoom

Command = DraftCommand | GameCommand | ProfileCommand | RoomCommand

# Questions


@dataclass(frozen=True, slots=True)
class Review:
    """The board after that many actions."""

    actions: int


@dataclass(frozen=True, slots=True)
class Sketch:
    design: Design


@dataclass(frozen=True, slots=True)
class CopyArmy:
    pass


@dataclass(frozen=True, slots=True)
class CopyRoom:
    pass


@dataclass(frozen=True, slots=True)
class ExportFile:
    is_shared: bool = False
    """Whether the file is for someone else, and so holds the game alone."""


@dataclass(frozen=True, slots=True)
class PreviewFile:
    content: str


Query = Review | Sketch | CopyArmy | CopyRoom | ExportFile | PreviewFile
