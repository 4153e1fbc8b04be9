"""An army as a short code, such as `king:e1,giant:a2`, that can be saved or put in a link."""

import re
import reprlib
from collections import Counter
from dataclasses import dataclass
from typing import Final

from parlour.chess import draft
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import home_squares, is_at_limit
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SQUARE_NAMES, WHITE, Side, Square, parse_square
from parlour.chess.pieces import DRAFTABLE, PACKS, custom, standard
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Settings
from parlour.errors import IllegalAction
from parlour.tables.chess import design_codes
from parlour.tables.chess.profile import Army

LONGEST_CODE: Final = 700

_ENTRY: Final = re.compile(r"([a-z-]+):([a-h][12])")
_DESIGN: Final = "design:"
_IN_A_LINK: Final = "#army="
_ESCAPE: Final = re.compile("%([0-7][0-9a-fA-F])")
_PUNCTUATION: Final = "\"'“”<>().,\u200b\ufeff"
"""What a chat or a mail may put around a code."""
_KEYS: Final = {standard.KING.key, custom.KEY, *(kind.key for kind in DRAFTABLE)}

STARTERS: Final = (
    Army(
        "Classic, plus a Ninja",
        "rook:a1,knight:b1,bishop:c1,queen:d1,king:e1,bishop:f1,knight:g1,rook:h1,"
        "pawn:a2,ninja:c2,pawn:d2,pawn:e2,pawn:f2,pawn:g2,pawn:h2",
    ),
    Army(
        "Demolition crew",
        "giant:a2,rook:c1,queen:d1,king:e1,bishop:f1,rook:h1,"
        "bomber:c2,pawn:d2,pawn:e2,pawn:f2,bomber:g2,assassin:h2",
    ),
    Army(
        "Field hospital",
        "rook:a1,knight:b1,medic:c1,queen:d1,king:e1,medic:f1,knight:g1,"
        "cannibal:c2,pawn:d2,pawn:e2,parasite:f2,pawn:g2",
    ),
    Army(
        "Coven",
        "rook:a1,prankster:c1,queen:d1,king:e1,shapeshifter:f1,knight:g1,"
        "witch:b2,pawn:d2,pawn:e2,pawn:f2,hunter:h2",
    ),
)


@dataclass(frozen=True, slots=True)
class ArmyPlan:
    """What a code says."""

    pieces: tuple[tuple[str, Square], ...]
    design: Design | None


def code_of(setup: Position, side: Side) -> str:
    """Black's army is written as if it were White's, so that either side can use any code."""
    return ",".join(
        f"{_key_of(piece.kind)}:{SQUARE_NAMES[_mirrored(side, piece.kind, piece.square)]}"
        for piece in setup.army(side)
        if draft.is_drafted(setup, piece)
    )


def full_code(setup: Position, side: Side, settings: Settings) -> str:
    """With the design of the custom piece, if the army has one."""
    code, design = code_of(setup, side), design_for(side, settings)
    is_used = any(piece.kind.key in custom.KEYS for piece in setup.army(side))
    return f"{code},{_DESIGN}{design_codes.pack(design)}" if design and is_used else code


def parse(typed: str) -> ArmyPlan:
    """Takes a code, or a link that holds one."""
    code = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), typed).rpartition(_IN_A_LINK)[2]
    if len(code) > LONGEST_CODE:
        raise IllegalAction(f"An army’s code can be {LONGEST_CODE} characters long at most.")
    pieces, design = [], None
    for text in "".join(code.lower().split()).strip(_PUNCTUATION).split(","):
        if text.startswith(_DESIGN):
            design = _design_in(text)
        elif entry := _ENTRY.fullmatch(text):
            pieces.append((entry[1], parse_square(entry[2])))
        else:
            shown = reprlib.repr(text)
            raise IllegalAction(f"That army can’t be read: {shown} should look like pawn:e2.")
    return ArmyPlan(tuple(pieces), design)


def is_sound(code: str) -> bool:
    """Whether it can be read, and names only pieces that exist."""
    try:
        return all(key in _KEYS for key, _ in parse(code).pieces)
    except IllegalAction:
        return False


def packs_for(army: ArmyPlan) -> set[str]:
    keys = {key for key, _ in army.pieces}
    return {pack for pack, kinds in PACKS.items() if any(kind.key in keys for kind in kinds)}


def deploy(setup: Position, side: Side, army: ArmyPlan, settings: Settings) -> list[str]:
    """Replace the side's army with as much of this one as is allowed.

    Returns what wasn't, each with its reason.
    """
    draft.clear(setup, side)
    left_out = []
    offered = {_key_of(kind): kind for kind in setup.rulebook.shops[side]}
    if army.design and not design_codes.is_same(army.design, design_for(side, settings)):
        offered.pop(custom.KEY, None)
    for key, home in sorted(army.pieces, key=lambda entry: entry[0] != standard.KING.key):
        if key == standard.KING.key:
            square = _mirrored(side, standard.KING, home)
            try:
                draft.relocate(setup, side, setup.king_of(side), square)
            except IllegalAction:
                left_out.append(("the King’s square", f"no room on {SQUARE_NAMES[square]}"))
        elif (kind := offered.get(key)) is None:
            left_out.append(_not_offered(key, army, settings))
        else:
            square = _mirrored(side, kind, home)
            try:
                draft.place(setup, side, kind, square)
            except IllegalAction:
                left_out.append((kind.name, _why_not_placed(setup, side, kind, square)))
    return [
        f"{name} ({reason})" if number == 1 else f"{name} \u00d7{number} ({reason})"
        for (name, reason), number in Counter(left_out).items()
    ]


def _not_offered(key: str, army: ArmyPlan, settings: Settings) -> tuple[str, str]:
    """The piece's name, and the reason."""
    if key == custom.KEY:
        if army.design is None:
            return "the custom piece", "you have none in this game"
        return army.design.name, "not your custom piece in this game"
    kind = next((kind for kind in DRAFTABLE if kind.key == key), None)
    if kind is None:
        return key.title(), "no such piece can be drafted"
    if key in settings.bans:
        return kind.name, "banned"
    for pack, kinds in PACKS.items():
        if kind in kinds and pack not in settings.packs:
            return kind.name, f"the {pack.title()} pack is off"
    return kind.name, "locked"


def _why_not_placed(setup: Position, side: Side, kind: Kind, square: Square) -> str:
    if is_at_limit(setup, side, kind):
        return "a side can have only one"
    if kind.cost > setup.points[side]:
        return "too few points left"
    obstacle = "no room" if square in home_squares(side, kind) else "can’t start"
    return f"{obstacle} on {SQUARE_NAMES[square]}"


def design_for(side: Side, settings: Settings) -> Design | None:
    return settings.rivals_custom if side != WHITE and settings.rival else settings.custom


def _design_in(entry: str) -> Design:
    try:
        return design_codes.unpack(entry.removeprefix(_DESIGN))
    except ValueError:
        raise IllegalAction(
            "That army can’t be read: its custom piece is damaged or cut short."
        ) from None


def _key_of(kind: Kind) -> str:
    """In a code, "custom" is the piece whose design it holds, or else that of whoever uses it."""
    return custom.KEY if kind.key in custom.KEYS else kind.key


def _mirrored(side: Side, kind: Kind, square: Square) -> Square:
    """A large piece is named by its top-left square, which the mirror makes its bottom-left."""
    if side == WHITE:
        return square
    return (square ^ 0b111000) + (8 if kind.large and square >= 8 else 0)
