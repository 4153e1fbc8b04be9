"""Which candidates join the set: the best of each theme, in the right mix, and no two alike."""

from collections import Counter
from typing import Final

from msgspec.structs import asdict

from parlour.chess.draft import first_turn
from parlour.content.puzzles import GRADES, THEMES, Puzzle
from tools.puzzles.judging import Candidate
from tools.puzzles.likeness import Look, look_of, mating_pattern
from tools.puzzles.lines import lines_of
from tools.puzzles.records import Mined, Released
from tools.puzzles.solving import solve
from tools.puzzles.starts import Start

_LENGTH_SHARES: Final = {1: 0.28, 2: 0.53, 3: 0.19}
_MOST_SHARES: Final = 2
"""No theme gets more than this many times an even share."""
_MIX_WEIGHT: Final = 0.4
"""Appeal, for each puzzle that a length or a grade lacks."""


def select(released: list[Released], games: list[Mined], total: int) -> list[Released]:
    """Those to add. The themes take turns, and the one with the fewest candidates starts."""
    chosen, looks = list(released), [look_at(puzzle) for puzzle in released]
    pools: dict[str, list[tuple[int, Candidate]]] = {theme: [] for theme in THEMES}
    for game in games:
        for candidate in game.candidates:
            pools[candidate.puzzle.themes[0]].append((game.number, candidate))
    while len(chosen) < total and any(pools.values()):
        held = Counter(puzzle.themes[0] for puzzle in chosen)
        theme = min(filter(pools.get, pools), key=lambda each: (held[each], len(pools[each])))
        if held[theme] >= _MOST_SHARES * total / len(THEMES):
            break
        if pick := _take_best(pools[theme], chosen, looks):
            chosen.append(pick[0])
            looks.append(pick[1])
    # An id is a hash, so this mixes the themes and the grades for the daily challenge.
    return sorted(chosen[len(released) :], key=lambda puzzle: puzzle.id)


def look_at(puzzle: Puzzle) -> Look:
    setup = Start.of(puzzle).set_up()
    position = first_turn(setup, setup.turn)
    win = solve(position)
    assert win is not None
    return look_of(setup, mating_pattern(puzzle.themes[0], lines_of(position, win)[0]))


def appeal(candidate: Candidate) -> float:
    """One solution, a close game, something to see through, and a cheap proof."""
    traits = candidate.traits
    surprise = traits.is_quiet + 1.5 * traits.is_sacrifice + traits.has_follow_up
    imbalance = max(0, candidate.lead - 100) / 150 + max(0, -candidate.lead - 600) / 400
    faults = 6 * (candidate.ways - 1) + imbalance + candidate.nodes / 75_000
    return surprise + min(traits.decoys, 6) / 3 + 0.5 * len(candidate.puzzle.themes) - faults


def _take_best(
    pool: list[tuple[int, Candidate]], chosen: list[Released], looks: list[Look]
) -> tuple[Released, Look] | None:
    """Whatever it tries leaves the pool, since one that is refused now always would be."""
    lengths = Counter(puzzle.wins_in for puzzle in chosen)
    grades = Counter(puzzle.grade for puzzle in chosen)
    theme = pool[0][1].puzzle.themes[0]
    own_lengths = Counter(puzzle.wins_in for puzzle in chosen if puzzle.themes[0] == theme)

    def merit(entry: tuple[int, Candidate]) -> float:
        puzzle = entry[1].puzzle
        share = _LENGTH_SHARES[puzzle.wins_in]
        lack = share * len(chosen) - lengths[puzzle.wins_in]
        lack += (len(chosen) / len(GRADES) - grades[puzzle.grade]) / 2
        own_lack = share * own_lengths.total() - own_lengths[puzzle.wins_in]
        return appeal(entry[1]) + _MIX_WEIGHT * lack + own_lack

    pool.sort(key=merit)
    games, ids = {puzzle.game for puzzle in chosen}, {puzzle.id for puzzle in chosen}
    while pool:
        game, candidate = pool.pop()
        if game not in games and candidate.puzzle.id not in ids:
            look = look_of(Start.of(candidate.puzzle).set_up(), candidate.mate)
            if not any(map(look.is_like, looks)):
                return Released(**asdict(candidate.puzzle), game=game), look
    return None
