"""A game's settings hold its player's custom piece and locks. Those stay on their device."""

from dataclasses import replace

from parlour.chess.pieces import custom
from parlour.chess.squares import PLAYER_NAMES
from parlour.tables.chess import achievements
from parlour.tables.chess.play import Play
from parlour.tables.chess.profile import Profile
from parlour.tables.chess.sitting import Sitting


def for_others(sitting: Sitting) -> Sitting:
    """A copy with no locks, and with the custom piece only if it has been drafted or bought."""
    design = sitting.settings.custom if custom.KEY in _chosen_kinds(sitting) else None
    shared = replace(sitting)
    shared.change_settings(replace(sitting.settings, custom=design, locked=()))
    return shared


def fit_locks(sitting: Sitting, profile: Profile) -> None:
    """Give the game this device's locks, except on what has been drafted or bought."""
    chosen = _chosen_kinds(sitting)
    locked = tuple(key for key in achievements.locked(profile.achievements) if key not in chosen)
    if locked != sitting.settings.locked:
        sitting.change_settings(replace(sitting.settings, locked=locked))


def _chosen_kinds(sitting: Sitting) -> set[str]:
    """The keys of the kinds that people, as against the AI, have drafted or bought."""
    people = PLAYER_NAMES if sitting.room is not None else PLAYER_NAMES[:1]
    play = sitting.stage
    if not isinstance(play, Play):
        return {piece.kind.key for piece in play.all_pieces()}
    drafted = {piece.kind for piece in play.opening.match.position.pieces if piece.side in people}
    actions = (turn.action.partition("@") for turn in play.turns if turn.side in people)
    return drafted | {kind for kind, is_purchase, _ in actions if is_purchase}
