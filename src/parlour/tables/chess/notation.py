"""An action in short, as the move list and the engine's lines show it."""

from parlour.chess.core.actions import BUY, END, USE, unpack
from parlour.chess.core.check import is_in_check
from parlour.chess.core.events import Attacked, Changed, Destroyed, Sold
from parlour.chess.core.squares import PLAYER_NAMES, SQUARE_NAMES, PlayerName, SideName
from parlour.chess.core.turn import has_legal_action
from parlour.chess.explain.lines import Step
from parlour.tables.codec import Data, Tagged


class Loss(Data, frozen=True):
    side: SideName
    kind: str


class Notation(Data, frozen=True):
    side: PlayerName
    text: str
    """Such as `d1×d5+`. The icon of `kind` goes before it."""
    kind: str | None = None
    """Of the piece that acts, or is bought."""
    squares: tuple[str, str] | None = None
    """Where an arrow for it starts and ends."""
    losses: tuple[Loss, ...] = ()
    """The pieces that it destroyed."""


class Notated(Tagged, frozen=True):
    """The last event of an action. A view can't hold it, since it would take a replay to find."""

    notation: Notation


def notation_of(step: Step) -> Notation:
    before, events = step.before, step.events
    side = PLAYER_NAMES[before.turn]
    deaths = (event.piece for event in events if isinstance(event, Destroyed))
    losses = tuple(Loss(piece.side, piece.kind) for piece in deaths)
    if step.action == END:
        return Notation(side, f"end{_suffix(step)}", losses=losses)
    verb, origin, target = unpack(step.action)
    start, end = SQUARE_NAMES[origin], SQUARE_NAMES[target]
    if verb == BUY:
        kind = before.rulebook.shops[before.turn][origin].key
        return Notation(side, f"@{end}{_suffix(step)}", kind, (end, end), losses)
    signs: dict[type, str] = {Attacked: "×", Sold: "$"}
    # A Ninja's follow-up begins by starting its cooldown.
    deeds = (type(event) for event in events if not isinstance(event, Changed))
    sign = "*" if verb == USE else signs.get(next(deeds), "–")
    kind = before.piece_at(origin).kind.key
    return Notation(side, f"{start}{sign}{end}{_suffix(step)}", kind, (start, end), losses)


def _suffix(step: Step) -> str:
    after = step.after
    if after.has_lost_a_king:
        return "#"
    if step.is_left_to_chance or after.turn == step.before.turn:
        return ""
    if not is_in_check(after, after.turn):
        return ""
    return "+" if has_legal_action(after) else "#"
