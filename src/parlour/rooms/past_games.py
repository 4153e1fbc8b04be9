"""A member's questions about a room's past games. The server reads those from its store."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from parlour.rooms.saved import PastGame
from parlour.tables import codec
from parlour.tables.codec import Data, Tagged
from parlour.tables.table import PlayerResult
from parlour.text import Message

PAGE: Final = 20


class ListGames(Tagged, frozen=True):
    """A page of them, the latest first."""

    before: int | None = None


class ListResults(Tagged, frozen=True):
    """The member's own, for their records."""

    after: int
    """The number of the last game that the page has had."""


class ListedGame(Data, frozen=True):
    number: int
    at: int
    """When it ended, in milliseconds since 1970."""
    summary: tuple[Message, ...]
    fragment: str | None
    """Of its link, if it has one."""


class GamesListed(Tagged, frozen=True):
    games: tuple[ListedGame, ...]


class ResultsListed(Tagged, frozen=True):
    results: dict[str, PlayerResult]
    """By game id."""


Query = ListGames | ListResults
Answer = GamesListed | ResultsListed


class GameRow(NamedTuple):
    number: int
    ended_at: float
    """The time of day, in seconds."""
    result: str
    link: str | None


class Lookup(NamedTuple):
    """What must be read to answer a question."""

    query: Query
    member: int
    games: int
    """How many the room has had."""

    @property
    def numbers(self) -> range:
        end = self.games + 1
        if isinstance(self.query, ListResults):
            return range(max(0, min(self.query.after, self.games)) + 1, end)
        before = end if self.query.before is None else max(0, min(self.query.before, end))
        return range(before - PAGE, before)

    @property
    def needs_links(self) -> bool:
        return isinstance(self.query, ListGames)

    def answer(self, stored: Sequence[GameRow]) -> Answer:
        """Takes them the latest first."""
        games = [codec.convert(codec.parse_own(each.result), PastGame, "game") for each in stored]
        if isinstance(self.query, ListResults):
            own = {g.id: how for g in games for member, how in g.outcomes if member == self.member}
            return ResultsListed(own)
        return GamesListed(
            tuple(
                ListedGame(each.number, round(1000 * each.ended_at), game.summary, each.link)
                for each, game in zip(stored, games, strict=True)
            )
        )
