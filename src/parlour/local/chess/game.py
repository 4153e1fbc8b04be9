"""Chess at one device: a table, with the profile, the other saved games and files around it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Self

from msgspec import structs

from parlour.chess.formats import armies, design_codes
from parlour.chess.pieces.custom import Design, flaw_in
from parlour.errors import IllegalAction, InvalidData
from parlour.local.chess import (
    achievements,
    codes,
    copied_text,
    scenarios,
    scoring,
    sharing,
    upgrade,
    view,
)
from parlour.local.chess import commands as do
from parlour.local.chess.comparing import is_empty
from parlour.local.chess.games import Games, StoredGame, record_id, refuse_if_full
from parlour.local.chess.loading import Load, bad_logs
from parlour.local.chess.merging import Merge
from parlour.local.chess.profile import Preferences, Profile
from parlour.local.chess.scenarios import player_of
from parlour.local.files import LoadFile, Previewed, PreviewFile
from parlour.local.game import LocalGame, Schema
from parlour.local.saves import Saves
from parlour.protocol.saves import Replaced
from parlour.tables.chess import commands as play
from parlour.tables.chess.events import Remarked
from parlour.tables.chess.table import ChessTable
from parlour.tables.codec import Json
from parlour.tables.files import Exported, ExportFile
from parlour.tables.table import Events, Seeds, Unconfirmed
from parlour.text import Message


class LocalChess(LocalGame):
    schema = Schema(do.Command, do.Query, view.Answer, view.Event, view.LocalView)

    def __init__(self, games: Games, profile: Profile, seeds: Seeds) -> None:
        self.saves = games.saves
        self._games = games
        self._profile = profile
        self._seeds = seeds

    @classmethod
    def open(cls, profile: Json, record: Json, saves: Saves, seeds: Seeds) -> Self:
        record, code, own, others = upgrade.read(record, saves.code, profile)
        if record is None:
            game = scenarios.new_game(scenarios.FIRST, own or Profile(), seeds(), code)
        else:
            game = StoredGame.read(record, code)
        local = cls(Games(saves, game), own or Profile(), seeds)
        for other in reversed(others):
            local._games.put_unchecked(other)
        if own is None:
            # A shared game comes with no profile, and no locks.
            local._open(local._games.current)
        local._follow_profile()
        return local

    @property  # type: ignore[override]
    def table(self) -> ChessTable:
        return self._games.current.table

    @table.setter
    def table(self, table: ChessTable) -> None:
        self._games.put(StoredGame(table, self._code))

    @property
    def record_id(self) -> str:
        return record_id(self._code)

    @property
    def profile(self) -> Profile:
        return self._profile

    def view(self) -> view.LocalView:
        return view.view_of(self._profile, self._games)

    def answer(self, query: do.Query | play.Query) -> object:
        match query:
            case do.CopyRoom():
                if self._code is None:
                    raise IllegalAction(Message("copy-against-ai"))
                return Exported(copied_text.pack(self._shared_file()))
            case ExportFile(is_shared=True):
                return Exported(self._shared_file())
            case ExportFile():
                others = self._games.others()
                return Exported(self._games.current.as_file(profile=self._profile, others=others))
            case PreviewFile():
                return Previewed(Load(query.content, self._games, self._profile).preview())
        return self.table.answer(query)

    def handle(self, command: do.Command | play.Command) -> Events:
        if isinstance(command, do.ProfileCommand):
            return self._change_profile(command)
        if isinstance(command, do.SavedGameCommand):
            return self._change_games(command)
        if isinstance(command, do.NewGame):
            return self._new_game() if command.army is None else self._open_army(command.army)
        if isinstance(command, do.Rematch):
            return self._rematch()
        return self.score(self._play(command))

    def score(self, events: Events) -> Events:
        self._profile, earned = scoring.score(self.table, events, self._profile)
        if earned:
            self._follow_profile()
        return [*events, *(view.Earned(each.name, each.prize) for each in earned)]

    # The game on the table

    @property
    def _code(self) -> str | None:
        return self._games.current.code

    def _play(self, command: play.Command) -> Events:
        table, profile = self.table, self._profile
        match command:
            case play.Place():
                achievements.refuse_if_locked(command.kind, table.scenario.settings.locked)
            case play.ResetSetup() | play.RandomArmy() | play.LoadArmy():
                # A custom piece that came with another army leaves with it.
                table = table.with_settings(table.scenario.settings)
                table.offer_design(profile.design)
            case play.Undo():
                profile = scoring.before_undo(table, profile)
        events = table.handle(player_of(table), command)
        self.table, self._profile = table, profile
        return [*events, *view.handover(table)] if isinstance(command, play.Done) else events

    def _open(self, game: StoredGame) -> None:
        self._games.open(StoredGame(sharing.for_this_device(game.table, self._profile), game.code))
        self._follow_profile()

    def _follow_profile(self) -> None:
        scenarios.set_level(self.table, self._profile.preferences)
        # A game never gains a lock, since its draft may already hold that piece.
        settings = self.table.scenario.settings
        locked = tuple(key for key in settings.locked if key in self._profile.locks)
        if locked != settings.locked:
            self.table.change_settings(replace(settings, locked=locked))

    # New games

    def _next_game(self, code: str | None) -> StoredGame:
        return scenarios.new_game(self.table.scenario, self._profile, self._seeds(), code)

    def _game_against_ai(self) -> StoredGame:
        return self._games.against_ai() or self._next_game(None)

    def _new_game(self) -> Events:
        old = self._games.current
        self._games.open(self._next_game(old.code))
        return _if_unfinished(old)

    def _rematch(self) -> Events:
        old = self._games.current
        self.table = scenarios.rematch(old.table, self._profile.preferences, self._seeds())
        return [*view.handover(self.table), *_if_unfinished(old)]

    def _open_army(self, army: str) -> Events:
        old, code = self._game_against_ai(), self._code
        new = scenarios.new_game(old.table.scenario, self._profile, self._seeds(), None)
        events = new.table.handle(player_of(new.table), play.LoadArmy(army))
        self._open(new)
        said = Message("army-link-beside-game", code=code) if code else Message("army-link-opened")
        is_same = old.table.history is None and _army_of(old.table) == _army_of(new.table)
        return [Remarked(said), *events, *([] if is_same else _if_unfinished(old))]

    # The profile

    def _change_profile(self, command: do.ProfileCommand) -> Events:
        match command:
            case do.SetPreferences():
                self._set_preferences(command.preferences)
            case play.SaveDesign():
                return self._save_design(command.design)
            case do.SaveArmy():
                self._profile = self._profile.with_army(command.name, self._army_to_save())
            case do.DeleteArmy():
                self._profile = self._profile.without_army(command.name)
            case do.RestoreArmy():
                self._profile = self._profile.with_army_back(command.army)
        return []

    def _set_preferences(self, preferences: Preferences) -> None:
        is_drafting_alone = self._code is None and self.table.history is None
        if is_drafting_alone and preferences.side != self._profile.preferences.side:
            self.table = scenarios.on_side(self.table, preferences)
        self._profile = structs.replace(self._profile, preferences=preferences)
        self._follow_profile()

    def _army_to_save(self) -> str:
        """An army with the player's own piece holds no design, and so follows changes to it."""
        copied = self.table.answer(play.CopyArmy())
        assert isinstance(copied, Exported)
        is_own = design_codes.is_same(armies.parse(copied.text).design, self._profile.design)
        return self.table.army_code(player_of(self.table)) if is_own else copied.text

    def _save_design(self, design: Design | None) -> Events:
        if design is not None and (flaw := flaw_in(design)):
            raise IllegalAction(flaw)
        table, old = self.table, self._profile.design
        self._profile = structs.replace(self._profile, design=design)
        settings = table.scenario.settings
        is_own = any(design_codes.is_same(settings.custom, own) for own in (old, design))
        # A player who has no piece edits the game's, since the Piece Creator starts from that.
        is_adopting = old is None and design is not None
        if table.is_design_fixed or (table.is_design_drafted and not (is_own or is_adopting)):
            said = Message("design-saved-for-later" if design else "design-deleted-for-later")
            return [Remarked(said)]
        return table.change_settings(replace(settings, custom=design))

    # Files, and games for two

    def _change_games(self, command: do.SavedGameCommand) -> Events:
        match command:
            case LoadFile():
                return self._load(command.content)
            case do.CreateRoom():
                refuse_if_full(self._games.for_two)
                self._open(self._next_game(codes.new_code(self._seeds(), self._games.for_two)))
            case do.JoinRoom():
                with _refusing_damage():
                    self._open(self._games.get(self._games.listed(command.code)))
            case do.LeaveRoom():
                self._open(self._game_against_ai())
            case do.DeleteRoom():
                return self._delete(self._games.listed(command.code), command.is_confirmed)
            case do.PasteRoom():
                return self._paste(command.text)
        return []

    def _shared_file(self) -> str:
        return StoredGame(sharing.for_others(self.table), self._code).as_file()

    def _load(self, content: str) -> Events:
        load = Load(content, self._games, self._profile)
        self._profile = load.profile
        for game in load.taken:
            self._games.put(game)
        self._open(load.opened or self._games.current)
        return [Remarked(Message("load-done")), *filter(None, [load.replaced()])]

    def _paste(self, text: str) -> Events:
        with _refusing_damage():
            record, code, _, _ = upgrade.read_text(text)
            pasted = StoredGame.read(record, code)
        if pasted.code is None:
            raise IllegalAction(Message("paste-against-ai"))
        game = Merge(self._games).take_pasted(pasted).game
        self._open(game)
        remarks = list(bad_logs([game]))
        if game.code and game.code != pasted.code:
            remarks.insert(0, Message("paste-recoded", old=pasted.code, new=game.code))
        return [Remarked(remark) for remark in remarks]

    def _delete(self, code: str, is_confirmed: bool) -> Events:
        game = self._games.sound([code]).get(code)
        if game is None and not is_confirmed:
            raise Unconfirmed(Message("local-game-delete-unreadable"))
        if code == self._code:
            self._open(self._game_against_ai())
        self._games.remove(code)
        said = Message("local-game-deleted", code=code)
        return [Remarked(said) if game is None or is_empty(game.table) else game.as_replaced(said)]


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except InvalidData as error:
        raise IllegalAction(Message("local-game-refused", cause=error.message)) from None


def _army_of(table: ChessTable) -> str:
    return table.army_code(player_of(table), with_design=True)


def _if_unfinished(game: StoredGame) -> list[Replaced]:
    return [] if game.table.is_over or is_empty(game.table) else [game.as_replaced()]
