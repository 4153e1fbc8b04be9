"""The few things that can happen to a piece. Actions and hooks are made of these alone."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from parlour.chess.core.check import is_in_check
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
)
from parlour.chess.core.kinds import Kind
from parlour.chess.core.native import mypyc_attr
from parlour.chess.core.patterns import Pattern
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Fate, Position
from parlour.chess.core.squares import NOWHERE, SQUARE_NAMES, Side, Square, own_rank
from parlour.chess.core.status import NOBODY, PieceId, Status

CAPTURE: Final = "capture"
REVENGE: Final = "revenge"
LINK: Final = "link"


@mypyc_attr(acyclic=True, free_list_len=1)
class Effects:
    """Changes a position in place, and adds to `events` unless that is None, as in a search.

    A method that is given a piece needs it as it stands now, and returns it as it stands after.
    """

    def __init__(self, position: Position, events: list[Event] | None) -> None:
        self.position = position
        self.events = events
        self._deaths: list[tuple[Piece, PieceId]] | None = None
        self._may_promote = False

    def current(self, piece: Piece) -> Piece | None:
        return self.position.current(piece)

    # Moving

    def move(self, piece: Piece, square: Square, how: str = "moved") -> Piece:
        moved = self._replace(piece, piece.at(square))
        if self.events is not None:
            self.events.append(Moved(moved.state(), SQUARE_NAMES[piece.square], how))
        return moved

    def rearrange(self, steps: list[tuple[Piece, Square]], how: str) -> None:
        """Move several pieces at once, so that one may take another's square."""
        for piece, _ in steps:
            self.position.remove(piece)
        for piece, square in steps:
            self.position.put(piece.at(square))
        self._may_promote = True
        if self.events is not None:
            moves = [Moved(old.at(to).state(), SQUARE_NAMES[old.square], how) for old, to in steps]
            self.events.append(Rearranged(tuple(moves)))

    def automatically(self, side: Side, step: Callable[[Effects], object]) -> None:
        """Take a step that nobody chose, unless it would newly check or kill the side's King."""
        trial = self.position.copy()
        step(Effects(trial, None))
        if trial.king_of(side) == NOWHERE:
            return
        if not is_in_check(trial, side) or is_in_check(self.position, side):
            step(self)

    # Hitting

    def capture(
        self, attacker: Piece, victims: list[Piece], landing: Square, cause: str = CAPTURE
    ) -> Piece | None:
        """Resolve a capture with all that it sets off. With NOWHERE to land, the attacker stays.

        Returns the attacker, if it destroyed every victim and is still alive.
        """
        has_won = True
        for victim in victims:
            has_won = self._strike(attacker, victim, cause) and has_won
        survivor = self.current(attacker)
        if has_won and survivor is not None and landing != NOWHERE:
            survivor = self.move(survivor, landing)
            if survivor.form.on_landing is not None:
                survivor.form.on_landing(self, survivor, attacker.square)
        self.settle()
        if not has_won or self.position.has_lost_a_king:
            return None
        self._reward(attacker, victims[0])
        return self.current(attacker)

    def splash(
        self,
        source: Piece,
        cause: str,
        squares: tuple[Square, ...],
        hits: Callable[[Piece, Piece], bool] | None = None,
    ) -> None:
        """Hit each piece on the squares once; with `hits`, only those that it picks."""
        if self.events is not None:
            names = tuple(SQUARE_NAMES[square] for square in squares)
            self.events.append(Splashed(source.state(), cause, names))
        for piece in self.position.pieces_on(squares):
            if not piece.kind.buys and (hits is None or hits(source, piece)):
                self._hit(piece, cause, source, NOBODY)

    def settle(self) -> None:
        """Play out what the deaths so far set off, oldest first, until nothing more dies."""
        while self._deaths:
            dead, captor = self._deaths.pop(0)
            if dead.form.when_destroyed is not None:
                dead.form.when_destroyed(self, dead, self.position.find(captor))
            linked = self.position.find(dead.status.link)
            if linked is not None:
                self._destroy(linked, LINK, dead, NOBODY)

    def _strike(self, attacker: Piece, victim: Piece, cause: str) -> bool:
        if self.events is not None:
            self.events.append(Attacked(attacker.state(), cause, victim.state()))
        if self._hit(victim, cause, attacker, attacker.id):
            return True
        exposed = self.current(attacker)
        if not victim.status.shield and exposed is not None:
            self._hit(exposed, REVENGE, victim, NOBODY)
        return False

    def _hit(self, piece: Piece, cause: str, by: Piece, captor: PieceId) -> bool:
        status = piece.status
        if status.shield:
            status = piece.status_with(shield=False)
        elif status.lives:
            status = piece.status_with(lives=status.lives - 1)
        else:
            self._destroy(piece, cause, by, captor)
            return True
        survivor = self._replace(piece, piece.with_status(status))
        if self.events is not None:
            self.events.append(
                Survived(
                    survivor.state(), "shield" if piece.status.shield else "life", cause, by.state()
                )
            )
        return False

    def _destroy(self, piece: Piece, cause: str, by: Piece, captor: PieceId) -> None:
        self.position.remove(piece)
        if piece.form.when_destroyed is not None or piece.status.link != NOBODY:
            self._deaths = [*(self._deaths or ()), (piece, captor)]
        if not piece.kind.expendable:
            self.position.made_progress = True
        if self.events is not None:
            self.events.append(Destroyed(piece.state(), cause, by.state()))

    def _reward(self, attacker: Piece, victim: Piece) -> None:
        kind, form = attacker.kind, attacker.form
        for hook in [form.after_capture, None if kind is form else kind.after_capture]:
            if hook is not None and (survivor := self.current(attacker)) is not None:
                hook(self, survivor, victim)
        follow_up = form.follow_up
        if (
            follow_up
            and not attacker.status.cooldown
            and self.position.follow_ups < follow_up.limit
        ):
            self.position.chaser = attacker.id

    # Coming and going

    def spawn(self, side: Side, kind: Kind, square: Square, how: str) -> None:
        piece = self.position.add(side, kind, square)
        if self.events is not None:
            self.events.append(Spawned(piece.state(), how))

    def sell(self, piece: Piece, square: Square) -> None:
        self.position.remove(piece)
        self.position.pay(piece.side, piece.kind.cost, credits=1)
        self.position.made_progress = True
        if self.events is not None:
            self.events.append(Sold(piece.state(), SQUARE_NAMES[square], piece.kind.cost))

    # Changing

    def set_status(
        self, piece: Piece, status: Status, how: str = "", target: Piece | None = None
    ) -> Piece:
        return self._change(piece, piece.with_status(status), how, target)

    def count(self, piece: Piece, amount: int = 1, how: str = "") -> Piece:
        """Add to the piece's counter, or take from it, as far as its limits allow."""
        assert piece.form.counter is not None
        value = max(0, min(piece.form.counter.limit, piece.status.counter + amount))
        if value == piece.status.counter:
            return piece
        return self.set_status(piece, piece.status_with(counter=value), how)

    def charge(self, piece: Piece) -> None:
        self._change(piece, piece.more_charged(), "", None)

    def widen(self, piece: Piece, pattern: Pattern, how: str, source: Piece | None = None) -> None:
        """Add a pattern to the piece's own."""
        joined = piece.pattern | pattern
        if not joined.is_like(piece.pattern):
            self._change(piece, piece.with_pattern(joined), how, source)

    def convert(self, piece: Piece, master: Piece) -> None:
        """Bring a piece over to its master's side, and tie the master's life to it."""
        linked = piece.with_status(piece.status_with(link=master.id))
        self._change(piece, linked.on_side(master.side), "converted", master)
        self.position.made_progress = True

    def transform(self, piece: Piece, form: Kind, how: str, *, disguise: bool = False) -> None:
        """Change a piece's kind, or with `disguise` its form alone."""
        changed = self._replace(piece, piece.turned_into(piece.kind if disguise else form, form))
        if self.position.chaser == piece.id:
            self.position.chaser = NOBODY
        if self.events is not None:
            self.events.append(Transformed(changed.state(), how, piece.state()))

    def leave_to_chance(self, piece: Piece, kinds: tuple[Kind, ...], *, disguise: bool) -> None:
        """Have the turn's chance step transform the piece into one of the kinds."""
        self.position.fate = Fate(piece.id, kinds, disguise)

    def promote(self) -> None:
        """Promote every piece that stands on its last rank, however it got there."""
        if not self._may_promote or self.position.has_lost_a_king:
            return
        for piece in self.position.all_pieces():
            if piece.form.on_last_rank is not None and _promotes(piece):
                piece.form.on_last_rank(self, piece)
        self._may_promote = False

    def _change(self, old: Piece, new: Piece, how: str, target: Piece | None) -> Piece:
        self._replace(old, new)
        if self.events is not None:
            self.events.append(Changed(new.state(), how, target.state() if target else None))
        return new

    def _replace(self, old: Piece, new: Piece) -> Piece:
        self.position.replace(old, new)
        if _promotes(new):
            self._may_promote = True
        return new


def _promotes(piece: Piece) -> bool:
    return piece.form.on_last_rank is not None and own_rank(piece.side, piece.square) == 7
