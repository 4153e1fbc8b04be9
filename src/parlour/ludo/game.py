"""One game of Ludo Loop: whose turn it is, the die, and the tokens."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from parlour import chance
from parlour.errors import IllegalAction, InvalidData
from parlour.ludo.board import COLOURS, FINISH, HOME, Colour, name_of
from parlour.ludo.events import Captured, Event, Forfeited, Moved, Passed, Placed, Rolled, Won
from parlour.ludo.rules import (
    FACES,
    SIX,
    Move,
    Rules,
    Tokens,
    after,
    entry_faces,
    first_tokens,
    has_won,
    is_forfeited,
    legal_moves,
    obstacle,
    rolls_again,
    rules_named,
)
from parlour.text import Message


@dataclass(frozen=True, slots=True)
class GameState:
    """Everything about a game but its seed and its house rules."""

    tokens: Tokens
    turn: Colour
    die: int | None
    rolls: int
    sixes: int
    """How many the seat on turn has played in a row."""
    places: tuple[Colour, ...] = ()
    """The seats that have finished, in order, if the game plays on past its winner."""


def die_of(seed: int, roll: int) -> int:
    """The face of a game's roll, counted from 0. Nothing else has a say in it."""
    return chance.draw(seed, "die", roll, len(FACES)) + 1


class Game:
    """A game at its start, with the first of its seats to roll. Without a seed, it picks one.

    It stops at the first win, unless it `plays_on` until only one seat has yet to finish.
    """

    def __init__(
        self,
        seed: int | None = None,
        *,
        rules: Iterable[str] = (),
        seats: Iterable[str] = COLOURS,
        plays_on: bool = False,
    ) -> None:
        taken = sorted({seat_of(colour) for colour in seats})
        if len(taken) < 2:
            raise InvalidData(Message("ludo-too-few-seats"))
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
        self._plays_on = plays_on
        self._places: tuple[Colour, ...] = ()
        self._is_over = False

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
        game._set_up(tokens, turn)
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
        return self._places[0] if self._places else None

    @property
    def places(self) -> tuple[Colour, ...]:
        """The seats that have finished all their tokens, the winner first."""
        return self._places

    @property
    def is_over(self) -> bool:
        return self._is_over

    def legal(self) -> list[int]:
        """The tokens that can play the die, numbered from 1."""
        return [move.token for move in self._moves]

    def roll(self, die: int | None = None) -> list[Event]:
        """Roll the game's own die, or play the given face. With no legal move the turn passes."""
        self._refuse_if_over()
        if self._die is not None:
            raise IllegalAction(Message("ludo-move-first", die=self._die))
        if die is None:
            die = die_of(self._seed, self._rolls)
        elif type(die) is not int or die not in FACES:
            raise IllegalAction(Message("ludo-no-such-face", given=repr(die)))
        self._rolls += 1
        colour = self.turn
        if is_forfeited(die, self._sixes, self._rules):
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
        assert self._die is not None
        self._tokens = after(self._tokens, self._seat, move)
        self._sixes = self._sixes + 1 if self._die == SIX else 0
        events: list[Event] = [Moved(self.turn, move.token, move.origin, move.target)]
        for seat, victim in move.captures:
            events.append(Captured(COLOURS[seat], victim))
        if has_won(self._tokens[self._seat]):
            place = len(self._places) + 1
            events.append(Won(self.turn) if place == 1 else Placed(self.turn, place))
            self._set_places((*self._places, self.turn))
        elif not rolls_again(self._die, move, self._rules):
            self._pass_turn()
        self._die, self._moves = None, []
        return events

    def _set_up(
        self, tokens: Sequence[Sequence[int]], turn: str, places: tuple[Colour, ...] = ()
    ) -> None:
        self._tokens = tuple(tuple(own) for own in tokens)
        _check_tokens(self._tokens, len(first_tokens(self._rules)))
        self._seat = seat_of(turn, "turn")
        if not self._tokens[self._seat]:
            raise InvalidData(Message("ludo-turn-of-empty-seat", colour=name_of(turn)))
        finished = tuple(each for seat, each in enumerate(COLOURS) if has_won(self._tokens[seat]))
        if len(finished) > 1 and not (self._plays_on and places):
            raise InvalidData(Message("ludo-two-winners"))
        if places and sorted(places) != sorted(finished):
            raise InvalidData(Message("ludo-wrong-places"))
        if finished:
            self._set_places(places or finished)

    def _set_places(self, places: tuple[Colour, ...]) -> None:
        self._places = places
        self._is_over = not self._plays_on or len(places) >= sum(map(bool, self._tokens)) - 1
        if not self._is_over and self.turn in places:
            self._pass_turn()

    def _find_move(self, token: int) -> Move:
        self._refuse_if_over()
        if refusal := refusal_of(self, token):
            raise IllegalAction(refusal)
        return next(move for move in self._moves if move.token == token)

    def _refuse_if_over(self) -> None:
        if self._is_over:
            raise IllegalAction(Message("ludo-game-over", winner=name_of(self._places[0])))

    def _pass_turn(self) -> None:
        self._sixes = 0
        self._seat = (self._seat + 1) % len(COLOURS)
        if not self._tokens[self._seat] or self.turn in self._places:
            self._pass_turn()


# These serve the bots and the table. They stay off the class, all of which is public.


def moves_of(game: Game) -> list[Move]:
    return game._moves


def sixes_of(game: Game) -> int:
    return game._sixes


def refusal_of(game: Game, token: int) -> Message | None:
    """Why the seat on turn can't move that token now, if it can't."""
    if game.die is None:
        return Message("ludo-roll-first")
    own = game.tokens[game._seat]
    if type(token) is not int or not 1 <= token <= len(own):
        return Message("ludo-no-such-token", tokens=len(own), given=repr(token))
    if token in game.legal():
        return None
    match obstacle(own[token - 1], game.die):
        case "home":
            faces = tuple(Message("ludo-a-face", face=face) for face in entry_faces(game.rules))
            return Message("ludo-token-at-home", token=token, faces=faces)
        case "finished":
            return Message("ludo-token-finished", token=token)
        case "overshoot":
            return Message("ludo-token-overshoots", token=token)
        case "blockade":
            return Message("ludo-token-blocked", token=token)


def state_of(game: Game) -> GameState:
    places = game.places if game._plays_on else ()
    return GameState(game.tokens, game.turn, game.die, game.rolls, game._sixes, places)


def restore(state: GameState, seed: int, rules: Iterable[str], plays_on: bool = False) -> Game:
    """The game in that state. Raises InvalidData if no game could be."""
    game = Game(seed, rules=rules, plays_on=plays_on)
    if state.rolls < 0 or state.sixes < 0:
        raise InvalidData(Message("ludo-negative-rolls"))
    game._sixes = state.sixes
    game._set_up(state.tokens, state.turn, state.places)
    if state.die is not None:
        game.roll(state.die)
        if game.die is None:
            raise InvalidData(Message("ludo-unplayable-die", die=state.die))
    game._rolls = state.rolls
    return game


def seat_of(colour: str, given_as: str = "seat") -> int:
    """Raises InvalidData for a word that is no colour."""
    if colour not in COLOURS:
        raise InvalidData(
            Message("ludo-no-such-colour", given_as=given_as, known=COLOURS, given=repr(colour))
        )
    return COLOURS.index(colour)


def _check_tokens(tokens: Tokens, each: int) -> None:
    if len(tokens) != len(COLOURS) or any(len(own) not in (0, each) for own in tokens):
        raise InvalidData(Message("ludo-wrong-token-count", tokens=each))
    if sum(map(bool, tokens)) < 2:
        raise InvalidData(Message("ludo-too-few-seats-with-tokens"))
    for own in tokens:
        for progress in own:
            if type(progress) is not int or not HOME <= progress <= FINISH:
                raise InvalidData(
                    Message("ludo-no-such-progress", home=HOME, finish=FINISH, given=repr(progress))
                )
