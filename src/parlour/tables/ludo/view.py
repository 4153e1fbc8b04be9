"""All that the client draws. None of it gives the seed away."""

from dataclasses import dataclass
from typing import Literal

from parlour.ludo import board, bots
from parlour.ludo.board import COLOURS, LOOP_LENGTH, Cell, Colour
from parlour.ludo.game import Game, moves_of, refusal_of, state_of
from parlour.ludo.rules import (
    MOST_SIXES,
    SIX,
    HouseRule,
    Tokens,
    earns_bonus,
    in_order,
    is_blockade,
    is_safe,
)
from parlour.tables.ludo import words
from parlour.tables.ludo.profile import Preferences, Profile, Tally
from parlour.tables.ludo.result import Result, result_of
from parlour.tables.ludo.seating import Player
from parlour.tables.ludo.sitting import Sitting

Phase = Literal["roll", "choose", "bot", "won"]


@dataclass(frozen=True, slots=True)
class Choice:
    """A token that the player may move, and the progress that it would reach."""

    token: int
    target: int
    captures: int
    earns_bonus: bool = False


@dataclass(frozen=True, slots=True)
class Occupant:
    player: Player
    label: str


@dataclass(frozen=True, slots=True)
class Blockade:
    colour: Colour
    cell: Cell


@dataclass(frozen=True, slots=True)
class Marks:
    """The house rules, where they show on the board."""

    safe: tuple[Cell, ...]
    blockades: tuple[Blockade, ...]
    sixes: tuple[bool, ...]
    """Under Three sixes, which of the three the seat on turn has rolled."""


@dataclass(frozen=True, slots=True)
class View:
    phase: Phase
    turn: Colour
    tokens: Tokens
    die: int | None
    choices: tuple[Choice, ...]
    refusals: tuple[str | None, ...]
    """For each token of a person on turn, why it can't move now. Null for one that can."""
    hint: int | None
    is_automatic: bool
    """Whether the table takes the next step by itself, for a bot or by a preference."""
    headline: str
    status: str
    when_automatic: tuple[str, str]
    """The headline and the status to show instead while a step is taken for a person."""
    news: str
    """The part of the status that tells of the last action."""
    badge: str
    instructions: str
    occupants: tuple[Occupant, ...]
    rules: tuple[HouseRule, ...]
    marks: Marks
    result: Result | None
    preferences: Preferences
    tallies: tuple[Tally, ...]


def is_automatic(sitting: Sitting, preferences: Preferences) -> bool:
    if sitting.game.winner:
        return False
    if sitting.on_turn.bot:
        return True
    if sitting.game.die is None:
        return preferences.auto_roll
    return preferences.auto_move and len(bots.distinct(moves_of(sitting.game))) == 1


def view_of(sitting: Sitting, profile: Profile, result: Result | None = None) -> View:
    """Working out a `result` replays the whole game, so one that is known can be passed in."""
    game, seating, phase = sitting.game, sitting.seating, _phase(sitting)
    moves = moves_of(game) if phase == "choose" else []
    wants_hint = profile.preferences.hints and len(bots.distinct(moves)) > 1
    hint = bots.choose(bots.sharp, game, sitting.seed) if wants_hint else None
    own = game.tokens[COLOURS.index(game.turn)] if phase in ("roll", "choose") else ()
    return View(
        phase=phase,
        turn=game.turn,
        tokens=game.tokens,
        die=game.die,
        choices=tuple(
            Choice(move.token, move.target, len(move.captures), earns_bonus(move, game.rules))
            for move in moves
        ),
        refusals=tuple(refusal_of(game, token) for token in range(1, len(own) + 1)),
        hint=hint,
        is_automatic=is_automatic(sitting, profile.preferences),
        headline=words.headline(seating, game),
        status=words.status(seating, game, sitting.news, hint),
        when_automatic=words.automatic(seating, game, sitting.news),
        news=sitting.news,
        badge=words.badge(seating),
        instructions=words.instructions(game.rules),
        occupants=tuple(
            Occupant(player, words.label(seating, player.colour)) for player in seating.players
        ),
        rules=in_order(game.rules),
        marks=_marks(game),
        result=(result or result_of(sitting)) if game.winner else None,
        preferences=profile.preferences,
        tallies=profile.totals,
    )


def _phase(sitting: Sitting) -> Phase:
    if sitting.game.winner:
        return "won"
    if sitting.on_turn.bot:
        return "bot"
    return "choose" if sitting.game.die else "roll"


def _marks(game: Game) -> Marks:
    loop = enumerate(board.path(0)[:LOOP_LENGTH])
    sixes = range(MOST_SIXES + 1) if "three-sixes" in game.rules else ()
    return Marks(
        safe=tuple(cell for progress, cell in loop if is_safe(progress, game.rules)),
        blockades=tuple(
            Blockade(COLOURS[seat], board.path(seat)[progress])
            for seat, own in enumerate(game.tokens)
            for progress in sorted(set(own))
            if is_blockade(own, progress, game.rules)
        ),
        sixes=tuple(index < state_of(game).sixes + (game.die == SIX) for index in sixes),
    )
