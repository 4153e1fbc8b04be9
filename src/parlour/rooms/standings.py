"""A room's standings, as a file for a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from typing import Final

from parlour.protocol.rooms import Score
from parlour.tables.codec import Tagged

_HEADINGS: Final = ("Name", "Games", "Wins", "Draws", "Losses", "Points")
_BYTE_ORDER_MARK: Final = "\ufeff"
"""Without one, Excel doesn't read a CSV as UTF-8."""
_MONTHS: Final = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_VALUE: Final = re.compile(rf"(true|false)$|({_MONTHS})[a-z]*\W*\d", re.IGNORECASE)
"""What starts with a letter, and is still taken for a truth value or a date."""


class ExportStandings(Tagged, frozen=True):
    pass


def as_csv(standings: Iterable[Score]) -> str:
    text = io.StringIO()
    # A name is always quoted, for spreadsheets that split at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_HEADINGS)
    for each in standings:
        losses = each.games - each.wins - each.draws
        points = each.wins + (each.draws / 2 if each.draws % 2 else each.draws // 2)
        writer.writerow((_as_text(each.name), each.games, each.wins, each.draws, losses, points))
    return _BYTE_ORDER_MARK + text.getvalue()


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula, a number or a date."""
    plain = unicodedata.normalize("NFKC", name)
    is_letter_or_emoji = plain[0].isalpha() or unicodedata.category(plain[0]) == "So"
    return name if is_letter_or_emoji and not _VALUE.match(plain) else f"'{name}"
