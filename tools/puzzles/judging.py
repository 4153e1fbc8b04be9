"""Whether a position makes a puzzle."""

from typing import Final

import msgspec

from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.transpositions import key_of
from parlour.chess.core.endings import result_of
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYERS
from parlour.chess.core.turn import legal_actions, outcomes
from parlour.chess.draft import first_turn
from parlour.chess.formats.notation import action_text
from parlour.content.puzzles import Puzzle
from parlour.errors import InvalidData
from tools.puzzles.grading import Traits, traits_of
from tools.puzzles.likeness import mating_pattern
from tools.puzzles.lines import Line, lines_of
from tools.puzzles.solving import Win, has_lucky_rival, solve
from tools.puzzles.starts import Start
from tools.puzzles.themes import themes_of

MOST_LEAD: Final = 900
"""The winner's, in hundredths of a Pawn."""
LEAST_ARMY: Final = 4
"""Pieces on each side, with the King."""
LEAST_CHOICE: Final = 6
MOST_SOLUTIONS: Final = 3
"""Actions that lead to the same position count as one."""
LUCKY_THEMES: Final = ("bear", "transmuter")
"""Only these may have a chance step on the way."""


class Candidate(msgspec.Struct, frozen=True):
    """A sound puzzle, with what decides whether it is chosen."""

    puzzle: Puzzle
    traits: Traits
    mate: str
    lead: int
    ways: int
    """Its different solutions."""
    nodes: int


def is_contest(position: Position) -> bool:
    """Whether both sides still have an army, and the side to move isn't far ahead."""
    has_armies = all(len(position.pieces_of(side)) >= LEAST_ARMY for side in PLAYERS)
    return has_armies and FITTED.material(position, position.turn) <= MOST_LEAD


def judge(start: Start) -> Candidate | None:
    try:
        setup = start.set_up()
    except InvalidData:
        # A stun that the layout lost may have been all that kept a King out of check.
        return None
    position = first_turn(setup, setup.turn)
    if result_of(position) or not is_contest(position):
        return None
    win = solve(position) if len(legal_actions(position)) >= LEAST_CHOICE else None
    if win is None or (ways := _ways(position, win)) > MOST_SOLUTIONS:
        return None
    lines = lines_of(position, win)
    themes = themes_of(setup, win.turns, lines)
    if any(map(_has_luck, lines)):
        lucky = [theme for theme in themes if theme in LUCKY_THEMES]
        themes = tuple(dict.fromkeys([*lucky, *themes])) if lucky else ()
    if not themes or has_lucky_rival(position, win):
        return None
    traits = traits_of(position, win, lines)
    solutions = tuple(sorted(action_text(position, action) for action in win.actions))
    puzzle = Puzzle(start.id, *start, win.turns, solutions, themes, traits.grade)
    lead = FITTED.material(position, position.turn)
    return Candidate(puzzle, traits, mating_pattern(themes[0], lines[0]), lead, ways, win.nodes)


def _ways(position: Position, win: Win) -> int:
    return len({key_of(outcomes(position, action)[0][1]) for action in win.actions})


def _has_luck(line: Line) -> bool:
    """In the winner's actions, or in any reply that the defender has on the way."""
    winner = line[0].before.turn
    return any(
        len(outcomes(step.before, action)) > 1
        for step in line
        for action in ([step.action] if step.before.turn == winner else legal_actions(step.before))
    )
