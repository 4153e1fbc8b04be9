"""All that a page draws. None of it gives the seed away."""

from functools import cache
from typing import Literal

from parlour.ludo import board, bots
from parlour.ludo.board import COLOURS, LOOP_LENGTH, Cell, Colour
from parlour.ludo.bots import BotName
from parlour.ludo.game import Game, moves_of, refusal_of, sixes_of
from parlour.ludo.rules import (
    MOST_SIXES,
    SIX,
    HouseRule,
    Move,
    Rules,
    Tokens,
    after,
    earns_bonus,
    in_order,
    is_blockade,
    is_safe,
    threats_to,
)
from parlour.tables.codec import Data
from parlour.tables.ludo import status
from parlour.tables.ludo.players import Players
from parlour.tables.ludo.result import Result
from parlour.tables.ludo.status import Prompt, Sentences
from parlour.text import Message, Text


class Player(Data, frozen=True):
    colour: Colour
    bot: BotName | None
    name: str
    """As it was typed, if one was."""
    title: Text
    label: Message


class Blockade(Data, frozen=True):
    colour: Colour
    cell: Cell


class Marks(Data, frozen=True):
    """The house rules, where they show on the board."""

    safe: tuple[Cell, ...]
    blockades: tuple[Blockade, ...]
    sixes: tuple[bool, ...]
    """Under Three sixes, which of the three the seat on turn has rolled."""


class View(Data, frozen=True):
    turn: Colour
    tokens: Tokens
    die: int | None
    last_action: Sentences
    badge: Message
    instructions: Message
    players: tuple[Player, ...]
    rules: tuple[HouseRule, ...]
    marks: Marks
    places: tuple[Colour, ...]
    """The seats that have finished, the winner first."""
    result: Result | None


class Choice(Data, frozen=True):
    """A token that the player may move, and the progress that it would reach."""

    token: int
    target: int
    captures: int
    earns_bonus: bool = False
    threats: tuple[Colour, ...] = ()
    """The seats that could capture it there with one roll."""


class PrivateView(Data, frozen=True):
    phase: Literal["roll", "choose", "wait", "won"]
    prompt: Prompt
    automatic: Prompt | None = None
    """What to say instead, if the page takes this step for its player. Null if it can't."""
    choices: tuple[Choice, ...] = ()
    refusals: tuple[Message | None, ...] = ()
    """For each token of a person on turn, why it can't move now. Null for one that can."""
    forced: int | None = None
    """The token to move, if there is only one distinct move."""
    hint: int | None = None


def view_of(players: Players, game: Game, last_action: Sentences, result: Result | None) -> View:
    return View(
        turn=game.turn,
        tokens=game.tokens,
        die=game.die,
        last_action=last_action,
        badge=status.badge(players),
        instructions=status.instructions(game.rules),
        players=tuple(
            Player(
                colour,
                players.bot(colour),
                players[colour].name,
                players.title(colour),
                players.label(colour),
            )
            for colour in players.colours
        ),
        rules=in_order(game.rules),
        marks=_marks(game),
        places=game.places,
        result=result,
    )


def private_view_of(
    seat: str | None, players: Players, game: Game, last_action: Sentences, hint: int | None
) -> PrivateView:
    """Of a game that isn't over."""
    if seat != game.turn or players[game.turn].bot:
        return PrivateView("wait", status.waiting(players, game, last_action))
    own = game.tokens[COLOURS.index(game.turn)]
    refusals = tuple(refusal_of(game, token) for token in range(1, len(own) + 1))
    if game.die is None:
        return PrivateView("roll", *status.to_roll(players, game, last_action), refusals=refusals)
    moves = moves_of(game)
    choices = tuple(_choice_of(game, move) for move in moves)
    asking, moving = status.to_choose(players, game)
    if len(bots.distinct(moves)) == 1:
        return PrivateView("choose", asking, moving, choices, refusals, forced=moves[0].token)
    return PrivateView("choose", asking, None, choices, refusals, hint=hint)


def _choice_of(game: Game, move: Move) -> Choice:
    seat, rules = COLOURS.index(game.turn), game.rules
    rivals = threats_to(after(game.tokens, seat, move), seat, move.token, rules)
    threats = tuple(COLOURS[rival] for rival in rivals)
    return Choice(move.token, move.target, len(move.captures), earns_bonus(move, rules), threats)


def _marks(game: Game) -> Marks:
    sixes = range(MOST_SIXES + 1) if "three-sixes" in game.rules else ()
    return Marks(
        safe=_safe_cells(game.rules),
        blockades=_blockades(game) if "blockades" in game.rules else (),
        sixes=tuple(index < sixes_of(game) + (game.die == SIX) for index in sixes),
    )


@cache
def _safe_cells(rules: Rules) -> tuple[Cell, ...]:
    loop = enumerate(board.path(0)[:LOOP_LENGTH])
    return tuple(cell for progress, cell in loop if is_safe(progress, rules))


def _blockades(game: Game) -> tuple[Blockade, ...]:
    return tuple(
        Blockade(COLOURS[seat], board.path(seat)[progress])
        for seat, own in enumerate(game.tokens)
        for progress in sorted(set(own))
        if is_blockade(own, progress, game.rules)
    )
