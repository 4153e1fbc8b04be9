"""A side that plays for a trap, against one that doesn't see it coming.

Ordinary play almost never brings a slow piece to where it wins. So the side plans a few moves as
if the other stood still, and a plan that would set up a win is played out with real replies.
"""

from collections.abc import Iterator
from random import Random
from typing import Final, NamedTuple

from parlour.chess.core.actions import MOVE, NO_ACTION, USE, Action, target_of, verb_of
from parlour.chess.core.check import is_in_check
from parlour.chess.core.moves import candidates, piece_actions
from parlour.chess.core.position import Position
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import advance, is_legal, next_turn, outcomes
from tools.puzzles.casting import BREEDERS, is_advance, serves, spends
from tools.puzzles.judging import is_contest
from tools.puzzles.plausibility import plausible
from tools.puzzles.threats import HOPELESS, PASS, is_open, likely_keys, shortfall, wins_by_itself

_APPROACH_MOVES: Final = 8
_PATIENCE: Final = 2
"""Rounds that may close no escape."""
_TRIES_A_MOVE: Final = 3
_THEMED_PROMISE: Final = 2
_WHIM: Final = 2
_LONG_SHOT_SHARE: Final = 0.05
"""Of the threats that the theme adds nothing to yet, which are followed up all the same."""
_OVERSIGHT: Final = 1_200
"""How much worse than its best the other side's reply may be. It can overlook a loose Queen."""

_Moves = tuple[Action, ...]


class Scheme(NamedTuple):
    moves: _Moves
    end: Position
    """After those moves, with no reply between them."""
    key: Action


def plan(position: Position, theme: str, random: Random) -> Scheme | None:
    """Brings the theme's pieces up until they have a threat, and then closes its escapes."""
    moves: _Moves = ()
    end = position
    for _ in range(_APPROACH_MOVES):
        step = _approach(end, theme, random)
        if step is None:
            return None
        moves, end = (*moves, step[0]), step[1]
        threats = [(shortfall(end, key, theme), key) for key in likely_keys(end, theme)]
        is_long_shot = random.random() < _LONG_SHOT_SHARE
        leads = [(near.lack, key) for near, key in threats if near.matters or is_long_shot]
        lack, key = min(leads, default=(HOPELESS, NO_ACTION))
        if lack < HOPELESS:
            return _closed(position, Scheme(moves, end, key), lack, theme, random)
    return None


def play_out(position: Position, scheme: Scheme, theme: str, random: Random) -> list[Position]:
    """Its end and the turn before, after the best plausible replies that spoil nothing."""
    reached: list[Position] = []
    for index, move in enumerate(scheme.moves):
        _, waiting = random.choice(outcomes(position, move))
        replies = plausible(waiting, _OVERSIGHT)
        ends = (end for reply in replies for _, end in outcomes(waiting, reply))
        unspoilt = _unspoilt(ends, scheme.moves[index + 1 :], scheme.key, theme)
        if scheme.key == PASS:
            # The power is needed only once the threat has been parried.
            pairs = list(unspoilt)
            random.shuffle(pairs)
            unspoilt = iter(sorted(pairs, key=lambda pair: wins_by_itself(pair[1], theme)))
        if (best := next(unspoilt, None)) is None:
            return []
        position = best[0]
        reached.append(position)
    return reached[-2:]


def _unspoilt(
    positions: Iterator[Position], moves: _Moves, key: Action, theme: str
) -> Iterator[tuple[Position, Position]]:
    """Those from which the moves still set up the win, each with where they then lead."""
    for position in positions:
        end = _after_all(position, moves) if position.chaser == NOBODY else None
        if end is not None and is_open(end, key) and shortfall(end, key, theme, 0).lack == 0:
            yield position, end


def _approach(position: Position, theme: str, random: Random) -> tuple[Action, Position] | None:
    """The most promising of a few safe moves: it brings up a star, or hems in the King."""
    actions = candidates(position)
    themed = [each for each in actions if serves(theme, position, each)]
    tried = [
        action
        for some in (actions, themed)
        for action in random.sample(some, min(len(some), _TRIES_A_MOVE))
    ]
    steps = []
    for action in tried:
        if not spends(theme, position, action) and (after := _unanswered(position, action)):
            progress = _THEMED_PROMISE * (action in themed) + is_advance(position, action)
            steps.append((progress - _flights(after) + _WHIM * random.random(), action, after))
    for _, action, after in sorted(steps, key=lambda step: -step[0]):
        if not _hangs(after, action) and is_contest(end := next_turn(after, None)):
            return action, end
    return None


def _closed(
    start: Position, scheme: Scheme, lack: int, theme: str, random: Random
) -> Scheme | None:
    """Takes the changes that most cut its shortfall. One that cuts nothing may prepare the next."""
    idle_rounds = 0
    while lack > 0 and idle_rounds < _PATIENCE:
        before, has_changed = lack, False
        for variant in _variants(start, scheme, theme, random):
            left = shortfall(variant.end, variant.key, theme, lack - has_changed).lack
            if left <= lack - has_changed:
                scheme, lack, has_changed = variant, left, True
            if lack == 0:
                break
        idle_rounds += lack == before
    return scheme if lack == 0 else None


def _variants(start: Position, scheme: Scheme, theme: str, random: Random) -> Iterator[Scheme]:
    """With one more move. Rats never wait, so there it goes before any spawn, or replaces one."""
    moves = scheme.moves
    if theme not in BREEDERS:
        return _between(start, moves, (), scheme.key, theme, random)
    spawns = [index for index, move in enumerate(moves) if verb_of(move) == USE]
    index = spawns[0] if spawns else random.randrange(len(moves))
    later = moves[index:] if spawns else moves[index + 1 :]
    return _between(start, moves[:index], later, scheme.key, theme, random)


def _between(
    start: Position, earlier: _Moves, later: _Moves, key: Action, theme: str, random: Random
) -> Iterator[Scheme]:
    """With each safe move between those."""
    position = _after_all(start, earlier)
    assert position is not None
    actions = candidates(position)
    for action in random.sample(actions, len(actions)):
        after = None if spends(theme, position, action) else _unanswered(position, action)
        if after is None or _hangs(after, action):
            continue
        end = _after_all(next_turn(after, None), later)
        if end is not None and is_open(end, key) and is_contest(end):
            yield Scheme((*earlier, action, *later), end, key)


def _flights(position: Position) -> int:
    king = position.piece_at(position.king_of(position.turn))
    return sum(is_legal(position, action) for action in piece_actions(position, king))


def _unanswered(position: Position, action: Action) -> Position | None:
    """Where it leads, if the other side could then ignore it."""
    after = advance(position, action)
    if after is None or after.has_lost_a_king or after.chaser != NOBODY:
        return None
    return None if is_in_check(after, after.turn) else after


def _hangs(after: Position, action: Action) -> bool:
    """Whether the piece that moved can be taken for nothing."""

    def captures(position: Position) -> Iterator[Position]:
        moves = (each for each in candidates(position) if target_of(each) == target_of(action))
        return filter(None, (advance(position, each) for each in moves if verb_of(each) == MOVE))

    return any(not any(captures(taken)) for taken in captures(after))


def _after_all(position: Position, moves: _Moves) -> Position | None:
    for move in moves:
        after = _unanswered(position, move) if move in candidates(position) else None
        if after is None:
            return None
        position = next_turn(after, None)
    return position
