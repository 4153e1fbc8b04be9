"""Who sits where, and what they are called."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import Final, cast

from msgspec.structs import replace

from parlour.errors import IllegalAction
from parlour.ludo.board import COLOURS, name_of
from parlour.ludo.bots import BOTS, BotName
from parlour.names import likeness, tidy_name
from parlour.tables.seats import Seat
from parlour.text import Message, Text

NAME_LENGTH: Final = 24


class Players:
    """The seats in turn order, their names tidied. Raises IllegalAction if they can't play."""

    def __init__(self, seats: tuple[Seat, ...]) -> None:
        if any(seat.colour not in COLOURS or seat.bot not in (None, *BOTS) for seat in seats):
            raise IllegalAction(Message("ludo-unknown-seat", colours=COLOURS, bots=tuple(BOTS)))
        if len({seat.colour for seat in seats}) < len(seats):
            raise IllegalAction(Message("ludo-shared-colour"))
        if len(seats) < 2:
            raise IllegalAction(Message("ludo-too-few-players"))
        self._has_members = any(seat.member is not None for seat in seats)
        self._by_colour = {seat.colour: seat for seat in self._told_apart(_tidied(seats))}
        self.colours = tuple(colour for colour in COLOURS if colour in self._by_colour)
        self.seats = tuple(self[colour] for colour in self.colours)
        self.people = tuple(seat for seat in self.seats if seat.bot is None)
        self._names = {seat.colour: self._name(seat.colour) for seat in self.seats}

    def __getitem__(self, colour: str) -> Seat:
        return self._by_colour[colour]

    def bot(self, colour: str) -> BotName | None:
        return cast("BotName | None", self[colour].bot)

    def has_person_besides(self, colours: Collection[str]) -> bool:
        """A member for whom a bot stands in counts, since they may come back."""
        others = (seat for seat in self.seats if seat.colour not in colours)
        return any(seat.bot is None or seat.member is not None for seat in others)

    def is_you(self, colour: str) -> bool:
        """The only person at the table is spoken to directly, unless they gave a name."""
        return self.people == (Seat(colour),)

    def title(self, colour: str) -> Text:
        """In the third person. A member may be called "Green", so there a bot is "Green bot"."""
        seat = self[colour]
        if seat.name:
            return seat.name
        return self.label(colour) if seat.bot and self._has_members else name_of(colour)

    def name(self, colour: str) -> Message:
        """As a sentence has it."""
        return self._names[colour]

    def label(self, colour: str) -> Message:
        """As it is written in the seat's home, and in lists."""
        if self[colour].bot and not self[colour].name:
            return Message("ludo-nameless-bot", colour=name_of(colour))
        return self.name(colour)

    def _name(self, colour: str) -> Message:
        if self.is_you(colour):
            return Message("ludo-you")
        return Message("ludo-player", name=self.title(colour))

    def _told_apart(self, seats: list[Seat]) -> Iterator[Seat]:
        taken = {seat.colour for seat in seats if not (seat.name or self._has_members)}
        for seat in seats:
            name, number = seat.name, 1
            while name and likeness(name) in taken:
                number += 1
                name = f"{seat.name[: NAME_LENGTH - 2].rstrip()} {number}"
            taken.add(likeness(name))
            yield replace(seat, name=name)


def refuse_namesakes(seats: tuple[Seat, ...]) -> None:
    """For names that are being typed. A saved game opens anyway, with its namesakes numbered."""
    tidied = _tidied(seats)
    bearers = Counter(map(_likeness, tidied))
    for seat in tidied:
        if bearers[_likeness(seat)] > 1:
            raise IllegalAction(Message("ludo-namesakes", name=seat.name or name_of(seat.colour)))


def _likeness(seat: Seat) -> str:
    return likeness(seat.name or seat.colour)


def _tidied(seats: Iterable[Seat]) -> list[Seat]:
    return [replace(seat, name=tidy_name(seat.name, NAME_LENGTH)) for seat in seats]
