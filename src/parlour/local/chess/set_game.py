"""The temporary table of a game against a set army. The profile keeps it until it is finished."""

from msgspec.structs import replace

from parlour.chess import draft
from parlour.chess.core.squares import WHITE
from parlour.chess.formats import armies
from parlour.errors import IllegalAction
from parlour.local.chess import scoring, view
from parlour.local.chess.activities import lists, opening, set_armies
from parlour.local.chess.activities.set_armies import SetGame
from parlour.local.chess.activities.views import SetGameView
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


class SetGameChess(TemporaryChess):
    table: ChessTable

    def _check(self) -> None:
        game = self._temporary.activity
        if not isinstance(game, SetGame) or self.table.scenario.people != (WHITE,):
            raise IllegalAction(Message("activity-damaged"))
        if isinstance(game, AtOpponent):
            set_armies.opponent_for(game.key)
        # Another tab may have played on.
        kept = self.profile.progress.unfinished.get(set_armies.slot_and_key(game)[0])
        if kept and kept.id == game_id(self.table.seed) and not self.table.is_over:
            self.table = opening.resumed(kept) or self.table

    def view(self) -> view.LocalView:
        game, progress = self._game, self.profile.progress
        if isinstance(game, AtDailyDraft):
            shown = SetGameView(daily=lists.daily_view(progress, game.day))
        else:
            shown = self._opponent_view(game)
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
            self.table = set_armies.start(self._game, tuple(profile.locks), self._seeds(), own)
            return []
        if isinstance(command, at_table.LoadArmy):
            # A code may bring a custom piece, which the opponent's terms don't allow for.
            command = at_table.LoadArmy(armies.parse(command.code)._replace(design=None).code)
        return self.score(super()._handle(command))

    @property
    def _game(self) -> SetGame:
        assert isinstance(self._temporary.activity, SetGame)
        return self._temporary.activity

    def _opponent_view(self, game: AtOpponent) -> SetGameView:
        opponent, table = set_armies.opponent_for(game.key), self.table
        shown = SetGameView(lists.opponent_view(opponent, self.profile.progress))
        if table.history is None:
            is_begun = bool(draft.kinds_bought(table.position, WHITE))
            if is_begun and not opponent.condition.allows(table.position):
                return replace(shown, caution=Message("star-ruled-out"))
        if not table.is_over:
            return shown
        stars = set_armies.stars_of(table.playing(), opponent)
        following = set_armies.next_opponent(self.profile.progress) if stars else None
        return replace(
            shown,
            remark=opponent.beaten if stars else opponent.advice,
            stars=lists.star_views(opponent, stars),
            following=Message("go-on-opponent", name=following.name) if following else None,
        )

    def _progress_made(self) -> Progress:
        game = self._game
        if not self.table.is_over or not (won := set_armies.won_in(play := self.table.playing())):
            return Progress()
        if isinstance(game, AtDailyDraft):
            return Progress(daily_wins={game.day: DailyWin(play.is_assisted, won.turns)})
        stars = set_armies.stars_of(play, set_armies.opponent_for(game.key))
        return Progress(stars={game.key: stars})

    def _keep_game(self) -> None:
        (slot, key), table = set_armies.slot_and_key(self._game), self.table
        id, progress = game_id(table.seed), self.profile.progress
        kept = progress.unfinished.get(slot)
        # A table that the browser's history brings back must not throw out a later game.
        if kept and kept.id != id and kept.moment != self._temporary.replaces:
            return
        # An earlier moment of it must not stay, if the profile has no room for this one.
        self.profile = self.profile.with_progress(progress.with_unfinished(slot, None))
        if not table.is_over:
            actions = len(table.history.entries) if table.history else 0
            game = Unfinished(key, id, actions, codec.as_json(table.record()))
            self.profile = self.profile.with_progress(progress.with_unfinished(slot, game))
