"""A temporary table, such as a replay, stands in for the player's own and never touches it.

The page asks the table that is open for one, and greets again with the answer.
"""

from parlour.tables.codec import Json, Tagged


class OpenLink(Tagged, frozen=True):
    link: str


class LinkAsFile(Tagged, frozen=True):
    """Asks for a game's link as an ordinary saved file."""

    link: str


class Opened(Tagged, frozen=True):
    """The fields of the hello that opens it."""

    temporary: Json
    record: Json
