"""The few things that can happen to a piece. Actions and hooks are made of these."""

from collections.abc import Callable
from typing import Final

from parlour.chess.core import events
from parlour.chess.core.events import Event, Loss
from parlour.chess.core.kinds import Kind
from parlour.chess.core.native import mypyc_attr
from parlour.chess.core.patterns import Pattern
from parlour.chess.core.piece import Piece, is_due_to_promote
from parlour.chess.core.position import Fate, Position
from parlour.chess.core.squares import SQUARE_NAMES, Side, Square, names_of
from parlour.chess.core.status import NOBODY, PieceId, Status

CAPTURE: Final = "capture"
REVENGE: Final = "revenge"
LINK: Final = "link"


@mypyc_attr(acyclic=True, free_list_len=1)
class Effects:
    """Changes a position in place, and adds events to `log`, which a search leaves as None.

    A method that is given a piece needs it as it stands now, and returns it as it stands after.
    """

    def __init__(self, position: Position, log: list[Event] | None) -> None:
        self.position = position
        self.log = log
        self.deaths: list[tuple[Piece, PieceId]] | None = None
        """Those that may yet set something off, oldest first, each with its captor."""
        self.may_promote = False
        """Whether a piece may have come to its last rank."""
        self.has_side_effects = False
        """Whether a piece has been hit, or moved by a power."""

    def current(self, piece: Piece) -> Piece | None:
        return self.position.current(piece)

    # Moving

    def move(self, piece: Piece, square: Square, how: str = "moved") -> Piece:
        moved = self._replace(piece, piece.at(square))
        if self.log is not None:
            self.log.append(events.Moved(moved.state(), SQUARE_NAMES[piece.square], how))
        return moved

    def rearrange(self, steps: list[tuple[Piece, Square]], how: str) -> None:
        """Move several pieces at once, so that one may take another's square."""
        for piece, _ in steps:
            self.position.remove(piece)
        for piece, square in steps:
            self.position.put(piece.at(square))
        self.may_promote = self.has_side_effects = True
        if self.log is not None:
            moves = [events.Moved(p.at(to).state(), SQUARE_NAMES[p.square], how) for p, to in steps]
            self.log.append(events.Rearranged(tuple(moves)))

    # Hitting

    def splash(
        self,
        source: Piece,
        cause: str,
        squares: tuple[Square, ...],
        hits: Callable[[Piece, Piece], bool] | None = None,
    ) -> None:
        """Hit each piece on the squares once; with `hits`, only those that it picks."""
        if self.log is not None:
            self.log.append(events.Splashed(source.state(), cause, names_of(squares)))
        for piece in self.position.pieces_on(squares):
            if not piece.kind.buys and (hits is None or hits(source, piece)):
                self._hit(piece, cause, source, NOBODY)

    def strike(self, attacker: Piece, victim: Piece, cause: str) -> bool:
        """Returns whether the victim died. One that loses a spare life strikes back."""
        if self.log is not None:
            self.log.append(events.Attacked(attacker.state(), cause, victim.state()))
        if self._hit(victim, cause, attacker, attacker.id):
            return True
        exposed = self.current(attacker)
        if not victim.status.shield and exposed is not None:
            self._hit(exposed, REVENGE, victim, NOBODY)
        return False

    def _hit(self, piece: Piece, cause: str, by: Piece, captor: PieceId) -> bool:
        status, self.has_side_effects = piece.status, True
        if status.shield:
            status = piece.status_with(shield=False)
        elif status.lives:
            status = piece.status_with(lives=status.lives - 1)
        else:
            self.destroy(piece, cause, by, captor)
            return True
        survivor = self._replace(piece, piece.with_status(status))
        if self.log is not None:
            lost: Loss = "shield" if piece.status.shield else "life"
            self.log.append(events.Survived(survivor.state(), lost, cause, by.state()))
        return False

    def destroy(self, piece: Piece, cause: str, by: Piece, captor: PieceId) -> None:
        """No shield or spare life stops this."""
        self.position.remove(piece)
        self.has_side_effects = True
        if piece.form.hooks.acts_on_death or piece.status.link != NOBODY:
            self.deaths = [*(self.deaths or ()), (piece, captor)]
        if not piece.kind.expendable:
            self.position.made_progress = True
        if self.log is not None:
            self.log.append(events.Destroyed(piece.state(), cause, by.state()))

    # Coming and going

    def spawn(self, side: Side, kind: Kind, square: Square, how: str) -> None:
        piece = self.position.add(side, kind, square)
        if self.log is not None:
            self.log.append(events.Spawned(piece.state(), how))

    def sell(self, piece: Piece, square: Square) -> None:
        self.position.remove(piece)
        price = self.position.rulebook.price(piece.kind)
        self.position.pay(piece.side, price, credits=1)
        self.position.made_progress = True
        if self.log is not None:
            self.log.append(events.Sold(piece.state(), SQUARE_NAMES[square], price))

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
        if self.log is not None:
            self.log.append(events.Transformed(changed.state(), how, piece.state()))

    def leave_to_chance(self, piece: Piece, kinds: tuple[Kind, ...], *, disguise: bool) -> None:
        """Have the turn's chance step transform the piece into one of the kinds."""
        self.position.fate = Fate(piece.id, kinds, disguise)

    def _change(self, old: Piece, new: Piece, how: str, target: Piece | None) -> Piece:
        self._replace(old, new)
        if self.log is not None:
            self.log.append(events.Changed(new.state(), how, target.state() if target else None))
        return new

    def _replace(self, old: Piece, new: Piece) -> Piece:
        self.position.replace(old, new)
        if is_due_to_promote(new):
            self.may_promote = True
        return new
