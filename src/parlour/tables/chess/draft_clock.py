"""The draft's clock. Whoever runs out of time has their army finished for them."""

from collections.abc import Iterator
from random import Random

from parlour.chess import draft
from parlour.chess.ai.drafting.arranging import allowed_arrangement
from parlour.chess.ai.drafting.assistance import fill, random_army
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, PLAYER_NAMES, Side
from parlour.chess.formats import armies
from parlour.tables.chess import blind_draft, draft_order
from parlour.tables.chess.draft_order import Phase, Progress
from parlour.tables.chess.drafting import DraftPhase
from parlour.tables.codec import Tagged
from parlour.text import Message


class DraftTimedOut(Tagged, frozen=True):
    text: Message
    """It names only the side, so it gives away nothing of a hidden army."""


def flag_at(phase: DraftPhase) -> int | None:
    clock = phase.draft_clock
    flags = (clock.flag_at(side) for side in _timed(phase)) if clock else ()
    return min((at for at in flags if at is not None), default=None)


def wake(phase: DraftPhase, now: int, seed: int) -> Progress | None:
    """Charges those who are drafting. None unless any of them has run out of time."""
    if phase.draft_clock is None:
        return None
    timed = _timed(phase)
    clock = phase.draft_clock = phase.draft_clock.counted(timed, now)
    if not (late := [side for side in timed if clock.left[side] == 0]):
        return None
    after: Phase = phase
    finished = []
    for side in late:
        assert isinstance(after, DraftPhase)
        own = blind_draft.facing(after, side)
        allowed = (each for each in _armies(own, seed) if not draft_order.why_not_done(own, each))
        # With none to be found, the draft waits for its player.
        if (army := next(allowed, None)) is not None:
            own.position = army
            after = draft_order.after_army(own, seed)[0]
            finished.append(PLAYER_NAMES[side])
    if not finished:
        return after, []
    return after, [DraftTimedOut(Message("draft-timed-out", side=finished[0], sides=len(finished)))]


def _timed(phase: DraftPhase) -> list[Side]:
    return [side for side in phase.drafters if phase.draft_clock and phase.draft_clock.left[side]]


def _armies(own: DraftPhase, seed: int) -> Iterator[Position]:
    """For the side on turn, those that keep most of what it has drafted first."""
    side, random = own.position.turn, own.random(seed)
    if own.revealed and own.revealed.leeway != "change":
        yield own.position
        first = own.copy()
        first.deploy(BLACK, armies.parse(own.revealed.army))
        yield from _as_it_is_or_rearranged(first.position)
        return
    kept = _within_budget(own.position, side)
    yield from _as_it_is_or_rearranged(fill(kept, side, random))
    yield kept
    yield from _as_it_is_or_rearranged(_dealt(kept, side, random))


def _as_it_is_or_rearranged(setup: Position) -> Iterator[Position]:
    yield setup
    if setup.turn == BLACK and (arranged := allowed_arrangement(setup)) is not None:
        yield arranged


def _within_budget(setup: Position, side: Side) -> Position:
    """Less the pieces that were placed last."""
    kept = setup.copy()
    for piece in sorted(draft.drafted(setup, side), key=lambda piece: -piece.id):
        if kept.points[side] < 0 and not piece.kind.royal:
            draft.erase(kept, side, piece.square)
    return kept


def _dealt(setup: Position, side: Side, random: Random) -> Position:
    bare = setup.copy()
    draft.clear(bare, side)
    return random_army(bare, side, random)
