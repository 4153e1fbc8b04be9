"""Setting up: each side spends its points on its home ranks."""

from dataclasses import replace
from typing import Final

from parlour.chess.core import squares
from parlour.chess.core.check import is_in_check
from parlour.chess.core.effects import Effects
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import home_squares, piece_actions
from parlour.chess.core.piece import Piece, new_piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, NEUTRAL, PLAYER_NAMES, PLAYERS, WHITE, Side, Square
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import has_legal_action, start_turn
from parlour.chess.explain.refusals import why_no_space, why_not_placed
from parlour.chess.formats import armies
from parlour.chess.formats.state import state_of
from parlour.chess.pieces import custom, neutrals, powers, standard
from parlour.chess.settings import Settings, rulebook_for
from parlour.errors import IllegalAction
from parlour.text import Message

KING_STARTS: Final = (squares.parse_square("e1"), squares.parse_square("e8"))


def new_setup(settings: Settings) -> Position:
    """Two Kings, whatever the settings add, and full budgets."""
    position = Position(rulebook_for(settings))
    position.points = settings.budgets
    for side in PLAYERS:
        position.add(side, standard.KING, KING_STARTS[side])
    _add_extras(position, settings)
    return position


def carry_over(setup: Position, settings: Settings) -> Position:
    """The same draft under other settings, less the pieces that they no longer allow.

    A piece that has become dearer stays, so an army may be left over its budget.
    """
    position = Position(rulebook_for(settings))
    position.next_id, position.turn = setup.next_id, setup.turn
    position.points = (custom.COSTS[-1], custom.COSTS[-1])
    for old in sorted(setup.all_pieces(), key=lambda piece: piece.id):
        kind = position.rulebook.kinds.get(old.kind.key)
        if kind is None or old.side == NEUTRAL:
            continue
        if kind.royal or why_not_placed(position, old.side, kind, old.square) is None:
            position.put(new_piece(old.id, old.side, kind, old.square))
    position.points = settings.budgets
    for piece in position.all_pieces():
        position.pay(piece.side, -position.rulebook.price(piece.kind))
    _add_extras(position, settings)
    return position


def is_sound(setup: Position, settings: Settings) -> bool:
    """Whether a setup from outside could have been drafted under the settings."""

    def contents(position: Position) -> object:
        pieces = [replace(piece.state(), id=NOBODY) for piece in position.all_pieces()]
        return replace(state_of(position), pieces=tuple(pieces), next_id=NOBODY)

    kings = [piece for piece in setup.all_pieces() if piece.kind.royal]
    at_home = [king for king in kings if king.square in home_squares(king.side, king.kind)]
    if len(at_home) != len(PLAYERS) or (setup.turn == BLACK and why_overspent(setup, WHITE)):
        return False
    return contents(carry_over(setup, settings)) == contents(setup)


def clear(setup: Position, side: Side) -> None:
    """Refund the side's whole army, and put its King back where it started."""
    for piece in drafted(setup, side):
        if not piece.kind.royal:
            erase(setup, side, piece.square)
    relocate(setup, side, setup.king_of(side), KING_STARTS[side])


def place(setup: Position, side: Side, kind: Kind, square: Square) -> None:
    if reason := why_not_placed(setup, side, kind, square):
        raise IllegalAction(reason)
    setup.add(side, kind, square)
    setup.pay(side, -setup.rulebook.price(kind))


def erase(setup: Position, side: Side, square: Square) -> None:
    piece = _drafted_on(setup, side, square)
    if piece.kind.royal:
        raise IllegalAction(Message("draft-king-stays"))
    setup.remove(piece)
    setup.pay(side, setup.rulebook.price(piece.kind))


def relocate(setup: Position, side: Side, origin: Square, target: Square) -> None:
    piece = _drafted_on(setup, side, origin)
    without = setup.copy()
    without.remove(piece)
    if reason := why_no_space(without, side, piece.kind, target):
        raise IllegalAction(reason)
    setup.replace(piece, piece.at(target))


def _is_drafted(setup: Position, piece: Piece) -> bool:
    """Whether its side chose where it stands, as against a Super or a neutral."""
    return piece.side != NEUTRAL and (
        piece.kind.royal or piece.kind in setup.rulebook.shops[piece.side]
    )


def drafted(setup: Position, side: Side) -> list[Piece]:
    return [piece for piece in setup.army(side) if _is_drafted(setup, piece)]


def army_code(setup: Position, side: Side) -> str:
    """Its pieces and their squares, with no design or price list."""
    return armies.code_of(drafted(setup, side))


def kinds_bought(setup: Position, side: Side) -> list[Kind]:
    """One for each piece that the side has paid for."""
    return [piece.kind for piece in drafted(setup, side) if not piece.kind.royal]


def why_fixed(setup: Position, side: Side, piece: Piece) -> Message | None:
    """Why the side can neither move nor remove the piece in its draft. None if it may."""
    name, where = piece.kind.name, squares.SQUARE_NAMES[piece.square]
    if not _is_drafted(setup, piece):
        return Message("draft-piece-fixed", piece=name, square=where)
    return None if piece.side == side else Message("draft-not-yours", piece=name, square=where)


def why_not_done(setup: Position, side: Side) -> Message | None:
    """White drafts first and answers only for its own army. Black must make the game playable."""
    return why_unplayable(setup, side) if side == BLACK else why_unfit(setup, side)


def why_unfit(setup: Position, side: Side) -> Message | None:
    """What is wrong with the side's army, whatever it is to face."""
    return why_overspent(setup, side) or _why_stuck(setup, side, side)


def why_overspent(setup: Position, side: Side) -> Message | None:
    over = -setup.points[side]
    return Message("draft-over-budget", points=over) if over > 0 else None


def why_unplayable(setup: Position, drafter: Side) -> Message | None:
    """Why the game can't start with these two armies, as the side that drafts last is told."""
    if reason := why_overspent(setup, drafter):
        return reason
    for side in PLAYERS:
        if is_in_check(setup, side):
            return Message("draft-starts-in-check", side=PLAYER_NAMES[side])
    return _why_stuck(setup, WHITE, drafter) or _why_stuck(setup, BLACK, drafter)


def _why_stuck(setup: Position, side: Side, drafter: Side) -> Message | None:
    if has_legal_action(first_turn(setup, side)):
        return None
    return Message("draft-no-first-move", army="own" if side == drafter else PLAYER_NAMES[side])


def first_turn(setup: Position, side: Side) -> Position:
    position = setup.copy()
    position.turn = side
    start_turn(Effects(position, None))
    return position


def cautions(setup: Position, side: Side) -> list[Message]:
    """What the side may regret about its draft."""
    found = []
    for piece in setup.army(side):
        if friends := setup.endangered_by(piece):
            names = tuple(_named("piece-on-square", friend) for friend in friends)
            found.append(_named(piece.form.caution, piece, friends=names))
    return found + [_named("caution-walled-in", piece) for piece in walled_in(setup, side)]


def hindered(setup: Position, side: Side) -> list[Piece]:
    """The side's pieces that it freezes or walls in itself."""
    return [piece for piece in setup.army(side) if setup.is_frozen(piece)] + walled_in(setup, side)


def walled_in(setup: Position, side: Side) -> list[Piece]:
    """Those that walls leave with no move, either now or once their other friends have gone."""
    makers = [piece for piece in setup.army(side) if piece.kind.walls]

    def is_stopped_by_walls(position: Position, piece: Piece) -> bool:
        if piece_actions(position, piece):
            return False
        unwalled = position.copy()
        for maker in makers:
            if maker is not piece:
                unwalled.replace(maker, new_piece(maker.id, side, standard.PAWN, maker.square))
        return bool(piece_actions(unwalled, piece))

    def is_walled_in(piece: Piece) -> bool:
        alone = Position(setup.rulebook)
        for each in {piece, *makers, setup.piece_at(setup.king_of(side))}:
            alone.put(each)
        return is_stopped_by_walls(setup, piece) or is_stopped_by_walls(alone, piece)

    free = (piece for piece in setup.army(side) if not setup.is_frozen(piece))
    return list(filter(is_walled_in, free)) if makers else []


def _named(key: str, piece: Piece, **values: tuple[Message, ...]) -> Message:
    return Message(key, kind=piece.form.name, square=squares.SQUARE_NAMES[piece.square], **values)


def _drafted_on(setup: Position, side: Side, square: Square) -> Piece:
    piece = setup.occupant(square)
    if piece is None:
        raise IllegalAction(Message("square-empty", square=squares.SQUARE_NAMES[square]))
    if reason := why_fixed(setup, side, piece):
        raise IllegalAction(reason)
    return piece


def _add_extras(position: Position, settings: Settings) -> None:
    if settings.power is not None:
        kind = position.rulebook.kinds[powers.KEY]
        for side in PLAYERS:
            position.add(side, kind, squares.parse_square(powers.STARTS[side]))
    if settings.neutrals:
        for kind, square in neutrals.STARTS:
            position.add(NEUTRAL, kind, squares.parse_square(square))
