"""The Peaceful pack: pieces that win by other means."""

from typing import Final

from parlour.chess.core.actions import Action
from parlour.chess.core.effects import Effects
from parlour.chess.core.hooks import Ability, FollowUp, Hooks
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import pattern_actions
from parlour.chess.core.patterns import ORTHOGONAL_STEP, lines, slides
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import around
from parlour.chess.core.squares import EVERY_WAY, ORTHOGONAL, Square
from parlour.chess.core.targets import ADJACENT, ENEMY, never

_WARDS: Final = lines(ORTHOGONAL)
_DASH: Final = slides(ORTHOGONAL, 2)


def _shield_friends(effects: Effects, medic: Piece) -> None:
    position = effects.position
    wards = _WARDS.fan(medic.side, medic.square).threats & position.squares_of(medic.side)
    if not wards or position.is_held(medic):
        return
    for piece in position.pieces_in(wards):
        if not piece.status.shield and not piece.form.self_reliant:
            effects.set_status(piece, piece.status_with(shield=True), "shielded", medic)


MEDIC: Final = Kind(
    key="medic",
    cost=4,
    pattern=ORTHOGONAL_STEP,
    zone=ORTHOGONAL,
    self_reliant=True,
    hooks=Hooks(turn_start=_shield_friends),
)


def _dashes(position: Position, ninja: Piece) -> list[Action]:
    return pattern_actions(position, ninja, ORTHOGONAL_STEP if ninja.status.curse else _DASH)


NINJA: Final = Kind(
    key="ninja",
    cost=6,
    pattern=ORTHOGONAL_STEP,
    zone=(*ORTHOGONAL, (0, 2), (2, 0), (0, -2), (-2, 0)),
    hooks=Hooks(follow_up=FollowUp(actions=_dashes, limit=1, cooldown=2)),
)


def _infectable(position: Position, parasite: Piece) -> list[Square]:
    near = position.within_aim(parasite, around(parasite.squares))
    return [piece.square for piece in near if piece.is_enemy_of(parasite) and not piece.kind.loyal]


def _infect(effects: Effects, parasite: Piece, square: Square) -> None:
    effects.convert(effects.position.piece_at(square), parasite)


PARASITE: Final = Kind(
    key="parasite",
    cost=6,
    pattern=ORTHOGONAL_STEP,
    zone=EVERY_WAY,
    aim=lines(EVERY_WAY, moves=0),
    hooks=Hooks(
        ability=Ability(
            key="infect",
            targets=_infectable,
            use=_infect,
            requires=(ENEMY, never(lambda target: target.kind.loyal), ADJACENT),
        )
    ),
)

PEACEKEEPER: Final = Kind(
    key="peacekeeper",
    cost=5,
    pattern=lines(ORTHOGONAL, captures=0),
    zone=EVERY_WAY,
    harmless=True,
    pacifies=True,
)

KINDS: Final[tuple[Kind, ...]] = (MEDIC, NINJA, PARASITE, PEACEKEEPER)
