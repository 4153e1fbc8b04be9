"""The host's choices that every room has, and all of their choices as their browser keeps them."""

from typing import Final

from parlour.errors import IllegalAction
from parlour.rooms import commands as do
from parlour.rooms.lobby import AnyLobby
from parlour.rooms.saved import Member
from parlour.tables import codec, records
from parlour.tables.codec import Data, Json
from parlour.text import Message

SLOW_PACES: Final = (1, 3, 7)
"""In days a move."""


class Setup(Data, frozen=True):
    """It is stored, so a field that is added here needs a default."""

    format: int
    terms: Json
    idle_limit: int | None
    days_a_move: int | None


def setup_of(lobby: AnyLobby) -> Setup:
    return Setup(records.FORMAT, lobby.hosts_terms(), lobby.idle_limit, lobby.days_a_move)


def handle(lobby: AnyLobby, member: Member, command: do.Setting) -> None:
    """Raises ParlourError, and changes nothing, unless all of it is allowed."""
    lobby.refuse_unless_host(member, "configure", in_lobby=True)
    match command:
        case do.SetIdleLimit():
            lobby.idle_limit = _checked_limit(lobby, command.seconds)
        case do.SetPace():
            lobby.days_a_move = _checked_days(command.days_a_move)
        case do.AdoptSetup():
            records.format_of(command.setup)
            setup = codec.convert(command.setup, Setup, "settings")
            limit, days = _checked_limit(lobby, setup.idle_limit), _checked_days(setup.days_a_move)
            lobby.adopt_terms(codec.convert(setup.terms, lobby.schema.terms, "settings"))
            lobby.idle_limit, lobby.days_a_move = limit, days


def _checked_limit(lobby: AnyLobby, seconds: int | None) -> int | None:
    if seconds not in (None, *lobby.idle_limits):
        limits = tuple(map(str, lobby.idle_limits))
        raise IllegalAction(Message("room-no-such-limit", limits=limits))
    return seconds


def _checked_days(days: int | None) -> int | None:
    if days not in (None, *SLOW_PACES):
        raise IllegalAction(Message("room-no-such-pace", days=tuple(map(str, SLOW_PACES))))
    return days
