"""The temporary table of a game against a fixed army. The profile keeps it until it is finished."""

from msgspec.structs import replace

from parlour.chess import draft
from parlour.chess.core.squares import WHITE
from parlour.chess.formats import armies
from parlour.errors import IllegalAction
from parlour.local.chess import scoring, view
from parlour.local.chess.activities import fixed_armies, lists, starting
from parlour.local.chess.activities.fixed_armies import FixedArmyGame
from parlour.local.chess.activities.views import FixedArmyView
from parlour.local.chess.commands import AdjustArmy
from parlour.local.chess.progress import DailyWin, Progress, Unfinished
from parlour.local.chess.purposes import AtDailyDraft, AtOpponent
from parlour.local.chess.temporary import Command, TemporaryChess
from parlour.tables import codec
from parlour.tables.chess import commands as at_table
from parlour.tables.chess.table import ChessTable
from parlour.tables.records import game_id
from parlour.tables.table import Events
from parlour.text import Message


class FixedArmyChess(TemporaryChess):
    table: ChessTable

    def _check(self) -> None:
        game, id = self._temporary.activity, game_id(fixed_armies.checked(self.table).seed)
        if not isinstance(game, FixedArmyGame):
            raise IllegalAction(Message("activity-damaged"))
        if isinstance(game, AtOpponent):
            fixed_armies.opponent_for(game.key)
        if self.table.is_over:
            return
        # Another tab, or another entry in this one's history, may have played on or finished.
        if self._kept and self._kept.id == id:
            self.table = starting.resumed(self._kept) or self.table
        if id in self.profile.results.best and self.table.history is not None:
            self.table.playing().is_assisted = True

    def view(self) -> view.LocalView:
        game, progress = self._game, self.profile.progress
        if isinstance(game, AtDailyDraft):
            shown = FixedArmyView(daily=lists.daily_view(progress, game.day))
        else:
            shown = self._opponent_view(game)
        if self.table.history is None:
            fitting = fixed_armies.ready_armies_for(self.table.scenario.settings)
            shown = replace(shown, ready_armies=fitting)
        if self._kept and not (self._may_be_kept or self.table.is_over):
            name = lists.name_of(fixed_armies.slot_and_key(game)[0], self._kept)
            shown = replace(shown, caution=Message("activity-not-kept", game=name))
        return replace(super().view(), activity=shown)

    def score(self, events: Events) -> Events:
        self.profile, earned = scoring.score(self.table, events, self.profile)
        news = self._add_progress(self._progress_made())
        self._keep_game()
        return [*events, *view.announced(earned), *news]

    def _handle(self, command: Command | at_table.Command) -> Events:
        table, profile = self.table, self.profile
        if isinstance(command, AdjustArmy) and table.is_over:
            own = table.army_code(table.player)
            self.table = fixed_armies.start(self._game, tuple(profile.locks), self._seeds(), own)
            return []
        if isinstance(command, at_table.LoadArmy):
            # A code may bring a custom piece, which the opponent's terms don't allow for.
            command = at_table.LoadArmy(armies.parse(command.code)._replace(design=None).code)
        return self.score(super()._handle(command))

    @property
    def _game(self) -> FixedArmyGame:
        assert isinstance(self._temporary.activity, FixedArmyGame)
        return self._temporary.activity

    @property
    def _kept(self) -> Unfinished | None:
        return self.profile.progress.unfinished.get(fixed_armies.slot_and_key(self._game)[0])

    @property
    def _may_be_kept(self) -> bool:
        """A table that the browser's history brings back must not throw out a game in play."""
        kept = self._kept
        if kept is None or kept.actions is None or kept.id == game_id(self.table.seed):
            return True
        return kept.moment == self._temporary.replaces

    def _opponent_view(self, game: AtOpponent) -> FixedArmyView:
        opponent, table = fixed_armies.opponent_for(game.key), self.table
        shown = FixedArmyView(lists.opponent_view(opponent, self.profile.progress))
        if table.history is None:
            is_begun = bool(draft.kinds_bought(table.position, WHITE))
            if is_begun and not opponent.condition.allows(table.position):
                return replace(shown, caution=Message("star-ruled-out"), is_star_ruled_out=True)
        if not table.is_over:
            return shown
        stars = fixed_armies.stars_of(table.playing(), opponent)
        following = fixed_armies.next_opponent(self.profile.progress) if stars else None
        return replace(
            shown,
            remark=opponent.beaten if stars else opponent.advice,
            stars=lists.star_views(opponent, stars),
            following=Message("go-on-opponent", name=following.name) if following else None,
        )

    def _progress_made(self) -> Progress:
        game = self._game
        if not self.table.is_over or not (won := fixed_armies.won_in(play := self.table.playing())):
            return Progress()
        if isinstance(game, AtDailyDraft):
            return Progress(daily_wins={game.day: DailyWin(play.is_assisted, won.turns)})
        stars = fixed_armies.stars_of(play, fixed_armies.opponent_for(game.key))
        return Progress(stars={game.key: stars})

    def _keep_game(self) -> None:
        if not self._may_be_kept:
            return
        (slot, key), table = fixed_armies.slot_and_key(self._game), self.table
        # An earlier moment of it must not stay, if the profile has no room for this one.
        progress = self.profile.progress.with_unfinished(slot, None)
        self.profile = self.profile.with_progress(progress)
        if table.is_over:
            return
        actions = len(table.history.entries) if table.history else None
        is_assisted = table.history is not None and table.playing().is_assisted
        record = codec.as_json(table.record())
        game = Unfinished(key, game_id(table.seed), actions, is_assisted, record)
        self.profile = self.profile.with_progress(progress.with_unfinished(slot, game))
