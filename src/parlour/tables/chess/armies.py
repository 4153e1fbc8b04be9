"""An army as a short code, such as `king:e1,giant:a2`, that can be saved or put in a link."""

import re
import reprlib
from typing import Final

from parlour.chess import draft
from parlour.chess.kinds import Kind
from parlour.chess.pieces import PACKS, custom
from parlour.chess.position import Position
from parlour.chess.squares import SQUARE_NAMES, WHITE, Side, Square, parse_square
from parlour.errors import IllegalAction
from parlour.tables.chess.profile import Army

LONGEST_CODE: Final = 400

_ENTRY: Final = re.compile(r"([a-z-]+):([a-h][12])")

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


def code_of(setup: Position, side: Side) -> str:
    """Black's army is written as if it were White's, so that either side can use any code."""
    return ",".join(
        f"{_key_of(piece.kind)}:{SQUARE_NAMES[_mirrored(side, piece.kind, piece.square)]}"
        for piece in setup.army(side)
        if draft.is_drafted(setup, piece)
    )


def parse(code: str) -> list[tuple[str, Square]]:
    if len(code) > LONGEST_CODE:
        raise IllegalAction(f"An army’s code can be {LONGEST_CODE} characters long at most.")
    entries = []
    for text in "".join(code.lower().split()).split(","):
        if not (entry := _ENTRY.fullmatch(text)):
            shown = reprlib.repr(text)
            raise IllegalAction(f"That army can’t be read: {shown} should look like pawn:e2.")
        entries.append((entry[1], parse_square(entry[2])))
    return entries


def packs_for(entries: list[tuple[str, Square]]) -> set[str]:
    keys = {key for key, _ in entries}
    return {pack for pack, kinds in PACKS.items() if any(kind.key in keys for kind in kinds)}


def deploy(setup: Position, side: Side, entries: list[tuple[str, Square]]) -> list[str]:
    """Replace the side's army with as much of this one as is allowed. Returns what wasn't."""
    draft.clear(setup, side)
    left_out = []
    king = setup.piece_at(setup.king_of(side)).kind
    own = {_key_of(kind): kind for kind in setup.rulebook.shops[side]}
    for key, square in sorted(entries, key=lambda entry: entry[0] != king.key):
        kind = own.get(key) or setup.rulebook.kinds.get(key)
        try:
            if kind is None:
                raise IllegalAction
            if kind is king:
                draft.relocate(setup, side, setup.king_of(side), _mirrored(side, kind, square))
            else:
                draft.place(setup, side, kind, _mirrored(side, kind, square))
        except IllegalAction:
            left_out.append(key.title() if kind is None else kind.name)
    return left_out


def _key_of(kind: Kind) -> str:
    """In a code, "custom" is the piece of whoever uses it."""
    return custom.KEY if kind.key in custom.KEYS else kind.key


def _mirrored(side: Side, kind: Kind, square: Square) -> Square:
    """A large piece is named by its top-left square, which the mirror makes its bottom-left."""
    if side == WHITE:
        return square
    return (square ^ 0b111000) + (8 if kind.large and square >= 8 else 0)
