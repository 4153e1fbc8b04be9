"""How near an action is to being a win on a theme. It is a guide for a search, and no proof."""

from typing import Final, NamedTuple

from parlour.chess.ai.values import name_of
from parlour.chess.core.actions import END, JUMP, MOVE, USE, Action, target_of, verb_of
from parlour.chess.core.check import is_in_check
from parlour.chess.core.moves import candidates, piece_actions, purchases, victims
from parlour.chess.core.position import Position
from parlour.chess.core.squares import opponent
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import advance, has_legal_action
from parlour.chess.pieces.neutrals import BEAR
from parlour.chess.pieces.sneaky import GUARD
from tools.puzzles.stand_ins import without_theme

PASS: Final = END
"""Outside a follow-up, this only runs the upkeep. It stands for any action that keeps a threat."""
HOPELESS: Final = 99
_MOST_ESCAPES: Final = 5
_POINTLESS: Final = 2
"""What it counts as, in escapes, if the theme's ability adds nothing."""
_PASSIVE: Final = frozenset(
    {"bomber", "chainer", "guard", "hunter", "kamikaze", "medic", "peacekeeper", "rat"}
)
"""Themes whose key is often another piece's."""
_QUIET: Final = "shield-totem"
"""The one theme whose key never gives check."""


class Shortfall(NamedTuple):
    lack: int
    """0 if the key seems to win within two turns, and by the theme."""
    matters: bool
    """Whether the theme adds anything to the key."""


def likely_keys(position: Position, theme: str) -> list[Action]:
    if theme == "curse-dealer":
        return [PASS]
    if theme in _PASSIVE:
        return candidates(position)
    if theme == "bear":
        moves = (each for each in candidates(position) if verb_of(each) in (MOVE, JUMP))
        return [each for each in moves if any(hit.kind is BEAR for hit in victims(position, each))]
    if theme == "trader":
        return purchases(position) if position.has_credit else []
    own = (piece for piece in position.pieces_of(position.turn) if name_of(piece.kind) == theme)
    actions = [
        action
        for piece in own
        if not position.is_held(piece)
        for action in piece_actions(position, piece)
        if verb_of(action) == USE or not piece.form.period or piece.form.harms_neighbours
    ]
    if theme == "transmuter":
        # Whatever the luck, it gives check only by ending an aura or shrinking a Giant.
        friends = position.pieces_of(position.turn)
        screens = {each.square for each in friends if each.form.has_aura or each.kind.large}
        return [each for each in actions if target_of(each) in screens]
    return actions


def is_open(position: Position, key: Action) -> bool:
    return key == PASS or key in candidates(position)


def shortfall(position: Position, key: Action, theme: str, most: int = _MOST_ESCAPES) -> Shortfall:
    """Escapes are counted only as far as `most`. Past that it is hopeless."""
    escapes = _escapes(position, key, theme, most)
    if escapes > most:
        return Shortfall(HOPELESS, False)
    if key == PASS:
        return Shortfall(escapes, True)
    twin = without_theme(position, theme)
    is_needed = key not in candidates(twin) or _escapes(twin, key, theme, escapes) > escapes
    rivals = (_escapes(position, each, theme, escapes) for each in _plainer(position, key))
    matters = is_needed and all(rival > escapes for rival in rivals)
    return Shortfall(escapes + _POINTLESS * (not matters), matters)


def _plainer(position: Position, key: Action) -> list[Action]:
    """What might do as well: a pass, or a move by the friend that an ability is used on."""
    target = position.occupant(target_of(key)) if verb_of(key) == USE else None
    if target is None or target.side != position.turn or position.is_held(target):
        return [PASS]
    return [PASS, *piece_actions(position, target)]


def _worst_luck(_: str, outcomes: list[str]) -> str | None:
    """A new Guard's wall can shut the line that a transmutation opened."""
    return GUARD.key if GUARD.key in outcomes else next(iter(outcomes), None)


def _escapes(position: Position, key: Action, theme: str, most: int) -> int:
    """The replies that leave no mate in one."""
    after = advance(position, key, None, _worst_luck if theme == "transmuter" else None)
    if after is None:
        return HOPELESS
    if after.has_lost_a_king:
        return 0
    if after.chaser != NOBODY:
        return min(_escapes(after, each, theme, most) for each in candidates(after))
    if theme != _QUIET and not is_in_check(after, opponent(position.turn)):
        return HOPELESS
    count = 0
    for reply in candidates(after):
        end = advance(after, reply)
        count += end is not None and (end.chaser != NOBODY or not _has_mate(end))
        if count > most:
            break
    return count


def _has_mate(position: Position) -> bool:
    for action in candidates(position):
        after = advance(position, action)
        if after is not None and after.chaser == NOBODY:
            is_mate = is_in_check(after, after.turn) and not has_legal_action(after)
            if is_mate or after.has_lost_a_king:
                return True
    return False
