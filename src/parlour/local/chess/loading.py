"""What loading a file does to this device's games and profile. The preview is read off the same."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Final

from msgspec.structs import replace

from parlour.errors import IllegalAction
from parlour.local import files, limits
from parlour.local.chess import upgrade
from parlour.local.chess.activities import starting
from parlour.local.chess.comparing import carries_on, is_empty
from parlour.local.chess.games import MOST_FOR_TWO, Games, StoredGame, name_of
from parlour.local.chess.merging import Merge
from parlour.local.chess.profile import Profile, refuse_if_outgrown
from parlour.protocol.saves import Replaced
from parlour.tables import codec
from parlour.tables.files import write
from parlour.text import Message

ACTIONS_CHECKED: Final = 3000
"""Replaying them is most of what a preview costs."""
_MOST_LEFT_OUT_NAMED: Final = 10


class _File:
    """What can be read of a file. One damaged game or army mustn't cost a whole backup."""

    def __init__(self, content: str) -> None:
        with files.reading(files.from_base64(content), "chess") as file:
            profile, older = upgrade.read_profile(file.profile)
            record, code = file.game, upgrade.code_of(file.game, file.code)
            self.first = None if record is None and profile else StoredGame.read(record, code)
            # Reading each army takes far longer than measuring them all.
            refuse_if_outgrown(0, codec.size(profile.armies) if profile else 0)
        self.others: list[StoredGame] = []
        self.left_out: list[Message] = []
        for other in chain(file.others, (each.parse() for each in older)):
            if game := StoredGame.read_if_possible(other.record, other.code):
                self.others.append(game)
            else:
                self.left_out.append(Message("load-skips-game", game=name_of(other.code)))
        self.profile = profile and self._without_damaged_games(
            self._without_damaged_armies(profile)
        )

    def check(self, most_for_two: int) -> None:
        """Raises ParlourError if no device could store its games."""
        games = [*filter(None, [self.first]), *self.others]
        if (count := sum(game.code is not None for game in games)) > most_for_two:
            raise IllegalAction(Message("load-too-many-games", count=count, limit=MOST_FOR_TWO))
        for game in games:
            limits.check_arrival(game.table.record())

    def _without_damaged_armies(self, profile: Profile) -> Profile:
        is_sound = {army: army.is_sound for army in profile.armies}
        damaged = (army for army in is_sound if not is_sound[army])
        self.left_out += (Message("load-skips-army", name=army.name) for army in damaged)
        return replace(profile, armies=tuple(army for army in is_sound if is_sound[army]))

    def _without_damaged_games(self, profile: Profile) -> Profile:
        progress = profile.progress
        for slot, game in profile.progress.unfinished.items():
            if starting.resumed(game) is None:
                self.left_out.append(Message("load-skips-unfinished", slot=slot))
                progress = progress.with_unfinished(slot, None)
        return replace(profile, progress=progress)


class Load:
    """Works it all out, and changes nothing. Raises IllegalAction, naming the cause."""

    def __init__(self, content: str, games: Games, profile: Profile) -> None:
        file = self._file = _File(content)
        first, self._current, self._own = file.first, games.current, profile
        with files.refusing("file-refused"):
            file.check(max(MOST_FOR_TWO, len(games.for_two)))
            self.profile = profile.merged_with(file.profile) if file.profile else profile

        merge = Merge(games)
        take = merge.take if file.profile else merge.take_shared
        self._first = take(first) if first and first.code else None
        self._fates = Counter(take(game).fate for game in reversed(file.others) if game.code)
        merge.check()
        ai_games = [game for game in (first, *file.others) if game and not game.code]
        if sum(not is_empty(game.table) for game in ai_games) > 1:
            file.left_out.append(Message("load-skips-ai-game"))
        offered = min(ai_games, key=lambda game: is_empty(game.table), default=None)
        self._ai_game, self._lost = _against_ai(offered, games.against_ai() if offered else None)
        self.taken = [*filter(None, [self._ai_game]), *merge.taken.values()]
        """The games to store."""

        self.opened: StoredGame | None = None
        """The game to open, unless this device's stays open."""
        if self._first:
            # Another of the file's games may have carried it on since.
            self.opened = merge.taken.get(self._first.game.code, self._first.game)
        elif first and self._ai_game and not (self._current.code and is_empty(first.table)):
            self.opened = self._ai_game
        self.replaced = self._replaced()
        """What brings back the game and the custom piece that it throws away."""

    def preview(self) -> tuple[Message, ...]:
        profile_lines = list(_profile_changes(self._own, self.profile))
        if self._leaves_out_an_unfinished_game:
            profile_lines.append(Message("load-keeps-unfinished"))
        left_out = self._file.left_out[:_MOST_LEFT_OUT_NAMED]
        if unnamed := len(self._file.left_out) - len(left_out):
            left_out.append(Message("load-skips-more", count=unnamed))
        return (*self._game_changes(), *profile_lines, *left_out, *bad_logs(self.taken))

    @property
    def _leaves_out_an_unfinished_game(self) -> bool:
        offered = self._file.profile.progress.unfinished if self._file.profile else {}
        kept = self.profile.progress.unfinished
        return any(kept.get(slot, game).id != game.id for slot, game in offered.items())

    def _replaced(self) -> Replaced | None:
        own, lost = self._own, self._lost
        design = own.design if own.design != self.profile.design else None
        is_same = design is None and own.preferences == self.profile.preferences
        profile = None if is_same else Profile(preferences=own.preferences, design=design)
        if lost:
            replaced = lost.as_replaced(profile=profile)
            if design is None:
                return replaced
            both = Message("replaced-game-and-design", game=replaced.summary, name=design.name)
            return replace(replaced, summary=both)
        if design is None:
            return None
        summary = Message("replaced-design", name=design.name)
        return Replaced(summary, write("chess", profile=profile), Message("replaced-design-notice"))

    def _game_changes(self) -> Iterator[Message]:
        opened, ai_game, fates = self.opened, self._ai_game, self._fates
        if opened:
            game, fate = name_of(opened.code), self._first.fate if self._first else "added"
            yield Message("load-opens", game=game, summary=opened.table.summary(), fate=fate)
        else:
            yield Message("load-empty-draft" if self._file.first else "load-no-game")
        if ai_game and ai_game is not opened and not is_empty(ai_game.table):
            yield Message("load-brings-ai-game", summary=ai_game.table.summary())
        if self._lost:
            yield Message("load-replaces-ai-game")
        if count := fates["added"] + fates["recoded"]:
            yield Message("load-adds-games", count=count)
        if count := fates["updated"]:
            yield Message("load-updates-games", count=count)
        if count := fates["older"]:
            yield Message("load-keeps-games", count=count)


def bad_logs(games: Iterable[StoredGame]) -> Iterator[Message]:
    """Names each game whose log doesn't replay, as far as the budget reaches."""
    budget = ACTIONS_CHECKED
    for table, code in games:
        if table.history is None:
            continue
        if len(table.history.entries) > budget:
            yield Message("load-log-unchecked", game=name_of(code))
            continue
        budget -= len(table.history.entries)
        try:
            table.history.check()
        except IllegalAction:
            yield Message("load-log-damaged", game=name_of(code))


def _against_ai(
    offered: StoredGame | None, own: StoredGame | None
) -> tuple[StoredGame | None, StoredGame | None]:
    """The file's game against the AI if it is taken, and this device's if that loses any of it."""
    if offered is None or own is None or is_empty(own.table):
        return offered, None
    if is_empty(offered.table):
        return None, None
    return offered, None if carries_on(offered.table, own.table) else own


def _profile_changes(own: Profile, merged: Profile) -> Iterator[Message]:
    if count := len(set(merged.achievements).difference(own.achievements)):
        yield Message("load-adds-achievements", count=count)
    if merged.results.tallies != own.results.tallies:
        yield Message("load-adds-results")
    if count := len(merged.results.online) - len(own.results.online):
        yield Message("file-adds-online-results", count=count)
    if merged.progress is not own.progress:
        yield Message("load-adds-progress")
    if count := len(merged.armies) - len(own.armies):
        yield Message("load-adds-armies", count=count)
    if merged.design and own.design is None:
        yield Message("load-sets-design", name=merged.design.name)
    elif merged.design and own.design and merged.design != own.design:
        yield Message("load-replaces-design", name=merged.design.name, old=own.design.name)
    if merged.preferences != own.preferences:
        yield Message("load-takes-preferences")
