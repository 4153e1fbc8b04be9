"""Drafts as much of a ready-made army as the settings allow, and says what was left out."""

from collections import Counter
from typing import Final

from parlour.chess import draft
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import home_squares, is_at_limit
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SQUARE_NAMES, Side, Square
from parlour.chess.formats import design_codes
from parlour.chess.formats.armies import Army, key_of, mirrored
from parlour.chess.pieces import DRAFTABLE, PACKS, custom
from parlour.chess.pieces.standard import KING
from parlour.chess.settings import Settings
from parlour.errors import IllegalAction
from parlour.text import Message, Text

_Omission = tuple[Text, Message]
"""What was left out, and why."""

_ANY_ARMY: Final = 16 * custom.COSTS[-1]
"""In points."""


def deploy_whole(setup: Position, side: Side, army: Army, settings: Settings) -> Message | None:
    """As `deploy` does, but it leaves nothing out for its price, and so may overspend."""
    setup.pay(side, _ANY_ARMY)
    left_out = deploy(setup, side, army, settings)
    setup.pay(side, -_ANY_ARMY)
    return left_out


def deploy(setup: Position, side: Side, army: Army, settings: Settings) -> Message | None:
    """Replaces the side's army. Returns what was left out, if anything was."""
    draft.clear(setup, side)
    left_out = Counter[_Omission]()
    offered = {key_of(kind): kind for kind in setup.rulebook.shops[side]}
    if army.design and not design_codes.is_same(army.design, settings.design_for(side)):
        offered.pop(custom.KEY, None)
    for key, home in sorted(army.pieces, key=lambda entry: entry[0] != KING.key):
        kind = KING if key == KING.key else offered.get(key)
        if kind is None:
            left_out[_not_offered(key, army, settings)] += 1
        elif omission := _put(setup, side, kind, mirrored(side, kind, home)):
            left_out[omission] += 1
    pieces = tuple(
        Message("army-omission", piece=piece, reason=reason, count=count)
        for (piece, reason), count in left_out.items()
    )
    return Message("army-left-out", pieces=pieces) if pieces else None


def _put(setup: Position, side: Side, kind: Kind, square: Square) -> _Omission | None:
    try:
        if kind is KING:
            draft.relocate(setup, side, setup.king_of(side), square)
        else:
            draft.place(setup, side, kind, square)
    except IllegalAction:
        name = Message("omitted-kings-square") if kind is KING else kind.name
        return name, _why_not_put(setup, side, kind, square)
    return None


def _why_not_put(setup: Position, side: Side, kind: Kind, square: Square) -> Message:
    if kind is not KING and is_at_limit(setup, side, kind):
        return Message("omitted-at-limit")
    if setup.rulebook.price(kind) > setup.points[side]:
        return Message("omitted-too-dear")
    if square in home_squares(side, kind):
        return Message("omitted-no-room", square=SQUARE_NAMES[square])
    return Message("omitted-not-home", square=SQUARE_NAMES[square])


def _not_offered(key: str, army: Army, settings: Settings) -> _Omission:
    if key == custom.KEY:
        if army.design is None:
            return Message("omitted-custom-piece"), Message("omitted-no-design")
        return army.design.name, Message("omitted-other-design")
    kind = next((kind for kind in DRAFTABLE if kind.key == key), None)
    if kind is None:
        return key.title(), Message("omitted-unknown")
    if key in settings.bans:
        return kind.name, Message("omitted-banned")
    for pack, kinds in PACKS.items():
        if kind in kinds and pack not in settings.packs:
            return kind.name, Message("omitted-pack-off", pack=Message(f"pack-{pack}"))
    return kind.name, Message("omitted-locked")
