"""Ordinary chess positions and moves, as FEN and as UCI writes them."""

import re
from typing import Final

from parlour.chess.core import squares
from parlour.chess.core.actions import MOVE, Action, origin_of, target_of, verb_of
from parlour.chess.core.digests import digest
from parlour.chess.core.effects import Effects
from parlour.chess.core.endings import QUIET_TURNS
from parlour.chess.core.moves import candidates
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, PLAYER_NAMES, SQUARE_NAMES, WHITE, ahead
from parlour.chess.core.turn import advance
from parlour.chess.formats.notation import set_up
from parlour.chess.pieces import orthodox, standard
from parlour.chess.settings import Settings
from parlour.errors import InvalidData
from parlour.text import Message, quoted

START: Final = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

_KINDS: Final = {"k": "king", "q": "queen", "r": "rook", "b": "bishop", "n": "knight", "p": "pawn"}
_LETTERS: Final = {key: letter for letter, key in _KINDS.items()}
_CASTLING: Final = {"K": ("e1", "h1"), "Q": ("e1", "a1"), "k": ("e8", "h8"), "q": ("e8", "a8")}


def replay(fen: str, moves: list[str]) -> tuple[Position, list[str]]:
    """The position after the moves, and the digests of all on the way. Raises InvalidData."""
    position = _read_fen(fen)
    seen = [digest(position)]
    for number, move in enumerate(moves, 1):
        action = find_move(position, move)
        after = None if action is None else advance(position, action)
        if after is None:
            side, text = PLAYER_NAMES[position.turn], quoted(move)
            raise InvalidData(Message("fen-illegal-move", number=number, text=text, side=side))
        position = after
        seen.append(digest(position))
    return position, seen


def without_castling(position: Position) -> Position | None:
    """The same, but for the right of the side to move to castle. None if it has no such right."""
    king = position.piece_at(position.king_of(position.turn))
    if king.kind is not orthodox.UNMOVED_KING:
        return None
    effects = Effects(position.copy(), None)
    effects.transform(king, standard.KING, "")
    return effects.position


def is_special(action: Action) -> bool:
    """Whether it castles, takes en passant or underpromotes, as no move of the game itself does."""
    return verb_of(action) != MOVE


def move_text(position: Position, action: Action) -> str:
    piece, target, suffix = position.piece_at(origin_of(action)), target_of(action), ""
    if not is_special(action):
        suffix = "q" if piece.kind is orthodox.PROMOTING_PAWN else ""
    elif piece.kind is orthodox.EN_PASSANT_PAWN:
        target = ahead(piece.side, target)
    elif piece.kind is orthodox.PROMOTING_PAWN:
        target, kind = orthodox.underpromotion_of(piece, target)
        suffix = _LETTERS[kind.key]
    return SQUARE_NAMES[piece.square] + SQUARE_NAMES[target] + suffix


def find_move(position: Position, text: str) -> Action | None:
    """The candidate that the text names, whether or not it leaves the King safe."""
    named = (each for each in candidates(position) if move_text(position, each) == text.lower())
    return next(named, None)


def _read_fen(fen: str) -> Position:
    """A right to castle or to take en passant is dropped if the board doesn't bear it out."""
    fields = fen.split()
    defaults = ["", "w", "KQkq", "-", "0"]
    placement, side, castling, passed, clock, *_ = fields + defaults[len(fields) :]
    if side not in ("w", "b") or not clock.isdecimal():
        raise InvalidData(Message("fen-bad-fields", text=quoted(fen)))
    position = set_up(_layout(placement), Settings(), "white" if side == "w" else "black")
    position.quiet_turns = int(min(float(clock), QUIET_TURNS))
    effects = Effects(position, None)
    for piece in position.all_pieces():
        if piece.kind is standard.PAWN:
            is_close = squares.own_rank(piece.side, piece.square) == 6
            effects.transform(piece, orthodox.PROMOTING_PAWN if is_close else orthodox.PAWN, "")
    for right in _CASTLING:
        if right in castling:
            _grant_castling(effects, right)
    if passed in SQUARE_NAMES:
        _grant_en_passant(effects, passed)
    return position


def _layout(placement: str) -> str:
    rows = re.sub(r"[1-8]", lambda run: "." * int(run[0]), placement).split("/")
    if len(rows) != 8 or not all(re.fullmatch(r"[.kqrbnpKQRBNP]{8}", row) for row in rows):
        raise InvalidData(Message("fen-bad-ranks", text=quoted(placement)))
    return ", ".join(
        f"{'white' if letter.isupper() else 'black'} {_KINDS[letter.lower()]} {file}{rank}"
        for rank, row in zip("87654321", rows, strict=True)
        for file, letter in zip("abcdefgh", row, strict=True)
        if letter != "."
    )


def _grant_castling(effects: Effects, right: str) -> None:
    position, side = effects.position, WHITE if right.isupper() else BLACK
    home, corner = map(squares.parse_square, _CASTLING[right])
    rook = position.occupant(corner)
    has_rook = rook is not None and rook.side == side and rook.kind is standard.ROOK
    if has_rook and position.king_of(side) == home:
        effects.transform(position.piece_at(home), orthodox.UNMOVED_KING, "")
        effects.transform(position.piece_at(corner), orthodox.UNMOVED_ROOK, "")


def _grant_en_passant(effects: Effects, passed: str) -> None:
    position, square = effects.position, squares.parse_square(passed)
    mover = squares.opponent(position.turn)
    if squares.own_rank(mover, square) == 2 and position.is_free(square):
        pawn = position.occupant(ahead(mover, square))
        if pawn is not None and pawn.side == mover and pawn.kind.pawnlike:
            orthodox.allow_en_passant(effects, pawn)
