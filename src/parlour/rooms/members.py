"""The people in a room: their tokens, their names, their requests, and who is connected."""

import hashlib
import re
from collections.abc import Collection
from math import inf
from typing import Any, Final

from msgspec.structs import replace

from parlour.errors import IllegalAction, InvalidData
from parlour.ludo.board import COLOURS
from parlour.names import likeness, tidy_name
from parlour.protocol.rooms import EmoteName, Patience, SentEmote
from parlour.rooms.saved import Handover, Member, Receipt
from parlour.tables.ludo.players import NAME_LENGTH
from parlour.text import Message

MOST_MEMBERS: Final = 24
RECEIPTS: Final = 4
"""How many are kept for a member, each of whose tabs may be waiting for an answer."""
DAY: Final = 24 * 3_600_000
PATIENCE: Final = Patience(
    gone=30_000, claim=120_000, handover=900_000, lobby=DAY, game=30 * DAY, results=366 * DAY
)
EMOTE_GAP: Final = 3_000
"""The fewest milliseconds between two of one member's emotes."""

_TOKEN: Final = re.compile("[0-9a-f]{32}")
_BOT_NAMES: Final = {likeness(f"{colour} bot") for colour in COLOURS}


def hash_of(token: str) -> str:
    """A token is 128 random bits, so a plain hash can't be searched."""
    if not _TOKEN.fullmatch(token):
        raise InvalidData(Message("room-bad-token"))
    return hashlib.sha256(token.encode()).hexdigest()


class Members:
    """Each change replaces `all`. One that raises IllegalAction changes nothing."""

    def __init__(
        self, members: tuple[Member, ...] = (), next_id: int = 1, removed: tuple[str, ...] = ()
    ) -> None:
        self.all = members
        """In the order that they joined."""
        self.next_id = next_id
        self.removed = removed
        """Token hashes that may not join again."""

    def find(self, id: int | None) -> Member | None:
        return next((member for member in self.all if member.id == id), None)

    def holder_of(self, token_hash: str) -> Member | None:
        return next((member for member in self.all if member.token_hash == token_hash), None)

    def amend(self, id: int, **changes: Any) -> None:
        self.all = tuple(replace(each, **changes) if each.id == id else each for each in self.all)

    # Names. Whoever has gone gives up their name or their place to a newcomer, unless it is `kept`.

    def admit(self, token_hash: str, typed_name: str, kept: Collection[Member]) -> Member:
        name, members = self._claim_name(typed_name, None, kept)
        if len(members) >= MOST_MEMBERS:
            if not (spare := [each for each in members if each.is_gone and each not in kept]):
                raise IllegalAction(Message("room-full", limit=MOST_MEMBERS))
            members.remove(min(spare, key=lambda member: member.away_since or 0))
        member = Member(self.next_id, name, token_hash)
        self.all, self.next_id = (*members, member), member.id + 1
        return member

    def rename(self, member: Member, typed_name: str, kept: Collection[Member]) -> None:
        name, members = self._claim_name(typed_name, member.id, kept)
        self.all = tuple(members)
        self.amend(member.id, name=name)

    def _claim_name(
        self, typed: str, claimant: int | None, kept: Collection[Member]
    ) -> tuple[str, list[Member]]:
        """The tidied name, and the members who stay."""
        if not (name := tidy_name(typed, NAME_LENGTH)):
            raise IllegalAction(Message("room-name-blank"))
        if likeness(name) in _BOT_NAMES:
            raise IllegalAction(Message("room-name-of-bot"))
        members = list(self.all)
        for other in self.all:
            if other.id != claimant and likeness(other.name) == likeness(name):
                if not other.is_gone:
                    raise IllegalAction(Message("room-name-taken", name=other.name))
                if other in kept:
                    who = "first" if other is self.all[0] else "other"
                    raise IllegalAction(Message("room-name-kept", name=other.name, who=who))
                members.remove(other)
        return name, members

    def remove(self, member: Member) -> None:
        self.all = tuple(each for each in self.all if each.id != member.id)
        self.removed = (*self.removed, member.token_hash)[-MOST_MEMBERS:]

    # Moving to another device

    def offer_handover(self, member: Member, secret: str, now: int) -> None:
        """It replaces any earlier offer."""
        self.amend(member.id, handover=Handover(hash_of(secret), now + PATIENCE.handover))

    def hand_over(self, secret: str, token_hash: str, kept: Collection[Member], now: int) -> None:
        """Whoever offered that secret now has this token, and no longer their old one."""
        secret_hash, holder = hash_of(secret), self.holder_of(token_hash)
        offers = ((each, each.handover) for each in self.all if each.handover)
        owners = (m for m, o in offers if o.secret_hash == secret_hash and now < o.expires_at)
        if (owner := next(owners, None)) is None:
            # A join may be sent twice, and the first has used the link up.
            if holder is None:
                minutes = PATIENCE.handover // 60_000
                raise IllegalAction(Message("room-handover-spent", minutes=minutes))
        elif holder is not owner:
            if holder in kept:
                raise IllegalAction(Message("room-handover-to-player", name=owner.name))
            self.all = tuple(each for each in self.all if each is not holder)
            self.amend(owner.id, token_hash=token_hash, handover=None, is_idle=False)

    # Requests

    def emote(self, member: Member, name: EmoteName, now: int) -> None:
        if member.emote and 0 <= now - member.emote.at < EMOTE_GAP:
            raise IllegalAction(Message("room-emote-too-soon"))
        self.amend(member.id, emote=SentEmote(name, now))

    def give_receipt(self, member: Member, receipt: Receipt) -> None:
        self.amend(member.id, receipts=(*member.receipts, receipt)[-RECEIPTS:])

    def has_receipt(self, member: int, request: int) -> bool:
        sender = self.find(member)
        return sender is not None and any(each.id == request for each in sender.receipts)

    @staticmethod
    def remembered_since(member: Member) -> int:
        """A request for an earlier revision may have been carried out, and its receipt dropped."""
        return member.receipts[0].revision if len(member.receipts) >= RECEIPTS else 0

    # Presence

    def set_connected(self, connected: Collection[int], now: int) -> None:
        for member in self.all:
            if member.id in connected and member.away_since is not None:
                self.amend(member.id, away_since=None, is_gone=False)
            elif member.id not in connected and member.away_since is None:
                self.amend(member.id, away_since=now)

    def forgive_idling(self) -> None:
        """Whoever was slow in the lobby still gets a warning in the game."""
        self.all = tuple(replace(member, is_idle=False) for member in self.all)

    def set_awaited(self, awaited: Collection[int], now: int) -> None:
        for member in self.all:
            if (member.id in awaited) == (member.awaited_since is None):
                self.amend(member.id, awaited_since=now if member.id in awaited else None)

    @property
    def wake_at(self) -> int | None:
        """When the next of those who are away will count as gone, or a link will expire."""
        links = (member.handover.expires_at for member in self.all if member.handover)
        return min([*self._gone_at().values(), *links], default=None)

    def wake(self, now: int, is_slow: bool) -> None:
        """In a slow room, whoever has run out of time stays idle until they are back."""
        gone_at = self._gone_at()
        for member in self.all:
            if gone_at.get(member.id, inf) <= now:
                self.amend(member.id, is_gone=True, is_idle=member.is_idle and is_slow)
        for member in self.all:
            if member.handover and member.handover.expires_at <= now:
                self.amend(member.id, handover=None)

    def _gone_at(self) -> dict[int, int]:
        return {
            member.id: member.away_since + PATIENCE.gone
            for member in self.all
            if member.away_since is not None and not member.is_gone
        }
