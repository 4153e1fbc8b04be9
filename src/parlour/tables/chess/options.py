"""The legal actions as the page offers them: what to pick, what it is called, who dies."""

from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from parlour.chess.core.actions import (
    BUY,
    END,
    MOVE,
    USE,
    Action,
    origin_of,
    target_of,
    unpack,
    verb_of,
)
from parlour.chess.core.events import Destroyed, Event, Rearranged, Survived
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import candidates, victims
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SQUARE_NAMES, SideName, names_of
from parlour.chess.core.turn import after_upkeep, foresee
from parlour.chess.explain.reach import squares_to_pick
from parlour.chess.formats.notation import action_text
from parlour.tables.chess.position_view import ActionType, Casualty, Option, Options
from parlour.text import Message, Text

_MOVE_LABELS: Final = [Message("option-move", square=name) for name in SQUARE_NAMES]


def options_of(position: Position) -> Options:
    legal, barred = list[Option](), list[Option]()
    for action in sorted(set(candidates(position)) - {END}):
        is_legal, has_side_effects = foresee(position, action)
        is_purchase = verb_of(action) == BUY
        if is_purchase and not is_legal:
            continue
        option = (_purchase if is_purchase else _piece_option)(position, action)
        if has_side_effects:
            option = _with_side_effects(position, action, option)
        (legal if is_legal else barred).append(option)
    return Options(tuple(legal), tuple(barred))


def _purchase(position: Position, action: Action) -> Option:
    kind = position.rulebook.shops[position.turn][origin_of(action)]
    return _cached_purchase(action_text(position, action), kind, SQUARE_NAMES[target_of(action)])


@lru_cache(maxsize=2048)
def _cached_purchase(text: str, kind: Kind, where: str) -> Option:
    """An open Shop offers hundreds, and the same ones turn after turn."""
    label = Message("option-buy", kind=kind.name, square=where)
    return Option(text, "purchase", label, where, (where,), buys=kind.key)


def _piece_option(position: Position, action: Action) -> Option:
    verb, origin, target = unpack(action)
    piece, text, where = (
        position.piece_at(origin),
        action_text(position, action),
        SQUARE_NAMES[target],
    )
    # Most actions are plain steps, which need none of the questions below.
    if verb == MOVE and position.occupant(target) is None and not piece.kind.large:
        return Option(text, "move", _MOVE_LABELS[target], where, (where,), piece.id)
    action_type, label = _describe(position, piece, action)
    return Option(
        action=text,
        type=action_type,
        label=label,
        target=where,
        squares=names_of(squares_to_pick(position, action)),
        piece=piece.id,
        needs_button=action_type == "ability" and piece.form.period > 0,
        is_plain=action_type != "sale",
    )


def _describe(position: Position, piece: Piece, action: Action) -> tuple[ActionType, Message]:
    target = target_of(action)
    where, occupant = SQUARE_NAMES[target], position.occupant(target)
    if verb_of(action) == USE and (ability := hooks_of(piece.form).ability):
        if ability.on_square or occupant is None:
            return "ability", Message("option-use-on-square", ability=ability.name, square=where)
        return "ability", Message("option-use", ability=ability.name, kind=occupant.kind.name)
    if captured := victims(position, action):
        return "capture", _capture_label(captured)
    if occupant is not None and occupant.kind.buys:
        price = position.rulebook.price(piece.kind)
        return "sale", Message("option-sell", kind=piece.kind.name, points=price)
    return "move", _MOVE_LABELS[target]


def _capture_label(captured: list[Piece]) -> Message:
    """It is no capture where a shield or a spare life takes the hit."""
    is_resisted = any(piece.status.shield or piece.status.lives for piece in captured)
    if len(captured) > 1:
        key = "option-attack-several" if is_resisted else "option-capture-several"
        return Message(key, count=len(captured))
    if captured[0].status.shield:
        return Message("option-break-shield", kind=captured[0].kind.name)
    return Message("option-attack" if is_resisted else "option-capture", kind=captured[0].kind.name)


def _with_side_effects(position: Position, action: Action, option: Option) -> Option:
    events: list[Event] = []
    after_upkeep(position, action, events)
    hits = _hits(events)
    moves = (move for event in events if isinstance(event, Rearranged) for move in event.moves)
    shifts = tuple((move.origin, move.piece.square) for move in moves)
    evident = [piece.id for piece in victims(position, action)]
    if option.type == "ability" and (aimed_at := position.occupant(target_of(action))) is not None:
        evident.append(aimed_at.id)
    is_evident = all(isinstance(hit, Destroyed) and hit.piece.id in evident for hit in hits)
    return replace(
        option,
        casualties=tuple(Casualty(hit.piece.id, isinstance(hit, Survived)) for hit in hits),
        shifts=shifts,
        losses=_losses(position, hits),
        is_plain=option.is_plain and is_evident and not shifts,
    )


def _hits(events: list[Event]) -> list[Destroyed | Survived]:
    """A piece that is hit twice is listed once, as it ends up."""
    hits = [event for event in events if isinstance(event, (Destroyed, Survived))]
    return list({hit.piece.id: hit for hit in hits}.values())


def _losses(position: Position, hits: list[Destroyed | Survived]) -> tuple[Message, ...]:
    by_side: dict[SideName, list[Text]] = {}
    for hit in hits:
        name = position.rulebook.kinds[hit.piece.kind].name
        loss = Message("loss", kind=name, lost=hit.lost) if isinstance(hit, Survived) else name
        by_side.setdefault(hit.piece.side, []).append(loss)
    return tuple(Message("losses", side=side, lost=tuple(lost)) for side, lost in by_side.items())
