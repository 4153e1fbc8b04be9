"""For how long a room is kept, and who may delete it."""

from parlour.errors import IllegalAction
from parlour.rooms.lobby import AnyLobby
from parlour.rooms.members import PATIENCE
from parlour.rooms.saved import Member
from parlour.text import Message


def kept_until(lobby: AnyLobby) -> int | None:
    """None unless the room has results."""
    played_at = lobby.history.state.played_at
    return None if played_at is None else played_at + PATIENCE.results


def lifetime(lobby: AnyLobby, now: int) -> int:
    """For how many more milliseconds it is kept, if nothing happens in it."""
    usual = PATIENCE.lobby if lobby.phase == "lobby" and not lobby.is_slow else PATIENCE.game
    return max(usual, (kept_until(lobby) or now) - now)


def check_deletion(lobby: AnyLobby, member: Member) -> None:
    """Anyone with the code becomes host while the others are away, so only the first host may."""
    if member.id != (first := lobby.members.all[0]).id:
        raise IllegalAction(Message("room-host-only", name=first.name, action="delete"))
    lobby.refuse_if_binding()
