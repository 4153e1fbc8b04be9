"""What a page needs that is the same in every game."""

from typing import Final

from parlour.ludo import board
from parlour.ludo.board import COLOURS, Cell, Colour
from parlour.ludo.bots import BOTS, BotName
from parlour.ludo.rules import HOUSE_RULES, HouseRule
from parlour.tables.codec import Data
from parlour.tables.ludo.players import NAME_LENGTH
from parlour.text import Message


class Route(Data, frozen=True):
    colour: Colour
    path: tuple[Cell, ...]
    """The cell for each progress, from the start to the finish."""


class RuleText(Data, frozen=True):
    rule: HouseRule
    name: Message
    effect: Message


class BotText(Data, frozen=True):
    bot: BotName
    name: Message
    manner: Message


class Guide(Data, frozen=True):
    grid: int
    loop_length: int
    seats: tuple[Route, ...]
    rules: tuple[RuleText, ...]
    bots: tuple[BotText, ...]
    name_length: int


GUIDE: Final = Guide(
    board.GRID,
    board.LOOP_LENGTH,
    tuple(Route(colour, board.path(seat)) for seat, colour in enumerate(COLOURS)),
    tuple(
        RuleText(rule, Message(f"ludo-rule-{rule}"), Message(f"ludo-effect-{rule}"))
        for rule in sorted(HOUSE_RULES, key=lambda rule: rule != "quick-game")
    ),
    tuple(BotText(bot, Message(f"ludo-bot-{bot}"), Message(f"ludo-manner-{bot}")) for bot in BOTS),
    NAME_LENGTH,
)
