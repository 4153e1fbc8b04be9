"""A host's choices, which their browser keeps, and gives to the next room that they make."""

from parlour.rooms.lobby import AnyLobby
from parlour.rooms.saved import Member
from parlour.tables import codec, records
from parlour.tables.codec import Data, Json


class Setup(Data, frozen=True):
    """It is stored, so a field that is added here needs a default."""

    format: int
    terms: Json
    idle_limit: int | None
    days_a_move: int | None


def setup_of(lobby: AnyLobby) -> Setup:
    return Setup(records.FORMAT, lobby.hosts_terms(), lobby.idle_limit, lobby.days_a_move)


def adopt(lobby: AnyLobby, host: Member, data: Json) -> None:
    """Raises ParlourError, and changes nothing, unless the host could have chosen all of it."""
    lobby.refuse_unless_host(host, "configure", in_lobby=True)
    records.format_of(data)
    setup = codec.convert(data, Setup, "settings")
    idle_limit, days = lobby.checked_limit(setup.idle_limit), lobby.checked_days(setup.days_a_move)
    lobby.adopt_terms(codec.convert(setup.terms, lobby.schema.terms, "settings"))
    lobby.idle_limit, lobby.days_a_move = idle_limit, days
