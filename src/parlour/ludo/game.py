"""One game of Ludo Loop: whose turn it is, the die, and the tokens."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from parlour import chance
from parlour.errors import IllegalAction
from parlour.ludo.board import COLOURS, FINISH, HOME, Colour
from parlour.ludo.events import Captured, Event, Forfeited, Moved, Passed, Rolled, Won
from parlour.ludo.rules import (
    FACES,
    MOST_SIXES,
    SIX,
    HouseRule,
    Move,
    Rules,
    Tokens,
    after,
    earns_bonus,
    entry_faces,
    first_tokens,
    has_won,
    in_order,
    legal_moves,
    obstacle,
    rules_named,
)


@dataclass(frozen=True, slots=True)
class GameState:
    """Everything about a game but its seed."""

    tokens: Tokens
    turn: Colour
    die: int | None
    rolls: int
    rules: tuple[HouseRule, ...] = ()
    sixes: int = 0
    """How many the seat on turn has played in a row."""


def die_of(seed: int, roll: int) -> int:
    """The face of a game's roll, counted from 0. Nothing else has a say in it."""
    return chance.draw(seed, "die", roll, len(FACES)) + 1


class Game:
    """A game at its start, with the first of its seats to roll. Without a seed, it picks one."""

    def __init__(
        self, seed: int | None = None, *, rules: Iterable[str] = (), seats: Iterable[str] = COLOURS
    ) -> None:
        taken = sorted({_seat_of(colour, "A seat") for colour in seats})
        if len(taken) < 2:
            raise ValueError("A game needs at least two seats.")
        self._seed = chance.new_seed() if seed is None else seed
        self._rules = rules_named(rules)
        self._tokens: Tokens = tuple(
            first_tokens(self._rules) if seat in taken else () for seat in range(len(COLOURS))
        )
        self._seat = taken[0]
        self._die: int | None = None
        self._moves: list[Move] = []
        self._rolls = 0
        self._sixes = 0
        self._winner: Colour | None = None

    @classmethod
    def from_tokens(
        cls,
        tokens: Sequence[Sequence[int]],
        turn: str = "red",
        seed: int | None = None,
        *,
        rules: Iterable[str] = (),
    ) -> Game:
        """A game with the tokens at the given progress. Raises ValueError if it can't be."""
        game = cls(seed, rules=rules)
        game._tokens = tuple(tuple(own) for own in tokens)
        _check_tokens(game._tokens, len(first_tokens(game._rules)))
        game._seat = _seat_of(turn, "The turn")
        if not game._tokens[game._seat]:
            raise ValueError(f"It can't be {turn.title()}'s turn, since that seat is empty.")
        for colour, own in zip(COLOURS, game._tokens, strict=True):
            if has_won(own):
                game._winner = colour
        return game

    @classmethod
    def _from_state(cls, state: GameState, seed: int) -> Game:
        game = cls.from_tokens(state.tokens, state.turn, seed, rules=state.rules)
        if state.rolls < 0 or state.sixes < 0:
            raise ValueError("The number of rolls can't be negative.")
        game._sixes = state.sixes
        if state.die is not None:
            game.roll(state.die)
            if game.die is None:
                raise ValueError(f"No token can play the {state.die} that is waiting.")
        game._rolls = state.rolls
        return game

    @property
    def tokens(self) -> Tokens:
        return self._tokens

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def turn(self) -> Colour:
        return COLOURS[self._seat]

    @property
    def die(self) -> int | None:
        """The roll that waits to be played, if there is one."""
        return self._die

    @property
    def rolls(self) -> int:
        return self._rolls

    @property
    def winner(self) -> Colour | None:
        return self._winner

    def legal(self) -> list[int]:
        """The tokens that can play the die, numbered from 1."""
        return [move.token for move in self._moves]

    def roll(self, die: int | None = None) -> list[Event]:
        """Roll the game's own die, or play the given face. With no legal move the turn passes."""
        self._refuse_if_over()
        if self._die is not None:
            raise IllegalAction(f"The {self._die} must be played before the next roll.")
        if die is None:
            die = die_of(self._seed, self._rolls)
        elif type(die) is not int or die not in FACES:
            raise IllegalAction(f"A die shows 1 to 6, not {die!r}.")
        self._rolls += 1
        colour = self.turn
        if die == SIX and self._sixes >= MOST_SIXES and "three-sixes" in self._rules:
            self._pass_turn()
            return [Rolled(colour, die), Forfeited(colour)]
        self._moves = legal_moves(self._tokens, self._seat, die, self._rules)
        if not self._moves:
            self._pass_turn()
            return [Rolled(colour, die), Passed(colour, die)]
        self._die = die
        return [Rolled(colour, die)]

    def move(self, token: int) -> list[Event]:
        """Play the die with a token. Raises IllegalAction, and changes nothing, if it can't."""
        move = self._find_move(token)
        self._tokens = after(self._tokens, self._seat, move)
        self._sixes = self._sixes + 1 if self._die == SIX else 0
        events: list[Event] = [Moved(self.turn, move.token, move.origin, move.target)]
        for seat, victim in move.captures:
            events.append(Captured(COLOURS[seat], victim))
        if has_won(self._tokens[self._seat]):
            self._winner = self.turn
            events.append(Won(self.turn))
        elif self._die != SIX and not earns_bonus(move, self._rules):
            self._pass_turn()
        self._die, self._moves = None, []
        return events

    def _find_move(self, token: int) -> Move:
        self._refuse_if_over()
        if refusal := refusal_of(self, token):
            raise IllegalAction(refusal)
        return next(move for move in self._moves if move.token == token)

    def _refuse_if_over(self) -> None:
        if self._winner:
            raise IllegalAction(f"The game is over: {self._winner.title()} has won.")

    def _pass_turn(self) -> None:
        self._sixes = 0
        self._seat = (self._seat + 1) % len(COLOURS)
        if not self._tokens[self._seat]:
            self._pass_turn()


# These serve the bots and the table. They stay off the class, all of which is public.


def moves_of(game: Game) -> list[Move]:
    return game._moves


def refusal_of(game: Game, token: int) -> str | None:
    """Why the seat on turn can't move that token now, if it can't."""
    if game.die is None:
        return "Roll the dice before moving a token."
    own = game.tokens[game._seat]
    if type(token) is not int or not 1 <= token <= len(own):
        return f"Tokens are numbered 1 to {len(own)}, not {token!r}."
    if token in game.legal():
        return None
    match obstacle(own[token - 1], game.die):
        case "home":
            faces = " or ".join(f"a {face}" for face in entry_faces(game.rules))
            return f"Token {token} needs {faces} to come out."
        case "finished":
            return f"Token {token} has already finished."
        case "overshoot":
            return f"Token {token} would overshoot the finish."
        case "blockade":
            return f"Token {token} has a blockade in its way."


def state_of(game: Game) -> GameState:
    rules = in_order(game.rules)
    return GameState(game.tokens, game.turn, game.die, game.rolls, rules, game._sixes)


def restore(state: GameState, seed: int) -> Game:
    """The game in that state. Raises ValueError if no game could be."""
    return Game._from_state(state, seed)


def _seat_of(colour: str, what: str) -> int:
    if colour not in COLOURS:
        raise ValueError(f"{what} must be one of {', '.join(COLOURS)}, not {colour!r}.")
    return COLOURS.index(colour)


def _check_tokens(tokens: Tokens, each: int) -> None:
    if len(tokens) != len(COLOURS) or any(len(own) not in (0, each) for own in tokens):
        raise ValueError(f"A game has four seats, with {each} tokens each or none.")
    if sum(map(bool, tokens)) < 2:
        raise ValueError("A game needs at least two seats with tokens.")
    for own in tokens:
        for progress in own:
            if type(progress) is not int or not HOME <= progress <= FINISH:
                raise ValueError(f"Progress runs from {HOME} to {FINISH}, not {progress!r}.")
    if sum(map(has_won, tokens)) > 1:
        raise ValueError("Only one seat can have finished all its tokens.")
