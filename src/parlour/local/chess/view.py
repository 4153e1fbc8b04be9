"""What local play shows beside its table: the view, the events and the answers."""

from collections.abc import Iterable

from parlour.chess.core.squares import PlayerName
from parlour.chess.pieces.custom import Design
from parlour.local.chess.achievements import ACHIEVEMENTS, Achievement
from parlour.local.chess.activities.lists import Activities, WhatsNext, whats_next
from parlour.local.chess.activities.views import ActivityView
from parlour.local.chess.games import Games
from parlour.local.chess.profile import ARMY_NAME_LENGTH, Preferences, Profile, SavedArmy
from parlour.local.chess.progress import Progress
from parlour.local.chess.purposes import Temporary
from parlour.local.chess.results import Tally
from parlour.local.files import Previewed
from parlour.local.online_results import OnlineTally
from parlour.local.temporary import Opened
from parlour.tables.chess.editor import EditorView
from parlour.tables.chess.piece_records import PieceRecords
from parlour.tables.chess.table import ChessTable
from parlour.tables.codec import Data, Tagged
from parlour.tables.files import LARGEST_FILE, Exported
from parlour.text import Message, Text


class AchievementView(Data, frozen=True):
    name: Message
    task: Message
    unlocks: Text | None
    """The name of a piece."""
    is_earned: bool


class ListedGame(Data, frozen=True):
    code: str
    summary: Text


class LocalView(Data, frozen=True):
    preferences: Preferences
    achievements: tuple[AchievementView, ...]
    locks: dict[str, Message]
    """How to unlock each kind that is still locked, by its key."""
    tallies: tuple[Tally, ...]
    online: OnlineTally
    armies: tuple[SavedArmy, ...]
    design: Design | None
    code: str | None
    """That of the open game, if it is for two people."""
    games: tuple[ListedGame, ...]
    """The games for two at this device, with the open one first."""
    offers_first_lesson: bool
    whats_next: WhatsNext
    temporary: Temporary | None = None
    """Null at the player's own table."""
    editor: EditorView | None = None
    activity: ActivityView | None = None
    army_name_length: int = ARMY_NAME_LENGTH
    largest_file: int = LARGEST_FILE
    """In bytes."""


class Earned(Tagged, frozen=True):
    name: Message
    unlocks: Text | None


class HandedOver(Tagged, frozen=True):
    """In a game for two, the device should go to this side."""

    side: PlayerName
    text: Message


Event = Earned | HandedOver
Answer = Exported | Previewed | Opened | PieceRecords | Activities


def view_of(profile: Profile, games: Games | None) -> LocalView:
    """A temporary table has no saved games."""
    for_two = games.for_two if games else {}
    return LocalView(
        preferences=profile.preferences,
        achievements=tuple(
            AchievementView(each.name, each.task, each.prize, each.key in profile.achievements)
            for each in ACHIEVEMENTS
        ),
        locks=profile.locks,
        tallies=profile.results.tallies,
        online=profile.results.online_tally,
        armies=profile.armies,
        design=profile.design,
        code=games.current.code if games else None,
        games=tuple(ListedGame(code, summary) for code, summary in for_two.items()),
        offers_first_lesson=profile.progress == Progress() and not profile.results.best,
        whats_next=whats_next(profile.progress),
    )


def announced(earned: Iterable[Achievement]) -> list[Earned]:
    return [Earned(each.name, each.prize) for each in earned]


def handover(table: ChessTable) -> list[HandedOver]:
    """What follows a finished draft, if two people share the device."""
    if not table.scenario.is_at_one_device:
        return []
    if table.history is not None:
        return [HandedOver("white", Message("handover-to-play"))]
    if table.drafting().revealed is None:
        return [HandedOver("black", Message("handover-to-draft"))]
    # After a blind draft, Black has the device already.
    is_mirror = table.scenario.terms.draft == "mirror"
    return [HandedOver("black", Message("handover-to-rearrange"))] if is_mirror else []
