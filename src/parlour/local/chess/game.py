"""Chess at one device: a table, with the profile, the other saved games and files around it."""

from dataclasses import replace
from typing import ClassVar, Self

from msgspec import structs

from parlour.chess import pricing
from parlour.chess.formats import armies, design_codes
from parlour.chess.pieces import custom
from parlour.errors import IllegalAction
from parlour.local import files, limits
from parlour.local.chess import (
    codes,
    copied_text,
    scenarios,
    scoring,
    sharing,
    study,
    upgrade,
    view,
)
from parlour.local.chess import commands as do
from parlour.local.chess.activities import commands as activities
from parlour.local.chess.activities import starting
from parlour.local.chess.comparing import is_empty
from parlour.local.chess.games import Games, StoredGame, record_id, refuse_if_too_many
from parlour.local.chess.loading import Load, bad_logs
from parlour.local.chess.merging import Merge
from parlour.local.chess.profile import Preferences, Profile
from parlour.local.chess.progress import Progress
from parlour.local.chess.study import Study
from parlour.local.game import Schema
from parlour.local.online_results import AddOnlineResults
from parlour.local.saves import Saves
from parlour.tables.chess import commands as at_table
from parlour.tables.chess.draft_clock import DraftTimedOut
from parlour.tables.chess.drafting import Remarked
from parlour.tables.chess.table import ChessTable
from parlour.tables.codec import Json
from parlour.tables.files import Exported, ExportFile
from parlour.tables.table import Events, Seeds, Unconfirmed
from parlour.text import Message


class LocalChess:
    schema: ClassVar = Schema(do.Command, do.Query, view.Answer, view.Event, view.LocalView)

    def __init__(self, game: StoredGame, profile: Profile, saves: Saves, seeds: Seeds) -> None:
        self.profile = profile
        self.saves = saves
        self._games = Games(saves, game)
        self._seeds = seeds

    @classmethod
    def open(cls, profile: Json, record: Json, saves: Saves, seeds: Seeds) -> Self:
        own, others = upgrade.read_profile(profile)
        if record is None:
            code = None if saves.code is None else codes.new_code(0, saves.games, saves.code)
            game = scenarios.new_game(scenarios.FIRST, own or Profile(), seeds(), code)
        else:
            game = StoredGame.read(record, upgrade.code_of(record, saves.code))
        local = cls(game, own or Profile(), saves, seeds)
        for other in reversed(others):
            local._games.put_unchecked(other)
        if own is None:
            # A shared game comes with no profile, and no locks.
            local._open(local._games.current)
        local._follow_profile()
        return local

    @property
    def table(self) -> ChessTable:
        return self._games.current.table

    @property
    def record_id(self) -> str:
        return record_id(self.saves.code)

    def view(self) -> view.LocalView:
        return view.view_of(self.profile, self._games)

    def answer(self, query: do.Query | at_table.Query) -> object:
        if isinstance(query, study.Query):
            return Study(self.table, self.profile, self._seeds).answer(query)
        if isinstance(query, activities.Query):
            return starting.answer(query, self.profile, self._seeds)
        match query:
            case do.CopyRoom():
                if self.saves.code is None:
                    raise IllegalAction(Message("copy-against-ai"))
                return Exported(copied_text.pack(self._shared_file()))
            case ExportFile(is_shared=True):
                return Exported(self._shared_file())
            case ExportFile():
                others = self._games.others()
                return Exported(self._games.current.as_file(profile=self.profile, others=others))
            case files.PreviewFile():
                return files.Previewed.of(Load(query.content, self._games, self.profile).preview())
        return self.table.answer(query)

    def handle(self, command: do.Command | at_table.Command) -> Events:
        if isinstance(command, do.ProfileCommand):
            return self._change_profile(command)
        if isinstance(command, do.SavedGameCommand):
            return self._change_games(command)
        if isinstance(command, do.NewGame):
            return self._new_game() if command.army is None else self._open_army(command.army)
        if isinstance(command, do.Rematch):
            return self._rematch()
        if isinstance(command, do.AdjustArmy):
            return self._adjust_army()
        return self.score(self._play(command))

    def score(self, events: Events) -> Events:
        self.profile, earned = scoring.score(self.table, events, self.profile)
        if earned:
            self._follow_profile()
        news: Events = view.announced(earned)
        if scoring.is_uncounted(self.table, self.profile):
            news = [*news, Remarked(Message("profile-full"))]
        if any(isinstance(event, DraftTimedOut) for event in events):
            news = [*news, *view.handover(self.table)]
        return [*events, *news]

    # The game on the table

    def _play(self, command: at_table.Command) -> Events:
        """A refusal must change nothing, so the table and the profile are kept only at the end."""
        table, profile = self.table, self.profile
        match command:
            case at_table.Place(kind=key) if key in table.scenario.settings.locked:
                name = table.position.rulebook.kinds[key].name
                raise IllegalAction(Message("place-locked", kind=name, task=profile.locks[key]))
            case at_table.ResetSetup() | at_table.RandomArmy() | at_table.LoadArmy():
                # A custom piece that came with another army leaves with it.
                table = ChessTable(table.drafting().copy(), table.seed)
                table.drafting().offer_design(profile.design)
            case at_table.Act():
                limits.refuse_if_log_is_full(self.saves.log_size)
            case at_table.Undo():
                profile = scoring.before_undo(table, profile)
        events = table.handle(table.player, command)
        if table is not self.table:
            table.drafting().remember(self.table.drafting())
        is_undo = isinstance(command, at_table.UndoDraft)
        if is_undo and custom.KEY not in sharing.chosen_kinds(table):
            table.drafting().offer_design(profile.design)
        self._set_table(table)
        self.profile = profile
        return [*events, *view.handover(table)] if isinstance(command, at_table.Done) else events

    def _set_table(self, table: ChessTable) -> None:
        self._games.put(StoredGame(table, self.saves.code))

    def _open(self, game: StoredGame) -> None:
        self._games.open(StoredGame(sharing.for_this_device(game.table, self.profile), game.code))
        self._follow_profile()

    def _follow_profile(self) -> None:
        scenarios.set_level(self.table, self.profile.preferences)
        # A game never gains a lock, since its draft may already hold that piece.
        settings = self.table.scenario.settings
        locked = tuple(key for key in settings.locked if key in self.profile.locks)
        if locked != settings.locked:
            self._set_table(self.table.with_settings(replace(settings, locked=locked)))

    # New games

    def _next_game(self, code: str | None) -> StoredGame:
        return scenarios.new_game(self.table.scenario, self.profile, self._seeds(), code)

    def _game_against_ai(self) -> StoredGame:
        return self._games.against_ai() or self._next_game(None)

    def _new_game(self) -> Events:
        self._offer_back(self._games.current)
        self._games.put(self._next_game(self.saves.code))
        return []

    def _rematch(self) -> Events:
        table = scenarios.rematch(self.table, self.profile.preferences, self._seeds())
        self._offer_back(self._games.current)
        self._set_table(table)
        return view.handover(table)

    def _adjust_army(self) -> Events:
        table = scenarios.redraft(self.table, self.profile.preferences, self._seeds())
        self._offer_back(self._games.current)
        self._open(StoredGame(table, self.saves.code))
        return []

    def _open_army(self, army: str) -> Events:
        old, code = self._game_against_ai(), self.saves.code
        prices = armies.parse(army).prices
        like = scenarios.on_usual_terms(old.table.scenario)
        new = scenarios.new_game(like, self.profile, self._seeds(), None, prices)
        events = new.table.handle(new.table.player, at_table.LoadArmy(army))
        if prices != old.table.scenario.settings.prices.name:
            events = [Remarked(Message("army-brings-prices", prices=prices)), *events]
        if old.table.history or _army_of(old.table) != _army_of(new.table):
            self._offer_back(old)
        self._open(new)
        said = Message("army-link-beside-game", code=code) if code else Message("army-link-opened")
        return [Remarked(said), *events]

    def _offer_back(self, old: StoredGame) -> None:
        if not (old.table.is_over or is_empty(old.table)):
            self.saves.replaced = old.as_replaced()

    # The profile

    def _change_profile(self, command: do.ProfileCommand) -> Events:
        match command:
            case do.SetPreferences():
                self._set_preferences(command.preferences)
            case at_table.SaveDesign():
                return self._save_design(command.design)
            case activities.SkipFirstLesson():
                skipped = self.profile.progress.merged_with(Progress(has_skipped_first_lesson=True))
                self.profile = self.profile.with_progress(skipped)
            case AddOnlineResults():
                self.profile = self.profile.with_online(command.results)
            case do.SaveArmy():
                self.profile = self.profile.with_army(command.name, self._army_to_save())
            case do.DeleteArmy():
                self.profile = self.profile.without_army(command.name)
            case do.RestoreArmy():
                self.profile = self.profile.with_army_back(command.army)
        return []

    def _set_preferences(self, preferences: Preferences) -> None:
        is_drafting_alone = self.saves.code is None and self.table.history is None
        if is_drafting_alone and preferences.side != self.profile.preferences.side:
            self._set_table(scenarios.on_side(self.table, preferences))
        self.profile = structs.replace(self.profile, preferences=preferences)
        self._follow_profile()

    def _army_to_save(self) -> str:
        """An army with the player's own piece holds no design, and so follows changes to it."""
        code = self.table.army_being_drafted()
        is_own = design_codes.is_same(armies.parse(code).design, self.profile.design)
        return self.table.army_code(self.table.player) if is_own else code

    def _save_design(self, design: custom.Design | None) -> Events:
        if design is not None and (flaw := custom.flaw_in(design)):
            raise IllegalAction(flaw)
        table, settings, old = self.table, self.table.scenario.settings, self.profile.design
        self.profile = structs.replace(self.profile, design=design)
        is_own = any(design_codes.is_same(settings.custom, own) for own in (old, design))
        # A player who has no piece edits the game's, since the Piece Creator starts from that.
        may_edit = is_own or (old is None and design is not None)
        is_drafted = custom.KEY in sharing.chosen_kinds(table)
        if table.phase.is_design_fixed or (is_drafted and not may_edit):
            said = Message("design-saved-for-later" if design else "design-deleted-for-later")
            return [Remarked(said)]
        earlier = table.drafting().copy()
        events = table.drafting().change_settings(pricing.with_design(settings, design))
        if is_drafted:
            table.drafting().remember(earlier)
        return events

    # Files, and games for two

    def _change_games(self, command: do.SavedGameCommand) -> Events:
        match command:
            case files.LoadFile():
                return self._load(command.content)
            case do.CreateRoom():
                refuse_if_too_many(len(self._games.for_two) + 1)
                self._open(self._next_game(codes.new_code(self._seeds(), self._games.for_two)))
            case do.JoinRoom():
                code = self._games.listed(command.code)
                with files.refusing("local-game-refused"):
                    self._open(self._games.get(code))
            case do.LeaveRoom():
                self._open(self._game_against_ai())
            case do.DeleteRoom():
                return self._delete(self._games.listed(command.code), command.is_confirmed)
            case do.PasteRoom():
                return self._paste(copied_text.find(command.text))
        return []

    def _shared_file(self) -> str:
        return StoredGame(sharing.for_others(self.table), self.saves.code).as_file()

    def _load(self, content: str) -> Events:
        load = Load(content, self._games, self.profile)
        self.profile, self.saves.replaced = load.profile, load.replaced
        for game in load.taken:
            self._games.put(game)
        self._open(load.opened or self._games.current)
        return [Remarked(Message("load-done"))]

    def _paste(self, packed: str) -> Events:
        with files.refusing("local-game-refused"):
            pasted = StoredGame.read(*upgrade.read_copied(copied_text.unpack(packed)))
            limits.check_arrival(pasted.table.record())
        if pasted.code is None:
            raise IllegalAction(Message("paste-against-ai"))
        merge = Merge(self._games)
        game = merge.take_pasted(pasted).game
        merge.check()
        self._open(game)
        remarks = list(bad_logs([game]))
        if game.code and game.code != pasted.code:
            remarks.insert(0, Message("paste-recoded", old=pasted.code, new=game.code))
        return [Remarked(remark) for remark in remarks]

    def _delete(self, code: str, is_confirmed: bool) -> Events:
        game = self._games.readable([code]).get(code)
        if game is None and not is_confirmed:
            raise Unconfirmed(Message("local-game-delete-unreadable"))
        said = Message("local-game-deleted", code=code)
        replaced = None if game is None or is_empty(game.table) else game.as_replaced(said)
        if code == self.saves.code:
            self._open(self._game_against_ai())
        self.saves.remove(record_id(code))
        self.saves.replaced = replaced
        return [] if replaced else [Remarked(said)]


def _army_of(table: ChessTable) -> str:
    return table.army_code(table.player, with_design=True)
