"""Why the server turns a client away. Any of these ends an HTTP request, or closes a socket."""

from parlour.protocol.messages import RefusalCode
from parlour.text import Message


class Refused(Exception):
    status: int
    code: RefusalCode
    message: Message
    retry_after: int | None = None


class BadRequest(Refused):
    def __init__(self, status: int, message: Message) -> None:
        self.status, self.code, self.message = status, "malformed", message


class Busy(Refused):
    """A limit was met. The message says which."""

    def __init__(self, message: Message, retry_after: int = 5) -> None:
        self.status, self.code, self.message, self.retry_after = 429, "busy", message, retry_after


class Missing(Refused):
    """There is no such room, or it has expired."""

    status, code, message = 404, "missing", Message("room-missing")


class Unavailable(Refused):
    """The database didn't answer. A write that raises this may or may not have been made.

    Its text is the cause, which is for the log and not for the client.
    """

    status, code, message, retry_after = 503, "unavailable", Message("rooms-unavailable"), 5
