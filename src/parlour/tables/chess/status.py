"""The status line, and the warnings under it."""

from typing import Final

from parlour.chess import draft
from parlour.chess.core.check import is_in_check
from parlour.chess.core.endings import QUIET_TURNS, REPETITIONS
from parlour.chess.core.moves import is_at_limit
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYER_NAMES, WHITE, Side
from parlour.chess.explain import story
from parlour.chess.explain.refusals import why_nowhere
from parlour.tables.chess.play import Play
from parlour.tables.chess.sitting import Sitting

_DRAW_WARNING_TURNS: Final = 20


def status_of(sitting: Sitting, is_addressed: bool) -> str:
    """`is_addressed` says whether only the side to move reads it."""
    position, side = sitting.position, PLAYER_NAMES[sitting.turn].title()
    if not isinstance(sitting.stage, Play):
        return _draft_status(sitting)
    if result := sitting.stage.result:
        return f"{story.ending(result)[0]}."
    if sitting.is_paused:
        return "The clocks are paused."
    check = "Check! " if is_in_check(position, position.turn) else ""
    if sitting.awaits_ai:
        return f"{check}Black is thinking…"
    if sitting.stage.wants_hint:
        return f"{check}Looking for a good move…"
    if chaser := position.find(position.chaser):
        return f"Follow-up: the {chaser.kind.name} may act again, or you can end the turn."
    return f"{check}{'Your move' if is_addressed else f'{side} to move'}."


def cautions_of(sitting: Sitting, person: Side) -> list[str]:
    if isinstance(sitting.stage, Play):
        return _draw_warnings(sitting.stage)
    return _draft_warnings(sitting.position, person)


def _draft_status(sitting: Sitting) -> str:
    if sitting.awaits_ai:
        return "Black is drafting its army…"
    if reason := _why_army_is_complete(sitting.position, sitting.turn):
        is_last = sitting.room is None or sitting.turn != WHITE
        return f"{reason} Press Done{' to play' if is_last else ''}."
    ranks = "1 or 2" if sitting.turn == WHITE else "7 or 8"
    return f"Pick a piece, then a square on rank {ranks}."


def _why_army_is_complete(setup: Position, side: Side) -> str | None:
    points, shop = setup.points[side], setup.rulebook.shops[side]
    if any(why_nowhere(setup, side, kind) is None for kind in shop):
        return None
    if points == 0:
        return "Your points are spent."
    wanted = [kind for kind in shop if not is_at_limit(setup, side, kind)]
    if not wanted:
        return f"The packs and bans leave no {'other ' if shop else ''}piece to draft."
    if all(kind.cost > points for kind in wanted):
        return f"You can add no piece for {story.count(points, 'point')}."
    return "There is no room for a piece that you can afford."


def _draft_warnings(setup: Position, side: Side) -> list[str]:
    points = setup.points[side]
    has_shop = any(piece.kind.buys for piece in setup.all_pieces())
    fate = "they carry over to the Shop" if has_shop else "they are lost when you press Done"
    unspent = [f"Unspent points ({points}): {fate}."] if points else []
    return draft.cautions(setup, side) + unspent


def _draw_warnings(play: Play) -> list[str]:
    if play.result is not None:
        return []
    seen, turns_left = play.match.seen, QUIET_TURNS - play.match.position.quiet_turns
    warnings = []
    if seen.count(seen[-1]) == REPETITIONS - 1:
        warnings.append("This position has stood twice. A third time is a draw.")
    if turns_left <= _DRAW_WARNING_TURNS:
        moves = story.count((turns_left + 1) // 2, "move")
        warnings.append(f"A draw in {moves}, unless a piece is taken or a Pawn moves.")
    return warnings
