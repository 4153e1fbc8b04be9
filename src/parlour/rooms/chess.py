"""What the host chooses for a game of chess, and the custom piece that each player brings."""

import dataclasses

from msgspec.structs import replace

from parlour.chess import pricing
from parlour.chess.ai.values import suggested_cost
from parlour.chess.core.squares import PLAYER_NAMES
from parlour.chess.pieces.custom import Design, flaw_in
from parlour.chess.settings import Settings
from parlour.errors import IllegalAction
from parlour.rooms.lobby import Lobby, Schema
from parlour.rooms.saved import Member
from parlour.tables.chess.commands import SaveDesign, SetClock, SetDraftClock, Setting
from parlour.tables.chess.draft_settings import configured
from parlour.tables.chess.fair_terms import FairTerms, check_handicap
from parlour.tables.chess.scenario import Draft, PresetArmy, Scenario
from parlour.tables.chess.table import ChessTable
from parlour.tables.clocks import TimeControl
from parlour.tables.codec import Data, Tagged
from parlour.tables.table import Events
from parlour.text import Message


class AllowDesigns(Tagged, frozen=True):
    is_on: bool


class AllowAnyPrice(Tagged, frozen=True):
    """While it is off, a custom piece costs at least what the Piece Creator suggests."""

    is_on: bool


class AllowThreats(Tagged, frozen=True):
    is_on: bool


_Option = Setting | AllowDesigns | AllowAnyPrice | AllowThreats


class ChessTerms(Data, frozen=True):
    settings: Settings = Settings()
    """With no custom pieces."""
    time_control: TimeControl | None = None
    allows_designs: bool = True
    allows_any_price: bool = False
    designs: tuple[Design | None, Design | None] = (None, None)
    """White's and Black's, each at the cost that its owner typed."""
    allows_threats: bool = False
    fair_terms: FairTerms = FairTerms()


class ChessOptions(Data, frozen=True):
    """The rest of the terms are in the table's view."""

    allows_designs: bool
    allows_any_price: bool
    allows_threats: bool
    suggested_costs: tuple[int | None, ...]
    """In the lobby, of each side's custom piece."""
    typed_costs: tuple[int | None, ...]
    """In the lobby, what its owner asked to pay, where the room charges another price."""


class ChessLobby(Lobby[ChessTable, ChessTerms]):
    schema = Schema(ChessTerms, _Option | SaveDesign, ChessOptions)
    table_type = ChessTable
    colours = PLAYER_NAMES
    idle_limits = (120, 300, 600, 1800)
    usual_idle_limit = 300

    def options(self) -> ChessOptions:
        terms = self.terms
        designs = (None, None) if self.table else terms.designs
        return ChessOptions(
            terms.allows_designs,
            terms.allows_any_price,
            terms.allows_threats,
            tuple(suggested_cost(each) if each else None for each in designs),
            tuple(each.cost if each and self._priced(each) != each else None for each in designs),
        )

    def obstacle(self) -> Message | None:
        return Message("lobby-needs-both-seats") if len(self.players) < 2 else None

    def shown_table(self) -> ChessTable:
        return self.table or ChessTable.start(self._scenario(), seed=0)

    @property
    def is_binding(self) -> bool:
        return self.phase == "playing" and self.started_table().history is not None

    def handle(self, member: Member, command: object, now: int) -> Events:
        if not isinstance(command, SaveDesign):
            return super().handle(member, command, now)
        self._bring(self.own_colour(member), command.design)
        return ()

    def _configure(self, setting: _Option) -> None:
        terms = self.terms
        match setting:
            case AllowDesigns():
                designs = terms.designs if setting.is_on else (None, None)
                self.terms = replace(terms, allows_designs=setting.is_on, designs=designs)
            case AllowAnyPrice():
                self.terms = replace(terms, allows_any_price=setting.is_on)
            case AllowThreats():
                self.terms = replace(terms, allows_threats=setting.is_on)
            case SetClock() | SetDraftClock() if self.is_slow:
                raise IllegalAction(Message("lobby-slow-has-no-clocks"))
            case _:
                new = configured(self._as_chosen(terms), setting)
                self.terms = replace(
                    terms,
                    settings=new.settings,
                    time_control=new.time_control,
                    fair_terms=new.terms,
                )

    def hosts_terms(self) -> ChessTerms:
        return replace(self.terms, designs=(None, None))

    def adopt_terms(self, terms: ChessTerms) -> None:
        """At today's prices."""
        old = terms.settings
        check_handicap(old.budgets)
        chosen = Settings(old.packs, old.bans, old.neutrals, old.power, budgets=old.budgets)
        settings = pricing.with_list(chosen, old.prices.name)
        designs = self.terms.designs if terms.allows_designs else (None, None)
        adopted = replace(terms, settings=settings, designs=designs)
        self._as_chosen(adopted).checked()
        self.terms = adopted

    @property
    def colours_asked(self) -> tuple[str, ...]:
        if self.table is None or self.table.history is None:
            return ()
        play = self.table.playing()
        askers = play.offers.standing, play.takeback.standing
        answerers = zip(self.colours, reversed(self.colours), strict=True)
        return tuple(colour for colour, opponent in answerers if opponent in askers)

    def _next_scenario(self) -> Scenario:
        """In a rematch the players swap colours, and each keeps their army, piece and budget."""
        if self.table is None:
            return self._scenario()
        white, black = (PresetArmy(self.table.army_code(colour)) for colour in self.colours)
        pairs = zip(self.colours, reversed(self._seats.values()), strict=True)
        self._seats = {colour: replace(seat, colour=colour) for colour, seat in pairs}
        terms = self.terms
        settings = dataclasses.replace(terms.settings, budgets=terms.settings.budgets[::-1])
        # In a mirror both armies have the piece that White brought.
        designs = terms.designs if terms.fair_terms.draft == "mirror" else terms.designs[::-1]
        self.terms = replace(terms, settings=settings, designs=designs)
        return replace(self._scenario(), start=Draft((black, white)))

    def abandon(self, colour: str, has_left: bool) -> Events:
        return self.started_table().abandon(colour, has_left)

    def _vacate(self, colour: str) -> None:
        super()._vacate(colour)
        self._bring(colour, None)

    def _scenario(self) -> Scenario:
        terms = self.terms
        white, black = (each and self._priced(each) for each in terms.designs)
        settings = pricing.with_design(terms.settings, white)
        # In a mirror, Black plays White's custom piece.
        if terms.fair_terms.draft != "mirror":
            settings = pricing.with_rival(settings, black)
        scenario = replace(self._as_chosen(terms), settings=settings)
        if not self.is_slow:
            return scenario
        untimed = replace(terms.fair_terms, draft_seconds=None)
        return replace(scenario, time_control=None, terms=untimed)

    def _as_chosen(self, terms: ChessTerms) -> Scenario:
        return Scenario(
            self.seats,
            settings=terms.settings,
            time_control=terms.time_control,
            allows_threats=terms.allows_threats,
            terms=terms.fair_terms,
        )

    def _bring(self, colour: str, design: Design | None) -> None:
        if self.table:
            raise IllegalAction(Message("lobby-designs-fixed"))
        if design is not None:
            if not self.terms.allows_designs:
                raise IllegalAction(Message("lobby-designs-forbidden"))
            if flaw := flaw_in(design):
                raise IllegalAction(flaw)
            # Every update carries the design, so its directions aren't left to repeat.
            moves, attacks = (tuple(dict.fromkeys(each)) for each in (design.moves, design.attacks))
            design = dataclasses.replace(design, moves=moves, attacks=attacks)
        white, black = self.terms.designs
        designs = (design, black) if colour == "white" else (white, design)
        self.terms = replace(self.terms, designs=designs)

    def _priced(self, design: Design) -> Design:
        if self.terms.settings.prices.name == "fair":
            return dataclasses.replace(design, cost=suggested_cost(design))
        if self.terms.allows_any_price:
            return design
        return dataclasses.replace(design, cost=max(design.cost, suggested_cost(design)))
