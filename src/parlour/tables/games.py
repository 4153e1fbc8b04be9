"""The table for each game."""

from typing import Final

from parlour.tables.chess.table import ChessTable
from parlour.tables.ludo.table import LudoTable
from parlour.tables.protocol import GameName
from parlour.tables.table import Table

TABLES: Final[dict[GameName, type[Table]]] = {"ludo": LudoTable, "chess": ChessTable}
