"""The Super, as one kind for each of its seven powers."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Final

from parlour.chess.core.effects import Effects
from parlour.chess.core.kinds import DISCHARGE, Ability, Kind, Requirement, Upkeep, Zone
from parlour.chess.core.patterns import KING_STEP, STILL
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import (
    EVERY_WAY,
    NEUTRAL,
    SQUARE_NAMES,
    SQUARES,
    Square,
    distance,
    heading,
    shifted,
)
from parlour.chess.core.targets import ENEMY, FRIEND, never
from parlour.chess.pieces.standard import PLAIN_PAWN, QUEEN

KEY: Final = "super"
STARTS: Final = ("e3", "e6")

_SUPER: Final = Kind(
    key=KEY,
    name="Super",
    rule="",
    pattern=KING_STEP,
    loyal=True,
    immutable=True,
    unique=True,
)


@dataclass(frozen=True)
class Power:
    name: str
    kind: Kind


def _on_a_piece(
    name: str,
    verb: str,
    suits: Callable[[Position, Piece, Piece], bool],
    affect: Callable[[Effects, Piece, Piece], object],
    requires: tuple[Requirement, ...],
) -> Ability:
    """A power that is used on any piece on the board that suits it."""

    def targets(position: Position, user: Piece) -> list[Square]:
        pieces = [piece for piece in position.all_pieces() if not piece.kind.buys]
        return [piece.square for piece in pieces if suits(position, user, piece)]

    def use(effects: Effects, user: Piece, square: Square) -> None:
        affect(effects, user, effects.position.piece_at(square))

    return Ability(name=name, verb=verb, targets=targets, use=use, requires=requires)


def _is_ordinary(piece: Piece) -> bool:
    """Not a King, a Giant or a Super."""
    return not piece.kind.loyal and not piece.kind.large


_PAWN_PROMOTER: Final = replace(
    _SUPER,
    rule="Steps like a King. Every 6 turns it can turn one of its side's Pawns into a Queen.",
    period=6,
    ability=_on_a_piece(
        "Promote",
        "honours",
        lambda position, user, piece: piece.side == user.side and piece.kind.recruit,
        lambda effects, user, piece: effects.transform(piece, QUEEN, "is promoted to"),
        requires=(FRIEND, PLAIN_PAWN),
    ),
)


def _fire(effects: Effects, blasters: list[Piece]) -> None:
    position = effects.position
    for blaster in blasters:
        if blaster.side == position.turn and blaster.is_charged and not position.is_held(blaster):
            spent = effects.set_status(blaster, blaster.status_with(charge=0))
            effects.splash(spent, "blast", spent.surroundings)
            effects.settle()


def _friends_in_range(position: Position, blaster: Piece) -> str | None:
    friends = sum(piece.side == blaster.side for piece in position.pieces_on(blaster.surroundings))
    if friends:
        return f"will blast {friends} of your own pieces on your second turn, unless they part"
    return None


_BLASTER: Final = replace(
    _SUPER,
    name="Blaster",
    rule="Steps like a King. At the end of every second turn of its side it fires by itself, "
    "hitting everything on the eight squares around it: allies and Kings too.",
    period=2,
    zone=Zone("blast", EVERY_WAY),
    upkeep=Upkeep(stage=DISCHARGE, run=_fire),
    caution=_friends_in_range,
)


def _transmute(effects: Effects, user: Piece, piece: Piece) -> None:
    forms = effects.position.rulebook.forms
    kinds = tuple(kind for kind in forms if not kind.immutable and kind is not piece.kind)
    effects.leave_to_chance(piece, kinds, disguise=False)


_TRANSMUTER: Final = replace(
    _SUPER,
    rule="Steps like a King. Every 9 turns it can turn a piece of either side into a random "
    "other kind. Kings, Queens and Supers are neither target nor result.",
    period=9,
    ability=_on_a_piece(
        "Transmute",
        "transmutes",
        lambda position, user, piece: piece.side != NEUTRAL and not piece.kind.immutable,
        _transmute,
        requires=(never(lambda target: target.side == NEUTRAL or target.kind.immutable),),
    ),
)


def _can_swap(position: Position, wizard: Piece, piece: Piece) -> bool:
    return _is_ordinary(piece) and not position.walls() & (wizard.squares | piece.squares)


def _swap(effects: Effects, wizard: Piece, piece: Piece) -> None:
    effects.rearrange([(wizard, piece.square), (piece, wizard.square)], "is whisked")


_WIZARD: Final = replace(
    _SUPER,
    name="Wizard",
    rule="Doesn't move, and gives no check. Every 5 turns it can swap places with any piece but "
    "a King, Giant, Super or Trader.",
    pattern=STILL,
    period=5,
    ability=_on_a_piece(
        "Swap",
        "swaps places with",
        _can_swap,
        _swap,
        requires=(
            Requirement(
                lambda user, target: _is_ordinary(target),
                "The {user} can't swap places with the {target}.",
            ),
        ),
    ),
)


def _can_shield(position: Position, totem: Piece, piece: Piece) -> bool:
    return piece.side == totem.side and _is_ordinary(piece) and not piece.status.shield


_SHIELD_TOTEM: Final = replace(
    _SUPER,
    rule="Steps like a King. Every 3 turns it can give one of its side's pieces, other than a "
    "King, Giant or Super, a shield that stops one hit.",
    period=3,
    ability=_on_a_piece(
        "Shield",
        "shields",
        _can_shield,
        lambda effects, user, piece: effects.set_status(piece, piece.status_with(shield=True)),
        requires=(
            FRIEND,
            never(lambda target: not _is_ordinary(target)),
            Requirement(
                lambda user, target: not target.status.shield, "The {target} already has a shield."
            ),
        ),
    ),
)


@cache
def _slopes(well: Square) -> list[tuple[Square, Square]]:
    """Each square that the well reaches, with the square that it pulls toward."""
    near = [square for square in SQUARES if 1 <= distance(square, well) <= 2]
    return [(square, shifted(square, heading(square, well))) for square in near]


def _pulls(position: Position, well: Square) -> list[tuple[Piece, Square]]:
    tries: list[tuple[Piece, Square]] = []
    claims = [0] * len(SQUARES)
    for square, step in _slopes(well):
        piece = position.board[square]
        if piece is None or piece.kind.large or piece.kind.buys:
            continue
        if position.is_free(step, piece):
            tries.append((piece, step))
            claims[step] += 1
    return [(piece, step) for piece, step in tries if claims[step] == 1]


_GRAVITY_WELL: Final = replace(
    _SUPER,
    rule="Steps like a King. Every 5 turns it can open a well on any square: pieces within two "
    "squares slide one step toward it, if that square is free. Those that would collide stay, "
    "as do Giants and Traders.",
    period=5,
    ability=Ability(
        name="Gravity Well",
        verb="opens a gravity well on",
        on_square=True,
        targets=lambda position, user: [well for well in SQUARES if _pulls(position, well)],
        use=lambda effects, user, well: effects.rearrange(
            _pulls(effects.position, well), "is pulled"
        ),
        why_not=lambda position, user, well: f"A well on {SQUARE_NAMES[well]} would move no piece.",
    ),
)

_CURSE_DEALER: Final = replace(
    _SUPER,
    rule="Steps like a King. Every 4 turns it can curse an enemy other than a Knight: on its next "
    "turn that piece moves, captures and checks only one square away.",
    period=4,
    ability=_on_a_piece(
        "Curse",
        "curses",
        lambda position, user, piece: piece.is_enemy_of(user) and not piece.kind.uncursable,
        lambda effects, user, piece: effects.set_status(piece, piece.status_with(curse=1)),
        requires=(ENEMY, never(lambda target: target.kind.uncursable)),
    ),
)

POWERS: Final = {
    "pawn-promoter": Power("Pawn Promoter", _PAWN_PROMOTER),
    "blaster": Power("Blaster", _BLASTER),
    "transmuter": Power("Transmuter", _TRANSMUTER),
    "wizard-swap": Power("Wizard Swap", _WIZARD),
    "shield-totem": Power("Shield Totem", _SHIELD_TOTEM),
    "gravity-well": Power("Gravity Well", _GRAVITY_WELL),
    "curse-dealer": Power("Curse Dealer", _CURSE_DEALER),
}
