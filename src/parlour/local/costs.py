"""Which short messages can ask for a lot of work."""

from typing import Final

from parlour.protocol.messages import Ask, Fetched, Hello, PageMessage, Refusal, Request
from parlour.tables.records import FORMAT

_UNPACKING: Final = ("load-file", "preview-file", "paste-room", "open-link", "link-as-file")
"""These may inflate packed games, and they replay the logs that they bring."""


def is_costly(message: PageMessage | Refusal) -> bool:
    match message:
        case Request(command={"type": name}) | Ask(query={"type": name}):
            return name in _UNPACKING
        case Hello(game="chess", profile=dict(profile)):
            # A profile of format 1 holds packed games.
            return profile.get("format") != FORMAT
    # A command may fetch every saved game.
    return isinstance(message, Fetched)
