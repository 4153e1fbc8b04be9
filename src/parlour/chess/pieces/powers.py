"""The Super, as one kind for each of its seven powers."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from parlour.chess.core import squares
from parlour.chess.core.effects import Effects
from parlour.chess.core.hooks import DISCHARGE, Ability, Hooks, Requirement, Upkeep
from parlour.chess.core.kinds import Kind
from parlour.chess.core.patterns import KING_STEP, STILL
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.reactions import settle
from parlour.chess.core.square_sets import SquareSet, only, spread
from parlour.chess.core.squares import EVERY_WAY, NEUTRAL, SQUARE_NAMES, SQUARES, Square
from parlour.chess.core.targets import ENEMY, FRIEND, never
from parlour.chess.pieces.standard import PLAIN_PAWN, QUEEN
from parlour.text import Message

KEY: Final = "super"
STARTS: Final = ("e3", "e6")

_SUPER: Final = Kind(key=KEY, pattern=KING_STEP, loyal=True, immutable=True, unique=True)


def _on_a_piece(
    key: str,
    affect: Callable[[Effects, Piece, Piece], object],
    *requires: Requirement,
    stopped_by_walls: bool = False,
) -> Hooks:
    """A power that is used on any piece on the board that meets its requirements."""

    def targets(position: Position, user: Piece) -> list[Square]:
        walls = position.walls() if stopped_by_walls else 0
        pieces = [piece for piece in position.all_pieces() if not piece.kind.buys]
        for requirement in requires:
            pieces = [piece for piece in pieces if requirement.is_met(user, piece)]
        return [piece.square for piece in pieces if not walls & (user.squares | piece.squares)]

    def use(effects: Effects, user: Piece, square: Square) -> None:
        affect(effects, user, effects.position.piece_at(square))

    power = Ability(key=key, targets=targets, use=use, is_power=True, requires=requires)
    return Hooks(ability=power)


def _is_immune(piece: Piece) -> bool:
    return piece.kind.loyal or piece.kind.large


def _promote(effects: Effects, user: Piece, pawn: Piece) -> None:
    effects.transform(pawn, QUEEN, "promoted")


_PAWN_PROMOTER: Final = replace(
    _SUPER,
    rule=(Message("power-pawn-promoter-rule"),),
    period=6,
    hooks=_on_a_piece("promote", _promote, FRIEND, PLAIN_PAWN),
)


def _fire(effects: Effects, blasters: list[Piece]) -> None:
    position = effects.position
    for blaster in blasters:
        if blaster.side == position.turn and blaster.is_charged and not position.is_held(blaster):
            spent = effects.set_status(blaster, blaster.status_with(charge=0))
            effects.splash(spent, "blast", spent.surroundings)
            settle(effects)


_BLASTER: Final = replace(
    _SUPER,
    name=Message("kind-blaster"),
    rule=(Message("power-blaster-rule"),),
    period=2,
    zone=EVERY_WAY,
    zone_label=Message("power-blaster-zone"),
    caution="power-blaster-caution",
    harms_neighbours=True,
    hooks=Hooks(upkeep=Upkeep(stage=DISCHARGE, run=_fire)),
)


def _transmute(effects: Effects, user: Piece, piece: Piece) -> None:
    forms = effects.position.rulebook.forms
    kinds = tuple(kind for kind in forms if not kind.immutable and kind is not piece.kind)
    effects.leave_to_chance(piece, kinds, disguise=False)


_TRANSMUTER: Final = replace(
    _SUPER,
    rule=(Message("power-transmuter-rule"),),
    period=9,
    hooks=_on_a_piece(
        "transmute", _transmute, never(lambda piece: piece.side == NEUTRAL or piece.kind.immutable)
    ),
)


def _swap(effects: Effects, wizard: Piece, piece: Piece) -> None:
    effects.rearrange([(wizard, piece.square), (piece, wizard.square)], "whisked")


_WIZARD: Final = replace(
    _SUPER,
    name=Message("kind-wizard"),
    rule=(Message("power-wizard-swap-rule"),),
    pattern=STILL,
    period=5,
    hooks=_on_a_piece(
        "swap",
        _swap,
        Requirement(lambda user, target: not _is_immune(target), "power-wizard-swap-immune"),
        stopped_by_walls=True,
    ),
)


_SHIELD_TOTEM: Final = replace(
    _SUPER,
    rule=(Message("power-shield-totem-rule"),),
    period=3,
    hooks=_on_a_piece(
        "shield",
        lambda effects, user, piece: effects.set_status(piece, piece.status_with(shield=True)),
        FRIEND,
        never(_is_immune),
        Requirement(lambda user, target: not target.status.shield, "power-shield-totem-shielded"),
    ),
)


def _pulls(position: Position, well: Square) -> list[tuple[Piece, Square]]:
    tries: list[tuple[Piece, Square]] = []
    claimed: SquareSet = 0
    contested: SquareSet = 0
    for piece in position.pieces_in(spread(spread(only(well))) & ~only(well) & ~position.traders):
        step = squares.shifted(piece.square, squares.heading(piece.square, well))
        if not piece.kind.large and position.is_free(step, piece):
            tries.append((piece, step))
            contested |= claimed & only(step)
            claimed |= only(step)
    return [(piece, step) for piece, step in tries if not contested & only(step)]


_GRAVITY_WELL: Final = replace(
    _SUPER,
    rule=(Message("power-gravity-well-rule"),),
    period=5,
    hooks=Hooks(
        ability=Ability(
            key="gravity-well",
            on_square=True,
            is_power=True,
            targets=lambda position, user: [well for well in SQUARES if _pulls(position, well)],
            use=lambda effects, user, well: effects.rearrange(
                _pulls(effects.position, well), "pulled"
            ),
            why_not=lambda position, user, well: Message(
                "power-gravity-well-idle", square=SQUARE_NAMES[well]
            ),
        )
    ),
)

_CURSE_DEALER: Final = replace(
    _SUPER,
    rule=(Message("power-curse-dealer-rule"),),
    period=4,
    hooks=_on_a_piece(
        "curse",
        lambda effects, user, piece: effects.set_status(piece, piece.status_with(curse=1)),
        ENEMY,
        never(lambda target: target.kind.uncursable),
    ),
)

POWERS: Final = {
    "pawn-promoter": _PAWN_PROMOTER,
    "blaster": _BLASTER,
    "transmuter": _TRANSMUTER,
    "wizard-swap": _WIZARD,
    "shield-totem": _SHIELD_TOTEM,
    "gravity-well": _GRAVITY_WELL,
    "curse-dealer": _CURSE_DEALER,
}
