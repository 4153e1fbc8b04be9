"""Events and results, told in plain words."""

from itertools import pairwise
from typing import Final, assert_never

from parlour.chess.core.effects import CAPTURE, LINK, SHIELD
from parlour.chess.core.endings import Reason, Result
from parlour.chess.core.events import (
    Attacked,
    Changed,
    Destroyed,
    Event,
    Moved,
    Rearranged,
    Sold,
    Spawned,
    Splashed,
    Survived,
    Transformed,
    Used,
)
from parlour.chess.core.kinds import Rulebook
from parlour.chess.core.status import PieceState

_ENDINGS: Final[dict[Reason, tuple[str, str]]] = {
    "king-destroyed": ("King destroyed", "{loser}'s King was caught in a blast."),
    "checkmate": ("Checkmate", "{loser} has no way out of check."),
    "stalemate": ("Stalemate", "The side to move has no legal action, and isn't in check."),
    "repetition": ("Repetition", "The same position has stood three times."),
    "fifty-moves": ("Fifty moves", "Each side has had fifty turns, and neither has made progress."),
    "insufficient-material": ("No mate left", "The pieces that are left can never checkmate."),
    "timeout": ("Out of time", "{loser}'s clock ran out."),
    "resignation": ("Resignation", "{loser} resigned."),
    "agreement": ("Agreement", "Both players agreed to a draw."),
}
_DRAWN_TIMEOUT: Final = "A clock ran out, but the other side has only a King, which can't win."


def count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def ending(result: Result) -> tuple[str, str]:
    """A headline, and a sentence that explains it."""
    name, explanation = _ENDINGS[result.reason]
    if result.winner is None:
        return f"{name} — a draw", _DRAWN_TIMEOUT if result.reason == "timeout" else explanation
    loser = "Black" if result.winner == "white" else "White"
    return f"{name} — {result.winner.title()} wins", explanation.format(loser=loser)


def tell(events: list[Event], rulebook: Rulebook) -> list[str]:
    """One sentence for each event that a player would remark on."""
    teller = _Teller(rulebook)
    sentences: list[str] = []
    for previous, event in pairwise([None, *events]):
        if event is not None and not _is_implied(event, previous):
            sentences += [f"{text[0].upper()}{text[1:]}." for text in teller.clauses(event)]
    return sentences


def _is_implied(event: Event, previous: Event | None) -> bool:
    """It goes without saying that a captor lands on its victim's square."""
    return (
        isinstance(event, Moved)
        and isinstance(previous, Destroyed)
        and previous.cause == CAPTURE
        and (previous.by.id, previous.piece.square) == (event.piece.id, event.piece.square)
    )


class _Teller:
    def __init__(self, rulebook: Rulebook) -> None:
        self._kinds = rulebook.kinds

    def clauses(self, event: Event) -> list[str]:
        if isinstance(event, Rearranged):
            return [self._clause(move) for move in event.moves]
        if isinstance(event, Attacked | Splashed):
            return []
        is_silent = isinstance(event, Used | Changed) and not event.verb
        return [] if is_silent else [self._clause(event)]

    def _clause(
        self, event: Moved | Used | Survived | Destroyed | Spawned | Sold | Transformed | Changed
    ) -> str:
        name, placed = self._name(event.piece), self._placed(event.piece)
        match event:
            case Moved():
                return f"{name} {event.verb} from {event.origin} to {event.piece.square}"
            case Used():
                target = self._placed(event.target) if event.target else event.square
                return f"{placed} {event.verb} {target}"
            case Survived() if (event.lost, event.cause) == (SHIELD, CAPTURE):
                return f"{self._placed(event.by)} breaks the shield of {placed}, and bounces back"
            case Survived():
                return f"{placed} loses its {event.lost} to {self._blow(event)}"
            case Destroyed():
                return self._death(event)
            case Spawned():
                return f"{name} {event.verb} on {event.piece.square}"
            case Sold():
                return f"{placed} is sold for {count(event.points, 'point')} and a Shop credit"
            case Transformed():
                form = self._kinds[event.piece.form].name
                article = "an" if form[0] in "AEIOU" else "a"
                return f"{self._placed(event.before)} {event.verb} {article} {form}"
            case Changed():
                return f"{placed} {event.verb}{self._object(event)}"
            case _:
                assert_never(event)

    def _object(self, event: Changed) -> str:
        if event.target is None:
            return ""
        is_gone = event.target.square == event.piece.square
        return f" {self._name(event.target) if is_gone else self._placed(event.target)}"

    def _death(self, event: Destroyed) -> str:
        victim = self._placed(event.piece)
        if event.cause == CAPTURE:
            return f"{self._placed(event.by)} captures {victim}"
        if event.cause == LINK:
            return f"{victim} dies with its host, the {self._kinds[event.by.kind].name}"
        return f"{self._blow(event)} destroys {victim}"

    def _blow(self, event: Survived | Destroyed) -> str:
        cause = "attack" if event.cause == CAPTURE else event.cause
        return f"the {self._kinds[event.by.form].name}'s {cause}"

    def _name(self, piece: PieceState) -> str:
        owner = "the" if piece.side == "neutral" else f"{piece.side.title()}'s"
        return f"{owner} {self._kinds[piece.kind].name}"

    def _placed(self, piece: PieceState) -> str:
        return f"{self._name(piece)} on {piece.square}"
