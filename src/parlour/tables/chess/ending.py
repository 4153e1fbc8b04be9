"""How a game ended, and between whom."""

import zlib

from parlour.chess.core.endings import Result
from parlour.chess.core.squares import PLAYER_NAMES, WHITE, PlayerName, Side, opponent
from parlour.chess.explain import story
from parlour.tables.chess import opponents
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.chess.scenario import Scenario
from parlour.tables.codec import Data
from parlour.text import Message


class Ending(Data, frozen=True):
    winner: PlayerName | None
    headline: Message
    explanation: Message
    players: Message
    """Who beat whom, and whether that was with hints or undo."""
    checksum: int
    """Of the actions and their luck. It tells two finished games with one opening apart."""


def ending_of(play: PlayPhase) -> Ending | None:
    if (result := play.result) is None:
        return None
    first = PLAYER_NAMES.index(result.winner) if result.winner else WHITE
    names = {"first": _player(play, first), "second": _player(play, opponent(first))}
    is_assisted = play.is_assisted and play.scenario.people == (first,)
    outcome = "draw" if result.winner is None else "assisted" if is_assisted else "win"
    players = Message("ending-players", outcome=outcome, **names)
    entries = play.history.entries
    actions = " ".join(text for entry in entries for text in (entry.action, *entry.luck))
    headline, explanation = headline_of(result, play.scenario), story.ending(result)[1]
    return Ending(result.winner, headline, explanation, players, zlib.crc32(actions.encode()))


def headline_of(result: Result, scenario: Scenario) -> Message:
    """It names the winner, if they have a name."""
    headline = story.ending(result)[0]
    seat = scenario.seats[PLAYER_NAMES.index(result.winner)] if result.winner else None
    if seat is None or not seat.name:
        return headline
    return Message("ending-by-name", reason=headline.values["reason"], name=seat.name)


def _player(play: PlayPhase, side: Side) -> Message:
    """The AI goes by the level that the game counts at."""
    seat, colour = play.scenario.seats[side], PLAYER_NAMES[side]
    if seat.bot is None:
        key = "player-named" if seat.name else "side-name"
        return Message(key, name=seat.name, side=colour)
    level = play.easiest_level or opponents.level_of(seat)
    if seat.skill is not None and level == opponents.level_of(seat):
        return Message("player-ai-by-skill", skill=seat.skill, side=colour)
    return Message("player-ai", level=level, side=colour)
