"""What a die lets a seat do, under any house rules."""

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple, get_args

from parlour.errors import InvalidData
from parlour.ludo.board import FINISH, HOME, LOOP_LENGTH, SIDE, START, seen_from
from parlour.text import Message

Tokens = tuple[tuple[int, ...], ...]
"""Each token's progress, by seat. An empty seat has none."""

HouseRule = Literal[
    "safe-cells", "blockades", "three-sixes", "bonus-rolls", "six-to-start", "quick-game"
]
Rules = frozenset[HouseRule]
Obstacle = Literal["home", "overshoot", "blockade", "finished"]

HOUSE_RULES: Final[tuple[HouseRule, ...]] = get_args(HouseRule)
FACES: Final = range(1, 7)
SIX: Final = 6
MOST_SIXES: Final = 2
"""How many in a row are played under Three sixes."""

_STAR: Final = 8
"""How far past each start the other safe cell lies."""


class Move(NamedTuple):
    """A legal move. Tokens are numbered from 1; each capture is a seat and a token."""

    token: int
    origin: int
    target: int
    captures: tuple[tuple[int, int], ...]


def rules_named(names: Iterable[str]) -> Rules:
    """Raises InvalidData for a name that is no house rule."""
    wanted = set(names)
    if unknown := sorted(wanted.difference(HOUSE_RULES)):
        raise InvalidData(Message("ludo-no-such-rule", given=repr(unknown[0]), known=HOUSE_RULES))
    return frozenset(rule for rule in HOUSE_RULES if rule in wanted)


def in_order(rules: Iterable[HouseRule]) -> tuple[HouseRule, ...]:
    return tuple(sorted(set(rules), key=HOUSE_RULES.index))


def first_tokens(rules: Rules) -> tuple[int, ...]:
    return (START, HOME) if "quick-game" in rules else (HOME,) * 4


def entry_faces(rules: Rules) -> tuple[int, ...]:
    return (SIX,) if "six-to-start" in rules else (1, SIX)


def is_safe(progress: int, rules: Rules) -> bool:
    """Whether a loop cell is. The board looks alike from every seat, so any seat's count does."""
    return "safe-cells" in rules and progress % SIDE in (START, _STAR)


def is_blockade(own: tuple[int, ...], progress: int, rules: Rules) -> bool:
    return (
        "blockades" in rules
        and START <= progress < LOOP_LENGTH
        and progress % SIDE != START
        and own.count(progress) > 1
    )


def earns_bonus(move: Move, rules: Rules) -> bool:
    return "bonus-rolls" in rules and (bool(move.captures) or move.target == FINISH)


def is_forfeited(die: int, sixes: int, rules: Rules) -> bool:
    """`sixes` is how many the seat has just played in a row."""
    return die == SIX and sixes >= MOST_SIXES and "three-sixes" in rules


def rolls_again(die: int, move: Move, rules: Rules) -> bool:
    return die == SIX or earns_bonus(move, rules)


def has_won(own: tuple[int, ...]) -> bool:
    return bool(own) and own.count(FINISH) == len(own)


def legal_moves(tokens: Tokens, seat: int, die: int, rules: Rules) -> list[Move]:
    walls = _walls(tokens, seat, rules) if "blockades" in rules else []
    moves = []
    for index, origin in enumerate(tokens[seat]):
        target = START if origin == HOME else origin + die
        if target > FINISH or (origin == HOME and die not in entry_faces(rules)):
            continue
        if walls and any(origin < wall <= target for wall in walls):
            continue
        moves.append(Move(index + 1, origin, target, _captures(tokens, seat, target, rules)))
    return moves


def obstacle(progress: int, die: int) -> Obstacle:
    """What stops a token that has no legal move."""
    if progress == HOME:
        return "home"
    if progress == FINISH:
        return "finished"
    return "overshoot" if progress + die > FINISH else "blockade"


def after(tokens: Tokens, seat: int, move: Move) -> Tokens:
    seats = list(tokens)
    seats[seat] = _placed(seats[seat], move.token, move.target)
    for rival, token in move.captures:
        seats[rival] = _placed(seats[rival], token, HOME)
    return tuple(seats)


def threats_to(tokens: Tokens, seat: int, token: int, rules: Rules) -> list[int]:
    """The seats that could capture that token with one roll."""
    return [
        rival
        for rival in range(len(tokens))
        if rival != seat
        and any(
            (seat, token) in move.captures
            for die in FACES
            for move in legal_moves(tokens, rival, die, rules)
        )
    ]


def _placed(own: tuple[int, ...], token: int, progress: int) -> tuple[int, ...]:
    places = list(own)
    places[token - 1] = progress
    return tuple(places)


def _captures(tokens: Tokens, seat: int, target: int, rules: Rules) -> tuple[tuple[int, int], ...]:
    captures: tuple[tuple[int, int], ...] = ()
    if target >= LOOP_LENGTH or is_safe(target, rules):
        return captures
    for rival, theirs in enumerate(tokens):
        if rival != seat:
            place = seen_from(rival, seat, target)
            for index, progress in enumerate(theirs):
                if progress == place:
                    captures += ((rival, index + 1),)
    return captures


def _walls(tokens: Tokens, seat: int, rules: Rules) -> list[int]:
    """The rivals' blockades, by the seat's own progress."""
    return [
        seen_from(seat, rival, progress)
        for rival, theirs in enumerate(tokens)
        if rival != seat
        for progress in theirs
        if is_blockade(theirs, progress, rules)
    ]
