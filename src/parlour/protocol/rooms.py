"""What everyone sees of a room, its game aside. It holds no token."""

from typing import Literal

from parlour.tables.codec import Data, Json
from parlour.tables.seats import Seat
from parlour.text import Message

Phase = Literal["lobby", "playing", "over"]
EmoteName = Literal["hello", "good-luck", "well-played", "wow", "oops", "good-game"]


class Patience(Data, frozen=True):
    """How many milliseconds a room waits for people who are away."""

    gone: int
    """Until a bot plays their Ludo seat, and the next member stands in for them as host."""
    claim: int
    """Until their opponent at chess may claim the win."""
    handover: int
    """Until a link that moves their place to another device expires."""
    lobby: int
    """Until an idle lobby is deleted, counting only while a server runs."""
    game: int
    """The same, for a room with a game, finished or not."""
    results: int
    """The same, for a room with results, from its last game."""


class SentEmote(Data, frozen=True):
    name: EmoteName
    at: int


class Person(Data, frozen=True):
    id: int
    name: str
    away_since: int | None
    """Null while connected."""
    is_gone: bool
    is_idle: bool
    """Whether they kept others waiting past the host's limit, and have done nothing since."""
    is_absent: bool
    """Whether nobody waits for them: they are idle, or gone from any but a slow game."""
    idle_at: int | None
    """While others wait for them, when that limit runs out."""
    emote: SentEmote | None
    """Their latest."""


class Score(Data, frozen=True):
    """One player's, in games against other people."""

    member: int
    name: str
    games: int = 0
    wins: int = 0
    draws: int = 0


class RoomView(Data, frozen=True):
    code: str
    phase: Phase
    round: int
    """The revision at which the present game, or lobby, began."""
    host: int | None
    people: tuple[Person, ...]
    seats: tuple[Seat, ...]
    """One for each colour. An empty one has neither a member nor a bot."""
    obstacle: Message | None
    """In the lobby, why the game can't start yet."""
    rematch: tuple[int, ...]
    """The members who have asked for one."""
    is_binding: bool
    """Whether the game must reach a result before the host can go back to the lobby."""
    is_deserted: bool
    """Whether all its players have been away for so long that the host can do so anyway."""
    is_paused: bool
    """Whether the bots are waiting, since every player is gone or idle."""
    claim_at: int | None
    """When the player who isn't on turn may claim the win, if the other stays away or idle."""
    idle_limit: int | None
    """For how many seconds a member may keep others waiting. Null is for ever."""
    idle_limits: tuple[int, ...]
    """Those that the host can pick."""
    days_a_move: int | None
    """In a slow room, it takes the place of that limit, and being away changes nothing."""
    slow_paces: tuple[int, ...]
    """The numbers of days that the host can pick."""
    wanted: tuple[int, ...]
    """The members whose turn it is, or who have something to answer."""
    needs_move: bool
    """Whether only a move ends the wait for a member. Otherwise any command starts it again."""
    options: Json
    """What the host has chosen for this game."""
    setup: Json
    """In the lobby, all the host's choices. Their page stores it for their next room."""
    standings: tuple[Score, ...]
    games: int
    """How many the room has finished."""
    most_games: int
    """How many of the latest it keeps."""
    kept_until: int | None
    """Null unless the room has results."""
