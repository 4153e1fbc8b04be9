"""How near an action is to being a win on a theme. It is a guide for a search, and no proof."""

from typing import Final, NamedTuple

from parlour.chess.ai.values import name_of
from parlour.chess.core.actions import END, JUMP, MOVE, USE, Action, target_of, verb_of
from parlour.chess.core.check import is_in_check
from parlour.chess.core.luck import Luck
from parlour.chess.core.moves import candidates, piece_actions, purchases, victims
from parlour.chess.core.position import Position
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import advance, has_legal_action
from parlour.chess.pieces.chaos import JESTER
from parlour.chess.pieces.neutrals import BEAR
from parlour.chess.pieces.peaceful import PEACEKEEPER
from tools.puzzles.casting import screen_of
from tools.puzzles.stand_ins import without_theme

PASS: Final = END
"""Outside a follow-up, this only runs the upkeep. It stands for whichever curse is needed."""
HOPELESS: Final = 99
_MOST_ESCAPES: Final = 3
_POINTLESS: Final = 2
"""What it counts as, in escapes, if the theme's ability adds nothing."""
_PASSIVE: Final = frozenset(
    {"bomber", "chainer", "guard", "hunter", "kamikaze", "medic", "peacekeeper", "rat"}
)
"""Themes whose key is often another piece's."""
_BEST_DEFENDERS: Final = (JESTER, PEACEKEEPER)
"""Of the kinds that a transmutation can give."""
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
        screen = screen_of(position)
        return [each for each in actions if screen and target_of(each) == screen.square]
    return actions


def is_open(position: Position, key: Action) -> bool:
    return key == PASS or key in candidates(position)


def shortfall(position: Position, key: Action, theme: str, most: int = _MOST_ESCAPES) -> Shortfall:
    """Escapes are counted only as far as `most`. Past that it is hopeless."""
    # A pass may be swapped for a curse, which closes one more.
    most += key == PASS
    escapes = _escapes(position, key, theme, most)
    if escapes > most:
        return Shortfall(HOPELESS, False)
    if key == PASS:
        uses = (each for each in candidates(position) if verb_of(each) == USE and escapes)
        left = [_escapes(position, each, theme, escapes) for each in uses]
        return Shortfall(min([escapes, *left]), True)
    twin = without_theme(position, theme)
    if _has_mate(twin):
        return Shortfall(HOPELESS, False)
    is_needed = key not in candidates(twin) or _escapes(twin, key, theme, escapes) > escapes
    rivals = (_escapes(position, each, theme, escapes) for each in _plainer(position, key))
    matters = is_needed and all(rival > escapes for rival in rivals)
    return Shortfall(escapes + _POINTLESS * (not matters), matters)


def wins_by_itself(position: Position, theme: str) -> bool:
    """Whether the side to move would seem to win by passing."""
    return _escapes(position, PASS, theme, 0) == 0


def _plainer(position: Position, key: Action) -> list[Action]:
    """What might do as well: a pass, or a move by the friend that an ability is used on."""
    target = position.occupant(target_of(key)) if verb_of(key) == USE else None
    if target is None or target.side != position.turn or position.is_held(target):
        return [PASS]
    return [PASS, *piece_actions(position, target)]


def _escapes(position: Position, key: Action, theme: str, most: int) -> int:
    """The replies that leave no mate in one, with the worst of the luck that is tried."""
    if theme != "transmuter" or verb_of(key) != USE:
        return _escapes_from(advance(position, key), theme, most)
    ends = (advance(position, key, None, _always(kind.key)) for kind in _BEST_DEFENDERS)
    return max(_escapes_from(end, theme, most) for end in ends)


def _always(outcome: str) -> Luck:
    return lambda _, outcomes: outcome if outcome in outcomes else None


def _escapes_from(after: Position | None, theme: str, most: int) -> int:
    if after is None:
        return HOPELESS
    if after.has_lost_a_king:
        return 0
    if after.chaser != NOBODY:
        return min(_escapes(after, each, theme, most) for each in candidates(after))
    if theme != _QUIET and not is_in_check(after, after.turn):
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
