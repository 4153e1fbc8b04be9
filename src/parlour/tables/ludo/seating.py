"""Who sits where, and what they are called."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final

from parlour.errors import IllegalAction
from parlour.ludo.board import COLOURS, Colour
from parlour.ludo.bots import BotName
from parlour.names import likeness, tidy_name

NAME_LENGTH: Final = 12


@dataclass(frozen=True, slots=True)
class Player:
    colour: Colour
    bot: BotName | None = None
    """None for a person at this device."""
    name: str = ""

    @property
    def title(self) -> str:
        return self.name or self.colour.title()


ONE_AGAINST_THREE: Final = (Player("red"), *(Player(colour, "classic") for colour in COLOURS[1:]))


class Seating:
    """The players in turn order, their names tidied. Raises IllegalAction if they can't play."""

    def __init__(self, players: tuple[Player, ...]) -> None:
        distinct = _told_apart(_tidied(players))
        self.players = tuple(sorted(distinct, key=lambda player: COLOURS.index(player.colour)))
        self.colours = tuple(player.colour for player in self.players)
        self.people = tuple(player for player in self.players if player.bot is None)
        if len(set(self.colours)) < len(players):
            raise IllegalAction("Two players can’t share a colour.")
        if len(players) < 2:
            raise IllegalAction("A game needs at least two players.")

    def __getitem__(self, colour: Colour) -> Player:
        return self.players[self.colours.index(colour)]

    def is_you(self, colour: Colour) -> bool:
        """The only person at the table is spoken to directly, unless they gave a name."""
        return self.people == (Player(colour),)

    def name(self, colour: Colour) -> str:
        return "You" if self.is_you(colour) else self[colour].title


def refuse_namesakes(players: tuple[Player, ...]) -> None:
    """For names that are being typed. A saved game opens anyway, with its namesakes numbered."""
    titles = [player.title for player in _tidied(players)]
    likenesses = [likeness(title) for title in titles]
    for title in titles:
        if likenesses.count(likeness(title)) > 1:
            raise IllegalAction(f"Two players are called “{title}”. Rename one.")


def _tidied(players: tuple[Player, ...]) -> list[Player]:
    return [replace(player, name=tidy_name(player.name, NAME_LENGTH)) for player in players]


def _told_apart(players: list[Player]) -> Iterator[Player]:
    taken = {likeness(player.title) for player in players if not player.name}
    for player in players:
        name, number = player.name, 1
        while name and likeness(name) in taken:
            number += 1
            name = f"{player.name[: NAME_LENGTH - 2].rstrip()} {number}"
        taken.add(likeness(name))
        yield replace(player, name=name)
