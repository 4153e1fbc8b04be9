"""One game of Ludo Loop: whose turn it is, the die, and the tokens."""

from __future__ import annotations

from dataclasses import dataclass

from parlour import chance
from parlour.errors import IllegalAction
from parlour.ludo.board import COLOURS, FINISH, HOME, TOKENS_PER_SEAT, Colour
from parlour.ludo.events import Captured, Event, Moved, Passed, Rolled, Won
from parlour.ludo.rules import FACES, SIX, Move, Tokens, has_won, legal_moves


@dataclass(frozen=True, slots=True)
class GameState:
    """Everything about a game but its seed."""

    tokens: tuple[tuple[int, ...], ...]
    turn: Colour
    die: int | None
    rolls: int


class Game:
    """A game with every token at home and Red to roll. Without a seed, it picks its own."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = chance.new_seed() if seed is None else seed
        self._tokens = [[HOME] * TOKENS_PER_SEAT for _ in COLOURS]
        self._seat = 0
        self._die: int | None = None
        self._moves: list[Move] = []
        self._rolls = 0

    @classmethod
    def from_tokens(cls, tokens: Tokens, turn: str = "red", seed: int | None = None) -> Game:
        """A game with the tokens at the given progress. Raises ValueError if it can't be."""
        _check_tokens(tokens)
        if turn not in COLOURS:
            raise ValueError(f"The turn must be one of {', '.join(COLOURS)}, not {turn!r}.")
        game = cls(seed)
        game._tokens = [list(own) for own in tokens]
        game._seat = COLOURS.index(turn)
        return game

    @classmethod
    def _from_state(cls, state: GameState, seed: int) -> Game:
        game = cls.from_tokens(state.tokens, state.turn, seed)
        if state.die is not None:
            game.roll(state.die)
            if game.die is None:
                raise ValueError(f"No token can play the {state.die} that is waiting.")
        if state.rolls < 0:
            raise ValueError("The number of rolls can't be negative.")
        game._rolls = state.rolls
        return game

    @property
    def tokens(self) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(own) for own in self._tokens)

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
        for colour, own in zip(COLOURS, self._tokens, strict=True):
            if has_won(own):
                return colour
        return None

    def legal(self) -> list[int]:
        """The tokens that can play the die, numbered from 1."""
        return [move.token for move in self._moves]

    def roll(self, die: int | None = None) -> list[Event]:
        """Roll the game's own die, or play the given face. With no legal move the turn passes."""
        self._refuse_if_over()
        if self._die is not None:
            raise IllegalAction(f"The {self._die} must be played before the next roll.")
        if die is None:
            die = FACES[chance.draw(self._seed, "die", self._rolls, len(FACES))]
        elif type(die) is not int or die not in FACES:
            raise IllegalAction(f"A die shows 1 to 6, not {die!r}.")
        self._rolls += 1
        self._moves = legal_moves(self._tokens, self._seat, die)
        events: list[Event] = [Rolled(self.turn, die)]
        if self._moves:
            self._die = die
        else:
            events.append(Passed(self.turn, die))
            self._pass_turn()
        return events

    def move(self, token: int) -> list[Event]:
        """Play the die with a token. Raises IllegalAction, and changes nothing, if it can't."""
        move = self._find_move(token)
        self._tokens[self._seat][move.token - 1] = move.target
        events: list[Event] = [Moved(self.turn, move.token, move.origin, move.target)]
        for seat, victim in move.captures:
            self._tokens[seat][victim - 1] = HOME
            events.append(Captured(COLOURS[seat], victim))
        if has_won(self._tokens[self._seat]):
            events.append(Won(self.turn))
        elif self._die != SIX:
            self._pass_turn()
        self._die, self._moves = None, []
        return events

    def _find_move(self, token: int) -> Move:
        self._refuse_if_over()
        if self._die is None:
            raise IllegalAction("Roll the dice before moving a token.")
        if type(token) is not int or not 1 <= token <= TOKENS_PER_SEAT:
            raise IllegalAction(f"Tokens are numbered 1 to {TOKENS_PER_SEAT}, not {token!r}.")
        for move in self._moves:
            if move.token == token:
                return move
        progress = self._tokens[self._seat][token - 1]
        if progress == HOME:
            raise IllegalAction(f"Token {token} needs a 1 or a 6 to come out.")
        if progress == FINISH:
            raise IllegalAction(f"Token {token} has already finished.")
        raise IllegalAction(f"Token {token} would overshoot the finish.")

    def _refuse_if_over(self) -> None:
        if winner := self.winner:
            raise IllegalAction(f"The game is over: {winner.title()} has won.")

    def _pass_turn(self) -> None:
        self._seat = (self._seat + 1) % len(COLOURS)


# These serve the bots and the table. They stay off the class, all of which is public.


def moves_of(game: Game) -> list[Move]:
    return game._moves


def state_of(game: Game) -> GameState:
    return GameState(game.tokens, game.turn, game.die, game.rolls)


def restore(state: GameState, seed: int) -> Game:
    """The game in that state. Raises ValueError if no game could be."""
    return Game._from_state(state, seed)


def _check_tokens(tokens: Tokens) -> None:
    if len(tokens) != len(COLOURS) or any(len(own) != TOKENS_PER_SEAT for own in tokens):
        raise ValueError("A game has four seats with four tokens each.")
    for own in tokens:
        for progress in own:
            if type(progress) is not int or not HOME <= progress <= FINISH:
                raise ValueError(f"Progress runs from {HOME} to {FINISH}, not {progress!r}.")
    if sum(map(has_won, tokens)) > 1:
        raise ValueError("Only one seat can have finished all its tokens.")
