"""The answers to a player's questions."""

from collections.abc import Callable
from dataclasses import dataclass

from parlour.chess.ai.values import suggested_cost
from parlour.chess.core.position import Position
from parlour.chess.pieces import custom
from parlour.errors import IllegalAction
from parlour.tables.chess import armies, files, loading, rooms, sharing
from parlour.tables.chess import commands as ask
from parlour.tables.chess.almanac import Article, custom_article
from parlour.tables.chess.board import Board, board_of
from parlour.tables.chess.play import Play
from parlour.tables.chess.profile import Profile
from parlour.tables.chess.sitting import Sitting
from parlour.tables.chess.view import Told, last_move, told


@dataclass(frozen=True, slots=True)
class Past:
    actions: int
    board: Board
    told: Told | None


@dataclass(frozen=True, slots=True)
class Sketched:
    article: Article
    suggested_cost: int
    flaw: str | None


@dataclass(frozen=True, slots=True)
class Exported:
    text: str


@dataclass(frozen=True, slots=True)
class Previewed:
    lines: tuple[str, ...]


Answer = Past | Sketched | Exported | Previewed


def answer(query: ask.Query, sitting: Sitting, profile: Profile) -> Answer:
    match query:
        case ask.Review(actions=actions):
            play = sitting.play()
            return review(play, actions, lambda count: play.history()[count].position)
        case ask.Sketch(design=design):
            cost = suggested_cost(design)
            return Sketched(custom_article(design), cost, custom.flaw_in(design))
        case ask.CopyArmy():
            return Exported(armies.full_code(sitting.own_draft(), sitting.turn, sitting.settings))
        case ask.CopyRoom():
            if sitting.room is None:
                raise IllegalAction("Only a room’s game can be copied. Save this one as a file.")
            return Exported(rooms.as_text(sharing.for_others(sitting)))
        case ask.ExportFile(is_shared=True):
            return Exported(files.write(sharing.for_others(sitting), None))
        case ask.ExportFile():
            return Exported(files.write(sitting, profile))
        case ask.PreviewFile(content=content):
            return Previewed(loading.plan(content, sitting, profile).preview())


def review(play: Play, actions: int, position_after: Callable[[int], Position]) -> Past:
    if not 0 <= actions <= len(play.turns):
        raise IllegalAction(f"The game has had {len(play.turns)} actions.")
    board = board_of(position_after(actions), last_move(play.turns[:actions]))
    return Past(actions, board, told(play.turns, actions) if actions else None)
