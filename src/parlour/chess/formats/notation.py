"""Layouts and actions as text."""

from collections.abc import Sequence

from parlour.chess.core import squares
from parlour.chess.core.actions import BUY, END, USE, Action, target_of, unpack
from parlour.chess.core.check import is_in_check
from parlour.chess.core.effects import Effects
from parlour.chess.core.kinds import Rulebook
from parlour.chess.core.moves import candidates
from parlour.chess.core.piece import Piece, is_due_to_promote, new_piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import NEUTRAL, PLAYER_NAMES, SIDE_NAMES, SQUARE_NAMES
from parlour.chess.formats.state import kind_named, stand
from parlour.chess.settings import Settings, rulebook_for
from parlour.errors import InvalidData
from parlour.text import Message, quoted


def action_text(position: Position, action: Action) -> str:
    """`e2e4` moves, `d4*e5` uses an ability, `knight@b1` buys and `end` declines a follow-up."""
    if action == END:
        return "end"
    verb, origin, target = unpack(action)
    if verb == BUY:
        return f"{position.rulebook.shops[position.turn][origin].key}@{SQUARE_NAMES[target]}"
    return f"{SQUARE_NAMES[origin]}{'*' if verb == USE else ''}{SQUARE_NAMES[target]}"


def find_action(position: Position, text: str) -> Action | None:
    """The candidate that the text names, whether or not it leaves the King safe."""
    last_square = str(text)[-2:]
    for action in candidates(position):
        may_match = action == END or SQUARE_NAMES[target_of(action)] == last_square
        if may_match and action_text(position, action) == text:
            return action
    return None


def layout_text(position: Position) -> str:
    return ", ".join(_entry_text(piece) for piece in position.all_pieces())


def set_up(
    layout: str,
    settings: Settings,
    turn: str = "white",
    points: Sequence[int] = (0, 0),
    credits: Sequence[int] = (0, 0),
) -> Position:
    """The position of a layout, before its first turn starts. Raises InvalidData."""
    if turn not in PLAYER_NAMES:
        raise InvalidData(Message("layout-unknown-turn", text=quoted(turn)))
    position = Position(rulebook_for(settings))
    for entry in layout.lower().split(","):
        if entry.strip():
            stand(position, _parse_entry(entry.split(), position))
            position.next_id += 1
    position.turn = PLAYER_NAMES.index(turn)
    position.points, position.credits = _pair("points", points), _pair("credits", credits)
    make_playable(position)
    return position


def make_playable(position: Position) -> None:
    """Crowns what is due. Raises InvalidData if a game couldn't start from the position."""
    for side in squares.PLAYERS:
        if position.king_of(side) == squares.NOWHERE:
            raise InvalidData(Message("layout-no-king", side=SIDE_NAMES[side]))
    _crown(position)
    if is_in_check(position, squares.opponent(position.turn)):
        raise InvalidData(Message("layout-check-out-of-turn", turn=PLAYER_NAMES[position.turn]))


def _pair(name: str, amounts: Sequence[int]) -> tuple[int, int]:
    if len(amounts) != 2 or not all(type(amount) is int and amount >= 0 for amount in amounts):
        raise InvalidData(Message("layout-bad-amounts", argument=name))
    return amounts[0], amounts[1]


def _entry_text(piece: Piece) -> str:
    words = [SIDE_NAMES[piece.side], piece.kind.key, SQUARE_NAMES[piece.square]]
    if piece.status.shield:
        words.append("shield")
    if piece.form is not piece.kind:
        words.append(f"as={piece.form.key}")
    return " ".join(words)


def _parse_entry(words: list[str], position: Position) -> Piece:
    if len(words) < 3:
        raise InvalidData(Message("layout-short-entry", text=quoted(" ".join(words))))
    side, key, square, *flags = words
    if side not in SIDE_NAMES:
        raise InvalidData(Message("layout-unknown-side", text=quoted(side)))
    kind = kind_named(key, position.rulebook)
    piece = new_piece(position.next_id, SIDE_NAMES.index(side), kind, squares.parse_square(square))
    # A form comes first, since it decides whether there is anything to charge.
    for flag in sorted(flags, key=lambda flag: not flag.startswith("as=")):
        piece = _flagged(piece, flag, position.rulebook)
    return piece


def _flagged(piece: Piece, flag: str, rulebook: Rulebook) -> Piece:
    if flag.startswith("as="):
        form = kind_named(flag.removeprefix("as="), rulebook)
        if piece.kind.disguises and piece.form is piece.kind and form in rulebook.forms:
            return piece.turned_into(piece.kind, form)
    elif flag == "shield":
        if piece.side != NEUTRAL:
            return piece.with_status(piece.status._replace(shield=True))
    elif flag == "ready":
        if piece.form.period:
            return piece.with_status(piece.status._replace(charge=piece.form.period))
    else:
        raise InvalidData(Message("layout-unknown-flag", text=quoted(flag)))
    name, where = piece.kind.name, SQUARE_NAMES[piece.square]
    raise InvalidData(Message("layout-unfit-flag", text=quoted(flag), kind=name, square=where))


def _crown(position: Position) -> None:
    """A piece on its last rank may start improved, but not as something that it wasn't given as."""
    for piece in filter(is_due_to_promote, position.all_pieces()):
        if piece.form.crowned is None:
            where = SQUARE_NAMES[piece.square]
            raise InvalidData(Message("layout-unpromoted", kind=piece.form.name, square=where))
        Effects(position, None).widen(piece, piece.form.crowned, "crowned")
