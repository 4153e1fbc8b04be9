"""A game's settings hold its player's custom piece and locks. Those stay on their device."""

from dataclasses import replace

from parlour.chess.core.squares import PLAYER_NAMES
from parlour.chess.formats import state
from parlour.chess.pieces import custom
from parlour.chess.settings import Rival, Settings, rulebook_for
from parlour.tables.chess import achievements, drafting
from parlour.tables.chess.play import Play
from parlour.tables.chess.profile import Profile
from parlour.tables.chess.sitting import Sitting


def for_others(sitting: Sitting) -> Sitting:
    """With no locks, and with a custom piece only if it has been drafted or bought."""
    settings, chosen = replace(sitting.settings, locked=()), _chosen_kinds(sitting)
    if custom.KEY not in chosen:
        settings = replace(settings, custom=None)
    if settings.rival and custom.RIVAL not in chosen:
        settings = replace(settings, rival=Rival())
    return _with(sitting, settings)


def for_this_device(sitting: Sitting, profile: Profile) -> Sitting:
    """With the profile's locks and, in a draft, its custom piece. What is drafted stays."""
    chosen = _chosen_kinds(sitting)
    locked = tuple(key for key in achievements.locked(profile.achievements) if key not in chosen)
    is_fixed = drafting.is_design_fixed(sitting) or drafting.is_design_drafted(sitting)
    design = sitting.settings.custom if is_fixed else profile.design
    return _with(sitting, replace(sitting.settings, custom=design, locked=locked))


def with_design_of(own: Sitting, arrival: Sitting) -> Sitting:
    """A game that comes back from another device gets back the custom piece that it left here."""
    design = arrival.settings.custom or own.settings.custom
    return _with(arrival, replace(arrival.settings, custom=design))


def _with(sitting: Sitting, settings: Settings) -> Sitting:
    """Unlike `change_settings`, it leaves a draft's pieces their numbers."""
    if settings == sitting.settings:
        return sitting
    if not isinstance(sitting.stage, Play):
        setup = state.restore(state.state_of(sitting.stage), rulebook_for(settings))
        return replace(sitting, settings=settings, stage=setup)
    changed = replace(sitting)
    changed.change_settings(settings)
    # A purchase may be the only way out of check, so what the Shop offers can decide a game.
    return changed if changed.play().result == sitting.stage.result else sitting


def _chosen_kinds(sitting: Sitting) -> set[str]:
    """The keys of the kinds that people, as against the AI, have drafted or bought."""
    play, standing = sitting.stage, {piece.kind.key for piece in sitting.position.all_pieces()}
    if not isinstance(play, Play):
        return standing
    people = PLAYER_NAMES if sitting.room is not None else PLAYER_NAMES[:1]
    drafted = {piece.kind for piece in play.opening.match.position.pieces if piece.side in people}
    actions = (turn.action.partition("@") for turn in play.turns if turn.side in people)
    bought = {kind for kind, is_purchase, _ in actions if is_purchase}
    # A damaged log may not name a custom piece that is on the board.
    return drafted | bought | (standing & set(custom.KEYS))
