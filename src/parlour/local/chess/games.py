"""The games at this device: one against the AI, and those for two people under their codes."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Final, NamedTuple, Self

from parlour.errors import IllegalAction, InvalidData, ParlourError
from parlour.local.chess import codes
from parlour.local.chess.comparing import is_empty
from parlour.local.chess.copied_text import DAMAGED_TEXT
from parlour.local.chess.upgrade import UnpackedGame
from parlour.local.saves import Saves
from parlour.protocol.saves import IndexEntry, Replaced
from parlour.tables import files
from parlour.tables.chess.table import RECORD, ChessTable
from parlour.tables.codec import Json
from parlour.tables.files import GameInFile
from parlour.text import Message, Text

MOST_FOR_TWO: Final = 20


class StoredGame(NamedTuple):
    table: ChessTable
    code: str | None
    """None for the game against the AI."""

    @classmethod
    def read(cls, record: Json, code: str | None) -> Self:
        """A game for two that comes with no code is given one. Raises ParlourError."""
        if isinstance(record, dict) and DAMAGED_TEXT in record:
            raise InvalidData(Message("paste-damaged"))
        if code is not None and not codes.is_proper(code):
            raise InvalidData(Message("local-code-damaged"))
        table = ChessTable.resume(RECORD.read(record))
        if table.scenario.is_at_one_device:
            return cls(table, codes.new_code(table.seed, wanted=code))
        if not table.scenario.people or table.scenario.is_in_a_room or table.scenario.is_defended:
            raise InvalidData(Message("local-game-has-no-player"))
        if code:
            raise InvalidData(Message("local-game-misfiled"))
        return cls(table, None)

    @classmethod
    def read_if_possible(cls, record: Json, code: str | None) -> Self | None:
        """One damaged game mustn't stand in the way of the others."""
        with suppress(ParlourError):
            if (game := cls.read(record, code)).code == code:
                return game
        return None

    def as_file(self, **fields: Json) -> str:
        return files.write("chess", game=self.table.record(), code=self.code, **fields)

    def as_replaced(self, notice: Message | None = None, **fields: Json) -> Replaced:
        """What brings it back, once a command has thrown it away."""
        what = Message("replaced-chess-game", game=name_of(self.code), summary=self.table.summary())
        notice = notice or Message("replaced-chess-game-notice")
        return Replaced(what, self.as_file(**fields), notice)


class Games:
    """Whatever reads a game that isn't open may raise NotFetched."""

    def __init__(self, saves: Saves, current: StoredGame) -> None:
        self.saves = saves
        self.current = current
        saves.code = current.code

    @property
    def for_two(self) -> dict[str, Text]:
        """Each one's summary by its code, with the open one first."""
        table, code = self.current
        others = {game.code: game.summary for game in self.saves.games.values() if game.code}
        return {code: table.summary(), **others} if code else others

    def listed(self, typed: str) -> str:
        """The code as it is stored. Raises IllegalAction if no game here has it."""
        if (code := codes.tidy(typed)) not in self.for_two:
            raise IllegalAction(Message("local-game-missing", code=code))
        return code

    def get(self, code: str) -> StoredGame:
        """Raises ParlourError if it can't be read."""
        if code == self.current.code:
            return self.current
        return StoredGame.read(next(self.saves.fetch([record_id(code)])), code)

    def readable(self, wanted: Iterable[str | None]) -> dict[str | None, StoredGame]:
        """Those of them that are here and can be read, by code."""
        wanted = list(wanted)
        waiting = [code for code in wanted if record_id(code) in self.saves.games]
        found = map(StoredGame.read_if_possible, self.saves.fetch(map(record_id, waiting)), waiting)
        return {game.code: game for game in (self.current, *found) if game and game.code in wanted}

    def against_ai(self) -> StoredGame | None:
        return self.readable([None]).get(None)

    def others(self) -> tuple[GameInFile, ...]:
        """All but the open one, as they are stored."""
        listed = self.saves.games
        stored = self.saves.fetch_encoded(listed)
        return tuple(map(GameInFile, stored, (game.code for game in listed.values())))

    def open(self, game: StoredGame) -> None:
        """It takes the place of any game that has its code. The one that was open waits."""
        earlier, self.current, self.saves.code = self.current, game, game.code
        if earlier.code != game.code:
            earlier.table.suspend_clock()
            self.put(earlier)
            self.saves.remove(record_id(game.code))

    def put(self, game: StoredGame) -> None:
        """It takes the place of any game that has its code."""
        table, code = game
        if code == self.current.code:
            self.current = game
        else:
            self.saves.put(IndexEntry(record_id(code), table.summary(), code), table.record())

    def put_unchecked(self, unpacked: UnpackedGame) -> None:
        """A damaged game is stored too, so that it can still be exported or deleted."""
        other = unpacked.parse()
        code = None if other.code is None else codes.new_code(0, self.for_two, other.code)
        game = StoredGame.read_if_possible(other.record, code)
        if game is None:
            listed = IndexEntry(record_id(code), Message("local-game-unreadable"), code)
            self.saves.put(listed, unpacked.as_unreadable().record)
        elif code == self.current.code and not is_empty(self.current.table):
            # There is room for only one game against the AI.
            self.saves.replaced = game.as_replaced()
        else:
            self.put(game)


def record_id(code: str | None) -> str:
    return code or "ai"


def name_of(code: str | None) -> Message:
    return Message("local-game-for-two", code=code) if code else Message("local-game-against-ai")


def refuse_if_too_many(games_for_two: int) -> None:
    """Takes how many the device would hold."""
    if (excess := games_for_two - MOST_FOR_TWO) > 0:
        raise IllegalAction(Message("local-games-full", limit=MOST_FOR_TWO, excess=excess))
