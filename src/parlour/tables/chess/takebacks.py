"""A turn is taken back if both players agree. Luck goes by a count, so none is drawn afresh."""

from parlour.chess.core.squares import PLAYER_NAMES, Side, opponent
from parlour.errors import IllegalAction
from parlour.tables.chess import commands as do
from parlour.tables.chess.playing import PlayPhase
from parlour.text import Message


def can_ask(play: PlayPhase, side: Side) -> bool:
    """At one device nobody asks, and it says whether there is a turn to take back."""
    return _why_not(play, side) is None and play.takeback.standing is None


def handle(play: PlayPhase, side: Side, command: do.TakebackCommand) -> None:
    other = opponent(side)
    is_asked = play.takeback.standing == PLAYER_NAMES[other]
    match command:
        case do.AskTakeback():
            if reason := _why_not(play, side):
                raise IllegalAction(reason)
            if is_asked:
                raise IllegalAction(Message("takeback-answer-first"))
            play.takeback = play.takeback.made_by(side, len(play.history.entries))
        case do.AgreeTakeback() if play.scenario.is_at_one_device:
            if reason := _why_not(play, side):
                raise IllegalAction(reason)
            _take_back(play, PLAYER_NAMES.index(play.history.entries[-1].side))
        case do.AgreeTakeback() if is_asked:
            _take_back(play, other)
        case do.DeclineTakeback() if is_asked:
            play.takeback = play.takeback.declined_to(other)
        case _:
            raise IllegalAction(Message("takeback-not-asked"))


def _why_not(play: PlayPhase, side: Side) -> Message | None:
    history = play.history
    if not play.scenario.terms.takebacks:
        return Message("takeback-not-allowed")
    if play.result is not None:
        return Message("game-over")
    if play.scenario.is_at_one_device:
        return None if history.entries else Message("takeback-nothing")
    if history.start_of_last_turn(PLAYER_NAMES[side]) is None:
        return Message("takeback-nothing")
    has_asked = play.takeback.made_at[side] == len(history.entries)
    return Message("takeback-asked-already") if has_asked else None


def _take_back(play: PlayPhase, side: Side) -> None:
    """To the start of that side's last turn."""
    if (count := play.history.start_of_last_turn(PLAYER_NAMES[side])) is None:
        raise IllegalAction(Message("takeback-nothing"))
    play.go_back_to(count)
