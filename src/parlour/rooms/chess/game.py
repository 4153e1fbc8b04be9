"""Chess in a room: the table of hotseat play, with a seat, a piece and a clock for each player."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from parlour import chance
from parlour.chess.core.squares import BLACK, PLAYER_NAMES, WHITE, Side, opponent
from parlour.chess.pieces.custom import Design, flaw_in
from parlour.chess.settings import Rival, Settings
from parlour.errors import IllegalAction
from parlour.tables.chess import almanac, answers, armies, drafting, files, rooms
from parlour.tables.chess import commands as do
from parlour.tables.chess.news import Event, HandedOver
from parlour.tables.chess.play import Play
from parlour.tables.chess.profile import Profile
from parlour.tables.chess.referee import Referee
from parlour.tables.chess.saved import RECORD, Entry
from parlour.tables.chess.sitting import Sitting
from parlour.tables.online.chess import prices
from parlour.tables.online.chess.commands import (
    AllowAnyPrice,
    AllowDesigns,
    ClaimWin,
    DeclineDraw,
    Drafting,
    Gesture,
    Move,
    OfferDraw,
    Setting,
)
from parlour.tables.online.chess.milestones import Milestones
from parlour.tables.online.chess.saved import Logged, State, Terms, with_seen
from parlour.tables.online.chess.view import Shared, shared_of
from parlour.tables.online.game import Game, Schema
from parlour.tables.online.party import PATIENCE
from parlour.tables.online.view import Phase
from parlour.tables.records import Record
from parlour.tables.table import Seeds

_TWO_PEOPLE: Final = "ROOMS"
"""A sitting has two people if it has a room's code. This one is never shown."""
_NO_PROFILE: Final = Profile()


class OnlineChess(Game):
    schema = Schema(
        rules=RECORD.rules,
        state=State,
        entry=Logged,
        setting=Setting,
        move=Move,
        gesture=Gesture,
        event=Event,
        view=Shared,
        guide=almanac.Guide,
        query=do.Review | do.Sketch | do.ExportFile,
        answer=answers.Answer,
    )
    colours = PLAYER_NAMES
    has_bots = False
    swaps_seats = True

    def __init__(self, seeds: Seeds) -> None:
        super().__init__(seeds)
        self._sitting = Sitting.new(seeds(), Settings(rival=Rival()), None, _TWO_PEOPLE)
        self._terms = Terms()
        self._drained = (0, 0)
        """How many of the log's entries, and of the digests."""
        self._milestones = Milestones()

    def state(self) -> State:
        snapshot = self._sitting.record().snapshot
        return State(chance.as_text(self._sitting.seed), with_seen(snapshot, ()), self._terms)

    def drain(self) -> list[Logged]:
        log, seen = self._history()
        entries, digests = log[self._drained[0] :], seen[self._drained[1] :]
        self._drained = len(log), len(seen)
        return [Logged(entry, () if number else digests) for number, entry in enumerate(entries)]

    def take_up(self, state: State, entries: Sequence[Logged], is_same_log: bool) -> None:
        log, seen = self._history() if is_same_log else ([], ())
        log += (logged.entry for logged in entries)
        seen += tuple(digest for logged in entries for digest in logged.seen)
        snapshot = with_seen(state.snapshot, seen)
        self._sitting = Sitting.restore(Record(int(state.seed, 16), snapshot, log), self._sitting)
        self._terms, self._drained = state.terms, (len(log), len(seen))
        if not is_same_log:
            self._milestones = Milestones()

    def _history(self) -> tuple[list[Entry], tuple[str, ...]]:
        play = self._sitting.stage
        return (play.log, play.match.seen) if isinstance(play, Play) else ([], ())

    # Between games

    @property
    def phase(self) -> Phase:
        if not self._terms.is_started:
            return "lobby"
        return "over" if self._sitting.is_over else "playing"

    @property
    def is_binding(self) -> bool:
        return self._sitting.is_live

    def vacate(self, colour: str) -> None:
        self._set_design(_side_of(colour), None)

    def obstacle(self) -> str | None:
        return "Both seats must be taken." if len(self.sitters) < len(self.colours) else None

    def configure(self, setting: Setting) -> None:
        match setting:
            case AllowDesigns():
                self._terms = replace(self._terms, allows_designs=setting.is_on)
                for colour in () if setting.is_on else self.colours:
                    self.vacate(colour)
            case AllowAnyPrice():
                self._terms = replace(self._terms, allows_any_price=setting.is_on)
            case _:
                drafting.handle(self._sitting, setting, self._seeds)

    def follow_up(self, now: int) -> None:
        if self.phase == "lobby":
            settings, self._terms = prices.priced(self._sitting.settings, self._terms)
            if settings != self._sitting.settings:
                self._sitting.change_settings(settings)
        since = (self._terms.waiting_since or now) if self._is_kept_waiting() else None
        self._terms = replace(self._terms, waiting_since=since)

    def start(self, now: int) -> None:
        old, codes = self._sitting, None
        settings = old.settings
        if isinstance(old.stage, Play):
            first = old.stage.first_position()
            codes = armies.code_of(first, BLACK), armies.code_of(first, WHITE)
            settings = replace(
                settings, custom=settings.rivals_custom, rival=Rival(settings.custom)
            )
            white, black = self._terms.typed_costs
            self._terms = replace(self._terms, typed_costs=(black, white))
        self._begin(settings, is_started=True)
        if codes:
            drafting.deploy_army(self._sitting, codes[0])
            self._terms = replace(self._terms, next_army=codes[1])

    def adjourn(self) -> None:
        self._begin(self._sitting.settings, is_started=False)

    def _begin(self, settings: Settings, is_started: bool) -> None:
        settings, old = prices.priced(settings, self._terms)
        self._sitting = Sitting.new(self._seeds(), settings, self._sitting.control, _TWO_PEOPLE)
        self._terms = Terms(
            is_started,
            old.allows_designs,
            allows_any_price=old.allows_any_price,
            typed_costs=old.typed_costs,
        )
        self._drained, self._milestones = (0, 0), Milestones()

    def _bring(self, side: Side, design: Design | None) -> None:
        if self._terms.is_started:
            raise IllegalAction("Custom pieces are fixed once the game has started.")
        if design is not None:
            if not self._terms.allows_designs:
                raise IllegalAction("The host has forbidden custom pieces.")
            if flaw := flaw_in(design):
                raise IllegalAction(flaw)
            # Every update carries the design, so its directions aren't left to repeat.
            moves, attacks = (tuple(dict.fromkeys(each)) for each in (design.moves, design.attacks))
            design = replace(design, moves=moves, attacks=attacks)
        self._set_design(side, design)

    def _set_design(self, side: Side, design: Design | None) -> None:
        old = self._sitting.settings
        new = replace(old, custom=design) if side == WHITE else replace(old, rival=Rival(design))
        self._sitting.change_settings(new)
        white, black = self._terms.typed_costs
        typed_costs = (None, black) if side == WHITE else (white, None)
        self._terms = replace(self._terms, typed_costs=typed_costs)

    # Play

    def play(self, colour: str, command: Move | Gesture, now: int) -> Sequence[Event]:
        side = _side_of(colour)
        if isinstance(command, do.SaveDesign):
            self._bring(side, command.design)
            return []
        self._refuse_in_the_lobby()
        match command:
            case do.Resign():
                return self._referee.conclude(opponent(side), "resignation")
            case OfferDraw() | DeclineDraw() | do.AgreeDraw():
                return self._parley(side, command)
            case ClaimWin():
                return self._claim(side, now)
        if side != self._sitting.turn and not self._sitting.is_over:
            raise IllegalAction(f"It is {self._name_of(PLAYER_NAMES[opponent(side)])}’s turn.")
        if isinstance(command, do.LoadArmy):
            return drafting.deploy_army(self._sitting, command.code)
        if isinstance(command, Drafting):
            return drafting.handle(self._sitting, command, self._seeds)
        return self._take_turn(side, command, now)

    @property
    def _referee(self) -> Referee:
        return Referee(self._sitting, _NO_PROFILE)

    def _take_turn(self, side: Side, command: do.Done | do.Act, now: int) -> list[Event]:
        events, terms = self._referee.handle(command), self._terms
        if isinstance(self._sitting.stage, Play):
            self._sitting.stage.forget_positions()
        elif terms.next_army is not None:
            drafting.deploy_army(self._sitting, terms.next_army)
        offer = terms.offer if terms.offer == PLAYER_NAMES[side] else None
        self._terms = replace(
            terms, counted_to=max(now, terms.counted_to), offer=offer, next_army=None
        )
        return [event for event in events if not isinstance(event, HandedOver)]

    def _parley(self, side: Side, command: OfferDraw | DeclineDraw | do.AgreeDraw) -> list[Event]:
        actions, terms = len(self._sitting.live_play().turns), self._terms
        if terms.offer == PLAYER_NAMES[opponent(side)]:
            self._terms = replace(terms, offer=None)
            is_declined = isinstance(command, DeclineDraw)
            return [] if is_declined else self._referee.handle(do.AgreeDraw())
        if not isinstance(command, OfferDraw):
            raise IllegalAction("No draw is on offer.")
        if terms.offered_at[side] == actions:
            raise IllegalAction("You have offered a draw already. Wait for a move.")
        white, black = terms.offered_at
        offered_at = (actions, black) if side == WHITE else (white, actions)
        self._terms = replace(terms, offer=PLAYER_NAMES[side], offered_at=offered_at)
        return []

    def _is_kept_waiting(self) -> bool:
        if not self._sitting.is_live:
            return False
        mover, other = self.sitters[self._sitting.turn], self.sitters[opponent(self._sitting.turn)]
        return mover.away_since is not None and other.away_since is None

    def _claim(self, side: Side, now: int) -> list[Event]:
        self._sitting.live_play()
        if side == self._sitting.turn:
            raise IllegalAction("It is your turn, so nobody is keeping you waiting.")
        since = self._terms.waiting_since
        if since is None or now < since + PATIENCE.claim:
            other, minutes = self.sitters[opponent(side)].name, PATIENCE.claim // 60_000
            raise IllegalAction(f"{other} hasn’t been away for {minutes} minutes while you waited.")
        self._terms = replace(self._terms, is_abandoned=True)
        return self._referee.conclude(side, "resignation")

    @property
    def wake_at(self) -> int | None:
        left = self._referee.time_left()
        return None if left is None else self._terms.counted_to + round(1000 * left)

    def keep_time(self, now: int) -> list[Event] | None:
        elapsed = now - self._terms.counted_to
        if elapsed < 0 or self.wake_at is None:
            return None
        self._terms = replace(self._terms, counted_to=now)
        return self._referee.spend(elapsed / 1000)

    # What members see

    def view(self) -> Shared:
        turn = PLAYER_NAMES[self._sitting.turn]
        mover = self._name_of(turn) if self.phase == "playing" else None
        return shared_of(self._sitting, self._terms, mover)

    @staticmethod
    def guide() -> almanac.Guide:
        return almanac.guide()

    def answer(self, query: do.Review | do.Sketch | do.ExportFile) -> answers.Answer:
        if isinstance(query, do.ExportFile):
            return answers.Exported(files.write(self._copy(), None))
        if isinstance(query, do.Sketch):
            return answers.answer(query, self._sitting, _NO_PROFILE)
        play = self._sitting.play()
        return answers.review(play, query.actions, partial(self._milestones.position_after, play))

    def _copy(self) -> Sitting:
        """To go on with on one device, as a hotseat game whose clocks wait."""
        self._refuse_in_the_lobby()
        sitting, clock = self._sitting, self._sitting.clock
        seed = self._seed_for_a_copy(sitting.seed)
        if clock and sitting.is_live:
            clock = replace(clock, is_paused=True)
        code = rooms.new_code(seed, _NO_PROFILE)
        return replace(
            sitting, seed=sitting.seed if sitting.is_over else seed, clock=clock, room=code
        )


def _side_of(colour: str) -> Side:
    return WHITE if colour == "white" else BLACK
