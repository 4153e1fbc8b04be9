"""The legal actions as the client offers them: what to pick, what it is called, who dies."""

from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

from parlour.chess.core.actions import BUY, END, USE, Action, origin_of, target_of, verb_of
from parlour.chess.core.events import Destroyed, Event, Rearranged, Survived
from parlour.chess.core.moves import candidates, victims
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SQUARE_NAMES, SideName
from parlour.chess.core.status import PieceId
from parlour.chess.core.turn import is_safe, rehearse
from parlour.chess.explain.story import count
from parlour.chess.formats.notation import action_text
from parlour.tables.chess.board import names, squares_to_pick

Manner = Literal["move", "capture", "ability", "sale", "purchase"]

_UPHEAVALS: Final = frozenset({Destroyed, Survived, Rearranged})


class Casualty(NamedTuple):
    piece: PieceId
    survives: bool


class Option(NamedTuple):
    action: str
    manner: Manner
    label: str
    piece: PieceId | None
    """Who acts. None for a purchase."""
    button: str | None
    """What must be pressed first: a charged ability's name, or the key of the kind to buy."""
    target: str
    squares: tuple[str, ...]
    """Picking any of these chooses it."""
    casualties: tuple[Casualty, ...]
    shifts: tuple[tuple[str, str], ...]
    """Where a power would move pieces from, and to."""
    toll: str
    """The casualties, in words."""
    is_plain: bool
    """Whether it does only what its marker shows, so that one tap may commit it."""


@dataclass(frozen=True, slots=True)
class Options:
    legal: tuple[Option, ...] = ()
    barred: tuple[Option, ...] = ()
    """Those that only the King's safety forbids. Trying one is refused with the reason."""


def options_of(position: Position) -> Options:
    legal, barred = list[Option](), list[Option]()
    for action in sorted(set(candidates(position)) - {END}):
        events: list[Event] = []
        is_legal = is_safe(rehearse(position, action, events), position.turn)
        if is_legal or verb_of(action) != BUY:
            (legal if is_legal else barred).append(_option(position, action, events))
    return Options(tuple(legal), tuple(barred))


def _option(position: Position, action: Action, events: list[Event]) -> Option:
    target, is_purchase = target_of(action), verb_of(action) == BUY
    manner, label, button = _describe(position, action)
    text = action_text(position, action)
    actor = None if is_purchase else position.piece_at(origin_of(action)).id
    squares = names((target,) if is_purchase else squares_to_pick(position, action))
    where = SQUARE_NAMES[target]
    # Most actions hurt and shift nobody.
    if _UPHEAVALS.isdisjoint(map(type, events)):
        return Option(
            text, manner, label, actor, button, where, squares, (), (), "", manner != "sale"
        )
    blows = _blows(events)
    casualties = tuple(Casualty(blow.piece.id, isinstance(blow, Survived)) for blow in blows)
    moves = (move for event in events if isinstance(event, Rearranged) for move in event.moves)
    shifts = tuple((move.origin, move.piece.square) for move in moves)
    evident = [piece.id for piece in victims(position, action)]
    if manner == "ability" and (aimed_at := position.board[target]) is not None:
        evident.append(aimed_at.id)
    return Option(
        action=text,
        manner=manner,
        label=label,
        piece=actor,
        button=button,
        target=where,
        squares=squares,
        casualties=casualties,
        shifts=shifts,
        toll=_toll(position, blows),
        is_plain=manner != "sale"
        and not shifts
        and all(each.piece in evident and not each.survives for each in casualties),
    )


def _describe(position: Position, action: Action) -> tuple[Manner, str, str | None]:
    target = target_of(action)
    where, occupant = SQUARE_NAMES[target], position.board[target]
    if verb_of(action) == BUY:
        kind = position.rulebook.shops[position.turn][origin_of(action)]
        return "purchase", f"Buy the {kind.name} for {where}", kind.key
    piece = position.piece_at(origin_of(action))
    if verb_of(action) == USE and (ability := piece.form.ability):
        what = f"on {where}" if ability.on_square or not occupant else f"the {occupant.kind.name}"
        return "ability", f"{ability.name} {what}", ability.name if piece.form.period else None
    if captured := victims(position, action):
        return "capture", _capture_label(captured), None
    if occupant is not None and occupant.kind.buys:
        return "sale", f"Sell the {piece.kind.name} for {count(piece.kind.cost, 'point')}", None
    return "move", f"Move to {where}", None


def _capture_label(captured: list[Piece]) -> str:
    """It is no capture where a shield or a spare life takes the hit."""
    if len(captured) > 1:
        is_resisted = any(piece.status.shield or piece.status.lives for piece in captured)
        return f"{'Attack' if is_resisted else 'Capture'} {len(captured)} pieces"
    name, status = captured[0].kind.name, captured[0].status
    if status.shield:
        return f"Break the {name}’s shield and bounce back"
    return f"{'Attack' if status.lives else 'Capture'} the {name}"


def _blows(events: list[Event]) -> list[Destroyed | Survived]:
    """A piece that is hit twice is listed once, as it ends up."""
    hits = [event for event in events if isinstance(event, Destroyed | Survived)]
    return list({hit.piece.id: hit for hit in hits}.values())


def _toll(position: Position, blows: list[Destroyed | Survived]) -> str:
    losses: dict[SideName, list[str]] = {}
    for blow in blows:
        name = position.rulebook.kinds[blow.piece.kind].name
        loss = f"{name}’s {blow.lost}" if isinstance(blow, Survived) else name
        losses.setdefault(blow.piece.side, []).append(loss)
    return " ".join(
        f"{'Neutral loss' if side == 'neutral' else f'{side.title()} loses'}: {', '.join(lost)}."
        for side, lost in losses.items()
    )
