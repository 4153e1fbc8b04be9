"""The server's log, which never holds a token, a seed or the database's password."""

import logging
import re
import traceback
from typing import Final

_SECRET: Final = re.compile(r"\b[0-9a-f]{10,}\b", re.I)
"""A token, a hash or a seed, in hexadecimal or decimal, even one that `quoted` has cut short."""


def to_standard_error() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("parlour").setLevel(logging.INFO)


def failure(subject: str, error: BaseException) -> None:
    """Logs the traceback without its secrets. An error's message can quote any part of a room."""
    trace = _SECRET.sub("[hidden]", "".join(traceback.format_exception(error)).rstrip())
    logging.getLogger(__name__).error("%s failed\n%s", subject, trace)
