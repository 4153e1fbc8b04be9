"""The passphrase that a server may require for making a room."""

import hashlib
import hmac
import unicodedata
from typing import Final

from parlour.names import without_direction_marks
from parlour.server.limits import Throttle
from parlour.server.refusals import BadRequest
from parlour.text import Message

VARIABLE: Final = "PARLOUR_PASSPHRASE"
_MOST_CHARACTERS: Final = 200
"""So that it fits in a request's body, however JSON escapes it."""
_STRAIGHT_QUOTES: Final = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


class Passphrase:
    def __init__(self, text: str) -> None:
        """Raises ValueError, with a message that never repeats the text."""
        if not (phrase := _tidy(text)):
            raise ValueError(
                f"{VARIABLE} is blank. Give a passphrase, or unset it to let anyone make rooms."
            )
        if len(phrase) > _MOST_CHARACTERS:
            raise ValueError(f"{VARIABLE} can have {_MOST_CHARACTERS} characters at most.")
        try:
            self._digest = _digest_of(phrase)
        except UnicodeError:
            raise ValueError(f"{VARIABLE} isn't valid UTF-8.") from None

    def check(self, typed: str | None, address: str, wrong_guesses: Throttle) -> None:
        """Raises BadRequest, and Busy at a pace too slow for guessing."""
        # This is how a page learns that it must ask, so it is no guess.
        if not (phrase := _tidy(typed or "")):
            raise BadRequest(403, Message("passphrase-needed"))
        # A right one is refused too, or the refusal would tell a guesser which is which.
        wrong_guesses.check(address)
        if not hmac.compare_digest(_digest_of(phrase), self._digest):
            wrong_guesses.charge(address)
            raise BadRequest(403, Message("passphrase-wrong"))


def _tidy(text: str) -> str:
    """Without the differences that a keyboard makes, and that its user can hardly see."""
    plain = unicodedata.normalize("NFKC", without_direction_marks(text))
    return " ".join(plain.translate(_STRAIGHT_QUOTES).split())


def _digest_of(phrase: str) -> bytes:
    """Digests have one length, so comparing them doesn't give away the passphrase's."""
    return hashlib.sha256(phrase.encode()).digest()
