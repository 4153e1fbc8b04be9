"""The Mutant pack: pieces out of the laboratory."""

from typing import Final

from parlour.chess.core import squares
from parlour.chess.core.actions import JUMP, Action, verb_of
from parlour.chess.core.effects import Effects
from parlour.chess.core.hooks import Ability, FollowUp, Hooks
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import piece_actions
from parlour.chess.core.patterns import KING_STEP, Pattern, jumps, lines, slides
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import DIAGONAL, EVERY_WAY, ORTHOGONAL, SQUARES, Square, Vector
from parlour.chess.core.targets import ADJACENT, FRIEND
from parlour.chess.pieces.standard import PLAIN_PAWN
from parlour.chess.pieces.trickery import is_enemy_subject, stun


def _absorb(effects: Effects, mutant: Piece, victim: Piece) -> None:
    effects.widen(mutant, effects.position.pattern_of(victim), "absorbed", victim)


MUTANT: Final = Kind(key="mutant", cost=5, pattern=KING_STEP, hooks=Hooks(after_capture=_absorb))


def _draughts(vectors: tuple[Vector, ...]) -> Pattern:
    return lines(vectors, captures=0) | jumps(vectors)


def _further_jumps(position: Position, checker: Piece) -> list[Action]:
    return [action for action in piece_actions(position, checker) if verb_of(action) == JUMP]


CHECKER: Final = Kind(
    key="checker",
    cost=2,
    pattern=_draughts(((-1, 1), (1, 1))),
    crowned=_draughts(DIAGONAL),
    hooks=Hooks(follow_up=FollowUp(actions=_further_jumps, limit=len(SQUARES))),
)


def _follow_through(effects: Effects, smasher: Piece, origin: Square) -> None:
    behind = squares.offsets(smasher.square, (squares.heading(origin, smasher.square),))
    effects.splash(smasher, "follow-through", behind, is_enemy_subject)


SMASHER: Final = Kind(
    key="smasher",
    cost=6,
    pattern=slides(ORTHOGONAL, 3),
    hooks=Hooks(on_landing=_follow_through),
)


def _test_subjects(position: Position, scientist: Piece) -> list[Square]:
    near = position.pieces_on(scientist.surroundings)
    return [piece.square for piece in near if piece.side == scientist.side and piece.kind.recruit]


def _mutate(effects: Effects, scientist: Piece, square: Square) -> None:
    effects.transform(effects.position.piece_at(square), MUTANT, "turned")


SCIENTIST: Final = Kind(
    key="scientist",
    cost=5,
    pattern=KING_STEP,
    zone=EVERY_WAY,
    period=4,
    hooks=Hooks(
        ability=Ability(
            key="mutate",
            targets=_test_subjects,
            use=_mutate,
            requires=(FRIEND, PLAIN_PAWN, ADJACENT),
        )
    ),
)


def _slime_captor(effects: Effects, slime: Piece, captor: Piece | None) -> None:
    if captor is not None and not captor.kind.royal:
        stun(effects, captor)


SLIME: Final = Kind(
    key="slime",
    cost=4,
    pattern=KING_STEP,
    hooks=Hooks(when_destroyed=_slime_captor),
)

KINDS: Final[tuple[Kind, ...]] = (MUTANT, CHECKER, SMASHER, SCIENTIST, SLIME)
