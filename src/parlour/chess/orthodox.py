"""Ordinary chess positions, as FEN and moves. Castling and en passant rights are ignored."""

import re
from typing import Final

from parlour.chess.actions import Action, origin_of, target_of
from parlour.chess.endings import digest
from parlour.chess.game import set_up
from parlour.chess.notation import action_text
from parlour.chess.position import Position
from parlour.chess.settings import Settings
from parlour.chess.squares import own_rank

START: Final = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"

_KINDS: Final = {"k": "king", "q": "queen", "r": "rook", "b": "bishop", "n": "knight", "p": "pawn"}
_MOVE: Final = re.compile(r"([a-h][1-8])([a-h][1-8])([qrbn]?)")
_CASTLING: Final = {
    f"e{rank}{king}{rank}": (f"{rook}{rank}", f"{landing}{rank}")
    for rank in "18"
    for king, rook, landing in ("ghf", "cad")
}

Letters = dict[str, str]
"""FEN's letter for the piece on each square."""


def replay(fen: str, moves: list[str]) -> tuple[Position, list[str]]:
    """The position after the moves, and the digests of all on the way. Raises ValueError.

    The moves are taken on trust, so another program may castle, underpromote or take en passant.
    """
    fields = fen.split()
    placement, side, _, _, clock, *_ = fields + ["", "w", "-", "-", "0"][len(fields) :]
    if side not in ("w", "b") or not clock.isdecimal():
        raise ValueError(f"{fen!r} needs w or b to move, and a whole number for its clock.")
    letters, is_white, quiet = _letters(placement), side == "w", int(clock)
    position = _position(letters, is_white)
    seen = [digest(position)]
    for move in moves:
        quiet = 0 if _apply(letters, move, is_white) else quiet + 1
        is_white = not is_white
        position = _position(letters, is_white)
        seen.append(digest(position))
    position.quiet_turns = quiet
    return position, seen


def move_text(position: Position, action: Action) -> str:
    piece = position.piece_at(origin_of(action))
    promotes = piece.kind.advances and own_rank(piece.side, target_of(action)) == 7
    return action_text(position, action) + "q" * promotes


def _letters(placement: str) -> Letters:
    rows = re.sub(r"[1-8]", lambda run: "." * int(run[0]), placement).split("/")
    if len(rows) != 8 or not all(re.fullmatch(r"[.kqrbnpKQRBNP]{8}", row) for row in rows):
        raise ValueError(f"{placement!r} should be eight ranks of eight squares.")
    return {
        file + rank: letter
        for rank, row in zip("87654321", rows, strict=True)
        for file, letter in zip("abcdefgh", row, strict=True)
        if letter != "."
    }


def _position(letters: Letters, is_white: bool) -> Position:
    layout = ", ".join(
        f"{'white' if letter.isupper() else 'black'} {_KINDS[letter.lower()]} {square}"
        for square, letter in letters.items()
    )
    return set_up(layout, Settings(), "white" if is_white else "black")


def _apply(letters: Letters, move: str, is_white: bool) -> bool:
    """Returns whether the move restarts the count to a fifty-move draw."""
    parts = _MOVE.fullmatch(move)
    if parts is None or parts[1] not in letters or letters[parts[1]].isupper() != is_white:
        raise ValueError(f"{move!r} doesn't move a piece of the side to move.")
    origin, target, promotion = parts.groups()
    letter = letters.pop(origin)
    is_pawn, is_capture = letter in "Pp", target in letters
    if is_pawn and not is_capture and origin[0] != target[0]:
        letters.pop(target[0] + origin[1], None)
    if is_pawn and target[1] in "18":
        letter = (promotion or "q").upper() if is_white else promotion or "q"
    rook, landing = _CASTLING.get(origin + target, ("", ""))
    if letter in "Kk" and rook in letters:
        letters[landing] = letters.pop(rook)
    letters[target] = letter
    return is_pawn or is_capture
