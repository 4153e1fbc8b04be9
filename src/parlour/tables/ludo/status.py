"""What the table says, which follows who is playing and by what rules."""

from functools import cache

from parlour.ludo.board import COLOURS, FINISH, HOME, name_of
from parlour.ludo.events import Captured, Event, Forfeited, Moved, Passed, Placed, Won
from parlour.ludo.game import Game
from parlour.ludo.rules import SIX, Rules, entry_faces, obstacle
from parlour.tables.codec import Data
from parlour.tables.ludo.players import Players
from parlour.text import Message

Sentences = tuple[Message, ...]


class Prompt(Data, frozen=True):
    """What a page says beside the die."""

    headline: Message
    status: Sentences


def badge(players: Players) -> Message:
    people, bots = players.people, len(players.seats) - len(players.people)
    if len(people) == 1:
        return Message("ludo-badge-alone", who=players.name(people[0].colour), bots=bots)
    return Message("ludo-badge", people=len(people), bots=bots)


@cache
def instructions(rules: Rules) -> Message:
    return Message("ludo-instructions", faces=_entry_faces(rules))


def won(players: Players, game: Game, last_action: Sentences) -> Prompt:
    assert game.winner
    if players.is_you(game.winner):
        last_action = (Message("ludo-you-won", tokens=max(map(len, game.tokens))),)
    elif not game.is_over:
        last_action = (*last_action, Message("ludo-only-bots-left"))
    return Prompt(Message("ludo-wins", name=players.title(game.winner)), last_action)


def waiting(players: Players, game: Game, last_action: Sentences) -> Prompt:
    """For whoever isn't on turn."""
    if players[game.turn].bot:
        headline = Message("ludo-thinking", name=players.label(game.turn))
    else:
        headline = Message(
            "ludo-choosing" if game.die else "ludo-to-roll", name=players.title(game.turn)
        )
    if game.die:
        last_action = (Message("ludo-rolled", who=players.name(game.turn), die=game.die),)
    return Prompt(headline, last_action)


def to_roll(players: Players, game: Game, last_action: Sentences) -> tuple[Prompt, Prompt]:
    """For the person on turn: as they are asked, and as the page rolls for them."""
    seat, colour = players[game.turn], name_of(game.turn)
    if players.is_you(game.turn) or seat.member is not None:
        headline = Message("ludo-your-turn", colour=colour)
    elif seat.name:
        headline = Message("ludo-turn-by-name", name=seat.name, colour=colour)
    else:
        headline = Message("ludo-turn-by-colour", colour=colour)
    name, people = players.title(game.turn), len(players.people)
    return (
        Prompt(headline, (*last_action, Message("ludo-roll", name=name, people=people))),
        Prompt(headline, (*last_action, Message("ludo-rolling", name=name, people=people))),
    )


def to_choose(players: Players, game: Game) -> tuple[Prompt, Prompt]:
    """For the person on turn: as they are asked, and as the page makes their only move."""
    assert game.die
    name, who = players.title(game.turn), players.name(game.turn)
    asking = Message("ludo-tap", who=who, die=game.die)
    moving = Message("ludo-moving", who=who, die=game.die)
    return (
        Prompt(Message("ludo-choose", name=name), (asking,)),
        Prompt(Message("ludo-one-move", name=name), (moving,)),
    )


def describe(
    players: Players, game: Game, events: list[Event], die: int, is_over: bool
) -> Sentences:
    """What an action did, if that is worth telling. `game` is as its events left it."""
    first, last = events[0], events[-1]
    who = players.name(first.colour)
    if isinstance(last, Passed):
        own = game.tokens[COLOURS.index(last.colour)]
        causes = "-".join(sorted({obstacle(progress, die) for progress in own} - {"finished"}))
        faces = _entry_faces(game.rules)
        return (Message("ludo-passed", who=who, die=die, causes=causes, faces=faces),)
    if isinstance(last, Forfeited):
        return (Message("ludo-forfeited", who=who),)
    if not isinstance(first, Moved):
        return ()
    move = _describe_move(players, first, [each for each in events if isinstance(each, Captured)])
    if isinstance(last, Placed):
        return move, Message("ludo-placed", who=who, place=last.place)
    if isinstance(last, Won) and not is_over:
        return move, Message("ludo-placed", who=who, place=1)
    if game.turn != first.colour or is_over:
        return (move,)
    return move, Message("ludo-six-again" if die == SIX else "ludo-bonus-roll")


def _describe_move(players: Players, move: Moved, victims: list[Captured]) -> Message:
    who = players.name(move.colour)
    if len(victims) > 1:
        return Message("ludo-captured-several", who=who, tokens=len(victims))
    if victims:
        owner = players.name(victims[0].colour)
        return Message("ludo-captured", who=who, owner=owner, token=victims[0].token)
    if move.target == FINISH:
        return Message("ludo-finished", who=who, token=move.token)
    if move.origin == HOME:
        return Message("ludo-came-out", who=who, token=move.token)
    return Message("ludo-moved", who=who, token=move.token, cells=move.target - move.origin)


def _entry_faces(rules: Rules) -> tuple[str, ...]:
    return tuple(map(str, entry_faces(rules)))
