"""A finished game as a link. It holds the first position and the actions, to be replayed."""

from dataclasses import replace
from typing import Annotated, Final

from msgspec import Meta

from parlour import chance
from parlour.chess import pricing
from parlour.chess.ai.levels import Level
from parlour.chess.core.check import is_in_check
from parlour.chess.core.endings import Result
from parlour.chess.core.squares import PLAYER_NAMES, PlayerName
from parlour.chess.formats import state
from parlour.chess.formats.state import PositionState
from parlour.chess.pieces import custom
from parlour.chess.settings import Settings, rulebook_for
from parlour.errors import IllegalAction, InvalidData
from parlour.names import tidy_name
from parlour.tables import links
from parlour.tables.chess.ending import ending_of
from parlour.tables.chess.history import History
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.chess.saved import InPlay
from parlour.tables.chess.scenario import Scenario
from parlour.tables.codec import Tagged
from parlour.tables.links import Shared
from parlour.tables.records import Seed, game_id
from parlour.tables.seats import Seat
from parlour.tables.table import Verdict
from parlour.text import Message

MOST_ACTIONS: Final = 3000
_LONGEST_NAME: Final = 40


class LinkedGame(Tagged, frozen=True):
    seed: Seed
    seats: tuple[Seat, Seat]
    settings: Settings
    opening: PositionState
    actions: Annotated[tuple[str, ...], Meta(max_length=MOST_ACTIONS)]
    """Each with its luck, as in `d4d5 rook e4`."""
    result: Result
    side: PlayerName
    """It is shown from this side."""
    easiest_level: Level | None = None
    is_assisted: bool = False


def share(play: PlayPhase, seed: int, side: str | None) -> Shared:
    history, verdict = play.history, verdict_of(play, seed)
    if play.result is None or verdict is None:
        raise IllegalAction(Message("game-not-over"))
    if len(history.entries) > MOST_ACTIONS:
        raise IllegalAction(Message("link-too-long-to-make"))
    opening = history.opening.position
    kinds = {piece.kind for piece in opening.pieces}
    kinds.update(entry.action.partition("@")[0] for entry in history.entries)
    white, black = map(_without_member, play.scenario.seats)
    linked = LinkedGame(
        chance.as_text(seed),
        (white, black),
        public_settings(play.scenario.settings, kinds),
        opening,
        tuple(" ".join((entry.action, *entry.luck)) for entry in history.entries),
        play.result,
        "black" if side == "black" else "white",
        play.easiest_level,
        play.is_assisted,
    )
    return Shared(links.pack("game", "chess", linked), verdict.id, verdict.summary)


def verdict_of(play: PlayPhase, seed: int) -> Verdict | None:
    if (ending := ending_of(play)) is None:
        return None
    summary = ending.players, Message("ending-in-short", reason=ending.headline.values["reason"])
    return Verdict(game_id(seed), ending.winner, summary)


def replayed(linked: LinkedGame) -> PlayPhase:
    """Raises ParlourError, naming the cause."""
    seats = tuple(map(_without_member, linked.seats))
    scenario = Scenario(seats, settings=linked.settings).checked()
    if not scenario.people:
        raise InvalidData(Message("local-game-has-no-player"))
    first = state.restore(linked.opening, rulebook_for(linked.settings))
    history = History.at(first, int(linked.seed, 16))
    for number, text in enumerate(linked.actions, 1):
        action, *luck = text.split(" ", 2)
        try:
            history.act(action, None, tuple(luck))
        except IllegalAction as error:
            raise InvalidData(Message("link-action", number=number, cause=error.message)) from None
    last = history.match.position
    is_lost = last.has_lost_a_king or is_in_check(last, last.turn)
    is_borne_out = is_lost and linked.result.winner != PLAYER_NAMES[last.turn]
    if linked.result.reason in ("checkmate", "king-destroyed") and not is_borne_out:
        raise InvalidData(Message("record-bad-result"))
    end = state.state_of(last)
    saved = InPlay(end, linked.result, linked.easiest_level, is_assisted=linked.is_assisted)
    return PlayPhase(scenario, history, None, saved)


def public_settings(settings: Settings, kinds: set[str]) -> Settings:
    """With no locks, and with a custom piece only if it is among those kinds."""
    if custom.KEY not in kinds:
        settings = pricing.with_design(settings, None)
    if settings.rival and custom.RIVAL not in kinds:
        settings = pricing.with_rival(settings, None)
    return replace(settings, locked=())


def _without_member(seat: Seat) -> Seat:
    name = tidy_name(seat.name, _LONGEST_NAME)
    return Seat(seat.colour, seat.bot, name, strength=seat.strength, skill=seat.skill)
