"""An army as a short code, such as `king:e1,giant:a2`, that can be saved or put in a link.

Black's army is written as if it were White's, so that either side can use any code.
"""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

from parlour.chess.core.kinds import Kind
from parlour.chess.core.piece import Piece
from parlour.chess.core.squares import SQUARE_NAMES, WHITE, Side, Square, parse_square
from parlour.chess.formats import design_codes
from parlour.chess.pieces import DRAFTABLE, PACKS, custom, standard
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.prices import PriceList
from parlour.errors import IllegalAction
from parlour.text import Message, quoted

LONGEST_CODE: Final = 700

_ENTRY: Final = re.compile(r"([a-z-]+):([a-h][12])")
_DESIGN: Final = "design:"
_CLASSIC: Final = "prices:classic"
_FAIR: Final = "prices:fair"
_IN_A_LINK: Final = "#army="
_ESCAPE: Final = re.compile("%([0-7][0-9a-fA-F])")
_LONGEST_ESCAPED: Final = len("%20") * (len(_IN_A_LINK) + LONGEST_CODE)
"""A code is the end of its link, so no more than this needs to be read."""
_PUNCTUATION: Final = "\"'“”<>().,\u200b\ufeff"
"""What a chat or a mail may put around a code."""


class Army(NamedTuple):
    """What a code says."""

    pieces: tuple[tuple[str, Square], ...]
    design: Design | None = None
    prices: PriceList = "classic"

    @property
    def code(self) -> str:
        """The design is written only if the army has a custom piece."""
        entries = [f"{key}:{SQUARE_NAMES[square]}" for key, square in self.pieces]
        if self.prices == "fair":
            entries.append(_FAIR)
        if self.design and self.has_custom:
            entries.append(f"{_DESIGN}{design_codes.pack(self.design)}")
        return ",".join(entries)

    @property
    def has_custom(self) -> bool:
        return any(key == custom.KEY for key, _ in self.pieces)

    @property
    def packs(self) -> set[str]:
        keys = {key for key, _ in self.pieces}
        return {pack for pack, kinds in PACKS.items() if any(kind.key in keys for kind in kinds)}

    def needs_other_prices(self, present: PriceList) -> bool:
        """Standard pieces cost the same in both lists, so an unmarked army of those needs none."""
        is_standard = not (self.packs or self.has_custom)
        return self.prices != present and (self.prices == "fair" or not is_standard)


def code_of(
    pieces: Iterable[Piece], design: Design | None = None, prices: PriceList = "classic"
) -> str:
    places = tuple((key_of(p.kind), mirrored(p.side, p.kind, p.square)) for p in pieces)
    return Army(places, design, prices).code


def parse(typed: str) -> Army:
    """Takes a code, or a link that holds one. Raises IllegalAction, naming the cause."""
    tail = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), typed[-_LONGEST_ESCAPED:])
    code = tail.rpartition(_IN_A_LINK)[2]
    if len(code) > LONGEST_CODE:
        raise IllegalAction(Message("army-code-too-long", limit=LONGEST_CODE))
    pieces, design = [], None
    entries = "".join(code.lower().split()).strip(_PUNCTUATION).split(",")
    for text in entries:
        if text.startswith(_DESIGN):
            design = _design_in(text)
        elif entry := _ENTRY.fullmatch(text):
            pieces.append((entry[1], parse_square(entry[2])))
        elif text not in (_FAIR, _CLASSIC):
            raise IllegalAction(Message("army-code-bad-entry", entry=quoted(text)))
    return Army(tuple(pieces), design, "fair" if _FAIR in entries else "classic")


def is_sound(code: str) -> bool:
    """Whether it can be read, and names only pieces that exist."""
    known = {standard.KING.key, custom.KEY, *(kind.key for kind in DRAFTABLE)}
    try:
        return all(key in known for key, _ in parse(code).pieces)
    except IllegalAction:
        return False


def key_of(kind: Kind) -> str:
    """In a code, "custom" is the piece whose design it holds, or else that of whoever uses it."""
    return custom.KEY if kind.key in custom.KEYS else kind.key


def mirrored(side: Side, kind: Kind, square: Square) -> Square:
    """A large piece is named by its top-left square, which the mirror makes its bottom-left."""
    if side == WHITE:
        return square
    return (square ^ 0b111000) + (8 if kind.large and square >= 8 else 0)


def _design_in(entry: str) -> Design:
    try:
        return design_codes.unpack(entry.removeprefix(_DESIGN))
    except ValueError:
        raise IllegalAction(Message("army-code-bad-design")) from None
