"""The Piece Creator's piece: a player's design, built into the same record as any other."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final, Literal

from parlour.chess.core.check import pattern_threatens
from parlour.chess.core.effects import Effects
from parlour.chess.core.hooks import Ability, FollowUp, Hooks, Requirement
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import piece_actions
from parlour.chess.core.patterns import ANY_DISTANCE, KNIGHT_LEAP, lines, shortened
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.reactions import capture
from parlour.chess.core.square_sets import SquareSet, only, squares_in
from parlour.chess.core.squares import NOWHERE, Square, Vector, between
from parlour.chess.core.targets import in_the_way, never
from parlour.chess.pieces.standard import QUEEN
from parlour.names import has_controls, is_blank
from parlour.text import Message

KEY: Final = "custom"
RIVAL: Final = "rival"
"""The key of Black's piece, where each player brings one."""
KEYS: Final[tuple[str, str]] = (KEY, RIVAL)
COSTS: Final = range(1, 44)
NAME_LENGTH: Final = 24
EMOJI_LENGTH: Final = 16
"""In code points: one emoji of a family or a flag takes several."""
CHAIN_LIMIT: Final = 3

Direction = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
"""North is forward."""

_VECTORS: Final[dict[Direction, Vector]] = {
    "n": (0, 1),
    "ne": (1, 1),
    "e": (1, 0),
    "se": (1, -1),
    "s": (0, -1),
    "sw": (-1, -1),
    "w": (-1, 0),
    "nw": (-1, 1),
}


@dataclass(frozen=True, slots=True)
class Design:
    name: str = "Dragon"
    emoji: str = "🐉"
    cost: int = 3
    moves: tuple[Direction, ...] = ("n", "e", "s", "w")
    attacks: tuple[Direction, ...] = ("ne", "se", "sw", "nw")
    shots: bool = False
    knight_jumps: bool = False
    chain: bool = False
    aura: bool = False
    promotion: bool = False
    revenge: bool = False

    def __post_init__(self) -> None:
        """Every view carries the design, so an overlong list of directions loses its repeats."""
        for name in ("moves", "attacks"):
            if len(directions := getattr(self, name)) > len(_VECTORS):
                object.__setattr__(self, name, tuple(dict.fromkeys(directions)))


def flaw_in(design: Design) -> Message | None:
    """Why a player can't save this design, if they can't."""
    if is_blank(design.name):
        return Message("design-needs-name")
    if is_blank(design.emoji):
        return Message("design-needs-emoji")
    return why_unplayable(design)


def why_unplayable(design: Design) -> Message | None:
    """Less strict than `flaw_in`, since a blank name must not keep a saved game from opening."""
    texts = (("name", design.name, NAME_LENGTH), ("emoji", design.emoji, EMOJI_LENGTH))
    for part, text, limit in texts:
        if len(text) > limit:
            return Message("design-too-long", part=part, limit=limit)
        if has_controls(text):
            return Message("design-has-controls", part=part)
    if design.cost not in COSTS:
        return Message("design-cost-out-of-range", least=COSTS[0], most=COSTS[-1])
    if not (design.moves or design.attacks or design.knight_jumps):
        return Message("design-needs-move")
    return None


@lru_cache(maxsize=32)
def build(design: Design, key: str = KEY) -> Kind:
    attacks = _vectors(design.attacks)
    pattern = lines(_vectors(design.moves), captures=0) | lines(attacks, moves=0)
    return Kind(
        key=key,
        name=Message("kind-custom", name=design.name),
        rule=_rule(design),
        cost=design.cost,
        pattern=pattern | KNIGHT_LEAP if design.knight_jumps else pattern,
        zone=_zone(design),
        zone_label=Message("kind-custom-zone" if design.shots else "kind-chainer-zone"),
        caution="kind-chainer-caution",
        lives=int(design.revenge),
        promotion=QUEEN if design.promotion else None,
        freezes=design.aura,
        aim=lines(attacks, moves=0, captures=ANY_DISTANCE) if design.shots else None,
        hooks=Hooks(
            threatens=_threatens if design.shots else None,
            ability=_SHOOT if design.shots else None,
            follow_up=FollowUp(actions=piece_actions, limit=CHAIN_LIMIT) if design.chain else None,
        ),
    )


def _vectors(directions: tuple[Direction, ...]) -> tuple[Vector, ...]:
    return tuple(vector for direction, vector in _VECTORS.items() if direction in directions)


def _zone(design: Design) -> tuple[Vector, ...]:
    if design.shots:
        fire = _vectors(design.attacks)
        return tuple((x * far, y * far) for x, y in fire for far in range(1, 8))
    return tuple(_VECTORS.values()) if design.aura else ()


def _line_of_fire(shooter: Piece, blocked: SquareSet) -> SquareSet:
    """The squares that its shots reach, when those squares stop them."""
    aim = shooter.form.aim
    assert aim is not None
    fan = (shortened(aim) if shooter.is_cursed else aim).fan(shooter.side, shooter.square)
    return fan.attacks(blocked)


def _in_range(position: Position, shooter: Piece) -> list[Square]:
    fire = _line_of_fire(shooter, position.occupied | position.walls())
    in_sight = position.within_aim(shooter, fire)
    return [piece.square for piece in in_sight if shooter.may_capture(piece)]


def _threatens(position: Position, shooter: Piece, king: Square) -> bool:
    fire = _line_of_fire(shooter, position.occupied | position.walls())
    return fire & only(king) != 0 or pattern_threatens(position, shooter, king)


def _shoot(effects: Effects, shooter: Piece, square: Square) -> None:
    capture(effects, shooter, [effects.position.piece_at(square)], NOWHERE, "shot")


def _is_in_line(shooter: Piece, target: Piece) -> bool:
    return _line_of_fire(shooter, 0) & target.squares != 0


def _what_is_in_the_way(position: Position, shooter: Piece, square: Square) -> Message | None:
    target = position.piece_at(square)
    # A large piece may be in range by another of its squares.
    if target.square in _in_range(position, shooter):
        return None
    for far in squares_in(_line_of_fire(shooter, 0) & target.squares):
        for other in position.pieces_on(between(shooter.square, far)):
            if other is not target:
                return in_the_way(other)
    return None


_SHOOT: Final = Ability(
    key="shoot",
    is_announced=False,
    targets=_in_range,
    use=_shoot,
    requires=(
        Requirement(lambda user, target: target.side != user.side, "kind-custom-own-side"),
        never(lambda target: target.kind.royal),
        Requirement(_is_in_line, "kind-custom-out-of-line"),
    ),
    why_not=_what_is_in_the_way,
)


def _rule(design: Design) -> tuple[Message, ...]:
    sentences = (
        (bool(design.moves), Message("kind-custom-moves", ways=len(set(design.moves)))),
        (bool(design.attacks), Message("kind-custom-attacks", ways=len(set(design.attacks)))),
        (design.shots and bool(design.attacks), Message("kind-custom-shots")),
        (design.knight_jumps, Message("kind-custom-knight-jumps")),
        (design.chain, Message("kind-custom-chain")),
        (design.aura, Message("kind-custom-aura")),
        (design.promotion, Message("kind-custom-promotion")),
        (design.revenge, Message("kind-custom-revenge")),
    )
    return tuple(sentence for applies, sentence in sentences if applies)
