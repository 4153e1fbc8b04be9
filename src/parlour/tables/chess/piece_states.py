"""The parts of a piece's state that the position editor can set, each as a choice among a few."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.kinds import Kind
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import NEUTRAL, SQUARE_NAMES, WHITE
from parlour.chess.core.status import NOBODY
from parlour.chess.pieces import FORMS, mutant, peaceful, trickery
from parlour.tables.codec import Data
from parlour.text import Message, Text

Change = Callable[[Position], None]
Options = dict[str, tuple[Text, Change]]
"""Each value's words, and how to set it."""


class StateField(Data, frozen=True):
    name: str
    label: Message
    value: str
    choices: tuple[tuple[str, Text], ...]


class Choices(NamedTuple):
    label: Message
    value: str
    options: Options


def fields_of(position: Position, piece: Piece) -> tuple[StateField, ...]:
    return tuple(
        StateField(name, label, value, tuple((key, text) for key, (text, _) in options.items()))
        for name, (label, value, options) in choices_for(position, piece).items()
    )


def choices_for(position: Position, piece: Piece) -> dict[str, Choices]:
    """Only those that a game could give this piece."""
    if piece.side == NEUTRAL:
        return {}
    return dict([*_counts(piece), *_partners(position, piece), *_patterns(position, piece)])


def _counts(piece: Piece) -> Iterator[tuple[str, Choices]]:
    form, follow_up = piece.form, hooks_of(piece.form).follow_up
    limits = {
        "shield": (1, Message("state-shield")),
        "stun": (trickery.STUN_TURNS, Message("state-stun")),
        "curse": (int(not piece.kind.uncursable), Message("state-curse")),
        "lives": (form.lives, Message("state-lives")),
        "charge": (form.period, Message("state-charge", period=form.period)),
        "cooldown": (follow_up.cooldown if follow_up else 0, Message("state-cooldown")),
    }
    if form.counter is not None:
        limits["counter"] = form.counter.limit, Message("state-counter", name=form.counter.label)
    for name, (most, label) in limits.items():
        options = {
            str(count): (_count_text(count, most), _with_status(piece, name, count))
            for count in range(most + 1)
        }
        if most:
            yield name, Choices(label, str(int(getattr(piece.status, name))), options)


def _partners(position: Position, piece: Piece) -> Iterator[tuple[str, Choices]]:
    friends = [other for other in position.army(piece.side) if other is not piece]
    parasites = [other for other in friends if other.form is peaceful.PARASITE]
    if (parasites or piece.status.link) and not piece.kind.loyal:
        yield "link", _among(piece, "link", Message("state-link"), parasites, position)
    if piece.form is trickery.HUNTER:
        near = position.pieces_on(piece.surroundings)
        prey = [other for other in near if other.is_enemy_of(piece) and not other.kind.royal]
        yield "target", _among(piece, "target", Message("state-target"), prey, position)


def _among(
    piece: Piece, name: str, label: Message, others: list[Piece], position: Position
) -> Choices:
    present = position.find(getattr(piece.status, name))
    options: Options = {str(NOBODY): (Message("state-nobody"), _with_status(piece, name, NOBODY))}
    for other in filter(None, [*others, present]):
        text = Message("state-piece", kind=other.kind.name, square=SQUARE_NAMES[other.square])
        options[str(other.id)] = text, _with_status(piece, name, other.id)
    return Choices(label, str(present.id if present else NOBODY), options)


def _patterns(position: Position, piece: Piece) -> Iterator[tuple[str, Choices]]:
    kind, form = piece.kind, piece.form
    plain = partial(_swap, piece, piece.with_pattern(form.pattern))
    if kind.disguises:
        changed = _by_kind(
            (kind, *FORMS), lambda new: partial(_swap, piece, piece.turned_into(kind, new))
        )
        yield "form", Choices(Message("state-form"), form.key, changed)
    if form.crowned is not None:
        crown = partial(_swap, piece, piece.with_pattern(form.pattern | form.crowned))
        crowns: Options = {"0": (_count_text(0, 1), plain), "1": (_count_text(1, 1), crown)}
        is_crowned = not piece.pattern.is_like(form.pattern)
        yield "crown", Choices(Message("state-crown"), str(int(is_crowned)), crowns)
    teachers = _with_own_patterns(position)
    if form is mutant.MUTANT:
        learned = _by_kind(teachers, lambda new: partial(_learn, piece, new))
        firsts: Options = {"": (Message("state-add"), _nothing)}
        firsts["none"] = Message("state-forget"), plain
        yield "learned", Choices(Message("state-learned"), "", firsts | learned)
    if form.mimics:
        pattern = position.pattern_of(piece)
        copied = next((each.key for each in teachers if each.pattern.is_like(pattern)), "")
        copies = _by_kind(teachers, lambda new: partial(_copy, piece, new))
        other = {} if copied else {"": (Message("like-another"), _nothing)}
        yield "copied", Choices(Message("state-copied"), copied, {**other, **copies})


def _with_own_patterns(position: Position) -> tuple[Kind, ...]:
    """The first kind with each pattern."""
    kinds = [kind for kind in position.rulebook.kinds.values() if kind.pattern.geometry.lines]
    firsts = {kind.pattern.geometry: kind for kind in reversed(kinds) if not kind.large}
    return tuple(kind for kind in kinds if kind in firsts.values())


def _by_kind(kinds: tuple[Kind, ...], change: Callable[[Kind], Change]) -> Options:
    return {kind.key: (kind.name, change(kind)) for kind in kinds}


def _count_text(count: int, most: int) -> Text:
    return Message("state-switch", count=count) if most == 1 else str(count)


def _with_status(piece: Piece, name: str, count: int) -> Change:
    def change(position: Position) -> None:
        value = {name: bool(count) if name == "shield" else count}
        position.replace(piece, piece.with_status(piece.status._replace(**value)))  # type: ignore[arg-type]

    return change


def _swap(old: Piece, new: Piece, position: Position) -> None:
    position.replace(old, new)


def _learn(piece: Piece, teacher: Kind, position: Position) -> None:
    position.replace(piece, piece.with_pattern(piece.pattern | teacher.pattern))


def _copy(piece: Piece, model: Kind, position: Position) -> None:
    """It copies the enemy's last move, so its side's other mimics change with it."""
    white, black = position.last_patterns
    is_white = piece.side == WHITE
    position.last_patterns = (white, model.pattern) if is_white else (model.pattern, black)


def _nothing(position: Position) -> None:
    pass
