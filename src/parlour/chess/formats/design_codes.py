"""A custom piece's design as letters and digits, to go in an army's code."""

import base64
from typing import Final, get_args

from parlour.chess.pieces.custom import Design, Direction, flaw_in
from parlour.errors import InvalidData
from parlour.names import without_direction_marks

_DIRECTIONS: Final[tuple[Direction, ...]] = get_args(Direction)
_ABILITIES: Final = ("shots", "knight_jumps", "chain", "aura", "promotion", "revenge")


def pack(design: Design) -> str:
    """In Base32, so that case doesn't matter: four bytes, then the emoji and the name as lines."""
    abilities = tuple(name for name in _ABILITIES if getattr(design, name))
    ways = (_bits(design.moves, _DIRECTIONS), _bits(design.attacks, _DIRECTIONS))
    data = bytes((design.cost, *ways, _bits(abilities, _ABILITIES)))
    data += f"{design.emoji}\n{design.name}\n".encode()
    return base64.b32encode(data).decode().rstrip("=").lower()


def unpack(text: str) -> Design:
    """Raises ValueError if it is damaged or cut short."""
    data = base64.b32decode(text + "=" * (-len(text) % 8), casefold=True)
    cost, moves, attacks, abilities = data[:4]
    emoji, name, _ = without_direction_marks(data[4:].decode()).split("\n")
    switches = {ability: bool(abilities >> bit & 1) for bit, ability in enumerate(_ABILITIES)}
    design = Design(name, emoji, cost, _directions(moves), _directions(attacks), **switches)
    if flaw := flaw_in(design):
        raise InvalidData(flaw)
    return design


def is_same(one: Design | None, other: Design | None) -> bool:
    """The order of the directions doesn't matter."""
    return pack(one) == pack(other) if one and other else one is other


def _bits(chosen: tuple[str, ...], among: tuple[str, ...]) -> int:
    return sum(1 << bit for bit, each in enumerate(among) if each in chosen)


def _directions(bits: int) -> tuple[Direction, ...]:
    return tuple(each for bit, each in enumerate(_DIRECTIONS) if bits >> bit & 1)
