"""What two players may agree on, to even out a game. A handicap is in the settings' budgets."""

from typing import Final, Literal

from parlour.errors import IllegalAction
from parlour.tables.codec import Data
from parlour.text import Message

DraftKind = Literal["open", "blind", "mirror"]

DRAFT_SECONDS: Final = (60, 120, 300, 600)
HANDICAP_BUDGETS: Final = range(10, 81)


class FairTerms(Data, frozen=True):
    draft: DraftKind = "open"
    draft_seconds: int | None = None
    """Each side's, for its draft."""
    takebacks: bool = False

    @property
    def against_ai(self) -> "FairTerms":
        """Those of them that need only one person."""
        return FairTerms("mirror" if self.draft == "mirror" else "open")

    def check(self, budgets: tuple[int, int], has_ai: bool) -> None:
        """Raises IllegalAction, naming the cause, if no game could be played so."""
        if self.draft_seconds not in (None, *DRAFT_SECONDS):
            limits = tuple(map(str, DRAFT_SECONDS))
            raise IllegalAction(Message("terms-no-such-clock", limits=limits))
        if has_ai and self != self.against_ai:
            raise IllegalAction(Message("terms-need-two-people"))
        if self.draft == "mirror" and len(set(budgets)) > 1:
            raise IllegalAction(Message("terms-mirror-needs-one-budget"))


def check_handicap(budgets: tuple[int, int]) -> None:
    if any(budget not in HANDICAP_BUDGETS for budget in budgets):
        least, most = HANDICAP_BUDGETS[0], HANDICAP_BUDGETS[-1]
        raise IllegalAction(Message("terms-handicap-range", least=least, most=most))
