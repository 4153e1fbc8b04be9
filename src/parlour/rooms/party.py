"""The people in a room: their names, their seats, who is connected and who is the host."""

import hashlib
import re
import reprlib
from collections.abc import Collection
from dataclasses import replace
from typing import Any, Final

from parlour.errors import IllegalAction
from parlour.ludo.board import COLOURS
from parlour.ludo.bots import BotName
from parlour.names import likeness, tidy_name
from parlour.tables.codec import Malformed
from parlour.tables.ludo.seating import NAME_LENGTH
from parlour.tables.online.saved import Company, Member, Receipt
from parlour.tables.online.view import Patience, Person, Seat

MOST_MEMBERS: Final = 24
RECEIPTS: Final = 4
"""How many are kept for a member, each of whose tabs may be waiting for an answer."""
_DAY: Final = 24 * 3_600_000
PATIENCE: Final = Patience(gone=30_000, claim=120_000, lobby=_DAY, game=30 * _DAY)

_TOKEN: Final = re.compile("[0-9a-f]{32}")


def bot_name(colour: str) -> str:
    return f"{colour.title()} bot"


def hash_of(token: str) -> str:
    """A token is 128 random bits, so a plain hash can't be searched."""
    if not _TOKEN.fullmatch(token):
        raise Malformed("the token should be 32 hexadecimal digits")
    return hashlib.sha256(token.encode()).hexdigest()


class Party:
    """Each change replaces `company`. One that raises IllegalAction changes nothing."""

    def __init__(self, company: Company) -> None:
        self.company = company

    @property
    def members(self) -> tuple[Member, ...]:
        return self.company.members

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.company.seats

    @property
    def players(self) -> list[Member]:
        """In the order that they joined."""
        return [member for member in self.members if self.seat_of(member)]

    def find(self, id: int | None) -> Member | None:
        return next((member for member in self.members if member.id == id), None)

    def holder_of(self, token_hash: str) -> Member | None:
        return next((member for member in self.members if member.token_hash == token_hash), None)

    def seat_of(self, member: Member) -> Seat | None:
        return next((seat for seat in self.seats if seat.member == member.id), None)

    def seat_called(self, colour: str) -> Seat:
        for seat in self.seats:
            if seat.colour == colour:
                return seat
        colours = ", ".join(seat.colour for seat in self.seats)
        raise IllegalAction(f"There is no {reprlib.repr(colour)} seat. They are: {colours}.")

    def people(self) -> tuple[Person, ...]:
        return tuple(Person(m.id, m.name, m.away_since, m.is_gone) for m in self.members)

    # Names

    def admit(self, token_hash: str, typed_name: str) -> Member:
        name, members = self._claim_name(typed_name, None)
        if len(members) >= MOST_MEMBERS:
            if not (spare := [member for member in members if self._is_spare(member)]):
                raise IllegalAction(f"This room is full: it holds {MOST_MEMBERS} people.")
            members.remove(min(spare, key=lambda member: member.away_since or 0))
        member = Member(self.company.next_id, name, token_hash)
        self.company = replace(self.company, members=(*members, member), next_id=member.id + 1)
        return member

    def rename(self, member: Member, typed_name: str) -> None:
        name, members = self._claim_name(typed_name, member.id)
        self.company = replace(self.company, members=tuple(members))
        self.amend(member.id, name=name)

    def amend(self, id: int, **changes: Any) -> None:
        members = (replace(each, **changes) if each.id == id else each for each in self.members)
        self.company = replace(self.company, members=tuple(members))

    def _claim_name(self, typed: str, claimant: int | None) -> tuple[str, list[Member]]:
        """The name, and the members who stay: a watcher who has gone gives theirs up."""
        name = tidy_name(typed, NAME_LENGTH)
        if not name:
            raise IllegalAction("Give a name, so that the others know who you are.")
        if likeness(name) in (likeness(bot_name(colour)) for colour in COLOURS):
            raise IllegalAction("That is a bot’s name. Choose another.")
        members = list(self.members)
        for other in self.members:
            if other.id != claimant and likeness(other.name) == likeness(name):
                if not self._is_spare(other):
                    raise IllegalAction(f"Someone here is called “{other.name}”. Choose another.")
                members.remove(other)
        return name, members

    def _is_spare(self, member: Member) -> bool:
        return member.is_gone and self.seat_of(member) is None

    # Requests

    def give_receipt(self, member: Member, receipt: Receipt) -> None:
        self.amend(member.id, receipts=(*member.receipts, receipt)[-RECEIPTS:])

    def has_receipt(self, member: int, request: int) -> bool:
        sender = self.find(member)
        return sender is not None and any(each.id == request for each in sender.receipts)

    @staticmethod
    def remembered_since(member: Member) -> int:
        """A request for an earlier revision may have been carried out, and its receipt dropped."""
        return member.receipts[0].revision if len(member.receipts) >= RECEIPTS else 0

    # Seats

    def put(self, colour: str, member: int | None, bot: BotName | None) -> None:
        seats = (Seat(colour, member, bot) if s.colour == colour else s for s in self.seats)
        self.company = replace(self.company, seats=tuple(seats))

    def swap_seats(self) -> None:
        pairs = zip(self.seats, reversed(self.seats), strict=True)
        seats = tuple(replace(other, colour=seat.colour) for seat, other in pairs)
        self.company = replace(self.company, seats=seats)

    def set_rematch(self, ids: Collection[int]) -> None:
        self.company = replace(self.company, rematch=tuple(sorted(ids)))

    # Presence

    def attend(self, connected: Collection[int], now: int) -> None:
        for member in self.members:
            if member.id in connected and member.away_since is not None:
                self.amend(member.id, away_since=None, is_gone=False)
            elif member.id not in connected and member.away_since is None:
                self.amend(member.id, away_since=now)

    @property
    def wake_at(self) -> int | None:
        return min((due for _, due in self._awaited()), default=None)

    def give_up_on_absentees(self, now: int) -> None:
        for id, due in self._awaited():
            if due <= now:
                self.amend(id, is_gone=True)

    def _awaited(self) -> list[tuple[int, int]]:
        return [
            (member.id, member.away_since + PATIENCE.gone)
            for member in self.members
            if member.away_since is not None and not member.is_gone
        ]
