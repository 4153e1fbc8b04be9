"""What the table says, which follows who is playing and by what rules."""

from typing import Final

from parlour.ludo.board import COLOURS, FINISH, HOME, Colour
from parlour.ludo.events import Captured, Event, Forfeited, Moved, Passed
from parlour.ludo.game import Game
from parlour.ludo.rules import SIX, HouseRule, Obstacle, Rules, entry_faces, obstacle
from parlour.tables.ludo.seating import Seating

RULE_TEXTS: Final[dict[HouseRule, tuple[str, str]]] = {
    "quick-game": ("Quick game", "Two tokens each, one out. A fifth as long."),
    "safe-cells": ("Safe cells", "Nothing is captured on a start or a star."),
    "blockades": (
        "Blockades",
        "Rivals can’t land on or pass a pair, except on a start.",
    ),
    "three-sixes": ("Three sixes", "A third 6 in a row isn’t played, and passes the turn."),
    "bonus-rolls": ("Bonus rolls", "A capture or a finish gives another roll."),
    "six-to-start": ("Six to start", "Only a 6 brings a token out."),
}


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def badge(seating: Seating) -> str:
    people, bots = seating.people, len(seating.players) - len(seating.people)
    sides = [count(bots, "bot")] if bots else []
    if len(people) == 1:
        sides.insert(0, seating.name(people[0].colour))
    elif people:
        sides.insert(0, count(len(people), "player"))
    return " vs ".join(sides).upper()


def label(seating: Seating, colour: Colour) -> str:
    """What is written in the seat's home."""
    is_nameless_bot = seating[colour].bot and not seating[colour].name
    return f"{colour.title()} bot" if is_nameless_bot else seating.name(colour)


def instructions(rules: Rules) -> str:
    return f"A {_entry_faces(rules)} brings a token out. Tap a highlighted token to move it."


def _entry_faces(rules: Rules) -> str:
    return " or ".join(map(str, entry_faces(rules)))


def headline(seating: Seating, game: Game) -> str:
    if game.winner:
        return f"{seating[game.winner].title} wins!"
    player = seating[game.turn]
    if player.bot:
        return f"{label(seating, game.turn)} is thinking…"
    if game.die:
        return f"{player.title} — choose a token"
    if player.name:
        return f"{player.name}’s turn ({game.turn.title()})"
    return your_turn(game.turn) if seating.is_you(game.turn) else f"{player.title}’s turn"


def status(seating: Seating, game: Game, news: str, hint: int | None) -> str:
    name = seating.name(game.turn)
    if game.winner:
        if seating.is_you(game.winner):
            news = f"{'Both' if 'quick-game' in game.rules else 'All four'} of your tokens made it."
        return f"{news} Press New game to race again.".strip()
    if seating[game.turn].bot:
        return f"{name} rolled a {game.die}." if game.die else news
    if game.die:
        advice = f" Hint: token {hint}." if hint else ""
        return f"{name} rolled a {game.die} — tap a highlighted token.{advice}"
    call = "Your turn —" if len(seating.people) == 1 else f"{name},"
    return f"{news} {call} roll the dice.".strip()


def automatic(seating: Seating, game: Game, news: str) -> tuple[str, str]:
    """The headline and the status while a roll, or the only move, is made for a person."""
    name = seating.name(game.turn)
    if game.die:
        return f"{seating[game.turn].title} has one move", f"{name} rolled a {game.die}. Moving…"
    whom = "you" if len(seating.people) == 1 else name
    return headline(seating, game), f"{news} Rolling for {whom}…".strip()


def your_turn(colour: Colour) -> str:
    return f"Your turn ({colour.title()})"


def onlooking(seating: Seating, game: Game, news: str) -> tuple[str, str]:
    """The headline and the status on the devices of those whose turn it isn't."""
    player = seating[game.turn]
    if game.winner:
        return headline(seating, game), news
    told = f"{player.title} rolled a {game.die}." if game.die else news
    if player.bot:
        return headline(seating, game), told
    return f"{player.title} is {'choosing' if game.die else 'to roll'}…", told


def news(seating: Seating, game: Game, events: list[Event], die: int) -> str:
    """`game` is as the events left it."""
    first, last = events[0], events[-1]
    who = seating.name(first.colour)
    if isinstance(last, Passed):
        return f"{who} rolled a {die} — no legal move: {_why_passed(game, last)}."
    if isinstance(last, Forfeited):
        return f"{who} rolled a third 6, so the turn passes."
    if not isinstance(first, Moved):
        return ""
    told = f"{who} {_deed(seating, first, [each for each in events if isinstance(each, Captured)])}"
    if game.turn != first.colour or game.winner:
        return told
    return f"{told} {'A six rolls again.' if die == SIX else 'That earns a bonus roll.'}"


def _why_passed(game: Game, passed: Passed) -> str:
    own = game.tokens[COLOURS.index(passed.colour)]
    obstacles = {obstacle(progress, passed.die) for progress in own} - {"finished"}
    faces = _entry_faces(game.rules)
    # Each cause has a short form, so that all three fit in the HUD together.
    causes: dict[Obstacle, tuple[str, str]] = {
        "home": (f"it takes a {faces} to come out", f"need a {faces}"),
        "overshoot": ("that would overshoot the finish", "would overshoot"),
        "blockade": ("a blockade is in the way", "meet a blockade"),
    }
    found = [forms for cause, forms in causes.items() if cause in obstacles]
    if len(found) == 1:
        return found[0][0]
    *others, last = (short for _, short in found)
    return f"tokens {', '.join(others)}, or {last}"


def _deed(seating: Seating, move: Moved, victims: list[Captured]) -> str:
    if len(victims) > 1:
        return f"captured {len(victims)} tokens!"
    if victims:
        colour = victims[0].colour
        owner = "your" if seating.is_you(colour) else f"{seating[colour].title}’s"
        return f"captured {owner} token {victims[0].token}!"
    if move.target == FINISH:
        return f"brought token {move.token} to the finish."
    if move.origin == HOME:
        return f"brought token {move.token} out."
    return f"moved token {move.token} by {move.target - move.origin}."
