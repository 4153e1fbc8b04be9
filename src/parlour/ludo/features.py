"""What the Sharp bot notices in a position. Its score is these figures, each times a weight.

A token's `way` is the share of the loop behind it, and its `stake` is that squared. A seat's
`lead` is the share of its tokens that have left the loop for good.
"""

from typing import Final, NamedTuple

from parlour.ludo.board import FINISH, HOME, LOOP_LENGTH, SIDE, START, seen_from
from parlour.ludo.rules import SIX, Rules, Tokens, entry_faces, is_blockade, is_safe

_CLOSE: Final = 9
"""In cells: a gap that two rolls will most likely close."""


class Standing(NamedTuple):
    """How far the seat's own tokens have come."""

    out: float
    way: float
    stake: float
    stake_squared: float
    best_stake: float
    stake_by_lead: float
    starts_passed: float
    in_lane: float
    finished: float
    lane_left: float
    """Rolls that can be spent in the lane leave the other tokens where they are."""
    finished_at_the_end: float
    """Counts once no token has the loop ahead of it."""


class Tempo(NamedTuple):
    """How much use its next rolls will be."""

    rolls_again: float
    idle_faces: float
    """The share of faces that no token could play."""
    forced_stake: float
    """That of a token which is alone in play, and so must take every roll."""
    run_squared: float
    """A seat's `run` is the share of its whole race that is behind it."""


class Shelter(NamedTuple):
    """Its tokens on safe cells and in blockades."""

    safe: float
    safe_stake: float
    safe_and_chased: float
    """Rivals close behind, which have to pass it."""
    blockades: float
    blockade_stake: float
    held_up: float
    """The stakes of the rivals close behind a blockade."""


class Danger(NamedTuple):
    """What threatens them."""

    risk: float
    """The chance of being hit before the next turn."""
    risk_by_way: float
    risk_by_stake: float
    risk_by_lead: float
    risk_with_a_roll_left: float
    close_behind: float
    far_behind: float
    close_ahead: float
    far_ahead: float
    waiting_behind: float
    """Starts just passed, from which a token could come out."""
    waiting_ahead: float


class Prey(NamedTuple):
    """What they threaten."""

    targets: float
    """The chance of hitting each rival token with the next roll."""
    target_stake: float
    target_threat: float
    target_with_a_roll_left: float
    prey_ahead: float
    """Out of one roll's reach, but within two."""
    prey_coming: float
    """It has yet to pass a token, which can then hit it from behind."""
    threat_nearby: float


class Rivals(NamedTuple):
    """How far the other seats have come."""

    rivals_out: float
    rivals_way: float
    rivals_stake: float
    rivals_stake_squared: float
    rivals_way_by_lead: float
    rivals_threat: float
    """Stakes, counting most for a seat that is about to win."""
    rivals_lead: float
    rivals_best_lead: float
    rivals_run_squared: float
    rivals_best_run: float
    """Cubed, so that it counts most near the end."""


NAMES: Final = (
    Standing._fields
    + Tempo._fields
    + Shelter._fields
    + Danger._fields
    + Prey._fields
    + Rivals._fields
)


def measure(tokens: Tokens, seat: int, rules: Rules, rolls_again: bool = False) -> list[float]:
    """The features of the position for `seat`, in the order of NAMES."""
    leads = [_lead(own) for own in tokens]
    return [
        *_standing(tokens[seat], leads[seat]),
        *_tempo(tokens[seat], rules, rolls_again),
        *_shelter(tokens, seat, rules),
        *_danger(tokens, seat, rules, leads[seat], rolls_again),
        *_prey(tokens, seat, rules, leads, rolls_again),
        *_rivals(tokens, seat, leads),
    ]


def score(weights: list[float], features: list[float]) -> float:
    total = 0.0
    for weight, feature in zip(weights, features, strict=False):
        total += weight * feature
    return total


def _lead(own: tuple[int, ...]) -> float:
    past = 0
    for progress in own:
        past += progress >= LOOP_LENGTH
    return past / len(own) if own else 0.0


def _run(own: tuple[int, ...]) -> float:
    cells = 0
    for progress in own:
        cells += progress - HOME
    return cells / (len(own) * (FINISH - HOME)) if own else 0.0


def _standing(own: tuple[int, ...], lead: float) -> Standing:
    out = ways = stakes = squares = best = starts = in_lane = finished = left = 0.0
    for progress in own:
        if progress == FINISH:
            finished += 1
        elif progress >= LOOP_LENGTH:
            in_lane += 1
            left += (FINISH - progress) / SIX
        elif progress != HOME:
            way = progress / LOOP_LENGTH
            stake = way * way
            out += 1
            ways += way
            stakes += stake
            squares += stake * stake
            best = max(best, stake)
            starts += max(0, progress - 1) // SIDE / 3
    at_the_end = finished if lead == 1 else 0.0
    return Standing(
        out, ways, stakes, squares, best, stakes * lead, starts, in_lane, finished, left, at_the_end
    )


def _tempo(own: tuple[int, ...], rules: Rules, rolls_again: bool) -> Tempo:
    reach = in_play = last = 0
    for progress in own:
        if START <= progress < FINISH:
            reach = max(reach, min(SIX, FINISH - progress))
            in_play, last = in_play + 1, progress
    usable = reach
    if HOME in own:
        for face in entry_faces(rules):
            usable += face > reach
    way = last / LOOP_LENGTH if in_play == 1 and last < LOOP_LENGTH else 0.0
    run = _run(own)
    return Tempo(float(rolls_again), 1 - usable / SIX, way * way, run * run)


def _shelter(tokens: Tokens, seat: int, rules: Rules) -> Shelter:
    own = tokens[seat]
    safe = safe_stake = chased = blockades = blockade_stake = held_up = 0.0
    if "safe-cells" in rules or "blockades" in rules:
        for progress in own:
            if not START <= progress < LOOP_LENGTH:
                continue
            way = progress / LOOP_LENGTH
            if is_safe(progress, rules):
                safe += 1
                safe_stake += way * way
                chased += _stakes_behind(tokens, seat, progress)
            if is_blockade(own, progress, rules):
                blockades += 1
                blockade_stake += way * way
                held_up += _stakes_behind(tokens, seat, progress)
    return Shelter(safe, safe_stake, chased, blockades, blockade_stake, held_up)


def _stakes_behind(tokens: Tokens, seat: int, progress: int) -> float:
    stakes = 0.0
    for rival, theirs in enumerate(tokens):
        if rival != seat:
            place = seen_from(rival, seat, progress)
            for other in theirs:
                if other >= START and 0 <= place - other <= _CLOSE:
                    way = other / LOOP_LENGTH
                    stakes += way * way
    return stakes


def _danger(tokens: Tokens, seat: int, rules: Rules, lead: float, rolls_again: bool) -> Danger:
    own = tokens[seat]
    risks = by_way = by_stake = close_behind = far_behind = close_ahead = far_ahead = 0.0
    waiting_behind = waiting_ahead = 0.0
    for progress in own:
        if not START <= progress < LOOP_LENGTH or _is_sheltered(own, progress, rules):
            continue
        way = progress / LOOP_LENGTH
        stake = way * way
        exposure, unhit = stake / SIX, 1.0
        for rival, theirs in enumerate(tokens):
            if rival == seat:
                continue
            place = seen_from(rival, seat, progress)
            unhit *= 1 - _chance_of_hit(theirs, place, rules)
            if HOME in theirs:
                waiting_behind += exposure * (place <= _CLOSE)
                waiting_ahead += exposure * (place >= LOOP_LENGTH - SIX)
            for other in theirs:
                if not START <= other < LOOP_LENGTH:
                    continue
                behind, ahead = place - other, seen_from(seat, rival, other) - progress
                close_behind += exposure * (0 < behind <= _CLOSE)
                far_behind += exposure * (_CLOSE < behind <= 2 * _CLOSE)
                close_ahead += exposure * (0 < ahead <= SIX)
                far_ahead += exposure * (SIX < ahead <= 2 * SIX)
        risk = 1 - unhit
        risks += risk
        by_way += risk * way
        by_stake += risk * stake
    return Danger(
        risks,
        by_way,
        by_stake,
        by_stake * lead,
        by_stake * rolls_again,
        close_behind,
        far_behind,
        close_ahead,
        far_ahead,
        waiting_behind,
        waiting_ahead,
    )


def _prey(tokens: Tokens, seat: int, rules: Rules, leads: list[float], rolls_again: bool) -> Prey:
    own = tokens[seat]
    targets = stakes = threats = ahead = coming = nearby = 0.0
    for rival, theirs in enumerate(tokens):
        if rival == seat:
            continue
        for other in theirs:
            if not START <= other < LOOP_LENGTH:
                continue
            place = seen_from(seat, rival, other)
            way = other / LOOP_LENGTH
            stake, urgency = way * way, leads[rival] * leads[rival]
            hit = 0.0 if _is_sheltered(theirs, other, rules) else _chance_of_hit(own, place, rules)
            targets += hit
            stakes += hit * stake
            threats += hit * stake * urgency
            for progress in own:
                if START <= progress < LOOP_LENGTH:
                    is_ahead = SIX < place - progress <= 2 * SIX
                    is_coming = 0 < seen_from(rival, seat, progress) - other <= 2 * SIX
                    ahead += is_ahead * stake / SIX
                    coming += is_coming * stake / SIX
                    nearby += (is_ahead or is_coming) * stake * urgency / SIX
    return Prey(targets, stakes, threats, stakes * rolls_again, ahead, coming, nearby)


def _is_sheltered(own: tuple[int, ...], progress: int, rules: Rules) -> bool:
    return is_safe(progress, rules) or is_blockade(own, progress, rules)


def _chance_of_hit(theirs: tuple[int, ...], place: int, rules: Rules) -> float:
    """That a seat can land on its own progress `place` with one roll, or with a 6 and another."""
    faces = after_six = 0
    for progress in theirs:
        gap = place - progress
        if progress == HOME:
            if place == START:
                for face in entry_faces(rules):
                    faces |= 1 << face
            elif place <= SIX:
                after_six |= 1 << place
        elif 0 < gap <= SIX:
            faces |= 1 << gap
        elif SIX < gap <= 2 * SIX:
            after_six |= 1 << (gap - SIX)
    if not faces and not after_six:
        return 0.0
    second = 0 if faces >> SIX else (faces | after_six).bit_count()
    return (faces.bit_count() + second / SIX) / SIX


def _rivals(tokens: Tokens, seat: int, leads: list[float]) -> Rivals:
    out = ways = stakes = squares = by_lead = threat = total = best = runs = best_run = 0.0
    for rival, theirs in enumerate(tokens):
        if rival == seat:
            continue
        lead = leads[rival]
        total += lead
        best = max(best, lead * lead)
        run = _run(theirs)
        runs += run * run
        best_run = max(best_run, run * run * run)
        for progress in theirs:
            if START <= progress < LOOP_LENGTH:
                way = progress / LOOP_LENGTH
                stake = way * way
                out += 1
                ways += way
                stakes += stake
                squares += stake * stake
                by_lead += way * lead
                threat += stake * lead * lead
    return Rivals(out, ways, stakes, squares, by_lead, threat, total, best, runs, best_run)
